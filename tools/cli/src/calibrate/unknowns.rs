//! What the fit may change in a soil, between which bounds, and what it expects.
//!
//! Each unknown is scaled so that 0 is the expected value and 1 a large change. The expected values follow from
//! the target's own pressures and stiffness, so a row and its multiples are treated alike.

use std::f64::consts::FRAC_PI_2;

use super::least_squares::Vector;
use super::plate::Rig;
use super::soil_file::Number;
use super::target::Target;
use crate::catalog::rounded;

const POISSON_RATIO: f64 = 0.3;
const GRAVITY: f64 = 9.81;
/// Young's modulus over that of an elastic half-space as stiff as the target: the least, the expected and the most.
const STIFFNESS_RATIOS: [f64; 3] = [1.1, 4.0, 16.0];
/// A moderate dilation angle over the friction angle.
const DILATION_SHARE: f64 = 1.0 / 3.0;

// Places in a point.
const MODULUS: usize = 0;
const PRECONSOLIDATION: usize = 1;
const COMPACTION: usize = 2;
const HARDENING: usize = 3;
const DILATION: usize = 4;
const CAP_RATIO: usize = 5;
const COHESION: usize = 6;
const COUNT: usize = 7;

/// The relative error of pressure that is as bad as a change of 1 in each unknown.
const PRIOR_WEIGHTS: [f64; COUNT] = [0.025, 0.003, 0.006, 0.003, 0.03, 0.012, 0.03];

/// What the fit may change. Each includes those before it, which do less harm to traction.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Freedom {
    Compaction,
    Flow,
    /// Cohesion, as it adds more bearing than friction does for the same gain of shear strength under a wheel.
    Strength,
}

/// What is known of the soil, in SI units.
#[derive(Clone, Copy)]
pub struct Known {
    pub density: f64,
    pub is_density_given: bool,
    pub cohesion: f64,
    pub friction_angle: f64,
    /// Whether the given cohesion has been turned into friction.
    pub is_secant: bool,
}

/// A positive number whose unknown is the logarithm of its ratio to the expected value.
struct Scale {
    expected: f64,
    range: [f64; 2],
}

impl Scale {
    fn new(expected: f64, [least, most]: [f64; 2]) -> Self {
        Self { expected: expected.clamp(least, most), range: [least, most] }
    }

    fn value(&self, unknown: f64) -> f64 {
        three_digits(self.expected * unknown.exp())
    }

    fn bounds(&self) -> [f64; 2] {
        self.range.map(|value| self.unknown(value))
    }

    fn unknown(&self, value: f64) -> f64 {
        (value.clamp(self.range[0], self.range[1]) / self.expected).ln()
    }
}

pub struct Unknowns {
    known: Known,
    scales: [Scale; COUNT],
    /// The target's first and last pressure, Pa.
    pressures: [f64; 2],
    /// The last sinkage over the soil's depth.
    mean_strain: f64,
}

impl Unknowns {
    pub fn new(known: Known, target: &Target, rig: &Rig) -> Self {
        let [first, last] = target.ends();
        // Boussinesq's rigid punch. A thin layer is stiffer, as in an oedometer.
        let punch = FRAC_PI_2 * rig.diameter() / 2.0 * (1.0 - POISSON_RATIO.powi(2));
        let matching = target.steepest_secant() * punch.min(0.75 * rig.depth());
        // The terrain refuses soil that its own weight would crush.
        let softest = f64::max(1e4, 3.0 * known.density * GRAVITY * rig.depth());
        let [least, expected, most] = STIFFNESS_RATIOS.map(|ratio| (ratio * matching).clamp(softest, 1e9));
        // A cohesion of 0 has no logarithm, so it is counted from a little below.
        let cohesion = known.cohesion + 0.005 * last;
        let scales = [
            Scale::new(expected, [least, most]),
            Scale::new(0.5 * first, [0.01 * first, 5.0 * last]),
            Scale::new(0.2, [0.01, 2.0]),
            Scale::new(1.0 / (3.0 * last), [0.01 / last, (1000.0 / last).min(0.01)]),
            // Dilation's unknown is no logarithm, but 0 or 1.
            Scale::new(1.0, [1.0, 1.0]),
            Scale::new(2.0, [0.5, 20.0]),
            Scale::new(cohesion, [cohesion - 0.9 * known.cohesion, (cohesion + last).min(1e7)]),
        ];
        Self { known, scales, pressures: [first, last], mean_strain: rig.sinkages()[1] / rig.depth() }
    }

    /// Those of a descent from `start`. Dilation is chosen among the starts and then held, as a little of it
    /// can undo a cap's hardening, and so no slope describes it.
    pub fn bounds(&self, unknown: usize, freedom: Freedom, start: &Vector) -> [f64; 2] {
        let is_free = match unknown {
            DILATION => false,
            CAP_RATIO => freedom >= Freedom::Flow,
            COHESION => freedom >= Freedom::Strength,
            _ => true,
        };
        if is_free { self.scales[unknown].bounds() } else { [start[unknown]; 2] }
    }

