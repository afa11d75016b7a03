//! The yield surface: a cone, closed smoothly by a tension cap and a compression cap.
//!
//! With pressure p = -I1 / 3 and shear q = g sqrt(J2), both in Pa, the soil bears q <= F(p):
//!
//! - cone (Eq. 18): F = xi c + eta p, where eta = 6 sin phi / (sqrt 3 (3 - sin phi)), and xi has cos phi
//!   above the line;
//! - tension cap: a circle in the (I1, q) plane that touches the cone and ends at I1 = T;
//! - compression cap: the ellipse (3 (p - a) / R)^2 + q^2 = b^2 that touches the cone and ends at
//!   p_c = -kappa / 3. With s = eta / 3 and m = sqrt(1 + s^2 R^2), touching gives
//!   b = (xi c + eta p_c) / (m + s R) and a = p_c - R b / 3.
//!
//! The paper's cone is circular, g = 1. It matches Mohr-Coulomb in triaxial compression only, and is far
//! too strong in plane strain. By default g is therefore the Mohr-Coulomb section, with rounded corners
//! and scaled to 1 in triaxial compression:
//!
//! g ~ (1 + sin phi) C(beta x) + (1 - sin phi) C(-beta x), C(x) = cos(arccos(x) / 3),
//! x = (3 sqrt 3 / 2) J3 / J2^(3/2).

use super::SoilParameters;
use crate::math::{Deviator, Lanes};

/// beta. The rounding makes the soil up to 1 % stronger than Mohr-Coulomb away from triaxial compression.
const SHARPNESS: f64 = 0.9998;

/// The slope eta of the cone that matches Mohr-Coulomb in triaxial compression.
pub(super) fn cone_slope(angle: f64) -> f64 {
    6.0 * angle.sin() / (3f64.sqrt() * (3.0 - angle.sin()))
}

/// C(x) within 1e-4: it is nearly a cubic in sqrt(1 + x).
#[inline(always)]
fn third_angle_cosine<T: Lanes>(x: T) -> T {
    let square = x + 1.0;
    (square * -0.047_820_222 + 0.500_078_323) + square.sqrt() * (square * 0.007_417_797 + 0.406_334_019)
}

/// The surface's shape in the deviatoric plane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Section<T> {
    /// The weights of C(beta x) and C(-beta x).
    weights: [T; 2],
    circular: bool,
    /// The largest g^2.
    pub widest_squared: T,
}

impl Section<f64> {
    pub fn new(soil: &SoilParameters) -> Self {
        if soil.circular_cone {
            return Self { weights: [0.0; 2], circular: true, widest_squared: 1.0 };
        }
        let sine = soil.friction_angle.sin();
        let compression =
            (1.0 + sine) * third_angle_cosine(-SHARPNESS) + (1.0 - sine) * third_angle_cosine(SHARPNESS);
        Self {
            weights: [(1.0 + sine) / compression, (1.0 - sine) / compression],
            circular: false,
            widest_squared: 1.001 * (3.0 + sine * sine) / (compression * compression),
        }
    }

    #[inline(always)]
    pub fn map<U>(&self, convert: impl Fn(f64) -> U + Copy) -> Section<U> {
        Section {
            weights: [convert(self.weights[0]), convert(self.weights[1])],
            circular: self.circular,
            widest_squared: convert(self.widest_squared),
        }
    }
}

impl<T: Lanes> Section<T> {
    /// g, for a deviator whose sqrt(J2) is the positive `size`.
    #[inline(always)]
    pub fn factor(&self, deviator: &Deviator<T>, size: T) -> T {
        if self.circular {
            return size.constant(1.0);
        }
        let [extension, compression] = self.weights;
        let lode = deviator.third_invariant() * (1.5 * 3f64.sqrt() * SHARPNESS) / (size * size * size);
        let lode = lode.at_least(-SHARPNESS).at_most(SHARPNESS);
        extension * third_angle_cosine(lode) + compression * third_angle_cosine(-lode)
    }
}

