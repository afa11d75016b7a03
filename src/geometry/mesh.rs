//! A surface of triangles.
//!
//! A point is outside when it lies on the outer side of the nearest face, edge or corner. An edge's outer side is
//! given by the sum of its faces' normals, and a corner's by that sum weighted with the faces' angles there.

use std::collections::BTreeMap;

use super::{
    Distance,
    tree::{Tree, bounds_of},
    triangle::{area_normal, nearest_on_triangle},
};
use crate::math::Vec3;

/// A triangle has no area when it is this much thinner than it is long.
const THINNEST: f64 = 1e-12;

/// Why points make no mesh or hull, or a mesh no core.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum MeshError {
    #[error("no triangle has any area")]
    NoArea,
    #[error("the vertices lie in one plane, so their hull has no volume")]
    Flat,
    #[error("the hull has more than {most} corners; give it fewer vertices")]
    TooManyCorners { most: usize },
    #[error(
        "the mesh is neither a round wheel nor a solid plate along x, y and z with parts that \
         stand out from it; align it with its axes or, if it is hollow as a bucket is, build it from several hulls"
    )]
    NoCore,
}

/// Triangles that share their corners. They need not enclose anything.
#[derive(Debug, PartialEq)]
pub struct Mesh {
    vertices: Vec<Vec3>,
    triangles: Vec<[usize; 3]>,
    is_closed: bool,
    /// By vertex.
    corner_normals: Vec<Vec3>,
    /// By the two vertices, the lower first.
    edge_normals: BTreeMap<[usize; 2], Vec3>,
    tree: Tree,
}

pub(super) fn edges([a, b, c]: [usize; 3]) -> [[usize; 2]; 3] {
    [[a, b], [b, c], [c, a]]
}

fn undirected([from, to]: [usize; 2]) -> [usize; 2] {
    [from.min(to), from.max(to)]
}

impl Mesh {
    /// From each triangle's finite corners, anticlockwise as seen from outside. Equal corners are joined, triangles
    /// without area are left out, and a closed mesh that is inside out is turned.
    pub fn new(corners: impl IntoIterator<Item = [Vec3; 3]>) -> Result<Self, MeshError> {
        let (mut vertices, mut numbers) = (Vec::new(), BTreeMap::new());
        let mut number = |corner: Vec3| {
            // Adding zero makes one number of -0 and 0.
            *numbers.entry(<[f64; 3]>::from(corner).map(|x| (x + 0.0).to_bits())).or_insert_with(|| {
                vertices.push(corner);
                vertices.len() - 1
            })
        };
        let mut triangles: Vec<_> = corners.into_iter().map(|corners| corners.map(&mut number)).collect();
        let corners = |triangle: &[usize; 3]| triangle.map(|vertex| vertices[vertex]);

        let mut balance = BTreeMap::new();
        for edge in triangles.iter().copied().flat_map(edges) {
            *balance.entry(undirected(edge)).or_insert(0) += edge[0].cmp(&edge[1]) as i32;
        }
        let is_closed = balance.values().all(|&excess| excess == 0);
        let volume =
            triangles.iter().map(corners).map(|each| area_normal(&each).dot(&(each[0] - vertices[0])));
        if is_closed && volume.sum::<f64>() < 0.0 {
            triangles.iter_mut().for_each(|triangle| triangle.reverse());
        }
        triangles.retain(|triangle| {
            let [low, high] = bounds_of(corners(triangle));
            area_normal(&corners(triangle)).norm() > THINNEST * (high - low).norm_squared()
        });
        if triangles.is_empty() {
            return Err(MeshError::NoArea);
        }

        let (mut corner_normals, mut edge_normals) = (vec![Vec3::zeros(); vertices.len()], BTreeMap::new());
        for &[a, b, c] in &triangles {
            let normal = area_normal(&corners(&[a, b, c])).normalize();
            for [at, next, last] in [[a, b, c], [b, c, a], [c, a, b]] {
                let angle = (vertices[next] - vertices[at]).angle(&(vertices[last] - vertices[at]));
                corner_normals[at] += angle * normal;
                *edge_normals.entry(undirected([at, next])).or_insert_with(Vec3::zeros) += normal;
            }
        }
        let mut boxes: Vec<_> = triangles.iter().map(corners).map(bounds_of).enumerate().collect();
        Ok(Self { tree: Tree::new(&mut boxes), vertices, triangles, is_closed, corner_normals, edge_normals })
    }

    /// Its distinct corners.
    pub fn vertices(&self) -> &[Vec3] {
        &self.vertices
    }

    /// Whether it encloses a volume: every edge is run through as often one way as the other.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// The corner that is furthest along a direction.
    pub(super) fn support(&self, direction: &Vec3) -> Vec3 {
        let along = self.vertices.iter().map(|vertex| (vertex.dot(direction), vertex));
        *along.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a mesh has a triangle").1
    }

    /// Each triangle's corners.
    pub(super) fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        (0..self.triangles.len()).map(|triangle| self.corners(triangle))
    }

    /// Each triangle's corners, as places in [`Self::vertices`].
    pub(super) fn corner_numbers(&self) -> &[[usize; 3]] {
        &self.triangles
    }

    fn corners(&self, triangle: usize) -> [Vec3; 3] {
        self.triangles[triangle].map(|vertex| self.vertices[vertex])
    }

    /// The triangles whose bounds are within `range` of a box.
    pub(super) fn triangles_near(&self, bounds: &[Vec3; 2], range: f64) -> Vec<[Vec3; 3]> {
        let mut near = Vec::new();
        self.tree.search(bounds, range, &mut |triangle| {
            near.push(self.corners(triangle));
            range
        });
        near
    }

    pub(super) fn distance(&self, point: &Vec3) -> Distance {
        let (mut least, mut nearest) = (f64::INFINITY, (0, Vec3::zeros(), Vec3::repeat(1.0)));
        self.tree.search(&[*point; 2], least, &mut |triangle| {
            let (on_triangle, weights) = nearest_on_triangle(&self.corners(triangle), point);
            let away = point - on_triangle;
            if away.norm() < least {
                (least, nearest) = (away.norm(), (triangle, away, weights));
            }
            least
        });
        let (triangle, away, weights) = nearest;
        let (vertices, face) = (self.triangles[triangle], area_normal(&self.corners(triangle)));
        let outward = match weights.iter().filter(|&&weight| weight != 0.0).count() {
            1 => self.corner_normals[vertices[weights.imax()]],
            2 => self.edge_normals[&undirected(edges(vertices)[(weights.imin() + 1) % 3])],
            _ => face,
        };
        let side = if away.dot(&outward) < 0.0 { -1.0 } else { 1.0 };
        // On the surface itself, the way to the point is only rounding.
        let normal = (side * away).try_normalize(1e-10 * (1.0 + point.norm()));
        Distance { signed: side * least, normal: normal.unwrap_or_else(|| face.normalize()) }
    }
}
