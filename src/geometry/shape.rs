//! The shapes, each in its own axes.

use std::sync::Arc;

use nalgebra::Vector2;

use super::{Hull, Mesh};
use crate::math::{Pose, Vec3};

/// A solid, which is convex unless it is a mesh. Lengths are in metres.
#[derive(Clone, Debug, PartialEq)]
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
    /// A cylinder about the y axis, with half a ball on each end.
    Capsule {
        /// Radius.
        radius: f64,
        /// Between the centres of the ends.
        length: f64,
    },
    /// A cone about the z axis with its tip down. The origin is at half its height.
    Cone {
        /// Of its base.
        radius: f64,
        /// From tip to base.
        height: f64,
    },
    /// A convex hull. The origin need not be inside it.
    Hull(Hull),
    /// Triangles. On a body they are split into a core and a relief, so as they are they never meet the terrain.
    Mesh(Arc<Mesh>),
}

impl Shape {
    /// How far the shape reaches from its origin along a unit direction in its own axes.
    pub fn reach(&self, direction: &Vec3) -> f64 {
        match *self {
            Self::Cylinder { radius, width } => {
                radius * direction.x.hypot(direction.z) + 0.5 * width * direction.y.abs()
            }
            Self::Box { size } => 0.5 * size.dot(&direction.abs()),
            Self::Sphere { radius } => radius,
            _ => self.support(direction).dot(direction),
        }
    }

    /// A point of the shape that is furthest along a unit direction.
    pub(crate) fn support(&self, direction: &Vec3) -> Vec3 {
        match *self {
            Self::Cylinder { radius, width } => {
                spoke(direction, 1, 0) * radius + Vec3::y() * (0.5 * width).copysign(direction.y)
            }
            Self::Box { size } => (0.5 * size).zip_map(direction, f64::copysign),
            Self::Sphere { radius } => direction * radius,
            Self::Capsule { radius, length } => {
                direction * radius + Vec3::y() * (0.5 * length).copysign(direction.y)
            }
            Self::Cone { radius, height } => {
                let tip = Vec3::z() * (-0.5 * height);
                let rim = spoke(direction, 2, 0) * radius - tip;
                if rim.dot(direction) > tip.dot(direction) { rim } else { tip }
            }
            Self::Hull(ref hull) => hull.support(direction),
            Self::Mesh(ref mesh) => mesh.support(direction),
        }
    }

    /// Whether it is its own mirror image through its origin.
    #[inline]
    pub(crate) fn is_symmetric(&self) -> bool {
        !matches!(self, Self::Cone { .. } | Self::Hull(_) | Self::Mesh(_))
    }

    /// Its reach against a unit direction, and along it.
    #[inline]
    pub(crate) fn reaches(&self, direction: &Vec3) -> [f64; 2] {
        let along = self.reach(direction);
        [if self.is_symmetric() { along } else { self.reach(&-direction) }, along]
    }

    /// Its full extent along a unit direction.
    pub fn extent(&self, direction: &Vec3) -> f64 {
        self.reaches(direction).iter().sum()
    }

    /// The lowest and the highest corner of the smallest box along the world axes that holds the shape.
    pub fn bounds(&self, world_from_shape: &Pose) -> [Vec3; 2] {
        let [x, y, z] = [0, 1, 2]
            .map(|axis| self.reaches(&world_from_shape.inverse_transform_vector(&Vec3::ith(axis, 1.0))));
        let origin = world_from_shape.translation.vector;
        [origin - Vec3::new(x[0], y[0], z[0]), origin + Vec3::new(x[1], y[1], z[1])]
    }

    /// The shape's full extents along its own axes, smallest first. A hull's smallest is its thickness.
    pub fn sorted_extents(&self) -> [f64; 3] {
        let mut extents = [0, 1, 2].map(|axis| self.extent(&Vec3::ith(axis, 1.0)));
        extents.sort_by(f64::total_cmp);
        if let Self::Hull(hull) = self {
            extents[0] = extents[0].min(hull.thickness());
        }
        extents
    }

    /// Its furthest reach along any of its own axes.
    pub(crate) fn longest_reach(&self) -> f64 {
        (0..3).flat_map(|axis| self.reaches(&Vec3::ith(axis, 1.0))).fold(0.0, f64::max)
    }

