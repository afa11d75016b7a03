//! The parts of `modelDescription.xml` that the scene does not already tell.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Description {
    #[serde(rename = "@guid", default)]
    pub guid: String,
    #[serde(rename = "@generationTool", default)]
    pub generation_tool: String,
    #[serde(rename = "UnitDefinitions", default)]
    definitions: UnitDefinitions,
}

#[derive(Default, Deserialize)]
struct UnitDefinitions {
    #[serde(rename = "Unit", default)]
    units: Vec<Unit>,
}

#[derive(Deserialize)]
struct Unit {
    #[serde(rename = "@name")]
    name: String,
    #[serde(rename = "DisplayUnit", default)]
    display_units: Vec<DisplayUnit>,
}

#[derive(Deserialize)]
struct DisplayUnit {
    #[serde(rename = "@name")]
    name: String,
    #[serde(rename = "@factor")]
    factor: Option<f64>,
}

impl Description {
    /// What a value in `unit` is multiplied by to be in `display_unit`.
    pub fn display_factor(&self, unit: &str, display_unit: &str) -> Option<f64> {
        let unit = self.definitions.units.iter().find(|defined| defined.name == unit)?;
        let display_unit = unit.display_units.iter().find(|defined| defined.name == display_unit)?;
        Some(display_unit.factor.unwrap_or(1.0))
    }
}
