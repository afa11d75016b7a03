//! The state of untouched soil under its own weight.
//!
//! The sideways stress is K times the vertical one. K is Jaky's 1 - sin phi, or the
//! elastic nu / (1 - nu) if that is more; under tilted gravity it is raised as far as the soil needs.
//! The cap starts at the preconsolidation plus the overburden, or further out if the stress needs that.

use super::{Law, Point, SoilParameters};
use crate::math::{Deviator, Vec3};

/// A state inside the yield surface with the given traction, Pa, on level planes.
pub(crate) fn at_rest(soil: &SoilParameters, law: &Law<f64>, traction: Vec3) -> Option<Point<f64>> {
    let elastic = soil.poisson_ratio / (1.0 - soil.poisson_ratio);
    let least_ratio = elastic.max(1.0 - soil.friction_angle.sin());
    // This ratio makes the level plane the one that fails first: none bears more shear.
    let strongest_ratio = 1.0 + 2.0 * soil.friction_angle.tan().powi(2);
    (0..=32).find_map(|step| {
        let ratio = least_ratio + (strongest_ratio - least_ratio) * f64::from(step) / 32.0;
        // Written so that a ratio of 1 leaves no deviator at all, which soil without strength needs.
        let sideways = traction.z * (ratio - 1.0) / 3.0;
        let deviator = Deviator { xx: sideways, yy: sideways, yz: traction.y, xz: traction.x, xy: 0.0 };
        let pressure = -traction.z * (1.0 + 2.0 * ratio) / 3.0;
        // A margin, so that rounding does not start the soil flowing.
        let tested = deviator.scaled(1.005);
        let first_cap = (soil.preconsolidation - traction.z).max(1.0);
        let bears = |cap: &f64| law.bears(&Point { deviator: tested, ..Point::virgin(pressure, *cap) });
        let cap = (0..200).map(|growth| first_cap * 1.02f64.powi(growth)).find(bears)?;
        Some(Point { deviator, ..Point::virgin(pressure, cap) })
    })
}
