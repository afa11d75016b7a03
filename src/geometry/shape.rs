//! Convex shapes, centred on their own origin.

use nalgebra::Vector2;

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

    /// The shape's full extents along its own axes, smallest first.
    pub fn sorted_extents(&self) -> [f64; 3] {
        let mut extents = [0, 1, 2].map(|axis| 2.0 * self.reach(&Vec3::ith(axis, 1.0)));
        extents.sort_by(f64::total_cmp);
        extents
    }

    /// How many of its extreme points it usually rests on.
    pub(crate) fn feet(&self) -> u8 {
        match self {
            Self::Cylinder { .. } => 2,
            Self::Box { .. } => 4,
            Self::Sphere { .. } => 1,
        }
    }

    /// The points on which the shape can rest on a plane that lies along a unit direction, in its own axes.
    pub(crate) fn extreme_points(&self, direction: &Vec3) -> impl Iterator<Item = Vec3> + use<> {
        let (shape, direction) = (*self, *direction);
        let sign = |index: usize, bit: usize| if index >> bit & 1 == 0 { 1.0 } else { -1.0 };
        (0..8).filter_map(move |index| match shape {
            // The furthest point of each rim, and three more for when it lies on its side.
            Self::Cylinder { radius, width } => {
                let furthest = direction.xz().try_normalize(1e-9).unwrap_or_else(Vector2::x);
                let spoke = if index < 4 { furthest } else { Vector2::new(-furthest.y, furthest.x) };
                let spoke = spoke * (sign(index, 1) * radius);
                Some(Vec3::new(spoke.x, sign(index, 0) * 0.5 * width, spoke.y))
            }
            Self::Box { size } => Some(Vec3::from_fn(|axis, _| sign(index, axis) * 0.5 * size[axis])),
            Self::Sphere { radius } => (index == 0).then(|| direction * radius),
        })
    }

    /// The same shape, with every length multiplied.
    pub(crate) fn scaled(&self, factor: f64) -> Self {
        match *self {
            Self::Cylinder { radius, width } => {
                Self::Cylinder { radius: radius * factor, width: width * factor }
            }
            Self::Box { size } => Self::Box { size: size * factor },
            Self::Sphere { radius } => Self::Sphere { radius: radius * factor },
        }
    }

    /// The outward normal at a point of the surface, and the radius with which the surface bends there.
    #[inline]
    pub(crate) fn face_at(&self, point: &Vec3) -> Face {
        let flat = |axis: usize| Face { normal: Vec3::ith(axis, 1f64.copysign(point[axis])), bend: None };
        match *self {
            Self::Cylinder { radius, width } => {
                let from_axis = (point.x * point.x + point.z * point.z).sqrt();
                if point.y.abs() - 0.5 * width > from_axis - radius {
                    return flat(1);
                }
                let normal = Vec3::new(point.x, 0.0, point.z) * (1.0 / from_axis);
                Face { normal, bend: Some(Bend { radius, straight: Vec3::y() }) }
            }
            Self::Box { size } => flat((point.abs() - 0.5 * size).imax()),
            Self::Sphere { radius } => {
                Face { normal: point / radius, bend: Some(Bend { radius, straight: Vec3::zeros() }) }
            }
        }
    }
}

/// The surface of a shape at one point, in the shape's axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub normal: Vec3,
    /// None where it is flat.
    pub bend: Option<Bend>,
}

/// How a surface bends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bend {
    pub radius: f64,
    /// The direction in which it does not, or zero.
    pub straight: Vec3,
}
