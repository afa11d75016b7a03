//! The body that meets the soil in place of the host's.
//!
//! With H the communication step, W the host's acceleration per force, a its acceleration over the last
//! step, and F1 and F2 our last two forces:
//!
//! ```text
//! a* = a + lag W (F1 - F2)          the host's acceleration if F1 were kept
//! L  = (lag + beta) H               how far ahead of the report the stand-in runs
//! v* = v + L a*,  x* = x + L (v + v*) / 2
//! v0 = v* + alpha (x* - x_s) / H    its twist at the start of the step, from its own pose x_s
//! dv/dt = a* + W (F - F1)           its motion under the soil's force F
//! ```
//!
//! Its pose is steered and not set, since a jump against the soil would be a blow. The lead beta is a
//! little damping, which covers the errors of W and a*.

use nalgebra::{Matrix3, UnitQuaternion};
use serde::{Deserialize, Serialize};

use super::{
    Hosting, Port, Report,
    response::Response,
    symptoms::{Chatter, Contradiction},
};
use crate::math::{Pose, Vec3, Vec6};
use crate::mechanism::{Body, body::advance_pose};
use crate::problem::{InverseMass, join, split};

/// alpha: the share of a pose's error that is steered out in one step.
const STEERING: f64 = 0.5;
/// beta, in steps.
const LEAD: f64 = 0.07;
/// W over the one that was learnt: a stand-in that is too light is safer than one that is too heavy.
const GAIN_MARGIN: f64 = 1.1;
/// No host that gives way is stable far beyond this step, s. There a stand-in just follows the reports.
const LONG_STEP: f64 = 0.03;
/// A change of force is noise up to this share of the force, and this acceleration, m/s^2.
const NOISE: (f64, f64) = (0.002, 0.002);
/// A bend in the force says much about the lag from this many times the noise.
const TELLING_NOISES: f64 = 3.0;
/// A pose that outruns its twist by this speed, m/s, has jumped.
const JUMP_SPEED: f64 = 5.0;
/// The longest stable step times the angular frequency at which the body bounces on the ground, by lag.
const STABLE_PHASE: [f64; 2] = [1.8, 1.1];
/// The squared frequency along each axis over the vertical one, with a margin for slip. A disc's rim is twice as
/// mobile in spin as its hub is.
const AXIS_STIFFNESS: [f64; 6] = [1.5, 1.5, 1.0, 3.0, 3.0, 3.0];
/// The share of the ground's stiffness that is remembered from step to step, for a body that bounces off it.
const STIFFNESS_KEPT: f64 = 0.9;

/// Rows of a twist.
const ALONG_X: usize = 0;
const ALONG_Z: usize = 2;
const ABOUT_Y: usize = 4;

/// The steps of the master, s.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub period: f64,
    /// Since the last report; 0 for the first.
    pub interval: f64,
    /// For how long the stand-in ran after that report, and how far it is behind this one.
    pub last_run: f64,
    pub delay: f64,
    pub lag: usize,
}

/// What is known of one port. Twists and wrenches are in world axes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::mechanism) struct StandIn {
    /// The last one.
    pub(super) report: Report,
    /// The host's mean before that.
    acceleration: Vec6,
    /// The ground's mean wrench over the last steps, newest first.
    wrenches: [Vec6; 3],
    /// The ground's impulse over this step.
    impulse: Vec6,
    /// By axis, and then by lag.
    responses: [[Response; 2]; 6],
    /// L, s.
    lead: f64,
    /// The ground's of late, N/m.
    stiffness: f64,
    pub(super) contradiction: Contradiction,
    /// By axis.
    chatter: [Chatter; 6],
    /// W, and a* - W F1, over this step. Both are 0 in what the host does not move.
    mobility: InverseMass,
    free_acceleration: Vec6,
}

impl StandIn {
    pub(super) fn new(body: &Body) -> Self {
        let zero = Vec6::zeros();
        Self {
            report: Report { pose: body.start_pose, twist: body.start_twist, acceleration: zero },
            acceleration: zero,
            wrenches: [zero; 3],
            impulse: zero,
            responses: [[Response::DECLARED; 2]; 6],
            lead: 0.0,
            stiffness: 0.0,
            contradiction: Contradiction::default(),
            chatter: Default::default(),
            mobility: body.inverse_mass(&body.start_pose),
            free_acceleration: zero,
        }
    }

