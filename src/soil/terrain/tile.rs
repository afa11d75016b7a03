//! The data of one tile: 4 x 4 columns of cells, and the sites at their corners.

use serde::{Deserialize, Serialize};

use crate::{
    math::{
        Deviator, Lanes,
        wide::{SIDE, Simd, Slab, Wide, WideMask},
    },
    soil::material::{Law, Point},
};

/// A cell that is no fuller than this is *thin*: it bears no stress, and rides on the sites below it.
const THIN_FILL: f32 = 0.1;

/// Every mass is a whole number of these, so that sums under 8 are exact in an `f32`.
const MASS_QUANTUM: f64 = 1.0 / (1 << 21) as f64;

/// A tile's place: its first column is at 4 times this.
pub(crate) type TileKey = [i32; 2];

/// A column's place: it covers x from `self.0[0]` to one more, in spacings, and y likewise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Column(pub [i32; 2]);

impl Column {
    /// The steps to the west, east, south and north.
    pub const SIDES: [[i32; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

    pub fn new(tile: TileKey, lane: usize) -> Self {
        Self([tile[0] * SIDE as i32 + (lane % SIDE) as i32, tile[1] * SIDE as i32 + (lane / SIDE) as i32])
    }

    /// The column that holds a point, given in spacings.
    pub fn holding(x: f64, y: f64) -> Self {
        Self([x.floor() as i32, y.floor() as i32])
    }

    pub fn tile(self) -> TileKey {
        [self.0[0].div_euclid(SIDE as i32), self.0[1].div_euclid(SIDE as i32)]
    }

    pub fn lane(self) -> usize {
        (self.0[1].rem_euclid(SIDE as i32) * SIDE as i32 + self.0[0].rem_euclid(SIDE as i32)) as usize
    }

    /// In spacings.
    pub fn centre(self) -> [f64; 2] {
        self.0.map(|index| f64::from(index) + 0.5)
    }

    /// The next column along an axis, on the side that a number's sign gives.
    pub fn towards(mut self, axis: usize, sign: f64) -> Self {
        self.0[axis] += sign.signum() as i32;
        self
    }

    pub fn moved(self, [x, y]: [i32; 2]) -> Self {
        Self([self.0[0] + x, self.0[1] + y])
    }
}

/// One level of a tile's cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Cells {
    pub point: Point<Slab>,
    pub mass: Slab,
    /// The share of the cell's volume that holds soil.
    pub fill: Slab,
    /// The forces that resist the fit's residual, Pa: by axis, then by mode (xy, xz, yz, xyz).
    pub hourglass: [[Slab; 4]; 3],
}

impl Cells {
    pub const EMPTY: Self = {
        let zero = Slab::ZERO;
        let deviator = Deviator { xx: zero, yy: zero, yz: zero, xz: zero, xy: zero };
        let point = Point { pressure: zero, deviator, voids: zero, virgin_cap: zero, cap: zero };
        Self { point, mass: zero, fill: zero, hourglass: [[zero; 4]; 3] }
    };
}

impl Point<Slab> {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Point<Wide<S>> {
        self.map(
            #[inline(always)]
            |slab| slab.load(simd),
        )
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, point: &Point<Wide<S>>) {
        *self = point.slabs();
    }
}

impl<S: Simd> Point<Wide<S>> {
    #[inline(always)]
    pub(super) fn slabs(&self) -> Point<Slab> {
        self.map(
            #[inline(always)]
            |wide| wide.slab(),
        )
    }
}

impl Law<f64> {
    #[inline(always)]
    pub(super) fn widened<S: Simd>(&self, simd: S) -> Law<Wide<S>> {
        self.map(
            #[inline(always)]
            |constant| Wide::splat(simd, constant),
        )
    }
}

/// Whether a cell with this fill bears stress.
#[inline(always)]
pub(super) fn bears_stress<T: Lanes>(fill: T) -> T::Mask {
    fill.exceeds(f64::from(THIN_FILL))
}

/// The nearest whole number of mass quanta.
#[inline(always)]
pub(super) fn nearest_quanta<S: Simd>(mass: Wide<S>) -> Wide<S> {
    // Between 4 and 8, neighbouring `f32` are one quantum apart.
    (mass + 6.0) - 6.0
}

/// The whole quanta that a mass holds.
#[inline(always)]
pub(super) fn quanta_within<S: Simd>(mass: Wide<S>) -> Wide<S> {
    nearest_quanta(mass - 0.5 * MASS_QUANTUM).at_least(0.0)
}

/// The whole quanta that one mass holds.
pub(super) fn whole_quanta(mass: f64) -> f64 {
    (mass / MASS_QUANTUM).floor() * MASS_QUANTUM
}

/// The sites at the top, south-west corners of one level of a tile's cells. Those on the firm ground
/// never move, and are not stored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sites {
    pub velocity: [Slab; 3],
    /// Eight times the site's mass. Zero where it has no soil, or is held by a sleeping tile.
    pub mass: Slab,
    /// How far the site's soil has moved since the last carry.
    pub displacement: [Slab; 3],
}

impl Sites {
    pub const STILL: Self =
        Self { velocity: [Slab::ZERO; 3], mass: Slab::ZERO, displacement: [Slab::ZERO; 3] };
}

