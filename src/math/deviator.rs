//! Symmetric 3 x 3 tensors without trace.

use serde::{Deserialize, Serialize};

use super::lanes::Lanes;

/// A symmetric tensor whose zz is -(xx + yy).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Deviator<T> {
    pub xx: T,
    pub yy: T,
    pub yz: T,
    pub xz: T,
    pub xy: T,
}

impl<T: Lanes> Deviator<T> {
    /// The trace of a matrix, and the deviator of its symmetric part.
    #[inline(always)]
    pub fn split(m: &[[T; 3]; 3]) -> (T, Self) {
        let trace = m[0][0] + m[1][1] + m[2][2];
        let mean = trace * (1.0 / 3.0);
        let deviator = Self {
            xx: m[0][0] - mean,
            yy: m[1][1] - mean,
            yz: (m[1][2] + m[2][1]) * 0.5,
            xz: (m[0][2] + m[2][0]) * 0.5,
            xy: (m[0][1] + m[1][0]) * 0.5,
        };
        (trace, deviator)
    }

    /// The matrix of this deviator plus `mean` times the identity.
    #[inline(always)]
    pub fn matrix(&self, mean: T) -> [[T; 3]; 3] {
        [
            [self.xx + mean, self.xy, self.xz],
            [self.xy, self.yy + mean, self.yz],
            [self.xz, self.yz, self.zz() + mean],
        ]
    }

    /// The third diagonal entry.
    #[inline(always)]
    pub fn zz(&self) -> T {
        -(self.xx + self.yy)
    }

    /// J2, half the sum of the squared entries.
    #[inline(always)]
    pub fn second_invariant(&self) -> T {
        (self.xx * (self.xx + self.yy) + self.yy * self.yy)
            + (self.yz * self.yz + self.xz * self.xz)
            + self.xy * self.xy
    }

    /// J3, the determinant.
    #[inline(always)]
    pub fn third_invariant(&self) -> T {
        let Self { xx, yy, yz, xz, xy } = *self;
        self.zz() * (xx * yy - xy * xy) + (yz * (xz * xy * 2.0 - xx * yz) - yy * xz * xz)
    }

    /// This tensor times a number.
    #[inline(always)]
    pub fn scaled(&self, factor: T) -> Self {
        let Self { xx, yy, yz, xz, xy } = *self;
        Self { xx: xx * factor, yy: yy * factor, yz: yz * factor, xz: xz * factor, xy: xy * factor }
    }

    /// This tensor plus `factor` times another.
    #[inline(always)]
    pub fn plus(&self, other: &Self, factor: T) -> Self {
        let Self { xx, yy, yz, xz, xy } = other.scaled(factor);
        Self { xx: self.xx + xx, yy: self.yy + yy, yz: self.yz + yz, xz: self.xz + xz, xy: self.xy + xy }
    }

    /// This tensor turned, to first order, by the skew part W of a displacement gradient: s + W s - s W.
    #[inline(always)]
    pub fn turned(&self, gradient: &[[T; 3]; 3]) -> Self {
        let Self { xx, yy, yz, xz, xy } = *self;
        let zz = self.zz();
        let w_xy = (gradient[0][1] - gradient[1][0]) * 0.5;
        let w_xz = (gradient[0][2] - gradient[2][0]) * 0.5;
        let w_yz = (gradient[1][2] - gradient[2][1]) * 0.5;
        Self {
            xx: xx + (w_xy * xy + w_xz * xz) * 2.0,
            yy: yy + (w_yz * yz - w_xy * xy) * 2.0,
            yz: yz + w_yz * (zz - yy) - (w_xy * xz + w_xz * xy),
            xz: xz + w_xz * (zz - xx) + (w_xy * yz - w_yz * xy),
            xy: xy + w_xy * (yy - xx) + (w_xz * yz + w_yz * xz),
        }
    }
}

#[cfg(test)]
mod tests {
    use nalgebra::{Matrix3, Rotation3, Vector3};

    use super::*;

    const SAMPLE: Deviator<f64> = Deviator { xx: 1.3, yy: -0.4, yz: 0.7, xz: -2.1, xy: 0.9 };

    fn dense(deviator: &Deviator<f64>) -> Matrix3<f64> {
        Matrix3::from(deviator.matrix(0.0))
    }

    #[test]
    fn invariants_match_the_dense_matrix() {
        assert!((SAMPLE.second_invariant() - 0.5 * dense(&SAMPLE).norm_squared()).abs() < 1e-12);
        assert!((SAMPLE.third_invariant() - dense(&SAMPLE).determinant()).abs() < 1e-12);
    }

    #[test]
    fn turning_matches_a_small_rotation_to_second_order() {
        let rotation = Rotation3::new(Vector3::new(1e-5, -2e-5, 3e-5)).into_inner();
        let gradient = (rotation - Matrix3::identity()).transpose().into();
        let exact = rotation * dense(&SAMPLE) * rotation.transpose();
        assert!((dense(&SAMPLE.turned(&gradient)) - exact).norm() < 2e-8);
    }
}
