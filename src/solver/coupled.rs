//! Contacts and bounded joint rows, solved together.
//!
//! The sweeps see the joints with each bounded row in a fixed state. If their impulses push a row onto or off its
//! bound, they met the wrong mechanism: a motor that should have stalled, say, has pressed with no limit.
//! So the row changes state, and the sweeps start again from their first guess.

use super::{Articulation, SingularJoints, solve_contacts};
use crate::problem::ContactProblem;

/// Solves the contacts against the joints' final states. `first_guess` is scratch.
pub(crate) fn solve_contacts_and_bounds(
    problem: &mut ContactProblem,
    first_guess: &mut ContactProblem,
    bodies: &mut Articulation,
) -> Result<(), SingularJoints> {
    if !bodies.has_bounds() || problem.contacts.is_empty() {
        solve_contacts(problem, bodies);
        return Ok(());
    }
    let copy = |from: &ContactProblem, to: &mut ContactProblem| {
        to.particles.clone_from(&from.particles);
        to.contacts.clone_from(&from.contacts);
    };
    copy(problem, first_guess);
    for attempt in 0.. {
        solve_contacts(problem, bodies);
        if !bodies.revise_bounds(attempt)? {
            break;
        }
        copy(first_guess, problem);
    }
    Ok(())
}
