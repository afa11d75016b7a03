//! The stress at one strain point, when a step takes its deformation gradient from F to F + dF.
//!
//! - Elastic: St. Venant-Kirchhoff on the Green-Lagrange strain (Eqs. 12-14), S = C (F^T F - I) / 2, P = F S.
//! - Soil: the law advances the Cauchy stress by the strain of dF (F + dF / 2)^-1, which no rotation excites,
//!   and P = sigma cof F. The paper splits the Green-Lagrange strain instead, which reads plastic shear as a
//!   change of volume and puts the yield surface on S. A crack must close before it bears pressure again.
//!
//! P is the nominal stress: a point of volume V pulls on particle j with -V P Lambda_j. That is -G^T lambda / h for
//! the deformation constraint of Eqs. 24-27, with its multiplier eliminated.

use nalgebra::Matrix3;
use serde::{Deserialize, Serialize};

use super::cell::cofactor;
use super::{Material, SolidModel};
use crate::math::Deviator;
use crate::soil::material::Point;

/// A cell that is crushed below this share of its volume strains as if it had that much.
pub(super) const LEAST_VOLUME: f64 = 0.05;

/// What a strain point remembers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct History {
    /// In an elastic solid it keeps the stress at the start.
    pub point: Point<f64>,
    /// The volume strain of open cracks.
    pub opening: f64,
}

/// A strain point at the end of a step.
pub(super) struct Response {
    pub history: History,
    /// S or sigma, Pa.
    pub stress: Matrix3<f64>,
    /// F or cof F.
    frame: Matrix3<f64>,
    /// Of soil over the step: the gradient of its displacement.
    pub motion: Matrix3<f64>,
}

#[inline(always)]
fn stress_of(point: &Point<f64>) -> Matrix3<f64> {
    point.deviator.matrix(-point.pressure).into()
}

impl SolidModel {
    /// C times the symmetric part of a strain.
    #[inline(always)]
    pub(super) fn elastic_stress(&self, strain: &Matrix3<f64>) -> Matrix3<f64> {
        let (volume, shear) = Deviator::split(&(*strain).into());
        shear.scaled(2.0 * self.shear_modulus).matrix(self.bulk_modulus * volume).into()
    }

    #[inline(always)]
    pub(super) fn respond(
        &self,
        before: &History,
        deformation: &Matrix3<f64>,
        change: &Matrix3<f64>,
    ) -> Response {
        let end = deformation + change;
        if self.settings.material == Material::Elastic {
            let strain = (end.transpose() * end - Matrix3::identity()) * 0.5;
            let stress = stress_of(&before.point) + self.elastic_stress(&strain);
            return Response { history: *before, stress, frame: end, motion: Matrix3::zeros() };
        }
        let middle = deformation + change * 0.5;
        let areas = cofactor(&middle);
        let motion =
            change * areas.transpose() * areas.column(0).dot(&middle.column(0)).max(LEAST_VOLUME).recip();
        let rows = motion.transpose().into();
        let (volume, shear) = Deviator::split(&rows);

        let mut point = before.point;
        // The midpoint rule, so that a steady spin does not raise the stress.
        let halfway = point.deviator.plus(&point.deviator.turned(&rows), 1.0).scaled(0.5);
        point.deviator = point.deviator.plus(&halfway.turned(&rows), 1.0).plus(&halfway, -1.0);
        let volume = volume + before.opening;
        let mut opening = 0.0;
        if self.law.advance(&mut point, volume, &shear, true) {
            let plastic =
                self.law.plastic_volume_strain(&point) - self.law.plastic_volume_strain(&before.point);
            opening =
                (volume - plastic + (point.pressure - before.point.pressure) / self.bulk_modulus).max(0.0);
        }
        Response {
            history: History { point, opening },
            stress: stress_of(&point),
            frame: cofactor(&end),
            motion,
        }
    }

    /// P, for a stress in the measure of a response's.
    #[inline(always)]
    pub(super) fn nominal(&self, response: &Response, stress: &Matrix3<f64>) -> Matrix3<f64> {
        match self.settings.material {
            Material::Elastic => response.frame * stress,
            Material::Soil => stress * response.frame,
        }
    }
}
