//! Contacts and bounded joint rows, solved together.
//!
//! The sweeps see the joints with each bounded row in a fixed state. If their impulses push a row onto or off its
//! bound, they met the wrong mechanism: a motor that should have stalled, say, has pressed with no limit.
//! So the row changes state, and the sweeps start again from their first guess.

use super::rigid::{solve_rigid_contacts, start_rigid_contacts};
use super::{Articulation, SingularJoints, solve_contacts};
use crate::problem::{ContactProblem, RigidProblem};

/// Solves the contacts against the joints' final states. `first_guess` is scratch.
pub(crate) fn solve_contacts_and_bounds(
    problem: &mut ContactProblem,
    first_guess: &mut ContactProblem,
    rigid: &mut RigidProblem,
    bodies: &mut Articulation,
) -> Result<(), SingularJoints> {
    let has_contacts = !problem.contacts.is_empty() || !rigid.contacts.is_empty();
    // The ground feels the last loads between shapes, and these then answer to the ground's new ones.
    let mut solve = |problem: &mut ContactProblem, bodies: &mut Articulation| {
        start_rigid_contacts(rigid, bodies);
        solve_contacts(problem, bodies);
        solve_rigid_contacts(rigid, problem, bodies);
    };
    if !bodies.has_bounds() || !has_contacts {
        solve(problem, bodies);
        return Ok(());
    }
    let copy = |from: &ContactProblem, to: &mut ContactProblem| {
        to.particles.clone_from(&from.particles);
        to.contacts.clone_from(&from.contacts);
    };
    copy(problem, first_guess);
    for attempt in 0.. {
        solve(problem, bodies);
        if !bodies.revise_bounds(attempt)? {
            break;
        }
        copy(first_guess, problem);
    }
    Ok(())
}
