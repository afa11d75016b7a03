//! `terrafmu calibrate`: makes a soil file whose virtual plate test follows a pressure-sinkage curve.

mod bekker;
mod fit;
mod least_squares;
mod measure;
mod parallel;
mod plate;
mod report;
mod soil_file;
mod target;
mod unknowns;

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::files::{Draft, cannot_write, write_atomically};
use measure::{DENSITY, Measure};
use plate::{PlateTest, Rig};
use target::Target;
use unknowns::{Known, Unknowns};

/// The densities that are assumed, kg/m3.
const SOIL_DENSITY: f64 = 1600.0;
const SNOW_DENSITY: f64 = 250.0;
/// Ground that bears less than this pressure, Pa, at this sinkage, m, is taken to be snow.
const SNOW_BEARS: (f64, f64) = (1e4, 0.1);
const LONGEST_DESCRIPTION: usize = 1000;

const EXAMPLE: &str = "Example, for Wong's dry sand:\n  \
    terrafmu calibrate -o sand.toml --n 1.1 --kc 0.99kN --kphi 1528.43kN --cohesion 1.04kPa --friction-angle 28deg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE, allow_negative_numbers = true)]
pub struct Arguments {
    /// The soil file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    row: bekker::Options,
    /// Bulk density, in kg/m3 [default: 1600, or 250 for snow: a row that bears under 10 kPa at 0.1 m]
    #[arg(long, value_name = "KG/M3", value_parser = |text: &str| DENSITY.parse(text))]
    density: Option<Measure>,
    #[command(flatten)]
    rig: Rig,
    /// The soil's description in the file
    #[arg(long, value_name = "TEXT", default_value = "Fitted to a Bekker-Wong row")]
    description: String,
    /// How many cores to use; it changes no result [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: Option<u8>,
}

pub fn execute(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let Arguments { output, row, density, rig, description, threads } = arguments;
    rig.check()?;
    let law = row.law(rig)?;
    let length = description.chars().count();
    ensure!(
        length <= LONGEST_DESCRIPTION,
        "--description has {length} characters, but may have at most {LONGEST_DESCRIPTION}"
    );
    ensure!(
        !description.contains(|each: char| each.is_control() && !"\t\r\n".contains(each)),
        "--description is {description:?}, but a soil file may hold no control characters"
    );
    // A file that cannot be written should fail now, and not after the fit.
    ensure!(!output.is_dir(), "{}: it is a folder", cannot_write(output));
    drop(Draft::new(output, &[])?);

    let target = Target::new(rig.sinkages(), |sinkage| law.pressure(sinkage));
    let is_snow = law.pressure(SNOW_BEARS.1) < SNOW_BEARS.0;
    let usual_density = if is_snow { SNOW_DENSITY } else { SOIL_DENSITY };
    let (cohesion, friction_angle) = row.strength(&target);
    let known = Known {
        density: density.as_ref().map_or(usual_density, |density| density.si),
        is_density_given: density.is_some(),
        cohesion,
        friction_angle,
        is_secant: friction_angle != row.friction_angle.si,
    };
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let test = PlateTest::new(rig, &target, known.density, threads.map_or_else(cores, usize::from))?;
    let fit = fit::fit(&test, &target, &Unknowns::new(known, &target, rig))?;

    let account = report::account(&row.to_string(), &test, &target, &known, &fit);
    write_atomically(output, soil_file::text(&account, description, &fit.numbers).as_bytes())?;
    Ok(writeln!(out, "{account}\n{}\nWrote {}", soil_file::lines(&fit.numbers), output.display())?)
}
