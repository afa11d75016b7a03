//! Shapes and the queries on them. Nothing here knows of bodies or soil.

mod ray;
mod shape;

pub(crate) use ray::{MISS, Rays};
pub use shape::Shape;
pub(crate) use shape::{Bend, Face};
