//! The points at which a shape touches the soil's columns. Lengths are in spacings.
//!
//! A column has one *floor* point, on the body's true surface above it. Beside a face that is steeper than
//! 45 degrees it has a *wall* point in each cell as well.
//!
//! Seen only from the columns' centres a wheel is a polygon, and stiff ground becomes a washboard. So the
//! columns within one spacing of a round shape's lowest point also meet that point, through a *cushion*.
//! It pushes along the normal there, so it neither drives the wheel nor holds it back.

use super::{
    footprint::{Footprint, Patch},
    placed::{Hit, Placed},
};
use crate::{
    geometry::{Bend, MISS},
    math::{
        Lanes, Vec3,
        wide::{LANES, Slab, vectorised},
    },
    soil::terrain::{Column, Paving},
};

/// A wall needs this much soil against it, in height, to count.
const LEAST_WALL: f64 = 0.25;
/// The step between two roofed columns from which the face between them may be a wall.
const STEEP_STEP: f64 = 0.9;
/// The angle to the lattice, rad, at which a shape of the default width meets its rows one by one.
const STAGGERED_SKEW: f64 = 0.125;

/// The kinds of touch; a wall's adds its level.
pub(super) const FLOOR: u16 = 0;
pub(super) const CUSHION: u16 = 1;
pub(super) const FIRM: u16 = 2;
const WALL: u16 = 3;

/// One point of contact.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub slot: usize,
    pub column: Column,
    /// Tells the touches of one column apart.
    pub kind: u16,
    /// Where the soil's point is within the column, from 0 to 1 along x and y.
    pub across: [f64; 2],
    /// How far the soil's point is under the column's surface.
    pub depth: f64,
    /// The body's point.
    pub point: Vec3,
    /// Into the body.
    pub normal: Vec3,
    /// Along the normal. Soil beside the body is not inside it, so only a roofed column's or a cushion's is ever negative.
    pub gap: f64,
    pub has_friction: bool,
    /// For a cushion, the column's share of a load on the lowest point: 1 right under it, and 0 a spacing away.
    pub cushion_share: Option<f64>,
}

/// Reports each point whose gap is under `clearance`, in the order of tile, lane and kind.
pub(super) fn find_touches(
    paving: &Paving,
    footprint: &Footprint,
    (placed, has_floors): (&Placed, bool),
    clearance: f64,
    mut report: impl FnMut(Touch),
) {
    for patch in &footprint.patches {
        let Some(slot) = patch.slot else { continue };
        let (floors, walls, barriers) = vectorised!(simd => {
            let (height, roof) = (patch.height.load(simd), patch.roof.load(simd));
            let [west, east, south, north] = footprint.barriers_beside(simd, patch);
            let wall_foot = west.min(east).min(south.min(north));
            // On a slope the envelope is lowest away from the centre.
            let floors = patch.envelope.load(simd).below(height + 2.0 * clearance + 0.1);
            let walls = wall_foot.below((height - LEAST_WALL).min(roof - STEEP_STEP));
            (if has_floors { floors.bits() } else { 0 }, walls.bits(), [west.slab(), east.slab(), south.slab(), north.slab()])
        });
        if floors | walls == 0 {
            continue;
        }
        for lane in 0..LANES {
            if floors >> lane & 1 == 1
                && !(patch.is_paved(lane) && paving.surrounds(Column::new(patch.key, lane)))
                && let Some((floor, bend)) = floor_touch(placed, patch, slot, lane)
            {
                let cushion = bend.and_then(|bend| cushion_touch(placed, &floor, bend));
                let firm = (floor.point.z < clearance).then(|| firm_touch(&floor));
                for touch in [Some(floor), cushion, firm] {
                    touch.filter(|touch| touch.gap < clearance).map(&mut report);
                }
            }
            if walls >> lane & 1 == 1 {
                wall_touches(placed, patch, slot, lane, &barriers, &mut report);
            }
        }
    }
}

/// A column's floor point, and how the shape bends there if the column may have a cushion.
#[inline]
fn floor_touch(placed: &Placed, patch: &Patch, slot: usize, lane: usize) -> Option<(Touch, Option<Bend>)> {
    let column = Column::new(patch.key, lane);
    let across = patch.across(lane);
    let height = f64::from(patch.height.0[lane]);
    let surface = Vec3::new(f64::from(column.0[0]) + across[0], f64::from(column.0[1]) + across[1], height);
    let surface = surface + stagger(placed, column);
    let Hit { point, face } = placed.cast(surface, 2, 1.0)?;
    let outward = placed.axes * face.normal;
    let sunk = height - point.z;
    let gap = sunk * outward.z;
    let roofed = patch.is_roofed(lane) && !patch.is_at_bank(lane);
    let (depth, gap) = if roofed { (0.0, gap) } else { (sunk.max(0.0), gap.max(0.0)) };
    let (kind, normal) = (FLOOR, -outward);
    let touch = Touch {
        slot,
        column,
        kind,
        across,
        depth,
        point,
        normal,
        gap,
        has_friction: true,
        cushion_share: None,
    };
    Some((touch, face.bend.filter(|_| depth == 0.0 && !patch.is_paved(lane))))
}

