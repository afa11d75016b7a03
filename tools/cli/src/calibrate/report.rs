//! The account of a fit, which is printed and also heads the soil file.

use super::fit::{Fit, TOLERANCE};
use super::plate::PlateTest;
use super::target::Target;
use super::unknowns::{Freedom, Known};
use crate::catalog::rounded;

/// `source` says where the target comes from.
pub fn account(source: &str, test: &PlateTest, target: &Target, known: &Known, fit: &Fit) -> String {
    let secant = match known.is_secant {
        true => format!(
            "NOTE: this is taken for a dry sand, with no cohesion and a friction angle of {} deg, which is as strong at \
             the first pressure. --keep-cohesion prevents that.\n",
            rounded(known.friction_angle.to_degrees())
        ),
        false => String::new(),
    };
    format!(
        "{source}\n{test}\n{secant}\n{}\n{}\n{}\n",
        table(target, fit),
        verdict(fit),
        changes(target, known, fit)
    )
}

fn table(target: &Target, fit: &Fit) -> String {
    let mut table = String::from(
        "                           default spacing        half the spacing\n\
         sinkage mm  wanted kPa   reached kPa  error %   reached kPa  error %\n",
    );
    for (index, (sinkage, wanted)) in target.sinkages.iter().zip(&target.pressures).enumerate() {
        table += &format!("{:>10.1}{:>12.2}", 1e3 * sinkage, wanted / 1e3);
        for reached in fit.pressures.iter().map(|curve| curve[index]) {
            table += &format!("{:>14.2}{:>+9.1}", reached / 1e3, 100.0 * (reached / wanted - 1.0));
        }
        table.push('\n');
    }
    table
}

fn verdict(fit: &Fit) -> String {
    let [error, tolerance] = [fit.worst_error, TOLERANCE].map(|share| 100.0 * share);
    if fit.worst_error <= TOLERANCE {
        return format!("The curve is met within {tolerance:.0} %: the largest error is {error:.1} %.");
    }
    format!(
        "WARNING: the curve is NOT met within {tolerance:.0} %: the largest error is {error:.1} %.\n\
         This is the closest soil that was found. A narrower range of sinkage is easier to meet."
    )
}

fn changes(target: &Target, known: &Known, fit: &Fit) -> String {
    if fit.cohesion != rounded(known.cohesion) {
        let ([_, pressure], friction) = (target.ends(), known.friction_angle.tan());
        let (changed, compared) =
            if fit.cohesion > known.cohesion { ("raised", "higher") } else { ("lowered", "lower") };
        let [light, heavy] = [0.1, 1.0].map(|share| {
            let gain = (fit.cohesion - known.cohesion) / (known.cohesion + share * pressure * friction);
            format!("{:.0} % {compared} under {:.1} kPa", 100.0 * gain.abs(), share * pressure / 1e3)
        });
        let [given, fitted] = [known.cohesion, fit.cohesion].map(|cohesion| rounded(cohesion / 1e3));
        return format!(
            "NOTE: no soil of the given strength came close enough, so cohesion was {changed} from {given} to {fitted} kPa.\n\
             Shear strength, and with it traction, is {light} and {heavy}."
        );
    }
    let kept =
        if known.is_secant { "That strength was kept." } else { "Cohesion and friction are as given." };
    match fit.freedom {
        Freedom::Compaction => kept.to_owned(),
        _ => format!(
            "{kept} Stiffness and compaction were not enough, so dilation and the cap ratio were freed."
        ),
    }
}
