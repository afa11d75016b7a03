//! The terrain: a still lattice that the soil flows through.
//!
//! This departs from the paper, whose particles move with the soil. Here they stay on the *sites* of a
//! cubic lattice and carry velocity. Each *cell* between eight sites is a strain point with mass, stress
//! and hardening, so the moving-least-squares stencil is a constant and nothing tangles. A *column* of
//! cells stands on firm ground and is full up to its top cell: there are no overhangs and no flying soil.
//!
//! A substep updates the cells' stress (`stress`) and then the sites' velocity (`sites`). Once the soil
//! has moved a fraction of a cell it is carried between columns (`carry`) and each column is stacked
//! anew (`restack`). Columns are grouped in *tiles* of 4 x 4, one SIMD vector per level. Tiles are made in
//! equilibrium when a body comes near (`equilibrium`, `region`) and stored compactly when it has left
//! (`archive`).
//!
//! Inside this module lengths are in spacings, measured up from the firm ground, and masses are in those
//! of a virgin, unstressed cell. Velocities are in m/s and stresses in Pa.

mod archive;
mod carry;
mod equilibrium;
mod model;
mod paving;
mod region;
mod restack;
mod settings;
mod sites;
mod state;
mod stress;
#[cfg(test)]
mod tests;
mod tile;

pub(crate) use carry::Handover;
pub use model::TerrainError;
pub(crate) use model::TerrainModel;
pub(crate) use paving::Paving;
pub use paving::Road;
pub(crate) use region::Zone;
pub use settings::TerrainSettings;
pub(crate) use state::{SiteAddress, Terrain, TerrainScratch};
pub(crate) use stress::{HOURGLASS_STIFFNESS, HOURGLASS_STRENGTH};
pub(crate) use tile::{Column, TileKey};
