//! The separate parts of a mesh, and what they hide of each other.
//!
//! A lug is often a few boxes that overlap. So a small convex part hides what is inside it, and what lies against
//! it. Where the sides of two coincide, the earlier part keeps its own. Other parts hide nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::polygon::{Plane, Polygon};
use crate::geometry::{
    Mesh,
    tree::{Tree, bounds_of},
    triangle::area_normal,
};
use crate::math::Vec3;

/// A part with more triangles hides nothing.
const MOST_TRIANGLES: usize = 128;

/// Each part's triangles, anticlockwise as seen from outside it.
pub(super) struct Parts {
    triangles: Vec<Vec<[Vec3; 3]>>,
    are_closed: bool,
}

impl Parts {
    /// A closed part that is inside out, as a mirrored copy may be, is turned.
    pub fn of(mesh: &Mesh) -> Self {
        let mut links: Vec<_> = (0..mesh.vertices().len()).collect();
        for &[first, second, third] in mesh.corner_numbers() {
            for other in [second, third] {
                let (one, another) = (root(&mut links, first), root(&mut links, other));
                links[one.max(another)] = one.min(another);
            }
        }
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for (numbers, corners) in mesh.corner_numbers().iter().zip(mesh.triangles()) {
            parts.entry(root(&mut links, numbers[0])).or_default().push(corners);
        }
        for part in parts.values_mut().filter(|_| mesh.is_closed()) {
            let volume: f64 = part.iter().map(|each| area_normal(each).dot(&(each[0] - part[0][0]))).sum();
            if volume < 0.0 {
                part.iter_mut().for_each(|triangle| triangle.reverse());
            }
        }
        Self { triangles: parts.into_values().collect(), are_closed: mesh.is_closed() }
    }

    /// What `outside_core` leaves of each triangle, less what other parts hide.
    pub fn visible(&self, outside_core: impl Fn([Vec3; 3]) -> Vec<Polygon>, tolerance: f64) -> Vec<Polygon> {
        let mut pieces = Vec::new();
        for (part, triangles) in self.triangles.iter().enumerate() {
            for triangle in triangles {
                let normal = area_normal(triangle).normalize();
                pieces.extend(outside_core(*triangle).into_iter().map(|piece| (part, normal, piece)));
            }
        }
        // A part with no relief is the core's own, and the core has been cut away already.
        let standing: BTreeSet<_> = pieces.iter().map(|(part, ..)| *part).collect();
        let solids: BTreeMap<_, _> = standing
            .into_iter()
            .filter_map(|part| Some((part, self.planes_if_convex(part, tolerance)?)))
            .collect();
        let bounds = |part: usize| bounds_of(self.triangles[part].as_flattened().iter().copied());
        let mut boxes: Vec<_> = solids.keys().map(|&part| (part, bounds(part))).collect();
        if boxes.is_empty() {
            return pieces.into_iter().map(|(.., piece)| piece).collect();
        }

        let tree = Tree::new(&mut boxes);
        let uncovered = |(part, normal, piece): (usize, Vec3, Polygon)| {
            let (around, mut left) = (bounds_of(piece.0.iter().copied()), vec![piece]);
            let corners = left[0].0.clone();
            let is_own_side = |plane: &Plane| {
                plane.normal.dot(&normal) > 0.0
                    && corners.iter().all(|each| plane.height(each).abs() <= tolerance)
            };
            tree.search(&around, tolerance, &mut |other| {
                if other < part || (other > part && !solids[&other].iter().any(is_own_side)) {
                    left = left.iter().flat_map(|each| each.cut(&solids[&other], tolerance).0).collect();
                }
                tolerance
            });
            left
        };
        pieces.into_iter().flat_map(uncovered).collect()
    }

    fn planes_if_convex(&self, part: usize, tolerance: f64) -> Option<Vec<Plane>> {
        let triangles = &self.triangles[part];
        if !self.are_closed || !(4..=MOST_TRIANGLES).contains(&triangles.len()) {
            return None;
        }
        let bounding_plane = |triangle: &[Vec3; 3]| {
            let normal = area_normal(triangle).normalize();
            let plane = Plane { normal, offset: normal.dot(&triangle[0]) };
            triangles.as_flattened().iter().all(|corner| plane.height(corner) <= tolerance).then_some(plane)
        };
        triangles.iter().map(bounding_plane).collect()
    }
}

/// The vertex at the end of a chain of links, which is halved on the way.
fn root(links: &mut [usize], mut vertex: usize) -> usize {
    while links[vertex] != vertex {
        links[vertex] = links[links[vertex]];
        vertex = links[vertex];
    }
    vertex
}
