//! Untouched soil, at rest under gravity.
//!
//! The traction on a level plane through a cell balances the weight of the sites above it exactly, so no
//! site feels a force. The sideways stress is K times the vertical one. K is Jaky's 1 - sin phi, or the
//! elastic nu / (1 - nu) if that is more; under tilted gravity it is raised as far as the soil needs.
//! The cap starts at the preconsolidation plus the overburden, or further out if the stress needs that.

use super::{
    TerrainError,
    restack::{Parcel, stacked_tile},
    tile::{Tile, bears_stress, whole_quanta},
};
use crate::{
    math::{Deviator, Vec3, wide::Slab},
    soil::material::{Law, Point, SoilParameters},
};

/// The most that the soil's own weight may squeeze it, as a volume strain.
const MAX_SQUEEZE: f64 = 0.5;

/// A tile of untouched soil that is `levels` spacings deep.
pub(super) fn virgin_tile(
    soil: &SoilParameters,
    gravity: Vec3,
    spacing: f64,
    levels: f64,
) -> Result<Tile, TerrainError> {
    let cell_weight = gravity * (soil.density * spacing);
    let squeeze = cell_weight.norm() * levels / soil.bulk_modulus();
    if squeeze > MAX_SQUEEZE {
        let modulus = soil.youngs_modulus;
        return Err(TerrainError::TooSoft {
            modulus,
            depth: levels * spacing,
            least: modulus * squeeze / MAX_SQUEEZE,
        });
    }
    let law = Law::new(soil);
    let too_steep = TerrainError::TooSteep { degrees: gravity.xy().norm().atan2(-gravity.z).to_degrees() };
    let mut parcels = Vec::new();
    let mut mass_above = 0.0;
    for level in (0..levels.ceil() as usize).rev() {
        let fill = (levels - level as f64).min(1.0);
        let (mut point, mut mass) = (Point::virgin(0.0, 1.0), fill);
        // The mass depends on the pressure, and the pressure weakly on the mass. A thin cell has the state
        // of the full one below it.
        for _ in 0..40 {
            let carried =
                if bears_stress(fill) { (mass_above + 0.5 * mass) / fill } else { mass + 0.5 * mass / fill };
            point = at_rest(soil, &law, cell_weight * carried).ok_or_else(|| too_steep.clone())?;
            mass = fill / law.relative_volume(&point);
        }
        let mass = whole_quanta(mass);
        mass_above += mass;
        parcels.push(Parcel { mass: Slab::uniform(mass), point: point.map(Slab::uniform) });
    }
    parcels.reverse();
    Ok(stacked_tile(&law, parcels))
}

/// A state inside the yield surface with the given traction, Pa, on level planes.
fn at_rest(soil: &SoilParameters, law: &Law<f64>, traction: Vec3) -> Option<Point<f64>> {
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
