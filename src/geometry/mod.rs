//! Shapes and the queries on them. Nothing here knows of bodies or soil.

mod collision;
mod distance;
mod hull;
mod mesh;
mod ray;
mod relief;
mod shape;
#[cfg(test)]
mod tests;
mod tree;
mod triangle;

pub(crate) use collision::{ContactPoint, contact_points};
pub use distance::Distance;
pub use hull::Hull;
pub use mesh::{Mesh, MeshError};
pub(crate) use ray::{MISS, Rays};
pub(crate) use relief::{Facet, facets};
pub use relief::{Lugs, Relief, SplitMesh, split_relief};
pub use shape::Shape;
pub(crate) use shape::{Bend, Face};
