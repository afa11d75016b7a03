//! Contacts between rigid bodies: the impact stage, and the split solve (Nordberg and Servin 2018, Sect. 4).
//!
//! The joints are always solved directly, and contacts see the bodies through them. `island` solves the contacts
//! that act on each other, by projected Gauss-Seidel sweeps and by the `direct` solve in turn. `residual` judges
//! the result from the law alone. `ground` joins all this to the sweeps on soil and road.

mod direct;
mod ground;
mod impact;
mod island;
mod residual;

use std::collections::BTreeMap;

use nalgebra::Matrix3;

use super::Articulation;
use crate::math::{Vec3, Vec6};
use crate::problem::{BodyId, RigidContact, RigidProblem};
pub(super) use ground::solve_rigid_contacts;
pub(crate) use residual::rigid_residual;

/// Nothing can give way where a body that its joints hold fast meets a static shape. It counts as this, 1/kg.
const LEAST_MOBILITY: f64 = 1e-12;

/// Runs the impact stage, and applies its impulses and the contacts' first guesses.
pub(super) fn start_rigid_contacts(problem: &mut RigidProblem, bodies: &mut Articulation) {
    problem.unsettled = impact::solve_impacts(problem, bodies);
    apply(problem.contacts.iter().map(|contact| (contact, contact.impact + contact.impulse)), bodies);
}

/// Solves contacts whose first guesses have been applied, and applies the difference.
pub(super) fn improve(contacts: &mut [RigidContact], bodies: &mut Articulation) {
    let guesses: Vec<_> = contacts.iter().map(|contact| contact.impulse).collect();
    island::solve_islands(contacts, &mut bodies.twists().to_vec(), bodies);
    apply(contacts.iter().zip(guesses).map(|(contact, guess)| (contact, contact.impulse - guess)), bodies);
}

fn apply<'a>(impulses: impl Iterator<Item = (&'a RigidContact, Vec3)>, bodies: &mut Articulation) {
    for (body, wrench) in wrenches(impulses) {
        bodies.apply(BodyId(body), &wrench);
    }
}

/// The sum of the impulses on each body that gets any.
fn wrenches<'a>(impulses: impl Iterator<Item = (&'a RigidContact, Vec3)>) -> BTreeMap<usize, Vec6> {
    let mut wrenches = BTreeMap::new();
    for (contact, impulse) in impulses {
        for (body, jacobian) in contact.sides() {
            *wrenches.entry(body.0).or_insert_with(Vec6::zeros) += jacobian.tr_mul(&impulse);
        }
    }
    wrenches
}

/// The velocity at one contact per impulse at another.
fn mobility(moved: &RigidContact, pushed: &RigidContact, bodies: &Articulation) -> Matrix3<f64> {
    let mut sum = Matrix3::zeros();
    for (body, jacobian) in moved.sides() {
        for (other, other_jacobian) in pushed.sides() {
            let between = bodies.mobility_between(*body, *other);
            if between.iter().any(|&entry| entry != 0.0) {
                sum += jacobian * between * other_jacobian.transpose();
            }
        }
    }
    sum
}

/// A contact's slack per its own impulse, 1/kg.
#[derive(Clone, Copy)]
struct OwnMobility {
    /// That of a normal impulse, along each axis.
    of_normal: Vec3,
    /// The most in any tangential direction.
    tangential: f64,
}

impl OwnMobility {
    fn new(contact: &RigidContact, bodies: &Articulation) -> Self {
        let own = mobility(contact, contact, bodies) + Matrix3::from_diagonal(&contact.softness);
        let largest = 0.5 * (own.m22 + own.m33 + (own.m22 - own.m33).hypot(2.0 * own.m23));
        Self {
            of_normal: Vec3::new(own.m11.max(LEAST_MOBILITY), own.m21, own.m31),
            tangential: largest.max(LEAST_MOBILITY),
        }
    }
}
