//! The `--soil` and `--set` options.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use terrafmu::scene::{Scene, Soil, Value};

use crate::catalog::Source;

#[derive(Clone, Default, clap::Args)]
pub struct StartValues {
    /// Take the soil's numbers from a stock soil or a soil file
    #[arg(long, value_name = "NAME-OR-FILE")]
    pub soil: Option<PathBuf>,
    /// Set a parameter or an input, in SI units; an angle is in radians or ends in deg. Wins over --soil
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
            let (index, value) = parse(assignment, scene).with_context(|| format!("--set {assignment}"))?;
            values.insert(index, value);
        }
        Ok(values.into_iter().collect())
    }

    /// The options in a few words, such as `soil dry-sand, slip=0.4`.
    pub fn summary(&self) -> String {
        let soil = self.soil.iter().map(|soil| format!("soil {}", soil.display()));
        soil.chain(self.assignments.iter().cloned()).collect::<Vec<_>>().join(", ")
    }
}

fn parse(assignment: &str, scene: &Scene) -> Result<(usize, Value)> {
    let (name, text) = assignment.split_once('=').context("write it as NAME=VALUE")?;
    let index = scene.find(name.trim())?;
    let variable = &scene.variables()[index];
    ensure!(variable.start.is_some(), "{} is computed by the model, so it cannot be set", variable.name);
    Ok((index, variable.parse(text)?))
}
