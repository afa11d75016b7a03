//! Frictional contacts between rigid bodies.

use nalgebra::{Matrix3, Matrix3x6};

use super::BodyId;
use crate::math::{Vec3, Vec6};

/// Signorini-Coulomb contact at one point. Its vectors are in its own axes: the normal, then two tangents.
///
/// With u the [`Self::slack`] and p the impulse, the law is
///
/// ```text
/// 0 <= u_n,  0 <= p_n,  u_n p_n = 0,      |p_t| <= mu p_n,  and p_t = -mu p_n u_t / |u_t| unless u_t = 0
/// ```
#[derive(Clone, Copy, Debug)]
pub(crate) struct RigidContact {
    /// Each body, and the point's velocity per twist of it. What stands still has none.
    pub sides: [Option<(BodyId, Matrix3x6<f64>)>; 2],
    /// Its axes, as rows. The normal points into the first body.
    pub axes: Matrix3<f64>,
    /// m.
    pub gap: f64,
    /// Along the normal, m/s.
    pub least_speed: f64,
    /// Along each axis, 1/kg.
    pub softness: Vec3,
    /// The impulse at which it does not give way, N s.
    pub relaxed: Vec3,
    pub friction: f64,
    pub restitution: f64,
    /// On the first body, N s: the first guess, and then the solution.
    pub impulse: Vec3,
    /// That of the impact stage, N s.
    pub impact: Vec3,
}

impl RigidContact {
    /// A unit normal and two tangents, as rows.
    pub fn axes_about(normal: &Vec3) -> Matrix3<f64> {
        let tangent = normal.cross(&Vec3::ith(normal.iamin(), 1.0)).normalize();
        Matrix3::from_columns(&[*normal, tangent, normal.cross(&tangent)]).transpose()
    }

    /// The velocity of a point along some axes, per twist of the body from whose centre of mass `arm` leads to it.
    pub fn jacobian(axes: &Matrix3<f64>, arm: &Vec3) -> Matrix3x6<f64> {
        let mut jacobian = Matrix3x6::zeros();
        jacobian.fixed_columns_mut::<3>(0).copy_from(axes);
        jacobian.fixed_columns_mut::<3>(3).copy_from(&(axes * -arm.cross_matrix()));
        jacobian
    }

    pub fn sides(&self) -> impl Iterator<Item = &(BodyId, Matrix3x6<f64>)> {
        self.sides.iter().flatten()
    }

    /// Of the first body against the second, m/s.
    pub fn velocity(&self, twists: &[Vec6]) -> Vec3 {
        self.sides().map(|(body, jacobian)| jacobian * twists[body.0]).sum()
    }

    /// The velocity beyond what the contact demands and what its give allows, m/s.
    pub fn slack(&self, twists: &[Vec6]) -> Vec3 {
        self.velocity(twists) + self.softness.component_mul(&(self.impulse - self.relaxed))
            - self.least_speed * Vec3::x()
    }
}

/// All the contacts between rigid bodies in one substep.
#[derive(Clone, Debug, Default)]
pub(crate) struct RigidProblem {
    pub contacts: Vec<RigidContact>,
    /// By body, at the start of the substep.
    pub twists_before: Vec<Vec6>,
    /// s.
    pub substep: f64,
    /// The error that is left by the impact stage, or between these contacts and the soil's, m/s.
    pub unsettled: f64,
}