    /// What contacts push on. `own` is that of the declared body.
    pub fn inverse_mass(&self, port: &Port, own: &InverseMass) -> InverseMass {
        let mut mobility = self.mobility;
        if port.hosting == Hosting::Carriage {
            mobility.linear.z = own.linear.z;
        }
        mobility
    }

    /// The twist after `duration` without contact. `own` gives that of the declared body.
    pub fn coast(&self, port: &Port, twist: &Vec6, duration: f64, own: impl Fn() -> Vec6) -> Vec6 {
        let mut coasted = twist + duration * self.free_acceleration;
        if port.hosting == Hosting::Carriage {
            coasted[ALONG_Z] = own()[ALONG_Z];
        }
        coasted
    }

    /// Notes the ground's impulse wrench over a step, and its stiffness at the end, N/m.
    pub fn note_ground(&mut self, impulse: &Vec6, stiffness: f64) {
        self.impulse += impulse;
        self.stiffness = self.stiffness.max(stiffness);
    }

    /// The longest stable step, s, if `period` is longer and host and force chatter together along some axis.
    pub(super) fn needed_step(&self, body: &Body, period: f64, lag: usize) -> Option<f64> {
        let needed = |(chatter, share): (&Chatter, f64)| {
            let frequency = (share * self.stiffness * chatter.gain()?.max(1.0) / body.mass).sqrt();
            let stable = STABLE_PHASE[lag] / frequency;
            chatter.is_plain(period / stable).then_some(stable)
        };
        self.chatter.iter().zip(AXIS_STIFFNESS).filter_map(needed).reduce(f64::min)
    }

    pub(super) fn place(&mut self, port: &Port, report: &Report, pose: &mut Pose, twist: &mut Vec6) {
        if port.hosting == Hosting::Whole {
            *pose = report.pose;
        }
        port.hosted_rows().for_each(|row| twist[row] = report.twist[row]);
        self.report = *report;
    }

    /// Reads the host's motion since the last report. Returns the votes for a lag.
    pub(super) fn learn(&mut self, port: &Port, body: &Body, report: &Report, timing: Timing) -> f64 {
        let acceleration = (report.twist - self.report.twist) / timing.interval;
        self.wrenches = [self.impulse / timing.last_run, self.wrenches[0], self.wrenches[1]];
        let (axes, declared) = (port.axes(&report.pose), declared_mobility(body));
        let pushes = self.wrenches.map(|wrench| in_axes(&axes, &wrench).component_mul(&declared));
        let effects = in_axes(&axes, &(acceleration - self.acceleration));
        let noise = NOISE.0 * split(&pushes[0]).0.norm() + NOISE.1;
        let load = 0.25 * (pushes[0] + 2.0 * pushes[1] + pushes[2])[ALONG_Z].abs() + noise;
        let mut votes = 0.0;
        for row in port.hosted_rows() {
            let scale = if row < 3 { 1.0 } else { gyration_radius(body).recip() };
            let causes = [0, 1].map(|lag| pushes[lag][row] - pushes[lag + 1][row]);
            let [prompt, late] =
                [0, 1].map(|lag| self.responses[row][lag].learn(causes[lag], effects[row], scale * noise));
            self.chatter[row].note(effects[row], causes, scale * load);
            // A force that changes steadily fits either lag.
            let telling = (causes[0] - causes[1]).powi(2);
            votes += (prompt - late) * telling / (telling + (TELLING_NOISES * scale * noise).powi(2));
        }
        (self.acceleration, self.impulse) = (acceleration, Vec6::zeros());
        self.stiffness *= STIFFNESS_KEPT;
        votes
    }

