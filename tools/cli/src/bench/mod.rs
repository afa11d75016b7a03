//! `terrafmu bench`: times named cases through the packed FMU's C ABI.

mod cases;
mod measure;
mod report;

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::run::seconds;
use crate::start_values::StartValues;
use cases::Case;
use measure::Timing;

#[derive(clap::Args)]
pub struct Arguments {
    /// The cases to time
    #[arg(value_name = "CASE", default_value = "reference")]
    cases: Vec<Case>,
    /// Time every case
    #[arg(long, conflicts_with = "cases")]
    all: bool,
    #[command(flatten)]
    start_values: StartValues,
    /// Simulated seconds to time [default: the case's]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    duration: Option<f64>,
    /// Simulated seconds before the timing starts [default: 3, or 0.5 on a solid]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    warm_up: Option<f64>,
    /// The communication step, in seconds [default: 0.002, or 0.01 on a solid]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    step: Option<f64>,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let cases = if arguments.all { Case::value_variants() } else { &arguments.cases };
    let mut reports = Vec::new();
    for &case in BTreeSet::from_iter(cases) {
        let duration = arguments.duration.unwrap_or(case.duration());
        let timing = Timing {
            warm_up: arguments.warm_up.unwrap_or(case.warm_up()),
            duration,
            step: arguments.step.unwrap_or(case.step()),
        };
        let report = measure::measure(case, &case.start_values(&arguments.start_values), timing)
            .with_context(|| format!("case {}", case.name()))?;
        writeln!(out, "{report}")?;
        reports.push(report);
    }
    Ok(writeln!(out, "{}", serde_json::json!({ "version": env!("CARGO_PKG_VERSION"), "cases": reports }))?)
}
