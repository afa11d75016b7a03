//! Rigid bodies, joints and drives, in maximal coordinates.

mod body;
mod host;
mod joint;
mod state;

pub use body::Body;
pub use host::{Coupling, Hosting, Port, Report};
pub(crate) use joint::JointRows;
use joint::MountedJoint;
pub use joint::{Drive, DriveTarget, FREEDOMS, Freedom, FreedomId, Joint, JointKind};
use state::JointState;
pub use state::{FreedomState, MechanismState};

use crate::math::{Vec3, Vec6};
pub use crate::problem::BodyId;
use crate::problem::JointProblem;

/// What acts on a mechanism over one step.
#[derive(Clone, Debug)]
pub struct Controls {
    /// By joint and freedom, driven or not.
    pub drive_targets: Vec<[DriveTarget; FREEDOMS]>,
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
            drive_targets: vec![Default::default(); self.joints.len()],
            loads: vec![Vec6::zeros(); self.bodies.len()],
        }
    }

    /// The state before the first step.
    pub fn start_state(&self) -> MechanismState {
        let mut state = MechanismState {
            poses: self.bodies.iter().map(|body| body.start_pose).collect(),
            twists: self.bodies.iter().map(|body| body.start_twist).collect(),
            joints: vec![JointState::default(); self.joints.len()],
            bounds: Vec::new(),
            coupling: Coupling::new(&self.ports, &self.bodies),
        };
        for (index, joint) in self.joints.iter().enumerate() {
            state.joints[index] = joint.placed(&state).measure(&state, &state.joints[index], 0.0);
        }
        state
    }

    /// Puts the ports' bodies where the host has them before the first step.
    pub(crate) fn place_ports(&self, state: &mut MechanismState, reports: &[Report]) {
        state.coupling.place(&self.ports, reports, &mut state.poses, &mut state.twists);
    }

    /// The most that any stiff joint has come apart, m or rad, in steps of this length.
    pub(crate) fn joint_drift(&self, state: &MechanismState, step: f64) -> f64 {
        self.joints.iter().map(|joint| joint.placed(state).drift(state, step)).fold(0.0, f64::max)
    }

    /// Begins a communication step of `duration`, with one report for each port. Returns how long to run, s.
    pub(crate) fn follow_host(&self, state: &mut MechanismState, reports: &[Report], duration: f64) -> f64 {
        let motion = (&mut state.poses[..], &mut state.twists[..]);
        state.coupling.begin_step((&self.ports, &self.bodies), reports, duration, motion)
    }

    /// Notes the ground's impulse wrench on a port's body, about its centre of mass, and its stiffness, N/m.
    pub(crate) fn note_ground(
        &self,
        state: &mut MechanismState,
        port: usize,
        impulse: &Vec6,
        stiffness: f64,
    ) {
        state.coupling.stand_ins[port].note_ground(impulse, stiffness);
    }

    /// The longest stable communication step, s, if the host's is longer and some port chatters.
    pub fn needed_step(&self, state: &MechanismState) -> Option<f64> {
        state.coupling.needed_step(&self.ports, &self.bodies)
    }

    /// Writes a step's masses and rows, and for each joint where its rows are.
    pub(crate) fn write_problem(
        &self,
        state: &MechanismState,
        drive_targets: &[[DriveTarget; FREEDOMS]],
        problem: &mut JointProblem,
        joint_rows: &mut Vec<JointRows>,
    ) {
        problem.clear();
        problem
            .masses
            .extend(self.bodies.iter().zip(&state.poses).map(|(body, pose)| body.inverse_mass(pose)));
        for (port, stand_in) in self.ports.iter().zip(&state.coupling.stand_ins) {
            let mass = &mut problem.masses[port.body.0];
            *mass = stand_in.inverse_mass(port, mass);
        }
        joint_rows.clear();
        for ((joint, now), targets) in self.joints.iter().zip(&state.joints).zip(drive_targets) {
            joint_rows.push(joint.placed(state).write_rows(now, targets, problem));
        }
        for (bound, &last) in problem.bounds.iter_mut().zip(&state.bounds) {
            bound.guess(last);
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

    /// Brings the joints' states up to date with the bodies', after a step of `duration` that solved `problem`.
    pub(crate) fn measure_joints(
        &self,
        state: &mut MechanismState,
        duration: f64,
        (problem, joint_rows): (&JointProblem, &[JointRows]),
        row_impulse: impl Fn(usize) -> f64,
    ) {
        for (index, (joint, rows)) in self.joints.iter().zip(joint_rows).enumerate() {
            let placed = joint.placed(state);
            let mut now = placed.measure(state, &state.joints[index], duration);
            for (index, freedom) in now.freedoms.iter_mut().enumerate() {
                [freedom.drive_impulse, freedom.limit_impulse] = rows.impulses(index, &row_impulse);
            }
            now.force = placed.load(rows, problem, &row_impulse) / duration;
            state.joints[index] = now;
        }
        state.bounds.clear();
        state.bounds.extend(problem.bounds.iter().map(|bound| bound.state));
    }
}
