//! Four `f64` side by side: in memory a [`Pack`], in registers a [`Precise`]. They are used under
//! [`vectorised`](super::wide::vectorised), with its rule on inlining.

use fearless_simd::{Simd, f64x4, i64x4, mask64x4, prelude::*};

use super::register::register_lanes;

/// Numbers in a pack.
pub const WIDTH: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Pack(pub [f64; WIDTH]);

impl Pack {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Precise<S> {
        Precise(f64x4::load_array_ref(simd, &self.0))
    }
}

#[derive(Clone, Copy)]
pub struct Precise<S: Simd>(f64x4<S>);

/// One truth value per lane of a [`Precise`].
#[derive(Clone, Copy)]
pub struct PreciseMask<S: Simd>(mask64x4<S>);

impl<S: Simd> Precise<S> {
    /// The same number in every lane.
    #[inline(always)]
    pub fn splat(simd: S, value: f64) -> Self {
        Self(f64x4::splat(simd, value))
    }

    #[inline(always)]
    pub fn pack(self) -> Pack {
        Pack(self.0.to_array())
    }
}

register_lanes! {
    Precise, PreciseMask;

    const TOLERANCE: f64 = <f64 as super::Lanes>::TOLERANCE;

    /// x = 2^e m with m between 1 / sqrt 2 and sqrt 2, and ln m = 2 artanh((m - 1) / (m + 1)).
    #[inline(always)]
    fn ln(self) -> Self {
        // With e added to its bits, this number grows by e.
        const WHOLE: f64 = 1.5 * (1u64 << 52) as f64;
        let bits: i64x4<S> = self.0.bitcast();
        let exponent = (bits - std::f64::consts::FRAC_1_SQRT_2.to_bits() as i64) >> 52;
        let mantissa = Self((bits - (exponent << 52)).bitcast());
        let s = (mantissa - 1.0) / (mantissa + 1.0);
        let (square, fourth) = (s * s, (s * s) * (s * s));
        let mut series = s.constant(0.0);
        for power in [17.0, 13.0, 9.0, 5.0, 1.0] {
            series = series * fourth + (square * (2.0 / (power + 2.0)) + 2.0 / power);
        }
        (Self((exponent + WHOLE.to_bits() as i64).bitcast()) - WHOLE) * std::f64::consts::LN_2 + s * series
    }

    #[inline(always)]
    fn exp(self) -> Self {
        Pack(self.pack().0.map(f64::exp)).load(self.0.simd)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Lanes, wide::vectorised};

    #[test]
    fn the_logarithm_matches_the_standard_librarys() {
        for x in (-700..=700).map(|n| (0.1 * f64::from(n)).exp()) {
            let ln = vectorised!(simd => Precise::splat(simd, x).ln().pack().0[3]);
            assert!((ln - x.ln()).abs() <= 1e-15 * x.ln().abs(), "ln {x}");
        }
    }
}
