//! Carrying the soil between columns, by the sites' displacements since the last carry.
//!
//! Level by level, each cell gives its neighbours the soil that has crossed their shared face, with its
//! own state (donor-cell fluxes). At the surface the face's height comes from a limited slope, which keeps
//! berms and ruts sharp. So do the voids, or elastic motion to and fro would blur compacted soil. What one cell gives another takes, in whole quanta, so mass is exact. Vertical motion
//! needs no flux: it follows when the column is restacked.

use super::{
    restack::Parcel,
    tile::{
        Cells, Column, Neighbours, Sites, Tile, at_corners, bears_stress, load_four, quanta_within,
        whole_quanta,
    },
};
use crate::{
    math::{
        Lanes, Mask,
        wide::{Simd, Slab, Wide},
    },
    soil::material::{Law, Point},
};

/// Keeps a division finite where there is no soil.
pub(super) const TINY: f64 = 1e-20;

/// What leaves a level of cells to the west, east, south and north.
#[derive(Clone, Copy)]
pub(super) struct Outflow {
    mass: [Slab; 4],
    /// That mass times how much more voids it has than its cell.
    more_voids: [Slab; 4],
    /// Otherwise `more_voids` is zero.
    is_sloped: bool,
}

impl Outflow {
    const NONE: Self = Self { mass: [Slab::ZERO; 4], more_voids: [Slab::ZERO; 4], is_sloped: false };
}

/// Soil that is inside a body and goes to the top of another column.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handover {
    pub from: Column,
    /// None for soil that was never there, since a body starts in its place.
    pub to: Option<Column>,
    /// In cells.
    pub volume: f64,
}

/// Van Leer's limited slope between the differences on the two sides.
#[inline(always)]
fn limited<S: Simd>(before: Wide<S>, after: Wide<S>) -> Wide<S> {
    let product = before * after;
    (product * 2.0 / (before + after)).only(product.exceeds(TINY))
}

/// By how much a cell's value at one face differs from its mean, given the rises into the cell and on beyond that face.
/// This is Roe's superbee limiter: it is exact for an even rise, and keeps a step from spreading.
#[inline(always)]
pub(super) fn rise_to_face<S: Simd>(before: Wide<S>, after: Wide<S>) -> Wide<S> {
    let (less, more) = (before.abs().min(after.abs()), before.abs().max(after.abs()));
    let size = less.min(more * 0.5).only((before * after).exceeds(0.0));
    size.when(after.exceeds(0.0), -size)
}

/// How much more voids a level's cells have at their east and north faces than on average.
#[inline(always)]
fn voids_at_faces<S: Simd>(simd: S, own: &Cells, around: [&Cells; 4]) -> [Wide<S>; 2] {
    let voids = own.point.voids.load(simd);
    let [west, east, south, north] = voids.beside(load_four!(simd, around, point.voids));
    // Beside an empty cell there is no slope.
    let masses = own.mass.load(simd).beside(load_four!(simd, around, mass));
    [
        rise_to_face(voids - west, east - voids).only(masses[0].min(masses[1]).exceeds(0.0)),
        rise_to_face(voids - south, north - voids).only(masses[2].min(masses[3]).exceeds(0.0)),
    ]
}

/// The surface's slope along x and y. It is taken as level at the edge of what is awake.
#[inline(always)]
pub(super) fn surface_slope<S: Simd>(simd: S, neighbours: &Neighbours, tiles: &[Tile]) -> [Slab; 2] {
    let own = tiles[neighbours.slot(0, 0)].surface.height.load(simd);
    let mut heights = [own; 4];
    for (height, [x, y]) in heights.iter_mut().zip(Column::SIDES) {
        *height = match tiles.get(neighbours.slot(x, y)) {
            Some(tile) => tile.surface.height.load(simd),
            // It fails every comparison, which leaves no slope.
            None => Wide::splat(simd, f64::NAN),
        };
    }
    let [west, east, south, north] = own.beside(heights);
    [limited(own - west, east - own).slab(), limited(own - south, north - own).slab()]
}

