//! What makes a wrapper of a SIMD vector into [`Lanes`](super::Lanes), whatever its width and precision.

/// For a type of numbers that has `splat`, and its mask. The rest are the items of `Lanes` that depend on the precision.
macro_rules! register_lanes {
    (@arithmetic $lanes:ident, $($name:ident $method:ident),*) => {$(
        impl<S: Simd> std::ops::$name for $lanes<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
        impl<S: Simd> std::ops::$name<f64> for $lanes<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: f64) -> Self {
                self.$method(Self::splat(self.0.simd, other))
            }
        }
    )*};
    ($lanes:ident, $mask:ident; $($own:tt)*) => {
        register_lanes!(@arithmetic $lanes, Add add, Sub sub, Mul mul, Div div);

        impl<S: Simd> std::ops::AddAssign for $lanes<S> {
            #[inline(always)]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl<S: Simd> std::ops::SubAssign for $lanes<S> {
            #[inline(always)]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl<S: Simd> std::ops::Neg for $lanes<S> {
            type Output = Self;
            #[inline(always)]
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl<S: Simd> std::ops::BitAnd for $mask<S> {
            type Output = Self;
            #[inline(always)]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl<S: Simd> std::ops::BitOr for $mask<S> {
            type Output = Self;
            #[inline(always)]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl<S: Simd> std::ops::Not for $mask<S> {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                Self(!self.0)
            }
        }

        impl<S: Simd> super::Mask for $mask<S> {
            #[inline(always)]
            fn any(self) -> bool {
                self.0.any_true()
            }
        }

        impl<S: Simd> super::Lanes for $lanes<S> {
            type Mask = $mask<S>;

            #[inline(always)]
            fn constant(self, value: f64) -> Self {
                Self::splat(self.0.simd, value)
            }

            #[inline(always)]
            fn sqrt(self) -> Self {
                Self(self.0.sqrt())
            }

            #[inline(always)]
            fn abs(self) -> Self {
                Self(self.0.abs())
            }

            #[inline(always)]
            fn min(self, other: Self) -> Self {
                Self(self.0.min(other.0))
            }

            #[inline(always)]
            fn max(self, other: Self) -> Self {
                Self(self.0.max(other.0))
            }

            #[inline(always)]
            fn above(self, other: Self) -> $mask<S> {
                $mask(self.0.simd_gt(other.0))
            }

            #[inline(always)]
            fn when(self, mask: $mask<S>, otherwise: Self) -> Self {
                Self(mask.0.select(self.0, otherwise.0))
            }

            $($own)*
        }
    };
}
pub(super) use register_lanes;
