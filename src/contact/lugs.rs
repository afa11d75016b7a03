//! Lugs and grousers, as plates that are immersed in the soil. Lengths are in spacings.
//!
//! The columns meet a shape's core. Each facet of its relief that is under their surface pushes on the soil at its own
//! place and depth, along its own normal. So the soil between lugs is carried along, and shears under their tips.
//!
//! A cell is far stronger than the soil in front of a lug that is finer than it. So a facet bears no more than
//! Prandtl's pressure on a face that looks down by the angle a, from Rankine's on a wall to that under a footing:
//!
//! q = s N + c (N - 1) cot phi, N = tan^2(45 deg + phi / 2) exp(2 a tan phi).
//!
//! The surcharge s is the weight of the soil above. For a wall, the core's pressure on that soil counts too.

use super::{footprint::Footprint, placed::Placed, touch::Touch};
use crate::{
    geometry::Facet,
    math::Vec3,
    soil::terrain::{Column, Terrain, TerrainModel},
};

/// The most that a facet can bear, Pa, for the sine of the angle by which it looks down and the surcharge, Pa.
pub(super) fn bearing_pressure(model: &TerrainModel, downward: f64, surcharge: f64) -> f64 {
    // Near zero this is the limit for clay.
    let slope = model.soil.friction_angle.tan().max(1e-6);
    let factor = (slope + slope.hypot(1.0)).powi(2) * (2.0 * downward.clamp(0.0, 1.0).asin() * slope).exp();
    surcharge * factor + model.soil.cohesion * (factor - 1.0) / slope
}

/// A facet at its place.
pub(super) struct PlacedFacet {
    pub number: u32,
    pub point: Vec3,
    pub inset: Vec3,
    /// Into the body.
    pub normal: Vec3,
    pub area: f64,
    /// From its lowest to its highest point.
    pub height: f64,
}

/// The facets that are lower than `ceiling`.
pub(super) fn facets_under(
    facets: &[Facet],
    placed: &Placed,
    ceiling: f64,
) -> impl Iterator<Item = PlacedFacet> {
    let up = placed.axes.row(2).transpose();
    let is_low = move |(_, facet): &(u32, &Facet)| facet.middle.dot(&up) + placed.centre.z < ceiling + 0.5;
    (0..).zip(facets).filter(is_low).map(move |(number, facet)| PlacedFacet {
        number,
        point: placed.centre + placed.axes * facet.middle,
        inset: placed.axes * facet.inset,
        normal: -(placed.axes * facet.normal),
        area: facet.area,
        height: facet.extent(&up),
    })
}

impl PlacedFacet {
    /// Where it meets the soil, or is about to within `clearance`, and the most that it bears there, N.
    pub fn touch(
        &self,
        (model, terrain): (&TerrainModel, &Terrain),
        footprint: &Footprint,
        clearance: f64,
    ) -> Option<(Touch, f64)> {
        let acting = self.point + self.inset;
        let column = Column::holding(acting.x, acting.y);
        let patch = footprint.patch(column)?;
        let slot = patch.slot.filter(|_| !patch.is_paved(column.lane()))?;
        let sunk = f64::from(patch.height.0[column.lane()]) - self.point.z;
        let is_tip = self.is_tip();
        let wetted = if is_tip { f64::from(sunk > -clearance) } else { (sunk / self.height + 0.5).min(1.0) };
        if wetted <= 0.0 {
            return None;
        }
        let depth = (sunk + 0.5 * (1.0 - wetted) * self.height).max(0.0);
        let pressed = terrain.vertical_stress(slot, column.lane(), depth as f32).max(0.0);
        let surcharge = model.unit_weight() * depth * model.spacing + (1.0 - self.normal.z.powi(2)) * pressed;
        let most =
            bearing_pressure(model, self.normal.z, surcharge) * wetted * self.area * model.spacing.powi(2);
        let touch = Touch {
            slot,
            column,
            kind: 0,
            across: [0, 1].map(|axis| acting[axis] - f64::from(column.0[axis])),
            depth: (depth - self.inset.z).max(0.0),
            point: self.point - Vec3::z() * (depth - sunk.max(0.0)),
            normal: self.normal,
            gap: if is_tip { (-sunk).max(0.0) * self.normal.z } else { 0.0 },
            has_friction: true,
            cushion_share: None,
        };
        Some((touch, most))
    }

    /// Whether it looks down more than sideways.
    pub fn is_tip(&self) -> bool {
        self.normal.z > std::f64::consts::FRAC_1_SQRT_2
    }
}