/// How far a column's point is moved. Rows that met a wheel all at once would shake it at every spacing; this way
/// half of them meet it half a spacing later. A shape that is askew to the rows has no need of it.
fn stagger(placed: &Placed, Column([x, y]): Column) -> Vec3 {
    let askew = (placed.axes.m12 * placed.axes.m22).abs();
    let side = |row: i32| if (row + 1).rem_euclid(4) < 2 { 0.25 } else { -0.25 };
    Vec3::new(side(y), side(x), 0.0) * (1.0 - askew / STAGGERED_SKEW).max(0.0)
}

#[inline]
fn cushion_touch(placed: &Placed, floor: &Touch, Bend { radius, straight }: Bend) -> Option<Touch> {
    let straight = placed.axes * straight;
    let normal = (Vec3::z() - straight * straight.z).try_normalize(0.1)?;
    let to_lowest = (floor.normal - normal) * radius;
    let squared = to_lowest.norm_squared();
    (squared < 1.0).then(|| Touch {
        kind: CUSHION,
        point: floor.point + to_lowest,
        normal,
        gap: floor.gap.max(0.0) - 0.5 * squared / radius,
        cushion_share: Some(1.0 - squared.sqrt()),
        ..*floor
    })
}

/// The firm ground under a floor point, which stops a body that has sunk through the last of the soil.
fn firm_touch(floor: &Touch) -> Touch {
    Touch { kind: FIRM, depth: MISS, gap: floor.point.z * floor.normal.z, ..*floor }
}

fn wall_touches(
    placed: &Placed,
    patch: &Patch,
    slot: usize,
    lane: usize,
    barriers: &[Slab; 4],
    report: &mut impl FnMut(Touch),
) {
    let column = Column::new(patch.key, lane);
    let (height, roof) = (f64::from(patch.height.0[lane]), f64::from(patch.roof.0[lane]));
    let barriers = barriers.each_ref().map(|barrier| f64::from(barrier.0[lane]));
    let (foot, top) = (barriers.into_iter().fold(MISS, f64::min).max(0.0), height.min(roof));
    let centre = column.centre();
    for level in foot as u16..top.ceil() as u16 {
        let touch = (0..4).find_map(|side| {
            let (low, high) = (barriers[side].max(f64::from(level)), top.min(f64::from(level) + 1.0));
            if high - low < LEAST_WALL {
                return None;
            }
            let z = 0.5 * (low + high);
            let (point, outward, has_friction) =
                wall_towards(placed, Vec3::new(centre[0], centre[1], z), side)?;
            let across = wall_place([point.x - centre[0], point.y - centre[1]], &outward, roof < 0.5 * MISS);
            let (kind, depth, normal) = (WALL + level, height - z, -outward);
            Some(Touch {
                slot,
                column,
                kind,
                across,
                depth,
                point,
                normal,
                gap: 0.0,
                has_friction,
                cushion_share: None,
            })
        });
        touch.map(&mut *report);
    }
}

/// Where a wall bears on a column, given its offset from the centre. Beside the body it is drawn in like any edge.
/// A diagonal wall passes all its columns' corners at once, so it bears on the steps of its staircase instead.
fn wall_place(offset: [f64; 2], outward: &Vec3, is_roofed: bool) -> [f64; 2] {
    let (inset, diagonal) = if is_roofed { (0.0, 0.0) } else { (0.5, (2.0 * outward.x * outward.y).powi(2)) };
    [0, 1].map(|axis| {
        let on_wall = (0.5 + offset[axis] - inset * outward[axis]).clamp(0.0, 1.0);
        let on_step = 0.5 - 0.5 * outward[axis] * outward[axis].abs();
        on_wall + diagonal * (on_step - on_wall)
    })
}

/// The point and outward normal of a wall that faces `from` across one side of its column, and whether it
/// has friction. Soil cannot lie on top of a body, so above the body's widest part the wall goes straight
/// up, and is smooth.
fn wall_towards(placed: &Placed, from: Vec3, side: usize) -> Option<(Vec3, Vec3, bool)> {
    let (axis, sign) = (side / 2, if side.is_multiple_of(2) { -1.0 } else { 1.0 });
    let cast = |from| placed.cast(from, axis, sign).map(|hit| (hit.point, placed.axes * hit.face.normal));
    let (point, outward, has_friction) = match cast(from) {
        Some((point, outward)) if outward.z < 0.1 => (point, outward, true),
        _ => {
            let shoulder = Some(placed.shoulder(axis, sign)).filter(|&shoulder| from.z > shoulder)?;
            let (point, outward) = cast(Vec3::new(from.x, from.y, shoulder))?;
            (point, outward.xy().try_normalize(0.1)?.push(0.0), false)
        }
    };
    let faces_the_column =
        outward[axis].abs() >= outward[1 - axis].abs() && (point[axis] - from[axis]).abs() < 1.5;
    (faces_the_column && outward.z > -std::f64::consts::FRAC_1_SQRT_2).then_some((
        point,
        outward,
        has_friction,
    ))
}
