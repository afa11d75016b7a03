//! The joint factorisation and the contact sweeps. Nothing here knows of vehicles or soil.

mod joints;

pub(crate) use joints::{Articulation, SingularJoints};
