//! `terrafmu run`: drives a packed FMU through its C ABI, as FMPy would, and records its outputs.

mod clock;
mod input;
mod recording;
mod results;

use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use terrafmu::fmu::simulation_from_state;
use terrafmu::ports::{Guid, model_identifier};
use terrafmu::world::SurfaceMap;

use crate::catalog::rounded;
use crate::files::write_atomically;
use crate::host::{Instance, Unpacked};
use crate::pack::{names_an_fmu, pack};
use crate::picture::{self, Series};
use crate::progress::Progress;
use crate::start_values::StartValues;
use clock::Clock;
use input::Signals;
use recording::Recording;
use results::Results;

#[derive(clap::Args)]
pub struct Arguments {
    /// A stock scene's name, a scene file or an .fmu
    #[arg(value_name = "SCENE-OR-FMU")]
    model: PathBuf,
    /// The folder for result.csv, result.png and the packed FMU
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    start_values: StartValues,
    /// Inputs against time: a `time` column, and a column for each input or tunable parameter to drive
    #[arg(long, value_name = "CSV")]
    input: Option<PathBuf>,
    /// Simulated seconds [default: the scene's]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    stop_time: Option<f64>,
    /// The communication step, in seconds [default: the scene's]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    step: Option<f64>,
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let positive = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    positive.ok_or("it must be a number of seconds above 0, such as 0.5")
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let Arguments { model, output: folder, start_values, .. } = arguments;
    ensure!(
        start_values.wheels.is_none() || !names_an_fmu(model),
        "--wheels takes a scene; the wheels of {} were counted when it was packed",
        model.display()
    );
    let packed = (!names_an_fmu(model)).then(|| pack(model, start_values)).transpose()?;
    let fmu = match &packed {
        Some(bytes) => Unpacked::read(Cursor::new(bytes))?,
        None => Unpacked::open(model)?,
    };
    // The FMU knows its scene only by the name of its own copy.
    let as_users = |error: anyhow::Error| match packed {
        Some(_) => anyhow!(
            format!("{error:#}")
                .replace(&Guid::of(&fmu.scene_text).scene_file_name(), &model.to_string_lossy())
        ),
        None => error,
    };
    let signals = arguments.input.as_ref().map(|path| Signals::read(path, &fmu.scene)).transpose()?;
    let signals = signals.unwrap_or_default();
    let experiment = fmu.scene.default_experiment();
    let stop_time = arguments.stop_time.unwrap_or(experiment.stop_time);
    let clock = Clock::new(stop_time, arguments.step.unwrap_or(experiment.step_size), signals.events())?;
    let mut instance = Instance::new(&fmu)?;
    let unpacked_values = if packed.is_some() { Vec::new() } else { start_values.resolve(&fmu.scene)? };
    instance.initialize(&[unpacked_values, signals.at(0.0)].concat()).map_err(as_users)?;

    let results = Results::prepare(folder, &model_identifier(&fmu.scene), arguments.input.as_deref())?;
    let mut recording = Recording::create(&results.partial_table, &fmu.scene)?;
    let started = Instant::now();
    let progress = Progress::new(fmu.scene.name(), stop_time);
    let outcome = simulate(&mut instance, clock, &signals, &mut recording, progress).map_err(as_users);
    let seconds = started.elapsed().as_secs_f64();
    let reached = recording.times.last().copied().unwrap_or(0.0);

    let surface = surface(&mut instance, &fmu);
    let caption = caption(arguments, &fmu, outcome.is_err().then_some(reached));
    let png = picture::draw(fmu.scene.name(), &caption, surface.as_ref().ok(), &series(&recording, &fmu));
    if outcome.is_err() {
        // The run's own failure is the one to report.
        let _ = png.and_then(|png| write_atomically(&results.partial_picture, &png));
        let rows = results.partial_table.display();
        return outcome.with_context(|| {
            format!("the run failed after {} s; {rows} has the rows so far", rounded(reached))
        });
    }
    surface.context("the FMU's last state cannot be read")?;
    instance.terminate()?;
    recording.close()?;
    let written = results.publish(&png?, packed.as_deref())?;

    writeln!(
        out,
        "Simulated {stop_time} s in {seconds:.2} s ({:.3} s per simulated second)",
        seconds / stop_time
    )?;
    for path in written {
        writeln!(out, "Wrote {}", path.display())?;
    }
    Ok(())
}

fn simulate(
    instance: &mut Instance,
    clock: Clock,
    signals: &Signals,
    recording: &mut Recording,
    progress: Progress,
) -> Result<()> {
    recording.add(0.0, &instance.get_reals(&recording.outputs)?)?;
    for (from, to) in clock {
        instance.set(&signals.at(from))?;
        instance.step(from, to)?;
        recording.add(to, &instance.get_reals(&recording.outputs)?)?;
        progress.show(to);
    }
    Ok(())
}

fn surface(instance: &mut Instance, fmu: &Unpacked) -> Result<SurfaceMap> {
    Ok(simulation_from_state(&fmu.scene_text, &instance.serialized_state()?)?.world().surface_map())
}

fn caption(arguments: &Arguments, fmu: &Unpacked, failed_after: Option<f64>) -> String {
    let parts = [
        failed_after.map(|time| format!("FAILED after {time:.3} s")),
        Some(arguments.start_values.summary()).filter(|summary| !summary.is_empty()),
        arguments.input.as_ref().map(|path| format!("inputs from {}", path.display())),
        Some(fmu.scene.description().to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("  |  ")
}

/// The outputs, in their display units.
fn series<'a>(recording: &'a Recording, fmu: &'a Unpacked) -> Vec<Series<'a>> {
    let series = recording.outputs.iter().zip(&recording.columns).map(|(&index, values)| {
        let variable = &fmu.scene.variables()[index];
        let display = variable.display_unit.as_deref().and_then(|display_unit| {
            Some((display_unit, fmu.description.display_factor(&variable.unit, display_unit)?))
        });
        let (unit, factor) = display.unwrap_or((&variable.unit, 1.0));
        Series { name: &variable.name, unit, factor, times: &recording.times, values }
    });
    series.collect()
}
