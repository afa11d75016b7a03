//! Runs one case and measures it. A timed step is one `fmi2DoStep` and one `fmi2GetReal`.

use std::io::Cursor;
use std::ops::Range;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use terrafmu::scene::Value;

use super::cases::Case;
use super::report::{Distance, Report, Stage, Stretch};
use crate::host::{Instance, Unpacked};
use crate::pack::pack;
use crate::progress::Progress;
use crate::start_values::StartValues;

const STRETCHES: usize = 10;
const MAX_STEPS: f64 = 1e7;
const BYTES_PER_MB: f64 = 1e6;

/// In simulated seconds.
#[derive(Clone, Copy)]
pub struct Timing {
    pub warm_up: f64,
    pub duration: f64,
    pub step: f64,
}

/// What the FMU logs when it terminates.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Profile {
    cell_substeps: u64,
    substeps: u64,
    stages: Vec<StageTotal>,
}

#[derive(Deserialize)]
struct StageTotal {
    name: String,
    seconds: f64,
}

struct Sample {
    seconds: f64,
    outputs: [f64; 3],
}

struct Stepper {
    step: f64,
    outputs: Vec<usize>,
    progress: Progress,
}

impl Stepper {
    fn run(&self, instance: &mut Instance, steps: Range<usize>) -> Result<Vec<Sample>> {
        let time_step = |number: usize| {
            let (from, to) = (number as f64 * self.step, (number + 1) as f64 * self.step);
            let started = Instant::now();
            instance.step(from, to).with_context(|| format!("at {from} s"))?;
            let outputs = instance.get_reals(&self.outputs)?;
            let seconds = started.elapsed().as_secs_f64();
            self.progress.show(to);
            Ok(Sample { seconds, outputs: std::array::from_fn(|output| outputs[output]) })
        };
        steps.map(time_step).collect()
    }
}

pub fn measure(case: Case, start_values: &StartValues, timing: Timing) -> Result<Report> {
    let Timing { warm_up, duration, step } = timing;
    ensure!((warm_up + duration) / step <= MAX_STEPS, "that is more than the limit of {MAX_STEPS} steps");
    let warm_up_steps = ((warm_up / step).round() as usize).max(1);
    let stretch_steps = ((duration / step / STRETCHES as f64).round() as usize).max(1);
    let stretch_time = stretch_steps as f64 * step;
    let simulated = stretch_time * STRETCHES as f64;
    let packed = pack(Path::new(case.scene()), start_values)?;

    let started = Instant::now();
    let fmu = Unpacked::read(Cursor::new(&packed))?;
    let mut instance = Instance::new(&fmu)?;
    instance.initialize(&[])?;
    instance.step(0.0, step)?;
    let startup_seconds = started.elapsed().as_secs_f64();

    let outputs = case.outputs().iter().map(|name| fmu.scene.find(name)).collect::<Result<_, _>>()?;
    let stepper = Stepper { step, outputs, progress: Progress::new(&case.name(), warm_up + simulated) };
    stepper.run(&mut instance, 1..warm_up_steps)?;
    // A profile covers its instance's whole life, so a new instance takes over after the warm-up.
    let warm_state = instance.serialized_state()?;
    drop(instance);
    let mut instance = Instance::new(&fmu)?;
    instance.restore(&warm_state)?;

    let speed = start_value(&fmu, "speed")?.abs();
    let (mut samples, mut stretches) = (Vec::new(), Vec::new());
    for stretch in 0..STRETCHES {
        let first = warm_up_steps + stretch * stretch_steps;
        let new = stepper.run(&mut instance, first..first + stretch_steps)?;
        stretches.push(Stretch {
            end_metres: speed * stretch_time * (stretch + 1) as f64,
            seconds_per_simulated_second: mean(&new, |sample| sample.seconds) / step,
            resident_megabytes: memory_stats::memory_stats()
                .map(|memory| memory.physical_mem as f64 / BYTES_PER_MB),
        });
        samples.extend(new);
    }
    let profile: Profile = serde_json::from_str(&instance.terminate()?).context("the FMU's profile")?;

    samples.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let speed_figure = mean(&samples, |sample| sample.seconds) / step;
    let [pull, sinkage, vertical_force] = std::array::from_fn(|output| mean(&samples, |s| s.outputs[output]));
    let cell_substeps = profile.cell_substeps as f64;
    Ok(Report {
        case,
        settings: start_values.summary(),
        threads: start_value(&fmu, "threads")?,
        step,
        simulated_seconds: simulated,
        seconds_per_simulated_second: speed_figure,
        startup_seconds,
        step_seconds_p99: samples[samples.len() * 99 / 100].seconds,
        stages: stages(profile.stages, simulated, speed_figure),
        cells_awake: cell_substeps / profile.substeps as f64,
        substeps_per_simulated_second: profile.substeps as f64 / simulated,
        nanoseconds_per_cell_substep: 1e9 * speed_figure * simulated / cell_substeps,
        mean_pull: pull,
        mean_sinkage: sinkage,
        mean_vertical_force: vertical_force,
        distance: (case == Case::Long).then(|| Distance::of(stretches)),
    })
}

fn mean(samples: &[Sample], of: impl Fn(&Sample) -> f64) -> f64 {
    samples.iter().map(of).sum::<f64>() / samples.len() as f64
}

/// The FMU's stages, and what they leave of the whole.
fn stages(totals: Vec<StageTotal>, simulated: f64, whole: f64) -> Vec<Stage> {
    let stage = |name, seconds_per_simulated_second| Stage { name, seconds_per_simulated_second };
    let rest = whole - totals.iter().map(|total| total.seconds).sum::<f64>() / simulated;
    let named = totals.into_iter().map(|total| stage(total.name, total.seconds / simulated));
    named.chain([stage("other".to_owned(), rest)]).collect()
}

fn start_value(fmu: &Unpacked, name: &str) -> Result<f64> {
    match fmu.scene.variables()[fmu.scene.find(name)?].start {
        Some(Value::Real(real)) => Ok(real),
        Some(Value::Integer(integer)) => Ok(integer.into()),
        _ => anyhow::bail!("{name} has no numeric start value"),
    }
}
