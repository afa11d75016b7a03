//! The terrain: a still lattice that the soil flows through.

mod settings;

pub use settings::TerrainSettings;
