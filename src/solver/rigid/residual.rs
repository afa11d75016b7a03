//! How far impulses and twists are from the contact law, whatever found them.
//!
//! With W a contact's own mobility, the law holds exactly when both of these speeds are zero:
//!
//! ```text
//! min(u_n, W_n p_n)        |W_t p_t - P(W_t p_t - u_t)|,  where P cuts to the radius mu W_t p_n
//! ```

use super::{Articulation, OwnMobility};
use crate::math::Vec6;
use crate::problem::{RigidContact, RigidProblem};

/// The largest error that was left unsettled, or of any contact under the twists that the bodies end up with, m/s.
pub(crate) fn rigid_residual(problem: &RigidProblem, bodies: &Articulation) -> f64 {
    residual_of(&problem.contacts, bodies.twists(), bodies).max(problem.unsettled)
}

pub(super) fn residual_of(contacts: &[RigidContact], twists: &[Vec6], bodies: &Articulation) -> f64 {
    largest_error(contacts.iter().map(|contact| (contact, OwnMobility::new(contact, bodies))), twists)
}

/// It is infinite if any number is not finite.
pub(super) fn largest_error<'a>(
    contacts: impl Iterator<Item = (&'a RigidContact, OwnMobility)>,
    twists: &[Vec6],
) -> f64 {
    let error = |(contact, own): (&RigidContact, OwnMobility)| {
        let (slack, impulse) = (contact.slack(twists), contact.impulse);
        let friction = own.tangential * impulse.yz();
        let limit = own.tangential * contact.friction * impulse.x.max(0.0);
        let tangential = (friction - (friction - slack.yz()).cap_magnitude(limit)).norm();
        let normal = slack.x.min(own.of_normal.x * impulse.x).abs();
        if (slack + impulse).sum().is_finite() { normal.max(tangential) } else { f64::INFINITY }
    };
    contacts.map(error).fold(0.0, f64::max)
}
