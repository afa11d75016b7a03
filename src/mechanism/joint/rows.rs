//! A joint as constraint rows: its locks, and each freedom's damper, spring, drive and limits.
//!
//! # Geometric stiffness
//!
//! A force f at the end of an arm r resists the body's turning across r with a stiffness f . r, and a
//! tension T between anchors L apart resists their moving sideways with T / L. G is frozen over a step, so
//! these forces would come late, and shake a light link under a heavy load apart. Springs of that stiffness,
//! slack at the start of each step, supply them in time. They take f from the last step, and only in tension.

use std::ops::Range;

use super::geometry::{Motion, PlacedJoint, across};
use super::{Drive, DriveTarget, FREEDOMS, JointKind};
use crate::math::{Vec3, Vec6};
use crate::mechanism::state::JointState;
use crate::problem::{BodyId, JointProblem, RowLaw, join, split};

/// Weaker springs and dampers do nothing, and their inverse may overflow.
const WEAKEST: f64 = 1e-30;
/// A geometric spring's share of the damping time, where it rings faster than the substeps can follow. Undamped, that
/// would shake the tension. A slower one gets less, so that a pendulum keeps its swing.
const GEOMETRIC_DAMPING: f64 = 0.05;
/// The angle of that ringing in a damping time at which it gets half, rad.
const RINGING: f64 = 3.0;

/// Where one joint's impulses are found in a problem.
#[derive(Clone, Debug, Default)]
pub(crate) struct JointRows {
    /// By freedom.
    drives: [Option<usize>; FREEDOMS],
    /// By freedom, and then the lower and the upper.
    limits: [[Option<usize>; 2]; FREEDOMS],
    /// The blocks whose force gives geometric stiffness.
    loaded_blocks: Range<usize>,
}

impl JointRows {
    /// A freedom's impulses on the child from its drive and from its limits, given those of the rows.
    pub(in crate::mechanism) fn impulses(&self, freedom: usize, impulse: impl Fn(usize) -> f64) -> [f64; 2] {
        let [lower, upper] = self.limits[freedom].map(|row| row.map_or(0.0, &impulse));
        [self.drives[freedom].map_or(0.0, &impulse), lower - upper]
    }
}

impl PlacedJoint<'_> {
    pub fn write_rows(
        &self,
        state: &JointState,
        targets: &[DriveTarget; FREEDOMS],
        problem: &mut JointProblem,
    ) -> JointRows {
        let (compliance, first_block) = (self.joint.compliance, problem.blocks.len());
        self.for_each_lock(|violation, motion| {
            problem.push_row(RowLaw::Position { violation, compliance }, self.blocks(motion));
        });
        if let JointKind::Ball { damping } = self.joint.kind {
            (0..3).for_each(|axis| self.write_damper(damping, Motion::About(Vec3::ith(axis, 1.0)), problem));
        }
        let mut rows = JointRows::default();
        for (index, target) in targets.iter().enumerate().take(self.joint.freedom_count()) {
            (rows.drives[index], rows.limits[index]) =
                self.write_freedom(index, state.freedoms[index].position, target, problem);
        }
        if self.joint.has_geometric_stiffness {
            rows.loaded_blocks = first_block..problem.blocks.len();
            self.write_geometric_stiffness(&state.force, problem);
        }
        rows
    }

    /// The impulse on the child that gives geometric stiffness, N s, given those of the rows.
    pub fn load(&self, rows: &JointRows, problem: &JointProblem, impulse: impl Fn(usize) -> f64) -> Vec3 {
        let blocks = problem.blocks[rows.loaded_blocks.clone()].iter();
        (blocks.filter(|block| block.body == self.joint.child))
            .map(|block| split(&block.jacobian).0 * impulse(block.row))
            .sum()
    }

    /// Returns the rows of the drive and of the limits. `position` counts whole turns.
    fn write_freedom(
        &self,
        index: usize,
        position: f64,
        target: &DriveTarget,
        problem: &mut JointProblem,
    ) -> (Option<usize>, [Option<usize>; 2]) {
        let (freedom, motion) = (&self.joint.freedoms[index], self.motion(index));
        self.write_damper(freedom.damping, motion, problem);
        if freedom.stiffness > WEAKEST {
            let spring =
                RowLaw::Spring { violation: position, compliance: freedom.stiffness.recip(), damping: 0.0 };
            problem.push_row(spring, self.blocks(motion));
        }
        let drive = freedom.drive.map(|drive| {
            let (compliance, DriveTarget { value, most_effort }) = (self.joint.compliance, *target);
            let law = match drive {
                Drive::Speed => RowLaw::Speed { target: value, fluidity: compliance / problem.damping_time },
                Drive::Position => RowLaw::Position { violation: position - value, compliance },
                Drive::Effort => RowLaw::Effort(value),
            };
            let row = problem.push_row(law, self.blocks(motion));
            if freedom.is_drive_limited && drive != Drive::Effort {
                problem.bound(row, [-most_effort, most_effort]);
            }
            row
        });
        let mut write_limit = |limit: f64, sign: f64| {
            let law = RowLaw::Stop { gap: sign * (position - limit), compliance: freedom.limit_compliance };
            let row = problem.push_row(law, self.blocks(motion).map(|(body, block)| (body, sign * block)));
            problem.bound(row, [0.0, f64::INFINITY]);
            row
        };
        let [lower, upper] = freedom.limits;
        (drive, [lower.map(|limit| write_limit(limit, 1.0)), upper.map(|limit| write_limit(limit, -1.0))])
    }

    fn write_damper(&self, damping: f64, motion: Motion, problem: &mut JointProblem) {
        if damping > WEAKEST {
            problem.push_row(RowLaw::Speed { target: 0.0, fluidity: damping.recip() }, self.blocks(motion));
        }
    }

    /// `force` is the joint's on the child.
    fn write_geometric_stiffness(&self, force: &Vec3, problem: &mut JointProblem) {
        let parent = self.joint.parent.map(|body| (body, self.parent_arm, -force));
        for (body, arm, force) in std::iter::once((self.joint.child, self.child_arm, *force)).chain(parent) {
            for direction in across(&arm) {
                write_geometric_spring(
                    force.dot(&arm),
                    [(body, join(&Vec3::zeros(), &direction))].into_iter(),
                    problem,
                );
            }
        }
        if let (JointKind::Distance { .. }, Motion::Along(line)) = (self.joint.kind, self.motion(0)) {
            let stiffness = -force.dot(&line) / self.length().max(WEAKEST);
            for direction in across(&line) {
                write_geometric_spring(stiffness, self.blocks(Motion::Along(direction)), problem);
            }
        }
    }
}

fn write_geometric_spring(
    stiffness: f64,
    blocks: impl Iterator<Item = (BodyId, Vec6)> + Clone,
    problem: &mut JointProblem,
) {
    let stiffness = stiffness.max(WEAKEST);
    let mobility: f64 = blocks.clone().map(|(body, row)| row.dot(&problem.masses[body.0].times(&row))).sum();
    let squared_angle = stiffness * mobility * problem.damping_time.powi(2);
    let damping = GEOMETRIC_DAMPING * squared_angle / (squared_angle + RINGING * RINGING);
    problem.push_row(RowLaw::Spring { violation: 0.0, compliance: stiffness.recip(), damping }, blocks);
}
