//! Bodies that the host moves.
//!
//! The host holds our force over a communication step. A force found from the body's last known motion
//! would act as negative damping, so each such body has a *stand-in* here (`stand_in`): a body of our own
//! that meets the soil in its place, over the interval in which the host will hold the force. It is the
//! reduced interface model of Peiret et al. (J. Comput. Nonlinear Dynam. 15(4), 2020), with one addition.
//! How the host answers a force, and how many steps late, is learnt while it runs (`response`).

mod response;
mod stand_in;
mod symptoms;

use response::Lag;
use serde::{Deserialize, Serialize};
pub(super) use stand_in::StandIn;
use stand_in::Timing;

use super::{Body, BodyId};
use crate::math::{Pose, Vec6};

/// A step that is under this share of the usual one, such as one up to an event, is added to the next. Its own
/// mean force would be mostly noise, and a parallel master would hold that over a whole step.
const LEAST_SHARE: f64 = 0.45;
/// The bounds of that shortest step, s.
const SHORTEST_STEP: (f64, f64) = (2e-5, 4.5e-3);
/// The stiffness of rigid ground under a body of mass m, in m / H^2, and its damper's time constant, in H.
const RIGID_GROUND: (f64, f64) = (0.2, 1.7);
/// H in that is the longest step of late, or this if that is less, s.
const LONGEST_STEP: f64 = 0.01;

/// What the host says of a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    /// Its whole pose and twist.
    Whole,
    /// Its speed along the world's x and its spin about y. It is free along z, and held in the other three.
    Carriage,
}

/// A body that the host moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Port {
    /// The body. No joint may hold it.
    pub body: BodyId,
    /// What the host says of it.
    pub hosting: Hosting,
    /// Whether turning it about its y axis changes nothing that the soil can feel.
    pub is_round: bool,
}

/// A body's motion at the start of a communication step, as the host gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// A carriage's is not used.
    pub pose: Pose,
    /// In world axes.
    pub twist: Vec6,
    /// The twist's rate, with 0 wherever the host gives none.
    pub acceleration: Vec6,
}

/// All that is known of the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coupling {
    /// By port.
    pub(super) stand_ins: Vec<StandIn>,
    lag: Lag,
    /// The usual communication step of late, s; 0 before the first.
    period: f64,
    /// The longest of late, s.
    longest_step: f64,
    /// The last communication step that was run, and the time for which it ran with those put off before it, s.
    last_step: f64,
    last_run: f64,
    /// The steps that have been put off since, s.
    delay: f64,
}

impl Coupling {
    pub(super) fn new(ports: &[Port], bodies: &[Body]) -> Self {
        let stand_ins = ports.iter().map(|port| StandIn::new(&bodies[port.body.0])).collect();
        Self {
            stand_ins,
            lag: Lag::default(),
            period: 0.0,
            longest_step: 0.0,
            last_step: 0.0,
            last_run: 0.0,
            delay: 0.0,
        }
    }

    /// The time constant of rigid ground's damper, s, and its compliance times the body's mass, s^2.
    pub(crate) fn give_of_rigid_ground(&self) -> (f64, f64) {
        let step = self.longest_step;
        (RIGID_GROUND.1 * step, step * step / RIGID_GROUND.0)
    }

    /// A port's twist, as the host last gave it.
    pub fn reported_twist(&self, port: usize) -> &Vec6 {
        &self.stand_ins[port].report.twist
    }

    /// The longest stable step, s, if the host's is longer and some port chatters.
    pub(super) fn needed_step(&self, ports: &[Port], bodies: &[Body]) -> Option<f64> {
        let each = ports.iter().zip(&self.stand_ins);
        let needed = |(port, stand_in): (&Port, &StandIn)| {
            stand_in.needed_step(&bodies[port.body.0], self.period, self.lag.steps())
        };
        each.filter_map(needed).reduce(f64::min)
    }

    /// Whether a port's pose keeps moving otherwise than its twist says.
    pub fn is_inconsistent(&self, port: usize) -> bool {
        self.stand_ins[port].contradiction.is_plain()
    }

    /// Puts the bodies where the host has them before the first step.
    pub(super) fn place(
        &mut self,
        ports: &[Port],
        reports: &[Report],
        poses: &mut [Pose],
        twists: &mut [Vec6],
    ) {
        for ((port, stand_in), report) in ports.iter().zip(&mut self.stand_ins).zip(reports) {
            stand_in.place(port, report, &mut poses[port.body.0], &mut twists[port.body.0]);
        }
    }

    /// Learns from the host's reports, and sets the stand-ins off on a communication step of `duration`.
    /// Returns how long they are to run, s: 0 if the step is put off.
    pub(super) fn begin_step(
        &mut self,
        (ports, bodies): (&[Port], &[Body]),
        reports: &[Report],
        duration: f64,
        (poses, twists): (&mut [Pose], &mut [Vec6]),
    ) -> f64 {
        let run = self.delay + duration;
        if run < (LEAST_SHARE * self.period).clamp(SHORTEST_STEP.0, SHORTEST_STEP.1) {
            self.delay = run;
            return 0.0;
        }
        let is_first = self.period == 0.0;
        self.period = (0.7 * self.period).clamp(duration, 3.0 * run);
        // Rigid ground keeps its stiffness under steps that vary, and follows slowly if they stay short.
        let kept = if self.period < 0.4 * self.longest_step { 0.99 } else { 1.0 };
        self.longest_step = run.max(kept * self.longest_step).min(LONGEST_STEP);
        let mut timing = Timing {
            period: self.period,
            interval: if is_first { 0.0 } else { self.last_step + self.delay },
            last_run: self.last_run,
            delay: self.delay,
            lag: 0,
        };
        if is_first {
            self.place(ports, reports, poses, twists);
        } else {
            let each = ports.iter().zip(&mut self.stand_ins).zip(reports);
            let votes = each
                .map(|((port, stand_in), report)| stand_in.learn(port, &bodies[port.body.0], report, timing));
            self.lag.count(votes.sum::<f64>() / ports.len().max(1) as f64);
        }
        timing.lag = self.lag.steps();
        for ((port, stand_in), report) in ports.iter().zip(&mut self.stand_ins).zip(reports) {
            let body = port.body.0;
            stand_in.set_off(port, &bodies[body], report, timing, (&mut poses[body], &mut twists[body]));
        }
        (self.last_step, self.last_run, self.delay) = (duration, run, 0.0);
        run
    }

    /// Whether a state from outside can be stepped.
    pub(super) fn fits(&self, ports: &[Port]) -> bool {
        self.stand_ins.len() == ports.len()
            && [self.period, self.longest_step, self.last_step, self.last_run, self.delay]
                .iter()
                .all(|time| (0.0..1e12).contains(time))
    }
}
