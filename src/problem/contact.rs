//! Frictional contacts between rigid bodies and the particles of a soil.

use std::ops::Range;

use nalgebra::{Vector3, Vector4};

use super::BodyId;

/// A point mass. The fourth component of its velocity is unused; it makes the vector one SIMD register.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Particle {
    /// m/s.
    pub velocity: Vector4<f32>,
    /// 1/kg; zero if it is held still.
    pub inverse_mass: f32,
}

/// Signorini-Coulomb contact at one point: the body leaves the soil along the normal no slower than
/// `least_speed` - `softness[0]` x the normal impulse, and its impulse lies within the friction cone, against the sliding.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// The soil's velocity at the point is the weighted sum of these particles'.
    pub particles: [u32; 8],
    pub weights: [f32; 8],
    /// From the body's centre of mass to the point, m.
    pub arm: Vector3<f32>,
    /// A unit vector into the body.
    pub normal: Vector3<f32>,
    /// m/s.
    pub least_speed: f32,
    /// Along the normal and across it, 1/kg.
    pub softness: [f32; 2],
    /// The normal impulse at which the point gives way freely, N s. Most points have none, and hold infinity.
    pub most_impulse: f32,
    pub friction: f32,
    /// Before it slides, the point creeps by `softness[1]` x the impulse beyond this one, N s.
    pub relaxed: Vector3<f32>,
    /// On the body, N s: the first guess, and then the solution.
    pub impulse: Vector3<f32>,
}

/// The contacts of one body.
#[derive(Clone, Debug)]
pub(crate) struct ContactGroup {
    pub body: BodyId,
    pub contacts: Range<usize>,
}

/// All the contacts of one substep.
#[derive(Clone, Debug, Default)]
pub(crate) struct ContactProblem {
    pub particles: Vec<Particle>,
    pub contacts: Vec<Contact>,
    pub groups: Vec<ContactGroup>,
}
