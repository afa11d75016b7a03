//! When samples fall under model exchange.
//!
//! With the period H, the event at t = start + k H latches the inputs and at once steps the world to t + H. The
//! host holds the outputs over that same interval, so a force reaches it with no lag. The world's clock thus
//! stands at the time of the next event.

use serde::{Deserialize, Serialize};

use super::{Error, MAX_STEP, clock::Clock};

/// An event may come early by the clock's noise, but never by more than this part of a period.
const EARLIEST: f64 = 0.01;

/// A first sample that waits for its inputs comes this long after the start, s...
const WAIT: f64 = 1e-9;
/// ...and this part of the start time later, so that a solver can tell the two apart.
const RELATIVE_WAIT: f64 = 1e-14;

/// What the host has said, and how many periods the world has been stepped.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Sampler {
    /// The host's time, s.
    pub time: f64,
    /// Whether the host has ever set an input.
    pub has_inputs: bool,
    /// A whole number.
    periods: f64,
}

/// A step to take, and how things stand after it.
pub(super) struct Sample {
    /// One, unless the host has passed over events.
    pub periods: f64,
    pub sampler: Sampler,
    pub clock: Clock,
}

impl Sampler {
    /// Whether this could be a sampler that `sample_due` gave.
    pub fn is_valid(&self) -> bool {
        self.time.is_finite() && self.periods >= 0.0 && self.periods.fract() == 0.0
    }

    /// The sample that an event at the host's time calls for. It steps the world to the first multiple of the
    /// period ahead of the host, so a second event at the same time finds nothing to do.
    pub fn sample_due(self, clock: Clock, period: f64, stop: Option<f64>) -> Result<Option<Sample>, Error> {
        let (time, start, now) = (self.time, clock.start(), clock.now());
        let noise = clock.noise_at(time);
        let last_event = (now - period).max(start);
        if time < last_event - noise {
            return Err(Error::EventInThePast { time, last_event });
        }
        let lateness = time - now + noise.min(EARLIEST * period);
        if lateness < 0.0 || self.waits_for_inputs(&clock) {
            return Ok(None);
        }
        clock.check_stop_time(time, stop)?;
        let periods = (lateness / period).floor() + 1.0;
        if periods * period > MAX_STEP {
            return Err(Error::SampleTooLong { time, period, duration: periods * period });
        }
        let sampler = Self { periods: self.periods + periods, ..self };
        Ok(Some(Sample { periods, sampler, clock: clock.at(start + sampler.periods * period) }))
    }

    /// When the host must next handle an event, s.
    pub fn next_event(&self, clock: &Clock) -> f64 {
        let now = clock.now();
        if self.periods == 0.0 { now + WAIT + RELATIVE_WAIT * now.abs() } else { now }
    }

    /// Versions of OpenModelica after 1.27 handle the first event before they have set any input.
    fn waits_for_inputs(&self, clock: &Clock) -> bool {
        !self.has_inputs && self.time <= clock.start()
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn each_event_takes_one_period_however_noisy_and_often_repeated(
            start in prop::sample::select(vec![0.0, -3.0, 86_400.0]),
            exponent in -6.0..3.0,
            noises in prop::collection::vec(-1e-9..1e-9, 1..200),
        ) {
            let period = 10_f64.powf(exponent);
            let mut clock = Clock::starting_at(start, None).unwrap();
            let mut sampler = Sampler { has_inputs: true, ..Sampler::default() };
            for (count, noise) in (1..).zip(noises) {
                sampler.time = clock.now() + noise;
                let sample = sampler.sample_due(clock, period, None).unwrap().unwrap();
                (sampler, clock) = (sample.sampler, sample.clock);
                prop_assert_eq!(sample.periods, 1.0);
                prop_assert_eq!(sampler.next_event(&clock), start + f64::from(count) * period);
                prop_assert!(sampler.sample_due(clock, period, None).unwrap().is_none());
            }
        }

        #[test]
        fn the_world_stays_just_ahead_of_a_host_with_any_steps(steps in prop::collection::vec(0.0..0.05, 1..200)) {
            let (period, mut clock, mut simulated) = (0.01, Clock::default(), 0.0);
            let mut sampler = Sampler { has_inputs: true, ..Sampler::default() };
            for step in steps {
                sampler.time += step;
                if let Some(sample) = sampler.sample_due(clock, period, None).unwrap() {
                    (sampler, clock) = (sample.sampler, sample.clock);
                    simulated += sample.periods * period;
                }
                prop_assert!(sampler.is_valid() && (simulated - clock.now()).abs() < 1e-12);
                prop_assert!(simulated > sampler.time && simulated < sampler.time + 1.01 * period);
            }
        }
    }
}
