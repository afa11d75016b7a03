//! Where a shape stands on a road. Lengths are in spacings.
//!
//! A road is a plane, so the shape's own lowest points are the contacts, and the lattice plays no part. Only
//! the columns along a road's edge touch as the soil's do, which lets a wheel climb it.

use super::placed::Placed;
use crate::{
    math::Vec3,
    soil::terrain::{Column, TerrainModel},
};

/// One point of a shape that is over a road.
pub(super) struct Foot {
    /// Tells a shape's feet apart.
    pub number: u8,
    pub point: Vec3,
    pub gap: f64,
    pub friction: f64,
}

/// The feet whose gap is under `clearance`, by rising number.
pub(super) fn find_feet(model: &TerrainModel, placed: &Placed, clearance: f64) -> impl Iterator<Item = Foot> {
    let down = -placed.axes.row(2).transpose();
    let is_near =
        !model.paving.is_empty() && placed.centre.z - placed.outline.reach(&down) < model.depth + clearance;
    let points = is_near.then(|| placed.outline.extreme_points(&down)).into_iter().flatten();
    (0..=u8::MAX).zip(points).filter_map(move |(number, point)| {
        let point = placed.centre + placed.axes * point;
        let gap = point.z - model.depth;
        let friction = model.paving.friction_at(Column::holding(point.x, point.y))?;
        (gap < clearance).then_some(Foot { number, point, gap, friction })
    })
}
