//! Signs that a port is wired wrongly, or that the step is too long for it.

use serde::{Deserialize, Serialize};

use crate::math::{Vec3, Vec6};
use crate::problem::{join, split};

/// A pose may outrun its twist by this much, m/s and rad/s, beside half the speed. Hosts often steer with no rate.
const TOLERATED: (f64, f64) = (0.05, 2.0);
/// A wheel's quaternion is taken to include its spin from this rate, rad/s.
const LEAST_SPIN: f64 = 1.0;
/// Pose and twist contradict each other when they differ by this share of what is tolerated, in the mean over
/// this time, s.
const CONTRADICTION: (f64, f64) = (0.6, 0.3);
/// A force chatters when its second difference is this share of the vertical force, in the mean over this many steps.
const CHATTER: (f64, f64) = (0.5, 8.0);
/// The host gives way to a force when da and dF / m have this correlation, and this gain.
const GIVES_WAY: (f64, f64) = (0.6, 0.02);
/// It must also have moved in this many steps in a row. A prescribed jump of speed shows in two.
const LEAST_STREAK: u8 = 3;

/// How far the reported pose keeps outrunning the reported twist, as a running mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Contradiction {
    twist: Vec6,
    spin: f64,
}

impl Contradiction {
    /// Takes in the twist by which the pose outran the reported ones over a `step`. No one step counts for
    /// much, so a jump is no contradiction, and rounding cancels.
    pub fn note(&mut self, excess: &Vec6, [before, now]: [&Vec6; 2], step: f64) {
        let share = |excess: Vec3, before: Vec3, now: Vec3, tolerated: f64| {
            excess / (tolerated + 0.5 * now.norm() + (now - before).norm()).max(excess.norm())
        };
        let (excess, before, now) = (split(excess), split(before), split(now));
        let linear = share(excess.0, before.0, now.0, TOLERATED.0);
        let shares = join(&linear, &share(excess.1, before.1, now.1, TOLERATED.1));
        self.twist += Self::weight(step) * (shares - self.twist);
    }

    /// Takes in a wheel's spin, rad/s, as its quaternion shows it and as it is reported.
    pub fn note_spin(&mut self, shown: f64, reported: f64, step: f64) {
        let differs = shown.abs() > LEAST_SPIN && (shown - reported).abs() > 0.5 * shown.abs();
        self.spin += Self::weight(step) * (f64::from(differs) - self.spin);
    }

    fn weight(step: f64) -> f64 {
        (step / CONTRADICTION.1).min(0.1)
    }

    pub fn is_plain(&self) -> bool {
        self.twist.norm().max(self.spin) > CONTRADICTION.0
    }
}

/// Running means along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Chatter {
    /// Of the force's second difference, over the load.
    roughness: f64,
    /// Of da^2, and by lag of (dF / m)^2 and of their product.
    effects: f64,
    causes: [f64; 2],
    products: [f64; 2],
    /// For how many steps da has not been negligible.
    streak: u8,
}

impl Chatter {
    /// Takes in da, and dF / m by lag. `load` is the recent vertical force, in the units of those.
    pub fn note(&mut self, effect: f64, causes: [f64; 2], load: f64) {
        let follow = |mean: &mut f64, value: f64| *mean += (value - *mean) / CHATTER.1;
        follow(&mut self.roughness, (causes[0] - causes[1]).abs() / load);
        follow(&mut self.effects, effect * effect);
        let has_moved = effect.abs() > GIVES_WAY.1 * causes[0].abs().min(causes[1].abs());
        self.streak = if has_moved { self.streak.saturating_add(1) } else { 0 };
        for (lag, cause) in causes.into_iter().enumerate() {
            follow(&mut self.causes[lag], cause * cause);
            follow(&mut self.products[lag], cause * effect);
        }
    }

    /// Whether the force swings, at a step of `excess` times the stable one. Far beyond it, swings are slower.
    pub fn is_plain(&self, excess: f64) -> bool {
        excess > 1.0 && self.streak >= LEAST_STREAK && self.roughness * (0.5 * excess).max(1.0) > CHATTER.0
    }

    /// The host's gain, if it swings with the force.
    pub fn gain(&self) -> Option<f64> {
        let gives_way = |lag: &usize| {
            let (causes, products) = (self.causes[*lag], self.products[*lag]);
            products > (GIVES_WAY.0 * (causes * self.effects).sqrt()).max(GIVES_WAY.1 * causes)
        };
        let lag = (0..2).find(gives_way)?;
        Some(self.products[lag] / self.causes[lag])
    }
}