/// The fixed part of the surface's shape in the (p, q) plane. Stresses are in Pa.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meridian<T> {
    /// xi c.
    pub cohesion: T,
    /// eta.
    pub slope: T,
    /// The lowest pressure, -T / 3.
    pub tension_limit: T,
    /// The tension cap's radius, along q.
    pub tension_radius: T,
    /// The pressure at which the tension cap touches the cone.
    pub tension_joint: T,
    /// 3 / R, which turns the compression cap into a circle.
    pub stretch: T,
    /// b for a cap that ends at p = 0.
    least_height: T,
    /// db / dp_c.
    pub height_rate: T,
    /// R / 3.
    width_per_height: T,
    /// (p_c - the pressure at which the cap touches the cone) / b.
    joint_per_height: T,
}

/// Where the compression cap stands. All in Pa.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cap<T> {
    /// p_c.
    pub end: T,
    /// a: beyond this pressure the soil compacts.
    pub crown: T,
    /// b.
    pub height: T,
    /// The pressure at which the cap touches the cone.
    pub joint: T,
}

impl Meridian<f64> {
    pub fn new(soil: &SoilParameters) -> Self {
        let (sine, cosine) = soil.friction_angle.sin_cos();
        let eta = cone_slope(soil.friction_angle);
        let cohesion = soil.cohesion * 6.0 * cosine / (3f64.sqrt() * (3.0 - sine));
        let (s, ratio) = (eta / 3.0, soil.cap_ratio);
        let apex = if eta > 0.0 { cohesion / s } else { 3.0 * soil.cohesion };
        let cutoff = soil.tension_cutoff * apex;
        let radius = (cohesion - s * cutoff).max(0.0) / (s.hypot(1.0) - s);
        let m = (s * ratio).hypot(1.0);
        Self {
            cohesion,
            slope: eta,
            tension_limit: -cutoff / 3.0,
            tension_radius: radius,
            tension_joint: (radius * (1.0 - s / s.hypot(1.0)) - cutoff) / 3.0,
            stretch: 3.0 / ratio,
            least_height: cohesion / (m + s * ratio),
            height_rate: eta / (m + s * ratio),
            width_per_height: ratio / 3.0,
            joint_per_height: ratio / 3.0 * (1.0 + s * ratio / m),
        }
    }

    #[inline(always)]
    pub fn map<U>(&self, convert: impl Fn(f64) -> U + Copy) -> Meridian<U> {
        Meridian {
            cohesion: convert(self.cohesion),
            slope: convert(self.slope),
            tension_limit: convert(self.tension_limit),
            tension_radius: convert(self.tension_radius),
            tension_joint: convert(self.tension_joint),
            stretch: convert(self.stretch),
            least_height: convert(self.least_height),
            height_rate: convert(self.height_rate),
            width_per_height: convert(self.width_per_height),
            joint_per_height: convert(self.joint_per_height),
        }
    }
}

impl<T: Lanes> Meridian<T> {
    /// The cap that ends at the pressure `end`.
    #[inline(always)]
    pub fn cap(&self, end: T) -> Cap<T> {
        let height = self.least_height + self.height_rate * end;
        Cap {
            end,
            crown: end - self.width_per_height * height,
            height,
            joint: end - self.joint_per_height * height,
        }
    }

    /// da / dp_c.
    #[inline(always)]
    pub fn crown_rate(&self) -> T {
        -(self.width_per_height * self.height_rate) + 1.0
    }

    /// The cone's q at a pressure.
    #[inline(always)]
    pub fn cone(&self, pressure: T) -> T {
        self.cohesion + self.slope * pressure
    }

    /// F^2, which is negative beyond the surface's ends.
    #[inline(always)]
    pub fn strength_squared(&self, pressure: T, cap: &Cap<T>) -> T {
        let cone = self.cone(pressure);
        // Each circle is written from its end, where r^2 - x^2 would cancel.
        let from_end = (cap.end - pressure) * self.stretch;
        let compression =
            (from_end * (cap.height * 2.0 - from_end)).when(pressure.above(cap.joint), cone * cone);
        let from_limit = (pressure - self.tension_limit) * 3.0;
        let tension = from_limit * (self.tension_radius * 2.0 - from_limit);
        tension.min(compression).when(pressure.below(self.tension_joint), compression)
    }
}
