//! Soil that has ended up inside a body, and where it goes.
//!
//! A column is either under a body or beside it, so a face that advances sideways overruns what is left in
//! each column that it reaches. That soil is handed to the nearest column with room.

use super::footprint::{Footprint, Placed};
use crate::{
    math::{Vec3, wide::LANES},
    soil::terrain::{Column, Handover},
};

/// How deep soil may lie inside a body, along the normal, for the contact to push it out. In spacings.
const TOLERATED: f64 = 0.15;
/// How far soil is handed at most, in columns.
const FURTHEST: i32 = 64;

/// Adds a handover for each column that reaches too far into the shape.
pub(super) fn shed(footprint: &mut Footprint, placed: &Placed, handovers: &mut Vec<Handover>) {
    for (index, lane) in
        (0..footprint.patches.len()).flat_map(|index| (0..LANES).map(move |lane| (index, lane)))
    {
        let patch = &footprint.patches[index];
        // Firm ground and road cannot be handed anywhere.
        let overlap = f64::from(patch.height.0[lane] - patch.roof.0[lane].max(0.0));
        if overlap <= TOLERATED || patch.slot.is_none() || patch.is_paved(lane) {
            continue;
        }
        let from = Column::new(patch.key, lane);
        let centre = Vec3::new(f64::from(from.0[0]) + 0.5, f64::from(from.0[1]) + 0.5, 0.0);
        let Some(hit) = placed.cast(centre, 2, 1.0) else { continue };
        let volume = overlap - TOLERATED / (placed.axes * hit.face.normal).z.abs().max(0.1);
        if volume > 0.0
            && let Some((to, target)) = nearest_room(footprint, from, volume)
        {
            footprint.patches[target].height.0[to.lane()] += volume as f32;
            handovers.push(Handover { from, to, volume });
        }
    }
}

/// The nearest column that can take `volume`, with its patch; of two as near, the lower.
fn nearest_room(footprint: &Footprint, from: Column, volume: f64) -> Option<(Column, usize)> {
    (1..=FURTHEST).find_map(|ring| {
        let sides =
            (-ring..ring).flat_map(|along| [[along, -ring], [ring, along], [-along, ring], [-ring, -along]]);
        let candidates = sides.filter_map(|[x, y]| {
            let column = from.moved([x, y]);
            let index = footprint.index(column.tile())?;
            let patch = &footprint.patches[index];
            let height = patch.height.0[column.lane()];
            let has_room = patch.slot.is_some()
                && !patch.is_paved(column.lane())
                && f64::from(patch.roof.0[column.lane()] - height) > volume;
            has_room.then_some((x * x + y * y, height, column, index))
        });
        candidates
            .min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))
            .map(|(_, _, column, index)| (column, index))
    })
}
