//! Plain data for the solver: masses, constraint rows and contacts.

mod contact;
mod continuum;
mod joints;
mod rigid;

pub(crate) use contact::{Contact, ContactGroup, ContactProblem, Particle};
pub(crate) use continuum::{Continuum, ContinuumProblem, Touch};
pub use joints::BodyId;
pub(crate) use joints::{Bound, BoundState, InverseMass, JointProblem, RowLaw};
pub(crate) use rigid::{RigidContact, RigidProblem};

use crate::math::{Vec3, Vec6};

/// A twist or wrench from its linear and angular parts.
pub(crate) fn join(linear: &Vec3, angular: &Vec3) -> Vec6 {
    Vec6::new(linear.x, linear.y, linear.z, angular.x, angular.y, angular.z)
}

/// The linear and angular parts of a twist or wrench.
pub(crate) fn split(both: &Vec6) -> (Vec3, Vec3) {
    (both.fixed_rows::<3>(0).into(), both.fixed_rows::<3>(3).into())
}
