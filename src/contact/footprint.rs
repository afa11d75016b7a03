//! A shape as the soil's columns see it: its lower envelope over the tiles beneath it.
//!
//! Lengths are in spacings, and heights count from the firm ground.
//!
//! A body drags the cells at its edge along, and so acts half a spacing wider on each side than it is. To
//! undo that, the envelope is sampled over a square of two spacings about each column's centre. A column
//! whose centre is under the body touches it at the centroid of the covered samples, which is the middle of
//! the column's part of a body drawn in by half a spacing. The point moves smoothly as the body shifts.

use nalgebra::Matrix3;

use super::tread::Tread;
use crate::{
    geometry::{Face, MISS, Rays, Shape},
    math::{
        Lanes, Mask, Pose, Vec3,
        wide::{SIDE, Simd, Slab, Wide, vectorised},
    },
    soil::terrain::{Column, Terrain, TerrainModel, TileKey},
};

/// Samples per column. They form a tilted square grid, so that no two share an x or a y.
const SAMPLES: i32 = 17;
/// A column with more than this share of its samples covered is *roofed*: soil may not rise into the body.
const ROOFED_SHARE: f64 = 0.9;
/// The columns of a tile need up to this many samples more or fewer, so that a wall does not roof a whole row at once.
const ROOFING_SCATTER: f64 = 1.5;
/// A blade T spacings thick is sure to cover only (T + 1) / 4 of some column's samples. That share, less this,
/// is then enough, so that no blade slips between the columns.
const BLADE_MARGIN: f64 = 0.1;
/// A sample counts as covered where the envelope is less than this above the centre's. A steeper face is a wall.
const WALL_STEP: f64 = 3.0;
/// Soil that stands this high over the roof of the next column is a *bank*. What the carry spills from it under the
/// roof is handed back, since to press it down would lift the body.
const BANK: f64 = 1.5;
/// A wall's lower edge is drawn in like any other.
const FOOT_INSET: f64 = 0.5;
/// Columns around the shape that are looked at too: they hold its walls and take the soil that it sheds.
const MARGIN: f64 = 2.0;
/// A line through a shape's widest point would only graze it, so it is moved this share of the way to the middle.
const SHOULDER_INSET: f64 = 0.05;

/// A shape at its place, measured in spacings.
pub(super) struct Placed {
    pub shape: Shape,
    /// Around its relief too.
    pub outline: Shape,
    /// Its origin.
    pub centre: Vec3,
    /// The lowest and the highest corner of the box around it.
    pub bounds: [Vec3; 2],
    /// Its axes, as columns.
    pub axes: Matrix3<f64>,
    /// Lines along each world axis.
    rays: [Rays; 3],
    roofed_share: f64,
}

/// Where a line meets a shape, in world axes.
pub(super) struct Hit {
    pub point: Vec3,
    /// In the shape's axes.
    pub face: Face,
}

impl Placed {
    pub fn new(model: &TerrainModel, tread: &Tread, pose: &Pose) -> Self {
        let centre = pose.translation.vector / model.spacing + Vec3::z() * model.depth;
        Self::at(centre, pose.rotation.to_rotation_matrix().into_inner(), [&tread.core, &tread.outline])
    }

    /// Its outline, at the same place.
    pub fn outlined(&self) -> Self {
        Self::at(self.centre, self.axes, [&self.outline; 2])
    }

    fn at(centre: Vec3, axes: Matrix3<f64>, shapes: [&Shape; 2]) -> Self {
        let [shape, outline] = shapes.map(Shape::clone);
        let along = |axis: usize| axes.row(axis).transpose();
        let [x, y, z] = [0, 1, 2].map(|axis| shape.reaches(&along(axis)));
        let level_axes = axes.column_iter().filter_map(|axis| axis.xy().try_normalize(0.1));
        let thickness =
            level_axes.map(|axis| shape.extent(&axes.tr_mul(&axis.push(0.0)))).fold(MISS, f64::min);
        Self {
            centre,
            roofed_share: ROOFED_SHARE.min(0.25 * (thickness + 1.0) - BLADE_MARGIN),
            bounds: [centre - Vec3::new(x[0], y[0], z[0]), centre + Vec3::new(x[1], y[1], z[1])],
            axes,
            rays: [0, 1, 2].map(|axis| Rays::new(shape.clone(), along(axis))),
            shape,
            outline,
        }
    }

    /// The height at which the shape is widest, to a line that goes as in [`Self::cast`].
    pub fn shoulder(&self, axis: usize, sign: f64) -> f64 {
        if self.shape.is_symmetric() {
            return self.centre.z;
        }
        let widest = self.shape.support(&(self.rays[axis].direction() * -sign));
        self.centre.z + (self.axes * widest.lerp(&self.shape.middle(), SHOULDER_INSET)).z
    }

    /// Where the line through `point` enters the shape, going along a world axis, or against it for a
    /// `sign` of -1.
    #[inline]
    pub fn cast(&self, point: Vec3, axis: usize, sign: f64) -> Option<Hit> {
        let rays = &self.rays[axis];
        let local = self.axes.tr_mul(&(point - self.centre));
        // Through a symmetric shape, a reversed line is the mirror image of a forward one.
        let distance = if sign > 0.0 || self.shape.is_symmetric() {
            rays.entry((local * sign).into())
        } else {
            rays.reversed_entry(local)
        };
        (distance < MISS).then(|| Hit {
            point: point + Vec3::ith(axis, sign * distance),
            face: self.shape.face_at(&(local + rays.direction() * (sign * distance))),
        })
    }
}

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
                    let [x, y] = Column::new(patch.key, lane).0.map(|index| f64::from(index) + 0.5);
                    let height = lift(Vec3::new(x, y, (*envelope).into())) as f32;
                    (*envelope, *roof, self.lifted) =
                        (*envelope + height, *roof + height, self.lifted.max(height));
                }
            }
        }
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
