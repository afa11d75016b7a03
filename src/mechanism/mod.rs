//! Rigid bodies, joints and drives, in maximal coordinates.

mod body;
mod host;
mod joint;
mod state;

pub use body::Body;
pub use host::{Coupling, Hosting, Port, Report};
use joint::MountedJoint;
pub use joint::{Drive, Joint, JointId, JointKind};
pub use state::{JointState, MechanismState};

use crate::math::{Vec3, Vec6};
pub use crate::problem::BodyId;
use crate::problem::JointProblem;

/// What acts on a mechanism over one step.
#[derive(Clone, Debug)]
pub struct Controls {
    /// By joint, driven or not.
    pub drive_targets: Vec<f64>,
    /// By body: a wrench in world axes.
    pub loads: Vec<Vec6>,
}

/// Bodies and the joints between them. It does not change while it moves.
#[derive(Clone, Debug)]
pub struct Mechanism {
    bodies: Vec<Body>,
    joints: Vec<MountedJoint>,
    ports: Vec<Port>,
    /// By body.
    port_indices: Vec<Option<usize>>,
}

impl Mechanism {
    /// Joins the bodies where they start.
    ///
    /// # Panics
    /// If a joint or a port names a body that is not in the list, or a joint joins a body to itself.
    pub fn new(bodies: Vec<Body>, joints: Vec<Joint>, ports: Vec<Port>) -> Self {
        assert!(joints.iter().all(|joint| joint.parent != Some(joint.child)), "a body is joined to itself");
        let joints = joints.into_iter().map(|joint| MountedJoint::new(joint, &bodies)).collect();
        let mut port_indices = vec![None; bodies.len()];
        for (index, port) in ports.iter().enumerate() {
            port_indices[port.body.0] = Some(index);
        }
        Self { bodies, joints, ports, port_indices }
    }

    /// The bodies that the host moves.
    pub fn ports(&self) -> &[Port] {
        &self.ports
    }

    /// A body's place among the ports, if the host moves it.
    pub fn port_index(&self, body: BodyId) -> Option<usize> {
        self.port_indices[body.0]
    }

    /// The bodies, in the order of their ids.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// Controls that are all zero.
    pub fn idle_controls(&self) -> Controls {
        Controls {
            drive_targets: vec![0.0; self.joints.len()],
            loads: vec![Vec6::zeros(); self.bodies.len()],
        }
    }

    /// The state before the first step.
    pub fn start_state(&self) -> MechanismState {
        let mut state = MechanismState {
            poses: self.bodies.iter().map(|body| body.start_pose).collect(),
            twists: self.bodies.iter().map(|body| body.start_twist).collect(),
            joints: vec![JointState::default(); self.joints.len()],
            coupling: Coupling::new(&self.ports, &self.bodies),
        };
        self.measure_joints(&mut state, 0.0, |_| 0.0);
        state
    }

    /// Puts the ports' bodies where the host has them before the first step.
    pub(crate) fn place_ports(&self, state: &mut MechanismState, reports: &[Report]) {
        state.coupling.place(&self.ports, reports, &mut state.poses, &mut state.twists);
    }

    /// Begins a communication step of `duration`, with one report for each port.
    pub(crate) fn follow_host(&self, state: &mut MechanismState, reports: &[Report], duration: f64) {
        let motion = (&mut state.poses[..], &mut state.twists[..]);
        state.coupling.begin_step((&self.ports, &self.bodies), reports, duration, motion);
    }

    /// Notes an impulse wrench of the ground on a body, about its centre of mass.
    pub(crate) fn note_ground_impulse(&self, state: &mut MechanismState, body: BodyId, impulse: &Vec6) {
        if let Some(port) = self.port_indices[body.0] {
            state.coupling.stand_ins[port].impulse += impulse;
        }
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
        for (port, stand_in) in self.ports.iter().zip(&state.coupling.stand_ins) {
            let mass = &mut problem.masses[port.body.0];
            *mass = stand_in.inverse_mass(port, mass);
        }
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
        loads: &[Vec6],
        duration: f64,
    ) -> impl Iterator<Item = Vec6> {
        self.bodies.iter().enumerate().map(move |(index, body)| {
            let twist = &state.twists[index];
            let own = || body.coast(&state.poses[index], twist, gravity, &loads[index], duration);
            match self.port_indices[index] {
                Some(port) => state.coupling.stand_ins[port].coast(&self.ports[port], twist, duration, own),
                None => own(),
            }
        })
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
