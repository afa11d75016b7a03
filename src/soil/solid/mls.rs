//! Gradients of the shape functions of moving least squares (Eqs. 20-23).
//!
//! ```text
//! Psi_j = p^T A^-1 p_j W_j      A = sum W_j p_j p_j^T      W_j = (1 - |X_j - X|^2 / l^2)^3
//! ```
//!
//! The basis p is centred on the strain point and scaled by the influence radius l.

use nalgebra::{SMatrix, SVector};

use super::Basis;
use crate::math::Vec3;

/// A moment matrix with a pivot below this share of its first entry counts as singular.
const LEAST_PIVOT: f64 = 1e-5;

/// Lambda_j for the neighbours at these offsets, all within `radius`. None if they are too few for the basis.
pub(super) fn gradients(offsets: &[Vec3], radius: f64, basis: Basis) -> Option<Vec<Vec3>> {
    match basis {
        Basis::Linear => fit(offsets, radius, |at| [1.0, at.x, at.y, at.z].into()),
        Basis::Quadratic => fit(offsets, radius, |at| {
            let [x, y, z] = [at.x, at.y, at.z];
            [1.0, x, y, z, y * z, x * z, x * y, x * x, y * y, z * z].into()
        }),
    }
}

fn fit<const N: usize>(
    offsets: &[Vec3],
    radius: f64,
    basis: fn(&Vec3) -> SVector<f64, N>,
) -> Option<Vec<Vec3>> {
    let sample = |offset: &Vec3| {
        let at = offset / radius;
        let fall = 1.0 - at.norm_squared();
        (basis(&at), fall.powi(3), at * (6.0 * fall * fall))
    };
    let samples: Vec<_> = offsets.iter().map(sample).collect();
    let moments: SMatrix<f64, N, N> = samples.iter().map(|(p, weight, _)| p * p.transpose() * *weight).sum();
    let factor = moments.cholesky()?;
    if factor.l_dirty().diagonal().min().powi(2) < LEAST_PIVOT * moments[0] {
        return None;
    }
    let value = factor.solve(&basis(&Vec3::zeros()));
    let mut slopes = SMatrix::<f64, N, 3>::from_fn(|term, axis| f64::from(term == axis + 1));
    for (p, _, weight_slope) in &samples {
        slopes -= p * (weight_slope * p.dot(&value)).transpose();
    }
    let slopes = factor.solve(&slopes);
    let gradient = |(p, weight, weight_slope): &(SVector<f64, N>, f64, Vec3)| {
        (slopes.tr_mul(p) * *weight + weight_slope * p.dot(&value)) / radius
    };
    Some(samples.iter().map(gradient).collect())
}
