//! The mixed complementarity problem (Nordberg and Servin 2018, Eq. 10), by block principal pivoting.
//!
//! With w = G v' + Sigma lambda - b, a row whose impulse has the bounds l and u is in one of three states:
//!
//! ```text
//! between   l <= lambda <= u   w = 0
//! lower     lambda = l         w >= 0
//! upper     lambda = u         w <= 0
//! ```
//!
//! Given the states the problem is linear, and a row at a bound is one of given effort. The states of the last
//! substep are tried first, so a steady machine never pivots. All the rows that break their inequality change
//! state at once. When that stops lowering their number, only the first does, which cannot cycle since the
//! matrix is positive definite (the rule of Judice and Pires).

use super::{Articulation, SingularJoints};
use crate::problem::{Bound, BoundState};

/// An inequality may be broken by this much, m/s or rad/s. Rounding must not flip a row to and fro.
const TOLERANCE: f64 = 1e-11;
/// Block pivots that may fail to lower the number of wrong rows, before single pivots take over.
const PATIENCE: usize = 3;
/// The most pivots in one solve: this many, and this many more per bounded row. The residual tells if they ran out.
const MOST_PIVOTS: (usize, usize) = (100, 10);
/// After this many attempts at the contacts, rows only go onto their bounds, so that the attempts end.
const OPEN_ATTEMPTS: usize = 8;

impl Articulation {
    /// Whether any row is bounded.
    pub fn has_bounds(&self) -> bool {
        !self.problem.bounds.is_empty()
    }

    /// Pivots if the contacts of this `attempt`, counted from 0, have pushed a row onto or off its bound.
    /// It then takes back all the impulses of the substep and returns true: the contacts must be solved anew.
    pub fn revise_bounds(&mut self, attempt: usize) -> Result<bool, SingularJoints> {
        self.measure_row_speeds();
        if !self.pivot(usize::MAX, attempt < OPEN_ATTEMPTS) {
            return Ok(false);
        }
        self.pushes.fill(Default::default());
        self.refactor()?;
        self.find_responses();
        self.solve_anew();
        Ok(true)
    }

    /// Solves the complementarity problem, with the impulses that were applied in this substep as given.
    pub fn settle_bounds(&mut self) -> Result<(), SingularJoints> {
        let count = self.problem.bounds.len();
        let (mut fewest, mut patience, mut pivots) = (usize::MAX, PATIENCE, 0);
        while self.has_bounds() && pivots < MOST_PIVOTS.0 + MOST_PIVOTS.1 * count {
            self.measure_row_speeds();
            let is_wrong = |bound: &&Bound| self.due_state(bound) != bound.state;
            let wrong = self.problem.bounds.iter().filter(is_wrong).count();
            if wrong == 0 {
                break;
            }
            patience = if wrong < fewest { PATIENCE + 1 } else { patience.saturating_sub(1) };
            fewest = fewest.min(wrong);
            self.pivot(if patience > 0 { wrong } else { 1 }, true);
            self.refactor()?;
            self.solve_anew();
            pivots += 1;
        }
        if pivots > 0 {
            self.find_responses();
            self.solve_anew();
        }
        Ok(())
    }

    /// Changes the state of up to `most` wrong rows, from the first. Returns whether any changed.
    fn pivot(&mut self, most: usize, may_leave_bound: bool) -> bool {
        let mut changed = 0;
        for index in 0..self.problem.bounds.len() {
            let due = self.due_state(&self.problem.bounds[index]);
            let state = &mut self.problem.bounds[index].state;
            if due != *state && changed < most && (may_leave_bound || due != BoundState::Between) {
                *state = due;
                changed += 1;
            }
        }
        changed > 0
    }

    /// The state that the present solution asks of a row.
    fn due_state(&self, bound: &Bound) -> BoundState {
        let row = &self.rows[bound.row];
        let [least, most] = bound.efforts.map(|effort| effort * self.substep);
        let (impulse, slack) = (row.substep_impulse(), row.slack());
        match bound.state {
            BoundState::Between if row.mobility * (least - impulse) > TOLERANCE => BoundState::Lower,
            BoundState::Between if row.mobility * (impulse - most) > TOLERANCE => BoundState::Upper,
            BoundState::Lower if slack < -TOLERANCE && least < most => BoundState::Between,
            BoundState::Upper if slack > TOLERANCE && least < most => BoundState::Between,
            state => state,
        }
    }
}
