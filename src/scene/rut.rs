//! The depth of the rut behind a shape.
//!
//! It is the depth of the lowest surface on a line across the track, one diameter behind the
//! shape's centre. "Behind" follows from where the shape has been and not from its velocity, so it
//! holds still when the shape stops or trembles.

use nalgebra::Vector2;
use serde::{Deserialize, Serialize};

use crate::geometry::Shape;
use crate::math::{Pose, Vec3};

/// How far a shape must move, in diameters, for that to count as a direction of travel.
const LEAST_TRAVEL: f64 = 0.02;
/// The most intervals on the line across the track.
const MOST_INTERVALS: f64 = 4096.0;

/// Which way a shape has been travelling over the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Trail {
    /// Where the direction was last updated.
    mark: Vector2<f64>,
    /// A unit vector.
    direction: Vector2<f64>,
}

impl Trail {
    /// Until it moves, a shape is taken to travel along its x axis.
    pub fn new(world_from_shape: &Pose) -> Self {
        let forward = (world_from_shape.rotation * Vec3::x()).xy();
        let direction = forward.try_normalize(1e-9).unwrap_or_else(Vector2::x);
        Self { mark: world_from_shape.translation.vector.xy(), direction }
    }

    pub fn is_valid(&self) -> bool {
        self.mark.norm().is_finite() && (self.direction.norm() - 1.0).abs() < 1e-6
    }

    pub fn follow(&mut self, shape: &Shape, world_from_shape: &Pose) {
        let here = world_from_shape.translation.vector.xy();
        if let Some(direction) = (here - self.mark).try_normalize(LEAST_TRAVEL * diameter(shape)) {
            *self = Self { mark: here, direction };
        }
    }

    /// The rut's depth below z = 0 on a lattice of the given spacing, or 0 where there is no rut.
    pub fn rut_depth(
        &self,
        shape: &Shape,
        world_from_shape: &Pose,
        spacing: f64,
        surface_height: impl Fn(f64, f64) -> f64,
    ) -> f64 {
        let middle = world_from_shape.translation.vector.xy() - diameter(shape) * self.direction;
        let left = Vec3::new(-self.direction.y, self.direction.x, 0.0);
        let [to_right, to_left] = shape.reaches(&world_from_shape.inverse_transform_vector(&left));
        let (middle, half_width) =
            (middle + 0.5 * (to_left - to_right) * left.xy(), 0.5 * (to_left + to_right));
        // Two samples to a column.
        let intervals = (4.0 * half_width / spacing).ceil().clamp(1.0, MOST_INTERVALS);
        let heights = (0..=intervals as u32).map(|sample| {
            let point = middle + (2.0 * f64::from(sample) / intervals - 1.0) * half_width * left.xy();
            surface_height(point.x, point.y)
        });
        heights.fold(0.0, f64::min).abs()
    }
}

/// A box's length stands in for its diameter.
fn diameter(shape: &Shape) -> f64 {
    shape.extent(&Vec3::x())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHEEL: Shape = Shape::Cylinder { radius: 0.5, width: 0.3 };

    /// The reading after the wheel, which faces along y, has visited these points on the y axis.
    fn depth_after(path: &[f64], surface_height: impl Fn(f64, f64) -> f64) -> f64 {
        let pose = |y: f64| Pose::new(Vec3::new(0.0, y, 0.5), Vec3::z() * std::f64::consts::FRAC_PI_2);
        let mut trail = Trail::new(&pose(path[0]));
        for &y in path {
            trail.follow(&WHEEL, &pose(y));
        }
        trail.rut_depth(&WHEEL, &pose(path[path.len() - 1]), 0.04, surface_height)
    }

    #[test]
    fn the_rut_is_read_one_diameter_behind_the_direction_of_travel() {
        // The depth of this ground tells where it was read.
        let read_at = |path: &[f64]| depth_after(path, |_, y| -y);
        for (path, behind) in
            [(&[5.0][..], 4.0), (&[5.0, 6.0], 5.0), (&[5.0, 6.0, 5.5], 6.5), (&[5.0, 6.0, 5.999], 4.999)]
        {
            assert!((read_at(path) - behind).abs() < 1e-12, "{path:?}");
        }
    }

    #[test]
    fn the_deepest_column_within_the_track_counts() {
        let ground = |x: f64, _| match x {
            0.08..0.12 => -0.07,
            0.2.. => -0.5,
            _ => -0.03,
        };
        assert_eq!(depth_after(&[0.0], ground), 0.07);
    }

    #[test]
    fn flat_or_heaped_ground_has_no_rut() {
        for height in [0.0, 0.1] {
            assert_eq!(depth_after(&[0.0], |_, _| height).to_bits(), 0f64.to_bits());
        }
    }
}
