//! The machine's share of a step: the mechanism and the joint solver, working together.

use crate::math::{Vec3, Vec6};
use crate::mechanism::{BodyId, DriveTarget, FREEDOMS, JointRows, Mechanism, MechanismState};
use crate::problem::JointProblem;
use crate::solver::{Articulation, SingularJoints};

/// SPOOK's damping time, in steps of the longest length allowed.
const DAMPING_STEPS: f64 = 2.0;

/// Scratch for moving one mechanism.
pub(super) struct Machine {
    /// What contacts push on, between `begin_substep` and `end_substep`.
    pub articulation: Articulation,
    /// By joint.
    joint_rows: Vec<JointRows>,
    substep: f64,
}

impl Machine {
    /// Prepares for steps of up to `step`, with contacts on the `touchable` bodies.
    pub fn new(
        mechanism: &Mechanism,
        step: f64,
        touchable: impl IntoIterator<Item = BodyId>,
    ) -> Result<Self, SingularJoints> {
        let mut problem = JointProblem { damping_time: DAMPING_STEPS * step, ..Default::default() };
        let mut joint_rows = Vec::new();
        let targets = mechanism.idle_controls().drive_targets;
        mechanism.write_problem(&mechanism.start_state(), &targets, &mut problem, &mut joint_rows);
        Ok(Self { articulation: Articulation::new(problem, touchable)?, joint_rows, substep: 0.0 })
    }

    /// Linearises and factors the joints.
    pub fn begin_step(
        &mut self,
        mechanism: &Mechanism,
        state: &MechanismState,
        drive_targets: &[[DriveTarget; FREEDOMS]],
        substep: f64,
    ) -> Result<(), SingularJoints> {
        self.substep = substep;
        mechanism.write_problem(state, drive_targets, self.articulation.problem_mut(), &mut self.joint_rows);
        self.articulation.begin_step(state.twists(), substep)
    }

    /// Finds the twists that gravity, loads, joints and drives give without contact.
    pub fn begin_substep(
        &mut self,
        mechanism: &Mechanism,
        state: &MechanismState,
        gravity: &Vec3,
        loads: &[Vec6],
    ) {
        self.articulation.begin_substep(mechanism.coast(state, gravity, loads, self.substep));
    }

    /// Keeps the limits and motors within their bounds, and moves the bodies.
    pub fn end_substep(
        &mut self,
        mechanism: &Mechanism,
        state: &mut MechanismState,
    ) -> Result<(), SingularJoints> {
        self.articulation.settle_bounds()?;
        self.articulation.end_substep();
        mechanism.advance(state, self.articulation.twists(), self.substep);
        Ok(())
    }

    /// Records the joints' positions, speeds and impulses after a step of `duration`.
    pub fn end_step(&self, mechanism: &Mechanism, state: &mut MechanismState, duration: f64) {
        let solved = (self.articulation.problem(), &self.joint_rows[..]);
        mechanism.measure_joints(state, duration, solved, |row| self.articulation.row_impulse(row));
    }
}
