//! A track shoe, or any other mesh that is no wheel.
//!
//! Its core is the convex hull of what lies in one block along its axes, and its relief is what lies outside that
//! block. The block's sides are floors of [`Pockets`], or cut nothing. It is the one with the most solid and the
//! least pocket, weighted by its area so that a thin plate wins over a thick grouser.

use super::{
    pockets::{Block, Pockets},
    polygon::{Plane, Polygon},
};
use crate::geometry::{Hull, Mesh, MeshError, Shape, tree::bounds_of};
use crate::math::Vec3;

/// How much solid a pocket's volume cancels. Grousers that cover under 90 % of a plate are cut off.
const POCKET_WEIGHT: f64 = 9.0;
/// The most of a core's volume that may be pockets.
const MOST_POCKET: f64 = 0.25;
/// A core with less than this share of the solid is one wall of a vessel, if the rest also stands tall...
const LEAST_CORE: f64 = 0.4;
/// ...by this share of the core's width.
const TALL: f64 = 0.5;

pub(super) struct Shoe {
    pub core: Shape,
    /// The block's.
    sides: Vec<Plane>,
    tolerance: f64,
}

impl Shoe {
    pub fn new(mesh: &Mesh, tolerance: f64) -> Result<Self, MeshError> {
        let hull = Hull::thinned(mesh.vertices())?;
        let pockets = Pockets::new(mesh, &hull, tolerance);
        let block = best_block(&pockets);
        check_core(&pockets, block)?;

        let [low, high] = pockets.bounds(block);
        let side =
            |axis, sign: f64, level: f64| Plane { normal: Vec3::ith(axis, sign), offset: sign * level };
        let sides: Vec<_> =
            (0..3).flat_map(|axis| [side(axis, -1.0, low[axis]), side(axis, 1.0, high[axis])]).collect();
        let inside = mesh.triangles().filter_map(|each| Polygon(each.to_vec()).cut(&sides, tolerance).1);
        let mut points: Vec<_> = inside.flat_map(|piece| piece.0).collect();
        points.sort_by_key(|point| <[f64; 3]>::from(*point).map(f64::to_bits));
        points.dedup();

        let core = match as_box(&points, tolerance) {
            Some(core) => core?,
            None if block == pockets.whole() => Shape::Hull(hull),
            None => Shape::Hull(Hull::thinned(&points)?),
        };
        Ok(Self { core, sides, tolerance })
    }

    /// The pieces of a triangle that are relief.
    pub fn outside(&self, triangle: [Vec3; 3]) -> Vec<Polygon> {
        Polygon(triangle.to_vec()).cut(&self.sides, self.tolerance).0
    }
}

fn best_block(pockets: &Pockets) -> Block {
    let merit = |block| {
        let ([solid, pocket], [low, high]) = (pockets.volumes(block), pockets.bounds(block));
        let size = high - low;
        (solid - POCKET_WEIGHT * pocket) * size.dot(&size.yzx()).powi(2)
    };
    // A block of nothing but rounding must not beat the whole.
    let least = 1e-9 * merit(pockets.whole()).abs();
    let worthy = pockets.blocks().map(|block| (merit(block), block)).filter(|(merit, _)| *merit > least);
    worthy.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(pockets.whole(), |(_, block)| block)
}

fn check_core(pockets: &Pockets, block: Block) -> Result<(), MeshError> {
    let ([solid, pocket], [all_solid, _]) = (pockets.volumes(block), pockets.volumes(pockets.whole()));
    let ([low, high], [lowest, highest]) = (pockets.bounds(block), pockets.bounds(pockets.whole()));
    let (size, height) = (high - low, (highest - high).sup(&(low - lowest)).max());
    let width = size.sum() - size.min() - size.max();
    let is_a_wall = solid < LEAST_CORE * all_solid && height > TALL * width;
    if is_a_wall || pocket > MOST_POCKET * (solid + pocket) { Err(MeshError::NoCore) } else { Ok(()) }
}

/// The hull of points that include the corners of their bounds.
fn as_box(points: &[Vec3], tolerance: f64) -> Option<Result<Shape, MeshError>> {
    let bounds = bounds_of(points.iter().copied());
    let corners: [_; 8] =
        std::array::from_fn(|corner| Vec3::from_fn(|axis, _| bounds[corner >> axis & 1][axis]));
    let is_box = corners.iter().all(|corner| points.iter().any(|point| (point - corner).amax() <= tolerance));
    let is_centred = (bounds[0] + bounds[1]).amax() <= 2.0 * tolerance;
    let centred = Shape::Box { size: bounds[1] - bounds[0] };
    is_box.then(|| Hull::new(&corners).map(|hull| if is_centred { centred } else { Shape::Hull(hull) }))
}
