//! Shapes and the queries on them. Nothing here knows of bodies or soil.

mod distance;
mod hull;
mod mesh;
mod ray;
mod shape;
#[cfg(test)]
mod tests;
mod tree;
mod triangle;

pub use distance::Distance;
pub use hull::Hull;
pub use mesh::{Mesh, MeshError};
pub(crate) use ray::{MISS, Rays};
pub use shape::Shape;
pub(crate) use shape::{Bend, Face};
