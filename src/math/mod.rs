//! Numbers, vectors and tensors, and the means to work on many at once.

mod deviator;
mod lanes;
pub(crate) mod precise;
mod register;
pub(crate) mod tensor;
pub(crate) mod wide;
mod workers;

pub use deviator::Deviator;
pub use lanes::{Lanes, Mask};
pub(crate) use workers::{Workers, is_helper};

/// A vector in three dimensions.
pub type Vec3 = nalgebra::Vector3<f64>;
/// A twist or a wrench: the linear part, then the angular part.
pub type Vec6 = nalgebra::Vector6<f64>;
/// A position and an orientation; it maps local coordinates to the parent's.
pub type Pose = nalgebra::Isometry3<f64>;
