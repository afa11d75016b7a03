//! Stacking a tile's soil into columns that are full up to their top cell.
//!
//! A parcel's volume follows from its mass and its state, so the surface cannot drift from the mass below
//! it. What does not fit in a cell moves up, and soil drops into what room is left, mixing by mass.

use super::{
    carry::{TINY, rise_to_face},
    tile::{Cells, Surface, Tile, bears_stress, nearest_quanta},
};
use crate::{
    math::{
        Lanes, Mask,
        wide::{Simd, Slab, Wide, vectorised},
    },
    soil::material::{Law, Point},
};

/// The soil at one level of a tile, which may be more or less than fits there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parcel {
    pub mass: Slab,
    /// Its cap is not kept up to date.
    pub point: Point<Slab>,
}

impl Parcel {
    /// The fields of a point that mix: all but the last, the cap.
    pub const MIXED_FIELDS: usize = 8;
}

/// A level's volume, and how far the soil up to and including it overfills the cells.
#[derive(Clone, Copy)]
pub(super) struct Room {
    volume: Slab,
    excess: Slab,
}

/// A new tile of this soil.
pub(super) fn stacked_tile(law: &Law<f64>, mut parcels: Vec<Parcel>) -> Tile {
    let mut tile = Tile { cells: Vec::new(), surface: Surface::default(), lowest_top: 0, bearing_levels: 0 };
    vectorised!(simd => restack(simd, &law.widened(simd), &mut tile, &mut parcels, &mut Vec::new()));
    tile
}

/// Makes `parcels` the tile's soil.
#[inline(always)]
pub(super) fn restack<S: Simd>(
    simd: S,
    law: &Law<Wide<S>>,
    tile: &mut Tile,
    parcels: &mut Vec<Parcel>,
    rooms: &mut Vec<Room>,
) {
    rooms.clear();
    let mut excess = Wide::splat(simd, 0.0);
    for parcel in parcels.iter() {
        let volume = parcel.mass.load(simd) * law.relative_volume(&parcel.point.load(simd));
        excess += volume - 1.0;
        rooms.push(Room { volume: volume.slab(), excess: excess.slab() });
    }
    tile.surface.height.store((excess + parcels.len() as f64).at_least(0.0));
    tile.surface.rise = Slab::ZERO;
    while (excess.exceeds(0.0) & !excess.exceeds(1e4)).any() {
        excess = excess - 1.0;
        parcels.push(Parcel { mass: Slab::ZERO, point: Cells::EMPTY.point });
        rooms.push(Room { volume: Slab::ZERO, excess: excess.slab() });
    }
    for level in 1..parcels.len() {
        let excess = rooms[level - 1].excess.load(simd);
        shift(simd, parcels, rooms, level - 1, level, excess);
    }
    for level in (1..parcels.len()).rev() {
        let room = -rooms[level - 1].excess.load(simd);
        shift(simd, parcels, rooms, level, level - 1, room);
    }
    while parcels.len() > 1 && !parcels[parcels.len() - 1].mass.load(simd).exceeds(0.0).any() {
        parcels.pop();
    }
    fill_cells(simd, law, tile, parcels, rooms);
}

/// Moves a volume of soil, where it is positive, from one level to another.
#[inline(always)]
fn shift<S: Simd>(
    simd: S,
    parcels: &mut [Parcel],
    rooms: &mut [Room],
    from: usize,
    to: usize,
    volume: Wide<S>,
) {
    if !volume.exceeds(0.0).any() {
        return;
    }
    let (source_volume, source_mass) = (rooms[from].volume.load(simd), parcels[from].mass.load(simd));
    let share = (volume.at_least(0.0) / source_volume.at_least(TINY)).at_most(1.0);
    let mass = nearest_quanta(source_mass * share).when(share.below(share.constant(1.0)), source_mass);
    let (volume, mass) = (source_volume * share, mass.min(source_mass));
    // The soil that goes lies at one end of its parcel, and has that end's voids.
    let voids = parcels[from].point.voids.load(simd);
    let mut rise = Wide::splat(simd, 0.0);
    if let Some(behind) = parcels.get((2 * from).wrapping_sub(to)) {
        let has_slope = behind.mass.load(simd).min(parcels[to].mass.load(simd)).exceeds(0.0);
        rise =
            rise_to_face(voids - behind.point.voids.load(simd), parcels[to].point.voids.load(simd) - voids)
                .only(has_slope);
    }
    parcels[from].point.voids.store(voids - rise * share);
    let target_mass = parcels[to].mass.load(simd) + mass;
    rooms[from].volume.store(source_volume - volume);
    parcels[from].mass.store(source_mass - mass);
    let target_volume = rooms[to].volume.load(simd) + volume;
    rooms[to].volume.store(target_volume);
    parcels[to].mass.store(target_mass);

    let weight = mass / target_mass.at_least(TINY);
    let source = Point { voids: voids + rise * (-share + 1.0), ..parcels[from].point.load(simd) }.fields();
    let mut target = parcels[to].point.load(simd).fields();
    for field in 0..Parcel::MIXED_FIELDS {
        target[field] += weight * (source[field] - target[field]);
    }
    parcels[to].point.store(&Point::from_fields(target));
}

/// Writes the stacked parcels to the cells. A thin or empty cell takes the state of the one below, so that
/// it starts to bear without a jolt.
#[inline(always)]
fn fill_cells<S: Simd>(simd: S, law: &Law<Wide<S>>, tile: &mut Tile, parcels: &[Parcel], rooms: &[Room]) {
    tile.cells.resize(parcels.len(), Cells::EMPTY);
    let mut top_level = Wide::splat(simd, -1.0);
    let mut beneath = parcels[0].point.load(simd).fields();
    for (level, ((cells, parcel), room)) in tile.cells.iter_mut().zip(parcels).zip(rooms).enumerate() {
        let fill = room.volume.load(simd).at_most(1.0);
        let bearing = bears_stress(fill);
        let own = parcel.point.load(simd).fields();
        for field in 0..Parcel::MIXED_FIELDS {
            beneath[field] = own[field].when(bearing, beneath[field]);
        }
        let mut point = Point::from_fields(beneath);
        point.cap = law.cap(&point);
        cells.point.store(&point);
        cells.mass = parcel.mass;
        cells.fill.store(fill);
        top_level = fill.constant(level as f64).when(bearing, top_level);
    }
    tile.surface.top_level.store(top_level);
    tile.lowest_top = (-(-top_level).largest()).max(0.0) as usize;
    tile.bearing_levels = (top_level.largest() + 1.0) as usize;
    for cells in &mut tile.cells[tile.bearing_levels..] {
        cells.hourglass = Cells::EMPTY.hourglass;
    }
}
