//! A rigid body, and how it moves when no joint or contact acts on it.
//!
//! Euler's equations I dw/dt = (I w) x w are stepped in the body's axes as
//!
//! ```text
//! I (w' - w) = h L x (w + w') / 2
//! ```
//!
//! For any L the right side is square to w + w', so the kinetic energy is kept exactly at any step
//! and any spin. A first pass takes L = I w and a second L = I (w + w') / 2, for second order.

use nalgebra::{Matrix3, UnitQuaternion};

use crate::math::{Pose, Vec3, Vec6};
use crate::problem::{InverseMass, join, split};

/// A rigid body. Its origin is its centre of mass and its axes are its principal axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Mass, kg; positive.
    pub mass: f64,
    /// Moments of inertia about its own axes, kg m^2; positive.
    pub inertia: Vec3,
    /// Viscous drag along each world axis, N s/m.
    pub damping: Vec3,
    /// Where it starts.
    pub start_pose: Pose,
    /// How it moves at the start.
    pub start_twist: Vec6,
}

impl Body {
    pub(super) fn inverse_mass(&self, pose: &Pose) -> InverseMass {
        let world_from_body = pose.rotation.to_rotation_matrix().into_inner();
        let in_body_axes = Matrix3::from_diagonal(&self.inertia.map(f64::recip));
        InverseMass {
            linear: Vec3::repeat(self.mass.recip()),
            angular: world_from_body * in_body_axes * world_from_body.transpose(),
        }
    }

    /// The twist after `duration` under gravity, a load, drag and the gyroscopic torque.
    pub(super) fn coast(
        &self,
        pose: &Pose,
        twist: &Vec6,
        gravity: &Vec3,
        load: &Vec6,
        duration: f64,
    ) -> Vec6 {
        let ((velocity, mut omega), (force, torque)) = (split(twist), split(load));
        if self.inertia.min() < self.inertia.max() {
            let omega_body = pose.inverse_transform_vector(&omega);
            omega += pose.rotation * self.gyroscopic_change(&omega_body, duration);
        }
        if torque != Vec3::zeros() {
            omega += self.inverse_mass(pose).angular * (duration * torque);
        }
        // Drag can stop a body within a substep, but not turn it back.
        let lost =
            (self.damping * (duration / self.mass)).map(|share| share.min(1.0)).component_mul(&velocity);
        join(&(velocity - lost + duration * (gravity + force / self.mass)), &omega)
    }

    /// w' - w, in the body's axes.
    fn gyroscopic_change(&self, omega: &Vec3, duration: f64) -> Vec3 {
        let mut change = Vec3::zeros();
        for _pass in 0..2 {
            let turn = duration * self.inertia.component_mul(&(omega + 0.5 * change));
            let matrix = Matrix3::from_diagonal(&self.inertia) - 0.5 * turn.cross_matrix();
            // Positive definite plus skew is never singular; a NaN is left for the step's check.
            let inverse = matrix.try_inverse().unwrap_or_else(|| Matrix3::repeat(f64::NAN));
            change = inverse * turn.cross(omega);
        }
        change
    }
}

/// Moves a pose along a constant twist for `duration`.
pub(super) fn advance_pose(pose: &mut Pose, twist: &Vec6, duration: f64) {
    let (velocity, omega) = split(twist);
    pose.translation.vector += duration * velocity;
    pose.rotation = UnitQuaternion::from_scaled_axis(duration * omega) * pose.rotation;
    pose.rotation.renormalize_fast();
}
