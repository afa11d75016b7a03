//! Warnings about how the host drives a port, and about joints that could not be solved.

use super::error::readable;
use crate::world::World;

/// The longest stable step times the angular frequency at which the body bounces on the ground, under a
/// sequential master and under a parallel one.
const STABLE_PHASE: [f64; 2] = [1.8, 1.1];
/// The step that is advised, as a share of the longest stable one.
const ADVISED_SHARE: f64 = 0.7;

/// A solve of the joints has failed if its residual is above this, m/s or rad/s.
const MOST_JOINT_RESIDUAL: f64 = 1e-4;

/// What went wrong with the joints in the last communication step.
pub(super) fn on_joints(world: &World) -> Option<String> {
    (world.joint_residual() > MOST_JOINT_RESIDUAL).then(|| {
        format!(
            "the joints did not converge: solver.jointResidual is above {MOST_JOINT_RESIDUAL} m/s or rad/s; look for \
             joints, drives or limits that contradict each other with no compliance, and for extreme mass ratios"
        )
    })
}

/// What is wrong with port `index`, whose body has this `name`.
pub(super) fn on_port(world: &World, index: usize, name: &str) -> impl Iterator<Item = String> {
    let contradiction = world.mechanism_state().coupling().is_inconsistent(index).then(|| {
        format!(
            "{name}.position and .orientation do not change as {name}.velocity and .angularVelocity say; connect \
             all four, in world axes and with the quaternion's scalar first"
        )
    });
    contradiction.into_iter().chain(on_step(world, index))
}

fn on_step(world: &World, index: usize) -> Option<String> {
    let coupling = world.mechanism_state().coupling();
    let stiffness = world.ground_stiffness(world.mechanism().ports()[index].body);
    let frequency = (coupling.vertical_mobility(index)? * stiffness).sqrt();
    let longest = STABLE_PHASE[usize::from(coupling.is_late())] / frequency;
    (coupling.chatters(index) && coupling.period() > longest).then(|| {
        format!(
            "the communication step is too long for so light a body on so stiff a ground, and the forces \
             chatter; use a step of {} ms or less",
            readable(round_down(1e3 * ADVISED_SHARE * longest))
        )
    })
}

/// The largest of 1, 2 and 5 times a power of ten that is no more than `number`.
fn round_down(number: f64) -> f64 {
    let exponent = number.log10().floor() as i32;
    let digit = [5.0, 2.0].into_iter().find(|digit| digit * 10f64.powi(exponent) <= number).unwrap_or(1.0);
    if exponent < 0 { digit / 10f64.powi(-exponent) } else { digit * 10f64.powi(exponent) }
}
