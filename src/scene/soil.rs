//! Soil files, and the `soil.*` parameters that they set.

use super::error::{SceneError, unknown};
use super::file::File;
use super::stock::stock_soils;
use super::variable::{Causality, RADIAN, Value, Variable};
use crate::soil::material::SoilParameters;

/// What turns a soil file's key into a variable's name.
pub(super) const PREFIX: &str = "soil.";
/// The parameter that names a stock soil.
pub(super) const PRESET: &str = "soil.preset";
/// The preset that leaves the numbers alone.
pub(super) const CUSTOM: &str = "custom";

const CIRCULAR_CONE: &str = "circularCone";
/// A soil file may leave these at the reference soil's values.
const OPTIONAL: [&str; 6] =
    ["dilationAngle", "maxDilation", "capRatio", "tensionCutoff", "bandThickness", CIRCULAR_CONE];
const STEEPEST_ANGLE: f64 = 60f64.to_radians();

struct Property {
    key: &'static str,
    unit: &'static str,
    range: [f64; 2],
    field: fn(&mut SoilParameters) -> &mut f64,
    description: &'static str,
}

#[rustfmt::skip]
const PROPERTIES: [Property; 13] = [
    Property { key: "density", unit: "kg/m3", range: [50.0, 5000.0], field: |soil| &mut soil.density,
        description: "Bulk density of unstressed, uncompacted soil" },
    Property { key: "youngsModulus", unit: "Pa", range: [1e4, 1e9], field: |soil| &mut soil.youngs_modulus,
        description: "Young's modulus; run time grows with its square root" },
    Property { key: "poissonRatio", unit: "1", range: [0.0, 0.49], field: |soil| &mut soil.poisson_ratio,
        description: "Poisson's ratio" },
    Property { key: "cohesion", unit: "Pa", range: [0.0, 1e7], field: |soil| &mut soil.cohesion,
        description: "Mohr-Coulomb cohesion" },
    Property { key: "frictionAngle", unit: RADIAN, range: [0.0, STEEPEST_ANGLE], field: |soil| &mut soil.friction_angle,
        description: "Mohr-Coulomb friction angle" },
    Property { key: "dilationAngle", unit: RADIAN, range: [0.0, STEEPEST_ANGLE], field: |soil| &mut soil.dilation_angle,
        description: "Dilation angle, up to the friction angle" },
    Property { key: "preconsolidation", unit: "Pa", range: [0.0, 1e9], field: |soil| &mut soil.preconsolidation,
        description: "Mean pressure beyond the overburden at which compaction starts; 1e8 turns compaction off" },
    Property { key: "maxCompaction", unit: "1", range: [0.001, 2.0], field: |soil| &mut soil.max_compaction,
        description: "Largest plastic loss of logarithmic volume, W" },
    Property { key: "hardeningRate", unit: "1/Pa", range: [1e-9, 1e-2], field: |soil| &mut soil.hardening_rate,
        description: "Hardening rate D, per unit of the first stress invariant (three times the pressure)" },
    Property { key: "maxDilation", unit: "1", range: [0.0, 1.0], field: |soil| &mut soil.max_dilation,
        description: "Plastic gain of logarithmic volume at which dilation ends" },
    Property { key: "capRatio", unit: "1", range: [0.1, 20.0], field: |soil| &mut soil.cap_ratio,
        description: "Width over height of the compression cap in the (I1, sqrt J2) plane, R" },
    Property { key: "tensionCutoff", unit: "1", range: [0.0, 1.0], field: |soil| &mut soil.tension_cutoff,
        description: "Tensile limit as a fraction of the cone's apex, or of three times the cohesion without friction" },
    Property { key: "bandThickness", unit: "m", range: [0.0, 0.05], field: |soil| &mut soil.band_thickness,
        description: "Thickness of the band that shears under a rough face; about ten grains" },
];

/// How many variables describe a soil: its properties, and the choice of cone.
pub(super) const VARIABLE_COUNT: usize = PROPERTIES.len() + 1;

/// A soil, read from a file and checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Soil {
    description: String,
    parameters: SoilParameters,
}

impl Soil {
    /// Reads a soil file. `file_name` is used in errors.
    pub fn parse(text: &str, file_name: &str) -> Result<Self, SceneError> {
        let variables = variables(SoilParameters::REFERENCE);
        let keys: Vec<_> = variables.iter().map(|variable| &variable.name[PREFIX.len()..]).collect();
        let file = File::parse(text, file_name)?;
        let root = file.root(&[&["description"], &keys[..]].concat())?;

        let read = |(variable, key): (&Variable, &&str)| match root.get(key) {
            None if OPTIONAL.contains(key) => Ok(variable.initial_value()),
            _ => variable.read(&root.require(key)?),
        };
        let values = variables.iter().zip(&keys).map(read).collect::<Result<Vec<_>, _>>()?;
        let blamed = root.get("dilationAngle").unwrap_or(root.clone());
        Ok(Self {
            description: root.optional_text("description")?.unwrap_or_default().to_owned(),
            parameters: parameters(&values).map_err(|error| error.at(blamed.place()))?,
        })
    }

    /// The stock soil of this name, in any letter case.
    pub fn stock(name: &str) -> Result<Self, SceneError> {
        match stock_soils().iter().find(|(stock, _)| stock.eq_ignore_ascii_case(name.trim())) {
            Some((name, text)) => Self::parse(text, name),
            None => Err(SceneError::Value(unknown("soil", name, stock_soils().iter().map(|soil| soil.0)))),
        }
    }

    /// What the file says of the soil.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// Its numbers.
    pub fn parameters(&self) -> SoilParameters {
        self.parameters
    }

    /// The start values that put this soil in a scene, whichever soil that had.
    pub fn start_values(&self) -> Vec<(String, Value)> {
        let numbers =
            variables(self.parameters).into_iter().map(|each| (each.name.clone(), each.initial_value()));
        numbers.chain([(PRESET.to_owned(), Value::Text(CUSTOM.to_owned()))]).collect()
    }
}

/// The variables that describe a soil, starting at `soil`.
pub(super) fn variables(mut soil: SoilParameters) -> Vec<Variable> {
    let parameter = |key: &str, unit, description, start| {
        Variable::new(&format!("{PREFIX}{key}"), Causality::Parameter, unit, description).starting_at(start)
    };
    let cone = parameter(
        CIRCULAR_CONE,
        "1",
        "Use a circular Drucker-Prager cone in place of the rounded Mohr-Coulomb section",
        Value::Boolean(soil.circular_cone),
    );
    let numbers = PROPERTIES.iter().map(|property| {
        let start = Value::Real(*(property.field)(&mut soil));
        parameter(property.key, property.unit, property.description, start).within(property.range)
    });
    numbers.chain([cone]).collect()
}

/// The soil that has these values, which are in range and in the order of [`variables`].
pub(super) fn parameters(values: &[Value]) -> Result<SoilParameters, SceneError> {
    let circular_cone = values[PROPERTIES.len()] == Value::Boolean(true);
    let mut soil = SoilParameters { circular_cone, ..SoilParameters::REFERENCE };
    for (property, value) in PROPERTIES.iter().zip(values) {
        *(property.field)(&mut soil) = value.number();
    }
    if soil.dilation_angle > soil.friction_angle {
        let angle = Variable::new("", Causality::Parameter, RADIAN, "");
        return Err(SceneError::Value(format!(
            "soil.dilationAngle is {}, but must not exceed soil.frictionAngle, {}",
            angle.show(soil.dilation_angle),
            angle.show(soil.friction_angle)
        )));
    }
    Ok(soil)
}
