//! A mechanism over one step, as masses and scalar constraint rows.

use nalgebra::Matrix3;
use serde::{Deserialize, Serialize};

use super::{join, split};
use crate::math::{Vec3, Vec6};

/// A body's place in the mechanism's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyId(pub usize);

/// One body's block of M^-1, in world axes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct InverseMass {
    /// Along each axis, 1/kg.
    pub linear: Vec3,
    /// 1/(kg m^2).
    pub angular: Matrix3<f64>,
}

impl InverseMass {
    /// The change of twist that an impulse wrench gives the body when it is free.
    pub fn times(&self, impulse: &Vec6) -> Vec6 {
        let (linear, angular) = split(impulse);
        join(&self.linear.component_mul(&linear), &(self.angular * angular))
    }
}

/// What a row demands. Units are m and N for a linear row, rad and N m for an angular one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RowLaw {
    /// Hold `violation` at zero. It gives way by `compliance` per unit of effort.
    Position { violation: f64, compliance: f64 },
    /// The same, with only this share of the damping time.
    Spring { violation: f64, compliance: f64, damping: f64 },
    /// Keep `gap` from falling below zero, where it is a position row. Its effort must be bounded below by 0.
    Stop { gap: f64, compliance: f64 },
    /// Hold the row's speed at `target`. It slips by `fluidity` per unit of effort.
    Speed { target: f64, fluidity: f64 },
    /// Push along the row with a given effort.
    Effort(f64),
}

/// Where a row's effort lies within its bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum BoundState {
    Lower,
    Between,
    Upper,
}

/// Bounds on one row's effort. At a bound the row's law gives way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bound {
    pub row: usize,
    /// The least and the most, which may be infinite.
    pub efforts: [f64; 2],
    /// The first guess, and then the solution.
    pub state: BoundState,
}

impl Bound {
    /// The effort, if the row is at a bound.
    pub fn reached(&self) -> Option<f64> {
        match self.state {
            BoundState::Lower => Some(self.efforts[0]),
            BoundState::Between => None,
            BoundState::Upper => Some(self.efforts[1]),
        }
    }

    /// Starts from `state`, unless that is at an infinite bound.
    pub fn guess(&mut self, state: BoundState) {
        if (Self { state, ..*self }).reached().is_none_or(f64::is_finite) {
            self.state = state;
        }
    }
}

/// The part of one row of G that multiplies one body's twist.
#[derive(Clone, Copy, Debug)]
pub(crate) struct JacobianBlock {
    pub row: usize,
    pub body: BodyId,
    pub jacobian: Vec6,
}

/// All that the joint solver needs for one step.
///
/// Between steps only the numbers change: the rows, their kinds and their bodies stay.
#[derive(Clone, Debug, Default)]
pub(crate) struct JointProblem {
    /// By body.
    pub masses: Vec<InverseMass>,
    pub rows: Vec<RowLaw>,
    /// The nonzero blocks of G, by rising row.
    pub blocks: Vec<JacobianBlock>,
    /// By rising row.
    pub bounds: Vec<Bound>,
    /// tau, the time over which a violation decays, s.
    pub damping_time: f64,
}

impl JointProblem {
    /// Empties the problem and keeps its memory.
    pub fn clear(&mut self) {
        self.masses.clear();
        self.rows.clear();
        self.blocks.clear();
        self.bounds.clear();
    }

    /// Adds a row over the given bodies and returns its index.
    pub fn push_row(&mut self, law: RowLaw, blocks: impl IntoIterator<Item = (BodyId, Vec6)>) -> usize {
        let row = self.rows.len();
        self.rows.push(law);
        self.blocks.extend(blocks.into_iter().map(|(body, jacobian)| JacobianBlock { row, body, jacobian }));
        row
    }

    /// Bounds the effort of the newest row. One that can only push is guessed to be idle.
    pub fn bound(&mut self, row: usize, efforts: [f64; 2]) {
        let state = if efforts[0] == 0.0 { BoundState::Lower } else { BoundState::Between };
        self.bounds.push(Bound { row, efforts, state });
    }
}
