//! How the host answers a force.
//!
//! Along one axis, a change of our force by dF changes the host's acceleration by da = g dF / m, either in
//! the same step or one step later. m is the declared mass or inertia. The *gain* g is 1 for a free body of
//! that mass, and near 0 where a chassis, a brake or a test bench holds it.
//!
//! g is a running mean of the ratio, kept for each lag. Changes too small to stand out from the host's own
//! count for little, so g holds still while nothing happens, and is found within a few steps once the force
//! starts to swing. The lag that has predicted da better is taken as the host's.

use serde::{Deserialize, Serialize};

/// The weight of the newest sample, once there are many.
const LEARNING_RATE: f64 = 0.1;
/// The largest gain.
const MOST_GAIN: f64 = 50.0;
/// The lead in votes that changes the lag,
const DECISIVE_VOTES: f64 = 0.3;
/// and the most that is counted, so that early mistakes can be undone.
const MOST_VOTES: f64 = 10.0;
/// An answer under this share of the predicted one is no answer, and is learnt at this rate: the motion is prescribed.
const NO_ANSWER: (f64, f64) = (0.02, 0.95);

/// The gain under one assumption about the lag.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Response {
    pub gain: f64,
    /// The sum of the samples' weights.
    samples: f64,
}

impl Response {
    pub const DECLARED: Self = Self { gain: 1.0, samples: 0.0 };

    /// Takes in da = `effect` after dF / m = `cause`, where changes under `noise` mean little. Returns how
    /// badly the gain predicted that: from 0, through 1 for no better than nothing, to 2.
    pub fn learn(&mut self, cause: f64, effect: f64, noise: f64) -> f64 {
        let predicted = self.gain * cause;
        let misfit = (effect - predicted).powi(2) / (effect.powi(2) + predicted.powi(2) + noise.powi(2));
        let weight = cause.powi(2) / (cause.powi(2) + noise.powi(2));
        if weight > 0.0 {
            self.samples += weight;
            let is_unmoved = effect.abs() < NO_ANSWER.0 * predicted.abs();
            let rate =
                weight * if is_unmoved { NO_ANSWER.1 } else { LEARNING_RATE.max(1.0 / (self.samples + 1.0)) };
            // A jolt from the host itself gives any ratio, so each may only pull so far.
            let reach = 1.5 * self.gain + 0.5;
            let surprise = (effect / cause - self.gain).clamp(-reach, reach);
            self.gain = (self.gain + rate * surprise).clamp(0.0, MOST_GAIN);
        }
        misfit
    }
}

/// How many steps late the master is. It is the same for every port.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Lag {
    is_late: bool,
    votes: f64,
}

impl Lag {
    pub fn steps(self) -> usize {
        self.is_late.into()
    }

    /// Counts a step's `votes`: the misfit without lag, less that with it.
    pub fn count(&mut self, votes: f64) {
        self.votes = (self.votes + votes).clamp(-MOST_VOTES, MOST_VOTES);
        if self.votes.abs() > DECISIVE_VOTES {
            self.is_late = self.votes > 0.0;
        }
    }
}
