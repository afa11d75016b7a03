//! The joint factorisation and the contact sweeps. Nothing here knows of vehicles or soil.

mod contacts;
mod continuum;
mod coupled;
mod joints;
mod rigid;

pub(crate) use contacts::solve_contacts;
pub(crate) use continuum::{ContinuumSolver, Outcome};
pub(crate) use coupled::solve_contacts_and_bounds;
pub(crate) use joints::{Articulation, SingularJoints};
pub(crate) use rigid::rigid_residual;
