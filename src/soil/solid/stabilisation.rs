//! The paper's stabilisation constraint (Eqs. 28-31), for strain points at the particles.
//!
//! ```text
//! g_i = (l / E) sum_j sigma_j Lambda_ij        U = sum_i alpha V E |g_i|^2 / 2
//! ```
//!
//! Its Jacobian is the deformation constraint's behind a constant factor, so it acts as a further stress
//! (alpha l^2 / E) C sum_i (div sigma)_i Lambda_ij^T at each point j.

use nalgebra::Matrix3;

use super::SolidModel;
use super::cell::{bound, spread};
use crate::math::Vec3;
use crate::math::tensor::{matrix, rows};

impl SolidModel {
    /// alpha l^2 / E.
    fn stabilisation_factor(&self) -> f64 {
        self.settings.stabilisation * self.influence_radius().powi(2) / self.soil.youngs_modulus
    }

    /// The further stress at each strain point.
    pub(super) fn stabilising_stresses(&self, stresses: &[Matrix3<f64>]) -> Vec<Matrix3<f64>> {
        let mut strains = vec![Matrix3::zeros(); stresses.len()];
        for point in &self.points {
            let neighbours = self.neighbours(point);
            let divergence: Vec3 =
                neighbours.iter().map(|each| stresses[each.particle as usize] * each.gradient).sum();
            for each in neighbours {
                strains[each.particle as usize] += divergence * each.gradient.transpose();
            }
        }
        strains
            .iter()
            .map(|strain| matrix(&self.elastic_stress(&rows(strain))) * self.stabilisation_factor())
            .collect()
    }

    /// By strain point, a bound of the factor by which that stiffens it.
    pub(super) fn stiffening(&self) -> Vec<f64> {
        let mut factors = vec![1.0; self.points.len()];
        if self.settings.stabilisation > 0.0 {
            let scale = self.stabilisation_factor() * (3.0 * self.bulk_modulus).max(2.0 * self.shear_modulus);
            for neighbours in self.points.iter().map(|point| self.neighbours(point)) {
                let spread = spread(neighbours.iter().map(|each| each.gradient));
                for each in neighbours {
                    factors[each.particle as usize] += scale * bound(&spread) * each.gradient.norm();
                }
            }
        }
        factors
    }
}
