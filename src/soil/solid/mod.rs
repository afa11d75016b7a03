//! A finite solid of particles (Nordberg and Servin 2018, Section 3), stepped implicitly at any stiffness.
//!
//! `fill` puts particles in a shape, and `mls` and `cell` give the strain points their gradients. `stress`
//! holds the law at one strain point, `kernel` sums it over the solid by `batch`, `faces` holds and loads the
//! outside, and `forces` makes a step of all that.

mod batch;
mod cell;
mod faces;
mod fill;
mod forces;
mod kernel;
mod mls;
mod model;
mod settings;
mod spin;
mod stabilisation;
mod state;
mod stress;
#[cfg(test)]
mod tests;

pub(crate) use faces::Sample;
pub(crate) use forces::{Forces, SolidScratch};
pub(crate) use model::SolidModel;
pub use settings::{Basis, FaceLoad, Hold, Material, Placement, Side, SolidError, SolidSettings};
pub(crate) use state::Solid;
