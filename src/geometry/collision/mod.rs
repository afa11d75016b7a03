//! The points at which two shapes touch, or nearly do.
//!
//! `separation` gives two convex pieces one normal and their deepest point. `clipping` adds the corners of the
//! sides that face each other, so that a box lies flat at once. A mesh is taken triangle by triangle, from both sides.

mod clipping;
mod piece;
mod separation;
#[cfg(test)]
mod tests;

use clipping::shared_corners;
use piece::Piece;
use separation::separation;

use super::{Mesh, Shape, triangle::nearest_on_triangle};
use crate::math::{Pose, Vec3};

/// The most points between two shapes.
const MOST_POINTS: usize = 12;
/// A normal this near to that of a flat side is taken to be it, rad.
const FLAT: f64 = 1e-4;
// These are shares of the smaller shape's size.
/// Points that are nearer than this, with the same normal, are one.
const SAME_POINT: f64 = 1e-3;
/// Gaps that differ by less than this are equal.
const SAME_GAP: f64 = 1e-7;
/// A corner that is this much deeper than the pieces overlap is not in contact, but behind a triangle.
const BEHIND: f64 = 1e-2;

/// Where two shapes touch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ContactPoint {
    /// On the first shape's surface.
    pub point: Vec3,
    /// A unit vector into the first shape.
    pub normal: Vec3,
    /// Negative where they overlap, m.
    pub gap: f64,
}

/// The points whose gap is under `margin`, in world axes and the deepest first. Only the second shape may be a mesh.
pub(crate) fn contact_points([first, second]: [(&Shape, &Pose); 2], margin: f64) -> Vec<ContactPoint> {
    let pose = second.1.inv_mul(first.1);
    let mut size = first.0.sorted_extents()[1];
    let mut points = Vec::new();
    if let Shape::Mesh(mesh) = second.0 {
        add_on_mesh((first.0, pose), mesh, size, margin, &mut points);
    } else {
        size = size.min(second.0.sorted_extents()[1]);
        let pieces = [&Piece::Solid(first.0, pose), &Piece::Solid(second.0, Pose::identity())];
        if let Some(deepest) = separation(pieces, size, margin) {
            add_between(pieces, deepest, size, &mut points);
        }
    }
    points.retain(|point| point.gap < margin);
    thin_out(&mut points, size);
    for ContactPoint { point, normal, .. } in &mut points {
        (*point, *normal) =
            (second.1.translation.vector + second.1.rotation * *point, second.1.rotation * *normal);
    }
    points
}

/// Adds the corners of the facing sides, and the deepest point if it is none of them.
fn add_between(
    [first, second]: [&Piece; 2],
    mut deepest: ContactPoint,
    size: f64,
    points: &mut Vec<ContactPoint>,
) {
    let sides_along = |normal: Vec3| [first.side(&-normal), second.side(&normal)];
    let mut sides = sides_along(deepest.normal);
    let mut flats = [sides[1].normal, sides[0].normal.map(|normal| -normal)].into_iter().flatten();
    if let Some(flat) = flats.find(|flat| (flat - deepest.normal).norm() < FLAT) {
        (deepest.normal, sides) = (flat, sides_along(flat));
    }
    let corners = shared_corners(&sides, deepest.normal);
    if corners.iter().all(|corner| corner.gap > deepest.gap + SAME_GAP * size) {
        points.push(deepest);
    }
    points.extend(corners);
}

/// An edge between triangles must not catch what slides over it. So a normal counts only if no triangle at that point
/// rises along it; otherwise the triangle's own normal takes its place.
fn add_on_mesh(
    (shape, pose): (&Shape, Pose),
    mesh: &Mesh,
    size: f64,
    margin: f64,
    points: &mut Vec<ContactPoint>,
) {
    let (piece, middle) =
        (&Piece::Solid(shape, pose), pose.translation.vector + pose.rotation * shape.middle());
    let near = mesh.triangles_near(&shape.bounds(&pose), margin);
    for &corners in &near {
        let triangle = Piece::Triangle(corners);
        let Some(deepest) = separation([piece, &triangle], size, margin) else { continue };
        let on_mesh = nearest_on_triangle(&corners, &(deepest.point - deepest.gap * deepest.normal)).0;
        let rises = |other: &[Vec3; 3]| {
            let is_above = |step: Vec3| step.dot(&deepest.normal) > FLAT * step.norm() + SAME_GAP * size;
            other.iter().any(|corner| is_above(corner - on_mesh))
                && (nearest_on_triangle(other, &on_mesh).0 - on_mesh).norm() < SAME_POINT * size
        };
        let face = triangle.side(&(middle - corners[0]));
        let normal = face.normal.unwrap_or(deepest.normal);
        if (normal - deepest.normal).norm() < FLAT || !near.iter().any(rises) {
            add_between([piece, &triangle], deepest, size, points);
        } else {
            let corners = shared_corners(&[piece.side(&-normal), face], normal).into_iter();
            let in_front = corners.filter(|corner| corner.gap > deepest.gap - BEHIND * size);
            points.extend(in_front.map(|corner| ContactPoint { gap: corner.gap.max(deepest.gap), ..corner }));
        }
    }
}

/// Keeps the deepest point, and then always the one that differs most in place and normal from those kept.
fn thin_out(points: &mut Vec<ContactPoint>, size: f64) {
    points.sort_by(|a, b| a.gap.total_cmp(&b.gap));
    let mut novelties = vec![f64::INFINITY; points.len()];
    let mut kept = Vec::new();
    while kept.len() < MOST_POINTS
        && let Some((next, _)) =
            (points.iter().zip(&novelties).rev().filter(|(_, novelty)| **novelty > SAME_POINT))
                .max_by(|a, b| a.1.total_cmp(b.1))
    {
        for (other, novelty) in points.iter().zip(&mut novelties) {
            *novelty =
                novelty.min((other.point - next.point).norm() / size + (other.normal - next.normal).norm());
        }
        kept.push(*next);
    }
    *points = kept;
}
