//! Untouched soil, at rest under gravity.
//!
//! The traction on a level plane through a cell balances the weight of the sites above it exactly, so no
//! site feels a force.

use super::{
    TerrainError,
    restack::{Parcel, stacked_tile},
    tile::{Tile, bears_stress, whole_quanta},
};
use crate::{
    math::{Vec3, wide::Slab},
    soil::material::{Law, Point, SoilParameters, at_rest},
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
