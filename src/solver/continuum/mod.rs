//! The iterative solve of a solid's step, with no matrix: an accelerated proximal iteration.
//!
//! With D the problem's diagonal inertias, each pass takes
//!
//! ```text
//! y = v + beta (v - v before + gamma (v - y before))      z = y + D^-1 (p(y) - m (y - u))
//! ```
//!
//! and then finds the contact impulses between the bodies and particles of mass D that move at z. A fixed point
//! solves the problem exactly. beta rises to Nesterov's value for the condition number max D / m, and starts
//! anew whenever a pass turns against the last. Passes therefore grow as the distance that a wave travels in a
//! step, in spacings, and each costs in proportion to the particles.

mod residual;
#[cfg(test)]
mod tests;
mod touches;

use serde::{Deserialize, Serialize};
use touches::Touches;

use super::rigid::{improve, start_rigid_contacts};
use super::{Articulation, SingularJoints};
use crate::math::Vec3;
use crate::problem::{Continuum, ContinuumProblem, RigidProblem};

/// The most passes in a step.
const MOST_PASSES: u32 = 50_000;
/// Flow that is not associative can make the passes circle. After each stall they are shorter and carry less
/// momentum, and after this many the iteration gives up.
const MOST_STALLS: u32 = 6;
/// A pass this much larger than the first shows that the inertias were too low. The iteration starts anew with shorter ones.
const RUNAWAY: f64 = 30.0;
/// gamma. At 1, the stiffest mode would never die out.
const OVERSHOOT: f64 = 0.8;
/// A pass solves its contacts to this share of the last pass's size.
const SWEEP_ACCURACY: f64 = 0.05;

/// How a solve ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub passes: u32,
    /// As `residual` defines it.
    pub residual: f64,
}

/// Scratch for solving.
#[derive(Default)]
pub(crate) struct ContinuumSolver {
    first_guess: Vec<Vec3>,
    /// y.
    ahead: Vec<Vec3>,
    /// p(y), and then z.
    next: Vec<Vec3>,
    /// The diagonal of D^-1, which is zero along held axes.
    mobilities: Vec<Vec3>,
    touches: Touches,
}

impl ContinuumSolver {
    /// Solves the problem and the contacts between shapes, against the final states of the joints' limits and motors.
    pub fn solve(
        &mut self,
        law: &impl Continuum,
        problem: &mut ContinuumProblem,
        rigid: &mut RigidProblem,
        bodies: &mut Articulation,
    ) -> Result<Outcome, SingularJoints> {
        let (mut passes, mut attempt) = (0, 0);
        loop {
            start_rigid_contacts(rigid, bodies);
            let outcome = self.iterate(law, problem, rigid, bodies);
            passes += outcome.passes;
            if !bodies.revise_bounds(attempt)? {
                return Ok(Outcome { passes, ..outcome });
            }
            attempt += 1;
        }
    }

    /// Iterates until the residual is within the problem's tolerance, or no longer falls.
    fn iterate(
        &mut self,
        law: &impl Continuum,
        problem: &mut ContinuumProblem,
        rigid: &mut RigidProblem,
        bodies: &mut Articulation,
    ) -> Outcome {
        self.first_guess.clone_from(&problem.velocities);
        self.ahead.clone_from(&problem.velocities);
        self.next.resize(self.ahead.len(), Vec3::zeros());
        self.mobilities.clear();
        self.mobilities
            .extend(problem.freedoms.iter().zip(&problem.inertias).map(|(free, inertia)| free / *inertia));
        self.touches.begin(&problem.touches, &self.mobilities, bodies);
        let ratios = problem.inertias.iter().zip(&problem.masses).map(|(inertia, mass)| inertia / mass);
        let root = ratios.fold(1.0, f64::max).sqrt();
        let patience = 40 + (4.0 * root).min(2000.0) as u32;

        let (mut most_momentum, mut run, mut stalls) = ((root - 1.0) / (root + 1.0), 0.0, 0);
        let (mut error, mut best, mut best_pass, mut passes) = (0.0, f64::MAX, 0, 0);
        let (mut first, mut length) = (None, 1.0);
        loop {
            passes += 1;
            let scale = self.descend(law, problem);
            let goal = problem.tolerance * scale;
            let accuracy = SWEEP_ACCURACY * goal.max(error);
            self.touches.solve(&mut problem.touches, (&mut self.next, &self.mobilities), bodies, accuracy);
            if !rigid.contacts.is_empty() {
                improve(&mut rigid.contacts, bodies);
            }
            let is_turning;
            (error, is_turning) = self.progress(problem);
            error /= length;
            run = if is_turning { 0.0 } else { run + 1.0 };
            self.extrapolate(problem, most_momentum.min(run / (run + 1.0)));

            let runs_away = error > RUNAWAY * *first.get_or_insert(error.max(goal));
            if error < 0.9 * best {
                (best, best_pass) = (error, passes);
            } else if runs_away || passes - best_pass > patience * (stalls + 1) {
                (best, best_pass, stalls) = (f64::MAX, passes, stalls + 1);
                if runs_away || stalls % 2 == 0 {
                    length *= 0.5;
                    self.mobilities.iter_mut().for_each(|mobility| *mobility *= 0.5);
                    self.touches.weigh(&problem.touches, &self.mobilities, bodies);
                } else {
                    most_momentum *= most_momentum;
                }
                if runs_away {
                    problem.velocities.clone_from(&self.first_guess);
                    self.ahead.clone_from(&self.first_guess);
                    (run, first) = (0.0, None);
                }
            }
            let must_end = passes == MOST_PASSES || stalls == MOST_STALLS || !error.is_finite();
            if error <= goal || must_end {
                let residual = residual::measure(law, problem, bodies);
                if residual <= problem.tolerance || must_end {
                    return Outcome { passes, residual };
                }
            }
        }
    }

    /// Finds z, and returns the residual's scale.
    fn descend(&mut self, law: &impl Continuum, problem: &ContinuumProblem) -> f64 {
        law.impulses(&self.ahead, &mut self.next);
        let mut squares = 0.0;
        for (particle, (next, ahead)) in self.next.iter_mut().zip(&self.ahead).enumerate() {
            let momentum = (ahead - problem.free_velocities[particle]) * problem.masses[particle];
            squares += next.norm_squared() + momentum.norm_squared() + problem.least_impulse.powi(2);
            *next = ahead + (*next - momentum).component_mul(&self.mobilities[particle]);
        }
        squares.sqrt()
    }

    /// The size of the pass, N s, and whether it turns against the last.
    fn progress(&self, problem: &ContinuumProblem) -> (f64, bool) {
        let (mut squares, mut agreement) = (0.0, 0.0);
        for (particle, (next, ahead)) in self.next.iter().zip(&self.ahead).enumerate() {
            let impulse = (next - ahead) * problem.inertias[particle];
            squares += impulse.norm_squared();
            agreement += impulse.dot(&(next - problem.velocities[particle]));
        }
        (squares.sqrt(), agreement < 0.0)
    }

    fn extrapolate(&mut self, problem: &mut ContinuumProblem, momentum: f64) {
        for ((ahead, next), last) in self.ahead.iter_mut().zip(&self.next).zip(&problem.velocities) {
            *ahead = next + ((next - last) + (next - *ahead) * OVERSHOOT) * momentum;
        }
        std::mem::swap(&mut self.next, &mut problem.velocities);
    }
}
