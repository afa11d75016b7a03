//! The virtual plate test: the scene `plate-rig`, pressed in at a steady speed.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use terrafmu::scene::{Scene, Simulation, Soil, Value};

use super::measure::{Measure, length};
use super::parallel;
use super::target::Target;
use crate::catalog::{Source, rounded};

/// The longest that a test lasts, s.
const LONGEST_TEST: f64 = 1.0;
/// Firm ground is tested faster: until density times speed squared is this share of the first pressure.
const INERTIAL_SHARE: f64 = 2e-3;
/// Readings down to the first sinkage.
const FIRST_READINGS: f64 = 20.0;
/// The deepest sinkage over the first.
const SPAN: [f64; 2] = [1.5, 50.0];
/// One run gains little from more threads than this.
const MOST_THREADS_IN_A_RUN: usize = 8;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "The virtual plate test; lengths are in m unless they end in cm or mm")]
pub struct Rig {
    /// The round plate's diameter; about the width of your wheel or track
    #[arg(long, value_name = "M", default_value = "0.3", value_parser = |text: &str| length(0.04, 3.0).parse(text))]
    plate_diameter: Measure,
    /// The sinkage from which the pressure is fitted
    #[arg(long, value_name = "M", default_value = "0.02", value_parser = |text: &str| length(0.001, 0.5).parse(text))]
    min_sinkage: Measure,
    /// The sinkage up to which it is fitted
    #[arg(long, value_name = "M", default_value = "0.1", value_parser = |text: &str| length(0.002, 0.9).parse(text))]
    max_sinkage: Measure,
    /// Soil over firm ground: the terrain.depth that you will use
    #[arg(long, value_name = "M", default_value = "0.48", value_parser = |text: &str| length(0.02, 10.0).parse(text))]
    depth: Measure,
}

impl Rig {
    pub fn diameter(&self) -> f64 {
        rounded(self.plate_diameter.si)
    }

    pub fn depth(&self) -> f64 {
        rounded(self.depth.si)
    }

    pub fn sinkages(&self) -> [f64; 2] {
        [self.min_sinkage.si, self.max_sinkage.si].map(rounded)
    }

    /// Refuses options that do not go together.
    pub fn check(&self) -> Result<()> {
        let ([first, last], depth) = (self.sinkages(), self.depth());
        let [least, most] = SPAN.map(|ratio| rounded(ratio * first));
        ensure!(
            (least..=most).contains(&last),
            "--max-sinkage is {last} m, but with a --min-sinkage of {first} m it must be from {least} to {most} m"
        );
        ensure!(
            2.0 * last <= depth,
            "--max-sinkage is {last} m, but may be at most half of the --depth of {depth} m"
        );
        Ok(())
    }
}

pub struct PlateTest {
    scene: Arc<Scene>,
    /// For each of the scene's variables.
    values: Vec<Value>,
    rig: Rig,
    sinkages: Vec<f64>,
    /// m/s.
    speed: f64,
    /// The scene's default, m.
    spacing: f64,
    threads: usize,
    progress: ProgressBar,
}

impl PlateTest {
    pub fn new(rig: &Rig, target: &Target, density: f64, threads: usize) -> Result<Self> {
        let source = Source::scene(Path::new("plate-rig"))?;
        let scene = Arc::new(Scene::parse(&source.text, &source.name)?);
        let unhurried = (INERTIAL_SHARE * target.ends()[0] / density).sqrt().min(1.0);
        let speed = unhurried.max(rig.sinkages()[1] / LONGEST_TEST);
        let mut values = scene.start_values();
        for (name, value) in [
            ("plate.diameter", rig.diameter()),
            ("terrain.depth", rig.depth()),
            ("rig.maxSpeed", 1.0 + speed),
            ("penetration", 0.0),
        ] {
            values[scene.find(name)?] = Value::Real(value);
        }
        let spacing = Simulation::new(&scene, &values)?.world().spacing();
        let style = ProgressStyle::with_template("{pos} plate tests done in {elapsed}")?;
        let progress = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        let (rig, sinkages) = (rig.clone(), target.sinkages.clone());
        Ok(Self { scene, values, rig, sinkages, speed, spacing, threads, progress })
    }

    /// Each soil's pressures at the target's sinkages, Pa, at the default spacing.
    pub fn run_each(&self, soils: &[Soil]) -> Result<Vec<Vec<f64>>> {
        parallel::map(self.threads, soils, |soil| self.run(soil, self.spacing, 1)).into_iter().collect()
    }

    /// A soil's pressures at half that spacing, which takes up to sixteen times as long.
    pub fn run_finely(&self, soil: &Soil) -> Result<Vec<f64>> {
        self.run(soil, self.spacing / 2.0, self.threads.min(MOST_THREADS_IN_A_RUN))
    }

    pub fn finish(&self) {
        self.progress.finish_and_clear();
    }

    fn run(&self, soil: &Soil, spacing: f64, threads: usize) -> Result<Vec<f64>> {
        let mut values = self.values.clone();
        for (name, value) in soil.start_values() {
            values[self.scene.find(&name)?] = value;
        }
        values[self.scene.find("terrain.spacing")?] = Value::Real(spacing);
        values[self.scene.find("threads")?] = Value::Integer(threads.try_into()?);
        let readings = self.press(values).with_context(|| {
            format!(
                "the plate test failed at a spacing of {} m; bring --plate-diameter and --depth closer together",
                rounded(spacing)
            )
        })?;
        self.progress.inc(1);
        Ok(self.sinkages.iter().map(|&sinkage| interpolate(&readings, sinkage)).collect())
    }

    /// The mean sinkage and pressure over each step, until the last sinkage is passed.
    fn press(&self, mut values: Vec<Value>) -> Result<Vec<[f64; 2]>> {
        let [input, reached, pressure] =
            ["penetration", "reachedPenetration", "pressure"].map(|name| self.scene.find(name));
        let (input, reached, pressure) = (input?, reached?, pressure?);
        let mut derivatives = vec![[0.0; 2]; values.len()];
        derivatives[input] = [self.speed, 0.0];
        let [first, last] = self.rig.sinkages();
        let stride = first / FIRST_READINGS;

        let mut simulation = Simulation::new(&self.scene, &values)?;
        let (mut readings, mut before) = (vec![[0.0; 2]], 0.0);
        while readings[readings.len() - 1][0] <= last + stride {
            values[input] = Value::Real((readings.len() - 1) as f64 * stride);
            simulation.advance(stride / self.speed, &values, &derivatives)?;
            let [after, pressure] = [reached, pressure].map(|index| simulation.read(index, &values).number());
            readings.push([f64::midpoint(before, after), pressure]);
            before = after;
        }
        Ok(readings)
    }
}

/// The readings must lie on both sides of the sinkage.
fn interpolate(readings: &[[f64; 2]], sinkage: f64) -> f64 {
    let next = readings.partition_point(|[reached, _]| *reached < sinkage);
    let ([z0, p0], [z1, p1]) = (readings[next - 1], readings[next]);
    p0 + (p1 - p0) * (sinkage - z0) / (z1 - z0)
}

impl fmt::Display for PlateTest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (diameter, depth, speed) = (self.rig.diameter(), self.rig.depth(), self.speed);
        write!(out, "Test: plate-rig with plate.diameter {diameter} m and terrain.depth {depth} m, ")?;
        write!(out, "at {speed:.2} m/s and a spacing of {:.1} mm", 1e3 * self.spacing)
    }
}
