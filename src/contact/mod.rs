//! Where bodies meet the soil.
//!
//! `footprint` lays a shape over the lattice, `touch` finds the points at which they meet, `gather` hands
//! the sites around those points to the solver, and `shedding` moves soil out of the body. `road` finds where
//! a shape stands on a road. `ground` runs them.

mod collider;
mod footprint;
mod gather;
mod ground;
mod road;
mod shedding;
mod touch;

pub use collider::{Collider, GroundError};
pub(crate) use collider::{GroundModel, Motion};
pub(crate) use ground::{Ground, GroundScratch};
