//! The stress at one strain point, when a step takes its deformation gradient from F to F + dF.
//!
//! - Elastic: St. Venant-Kirchhoff on the Green-Lagrange strain (Eqs. 12-14), S = C (F^T F - I) / 2, P = F S.
//! - Soil: the law advances the Cauchy stress by the strain of dF (F + dF / 2)^-1, which no rotation excites,
//!   and P = sigma cof F. The paper splits the Green-Lagrange strain instead, which reads plastic shear as a
//!   change of volume and puts the yield surface on S. A crack must close before it bears pressure again.
//!
//! P is the nominal stress: a point of volume V pulls on particle j with -V P Lambda_j. That is -G^T lambda / h for
//! the deformation constraint of Eqs. 24-27, with its multiplier eliminated.

use serde::{Deserialize, Serialize};

use super::{Material, SolidModel};
use crate::math::tensor::{Tensor, cofactor, dot, product, tensor, transpose};
use crate::math::{Deviator, Lanes};
use crate::soil::material::{Law, Point};

/// A cell that is crushed below this share of its volume strains as if it had that much.
pub(super) const LEAST_VOLUME: f64 = 0.05;

/// What a strain point remembers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct History<T = f64> {
    /// In an elastic solid it keeps the stress at the start.
    pub point: Point<T>,
    /// The volume strain of open cracks.
    pub opening: T,
}

/// A strain point at the end of a step.
pub(super) struct Response<T = f64> {
    pub history: History<T>,
    /// S or sigma, Pa.
    pub stress: Tensor<T>,
    /// F.
    deformation: Tensor<T>,
    /// Of soil over the step: the gradient of its displacement.
    pub motion: Tensor<T>,
    /// The share of their force that the residual modes keep after the soil has flowed.
    pub kept: T,
}

#[inline(always)]
fn stress_of<T: Lanes>(point: &Point<T>) -> Tensor<T> {
    point.deviator.matrix(-point.pressure)
}

impl SolidModel {
    /// C times the symmetric part of a strain.
    #[inline(always)]
    pub(super) fn elastic_stress<T: Lanes>(&self, strain: &Tensor<T>) -> Tensor<T> {
        let (volume, shear) = Deviator::split(strain);
        shear.scaled(volume.constant(2.0 * self.shear_modulus)).matrix(volume * self.bulk_modulus)
    }

    #[inline(always)]
    pub(super) fn respond<T: Lanes>(
        &self,
        law: &Law<T>,
        before: &History<T>,
        start: &Tensor<T>,
        change: &Tensor<T>,
    ) -> Response<T> {
        let deformation = tensor!(|i, j| start[i][j] + change[i][j]);
        let zero = before.opening.constant(0.0);
        if self.settings.material == Material::Elastic {
            let squared = product(&transpose(&deformation), &deformation);
            let added = self.elastic_stress(&tensor!(|i, j| (squared[i][j] - f64::from(i == j)) * 0.5));
            let first = stress_of(&before.point);
            let stress = tensor!(|i, j| first[i][j] + added[i][j]);
            return Response {
                history: *before,
                stress,
                deformation,
                motion: [[zero; 3]; 3],
                kept: zero.constant(1.0),
            };
        }
        let middle = tensor!(|i, j| start[i][j] + change[i][j] * 0.5);
        let areas = cofactor(&middle);
        let per_volume = dot(&areas[0], &middle[0]).at_least(LEAST_VOLUME).inverse();
        let motion = tensor!(|i, j| dot(&change[i], &areas[j]) * per_volume);
        let (volume, shear) = Deviator::split(&motion);

        let (mut point, one) = (before.point, zero.constant(1.0));
        // The midpoint rule, so that a steady spin does not raise the stress.
        let halfway = point.deviator.plus(&point.deviator.turned(&motion), one).scaled(one * 0.5);
        point.deviator = point.deviator.plus(&halfway.turned(&motion), one).plus(&halfway, -one);
        let volume = volume + before.opening;
        let (mut opening, mut kept) = (zero, one);
        if let Some(share) = law.advance(&mut point, volume, &shear, one.above(zero)) {
            kept = law.kept_by_friction(share, point.pressure);
            let plastic = law.plastic_volume_strain(&point) - law.plastic_volume_strain(&before.point);
            let elastic = (before.point.pressure - point.pressure) * self.bulk_modulus.recip();
            opening = (volume - plastic - elastic).at_least(0.0);
        }
        Response { history: History { point, opening }, stress: stress_of(&point), deformation, motion, kept }
    }

    /// One component of a residual mode's force, after the mode has grown by `change`.
    #[inline(always)]
    pub(super) fn residual_force<T: Lanes>(&self, mode: usize, before: T, change: T, strength: T) -> T {
        let limit = strength * self.residual_area[mode];
        (before + change * self.residual_stiffness[mode]).max(-limit).min(limit)
    }

    /// P.
    #[inline(always)]
    pub(super) fn nominal<T: Lanes>(&self, response: &Response<T>) -> Tensor<T> {
        match self.settings.material {
            Material::Elastic => product(&response.deformation, &response.stress),
            Material::Soil => product(&response.stress, &cofactor(&response.deformation)),
        }
    }
}
