//! The lines about which a mesh may be a wheel.

use std::f64::consts::TAU;

use nalgebra::{Matrix3, Rotation3};

use crate::geometry::{Mesh, triangle::area_normal};
use crate::math::Vec3;

/// From every axis, rad.
const LEAST_TILT: f64 = 0.1f64.to_radians();

/// Where an axle may be. Its own axes have y along it.
#[derive(Clone, Copy)]
pub(super) struct Axle {
    /// Its axes in the mesh's.
    pub axes: Matrix3<f64>,
    /// A point on it, in its own axes.
    centre: Vec3,
}

impl Axle {
    /// The mesh's own y, x and z.
    pub fn along_axes() -> [Self; 3] {
        let (x, y, z) = (Vec3::x(), Vec3::y(), Vec3::z());
        [[x, y, z], [-y, x, z], [x, z, -y]]
            .map(|axes| Self { axes: Matrix3::from_columns(&axes), centre: Vec3::zeros() })
    }

    /// The principal axis of the mesh's surface about which the other two spread alike, unless it is along an axis.
    pub fn tilted(mesh: &Mesh) -> Option<Self> {
        let (mut area, mut first, mut second) = (0.0, Vec3::zeros(), Matrix3::zeros());
        for triangle in mesh.triangles() {
            let (weight, [a, b, c]) =
                (area_normal(&triangle).norm(), triangle.map(|corner| corner - mesh.vertices()[0]));
            area += weight;
            first += (a + b + c) * weight / 3.0;
            second +=
                [a, b, c, a + b + c].iter().map(|p| p * p.transpose()).sum::<Matrix3<f64>>() * weight / 12.0;
        }
        let spread = (second - first * first.transpose() / area).symmetric_eigen();
        let odd_one = spread.eigenvalues.add_scalar(-spread.eigenvalues.mean()).iamax();
        let direction = spread.eigenvectors.column(odd_one) * spread.eigenvectors[(1, odd_one)].signum();
        let axes = Rotation3::rotation_between(&Vec3::y(), &direction)?.into_inner();
        (direction.amax() < LEAST_TILT.cos()).then_some(Self { axes, centre: Vec3::zeros() })
    }

    pub fn local(&self, point: Vec3) -> Vec3 {
        self.axes.tr_mul(&point) - self.centre
    }

    pub fn in_mesh(&self, local: Vec3) -> Vec3 {
        self.axes * (local + self.centre)
    }

    /// The parallel axle through the mesh's middle: the mean of its outline's furthest points in all directions.
    pub fn centred(self, mesh: &Mesh) -> Self {
        const DIRECTIONS: u16 = 360;
        let moment = |index| {
            let (sine, cosine) = (TAU * f64::from(index) / f64::from(DIRECTIONS)).sin_cos();
            let direction = Vec3::new(cosine, 0.0, sine);
            direction * self.axes.tr_mul(&mesh.support(&(self.axes * direction))).dot(&direction)
        };
        Self { centre: (0..DIRECTIONS).map(moment).sum::<Vec3>() * 2.0 / f64::from(DIRECTIONS), ..self }
    }
}
