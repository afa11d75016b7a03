//! A wheel: a mesh that is round about some [`Axle`].
//!
//! It is cut into sections across the axle, and each may have a [`Ring`] as its floor. The core has their median
//! radius. The tread reaches as far as rings of nearly that radius do, which leaves a hub out. The relief is what
//! lies beyond the core's radius, without the floor itself, which facets and a crown lift above the core in places.

use nalgebra::Rotation3;

use super::{
    axle::Axle,
    polygon::Polygon,
    quantile,
    ring::{OUT_OF_ROUND, Ring, STEEPEST_FLOOR},
};
use crate::geometry::{Mesh, Shape, tree::bounds_of, triangle::area_normal};
use crate::math::{Pose, Vec3};

const SECTIONS: usize = 32;
/// Of the space between two sections, to find the tread's edge.
const HALVINGS: usize = 8;
/// The least radius of a floor, as a share of that of the lugs' tips.
const LEAST_FLOOR: f64 = 0.5;
/// Seen along its axle, a wheel is at least this share as wide as it is long, even with one tall lug.
const LEAST_ASPECT: f64 = 0.65;
/// The tread ends where its radius falls below this share of the core's.
const SHOULDER: f64 = 0.9;
/// The most by which the quartiles of a tread's radius differ, as a share of it. A ball's differ by 0.09.
const MOST_CROWN: f64 = 0.06;
/// The least share of the mesh's length along the axle that is tread.
const LEAST_TREAD: f64 = 0.25;
/// What is round about another line than y and longer than this many diameters is a rod.
const WIDEST_TURNED: f64 = 1.5;
/// The floor may rise this far above its rings between them, as a share of the radius.
const FLOOR_MARGIN: f64 = 0.005;

pub(super) struct Wheel {
    axle: Axle,
    radius: f64,
    width: f64,
    /// Of the tread, along the axle.
    middle: f64,
    /// Each section's place along the axle, and its floor.
    rings: Vec<(f64, Ring)>,
    /// Between sections.
    spacing: f64,
}

impl Wheel {
    /// Tries y first, and the origin before the mesh's middle.
    pub fn find(mesh: &Mesh, tolerance: f64) -> Option<Self> {
        let along = |axle: Axle| {
            let [low, high] =
                bounds_of(mesh.vertices().iter().map(|&corner| axle.local(corner))).map(|end| end.xz());
            if (high - low).min() < LEAST_ASPECT * (high - low).max() {
                return None;
            }
            let wheel = Self::about(axle, mesh, tolerance)
                .or_else(|| Self::about(axle.centred(mesh), mesh, tolerance))?;
            (axle.axes.is_identity(0.0) || wheel.width <= WIDEST_TURNED * 2.0 * wheel.radius).then_some(wheel)
        };
        // A cambered wheel is round about y too, but over only part of its width.
        match (Axle::along_axes().into_iter().find_map(along), Axle::tilted(mesh).and_then(along)) {
            (Some(upright), Some(tilted)) if tilted.width > upright.width + tolerance => Some(tilted),
            (upright, tilted) => upright.or(tilted),
        }
    }

    fn about(axle: Axle, mesh: &Mesh, tolerance: f64) -> Option<Self> {
        let triangles: Vec<_> = mesh.triangles().map(|each| each.map(|corner| axle.local(corner))).collect();
        let corners = || mesh.vertices().iter().map(|&corner| axle.local(corner));
        let [low, high] = bounds_of(corners()).map(|bound| bound.y);
        let least_radius = LEAST_FLOOR * corners().map(|corner| corner.xz().norm()).fold(0.0, f64::max);
        let ring_at = |y| Ring::at(&triangles, y, least_radius);

        let spacing = (high - low) / SECTIONS as f64;
        let places = (0..SECTIONS).map(|index| low + (index as f64 + 0.5) * spacing);
        let mut rings: Vec<_> = places.filter_map(|y| Some((y, ring_at(y)?))).collect();
        let shoulder = SHOULDER * quantile(rings.iter().map(|(_, ring)| ring.radius), 0.5)?;
        rings.retain(|(_, ring)| ring.radius >= shoulder);
        let [lower, radius, upper] =
            [0.25, 0.5, 0.75].map(|share| quantile(rings.iter().map(|(_, ring)| ring.radius), share));
        if upper? - lower? > MOST_CROWN * radius? {
            return None;
        }

        // The tops of lugs that overhang the tread's edge may make a ring too, but a high one with gaps.
        let highest = (1.0 + OUT_OF_ROUND) * radius?;
        let is_tread = |ring: &Ring| ring.radius >= shoulder && !(ring.has_gaps && ring.radius > highest);
        rings.retain(|(_, ring)| is_tread(ring));
        let edge = |mut on: f64, step: f64| {
            let mut off = on + step;
            for _ in 0..HALVINGS {
                let y = on.midpoint(off);
                *(if ring_at(y).as_ref().is_some_and(is_tread) { &mut on } else { &mut off }) = y;
            }
            // A sharp edge is exactly at some corner.
            let is_between = |y: &f64| (on.min(off) - tolerance..=on.max(off) + tolerance).contains(y);
            corners().map(|corner| corner.y).find(is_between).unwrap_or(on)
        };
        let (from, to) = (edge(rings.first()?.0, -spacing), edge(rings.last()?.0, spacing));
        let middle = Some(from.midpoint(to)).filter(|middle| middle.abs() > tolerance).unwrap_or(0.0);
        let wheel = Self { axle, radius: radius?, width: to - from, middle, rings, spacing };
        (wheel.width >= LEAST_TREAD * (high - low) && wheel.width > tolerance).then_some(wheel)
    }

    pub fn core(&self) -> Shape {
        Shape::Cylinder { radius: self.radius, width: self.width }
    }

    /// Of the core in the mesh's axes.
    pub fn pose(&self) -> Pose {
        let rotation = Rotation3::from_matrix_unchecked(self.axle.axes);
        Pose::from_parts(self.axle.in_mesh(Vec3::y() * self.middle).into(), rotation.into())
    }

    /// The pieces of a triangle that are relief, in the mesh's axes.
    pub fn outside(&self, triangle: [Vec3; 3]) -> Vec<Polygon> {
        let triangle = triangle.map(|corner| self.axle.local(corner));
        if self.is_floor(&triangle) {
            return Vec::new();
        }
        let mut pieces = Polygon::outside_cylinder(triangle, self.radius);
        pieces
            .iter_mut()
            .flat_map(|piece| &mut piece.0)
            .for_each(|corner| *corner = self.axle.in_mesh(*corner));
        pieces
    }

    /// Whether it is no higher than the rings beside it, and is not the foot of a lug's flank.
    fn is_floor(&self, triangle: &[Vec3; 3]) -> bool {
        let is_low = |corner: &Vec3| {
            let beside = self.rings.iter().filter(|(y, _)| (y - corner.y).abs() <= self.spacing);
            let floor = beside.map(|(_, ring)| ring.greatest_radius).fold(self.radius, f64::max);
            corner.xz().norm() <= floor + FLOOR_MARGIN * self.radius
        };
        let around = Vec3::y().cross(&triangle.iter().sum::<Vec3>());
        let lean = area_normal(triangle).normalize().dot(&around).abs();
        lean <= STEEPEST_FLOOR.sin() * around.norm() && triangle.iter().all(is_low)
    }
}
