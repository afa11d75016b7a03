//! The communication points of a run: a regular grid, the inputs' events and the stop time.

use std::iter::Peekable;
use std::vec;

use anyhow::{Result, ensure};

const MAX_STEPS: f64 = 1e7;

/// Whether two times count as one. It is Python's `math.isclose`, as in FMPy.
pub fn is_close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs())
}

fn is_after(a: f64, b: f64) -> bool {
    a > b && !is_close(a, b)
}

/// Yields the start and end of each communication step.
pub struct Clock {
    stop_time: f64,
    step: f64,
    events: Peekable<vec::IntoIter<f64>>,
    time: f64,
    whole_steps: u32,
}

impl Clock {
    /// The events must be sorted.
    pub fn new(stop_time: f64, step: f64, events: Vec<f64>) -> Result<Self> {
        ensure!(
            stop_time / step <= MAX_STEPS,
            "{stop_time:?} s in steps of {step:?} s is more than the limit of {MAX_STEPS} steps; \
             lower --stop-time or raise --step"
        );
        Ok(Self { stop_time, step, events: events.into_iter().peekable(), time: 0.0, whole_steps: 0 })
    }
}

impl Iterator for Clock {
    type Item = (f64, f64);

    fn next(&mut self) -> Option<(f64, f64)> {
        let from = self.time;
        if !is_after(self.stop_time, from) {
            return None;
        }
        while self.events.next_if(|&event| !is_after(event, from)).is_some() {}
        let regular = f64::from(self.whole_steps + 1) * self.step;
        let limits = self.events.peek().copied().into_iter().chain([self.stop_time]);
        self.time = limits.fold(regular, |to, limit| if is_after(to, limit) { limit } else { to });
        self.whole_steps += u32::from(is_close(self.time, regular));
        Some((from, self.time))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(stop_time: f64, step: f64, events: &[f64]) -> Vec<f64> {
        Clock::new(stop_time, step, events.to_vec()).unwrap().map(|(_, to)| to).collect()
    }

    #[test]
    fn events_and_the_stop_time_cut_steps_without_shifting_the_grid() {
        assert_eq!(ends(1.25, 0.5, &[-1.0, 0.0, 0.6, 0.6, 0.7, 9.0]), [0.5, 0.6, 0.7, 1.0, 1.25]);
    }

    #[test]
    fn rounding_leaves_no_sliver_of_a_step() {
        assert_eq!(ends(0.3, 0.1, &[]).len(), 3);
        assert_eq!(ends(0.9, 0.3, &[]).len(), 3);
        assert_eq!(ends(0.5, 0.1, &[0.3]).len(), 5);
    }
}
