//! How far a point is from a shape's surface.

use nalgebra::Vector2;

use super::{Shape, triangle::along_segment};
use crate::math::{Pose, Vec3};

/// Where a point stands to a surface. The surface's nearest point is `signed` x `normal` behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Distance {
    /// Negative inside, m.
    pub signed: f64,
    /// The outward unit normal, along which the distance grows.
    pub normal: Vec3,
}

impl Distance {
    /// With inside and outside exchanged.
    pub fn reversed(self) -> Self {
        Self { signed: -self.signed, normal: -self.normal }
    }
}

impl Shape {
    /// Whether it has an inside, as all but an open mesh have.
    pub fn has_volume(&self) -> bool {
        !matches!(self, Self::Mesh(mesh) if !mesh.is_closed())
    }

    /// [`distance`](Self::distance) for the shape at `pose`, with the point and the normal in world axes.
    pub fn distance_at(&self, pose: &Pose, point: &Vec3) -> Distance {
        let local = self.distance(&pose.inverse_transform_vector(&(point - pose.translation.vector)));
        Distance { normal: pose.rotation * local.normal, ..local }
    }

    /// The exact distance of a point, with both in the shape's axes. Behind an open mesh counts as inside it.
    pub fn distance(&self, point: &Vec3) -> Distance {
        match *self {
            Self::Sphere { radius } => from_ball(point, radius),
            Self::Capsule { radius, length } => {
                from_ball(&(point - Vec3::y() * point.y.clamp(-0.5 * length, 0.5 * length)), radius)
            }
            Self::Box { size } => from_box(point, &(0.5 * size)),
            Self::Cylinder { radius, width } => about_axis(point, 1, |in_section| {
                from_box(in_section, &Vec3::new(radius, 0.5 * width, f64::INFINITY))
            }),
            Self::Cone { radius, height } => {
                about_axis(point, 2, |in_section| from_wedge(in_section, radius, height))
            }
            Self::Hull(ref hull) => hull.distance(point),
            Self::Mesh(ref mesh) => mesh.distance(point),
        }
    }
}

fn from_ball(point: &Vec3, radius: f64) -> Distance {
    Distance { signed: point.norm() - radius, normal: point.try_normalize(0.0).unwrap_or_else(Vec3::z) }
}

fn from_box(point: &Vec3, half_size: &Vec3) -> Distance {
    let beyond = point.abs() - half_size;
    let outside = beyond.sup(&Vec3::zeros());
    let (signed, normal) = match outside.try_normalize(0.0) {
        Some(normal) => (outside.norm(), normal),
        None => (beyond.max(), Vec3::ith(beyond.imax(), 1.0)),
    };
    Distance { signed, normal: normal.zip_map(point, f64::copysign) }
}

/// For a solid of revolution, from the distance in its section, where x is the radius and y runs along the axis.
fn about_axis(point: &Vec3, axis: usize, in_section: impl Fn(&Vec3) -> Distance) -> Distance {
    let spoke = point - Vec3::ith(axis, point[axis]);
    let Distance { signed, normal } = in_section(&Vec3::new(spoke.norm(), point[axis], 0.0));
    let outward = spoke.try_normalize(0.0).unwrap_or_else(Vec3::x);
    Distance { signed, normal: outward * normal.x + Vec3::ith(axis, normal.y) }
}

/// A cone's section.
fn from_wedge(point: &Vec3, radius: f64, height: f64) -> Distance {
    let (rim, top) = (Vec3::new(radius, 0.5 * height, 0.0), Vec3::y() * (0.5 * height));
    let sides = [(-top, Vector2::new(height, -radius).normalize().push(0.0)), (top, Vec3::y())];
    let nearer = |[a, b]: [Distance; 2]| if a.signed.abs() <= b.signed.abs() { a } else { b };
    let from_lines = sides.map(|(_, normal)| Distance { signed: normal.dot(&(point - rim)), normal });
    if from_lines.iter().all(|line| line.signed <= 0.0) {
        return nearer(from_lines);
    }
    nearer(sides.map(|(start, normal)| {
        let share = along_segment([start, rim], point);
        let away = point - start.lerp(&rim, share);
        let past_an_end = away.try_normalize(0.0).filter(|_| share == 0.0 || share == 1.0);
        Distance { signed: away.norm(), normal: past_an_end.unwrap_or(normal) }
    }))
}
