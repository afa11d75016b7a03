//! The `terrafmu` command: packs scenes into FMUs, runs them and times them.

mod bench;
mod calibrate;
mod catalog;
mod files;
mod host;
mod mesh_files;
mod modelica;
mod pack;
mod picture;
mod progress;
mod run;
mod start_values;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Deformable 3-D terrain for vehicle models, as an FMI 2.0 FMU.
#[derive(Parser)]
#[command(name = "terrafmu", version, after_help = "Start with: terrafmu run wheel-rig -o out")]
enum Command {
    /// Pack a scene into an FMU
    Pack(pack::Arguments),
    /// Write a Modelica package that holds a scene, with a MultiBody frame for each wheel
    Modelica(modelica::Arguments),
    /// Run a scene or an FMU, and write result.csv and result.png
    Run(run::Arguments),
    /// Make a soil file from a row of a Bekker-Wong table, by virtual plate tests
    Calibrate(Box<calibrate::Arguments>),
    /// List the stock scenes and soils, or the variables of a scene or an FMU
    List(catalog::ListArguments),
    /// Print the file of a stock scene or soil, to start your own from, or the scene in an FMU
    Show(catalog::ShowArguments),
    /// Time named cases through the FMU
    Bench(bench::Arguments),
    /// Print the licence notices of the third-party software in this program
    Notices,
}

fn main() -> ExitCode {
    match execute(Command::parse(), &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Command, out: &mut dyn Write) -> Result<()> {
    match command {
        Command::Pack(arguments) => pack::execute(&arguments, out),
        Command::Modelica(arguments) => modelica::execute(&arguments, out),
        Command::Run(arguments) => run::execute(&arguments, out),
        Command::Calibrate(arguments) => calibrate::execute(&arguments, out),
        Command::List(arguments) => catalog::list(&arguments, out),
        Command::Show(arguments) => catalog::show(&arguments, out),
        Command::Bench(arguments) => bench::execute(&arguments, out),
        Command::Notices => Ok(out.write_all(pack::TOOL_NOTICES.as_bytes())?),
    }
}

/// As in `terrafmu list | head`.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
