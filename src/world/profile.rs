//! Where a world's time goes.

use std::time::{Duration, Instant};

/// The stages of a substep.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    /// Carrying the soil, and waking it and putting it to sleep.
    Carry,
    Stress,
    Sites,
    /// Finding the contacts.
    Detect,
    /// Solving them.
    Contacts,
    /// Joints and bodies.
    Machine,
}

const NAMES: [&str; 6] = ["carry", "stress", "sites", "detect", "contacts", "machine"];

/// Where the time has gone since the world was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// Wall time by stage.
    pub stages: Vec<(&'static str, Duration)>,
    /// Awake cells, summed over the substeps.
    pub cell_substeps: u64,
    /// Substeps taken.
    pub substeps: u64,
}

/// Times the stages as they follow each other.
pub(super) struct Stopwatch {
    pub profile: Profile,
    lap_start: Instant,
}

impl Stopwatch {
    pub fn new() -> Self {
        let stages = NAMES.map(|name| (name, Duration::ZERO)).to_vec();
        Self { profile: Profile { stages, cell_substeps: 0, substeps: 0 }, lap_start: Instant::now() }
    }

    pub fn start(&mut self) {
        self.lap_start = Instant::now();
    }

    /// Books the time since the last lap to a stage.
    pub fn lap(&mut self, stage: Stage) {
        let now = Instant::now();
        self.profile.stages[stage as usize].1 += now - self.lap_start;
        self.lap_start = now;
    }
}
