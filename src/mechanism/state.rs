//! Where a mechanism is and how it moves.

use serde::{Deserialize, Serialize};

use super::{Coupling, FREEDOMS, FreedomId, Mechanism};
use crate::math::{Pose, Vec3, Vec6};
use crate::problem::{BodyId, BoundState};

/// How far a stored quaternion's norm may be from 1.
const NORM_TOLERANCE: f64 = 1e-6;

/// Everything about a mechanism that changes with time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MechanismState {
    pub(super) poses: Vec<Pose>,
    pub(super) twists: Vec<Vec6>,
    pub(super) joints: Vec<JointState>,
    /// By bounded row, where the last step left it. It is empty before the first.
    pub(super) bounds: Vec<BoundState>,
    pub(super) coupling: Coupling,
}

/// A joint at the end of the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct JointState {
    pub freedoms: [FreedomState; FREEDOMS],
    /// Its mean force on the child, N, if it has geometric stiffness.
    pub force: Vec3,
}

impl JointState {
    fn is_finite(&self) -> bool {
        let numbers = |now: &FreedomState| [now.position, now.speed, now.drive_impulse, now.limit_impulse];
        self.freedoms.iter().flat_map(numbers).chain(self.force.iter().copied()).all(f64::is_finite)
    }
}

/// A joint's freedom at the end of the last step. Units are m and N, or rad and N m.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FreedomState {
    /// Distance from the start. An angle counts whole turns.
    pub position: f64,
    /// Rate of the position.
    pub speed: f64,
    /// The drive's effort on the child, summed over the last step's time.
    pub drive_impulse: f64,
    /// The same for the limits.
    pub limit_impulse: f64,
}

impl MechanismState {
    /// A body's centre of mass and axes.
    pub fn pose(&self, body: BodyId) -> &Pose {
        &self.poses[body.0]
    }

    /// A body's twist.
    pub fn twist(&self, body: BodyId) -> &Vec6 {
        &self.twists[body.0]
    }

    /// A joint's freedom.
    pub fn freedom(&self, freedom: FreedomId) -> &FreedomState {
        &self.joints[freedom.joint].freedoms[freedom.index]
    }

    /// What is known of the host.
    pub fn coupling(&self) -> &Coupling {
        &self.coupling
    }

    /// Every body's twist.
    pub(crate) fn twists(&self) -> &[Vec6] {
        &self.twists
    }

    /// Whether no number of a body is infinite or NaN. The joints' follow from those.
    pub(crate) fn is_finite(&self) -> bool {
        let poses =
            self.poses.iter().flat_map(|pose| pose.translation.vector.iter().chain(&pose.rotation.coords));
        poses.chain(self.twists.iter().flatten()).all(|number| number.is_finite())
    }

    /// Whether `mechanism` could be in this state.
    pub(crate) fn fits(&self, mechanism: &Mechanism) -> bool {
        self.poses.len() == mechanism.bodies.len()
            && self.twists.len() == mechanism.bodies.len()
            && self.joints.len() == mechanism.joints.len()
            && self.coupling.fits(&mechanism.ports)
            && self.is_finite()
            && self.joints.iter().all(JointState::is_finite)
            && self.poses.iter().all(|pose| (pose.rotation.coords.norm() - 1.0).abs() < NORM_TOLERANCE)
    }
}
