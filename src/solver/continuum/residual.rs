//! How far velocities and impulses are from solving a solid's step. It reads nothing of the iteration's.
//!
//! The residual is the root of the summed squares of
//!
//! - each particle's imbalance of momentum along its free axes, and
//! - each touch's impulse less its projection on to Coulomb's cone, after a step against its velocity,
//!
//! over that of the particles' impulses p and changes of momentum m (v - u).

use crate::math::Vec3;
use crate::problem::{Continuum, ContinuumProblem, Touch};
use crate::solver::Articulation;

/// Also writes the problem's imbalances.
pub(super) fn measure(law: &impl Continuum, problem: &mut ContinuumProblem, bodies: &Articulation) -> f64 {
    let ContinuumProblem {
        masses, inertias, freedoms, free_velocities, velocities, imbalances, touches, ..
    } = problem;
    imbalances.resize(masses.len(), Vec3::zeros());
    law.impulses(velocities, imbalances);
    let (mut errors, mut scale) = (0.0, 0.0);
    for (particle, imbalance) in imbalances.iter_mut().enumerate() {
        let momentum = (velocities[particle] - free_velocities[particle]) * masses[particle];
        scale += imbalance.norm_squared() + momentum.norm_squared() + problem.least_impulse.powi(2);
        *imbalance = momentum - *imbalance;
    }
    for touch in touches.iter() {
        let (mut mobility, twist) = touch.body.map_or_default(|body| {
            (bodies.mobility(body).fixed_view::<3, 3>(0, 0).trace(), bodies.twist(body))
        });
        for (particle, share) in touch.shares() {
            imbalances[particle] += touch.impulse * share;
            mobility += share * share / inertias[particle];
        }
        errors += coulomb_error(touch, &touch.parting(&twist, velocities), mobility.recip());
    }
    errors += imbalances
        .iter()
        .zip(freedoms)
        .map(|(each, free)| each.component_mul(free).norm_squared())
        .sum::<f64>();
    (errors / scale).sqrt()
}

/// Squared. It is zero exactly where the contact law holds, for any positive mass.
fn coulomb_error(touch: &Touch, velocity: &Vec3, mass: f64) -> f64 {
    let trial = touch.impulse - (velocity - touch.normal * touch.least_speed) * mass;
    let pressing = trial.dot(&touch.normal);
    let across = (trial - touch.normal * pressing).cap_magnitude(touch.friction * pressing.max(0.0));
    (touch.impulse - touch.normal * pressing.max(0.0) - across).norm_squared()
}
