//! A material point, and the law that advances it by a strain increment.
//!
//! Elasticity is linear in rate form: dp = -K d(volume strain), ds = 2 G d(deviatoric strain).
//!
//! Hardening is Eq. 19. With the logarithmic plastic volume strain e (negative when compacted) and
//! voids v = 1 + e / W, the cap ends at p_c = p_c0 - ln(v) / (3 D). Dilation softens the cap again, but
//! not below p_c0. A point stores v and not e, because v keeps its digits as the soil nears full compaction.

use serde::{Deserialize, Serialize};

use super::{
    SoilParameters,
    surface::{Meridian, Section, cone_slope},
};
use crate::math::{Deviator, Lanes, Mask};

/// Soil with no more voids than this is fully compacted.
pub(super) const NO_VOIDS: f64 = 1e-30;
/// Where the cap of fully compacted soil ends, Pa: beyond any stress.
const NO_CAP: f64 = 1e12;
/// Keeps a division finite where the stress is zero, Pa.
pub(super) const TINY_STRESS: f64 = 1e-6;

/// The state of the soil at one point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point<T> {
    /// p, Pa.
    pub pressure: T,
    /// The stress deviator, Pa.
    pub deviator: Deviator<T>,
    /// v: 1 for virgin soil, 0 at full compaction, above 1 after dilation.
    pub voids: T,
    /// p_c0, Pa.
    pub virgin_cap: T,
    /// p_c, Pa. It follows from the two fields above, and is kept to save a logarithm.
    pub cap: T,
}

impl<T: Copy> Point<T> {
    /// The fields in a fixed order.
    #[inline(always)]
    pub fn fields(&self) -> [T; 9] {
        let Self { pressure, deviator: Deviator { xx, yy, yz, xz, xy }, voids, virgin_cap, cap } = *self;
        [pressure, xx, yy, yz, xz, xy, voids, virgin_cap, cap]
    }

    /// One of the [`fields`](Self::fields).
    #[inline(always)]
    pub fn field(&self, index: usize) -> &T {
        let Self { pressure, deviator: Deviator { xx, yy, yz, xz, xy }, voids, virgin_cap, cap } = self;
        [pressure, xx, yy, yz, xz, xy, voids, virgin_cap, cap][index]
    }

    /// The point with these [`fields`](Self::fields).
    #[inline(always)]
    pub fn from_fields([pressure, xx, yy, yz, xz, xy, voids, virgin_cap, cap]: [T; 9]) -> Self {
        Self { pressure, deviator: Deviator { xx, yy, yz, xz, xy }, voids, virgin_cap, cap }
    }

    /// The point with every field converted.
    #[inline(always)]
    pub fn map<U: Copy>(&self, convert: impl Fn(T) -> U) -> Point<U> {
        let [a, b, c, d, e, f, g, h, i] = self.fields();
        Point::from_fields([
            convert(a),
            convert(b),
            convert(c),
            convert(d),
            convert(e),
            convert(f),
            convert(g),
            convert(h),
            convert(i),
        ])
    }
}

impl Point<f64> {
    /// Virgin soil under an even pressure, that starts to compact at the positive pressure `cap`.
    pub fn virgin(pressure: f64, cap: f64) -> Self {
        Self { pressure, deviator: Deviator::default(), voids: 1.0, virgin_cap: cap, cap }
    }
}

/// A soil's constants, in the form that the law uses.
#[derive(Clone, Copy, Debug)]
pub struct Law<T> {
    /// K, Pa.
    pub(super) bulk_modulus: T,
    /// 1 / K.
    pub(super) compressibility: T,
    /// G, Pa.
    pub(super) shear_modulus: T,
    pub(super) section: Section<T>,
    pub(super) meridian: Meridian<T>,
    /// Plastic volume gain per plastic shear: eta of the dilation angle.
    pub(super) dilatancy: T,
    /// W.
    pub(super) max_compaction: T,
    /// 1 / (3 D), Pa.
    pub(super) hardening_pressure: T,
    /// v at which dilation ends.
    pub(super) most_voids: T,
    /// A shear band's shear stress over q, after dilation has ended and before.
    band_factors: [f64; 2],
}

impl Law<f64> {
    /// The law of a soil.
    pub fn new(soil: &SoilParameters) -> Self {
        let section = Section::new(soil);
        let in_shear = section.factor(&Deviator { xz: 1.0, ..Deviator::default() }, 1.0).recip();
        let (sine, cosine) = soil.dilation_angle.sin_cos();
        Self {
            band_factors: [in_shear, in_shear * cosine / (1.0 - soil.friction_angle.sin() * sine)],
            bulk_modulus: soil.bulk_modulus(),
            compressibility: 1.0 / soil.bulk_modulus(),
            shear_modulus: soil.shear_modulus(),
            section,
            meridian: Meridian::new(soil),
            dilatancy: cone_slope(soil.dilation_angle),
            max_compaction: soil.max_compaction,
            hardening_pressure: 1.0 / (3.0 * soil.hardening_rate),
            most_voids: 1.0 + soil.max_dilation / soil.max_compaction,
        }
    }

