//! The impact stage: Newton's law u_n' = -e u_n, with friction, and with the joints and all closed contacts kept.
//!
//! A contact strikes in the substep in which its gap would close, so up to one substep's travel early. What rebounds
//! may strike across another gap, and the stage is then repeated.

use super::{Articulation, island::solve_islands, residual::residual_of};
use crate::math::Vec3;
use crate::problem::{RigidContact, RigidProblem};

/// A slower approach does not rebound, m/s, so that bouncing comes to an end.
const SLOWEST_IMPACT: f64 = 0.05;
/// A contact with a smaller gap is closed, m.
const CLOSED: f64 = 1e-6;
/// Impacts that are left after so many rounds wait for the next substep, or end without a rebound.
const MOST_ROUNDS: usize = 16;

/// Finds each contact's `impact`, and returns the residual, m/s. With no restitution the main solve does it all.
pub(super) fn solve_impacts(problem: &mut RigidProblem, bodies: &Articulation) -> f64 {
    let RigidProblem { contacts, twists_before, substep, .. } = problem;
    contacts.iter_mut().for_each(|contact| contact.impact = Vec3::zeros());
    if contacts.iter().all(|contact| contact.restitution == 0.0) {
        return 0.0;
    }
    let (mut twists, mut residual) = (twists_before.clone(), 0f64);
    for _ in 0..MOST_ROUNDS {
        let as_impact = |(index, contact): (usize, &RigidContact)| {
            let approach = -contact.velocity(&twists).x;
            let strikes = approach > SLOWEST_IMPACT && contact.gap < approach * *substep;
            let least_speed = if strikes { contact.restitution * approach } else { 0.0 };
            let rigid =
                RigidContact { least_speed, softness: Vec3::zeros(), impulse: Vec3::zeros(), ..*contact };
            (strikes || contact.gap < CLOSED).then_some((index, rigid))
        };
        let (indices, mut impacts): (Vec<_>, Vec<_>) =
            contacts.iter().enumerate().filter_map(as_impact).unzip();
        if impacts.iter().all(|impact| impact.least_speed == 0.0) {
            break;
        }
        solve_islands(&mut impacts, &mut twists, bodies);
        residual = residual.max(residual_of(&impacts, &twists, bodies));
        for (index, impact) in indices.into_iter().zip(impacts) {
            contacts[index].impact += impact.impulse;
        }
    }
    residual
}
