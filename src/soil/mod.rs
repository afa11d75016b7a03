//! Soil: the law at one material point, and the terrain that is made of it.

pub mod material;
pub mod terrain;