/// What leaves each of a tile's cells.
#[inline(always)]
pub(super) fn give<S: Simd>(
    simd: S,
    tiles: &[Tile],
    neighbours: &Neighbours,
    sites: &[Vec<Sites>],
    outflows: &mut Vec<Outflow>,
) {
    outflows.clear();
    let (tile, around) = (&tiles[neighbours.slot(0, 0)], neighbours.cross(tiles, &Cells::EMPTY));
    let sites = neighbours.quad(sites, 1, &Sites::STILL);
    let height = tile.surface.height.load(simd);
    let [slope_x, slope_y] = [tile.surface.slope[0].load(simd) * 0.5, tile.surface.slope[1].load(simd) * 0.5];
    let to_face = [-slope_x, slope_x, -slope_y, slope_y];
    let mut lower = [Wide::splat(simd, 0.0); 4];
    for (level, cells) in tile.cells.iter().enumerate() {
        let x = at_corners(load_four!(simd, sites.at(level), displacement[0]));
        let y = at_corners(load_four!(simd, sites.at(level), displacement[1]));
        let upper = [(x[0] + x[2]) * -0.5, (x[1] + x[3]) * 0.5, (y[0] + y[1]) * -0.5, (y[2] + y[3]) * 0.5];
        let fill = cells.fill.load(simd);
        let middle = (fill * 0.5).only(bears_stress(fill));
        let soil_above = height - level as f64;
        // Where a face rises above the column, the excess comes from the highest full cell, not from one
        // that may hold next to nothing.
        let gives_excess = !soil_above.exceeds(2.0)
            & (soil_above.exceeds(1.0) | fill.constant(level as f64).below(fill.constant(0.5)));
        let mut shares = upper;
        for face in 0..4 {
            let outward = (lower[face] + (upper[face] - lower[face]) * middle).at_least(0.0).at_most(1.0);
            let step = to_face[face] * (-outward + 1.0);
            let wetted = (soil_above + step).at_least(0.0).min(fill) + step.at_least(0.0).only(gives_excess);
            shares[face] = outward * wetted;
        }
        let mass_per_volume = cells.mass.load(simd) / fill.max(total(shares)).at_least(TINY);
        let mut outflow = Outflow::NONE;
        for face in 0..4 {
            outflow.mass[face].store(quanta_within(shares[face] * mass_per_volume));
        }
        // Most soil is virgin, and has no slope to find.
        outflow.is_sloped = (cells.point.voids.load(simd) - 1.0).abs().exceeds(0.0).any();
        if outflow.is_sloped {
            let [east, north] = voids_at_faces(simd, cells, around.at(level));
            let staying = (fill - total(shares)).at_least(0.0) / fill.at_least(TINY);
            for (face, rise) in [-east, east, -north, north].into_iter().enumerate() {
                outflow.more_voids[face].store(outflow.mass[face].load(simd) * rise * staying);
            }
        }
        outflows.push(outflow);
        lower = upper;
    }
}

#[inline(always)]
fn total<S: Simd>([west, east, south, north]: [Wide<S>; 4]) -> Wide<S> {
    (west + east) + (south + north)
}

/// What each cell gives through its faces and takes through them, from a tile's fluxes and those of the four around it.
#[inline(always)]
fn across_faces<S: Simd>(
    simd: S,
    own: &[Slab; 4],
    [west, east, south, north]: [&[Slab; 4]; 4],
) -> ([Wide<S>; 4], [Wide<S>; 4]) {
    let given = [own[0].load(simd), own[1].load(simd), own[2].load(simd), own[3].load(simd)];
    let taken = [
        given[1].previous_x(west[1].load(simd)),
        given[0].next_x(east[0].load(simd)),
        given[3].previous_y(south[3].load(simd)),
        given[2].next_y(north[2].load(simd)),
    ];
    (given, taken)
}

/// What each of a tile's cells holds after giving and taking.
#[inline(always)]
pub(super) fn take<S: Simd>(
    simd: S,
    neighbours: &Neighbours,
    tiles: &[Tile],
    outflows: &[Vec<Outflow>],
    parcels: &mut Vec<Parcel>,
) {
    parcels.clear();
    let (own_cells, cells) =
        (neighbours.levels(tiles, 0, 0, &Cells::EMPTY), neighbours.cross(tiles, &Cells::EMPTY));
    let none = &Outflow::NONE;
    let (own_outflows, outflows) =
        (neighbours.levels(outflows, 0, 0, none), neighbours.cross(outflows, none));
    for level in 0..cells.height().max(tiles[neighbours.slot(0, 0)].cells.len()) {
        let (own, around) = (own_outflows.at(level), outflows.at(level));
        let (given, taken) = across_faces(simd, &own.mass, around.map(|outflow| &outflow.mass));
        let mut more_voids = Wide::splat(simd, 0.0);
        if own.is_sloped || around.iter().any(|outflow| outflow.is_sloped) {
            let (given, taken) =
                across_faces(simd, &own.more_voids, around.map(|outflow| &outflow.more_voids));
            more_voids = total(taken) - total(given);
        }
        let own = own_cells.at(level);
        let (all_taken, all_given) = (total(taken), total(given));
        let mass = (own.mass.load(simd) + (all_taken - all_given)).max(all_taken);
        let per_mass = mass.at_least(TINY).inverse();

        let around = cells.at(level);
        let mut mixed = [Slab::ZERO; 9];
        for (field, mixed) in mixed[..Parcel::MIXED_FIELDS].iter_mut().enumerate() {
            let value = own.point.field(field).load(simd);
            let others = value.beside(load_four!(simd, around, point.field(field)));
            let along_x = taken[0] * (others[0] - value) + taken[1] * (others[1] - value);
            let along_y = taken[2] * (others[2] - value) + taken[3] * (others[3] - value);
            mixed.store(value + (along_x + along_y) * per_mass);
        }
        let mut point = Point::from_fields(mixed);
        point.voids.store((point.voids.load(simd) + more_voids * per_mass).at_least(0.0));
        parcels.push(Parcel { mass: mass.slab(), point });
    }
}

