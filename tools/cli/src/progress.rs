//! The progress bar of a simulation. It is drawn on standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

const TICKS: u64 = 10_000;

pub struct Progress {
    bar: ProgressBar,
    stop_time: f64,
}

impl Progress {
    pub fn new(name: &str, stop_time: f64) -> Self {
        let clock = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let _ = write!(out, "{:.2} of {stop_time:.2} s", f64::from(state.fraction()) * stop_time);
        };
        let style = ProgressStyle::with_template("{prefix} [{wide_bar}] {clock}, {eta} left")
            .expect("the template is valid")
            .progress_chars("=> ")
            .with_key("clock", clock);
        let bar = ProgressBar::new(TICKS).with_style(style).with_prefix(name.to_owned());
        Self { bar: bar.with_finish(ProgressFinish::AndClear), stop_time }
    }

    pub fn show(&self, time: f64) {
        self.bar.set_position((time / self.stop_time * TICKS as f64) as u64);
    }
}