    /// Gives the stand-in its twist, mobility and free acceleration for a step.
    pub(super) fn set_off(
        &mut self,
        port: &Port,
        body: &Body,
        report: &Report,
        timing: Timing,
        (pose, twist): (&mut Pose, &mut Vec6),
    ) {
        let Timing { period, lag, delay, .. } = timing;
        let shortness = (LONG_STEP / period).powi(2);
        let trust = shortness.min(1.0);
        let (axes, declared) = (port.axes(&report.pose), declared_mobility(body));
        let mut mobilities = Vec6::zeros();
        for row in port.hosted_rows() {
            let gain = GAIN_MARGIN * self.responses[row][lag].gain;
            mobilities[row] = declared[row] * gain.min(2.5 * shortness.powi(2));
        }
        let (linear, angular) = split(&mobilities);
        self.mobility =
            InverseMass { linear, angular: axes * Matrix3::from_diagonal(&angular) * axes.transpose() };

        let [last, before, _] = self.wrenches;
        let seen = |given: f64, seen: f64| if given == 0.0 { trust * seen } else { given };
        let acceleration = report.acceleration.zip_map(&self.acceleration, seen)
            + lag as f64 * self.mobility.times(&(last - before));
        self.free_acceleration = acceleration - self.mobility.times(&last);

        let lead = (lag as f64 + LEAD) * period * trust;
        let mut start = report.twist + (lead - delay) * acceleration;
        if port.hosting == Hosting::Whole {
            let mut target = report.pose;
            advance_pose(&mut target, &(0.5 * (report.twist + start)), lead - delay);
            if self.has_jumped(port, body, report, timing.interval) {
                *pose = target;
            } else {
                advance_pose(pose, &report.twist, lead - self.lead);
                start += (1.0 - trust * (1.0 - STEERING)) / period * port.displacement(pose, &target);
            }
        }
        port.hosted_rows().for_each(|row| twist[row] = start[row]);
        (self.report, self.lead) = (*report, lead);
    }

    /// Compares the reported pose with the one that the reported twists lead to.
    fn has_jumped(&mut self, port: &Port, body: &Body, report: &Report, step: f64) -> bool {
        if step == 0.0 {
            return true;
        }
        let mut expected = self.report.pose;
        advance_pose(&mut expected, &(0.5 * (self.report.twist + report.twist)), step);
        let excess = port.displacement(&expected, &report.pose) / step;
        self.contradiction.note(&excess, [&self.report.twist, &report.twist], step);
        let (axle, omega) = (report.pose.rotation * Vec3::y(), split(&report.twist).1);
        // Past this, a step's turn cannot be told from a shorter one.
        if port.is_round && omega.norm() * step < 2.0 {
            let turn = (report.pose.rotation * self.report.pose.rotation.inverse()).scaled_axis();
            self.contradiction.note_spin(turn.dot(&axle) / step, omega.dot(&axle), step);
        }
        let (linear, angular) = split(&excess);
        linear.norm() + angular.norm() * gyration_radius(body) > JUMP_SPEED
    }
}

impl Port {
    fn hosted_rows(&self) -> impl Iterator<Item = usize> + use<> {
        let is_whole = self.hosting == Hosting::Whole;
        (0..6).filter(move |row| is_whole || [ALONG_X, ABOUT_Y].contains(row))
    }

    /// The axes about which the host's answer is learnt, as columns. A wheel's do not spin with it.
    fn axes(&self, pose: &Pose) -> Matrix3<f64> {
        let axle = pose.rotation * Vec3::y();
        match axle.cross(&Vec3::z()).try_normalize(1e-3) {
            Some(forward) if self.is_round => Matrix3::from_columns(&[forward, axle, forward.cross(&axle)]),
            _ => pose.rotation.to_rotation_matrix().into_inner(),
        }
    }

    /// The twist that takes one pose to another in unit time, but for a round body's spin.
    fn displacement(&self, from: &Pose, to: &Pose) -> Vec6 {
        let tilt =
            || UnitQuaternion::rotation_between(&(from.rotation * Vec3::y()), &(to.rotation * Vec3::y()));
        let turn = self.is_round.then(tilt).flatten().unwrap_or(to.rotation * from.rotation.inverse());
        join(&(to.translation.vector - from.translation.vector), &turn.scaled_axis())
    }
}

/// A twist or wrench with its angular part in the given axes.
fn in_axes(axes: &Matrix3<f64>, both: &Vec6) -> Vec6 {
    let (linear, angular) = split(both);
    join(&linear, &axes.tr_mul(&angular))
}

fn declared_mobility(body: &Body) -> Vec6 {
    join(&Vec3::repeat(body.mass), &body.inertia).map(f64::recip)
}

/// m.
fn gyration_radius(body: &Body) -> f64 {
    (body.inertia.max() / body.mass).sqrt()
}
