//! A convex piece of one of two shapes that may collide, in the axes of the second.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use crate::geometry::{Shape, shape::spoke, triangle::area_normal};
use crate::math::{Pose, Vec3};

/// A disc rests on the corners of a polygon with this many.
const DISC_CORNERS: u32 = 8;
/// A disc that is tilted less than this has no lowest point worth following, so its polygon stays put, rad.
const LEVEL: f64 = 1e-3;

#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    Solid(&'a Shape, Pose),
    Triangle([Vec3; 3]),
}

/// The part of a surface that faces some way: nothing on a ball, a straight edge, or a flat convex polygon.
pub(super) struct Side {
    pub corners: Vec<Vec3>,
    /// A polygon's, outward.
    pub normal: Option<Vec3>,
}

impl Piece<'_> {
    /// A ball is a point, and a capsule a segment, grown by this radius. What is left without it is the *core*.
    pub fn rounding(&self) -> f64 {
        match self {
            Self::Solid(Shape::Sphere { radius } | Shape::Capsule { radius, .. }, _) => *radius,
            _ => 0.0,
        }
    }

    /// The core's furthest point along a unit direction.
    pub fn core_support(&self, direction: &Vec3) -> Vec3 {
        match self {
            Self::Solid(shape, pose) => {
                let local = pose.inverse_transform_vector(direction);
                pose.translation.vector + pose.rotation * (shape.support(&local) - self.rounding() * local)
            }
            Self::Triangle(corners) => {
                corners[Vec3::from(corners.map(|corner| corner.dot(direction))).imax()]
            }
        }
    }

    /// The side that faces most nearly along a direction, which for a solid is a unit vector.
    pub fn side(&self, direction: &Vec3) -> Side {
        match self {
            Self::Solid(shape, pose) => {
                let Side { mut corners, normal } = own_side(shape, &pose.inverse_transform_vector(direction));
                corners
                    .iter_mut()
                    .for_each(|corner| *corner = pose.translation.vector + pose.rotation * *corner);
                Side { corners, normal: normal.map(|normal| pose.rotation * normal) }
            }
            Self::Triangle(corners) => {
                let normal = area_normal(corners).normalize();
                Side { corners: corners.to_vec(), normal: Some(normal * normal.dot(direction).signum()) }
            }
        }
    }
}

fn own_side(shape: &Shape, direction: &Vec3) -> Side {
    let edge = |middle: Vec3, half: Vec3| Side { corners: vec![middle - half, middle + half], normal: None };
    let facing = |axis: usize| Vec3::ith(axis, 1f64.copysign(direction[axis]));
    let disc = |axis: usize, radius: f64, length: f64| {
        let is_level = direction.cross(&facing(axis)).norm() < LEVEL;
        let [u, v] =
            [0, 1].map(|turns| radius * spoke(&if is_level { Vec3::x() } else { *direction }, axis, turns));
        let angles = (0..DISC_CORNERS).map(|corner| TAU * f64::from(corner) / f64::from(DISC_CORNERS));
        let corners = angles.map(|angle| 0.5 * length * facing(axis) + u * angle.cos() + v * angle.sin());
        Side { corners: corners.collect(), normal: Some(facing(axis)) }
    };
    match *shape {
        Shape::Sphere { .. } | Shape::Mesh(_) => Side { corners: Vec::new(), normal: None },
        Shape::Capsule { radius, length } => edge(radius * direction, 0.5 * length * Vec3::y()),
        Shape::Cylinder { radius, width } if direction.y.abs() > FRAC_1_SQRT_2 => disc(1, radius, width),
        Shape::Cylinder { radius, width } => edge(radius * spoke(direction, 1, 0), 0.5 * width * Vec3::y()),
        Shape::Cone { radius, height } => {
            let to_rim = radius * spoke(direction, 2, 0);
            let slant_normal = (to_rim * (height / radius) - radius * Vec3::z()).normalize();
            if direction.z > direction.dot(&slant_normal) {
                disc(2, radius, height)
            } else {
                edge(0.5 * to_rim, 0.5 * (to_rim + height * Vec3::z()))
            }
        }
        Shape::Box { size } => {
            let axis = direction.iamax();
            let [u, v] = [1, 2].map(|turn| Vec3::ith((axis + turn) % 3, 1.0));
            let corners = [u + v, v - u, -u - v, u - v]
                .map(|across| 0.5 * size.component_mul(&(facing(axis) + across)));
            Side { corners: corners.to_vec(), normal: Some(facing(axis)) }
        }
        Shape::Hull(ref hull) => {
            let (normal, corners) = hull.facet_towards(direction);
            Side { corners, normal: Some(normal) }
        }
    }
}
