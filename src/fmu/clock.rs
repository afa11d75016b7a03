//! The host's time, which arrives with rounding noise, and the durations that the world is asked for.

use serde::{Deserialize, Serialize};

use super::Error;

/// The longest communication step, s.
pub const MAX_STEP: f64 = 3600.0;

/// Shorter steps are saved up, s: a mean force over less would be mostly rounding error.
const MIN_STEP: f64 = 5e-7;

/// Two times are the same within this many seconds, and as many again per second simulated, which admits
/// hosts that keep time in single precision.
const TIME_NOISE: f64 = 1e-6;

/// Times in seconds, on the host's axis.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Clock {
    start: f64,
    /// The end of the last communication step or sample.
    now: f64,
    /// How far the world lags behind `now`, because of steps too short to take.
    saved_up: f64,
}

impl Clock {
    pub fn starting_at(start: f64, stop: Option<f64>) -> Result<Self, Error> {
        if !start.is_finite() {
            return Err(Error::StartTime(start));
        }
        match stop {
            Some(stop) if stop.is_nan() || stop < start => Err(Error::StopTime { start, stop }),
            _ => Ok(Self { start, now: start, saved_up: 0.0 }),
        }
    }

    pub fn start(&self) -> f64 {
        self.start
    }

    pub fn now(&self) -> f64 {
        self.now
    }

    /// The same clock, moved to `now`.
    pub fn at(self, now: f64) -> Self {
        Self { now, ..self }
    }

    /// Whether this could be a clock that `after_step` gave.
    pub fn is_valid(&self) -> bool {
        self.start.is_finite() && self.now.is_finite() && (0.0..MIN_STEP).contains(&self.saved_up)
    }

    /// The clock after a step of `size` from `point`, and how far the world must advance, if at all.
    pub fn after_step(self, point: f64, size: f64, stop: Option<f64>) -> Result<(Self, Option<f64>), Error> {
        // The difference of two times that should be equal may be slightly negative.
        if !(-MIN_STEP..=MAX_STEP).contains(&size) {
            return Err(Error::StepSize(size));
        }
        let size = size.max(0.0);
        let end = point + size;
        if !point.is_finite() || (point - self.now).abs() > self.noise_at(self.now) {
            return Err(Error::CommunicationPoint { point, expected: self.now });
        }
        self.check_stop_time(end, stop)?;
        let due = self.saved_up + size;
        let (saved_up, duration) = if due < MIN_STEP { (due, None) } else { (0.0, Some(due)) };
        Ok((Self { now: end, saved_up, ..self }, duration))
    }

    pub fn check_stop_time(&self, time: f64, stop: Option<f64>) -> Result<(), Error> {
        match stop {
            Some(stop) if time - stop > self.noise_at(time) => Err(Error::PastStopTime { time, stop }),
            _ => Ok(()),
        }
    }

    /// How far from `time` another time may be and still count as the same, s.
    pub fn noise_at(&self, time: f64) -> f64 {
        TIME_NOISE * (1.0 + (time - self.start).abs())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn a_host_in_single_precision_is_followed_to_its_stop_time() {
        let mut clock = Clock::starting_at(0.0, Some(1000.0)).unwrap();
        for step in 0..100_000 {
            let point = step as f32 * 0.01;
            clock = clock.after_step(point.into(), 0.01_f32.into(), Some(1000.0)).unwrap().0;
        }
        assert!((clock.now() - 1000.0).abs() < 1e-3);
    }

    #[test]
    fn a_skipped_step_is_noticed_at_a_late_start_too() {
        let clock = Clock::starting_at(1.8e9, None).unwrap();
        assert!(clock.after_step(1.8e9, 1e-4, None).is_ok());
        assert!(matches!(clock.after_step(1.8e9 + 1e-4, 1e-4, None), Err(Error::CommunicationPoint { .. })));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_time_is_lost_however_short_the_steps(exponents in prop::collection::vec(-12.0..-4.0, 1..200)) {
            let mut clock = Clock::default();
            let mut simulated = 0.0;
            for exponent in exponents {
                let (next, duration) = clock.after_step(clock.now(), 10_f64.powf(exponent), None).unwrap();
                prop_assert!(duration.is_none_or(|duration| duration >= MIN_STEP) && next.is_valid());
                simulated += duration.unwrap_or(0.0);
                clock = next;
            }
            prop_assert!((simulated + clock.saved_up - clock.now()).abs() < 1e-15);
        }
    }
}
