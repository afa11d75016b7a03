//! A shape at its place on the lattice, and where lines along the lattice meet it.

use nalgebra::Matrix3;

use super::tread::Tread;
use crate::{
    geometry::{Face, MISS, Rays, Shape},
    math::{Pose, Vec3},
    soil::terrain::TerrainModel,
};

/// A column with more than this share of its samples covered is *roofed*: soil may not rise into the body.
const ROOFED_SHARE: f64 = 0.9;
/// A blade T spacings thick is sure to cover only (T + 1) / 4 of some column's samples. That share, less this,
/// is then enough, so that no blade slips between the columns.
const BLADE_MARGIN: f64 = 0.1;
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
    pub rays: [Rays; 3],
    /// The share of a column's surroundings that it must cover to roof it.
    pub roofed_share: f64,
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
