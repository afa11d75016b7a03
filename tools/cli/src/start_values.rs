//! The `--wheels`, `--soil` and `--set` options.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use terrafmu::scene::{EACH_WHEEL, Scene, Soil, Value, for_wheel};

use crate::catalog::Source;

#[derive(Clone, Default, clap::Args)]
pub struct StartValues {
    /// The number of wheels, 1 to 16, for a scene such as terrain or traction
    #[arg(long, value_name = "N")]
    pub wheels: Option<usize>,
    /// Take the soil's numbers from a stock soil or a soil file
    #[arg(long, value_name = "NAME-OR-FILE")]
    pub soil: Option<PathBuf>,
    /// Set a parameter or an input, in SI units; an angle is in radians or ends in deg; [i] stands for every wheel. Wins over --soil
    #[arg(long = "set", value_name = "NAME=VALUE")]
    pub assignments: Vec<String>,
}

impl StartValues {
    /// Checked values by variable index, each variable once. A later option wins over an earlier one.
    pub fn resolve(&self, scene: &Scene) -> Result<Vec<(usize, Value)>> {
        let mut values = std::collections::BTreeMap::new();
        if let Some(soil) = &self.soil {
            let source = Source::soil(soil)?;
            for (name, value) in Soil::parse(&source.text, &source.name)?.start_values() {
                values.insert(scene.find(&name)?, value);
            }
        }
        for assignment in &self.assignments {
            values.extend(parse(assignment, scene).with_context(|| format!("--set {assignment}"))?);
        }
        Ok(values.into_iter().collect())
    }

    /// The options in a few words, such as `soil dry-sand, slip=0.4`.
    pub fn summary(&self) -> String {
        let soil = self.soil.iter().map(|soil| format!("soil {}", soil.display()));
        soil.chain(self.assignments.iter().cloned()).collect::<Vec<_>>().join(", ")
    }
}

fn parse(assignment: &str, scene: &Scene) -> Result<Vec<(usize, Value)>> {
    let (name, text) = assignment.split_once('=').context("write it as NAME=VALUE")?;
    if name.contains(EACH_WHEEL) && scene.wheels() > 0 {
        return (1..=scene.wheels()).map(|wheel| assign(&for_wheel(name, wheel), text, scene)).collect();
    }
    Ok(vec![assign(name, text, scene)?])
}

fn assign(name: &str, text: &str, scene: &Scene) -> Result<(usize, Value)> {
    let index = scene.find(name.trim())?;
    let variable = &scene.variables()[index];
    ensure!(variable.start.is_some(), "{} is computed by the model, so it cannot be set", variable.name);
    Ok((index, variable.parse(text)?))
}