    /// Shear over normal stress in a band that flows in simple shear at a point's pressure. There the normal stress is
    /// the pressure, and soil beyond the cap's crown compacts until it is on it. Without dilation or cohesion this is
    /// sin phi; dilation raises it by Davis's factor.
    #[inline]
    pub fn band_friction(&self, point: &Point<f64>) -> f64 {
        let cap = self.meridian.cap(point.cap);
        let pressure = point.pressure.min(cap.crown).max(TINY_STRESS);
        let factor = self.band_factors[usize::from(point.voids < self.most_voids)];
        factor * self.meridian.strength_squared(pressure, &cap).max(0.0).sqrt() / pressure
    }

    /// The same law for another type of number.
    #[inline(always)]
    pub fn map<U>(&self, convert: impl Fn(f64) -> U + Copy) -> Law<U> {
        Law {
            bulk_modulus: convert(self.bulk_modulus),
            compressibility: convert(self.compressibility),
            shear_modulus: convert(self.shear_modulus),
            section: self.section.map(convert),
            meridian: self.meridian.map(convert),
            dilatancy: convert(self.dilatancy),
            max_compaction: convert(self.max_compaction),
            hardening_pressure: convert(self.hardening_pressure),
            most_voids: convert(self.most_voids),
            band_factors: self.band_factors,
        }
    }
}

impl<T: Lanes> Law<T> {
    /// Strains a point by an increment, positive in extension. Lanes outside `active` do not yield.
    /// If any lane flowed, returns the share of the trial deviator that each has kept. Otherwise only the stress has changed.
    #[inline(always)]
    pub fn advance(
        &self,
        point: &mut Point<T>,
        volume_strain: T,
        shear_strain: &Deviator<T>,
        active: T::Mask,
    ) -> Option<T> {
        point.pressure = point.pressure - self.bulk_modulus * volume_strain;
        point.deviator = point.deviator.plus(shear_strain, self.shear_modulus * 2.0);

        let squared = point.deviator.second_invariant();
        let bearable = self.meridian.strength_squared(point.pressure, &self.meridian.cap(point.cap));
        // Most soil is elastic by such a margin that its Lode angle does not matter.
        if !(active & (squared * self.section.widest_squared).above(bearable)).any() {
            return None;
        }
        let size = squared.sqrt().at_least(TINY_STRESS);
        let factor = self.section.factor(&point.deviator, size);
        let yielding = active & (squared * factor * factor).above(bearable);
        if !yielding.any() {
            return None;
        }
        Some(self.flow(point, size * factor, self.shear_modulus * factor * factor, yielding))
    }

    /// Whether a point's stress is on or inside its yield surface.
    #[inline(always)]
    pub fn bears(&self, point: &Point<T>) -> T::Mask {
        let squared = point.deviator.second_invariant();
        let factor = self.section.factor(&point.deviator, squared.sqrt().at_least(TINY_STRESS));
        let bearable = self.meridian.strength_squared(point.pressure, &self.meridian.cap(point.cap));
        !(squared * factor * factor).above(bearable)
    }

    /// p_c, from the voids and p_c0.
    #[inline(always)]
    pub fn cap(&self, point: &Point<T>) -> T {
        let hardened =
            point.virgin_cap - self.hardening_pressure * point.voids.at_least(NO_VOIDS).at_most(1.0).ln();
        hardened.when(point.voids.exceeds(2.0 * NO_VOIDS), hardened.constant(NO_CAP))
    }

    /// The logarithmic plastic volume strain e.
    #[inline(always)]
    pub fn plastic_volume_strain(&self, point: &Point<T>) -> T {
        self.max_compaction * (point.voids - 1.0)
    }

    /// The soil's volume over its volume when virgin and unstressed. Opening in tension does not count.
    #[inline(always)]
    pub fn relative_volume(&self, point: &Point<T>) -> T {
        (self.plastic_volume_strain(point) - point.pressure * self.compressibility)
            .at_least(-4.0)
            .at_most(4.0)
            .exp()
    }

    /// What a force keeps that relaxes with a deviator which has `kept` a share, but only by friction's part of the strength.
    /// Pressure multiplies whatever error the force makes in frictional soil, and in clay it does not.
    #[inline(always)]
    pub fn kept_by_friction(&self, kept: T, pressure: T) -> T {
        let frictional = self.meridian.slope * pressure.at_least(0.0);
        (kept - 1.0) * frictional / (frictional + self.meridian.cohesion).at_least(TINY_STRESS) + 1.0
    }

    /// The cone's strength in shear at a pressure, Pa.
    #[inline(always)]
    pub fn shear_strength(&self, pressure: T) -> T {
        self.meridian.cone(pressure)
    }
}
