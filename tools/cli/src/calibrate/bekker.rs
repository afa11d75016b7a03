//! A row of a Bekker-Wong table: p = (kc / b + kphi) z^n, where b is a round plate's radius.

use std::f64::consts::PI;
use std::fmt;

use anyhow::{Result, ensure};

use super::measure::{INCH, Kind, Measure, POUND};
use super::plate::Rig;
use super::target::Target;
use crate::catalog::rounded;

const EXPONENT: Kind = Kind { units: &[("", 1.0)], needs_unit: false, range: [0.05, 2.0] };
/// The moduli are named by their unit of force. Pounds go with inches, and newtons with metres.
const FORCES: &[(&str, f64)] = &[("kN", 1e3), ("N", 1.0), ("lb", POUND)];
const KC: Kind = Kind { units: FORCES, needs_unit: true, range: [-2000.0, 2000.0] };
const KPHI: Kind = Kind { units: FORCES, needs_unit: true, range: [0.0, 50_000.0] };
const COHESION: Kind = Kind {
    units: &[("kPa", 1e3), ("Pa", 1.0), ("psi", POUND / (INCH * INCH))],
    needs_unit: true,
    range: [0.0, 500.0],
};
const FRICTION_ANGLE: Kind =
    Kind { units: &[("deg", PI / 180.0), ("rad", 1.0)], needs_unit: true, range: [0.0, 60.0] };

/// A row with less cohesion, Pa, and at least this friction angle, rad, is that of a dry sand.
const SAND: (f64, f64) = (500.0, 25f64.to_radians());
/// Cohesion that is more than this share of the frictional strength is kept.
const MOST_GAIN: f64 = 0.25;

/// The range of kc / b + kphi, kN/m^(n+2). Published rows lie from about 50 to 15 000.
const PLAUSIBLE_MODULUS: [f64; 2] = [10.0, 50_000.0];
/// The range of the pressure at the deepest sinkage, kPa.
const PLAUSIBLE_PRESSURE: [f64; 2] = [0.1, 10_000.0];

#[derive(clap::Args)]
#[command(next_help_heading = "The row, in p = (kc / b + kphi) z^n with b the plate's radius")]
pub struct Options {
    /// The exponent of sinkage
    #[arg(long, value_parser = |text: &str| EXPONENT.parse(text))]
    n: Measure,
    /// Such as 0.99kN. kN stands for kN/m^(n+1), N for N/m^(n+1), and lb for lb/in^(n+1)
    #[arg(long, allow_hyphen_values = true, value_parser = |text: &str| modulus(&KC, 1, text))]
    kc: Measure,
    /// Such as 1528.43kN. kN stands for kN/m^(n+2), N for N/m^(n+2), and lb for lb/in^(n+2)
    #[arg(long, allow_hyphen_values = true, value_parser = |text: &str| modulus(&KPHI, 2, text))]
    kphi: Measure,
    /// Such as 1.04kPa; or in Pa or psi
    #[arg(long, value_name = "C", allow_hyphen_values = true, value_parser = |text: &str| COHESION.parse(text))]
    pub cohesion: Measure,
    /// Such as 28deg; or in rad
    #[arg(long, value_name = "PHI", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| FRICTION_ANGLE.parse(text))]
    pub friction_angle: Measure,
    /// Keep a sand's cohesion of under 0.5 kPa, as for regolith, in place of turning it into friction
    #[arg(long)]
    keep_cohesion: bool,
}

/// Reads a modulus, whose unit may also be written out.
fn modulus(kind: &Kind, power: u8, text: &str) -> Result<Measure, String> {
    let shortened = FORCES.iter().find_map(|(force, _)| {
        let number = text.trim_end().strip_suffix(&full_unit(force, power))?;
        Some(format!("{number}{force}"))
    });
    let hint = |problem| format!("{problem} (kN stands for {})", full_unit("kN", power));
    kind.parse(shortened.as_deref().unwrap_or(text)).map_err(hint)
}

fn full_unit(force: &str, power: u8) -> String {
    format!("{force}/{}^(n+{power})", if force == "lb" { "in" } else { "m" })
}

/// The row under one plate, in SI units.
pub struct Law {
    modulus: f64,
    exponent: f64,
}

impl Law {
    pub fn pressure(&self, sinkage: f64) -> f64 {
        self.modulus * sinkage.powf(self.exponent)
    }
}

impl Options {
    /// Cohesion, Pa, and friction angle, rad. A dry sand has no cohesion: the little that its row gives is where a straight
    /// line through a curved envelope meets the axis. Kept, it would be most of the strength near the surface. So it
    /// is turned into the friction that gives the same strength at the target's lowest pressure, since soil
    /// fails at stresses well below that of the contact.
    pub fn strength(&self, target: &Target) -> (f64, f64) {
        let (cohesion, angle) = (self.cohesion.si, self.friction_angle.si);
        let gain = cohesion / target.ends()[0];
        let is_sand = cohesion < SAND.0 && angle >= SAND.1 && gain <= MOST_GAIN * angle.tan();
        if !is_sand || cohesion == 0.0 || self.keep_cohesion {
            return (cohesion, angle);
        }
        let degrees = (angle.tan() + gain).atan().to_degrees().min(FRICTION_ANGLE.range[1]);
        (0.0, ((10.0 * degrees).round() / 10.0).to_radians())
    }

    /// Refuses a row that describes no real ground.
    pub fn law(&self, rig: &Rig) -> Result<Law> {
        let (exponent, radius, [_, deepest]) = (self.n.si, rig.diameter() / 2.0, rig.sinkages());
        let in_si = |modulus: &Measure, power: f64| match modulus.unit {
            "lb" => modulus.si / INCH.powf(exponent + power),
            _ => modulus.si,
        };
        let law = Law { modulus: in_si(&self.kc, 1.0) / radius + in_si(&self.kphi, 2.0), exponent };

        let (modulus, [least, most]) = (rounded(law.modulus / 1e3), PLAUSIBLE_MODULUS);
        ensure!(
            (least..=most).contains(&modulus),
            "--kc and --kphi give kc / b + kphi = {modulus} kN/m^(n+2) for b = {radius} m, but it must be from \
             {least} to {most}; check their units"
        );
        let (pressure, [least, most]) = (rounded(law.pressure(deepest) / 1e3), PLAUSIBLE_PRESSURE);
        ensure!(
            (least..=most).contains(&pressure),
            "--n, --kc and --kphi give {pressure} kPa at a sinkage of {deepest} m, but it must be from {least} to \
             {most} kPa; check their units"
        );
        ensure!(
            self.cohesion.si > 0.0 || self.friction_angle.si > 0.0,
            "--cohesion and --friction-angle are both 0, but one must be above 0 for the soil to bear a plate"
        );
        Ok(law)
    }
}

impl fmt::Display for Options {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { n, kc, kphi, cohesion, friction_angle, .. } = self;
        write!(out, "Bekker-Wong row: n {}, kc {} {}, ", n.number, kc.number, full_unit(kc.unit, 1))?;
        write!(out, "kphi {} {}, ", kphi.number, full_unit(kphi.unit, 2))?;
        writeln!(
            out,
            "c {} {}, phi {} {}",
            cohesion.number, cohesion.unit, friction_angle.number, friction_angle.unit
        )?;
        write!(out, "Wanted: p = (kc / b + kphi) z^n, where b is the plate's radius")
    }
}
