//! A shape as the soil's columns see it: its lower envelope over the tiles beneath it. A column that it covers almost
//! wholly is *roofed*, and soil there may not rise into it.
//!
//! Lengths are in spacings, and heights count from the firm ground.
//!
//! A body drags the cells at its edge along, and so acts half a spacing wider on each side than it is. To
//! undo that, the envelope is sampled over a square of two spacings about each column's centre. A column
//! whose centre is under the body touches it at the centroid of the covered samples, which is the middle of
//! the column's part of a body drawn in by half a spacing. The point moves smoothly as the body shifts.

use nalgebra::Matrix3;

use super::placed::Placed;
use crate::{
    geometry::{MISS, Rays},
    math::{
        Lanes, Mask, Vec3,
        wide::{LANES, SIDE, Simd, Slab, Wide, vectorised},
    },
    soil::terrain::{Column, Terrain, TerrainModel, TileKey},
};

/// Samples per column. They form a tilted square grid, so that no two share an x or a y.
const SAMPLES: i32 = 17;
/// The columns of a tile need up to this many samples more or fewer, so that a wall does not roof a whole row at once.
const ROOFING_SCATTER: f64 = 1.5;
/// A sample counts as covered where the envelope is less than this above the centre's. A steeper face is a wall.
const WALL_STEP: f64 = 3.0;
/// Soil that stands this high over the roof of the next column is a *bank*. What the carry spills from it under the
/// roof is handed back, since to press it down would lift the body.
const BANK: f64 = 1.5;
/// A wall's lower edge is drawn in like any other.
const FOOT_INSET: f64 = 0.5;
/// Columns around the shape that are looked at too: they hold its walls and take the soil that it sheds.
const MARGIN: f64 = 2.0;

/// One tile under a shape.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub key: TileKey,
    /// The tile's slot, if it is awake.
    pub slot: Option<usize>,
    /// A bit for each lane that is road.
    pub paved: u16,
    /// A bit for each lane that is roofed and lies beside a bank.
    at_bank: u16,
    /// Of the soil.
    pub height: Slab,
    /// The envelope over each column's centre, or [`MISS`].
    pub envelope: Slab,
    /// The envelope over roofed columns, and [`MISS`] elsewhere.
    pub roof: Slab,
    /// How far a column is on its way to being roofed: 0 when an edge is over its centre, and 1 once it is.
    pub overrun: Slab,
    /// From each column's centre to where it touches.
    pub shift: [Slab; 2],
}

/// The patches of a rectangle of tiles, by x and then by y.
#[derive(Default)]
pub(super) struct Footprint {
    first: TileKey,
    rows: i32,
    pub patches: Vec<Patch>,
    /// Of all their soil.
    pub highest: f64,
    /// How far the envelope has been raised at most.
    pub lifted: f32,
}

impl Footprint {
    /// Lays the footprint under a shape whose relief stands out by `relief`. An envelope that is more than that and
    /// `clearance` above all the soil is left out.
    pub fn survey(
        &mut self,
        model: &TerrainModel,
        terrain: &Terrain,
        placed: &Placed,
        relief: f64,
        clearance: f64,
    ) {
        let ([low, high], margin) = (placed.bounds, MARGIN.max(relief));
        self.first = Column::holding(low.x - margin, low.y - margin).tile();
        let last = Column::holding(high.x + margin, high.y + margin).tile();
        self.rows = last[1] - self.first[1] + 1;
        self.patches.clear();
        self.lifted = 0.0;
        let open = Slab::uniform(MISS);
        for key in (self.first[0]..=last[0]).flat_map(|x| (self.first[1]..=last[1]).map(move |y| [x, y])) {
            let slot = terrain.slot(key);
            let height = slot.map_or_else(|| terrain.heights(model, key), |slot| terrain.awake_heights(slot));
            self.patches.push(Patch {
                key,
                slot,
                paved: model.paving.paved_lanes(key),
                at_bank: 0,
                height,
                envelope: open,
                roof: open,
                overrun: Slab::ZERO,
                shift: [Slab::ZERO; 2],
            });
        }
        // A hair larger, so that rounding does not decide about an edge that lies on the columns' centres.
        let rays = Rays::new(placed.shape.scaled(1.0001), *placed.rays[2].direction());
        vectorised!(simd => {
            let mut highest = Wide::splat(simd, 0.0);
            for patch in &self.patches {
                highest = highest.max(patch.height.load(simd));
            }
            self.highest = highest.largest().into();
            let ceiling = self.highest + relief + clearance;
            if low.z < ceiling {
                for patch in &mut self.patches {
                    patch.sample(simd, placed, &rays, ceiling);
                }
                for index in 0..self.patches.len() {
                    self.patches[index].at_bank = self.at_bank(simd, &self.patches[index]);
                }
            }
        });
    }

    /// Raises the envelope, for a shape that the ground has flattened, by the height that `lift` gives at each of its points.
    pub fn lift(&mut self, lift: impl Fn(Vec3) -> f64) {
        for patch in &mut self.patches {
            for (lane, (envelope, roof)) in patch.envelope.0.iter_mut().zip(&mut patch.roof.0).enumerate() {
                if f64::from(*envelope) < 0.5 * MISS {
                    let [x, y] = Column::new(patch.key, lane).centre();
                    let height = lift(Vec3::new(x, y, (*envelope).into())) as f32;
                    (*envelope, *roof, self.lifted) =
                        (*envelope + height, *roof + height, self.lifted.max(height));
                }
            }
        }
    }

    /// The patch that holds a column.
    #[inline]
    pub fn patch(&self, column: Column) -> Option<&Patch> {
        self.index(column.tile()).map(|index| &self.patches[index])
    }

