//! How far a substep's twists and impulses are from solving its problem.
//!
//! It is the largest error, in m/s or rad/s, of any body's momentum balance or any row's law:
//!
//! ```text
//! body   v' - u - M^-1 (G^T lambda + p)                  p is the impulse of the contacts
//! row    w, clamped to [a (lambda - upper), a (lambda - lower)]
//! ```
//!
//! Here w = G v' + Sigma lambda - b, and a is the row's diagonal entry. The clamp is zero just where
//! complementarity holds. Nothing is taken from the factors, the responses or the pivoting's states.

use super::Row;
use crate::math::Vec6;
use crate::problem::{JointProblem, RowLaw};

/// The largest error of a row's law. The rows' speeds must be those of the final twists.
pub(super) fn of_rows(problem: &JointProblem, rows: &[Row], substep: f64) -> f64 {
    let mut bounds = problem.bounds.iter().peekable();
    let mut largest = 0.0;
    for (index, (row, law)) in rows.iter().zip(&problem.rows).enumerate() {
        let beyond = |effort: f64| row.mobility * (row.substep_impulse() - effort * substep);
        let error = match (*law, bounds.next_if(|bound| bound.row == index)) {
            (RowLaw::Effort(effort), _) => beyond(effort),
            (_, Some(bound)) => row.slack().max(beyond(bound.efforts[1])).min(beyond(bound.efforts[0])),
            (_, None) => row.slack(),
        };
        largest = larger(largest, error.abs());
    }
    largest
}

/// The largest error of a body's momentum balance. The rows' impulses are added to the contacts' `pushes`.
pub(super) fn of_bodies(
    problem: &JointProblem,
    rows: &[Row],
    [free_twists, twists]: [&[Vec6]; 2],
    pushes: &mut [Vec6],
) -> f64 {
    for block in &problem.blocks {
        pushes[block.body.0] += rows[block.row].substep_impulse() * block.jacobian;
    }
    let mut largest = 0.0;
    for (((mass, push), free), twist) in problem.masses.iter().zip(&*pushes).zip(free_twists).zip(twists) {
        let error = twist - free - mass.times(push);
        largest = error.as_slice().iter().fold(largest, |largest, error| larger(largest, error.abs()));
    }
    largest
}

/// One instruction, unlike `f64::max`. A NaN is left for the step's check of the twists.
fn larger(first: f64, second: f64) -> f64 {
    if first > second { first } else { second }
}
