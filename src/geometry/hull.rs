//! The convex hull of some points.
//!
//! It grows from a tetrahedron: each further point replaces the faces that it sees with a fan. The points are
//! put on a grid of 2^40 steps, where integers decide exactly what is seen, so coplanar points need no care.

use std::{collections::BTreeSet, sync::Arc};

use nalgebra::Vector3;

use super::{Distance, Mesh, MeshError, mesh::edges, tree::bounds_of};
use crate::math::Vec3;

const GRID_BITS: i32 = 40;
/// A hull that is thinner than this share of its size is flat.
const THINNEST: f64 = 1e-6;
/// Triangles whose normals differ by less than this make one facet.
const SAME_NORMAL: f64 = 1e-6;

/// A flat side of a hull.
#[derive(Debug, PartialEq)]
pub(super) struct Facet {
    /// Outward.
    pub normal: Vec3,
    /// Of its plane from the origin.
    pub offset: f64,
    /// In order around it.
    pub corners: Vec<Vec3>,
}

#[derive(Debug, PartialEq)]
struct Polytope {
    surface: Mesh,
    facets: Vec<Facet>,
    /// The least width across any facet.
    thickness: f64,
}

/// A convex solid with flat sides. Its copies share their data, at any scale.
#[derive(Clone, Debug, PartialEq)]
pub struct Hull {
    unscaled: Arc<Polytope>,
    scale: f64,
}

impl Hull {
    /// The most corners that a hull may have.
    pub const MOST_CORNERS: usize = 256;

    /// The hull of finite points.
    pub fn new(points: &[Vec3]) -> Result<Self, MeshError> {
        Self::around(points, Excess::Refused)
    }

    /// The same, but of too many corners it keeps those that stand out furthest.
    pub(super) fn thinned(points: &[Vec3]) -> Result<Self, MeshError> {
        Self::around(points, Excess::LeftOut)
    }

    fn around(points: &[Vec3], excess: Excess) -> Result<Self, MeshError> {
        let [low, high] = bounds_of(points.iter().copied());
        let size = (high - low).max();
        if size <= 0.0 {
            return Err(MeshError::Flat);
        }
        let step = 2f64.powi(size.log2().ceil() as i32 - GRID_BITS);
        let grid: Vec<_> =
            points.iter().map(|point| (point - low).map(|x| (x / step).round() as i128)).collect();
        let triangles = wrap(&grid, tetrahedron(points, size)?, excess)?;
        let surface = Mesh::new(triangles.iter().map(|side| side.corners.map(|corner| points[corner])))?;

        let mut groups: Vec<(Vec3, BTreeSet<[usize; 2]>)> = Vec::new();
        for side in &triangles {
            let normal = side.normal.map(|x| x as f64).normalize();
            match groups.iter_mut().find(|group| (group.0 - normal).norm() < SAME_NORMAL) {
                Some((_, rims)) => rims.extend(edges(side.corners)),
                None => groups.push((normal, edges(side.corners).into())),
            }
        }
        let facet = |(normal, rims): (Vec3, BTreeSet<_>)| {
            let mut corners: Vec<_> = outline(&rims).map(|[from, _]| points[from]).collect();
            let middle = corners.iter().sum::<Vec3>() / corners.len() as f64;
            let (u, v) = (corners[0] - middle, normal.cross(&(corners[0] - middle)));
            let angle = |corner: &Vec3| (corner - middle).dot(&v).atan2((corner - middle).dot(&u));
            corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
            Facet { normal, offset: surface.support(&normal).dot(&normal), corners }
        };
        let facets: Vec<_> = groups.into_iter().map(facet).collect();
        let width = |facet: &Facet| facet.offset - surface.support(&-facet.normal).dot(&facet.normal);
        let thickness = facets.iter().map(width).fold(f64::INFINITY, f64::min);
        Ok(Self { unscaled: Arc::new(Polytope { surface, facets, thickness }), scale: 1.0 })
    }

    pub(super) fn scaled(&self, factor: f64) -> Self {
        Self { unscaled: Arc::clone(&self.unscaled), scale: self.scale * factor }
    }

    pub(super) fn corners(&self) -> impl ExactSizeIterator<Item = Vec3> {
        self.unscaled.surface.vertices().iter().map(|vertex| vertex * self.scale)
    }

    /// Each facet's outward normal, and its plane's distance from the origin.
    #[inline(always)]
    pub(super) fn planes(&self) -> impl Iterator<Item = (&Vec3, f64)> {
        self.unscaled.facets.iter().map(|facet| (&facet.normal, facet.offset * self.scale))
    }

    pub(super) fn thickness(&self) -> f64 {
        self.unscaled.thickness * self.scale
    }

    pub(super) fn support(&self, direction: &Vec3) -> Vec3 {
        self.unscaled.surface.support(direction) * self.scale
    }