    /// Every column, as its patch and lane.
    pub fn lanes(&self) -> impl Iterator<Item = (&Patch, usize)> {
        self.patches.iter().flat_map(|patch| (0..LANES).map(move |lane| (patch, lane)))
    }

    /// The index of a tile's patch.
    #[inline]
    pub fn index(&self, [x, y]: TileKey) -> Option<usize> {
        let (x, y) = (x - self.first[0], y - self.first[1]);
        let index = (x * self.rows + y) as usize;
        (x >= 0 && (0..self.rows).contains(&y) && index < self.patches.len()).then_some(index)
    }

    #[inline(always)]
    fn at_bank<S: Simd>(&self, simd: S, patch: &Patch) -> u16 {
        let roof = patch.roof.load(simd);
        if roof.exceeds(0.5 * MISS).bits() == u16::MAX {
            return 0;
        }
        let mut heights = [Wide::splat(simd, 0.0); 4];
        for (height, [x, y]) in heights.iter_mut().zip(Column::SIDES) {
            if let Some(index) = self.index([patch.key[0] + x, patch.key[1] + y]) {
                *height = self.patches[index].height.load(simd);
            }
        }
        let [west, east, south, north] = patch.height.load(simd).beside(heights);
        west.max(east).max(south.max(north)).above(roof + BANK).bits()
    }

    /// The [`Patch::barrier`] in each column's neighbours to the west, east, south and north.
    #[inline(always)]
    pub fn barriers_beside<S: Simd>(&self, simd: S, patch: &Patch) -> [Wide<S>; 4] {
        let mut barriers = [Wide::splat(simd, MISS); 4];
        for (barrier, [x, y]) in barriers.iter_mut().zip(Column::SIDES) {
            if let Some(index) = self.index([patch.key[0] + x, patch.key[1] + y]) {
                *barrier = self.patches[index].barrier(simd);
            }
        }
        patch.barrier(simd).beside(barriers)
    }
}

impl Patch {
    /// The height above which the soil beside a column meets the body in it. A column that a wall cuts holds
    /// less soil, and so stands lower than that soil really does. Over its top the wall bears on the next column.
    #[inline(always)]
    fn barrier<S: Simd>(&self, simd: S) -> Wide<S> {
        let beside_soil = (self.envelope.load(simd) + FOOT_INSET).max(self.height.load(simd));
        (self.roof.load(simd) + FOOT_INSET).min(beside_soil)
    }

    #[inline]
    pub fn is_paved(&self, lane: usize) -> bool {
        self.paved >> lane & 1 == 1
    }

    #[inline]
    pub fn is_roofed(&self, lane: usize) -> bool {
        f64::from(self.roof.0[lane]) < 0.5 * MISS
    }

    /// Where a column touches, from 0 to 1 along x and y.
    #[inline]
    pub fn across(&self, lane: usize) -> [f64; 2] {
        self.shift.each_ref().map(|shift| (0.5 + f64::from(shift.0[lane])).clamp(0.0, 1.0))
    }

    #[inline]
    pub fn is_at_bank(&self, lane: usize) -> bool {
        self.at_bank >> lane & 1 == 1
    }

    #[inline(always)]
    fn sample<S: Simd>(&mut self, simd: S, placed: &Placed, rays: &Rays, ceiling: f64) {
        let x = Slab::X.load(simd) + (f64::from(self.key[0]) * SIDE as f64 + 0.5 - placed.centre.x);
        let y = Slab::Y.load(simd) + (f64::from(self.key[1]) * SIDE as f64 + 0.5 - placed.centre.y);
        let axes = &placed.axes;
        let centres = [x * axes.m11 + y * axes.m21, x * axes.m12 + y * axes.m22, x * axes.m13 + y * axes.m23];
        let entry = rays.entry(centres);
        let envelope = entry + placed.centre.z;
        let under = !envelope.exceeds(ceiling);
        if !under.any() {
            return;
        }
        let (count, shift) = coverage(rays, axes, centres, entry);
        let open = x.constant(MISS);
        let scatter = (Slab::X.load(simd) + Slab::Y.load(simd) - 3.0) * (ROOFING_SCATTER / 3.0);
        self.envelope.store(envelope.when(under, open));
        self.roof.store(
            envelope.when(under & (count + scatter).exceeds(placed.roofed_share * f64::from(SAMPLES)), open),
        );
        let share = count * f64::from(SAMPLES).recip();
        self.overrun.store(((share - 0.5) * (placed.roofed_share - 0.5).max(0.01).recip()).only(under));
        self.shift = [shift[0].slab(), shift[1].slab()];
    }
}

/// How many samples a shape covers around upward rays that meet it at `entry`, and their centroid along x and y.
#[inline(always)]
pub(super) fn coverage<T: Lanes>(rays: &Rays, axes: &Matrix3<f64>, centres: [T; 3], entry: T) -> (T, [T; 2]) {
    let (mut count, mut sum_x, mut sum_y) = (entry.constant(1.0), entry.constant(0.0), entry.constant(0.0));
    for sample in 1..SAMPLES {
        let offset = |step: i32| {
            f64::from((sample * step + SAMPLES / 2) % SAMPLES - SAMPLES / 2) * 2.0 / f64::from(SAMPLES)
        };
        let (dx, dy) = (offset(1), offset(4));
        let mut origins = centres;
        for (axis, origin) in origins.iter_mut().enumerate() {
            *origin = *origin + (dx * axes[(0, axis)] + dy * axes[(1, axis)]);
        }
        let covered = entry.constant(1.0).only(rays.entry(origins).below(entry + WALL_STEP));
        count = count + covered;
        sum_x = sum_x + covered * dx;
        sum_y = sum_y + covered * dy;
    }
    (count, [sum_x / count, sum_y / count])
}
