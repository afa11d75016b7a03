//! The iteration, on laws of one particle.

use super::*;
use crate::problem::JointProblem;

/// An impulse along x, as a function of the velocity along it.
struct Law(fn(f64) -> f64);

impl Continuum for Law {
    fn impulses(&self, velocities: &[Vec3], impulses: &mut [Vec3]) {
        impulses[0] = Vec3::x() * self.0(velocities[0].x);
    }
}

/// For a particle of 1 kg that would fly at 1 m/s.
fn solve(law: fn(f64) -> f64) -> (f64, Outcome) {
    let mut problem = ContinuumProblem {
        masses: vec![1.0],
        inertias: vec![400.0],
        freedoms: vec![Vec3::repeat(1.0)],
        free_velocities: vec![Vec3::x()],
        velocities: vec![Vec3::zeros()],
        tolerance: 1e-9,
        ..Default::default()
    };
    let mut bodies = Articulation::new(JointProblem::default(), []).unwrap();
    let outcome = ContinuumSolver::default()
        .solve(&Law(law), &mut problem, &mut RigidProblem::default(), &mut bodies)
        .unwrap();
    (problem.velocities[0].x, outcome)
}

#[test]
fn a_spring_takes_its_share_of_the_momentum() {
    let (velocity, outcome) = solve(|velocity| -3.0 * velocity);
    assert!((velocity - 0.25).abs() < 1e-8 && outcome.residual <= 1e-9, "{velocity} {outcome:?}");
}

#[test]
fn a_law_with_no_solution_ends_soon_and_says_so() {
    let (_, outcome) = solve(|velocity| -5f64.copysign(velocity));
    assert!(outcome.residual > 0.5 && outcome.passes < MOST_PASSES, "{outcome:?}");
}