    /// A point well inside a convex shape.
    pub(crate) fn middle(&self) -> Vec3 {
        match self {
            Self::Hull(hull) => hull.corners().sum::<Vec3>() / hull.corners().len() as f64,
            _ => Vec3::zeros(),
        }
    }

    /// How many of its extreme points it usually rests on.
    pub(crate) fn feet(&self) -> u8 {
        match self {
            Self::Cylinder { .. } | Self::Capsule { .. } | Self::Cone { .. } => 2,
            Self::Hull(_) | Self::Mesh(_) => 3,
            Self::Box { .. } => 4,
            Self::Sphere { .. } => 1,
        }
    }

    /// The points on which the shape can rest on a plane that lies along a unit direction, in its own axes.
    pub(crate) fn extreme_points(&self, direction: &Vec3) -> impl Iterator<Item = Vec3> + use<'_> {
        let direction = *direction;
        let sign = |index: usize, bit: usize| if index >> bit & 1 == 0 { 1.0 } else { -1.0 };
        let corners = if let Self::Hull(hull) = self { Some(hull.corners()) } else { None };
        let others = (0..8).filter_map(move |index| match *self {
            // The furthest point of each rim, and three more for when it lies on its side.
            Self::Cylinder { radius, width } => {
                let furthest = direction.xz().try_normalize(1e-9).unwrap_or_else(Vector2::x);
                let spoke = if index < 4 { furthest } else { Vector2::new(-furthest.y, furthest.x) };
                let spoke = spoke * (sign(index, 1) * radius);
                Some(Vec3::new(spoke.x, sign(index, 0) * 0.5 * width, spoke.y))
            }
            Self::Box { size } => Some(Vec3::from_fn(|axis, _| sign(index, axis) * 0.5 * size[axis])),
            Self::Sphere { radius } => (index == 0).then(|| direction * radius),
            Self::Capsule { radius, length } => {
                (index < 2).then(|| direction * radius + Vec3::y() * (sign(index, 0) * 0.5 * length))
            }
            Self::Cone { radius, height } => match index {
                0..4 => Some(spoke(&direction, 2, index) * radius + Vec3::z() * (0.5 * height)),
                _ => (index == 4).then(|| Vec3::z() * (-0.5 * height)),
            },
            Self::Hull(_) | Self::Mesh(_) => None,
        });
        others.chain(corners.into_iter().flatten())
    }

    /// The same convex shape, with every length multiplied.
    pub(crate) fn scaled(&self, factor: f64) -> Self {
        match *self {
            Self::Cylinder { radius, width } => {
                Self::Cylinder { radius: radius * factor, width: width * factor }
            }
            Self::Box { size } => Self::Box { size: size * factor },
            Self::Sphere { radius } => Self::Sphere { radius: radius * factor },
            Self::Capsule { radius, length } => {
                Self::Capsule { radius: radius * factor, length: length * factor }
            }
            Self::Cone { radius, height } => Self::Cone { radius: radius * factor, height: height * factor },
            Self::Hull(ref hull) => Self::Hull(hull.scaled(factor)),
            Self::Mesh(_) => unreachable!("a mesh never meets the terrain"),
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
            Self::Capsule { radius, length } => {
                let straight = if point.y.abs() < 0.5 * length { Vec3::y() } else { Vec3::zeros() };
                Face { normal: self.distance(point).normal, bend: Some(Bend { radius, straight }) }
            }
            Self::Hull(ref hull) => Face { normal: hull.plane_distance(point).normal, bend: None },
            Self::Cone { .. } | Self::Mesh(_) => Face { normal: self.distance(point).normal, bend: None },
        }
    }
}

/// The unit vector across the y or z axis that is nearest to a direction, after some quarter turns about that axis.
pub(super) fn spoke(direction: &Vec3, axis: usize, quarter_turns: usize) -> Vec3 {
    let nearest = (direction - Vec3::ith(axis, direction[axis])).try_normalize(1e-12).unwrap_or_else(Vec3::x);
    (0..quarter_turns).fold(nearest, |spoke, _| Vec3::ith(axis, 1.0).cross(&spoke))
}

/// The surface of a shape at one point, in the shape's axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub normal: Vec3,
    /// None where it is flat, or has no one radius.
    pub bend: Option<Bend>,
}

/// How a surface bends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bend {
    pub radius: f64,
    /// The direction in which it does not, or zero.
    pub straight: Vec3,
}
