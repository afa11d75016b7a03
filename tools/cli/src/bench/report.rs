//! What one case measured, for people and, in SI units unless a name says otherwise, as JSON.

use std::fmt;

use serde::Serialize;

use super::cases::Case;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub case: Case,
    pub settings: String,
    pub threads: f64,
    pub step: f64,
    pub simulated_seconds: f64,
    pub seconds_per_simulated_second: f64,
    /// Unpacking, loading, instantiating, initialising and the first step.
    pub startup_seconds: f64,
    pub step_seconds_p99: f64,
    pub stages: Vec<Stage>,
    /// The mean over the substeps.
    pub cells_awake: f64,
    pub substeps_per_simulated_second: f64,
    /// Of the whole time, not of the soil's stages alone.
    pub nanoseconds_per_cell_substep: f64,
    pub mean_pull: f64,
    pub mean_sinkage: f64,
    pub mean_vertical_force: f64,
    #[serde(flatten)]
    pub distance: Option<Distance>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stage {
    pub name: String,
    pub seconds_per_simulated_second: f64,
}

/// How time and memory change with the distance driven.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Distance {
    stretches: Vec<Stretch>,
    megabytes_per_metre: Option<f64>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stretch {
    pub end_metres: f64,
    pub seconds_per_simulated_second: f64,
    /// Of the whole process, where the system tells.
    pub resident_megabytes: Option<f64>,
}

impl Distance {
    /// Growth counts from the end of the first stretch, which may reuse memory that the warm-up freed.
    pub fn of(stretches: Vec<Stretch>) -> Self {
        let growth = stretches.first().zip(stretches.last()).and_then(|(first, last)| {
            Some(
                (last.resident_megabytes? - first.resident_megabytes?) / (last.end_metres - first.end_metres),
            )
        });
        Self { stretches, megabytes_per_metre: growth.filter(|growth| growth.is_finite()) }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let whole = self.seconds_per_simulated_second;
        let (name, milliseconds) = (self.case.name(), 1e3 * self.step);
        writeln!(
            out,
            "{name}: {:.2} s in steps of {milliseconds} ms, threads {}",
            self.simulated_seconds, self.threads
        )?;
        writeln!(out, "  seconds per simulated second {whole:9.3}")?;
        for Stage { name, seconds_per_simulated_second: part } in &self.stages {
            writeln!(out, "    {name:<26} {part:9.3} {:5.1} %", 100.0 * part / whole)?;
        }
        for (label, value, decimals, unit) in [
            ("start-up", self.startup_seconds, 3, " s"),
            ("step, 99th percentile", 1e3 * self.step_seconds_p99, 3, " ms"),
            ("cells awake", self.cells_awake, 0, ""),
            ("substeps per simulated second", self.substeps_per_simulated_second, 0, ""),
            ("per cell and substep", self.nanoseconds_per_cell_substep, 1, " ns"),
            ("mean pull", self.mean_pull, 1, " N"),
            ("mean vertical force", self.mean_vertical_force, 1, " N"),
            ("mean sinkage", 1e3 * self.mean_sinkage, 1, " mm"),
        ] {
            writeln!(out, "  {label:<29}{value:9.decimals$}{unit}")?;
        }
        self.distance.iter().try_for_each(|distance| distance.fmt(out))
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let figure =
            |value: Option<f64>, decimals| value.map_or("unknown".into(), |v| format!("{v:.decimals$}"));
        writeln!(out, "  memory growth {:>24} MB per metre", figure(self.megabytes_per_metre, 3))?;
        writeln!(out, "  up to [m]   s per simulated second   resident [MB]")?;
        self.stretches.iter().try_for_each(|stretch| {
            let (end, speed) = (stretch.end_metres, stretch.seconds_per_simulated_second);
            writeln!(out, "  {end:9.1}   {speed:22.3}   {:>13}", figure(stretch.resident_megabytes, 1))
        })
    }
}