/// The top of a tile's columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Surface {
    /// At the last carry.
    pub height: Slab,
    /// How far the surface has risen since.
    pub rise: Slab,
    /// The limited slope along x and y.
    pub slope: [Slab; 2],
    /// The highest level that bears stress, or -1.
    pub top_level: Slab,
}

/// A tile that is awake. Its sites are kept apart, since its neighbours read them while it changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tile {
    /// From the firm ground up; never empty.
    pub cells: Vec<Cells>,
    pub surface: Surface,
    /// The lowest level that is the top of some column.
    pub lowest_top: usize,
    /// How many levels bear stress in some column.
    pub bearing_levels: usize,
}

impl Tile {
    pub fn mass(&self) -> f64 {
        self.cells.iter().map(|cells| cells.mass.total()).sum()
    }
}

/// The slots of a tile and the eight around it, by y and then by x. A sleeping tile's is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Neighbours(pub [[u32; 3]; 3]);

impl Neighbours {
    /// The slot at an offset of -1, 0 or 1 tiles.
    #[inline(always)]
    pub fn slot(&self, x: i32, y: i32) -> usize {
        self.0[(y + 1) as usize][(x + 1) as usize] as usize
    }

    /// The levels that `store` holds for the tile at an offset.
    #[inline(always)]
    pub fn levels<'a, T>(
        &self,
        store: &'a [impl AsRef<[T]>],
        x: i32,
        y: i32,
        beyond: &'a T,
    ) -> Levels<'a, T> {
        let levels = match store.get(self.slot(x, y)) {
            Some(levels) => levels.as_ref(),
            None => &[],
        };
        Levels { levels, beyond }
    }

    /// A tile, and those beside it towards `side` (-1 or 1) in x, in y, and in both.
    #[inline(always)]
    pub fn quad<'a, T>(&self, store: &'a [impl AsRef<[T]>], side: i32, beyond: &'a T) -> Four<'a, T> {
        Four([
            self.levels(store, 0, 0, beyond),
            self.levels(store, side, 0, beyond),
            self.levels(store, 0, side, beyond),
            self.levels(store, side, side, beyond),
        ])
    }

    /// The tiles to the west, east, south and north.
    #[inline(always)]
    pub fn cross<'a, T>(&self, store: &'a [impl AsRef<[T]>], beyond: &'a T) -> Four<'a, T> {
        Four([
            self.levels(store, -1, 0, beyond),
            self.levels(store, 1, 0, beyond),
            self.levels(store, 0, -1, beyond),
            self.levels(store, 0, 1, beyond),
        ])
    }
}

impl AsRef<[Cells]> for Tile {
    #[inline(always)]
    fn as_ref(&self) -> &[Cells] {
        &self.cells
    }
}

/// A tile's levels, continued upward by a constant.
pub(super) struct Levels<'a, T> {
    levels: &'a [T],
    beyond: &'a T,
}

impl<'a, T> Levels<'a, T> {
    #[inline(always)]
    pub fn at(&self, level: usize) -> &'a T {
        self.levels.get(level).unwrap_or(self.beyond)
    }
}

/// The levels of four tiles.
pub(super) struct Four<'a, T>([Levels<'a, T>; 4]);

impl<'a, T> Four<'a, T> {
    #[inline(always)]
    pub fn at(&self, level: usize) -> [&'a T; 4] {
        [self.0[0].at(level), self.0[1].at(level), self.0[2].at(level), self.0[3].at(level)]
    }

    /// The most levels that any of them has.
    #[inline(always)]
    pub fn height(&self) -> usize {
        self.0[0]
            .levels
            .len()
            .max(self.0[1].levels.len())
            .max(self.0[2].levels.len())
            .max(self.0[3].levels.len())
    }
}

/// Loads one field of four tiles' levels.
macro_rules! load_four {
    ($simd:expr, $four:expr, $($field:tt)+) => {{
        let [a, b, c, d] = $four;
        [a.$($field)+.load($simd), b.$($field)+.load($simd), c.$($field)+.load($simd), d.$($field)+.load($simd)]
    }};
}
pub(super) use load_four;

/// A site value at each column's south-west, south-east, north-west and north-east corner, from a quad
/// towards +1.
#[inline(always)]
pub(super) fn at_corners<S: Simd>([own, east, north, north_east]: [Wide<S>; 4]) -> [Wide<S>; 4] {
    let beside = own.next_x(east);
    [own, beside, own.next_y(north), beside.next_y(north.next_x(north_east))]
}

/// At each site, the sum of a column value over the four columns that meet there, from a quad towards -1.
#[inline(always)]
pub(super) fn around_sites<S: Simd>([own, west, south, south_west]: [Wide<S>; 4]) -> Wide<S> {
    let row = own + own.previous_x(west);
    row + row.previous_y(south + south.previous_x(south_west))
}

/// Where a slab of level numbers holds `level`.
#[inline(always)]
pub(super) fn is_level<S: Simd>(levels: Wide<S>, level: usize) -> WideMask<S> {
    !(levels - level as f64).abs().exceeds(0.5)
}
