//! Where parallel lines enter a shape, for one line or for a SIMD vector of them.

use super::Shape;
use crate::math::{Lanes, Vec3};

/// The distance of a line that misses.
pub(crate) const MISS: f64 = 1e30;
/// A direction's components are kept this far from zero, so that parallel lines need no case of their own.
const LEAST_SLANT: f64 = 1e-9;

/// Lines of one direction against one shape, in the shape's axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rays {
    shape: Shape,
    direction: Vec3,
    /// One over each of the direction's components.
    inverse: Vec3,
    /// The squared length of the direction across the round axes, and one over that.
    across: [f64; 2],
}

impl Rays {
    /// `direction` is a unit vector.
    pub fn new(shape: Shape, direction: Vec3) -> Self {
        let direction = direction.map(|x| x.abs().max(LEAST_SLANT).copysign(x));
        let across = match shape {
            Shape::Cylinder { .. } => direction.xz().norm_squared(),
            _ => 1.0,
        };
        Self { shape, direction, inverse: direction.map(f64::recip), across: [across, across.recip()] }
    }

    /// The lines' direction.
    pub fn direction(&self) -> &Vec3 {
        &self.direction
    }

    /// How far beyond `origin` the line enters the shape, which may be negative, or [`MISS`].
    #[inline(always)]
    pub fn entry<T: Lanes>(&self, origin: [T; 3]) -> T {
        let ([x, y, z], direction) = (origin, &self.direction);
        let (enter, leave) = match self.shape {
            Shape::Cylinder { radius, width } => {
                let round = self.through_round(x * direction.x + z * direction.z, x * x + z * z, radius);
                overlap(round, self.through_slab(y, 1, width))
            }
            Shape::Box { size } => {
                let level = overlap(self.through_slab(x, 0, size.x), self.through_slab(y, 1, size.y));
                overlap(level, self.through_slab(z, 2, size.z))
            }
            Shape::Sphere { radius } => self.through_round(
                x * direction.x + y * direction.y + z * direction.z,
                x * x + y * y + z * z,
                radius,
            ),
        };
        enter.when(leave.above(enter), enter.constant(MISS))
    }

    /// The stretch of the line between two parallel planes.
    #[inline(always)]
    fn through_slab<T: Lanes>(&self, origin: T, axis: usize, thickness: f64) -> (T, T) {
        let half = (0.5 * thickness).copysign(self.inverse[axis]);
        ((origin + half) * -self.inverse[axis], (origin - half) * -self.inverse[axis])
    }

    /// The stretch of the line within a radius. It is empty, with both ends equal, for a miss.
    #[inline(always)]
    fn through_round<T: Lanes>(&self, along: T, distance_squared: T, radius: f64) -> (T, T) {
        let half =
            (along * along - (distance_squared - radius * radius) * self.across[0]).at_least(0.0).sqrt();
        ((along + half) * -self.across[1], (half - along) * self.across[1])
    }
}

#[inline(always)]
fn overlap<T: Lanes>(a: (T, T), b: (T, T)) -> (T, T) {
    (a.0.max(b.0), a.1.min(b.1))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn contains(shape: &Shape, point: Vec3) -> bool {
        match *shape {
            Shape::Cylinder { radius, width } => point.xz().norm() < radius && point.y.abs() < 0.5 * width,
            Shape::Box { size } => (point.abs() - 0.5 * size).max() < 0.0,
            Shape::Sphere { radius } => point.norm() < radius,
        }
    }

    fn any_direction() -> impl Strategy<Value = Vec3> {
        let slanted = prop::array::uniform3(-1.0..1.0).prop_map(|v| Vec3::from(v).normalize());
        prop_oneof![slanted, (0..3usize).prop_map(|axis| Vec3::ith(axis, 1.0))]
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 1000, ..ProptestConfig::default() })]

        #[test]
        fn a_line_enters_where_marching_first_finds_the_inside(
            kind in 0..3usize, origin in prop::array::uniform3(-0.7..0.7), direction in any_direction(),
        ) {
            let shapes = [
                Shape::Cylinder { radius: 0.5, width: 0.3 },
                Shape::Box { size: Vec3::new(1.0, 0.4, 0.7) },
                Shape::Sphere { radius: 0.6 },
            ];
            let (shape, at) = (shapes[kind], |t: f64| Vec3::from(origin) + t * direction);
            let entry = Rays::new(shape, direction).entry(origin);
            let marched = (-2000..2000).map(|n| f64::from(n) * 1e-3).find(|&t| contains(&shape, at(t)));
            match marched {
                Some(t) => {
                    prop_assert!((0.0..=1.001e-3).contains(&(t - entry)));
                    // The surface point is the shape's furthest along its own normal.
                    let normal = shape.face_at(&at(entry)).normal;
                    prop_assert!((shape.reach(&normal) - at(entry).dot(&normal)).abs() < 1e-7);
                }
                None => prop_assert!(entry == MISS || !contains(&shape, at(entry + 1e-3))),
            }
        }
    }
}
