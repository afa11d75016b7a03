//! Soil: the law at one material point, and the terrain and the solid that are made of it.

pub mod material;
pub mod solid;
pub mod terrain;
