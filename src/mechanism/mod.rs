//! Rigid bodies, joints and drives, in maximal coordinates.

mod body;
mod joint;
mod state;

pub use body::Body;
use joint::MountedJoint;
pub use joint::{Drive, Joint, JointId, JointKind};
pub use state::{JointState, MechanismState};

use crate::math::{Vec3, Vec6};
pub use crate::problem::BodyId;
use crate::problem::JointProblem;

/// Bodies and the joints between them. It does not change while it moves.
#[derive(Clone, Debug)]
pub struct Mechanism {
    bodies: Vec<Body>,
    joints: Vec<MountedJoint>,
}

impl Mechanism {
    /// Joins the bodies where they start.
    ///
    /// # Panics
    /// If a joint names a body that is not in the list, or joins a body to itself.
    pub fn new(bodies: Vec<Body>, joints: Vec<Joint>) -> Self {
        assert!(joints.iter().all(|joint| joint.parent != Some(joint.child)), "a body is joined to itself");
        let joints = joints.into_iter().map(|joint| MountedJoint::new(joint, &bodies)).collect();
        Self { bodies, joints }
    }

    /// The bodies, in the order of their ids.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// How many joints there are, and so how many drive targets a step takes.
    pub fn joint_count(&self) -> usize {
        self.joints.len()
    }

    /// The state before the first step.
    pub fn start_state(&self) -> MechanismState {
        let mut state = MechanismState {
            poses: self.bodies.iter().map(|body| body.start_pose).collect(),
            twists: self.bodies.iter().map(|body| body.start_twist).collect(),
            joints: vec![JointState::default(); self.joints.len()],
        };
        self.measure_joints(&mut state, 0.0, |_| 0.0);
        state
    }

    /// Writes a step's masses and rows, and for each joint the row of its drive.
    pub(crate) fn write_problem(
        &self,
        state: &MechanismState,
        drive_targets: &[f64],
        problem: &mut JointProblem,
        drive_rows: &mut Vec<Option<usize>>,
    ) {
        problem.clear();
        problem
            .masses
            .extend(self.bodies.iter().zip(&state.poses).map(|(body, pose)| body.inverse_mass(pose)));
        drive_rows.clear();
        for ((joint, now), &target) in self.joints.iter().zip(&state.joints).zip(drive_targets) {
            drive_rows.push(joint.placed(state).write_rows(now.position, target, problem));
        }
    }

    /// The twists that the bodies would have after `duration` with no joints and no contacts.
    pub(crate) fn coast(
        &self,
        state: &MechanismState,
        gravity: &Vec3,
        duration: f64,
    ) -> impl Iterator<Item = Vec6> {
        (self.bodies.iter().zip(&state.poses).zip(&state.twists))
            .map(move |((body, pose), twist)| body.coast(pose, twist, gravity, duration))
    }

    /// Takes on a substep's twists and moves the bodies with them (Eq. 8).
    pub(crate) fn advance(&self, state: &mut MechanismState, twists: &[Vec6], duration: f64) {
        state.twists.copy_from_slice(twists);
        for (pose, twist) in state.poses.iter_mut().zip(twists) {
            body::advance_pose(pose, twist, duration);
        }
    }

    /// Brings the joints' states up to date with the bodies', after a step of `duration`.
    pub(crate) fn measure_joints(
        &self,
        state: &mut MechanismState,
        duration: f64,
        drive_impulse: impl Fn(JointId) -> f64,
    ) {
        for (index, joint) in self.joints.iter().enumerate() {
            let placed = joint.placed(state);
            let speed = placed.speed(state);
            let position = placed.position(state.joints[index].position + duration * speed);
            state.joints[index] =
                JointState { position, speed, drive_impulse: drive_impulse(JointId(index)) };
        }
    }
}
