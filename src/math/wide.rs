//! Sixteen `f32` that stand for a 4 x 4 square of a lattice: in memory a [`Slab`], in registers a [`Wide`].
//!
//! Lane `4 j + i` is the square's entry at (x, y) = (i, j). A row is one 128-bit block, so a shift by one
//! entry in x or in y is a single shuffle on every instruction set.
//!
//! The instruction set is chosen at run time, in [`vectorised`]. All that runs under it must be
//! `#[inline(always)]`: a function that is not inlined is compiled for the oldest CPU and runs far slower.

pub use fearless_simd::Simd;
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*};
use serde::{Deserialize, Serialize};

use super::register::register_lanes;

/// Entries along each side of a slab.
pub const SIDE: usize = 4;
/// Entries in a slab.
pub const LANES: usize = SIDE * SIDE;

/// Runs the expression with `simd` bound to the best instruction set of this CPU.
macro_rules! vectorised {
    ($simd:ident => $work:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $work)
    };
}
pub(crate) use vectorised;

/// A 4 x 4 square of numbers in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(align(64))]
pub struct Slab(pub [f32; LANES]);

impl Slab {
    /// Zero in every entry.
    pub const ZERO: Self = Self([0.0; LANES]);
    /// Each entry's x within the square.
    pub const X: Self = Self([0., 1., 2., 3., 0., 1., 2., 3., 0., 1., 2., 3., 0., 1., 2., 3.]);
    /// Each entry's y within the square.
    pub const Y: Self = Self([0., 0., 0., 0., 1., 1., 1., 1., 2., 2., 2., 2., 3., 3., 3., 3.]);

    /// The same number in every entry.
    pub fn uniform(value: f64) -> Self {
        Self([value as f32; LANES])
    }

    /// Brings the square into registers.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Wide<S> {
        Wide(f32x16::load_array_ref(simd, &self.0))
    }

    /// Overwrites the square.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, value: Wide<S>) {
        value.0.store_array(&mut self.0);
    }

    /// The smallest and the largest entry.
    pub fn range(&self) -> (f32, f32) {
        self.0.iter().fold((f32::INFINITY, f32::NEG_INFINITY), |(low, high), &x| (low.min(x), high.max(x)))
    }

    /// The sum of the entries.
    pub fn total(&self) -> f64 {
        self.0.iter().map(|&x| f64::from(x)).sum()
    }
}

/// A 4 x 4 square of numbers in registers.
#[derive(Clone, Copy)]
pub struct Wide<S: Simd>(f32x16<S>);

/// One truth value per lane of a [`Wide`].
#[derive(Clone, Copy)]
pub struct WideMask<S: Simd>(mask32x16<S>);

impl<S: Simd> Wide<S> {
    /// The same number in every lane.
    #[inline(always)]
    pub fn splat(simd: S, value: f64) -> Self {
        Self(f32x16::splat(simd, value as f32))
    }

    /// The square, moved to memory.
    #[inline(always)]
    pub fn slab(self) -> Slab {
        Slab(self.0.to_array())
    }

    /// Each entry's neighbour at x + 1, given the square that lies at +x.
    #[inline(always)]
    pub fn next_x(self, east: Self) -> Self {
        Self(self.0.slide_within_blocks::<1>(east.0))
    }

    /// Each entry's neighbour at x - 1, given the square that lies at -x.
    #[inline(always)]
    pub fn previous_x(self, west: Self) -> Self {
        Self(west.0.slide_within_blocks::<3>(self.0))
    }

    /// Each entry's neighbour at y + 1, given the square that lies at +y.
    #[inline(always)]
    pub fn next_y(self, north: Self) -> Self {
        Self(self.0.slide::<4>(north.0))
    }

    /// Each entry's neighbour at y - 1, given the square that lies at -y.
    #[inline(always)]
    pub fn previous_y(self, south: Self) -> Self {
        Self(south.0.slide::<12>(self.0))
    }

    /// Each entry's neighbour to the west, east, south and north, given the squares that lie there.
    #[inline(always)]
    pub fn beside(self, [west, east, south, north]: [Self; 4]) -> [Self; 4] {
        [self.previous_x(west), self.next_x(east), self.previous_y(south), self.next_y(north)]
    }

    /// The largest lane.
    #[inline(always)]
    pub fn largest(self) -> f32 {
        self.0.reduce_max()
    }

    /// Whether every lane is finite.
    #[inline(always)]
    pub fn is_finite(self) -> bool {
        self.0.is_finite().all_true()
    }
}

impl<S: Simd> WideMask<S> {
    /// Lane n as bit n.
    #[inline(always)]
    pub fn bits(self) -> u16 {
        self.0.to_bitmask() as u16
    }
}

register_lanes! {
    Wide, WideMask;

    const TOLERANCE: f64 = 2e-3;

    /// x = 2^e m with m between 1 / sqrt 2 and sqrt 2, and ln m = 2 artanh((m - 1) / (m + 1)).
    #[inline(always)]
    fn ln(self) -> Self {
        let bits: i32x16<S> = self.0.bitcast();
        let exponent = (bits - std::f32::consts::FRAC_1_SQRT_2.to_bits() as i32) >> 23;
        let mantissa = Self((bits - (exponent << 23)).bitcast());
        let s = (mantissa - 1.0) / (mantissa + 1.0);
        let z = s * s;
        let series = (z * (2.0 / 3.0) + 2.0) + (z * z) * (z * (2.0 / 7.0) + 0.4);
        Self(exponent.to_float()) * std::f64::consts::LN_2 + s * series
    }

    /// A series for e^(x / 16) - 1, doubled four times; working without the 1 keeps small x exact.
    #[inline(always)]
    fn exp(self) -> Self {
        let x = self * (1.0 / 16.0);
        let mut growth = x + x * x * (x * (x * (x * (1.0 / 120.0) + 1.0 / 24.0) + 1.0 / 6.0) + 0.5);
        for _ in 0..4 {
            growth = growth * (growth + 2.0);
        }
        growth + 1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Lanes;

    fn square_at(x: i32, y: i32) -> Slab {
        Slab(std::array::from_fn(|n| (x + n as i32 % 4) as f32 + 100.0 * (y + n as i32 / 4) as f32))
    }

    #[test]
    fn shifts_read_the_neighbouring_entries() {
        vectorised!(simd => {
            let at = |x, y| square_at(x, y).load(simd);
            assert_eq!(at(0, 0).next_x(at(4, 0)).slab(), square_at(1, 0));
            assert_eq!(at(0, 0).previous_x(at(-4, 0)).slab(), square_at(-1, 0));
            assert_eq!(at(0, 0).next_y(at(0, 4)).slab(), square_at(0, 1));
            assert_eq!(at(0, 0).previous_y(at(0, -4)).slab(), square_at(0, -1));
        });
    }

    #[test]
    fn logarithm_and_exponential_match_the_standard_library() {
        for n in -400..=400 {
            let x = f64::from(n as f32 / 100.0);
            let y = f64::from((17.0 * x).exp() as f32);
            let (exp, ln) = vectorised!(simd => (Wide::splat(simd, x).exp().largest(), Wide::splat(simd, y).ln().largest()));
            // The series is cut where its error at the ends of the range reaches 1e-5.
            assert!((f64::from(exp) / x.exp() - 1.0).abs() < 1e-5, "exp {x}");
            assert!((f64::from(ln) - y.ln()).abs() <= 3e-7 * y.ln().abs(), "ln {y}");
        }
    }
}
