//! One implicit step of a solid of particles, with the bodies that touch it.
//!
//! ```text
//! m (v - u) = p(v) + contact impulses     along each free axis of each particle
//! ```
//!
//! v is the velocity at the step's end, u that of free flight, and p the impulse of stress and pressure.

use super::{BodyId, split};
use crate::math::{Vec3, Vec6};

/// The law of a solid over one step.
pub(crate) trait Continuum {
    /// Writes p(v), N s.
    fn impulses(&self, velocities: &[Vec3], impulses: &mut [Vec3]);
}

/// Signorini-Coulomb contact: the body leaves the solid along the normal no slower than `least_speed`, and
/// its impulse lies within the friction cone, against the sliding.
#[derive(Clone, Debug)]
pub(crate) struct Touch {
    /// None for a static shape.
    pub body: Option<BodyId>,
    /// The solid's velocity at the point is the weighted sum of these particles'.
    pub particles: [u32; 4],
    pub weights: [f64; 4],
    /// From the body's centre of mass to the point, m.
    pub arm: Vec3,
    /// A unit vector into the body.
    pub normal: Vec3,
    /// m/s.
    pub least_speed: f64,
    pub friction: f64,
    /// The point gives way at this speed per unit of impulse beyond `relaxed`, 1/kg.
    pub softness: f64,
    pub relaxed: Vec3,
    /// On the body, N s: the first guess, and then the solution.
    pub impulse: Vec3,
}

impl Touch {
    /// The body's velocity against the solid's, less the point's own give.
    #[inline(always)]
    pub fn parting(&self, twist: &Vec6, velocities: &[Vec3]) -> Vec3 {
        let (velocity, omega) = split(twist);
        let solid: Vec3 = self.shares().map(|(at, share)| velocities[at] * share).sum();
        velocity + omega.cross(&self.arm) - solid + (self.impulse - self.relaxed) * self.softness
    }

    /// Each particle that has a share, and that share.
    #[inline(always)]
    pub fn shares(&self) -> impl Iterator<Item = (usize, f64)> {
        self.particles
            .iter()
            .zip(self.weights)
            .filter(|(_, weight)| *weight > 0.0)
            .map(|(&at, weight)| (at as usize, weight))
    }
}

/// All but the law. The lists other than `touches` are by particle.
#[derive(Clone, Debug, Default)]
pub(crate) struct ContinuumProblem {
    /// m, kg.
    pub masses: Vec<f64>,
    /// A diagonal above m - dp/dv, kg.
    pub inertias: Vec<f64>,
    /// 1 along a free axis, and 0 along one that keeps the velocity of the first guess.
    pub freedoms: Vec<Vec3>,
    /// u.
    pub free_velocities: Vec<Vec3>,
    /// v: the first guess, and then the solution.
    pub velocities: Vec<Vec3>,
    /// The solution's left side less its right, N s. Along a held axis it is the impulse that holds it.
    pub imbalances: Vec<Vec3>,
    /// Those of one body follow each other.
    pub touches: Vec<Touch>,
    /// The residual to reach.
    pub tolerance: f64,
    /// Impulses on a particle below this are rounding, N s.
    pub least_impulse: f64,
}
