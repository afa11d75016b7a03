//! Bodies that the host moves.
//!
//! The host holds our force over a communication step. A force found from the body's last known motion
//! would act as negative damping, so each such body has a *stand-in* here (`stand_in`): a body of our own
//! that meets the soil in its place, over the interval in which the host will hold the force. It is the
//! reduced interface model of Peiret et al. (J. Comput. Nonlinear Dynam. 15(4), 2020), with one addition.
//! How the host answers a force, and how many steps late, is learnt while it runs (`response`).

mod response;
mod stand_in;

use response::Lag;
use serde::{Deserialize, Serialize};
pub(super) use stand_in::StandIn;
use stand_in::Timing;

use super::{Body, BodyId};
use crate::math::{Pose, Vec6};

/// The host's motion is read again when this share of the usual step has passed. A shorter step, such as
/// one up to an event, says little about its acceleration.
const LEAST_INTERVAL: f64 = 0.45;
/// The stiffness of rigid ground under a body of mass m, in m / H^2, and its damper's time constant, in H.
const RIGID_GROUND: (f64, f64) = (0.2, 1.7);
/// H in that is the longest step of late. It forgets by this factor at each step, and is at most this, s.
const LONGEST_STEP: (f64, f64) = (0.99, 0.01);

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
    /// The last communication step, s.
    last_step: f64,
    /// Since the host's motion was last read, s.
    interval: f64,
}

impl Coupling {
    pub(super) fn new(ports: &[Port], bodies: &[Body]) -> Self {
        let stand_ins = ports.iter().map(|port| StandIn::new(&bodies[port.body.0])).collect();
        Self { stand_ins, lag: Lag::default(), period: 0.0, longest_step: 0.0, last_step: 0.0, interval: 0.0 }
    }

    /// The usual communication step of late, s.
    pub fn period(&self) -> f64 {
        self.period
    }

    /// Whether the host applies a force one step after the one for which it was asked, as under a parallel master.
    pub fn is_late(&self) -> bool {
        self.lag.steps() == 1
    }

    /// The time constant of rigid ground's damper, s, and its compliance times the body's mass, s^2.
    pub(crate) fn give_of_rigid_ground(&self) -> (f64, f64) {
        let step = self.longest_step;
        (RIGID_GROUND.1 * step, step * step / RIGID_GROUND.0)
    }

    /// Whether the vertical force on a port keeps swinging from step to step.
    pub fn chatters(&self, port: usize) -> bool {
        self.stand_ins[port].chatters()
    }

    /// A port's twist, as the host last gave it.
    pub fn reported_twist(&self, port: usize) -> &Vec6 {
        &self.stand_ins[port].report.twist
    }

    /// A port's vertical acceleration per force, 1/kg, if the host has been seen to give way.
    pub fn vertical_mobility(&self, port: usize) -> Option<f64> {
        self.stand_ins[port].proven_vertical_mobility(self.lag.steps())
    }

    /// Whether a port's pose keeps moving otherwise than its twist says.
    pub fn is_inconsistent(&self, port: usize) -> bool {
        self.stand_ins[port].is_inconsistent()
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
    pub(super) fn begin_step(
        &mut self,
        (ports, bodies): (&[Port], &[Body]),
        reports: &[Report],
        duration: f64,
        (poses, twists): (&mut [Pose], &mut [Vec6]),
    ) {
        if self.period == 0.0 {
            self.place(ports, reports, poses, twists);
        } else if self.interval > LEAST_INTERVAL * self.period {
            let each = ports.iter().zip(&mut self.stand_ins).zip(reports);
            let votes = each.map(|((port, stand_in), report)| {
                stand_in.learn(port, &bodies[port.body.0], report, self.interval)
            });
            self.lag.count(votes.sum::<f64>() / ports.len().max(1) as f64);
            self.interval = 0.0;
        }
        self.period = duration.max(0.5 * self.period);
        self.longest_step = duration.max(LONGEST_STEP.0 * self.longest_step).min(LONGEST_STEP.1);
        let timing = Timing { period: self.period, last_step: self.last_step, lag: self.lag.steps() };
        for ((port, stand_in), report) in ports.iter().zip(&mut self.stand_ins).zip(reports) {
            let body = port.body.0;
            stand_in.set_off(port, &bodies[body], report, timing, (&mut poses[body], &mut twists[body]));
        }
        self.last_step = duration;
        self.interval += duration;
    }

    /// Whether a state from outside can be stepped.
    pub(super) fn fits(&self, ports: &[Port]) -> bool {
        self.stand_ins.len() == ports.len()
            && [self.period, self.longest_step, self.last_step, self.interval]
                .iter()
                .all(|time| (0.0..1e12).contains(time))
    }
}
