//! Convex shapes, centred on their own origin.

use crate::math::{Pose, Vec3};

/// A convex solid. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A cylinder about the y axis, as a wheel is.
    Cylinder {
        /// Radius.
        radius: f64,
        /// Length along the axis.
        width: f64,
    },
    /// A box along the axes.
    Box {
        /// Full edge lengths.
        size: Vec3,
    },
    /// A ball.
    Sphere {
        /// Radius.
        radius: f64,
    },
}

impl Shape {
    /// How far the shape reaches from its centre along a unit direction in its own axes.
    pub fn reach(&self, direction: &Vec3) -> f64 {
        match *self {
            Self::Cylinder { radius, width } => {
                radius * direction.x.hypot(direction.z) + 0.5 * width * direction.y.abs()
            }
            Self::Box { size } => 0.5 * size.dot(&direction.abs()),
            Self::Sphere { radius } => radius,
        }
    }

    /// Half the edges of the smallest box along the world axes that holds the shape.
    pub fn half_extents(&self, world_from_shape: &Pose) -> Vec3 {
        Vec3::from_fn(|axis, _| self.reach(&world_from_shape.inverse_transform_vector(&Vec3::ith(axis, 1.0))))
    }
}
