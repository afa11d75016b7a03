//! Plastic flow: the return of a trial stress to the yield surface.
//!
//! The flow potential is circular in the deviatoric plane, so the deviator keeps its direction and the
//! return takes place in the (p, q) plane. A plastic volume gain e and plastic shear y move the stress by
//! dp = K e and dq = -G g^2 y, and dissipate q y - p e.
//!
//! - Beyond the compression cap's crown, flow is normal to the cap, which compacts the soil.
//! - Elsewhere e / y is the dilatancy, or the surface's slope where that is less, until the voids reach
//!   their limit. With the dilation angle equal to the friction angle this is the paper's associative rule.
//! - On the tension cap the soil also opens, normal to the cap. Opening leaves the voids as they are.
//!
//! Each rule only decides the new pressure. The shear is cut to the surface last, so that the stress is
//! admissible however large the increment.

use super::law::{Law, NO_VOIDS, Point, TINY_STRESS};
use crate::math::{Lanes, Mask};

/// A bound that only increments far beyond any substep's come near.
const MAX_PASSES: usize = 60;

/// A stress outside a circle, in coordinates from the circle's centre.
#[derive(Clone, Copy)]
struct Outside<T> {
    /// Along the pressure axis, stretched so that the cap is a circle.
    along: T,
    /// q.
    shear: T,
    distance: T,
}

impl<T: Lanes> Outside<T> {
    #[inline(always)]
    fn new(along: T, shear: T) -> Self {
        Self { along, shear, distance: (along * along + shear * shear).sqrt().at_least(TINY_STRESS) }
    }

    /// One Newton step for the multiplier t of normal flow, which divides each coordinate by
    /// 1 + t x its stiffness, while the radius grows by `growth` x t x the new `along`.
    /// The residual, radius / distance - 1, is nearly linear in t.
    #[inline(always)]
    fn multiplier(&self, radius: T, along_stiffness: T, shear_stiffness: T, growth: T) -> T {
        let Self { along, shear, distance } = *self;
        let squared = distance * distance;
        let stiffness = (along * along * along_stiffness + shear * shear * shear_stiffness) / squared;
        (distance - radius) / (radius * stiffness + growth * along).at_least(TINY_STRESS)
    }
}

impl<T: Lanes> Law<T> {
    /// Returns the `yielding` lanes to the surface, given their trial q and G g^2. Gives the share of q that is kept.
    #[inline(always)]
    pub(super) fn flow(
        &self,
        point: &mut Point<T>,
        trial_shear: T,
        shear_stiffness: T,
        yielding: T::Mask,
    ) -> T {
        let trial_pressure = point.pressure;
        let compacting = yielding & trial_pressure.above(self.meridian.cap(point.cap).crown.at_least(0.0));
        let mut shear = trial_shear;
        if compacting.any() {
            shear = self.compact(point, trial_shear, shear_stiffness, compacting);
        }
        let dilating =
            yielding & !compacting & self.dilatancy.exceeds(0.0) & point.voids.below(self.most_voids);
        if dilating.any() {
            self.dilate(point, trial_shear, shear_stiffness, dilating);
        }
        let cap = self.meridian.cap(point.cap);
        let most_opened = self.meridian.tension_joint.min(cap.joint.at_least(0.0));
        let opening =
            yielding & trial_pressure.below(most_opened) & self.meridian.tension_radius.exceeds(0.0);
        if opening.any() {
            let opened = self.open(trial_pressure, trial_shear, shear_stiffness, opening).min(most_opened);
            point.pressure = opened.max(point.pressure).when(opening, point.pressure);
        }
        point.pressure =
            point.pressure.max(self.meridian.tension_limit).min(cap.end).when(yielding, point.pressure);
        let strength = self.meridian.strength_squared(point.pressure, &cap).at_least(0.0).sqrt();
        let kept = (strength.min(shear) / trial_shear).when(yielding, shear.constant(1.0));
        point.deviator = point.deviator.scaled(kept);
        kept
    }

    /// dp_c / d(compaction), Pa, for soil that has not dilated past its virgin state.
    #[inline(always)]
    fn hardening_modulus(&self, voids: T) -> T {
        self.hardening_pressure / (self.max_compaction * voids.at_least(1e-12))
    }

