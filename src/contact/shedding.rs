//! Soil that has ended up inside a body, and where it goes.
//!
//! A wall that advances through a column should empty it at an even rate, and be done as it roofs it. The soil's own
//! flow only takes a share of what is left, so the rest is handed on to the columns ahead as the wall goes. Whatever
//! still reaches into the body under a roof is handed to the nearest column with room.

use super::{footprint::Footprint, placed::Placed};
use crate::{
    math::{Vec3, wide::LANES},
    soil::terrain::{Column, Handover},
};

/// How deep soil may lie inside a body, along the normal, for the contact to push it out. In spacings.
const TOLERATED: f64 = 0.15;
/// How far soil is handed at most, in columns.
const FURTHEST: i32 = 64;
/// A wall advances in full when its normal has this share of the body's velocity, and below that in part.
const HEAD_ON: f64 = 0.5;

/// Adds handovers for each column that reaches too far into a shape with this velocity.
pub(super) fn shed(
    footprint: &mut Footprint,
    placed: &Placed,
    velocity: &Vec3,
    handovers: &mut Vec<Handover>,
) {
    let heading = velocity.try_normalize(1e-9).unwrap_or_default();
    for (index, lane) in
        (0..footprint.patches.len()).flat_map(|index| (0..LANES).map(move |lane| (index, lane)))
    {
        let patch = &footprint.patches[index];
        if patch.height.0[lane] <= patch.envelope.0[lane] || patch.slot.is_none() || patch.is_paved(lane) {
            continue;
        }
        if patch.is_roofed(lane) {
            handovers.extend(from_under_roof(footprint, placed, index, lane));
        } else {
            handovers.extend(ahead_of_wall(footprint, &heading, index, lane));
        }
    }
}

/// Adds handovers that take away the soil in whose place a shape starts.
pub(super) fn excavate(footprint: &Footprint, handovers: &mut Vec<Handover>) {
    for (patch, lane) in footprint.lanes() {
        let volume = f64::from(patch.height.0[lane] - patch.roof.0[lane].max(0.0));
        if volume > 0.0 && !patch.is_paved(lane) {
            handovers.push(Handover { from: Column::new(patch.key, lane), to: None, volume });
        }
    }
}

fn from_under_roof(
    footprint: &mut Footprint,
    placed: &Placed,
    index: usize,
    lane: usize,
) -> Option<Handover> {
    let patch = &footprint.patches[index];
    // Firm ground cannot be handed anywhere.
    let overlap = f64::from(patch.height.0[lane] - patch.roof.0[lane].max(0.0));
    if overlap <= 0.0 {
        return None;
    }
    let from = Column::new(patch.key, lane);
    let is_at_bank = patch.is_at_bank(lane);
    if !is_at_bank && overlap <= TOLERATED {
        return None;
    }
    let centre = Vec3::new(f64::from(from.0[0]) + 0.5, f64::from(from.0[1]) + 0.5, 0.0);
    let normal = placed.axes * placed.cast(centre, 2, 1.0)?.face.normal;
    let tolerated = if is_at_bank { TOLERATED * (2.0 * normal.xy().norm()).min(1.0) } else { TOLERATED };
    let volume = Some(overlap - tolerated / normal.z.abs().max(0.1)).filter(|&volume| volume > 0.0)?;
    let (to, target) = nearest_room(footprint, from, volume)?;
    footprint.patches[target].height.0[to.lane()] += volume as f32;
    Some(Handover { from, to: Some(to), volume })
}

/// One handover along each axis, in the shares of the wall's normal.
fn ahead_of_wall(
    footprint: &Footprint,
    heading: &Vec3,
    index: usize,
    lane: usize,
) -> impl Iterator<Item = Handover> {
    let patch = &footprint.patches[index];
    let from = Column::new(patch.key, lane);
    let inward = Vec3::new(patch.shift[0].0[lane].into(), patch.shift[1].0[lane].into(), 0.0);
    let outward = -inward.try_normalize(1e-9).unwrap_or_default();
    let advance = (outward.dot(heading) / HEAD_ON).clamp(0.0, 1.0);
    let swept = advance * f64::from(patch.overrun.0[lane]).clamp(0.0, 1.0);
    let (floor, height) = (f64::from(patch.envelope.0[lane].max(0.0)), f64::from(patch.height.0[lane]));
    (0..2).filter(move |_| swept > 0.0).filter_map(move |axis| {
        let to = from.towards(axis, outward[axis]);
        let ahead = footprint.patch(to)?;
        let is_open = ahead.slot.is_some() && !ahead.is_paved(to.lane()) && !ahead.is_roofed(to.lane());
        let left = (f64::from(ahead.height.0[to.lane()]).max(height) - floor) * (1.0 - swept);
        // Half, since the soil's own flow is still to come.
        let volume = 0.5 * (height - floor - left) * outward[axis].powi(2);
        (is_open && volume > 0.0).then_some(Handover { from, to: Some(to), volume })
    })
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
