//! Shapes and the queries on them. Nothing here knows of bodies or soil.

mod shape;

pub use shape::Shape;