    /// The residuals that draw a point towards the expected soil.
    pub fn priors(point: &Vector) -> impl Iterator<Item = f64> {
        point.iter().zip(PRIOR_WEIGHTS).map(|(unknown, weight)| unknown * weight)
    }

    /// Soils to start from, whose curves range from flat to progressive.
    pub fn starts(&self, freedom: Freedom) -> Vec<Vector> {
        let [first, last] = self.pressures;
        let mut starts = vec![
            self.point(&[]),
            self.point(&[(PRECONSOLIDATION, last)]),
            self.point(&[(PRECONSOLIDATION, 0.6 * first), (COMPACTION, 1.0), (HARDENING, 1.0 / last)]),
        ];
        // A soil that is crushed easily and then locks grows a plug, which bears more as it lengthens.
        let locking = |share: f64, modulus: f64, cap_ratio: f64| {
            let mut point = self.point(&[
                (PRECONSOLIDATION, 0.02 * first),
                (COMPACTION, share * self.mean_strain),
                (HARDENING, 30.0 / first),
                (MODULUS, modulus * self.scales[MODULUS].expected),
            ]);
            point[CAP_RATIO] = cap_ratio;
            point
        };
        starts.extend([locking(0.12, 2.5, 0.0), locking(0.2, 3.5, 0.0)]);
        if freedom >= Freedom::Flow {
            // A flat cap takes away the strength that cohesion lends to soil that is not yet compacted.
            let flat = self.scales[CAP_RATIO].unknown(20.0);
            starts.extend([locking(0.15, 0.35, flat), locking(0.1, 1.3, 0.6 * flat)]);
            starts.push(Self::dilating(starts[1].clone()));
        }
        starts
    }

    /// The soil that bears the most without a gain of strength.
    pub fn firmest(&self, freedom: Freedom) -> Vector {
        let point = self.point(&[(MODULUS, f64::MAX), (PRECONSOLIDATION, f64::MAX)]);
        if freedom >= Freedom::Flow { Self::dilating(point) } else { point }
    }

    /// The same soil with moderate dilation.
    pub fn dilating(mut point: Vector) -> Vector {
        point[DILATION] = 1.0;
        point
    }

    /// The same soil with its cohesion multiplied.
    pub fn strengthened(&self, mut point: Vector, factor: f64) -> Vector {
        let [least, most] = self.scales[COHESION].bounds();
        point[COHESION] = (point[COHESION] + factor.ln()).clamp(least, most);
        point
    }

    fn point(&self, values: &[(usize, f64)]) -> Vector {
        let mut point = Vector::zeros(COUNT);
        for &(unknown, value) in values {
            point[unknown] = self.scales[unknown].unknown(value);
        }
        point
    }

    /// Pa.
    pub fn cohesion(&self, point: &Vector) -> f64 {
        let gain = self.scales[COHESION].expected * point[COHESION].exp_m1();
        if gain != 0.0 { three_digits(self.known.cohesion + gain) } else { rounded(self.known.cohesion) }
    }

    /// The soil at a point.
    pub fn numbers(&self, point: &Vector) -> Vec<Number> {
        let number = |key, value, unit, origin| Number { key, value, unit, origin };
        let value = |unknown: usize| self.scales[unknown].value(point[unknown]);
        let fitted_or = |unknown: usize, origin| if point[unknown] == 0.0 { origin } else { "fitted" };
        let Known { density, is_density_given, friction_angle, is_secant, .. } = self.known;
        let given = if is_secant { "from the given strength" } else { "given" };
        let friction = rounded(friction_angle.to_degrees());
        let dilation = three_digits(point[DILATION] * DILATION_SHARE * friction);
        vec![
            number("density", rounded(density), "kg/m3", if is_density_given { "given" } else { "assumed" }),
            number("youngsModulus", value(MODULUS), "Pa", "fitted"),
            number("poissonRatio", POISSON_RATIO, "", "assumed"),
            number("cohesion", self.cohesion(point), "Pa", fitted_or(COHESION, given)),
            number("frictionAngle", friction, "deg", given),
            number("dilationAngle", dilation, "deg", fitted_or(DILATION, "assumed")),
            number("maxDilation", 0.1, "", "assumed"),
            number("preconsolidation", value(PRECONSOLIDATION), "Pa", "fitted"),
            number("maxCompaction", value(COMPACTION), "", "fitted"),
            number("hardeningRate", value(HARDENING), "1/Pa", "fitted"),
            number("capRatio", value(CAP_RATIO), "", fitted_or(CAP_RATIO, "assumed")),
            number("tensionCutoff", 0.5, "", "assumed"),
        ]
    }
}

fn three_digits(number: f64) -> f64 {
    format!("{number:.2e}").parse().unwrap_or(number)
}