    /// Flow normal to the hardening compression cap. Returns the new q.
    #[inline(always)]
    fn compact(&self, point: &mut Point<T>, mut shear: T, shear_stiffness: T, compacting: T::Mask) -> T {
        let meridian = &self.meridian;
        let mut cap = meridian.cap(point.cap);
        let mut stress = Outside::new((point.pressure - cap.crown) * meridian.stretch, shear);
        let mut unfinished = compacting;
        for _ in 0..MAX_PASSES {
            let loose = point.voids.exceeds(1.0);
            let modulus = self.hardening_modulus(point.voids);
            let hardening = modulus.only(!loose);
            let along_stiffness =
                (self.bulk_modulus + hardening * meridian.crown_rate()) * meridian.stretch * meridian.stretch;
            let growth = hardening * meridian.height_rate * meridian.stretch;
            let multiplier =
                stress.multiplier(cap.height, along_stiffness, shear_stiffness, growth).at_least(0.0);
            let wanted = multiplier * meridian.stretch * stress.along / (along_stiffness * multiplier + 1.0);

            // Soil never compacts under tension, and loose soil only until it starts to harden.
            let room = (point.pressure * self.compressibility)
                .min(self.plastic_volume_strain(point).when(loose, wanted));
            let allowed = wanted.min(room).only(unfinished);
            let share =
                (allowed / wanted).when(wanted.above(allowed), allowed.constant(1.0)).only(unfinished);
            // Hardening by y / (3 D) takes the voids to v e^-y, here to third order and never too far.
            let y = (allowed * modulus / self.hardening_pressure).at_most(1e6);
            let lost = y + y * y * 0.5;
            let left = (lost + 1.0).inverse();
            let compaction = allowed.when(loose, point.voids * self.max_compaction * lost * left);
            let voids =
                (point.voids - allowed / self.max_compaction).at_least(1.0).when(loose, point.voids * left);
            point.voids = voids.at_least(NO_VOIDS);
            point.pressure = point.pressure - self.bulk_modulus * compaction;
            point.cap = self.cap(point).when(unfinished, point.cap);
            let relief = shear_stiffness * multiplier;
            shear = shear - shear * share * relief / (relief + 1.0);

            cap = meridian.cap(point.cap);
            stress = Outside::new((point.pressure - cap.crown) * meridian.stretch, shear);
            let slack = cap.height * T::TOLERANCE;
            let past_crown = point.pressure.above(cap.crown.at_least(0.0) + slack);
            unfinished = unfinished & past_crown & stress.distance.above(cap.height + slack);
            if !unfinished.any() {
                break;
            }
        }
        // Near the cap's end, cutting q alone would turn a small residual into a large loss of shear.
        let scale = (cap.height / stress.distance).at_most(1.0);
        let landed = compacting & scale.exceeds(1.0 - 2.0 * T::TOLERANCE) & stress.along.exceeds(0.0);
        let pressure = (cap.crown + (point.pressure - cap.crown) * scale).at_least(0.0);
        point.pressure = pressure.when(landed, point.pressure);
        shear
    }

    /// Flow with a gain of volume, which raises the pressure at most to the cap's crown.
    #[inline(always)]
    fn dilate(&self, point: &mut Point<T>, shear: T, shear_stiffness: T, dilating: T::Mask) {
        let meridian = &self.meridian;
        let (pressure, cap) = (point.pressure, meridian.cap(point.cap));
        // The pressure rises towards a cap that softens and comes to meet it.
        let closing = self.bulk_modulus
            + self.hardening_modulus(point.voids).only(point.voids.below(pressure.constant(1.0)));

        // The gain can bring a pressure back from far beyond the apex, but only while there is shear to give up.
        let excess = (shear - meridian.cone(pressure)).at_least(0.0);
        let slip = excess / (shear_stiffness + self.bulk_modulus * self.dilatancy * meridian.slope);
        let on_cone = self.dilatancy * slip.min(shear / shear_stiffness);

        let strength = meridian.strength_squared(pressure, &cap).at_least(TINY_STRESS).sqrt();
        let to_crown = (cap.crown - pressure).at_least(0.0);
        let slope = (to_crown * meridian.stretch * meridian.stretch / strength).min(meridian.slope);
        // b / a is the least q / p up to the crown: a higher dilatancy could give energy back.
        let dilatancy = self.dilatancy.min(slope).min(cap.height / cap.crown.at_least(TINY_STRESS));
        let excess = (shear - strength).at_least(0.0);
        let on_cap = (dilatancy * excess / (shear_stiffness + self.bulk_modulus * dilatancy * slope))
            .min(to_crown / closing);

        let gain = on_cap.min(on_cone).when((pressure + on_cone * closing).above(cap.joint), on_cone);
        let gain = gain.min((self.most_voids - point.voids) * self.max_compaction).only(dilating);
        point.pressure = pressure + self.bulk_modulus * gain;
        point.voids = point.voids + gain / self.max_compaction;
        point.cap = self.cap(point).when(dilating, point.cap);
    }

    /// The pressure after flow normal to the tension cap.
    #[inline(always)]
    fn open(&self, pressure: T, shear: T, shear_stiffness: T, opening: T::Mask) -> T {
        let radius = self.meridian.tension_radius;
        let centre = self.meridian.tension_limit + radius * (1.0 / 3.0);
        let along_stiffness = self.bulk_modulus * 9.0;
        let mut stress = Outside::new((pressure - centre) * 3.0, shear);
        for _ in 0..MAX_PASSES {
            let unfinished =
                opening & stress.distance.above(radius * (1.0 + 10.0 * T::TOLERANCE) + TINY_STRESS);
            if !unfinished.any() {
                break;
            }
            let multiplier = stress
                .multiplier(radius, along_stiffness, shear_stiffness, radius.constant(0.0))
                .only(unfinished);
            stress = Outside::new(
                stress.along / (along_stiffness * multiplier + 1.0),
                stress.shear / (shear_stiffness * multiplier + 1.0),
            );
        }
        centre + stress.along * (radius / stress.distance).at_most(1.0) * (1.0 / 3.0)
    }
}
