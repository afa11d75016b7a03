//! Where parallel lines enter a shape, for one line or for a SIMD vector of them.

use super::{Hull, Shape};
use crate::math::{Lanes, Vec3};

/// The distance of a line that misses.
pub(crate) const MISS: f64 = 1e30;
/// A direction's components are kept this far from zero, so that parallel lines need no case of their own.
const LEAST_SLANT: f64 = 1e-9;

/// Lines of one direction against one convex shape, in the shape's axes.
#[derive(Clone, Debug)]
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
            Shape::Cylinder { .. } | Shape::Capsule { .. } => direction.xz().norm_squared(),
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
                let round =
                    through_round(x * direction.x + z * direction.z, x * x + z * z, radius, self.across);
                overlap(round, self.through_slab(y, 1, width))
            }
            Shape::Box { size } => {
                let level = overlap(self.through_slab(x, 0, size.x), self.through_slab(y, 1, size.y));
                overlap(level, self.through_slab(z, 2, size.z))
            }
            Shape::Sphere { radius } => self.through_ball(origin, radius),
            Shape::Capsule { radius, length } => {
                let round =
                    through_round(x * direction.x + z * direction.z, x * x + z * z, radius, self.across);
                let left = first(self.through_ball([x, y - 0.5 * length, z], radius));
                let right = first(self.through_ball([x, y + 0.5 * length, z], radius));
                return first(overlap(round, self.through_slab(y, 1, length))).min(left.min(right));
            }
            Shape::Cone { radius, height } => overlap(
                self.through_funnel([x, y, z + 0.5 * height], radius / height),
                self.through_slab(z, 2, height),
            ),
            Shape::Hull(ref hull) => self.through_hull(origin, hull),
            Shape::Mesh(_) => unreachable!("a mesh never meets the terrain"),
        };
        first((enter, leave))
    }

    /// The same for one line that goes the other way.
    #[inline(never)]
    pub fn reversed_entry(&self, origin: Vec3) -> f64 {
        Self::new(self.shape.clone(), -self.direction).entry(origin.into())
    }

    /// The stretch of the line between two parallel planes.
    #[inline(always)]
    fn through_slab<T: Lanes>(&self, origin: T, axis: usize, thickness: f64) -> (T, T) {
        let half = (0.5 * thickness).copysign(self.inverse[axis]);
        ((origin + half) * -self.inverse[axis], (origin - half) * -self.inverse[axis])
    }

    #[inline(always)]
    fn through_ball<T: Lanes>(&self, [x, y, z]: [T; 3], radius: f64) -> (T, T) {
        let along = x * self.direction.x + y * self.direction.y + z * self.direction.z;
        through_round(along, x * x + y * y + z * z, radius, [1.0; 2])
    }

    /// The stretch within x^2 + y^2 = (slope z)^2, where a t^2 + 2 b t + c < 0. It is right for z > 0 only.
    #[inline(always)]
    fn through_funnel<T: Lanes>(&self, [x, y, z]: [T; 3], slope: f64) -> (T, T) {
        let (direction, squared) = (&self.direction, slope * slope);
        let a = direction.xy().norm_squared() - squared * direction.z * direction.z;
        let a = a.abs().max(LEAST_SLANT).copysign(a);
        let b = x * direction.x + y * direction.y - z * (squared * direction.z);
        let c = x * x + y * y - z * z * squared;
        let discriminant = b * b - c * a;
        // In this form neither root is a small difference of large numbers.
        let sum = (b.abs() + discriminant.at_least(0.0).sqrt()).at_least(LEAST_SLANT * LEAST_SLANT);
        let q = (-sum).when(b.exceeds(0.0), sum);
        let (one, other) = (q * a.recip(), c / q);
        let (early, late) = (one.min(other), one.max(other));
        if a > 0.0 {
            (early, late.when(discriminant.exceeds(0.0), early))
        } else if direction.z > 0.0 {
            (late, x.constant(MISS))
        } else {
            (x.constant(-MISS), early)
        }
    }

    #[inline(always)]
    fn through_hull<T: Lanes>(&self, [x, y, z]: [T; 3], hull: &Hull) -> (T, T) {
        let (mut enter, mut leave) = (x.constant(-MISS), x.constant(MISS));
        for (normal, offset) in hull.planes() {
            let slant = normal.dot(&self.direction);
            let outside = x * normal.x + y * normal.y + z * normal.z - offset;
            let crossing = outside * -slant.abs().max(LEAST_SLANT).copysign(slant).recip();
            if slant.is_sign_negative() {
                enter = enter.max(crossing);
            } else {
                leave = leave.min(crossing);
            }
        }
        (enter, leave)
    }
}

/// The stretch of a line within a radius. It is empty, with both ends equal, for a miss.
#[inline(always)]
fn through_round<T: Lanes>(along: T, distance_squared: T, radius: f64, across: [f64; 2]) -> (T, T) {
    let half = (along * along - (distance_squared - radius * radius) * across[0]).at_least(0.0).sqrt();
    ((along + half) * -across[1], (half - along) * across[1])
}

/// The start of a stretch, or [`MISS`] if it is empty.
#[inline(always)]
fn first<T: Lanes>((enter, leave): (T, T)) -> T {
    enter.when(leave.above(enter), enter.constant(MISS))
}

#[inline(always)]
fn overlap<T: Lanes>(a: (T, T), b: (T, T)) -> (T, T) {
    (a.0.max(b.0), a.1.min(b.1))
}
