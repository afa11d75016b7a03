//! The angular momentum of a solid that nothing holds.
//!
//! The impulses p of its stress have no moment about where the step ends. About where it starts they have
//! -h sum v x p, which backward Euler therefore loses: the square of a step's angle, as a share of the spin.

use nalgebra::Matrix3;

use crate::math::Vec3;
use crate::problem::ContinuumProblem;

/// Gives that back as a rigid spin, and takes away the moment of the solution's imbalances.
pub(super) fn restore_spin(
    problem: &ContinuumProblem,
    positions: &[Vec3],
    impulses: &[Vec3],
    step: f64,
    velocities: &mut [Vec3],
) {
    let masses = &problem.masses;
    let ends: Vec<_> =
        positions.iter().zip(&*velocities).map(|(at, velocity)| at + velocity * step).collect();
    let centre =
        ends.iter().zip(masses).map(|(at, mass)| at * *mass).sum::<Vec3>() / masses.iter().sum::<f64>();
    let (mut lost, mut inertia) = (Vec3::zeros(), Matrix3::zeros());
    for (particle, end) in ends.iter().enumerate() {
        let lever = (end - centre).cross_matrix();
        lost += velocities[particle].cross(&impulses[particle]) * step - lever * problem.imbalances[particle];
        inertia -= lever * lever * masses[particle];
    }
    let spin = inertia.try_inverse().unwrap_or_default() * lost;
    velocities.iter_mut().zip(&ends).for_each(|(velocity, end)| *velocity += spin.cross(&(end - centre)));
}
