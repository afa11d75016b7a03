//! A mesh as a convex *core*, which meets the terrain, and the *relief* that stands out from it: lugs and grousers.
//!
//! A mesh that is round about some axle is a [`wheel`], and any other is a [`shoe`]. Each gives its core, and
//! cuts away what is inside that. Then what the mesh's [`parts`] hide of each other is cut away too.

mod axle;
mod facets;
mod lugs;
mod parts;
mod pockets;
mod polygon;
mod ring;
mod shoe;
#[cfg(test)]
mod tests;
mod wheel;

use std::sync::Arc;

pub(crate) use facets::{Facet, facets};
pub use lugs::Lugs;

use super::{Hull, Mesh, MeshError, Shape, tree::bounds_of, triangle::area_normal};
use crate::math::{Pose, Vec3};
use parts::Parts;
use polygon::Polygon;
use shoe::Shoe;
use wheel::Wheel;

/// Points this close are the same, as a share of the mesh's size. Mesh files keep about six digits.
const ROUNDING: f64 = 1e-5;

/// What stands out from a convex core, in the core's axes.
#[derive(Clone, Debug, PartialEq)]
pub struct Relief {
    /// Anticlockwise as seen from outside.
    pub triangles: Arc<[[Vec3; 3]]>,
    /// A convex shape around it and the core: a cylinder for a wheel, and otherwise their hull.
    pub outline: Shape,
}

impl Relief {
    /// None if there are no triangles.
    pub fn new(core: &Shape, triangles: Vec<[Vec3; 3]>) -> Option<Self> {
        let points = triangles.as_flattened();
        let outline = match *core {
            _ if points.is_empty() => return None,
            Shape::Cylinder { radius, width } => Shape::Cylinder {
                radius: points.iter().map(|point| point.xz().norm()).fold(radius, f64::max),
                width,
            },
            _ => {
                let all: Vec<_> = core.extreme_points(&Vec3::z()).chain(points.iter().copied()).collect();
                Hull::thinned(&all).map_or_else(|_| core.clone(), Shape::Hull)
            }
        };
        Some(Self { triangles: triangles.into(), outline })
    }
}

/// What [`split_relief`] makes of a mesh.
#[derive(Clone, Debug)]
pub struct SplitMesh {
    /// A cylinder for a wheel, and otherwise a box or a hull.
    pub core: Shape,
    /// The surface outside the core, in the core's axes, anticlockwise as seen from outside.
    pub relief: Vec<[Vec3; 3]>,
    /// The identity, unless the mesh is a wheel whose axle is not y or whose middle is not the origin.
    pub mesh_from_core: Pose,
}

/// Splits a mesh into its core and its relief, or says why it has no core.
pub fn split_relief(mesh: &Mesh) -> Result<SplitMesh, MeshError> {
    let [low, high] = bounds_of(mesh.vertices().iter().copied());
    let tolerance = ROUNDING * (high - low).max();
    let parts = Parts::of(mesh);
    let (core, mesh_from_core, outside) = match Wheel::find(mesh, tolerance) {
        Some(wheel) => (wheel.core(), wheel.pose(), parts.visible(|each| wheel.outside(each), tolerance)),
        None => {
            let shoe = Shoe::new(mesh, tolerance)?;
            let outside = parts.visible(|each| shoe.outside(each), tolerance);
            (shoe.core, Pose::identity(), outside)
        }
    };
    let in_core_axes = |corner: Vec3| mesh_from_core.inverse_transform_point(&corner.into()).coords;
    let triangles = outside.iter().flat_map(Polygon::triangles);
    let triangles = triangles.filter(|each| area_normal(each).norm() > tolerance * tolerance);
    Ok(SplitMesh { core, relief: triangles.map(|each| each.map(in_core_axes)).collect(), mesh_from_core })
}

/// The value that a share of some values lie below.
fn quantile(values: impl Iterator<Item = f64>, share: f64) -> Option<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get((share * values.len() as f64) as usize).copied()
}
