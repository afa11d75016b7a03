//! Arithmetic that is written once and runs on one `f64`, on four, or on sixteen `f32` at a time.
//!
//! No operation is fused or approximated, so every instruction set gives the same bits.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

/// One truth value per lane.
pub trait Mask: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    /// Whether any lane is true.
    fn any(self) -> bool;
}

/// Real numbers side by side. A plain `f64` operand applies to every lane.
pub trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + Add<f64, Output = Self>
    + Sub<f64, Output = Self>
    + Mul<f64, Output = Self>
{
    /// The result of a comparison.
    type Mask: Mask;
    /// The relative residual at which an iteration on this type stops.
    const TOLERANCE: f64;

    /// `value` in every lane, with the type of `self`.
    fn constant(self, value: f64) -> Self;
    /// The square root.
    fn sqrt(self) -> Self;
    /// The magnitude.
    fn abs(self) -> Self;
    /// The smaller of two numbers.
    fn min(self, other: Self) -> Self;
    /// The larger of two numbers.
    fn max(self, other: Self) -> Self;
    /// The natural logarithm of a positive, normal number.
    fn ln(self) -> Self;
    /// The exponential of a number between -4 and 4.
    fn exp(self) -> Self;
    /// Where `self > other`.
    fn above(self, other: Self) -> Self::Mask;
    /// `self` where the mask holds, and `otherwise` elsewhere.
    fn when(self, mask: Self::Mask, otherwise: Self) -> Self;

    /// Where `self < other`.
    #[inline(always)]
    fn below(self, other: Self) -> Self::Mask {
        other.above(self)
    }

    /// Where `self > limit`.
    #[inline(always)]
    fn exceeds(self, limit: f64) -> Self::Mask {
        self.above(self.constant(limit))
    }

    /// `self` where the mask holds, and zero elsewhere.
    #[inline(always)]
    fn only(self, mask: Self::Mask) -> Self {
        self.when(mask, self.constant(0.0))
    }

    /// `self`, raised to `floor` where it is lower.
    #[inline(always)]
    fn at_least(self, floor: f64) -> Self {
        self.max(self.constant(floor))
    }

    /// `self`, lowered to `ceiling` where it is higher.
    #[inline(always)]
    fn at_most(self, ceiling: f64) -> Self {
        self.min(self.constant(ceiling))
    }

    /// One over `self`.
    #[inline(always)]
    fn inverse(self) -> Self {
        self.constant(1.0) / self
    }
}

impl Mask for bool {
    #[inline(always)]
    fn any(self) -> bool {
        self
    }
}

impl Lanes for f64 {
    type Mask = bool;
    const TOLERANCE: f64 = 1e-10;

    #[inline(always)]
    fn constant(self, value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        f64::sqrt(self)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        f64::abs(self)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        f64::min(self, other)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        f64::max(self, other)
    }

    #[inline(always)]
    fn ln(self) -> Self {
        f64::ln(self)
    }

    #[inline(always)]
    fn exp(self) -> Self {
        f64::exp(self)
    }

    #[inline(always)]
    fn above(self, other: Self) -> bool {
        self > other
    }

    #[inline(always)]
    fn when(self, mask: bool, otherwise: Self) -> Self {
        if mask { self } else { otherwise }
    }
}