    /// The normal and corners of the facet that faces most nearly along a direction, of those at the furthest corner.
    pub(super) fn facet_towards(&self, direction: &Vec3) -> (Vec3, Vec<Vec3>) {
        let furthest = self.unscaled.surface.support(direction);
        let merit = |facet: &Facet| (facet.corners.contains(&furthest), facet.normal.dot(direction));
        let merits = self.unscaled.facets.iter().map(|facet| (merit(facet), facet));
        let best = merits.max_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let facet = best.expect("a hull has facets").1;
        (facet.normal, facet.corners.iter().map(|corner| corner * self.scale).collect())
    }

    /// The distance from the facet's plane that a point is furthest outside. Within the hull that is the true one.
    pub(super) fn plane_distance(&self, point: &Vec3) -> Distance {
        let distances =
            self.planes().map(|(&normal, offset)| Distance { signed: normal.dot(point) - offset, normal });
        distances.max_by(|a, b| a.signed.total_cmp(&b.signed)).expect("a hull has facets")
    }

    pub(super) fn distance(&self, point: &Vec3) -> Distance {
        let from_plane = self.plane_distance(point);
        if from_plane.signed <= 0.0 {
            return from_plane;
        }
        let Distance { signed, normal } = self.unscaled.surface.distance(&(point / self.scale));
        Distance { signed: signed * self.scale, normal }
    }
}

/// Four points that are far apart, with the last behind the triangle of the others.
fn tetrahedron(points: &[Vec3], size: f64) -> Result<[usize; 4], MeshError> {
    let furthest = |measure: &dyn Fn(Vec3) -> f64| {
        let measured = points.iter().map(|&point| measure(point)).enumerate();
        let best = measured.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|best| best.1 > THINNEST * size);
        best.map(|best| best.0).ok_or(MeshError::Flat)
    };
    let a = furthest(&|point| (point - points[0]).norm())?;
    let b = furthest(&|point| (point - points[a]).norm())?;
    let edge = (points[b] - points[a]).normalize();
    let c = furthest(&|point| edge.cross(&(point - points[a])).norm())?;
    let normal = edge.cross(&(points[c] - points[a])).normalize();
    let d = furthest(&|point| normal.dot(&(point - points[a])).abs())?;
    Ok(if normal.dot(&(points[d] - points[a])) < 0.0 { [a, b, c, d] } else { [b, a, c, d] })
}

/// Those of some triangles' edges that no two share.
fn outline(rims: &BTreeSet<[usize; 2]>) -> impl Iterator<Item = [usize; 2]> {
    rims.iter().copied().filter(|&[from, to]| !rims.contains(&[to, from]))
}

/// What becomes of corners beyond the most that a hull may have.
#[derive(Clone, Copy)]
enum Excess {
    Refused,
    LeftOut,
}

struct Side {
    corners: [usize; 3],
    normal: Vector3<i128>,
    /// The points that see it, and are not in another side's list.
    outside: Vec<usize>,
}

/// The hull's triangles. The furthest point outside a side is always taken next.
fn wrap(grid: &[Vector3<i128>], [a, b, c, d]: [usize; 4], excess: Excess) -> Result<Vec<Side>, MeshError> {
    let height = |side: &Side, point: usize| side.normal.dot(&(grid[point] - grid[side.corners[0]]));
    let (mut sides, mut waiting) = (Vec::new(), (0..grid.len()).collect::<Vec<_>>());
    let mut fan = vec![[a, b, c], [b, a, d], [c, b, d], [a, c, d]];
    loop {
        for corners in fan {
            let [a, b, c] = corners.map(|corner| grid[corner]);
            let mut side = Side { corners, normal: (b - a).cross(&(c - a)), outside: Vec::new() };
            (side.outside, waiting) = waiting.into_iter().partition(|&point| height(&side, point) > 0);
            sides.push(side);
        }
        // A closed surface of triangles has two for each corner, less four.
        if sides.len() + 4 > 2 * Hull::MOST_CORNERS {
            return Err(MeshError::TooManyCorners { most: Hull::MOST_CORNERS });
        }
        let furthest = |side: &Side| side.outside.iter().copied().max_by_key(|&point| height(side, point));
        let distance = |side: &Side, point| height(side, point) as f64 / side.normal.map(|x| x as f64).norm();
        let apex = match excess {
            Excess::Refused => sides.iter().find_map(furthest),
            Excess::LeftOut if sides.len() + 4 == 2 * Hull::MOST_CORNERS => None,
            Excess::LeftOut => {
                let apexes =
                    sides.iter().filter_map(|side| furthest(side).map(|apex| (distance(side, apex), apex)));
                apexes.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, apex)| apex)
            }
        };
        let Some(apex) = apex else { return Ok(sides) };
        let seen: Vec<_> = sides.extract_if(.., |side| height(side, apex) > 0).collect();
        let rims: BTreeSet<_> = seen.iter().flat_map(|side| edges(side.corners)).collect();
        fan = outline(&rims).map(|[from, to]| [from, to, apex]).collect();
        waiting = seen.into_iter().flat_map(|side| side.outside).collect();
    }
}
