//! The linear fit to a cell of eight particles. Corner c lies towards +x, +y and +z by its bits 0, 1 and 2.
//!
//! The gradients are those of the cell's volume, Lambda_j = (dV / dX_j) / V. On a lattice cell they equal
//! those of moving least squares, and on a cell that the surface distorts they keep the patch test exact.
//! The fit leaves four modes per component, which no linear field excites.

use nalgebra::Matrix3;

use crate::math::{Vec3, tensor};

/// The fit's residual in one cell.
#[derive(Clone, Debug)]
pub(super) struct Residual {
    pub particles: [u32; 8],
    /// By corner, its weight in each mode.
    pub weights: [[f64; 4]; 8],
}

pub(super) fn signs(corner: usize) -> Vec3 {
    Vec3::from_fn(|axis, _| if corner >> axis & 1 == 1 { 1.0 } else { -1.0 })
}

pub(super) fn cofactor(matrix: &Matrix3<f64>) -> Matrix3<f64> {
    tensor::cofactor(&matrix.data.0).into()
}

/// A cell's volume and gradients. Two Gauss points along each axis give both exactly.
pub(super) fn fit(corners: &[Vec3; 8]) -> (f64, [Vec3; 8]) {
    let (mut volume, mut gradients) = (0.0, [Vec3::zeros(); 8]);
    for gauss in (0..8).map(|corner| signs(corner) / 3f64.sqrt()) {
        let slopes: [Vec3; 8] = std::array::from_fn(|corner| {
            let along = signs(corner).component_mul(&gauss).add_scalar(1.0);
            signs(corner).component_div(&along) * (along.product() / 8.0)
        });
        let jacobian: Matrix3<f64> = corners
            .iter()
            .zip(&slopes)
            .map(|(corner, slope)| (corner - corners[0]) * slope.transpose())
            .sum();
        volume += jacobian.determinant();
        let areas = cofactor(&jacobian);
        for (gradient, slope) in gradients.iter_mut().zip(&slopes) {
            *gradient += areas * slope;
        }
    }
    (volume, gradients.map(|gradient| gradient / volume))
}

/// The weights of the modes xy, xz, yz and xyz, less what the linear fit takes of them.
pub(super) fn residual_weights(corners: &[Vec3; 8], gradients: &[Vec3; 8]) -> [[f64; 4]; 8] {
    let modes: [[f64; 4]; 8] = std::array::from_fn(|corner| {
        let sign = signs(corner);
        [sign.x * sign.y, sign.x * sign.z, sign.y * sign.z, sign.product()]
    });
    let warps: [Vec3; 4] =
        std::array::from_fn(|mode| (0..8).map(|at| (corners[at] - corners[0]) * modes[at][mode]).sum());
    std::array::from_fn(|at| {
        std::array::from_fn(|mode| (modes[at][mode] - warps[mode].dot(&gradients[at])) / 8.0)
    })
}

/// B = sum b b^T / |b|. By Cauchy-Schwarz, |sum u_j b_j^T|^2 is at most B's largest eigenvalue times sum |b_j| |u_j|^2.
#[inline(always)]
pub(super) fn spread(gradients: impl Iterator<Item = Vec3>) -> Matrix3<f64> {
    gradients.map(|b| b * (b / b.norm().max(f64::MIN_POSITIVE)).transpose()).sum()
}

/// A bound of a symmetric matrix's eigenvalues.
#[inline(always)]
pub(super) fn bound(symmetric: &Matrix3<f64>) -> f64 {
    symmetric.abs().column_sum().max()
}