/// The sites' velocities, carried upwind. A lighter site counts for less.
#[inline(always)]
pub(super) fn carry_velocities<S: Simd>(
    simd: S,
    neighbours: &Neighbours,
    sites: &[Vec<Sites>],
    carried: &mut Vec<[Slab; 3]>,
) {
    carried.clear();
    let (own, around) = (&sites[neighbours.slot(0, 0)], neighbours.cross(sites, &Sites::STILL));
    for (level, site) in own.iter().enumerate() {
        let below = if level > 0 { &own[level - 1] } else { &Sites::STILL };
        let above = own.get(level + 1).unwrap_or(&Sites::STILL);
        let mass = site.mass.load(simd);
        let per_mass = mass.at_least(TINY).inverse();
        let [west, east, south, north] = mass.beside(load_four!(simd, around.at(level), mass));
        let masses = [[west, east], [south, north], [below.mass.load(simd), above.mass.load(simd)]];
        let (mut forward, mut weights) = ([mass.exceeds(0.0); 3], [mass; 3]);
        for axis in 0..3 {
            let moved = site.displacement[axis].load(simd);
            forward[axis] = moved.exceeds(0.0);
            let upwind_mass = masses[axis][0].when(forward[axis], masses[axis][1]);
            weights[axis] = moved.abs().at_most(1.0 / 3.0) * (upwind_mass * per_mass).at_most(1.0);
        }
        let mut velocity = [Slab::ZERO; 3];
        for (component, velocity) in velocity.iter_mut().enumerate() {
            let value = site.velocity[component].load(simd);
            let [west, east, south, north] =
                value.beside(load_four!(simd, around.at(level), velocity[component]));
            let others = [
                [west, east],
                [south, north],
                [below.velocity[component].load(simd), above.velocity[component].load(simd)],
            ];
            let mut sum = value;
            for axis in 0..3 {
                sum += weights[axis] * (others[axis][0].when(forward[axis], others[axis][1]) - value);
            }
            velocity.store(sum);
        }
        carried.push(velocity);
    }
}

/// One column's parcels, in `parcels[slot]`.
#[derive(Clone, Copy)]
pub(super) struct Stack {
    pub slot: usize,
    pub lane: usize,
}

/// Moves `volume` cells of soil from the top of one column to the top of another, or to none. Returns its mass.
pub(super) fn hand_over(
    law: &Law<f64>,
    parcels: &mut [Vec<Parcel>],
    from: Stack,
    to: Option<Stack>,
    mut volume: f64,
) -> f64 {
    let top_of =
        |to: Stack| parcels[to.slot].iter().rposition(|parcel| parcel.mass.0[to.lane] > 0.0).unwrap_or(0);
    let to = to.map(|to| (to, top_of(to)));
    let mut moved = 0.0;
    for level in (0..parcels[from.slot].len()).rev() {
        let source = &mut parcels[from.slot][level];
        let point = source.point.map(|slab| f64::from(slab.0[from.lane]));
        let relative_volume = law.relative_volume(&point);
        let mass = source.mass.0[from.lane].min(whole_quanta(volume / relative_volume) as f32);
        if mass <= 0.0 {
            continue;
        }
        source.mass.0[from.lane] -= mass;
        volume -= f64::from(mass) * relative_volume;
        moved += f64::from(mass);
        let Some((to, top)) = to else { continue };
        let target = &mut parcels[to.slot][top];
        target.mass.0[to.lane] += mass;
        let share = mass / target.mass.0[to.lane];
        // The soil arrives on a free surface, and takes the stress that it finds there.
        for (slab, value) in
            [(&mut target.point.voids, point.voids), (&mut target.point.virgin_cap, point.virgin_cap)]
        {
            slab.0[to.lane] += share * (value as f32 - slab.0[to.lane]);
        }
    }
    moved
}
