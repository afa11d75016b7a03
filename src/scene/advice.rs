//! Warnings about how the host drives a port, and about steps that could not be solved.

use super::error::{SceneError, readable};
use crate::world::World;

/// The step that is advised, as a share of the longest stable one.
const ADVISED_SHARE: f64 = 0.7;

/// A solve of the joints has failed if its residual is above this, m/s or rad/s.
const MOST_JOINT_RESIDUAL: f64 = 1e-4;
/// The same for the contacts between shapes, m/s. Over the longest substep it comes to a micrometre.
const MOST_CONTACT_RESIDUAL: f64 = 1e-3;
/// A joint that is further apart than this has failed, m or rad.
const MOST_DRIFT: f64 = 0.02;

/// What went wrong with the contacts between shapes in the last communication step.
pub(super) fn on_contacts(world: &World) -> Option<String> {
    (world.contact_residual() > MOST_CONTACT_RESIDUAL).then(|| {
        format!(
            "the contacts between shapes did not converge: solver.contactResidual is above {MOST_CONTACT_RESIDUAL} \
             m/s; look for shapes that are wedged or overlap, for large piles, and for extreme mass ratios"
        )
    })
}

/// A warning if a flattened tyre is about to turn rigid.
pub(super) fn on_deflating(world: &World, collider: usize, pressure: f64) -> Option<String> {
    (pressure == 0.0 && world.imprint(collider).deflection > 0.0).then(|| {
        "a tyre's pressure has gone to 0, which makes it a rigid wheel of its full radius, inside the ground; \
         give a flat tyre 1 Pa"
            .to_owned()
    })
}

/// What went wrong with the joints in the last communication step.
pub(super) fn on_joints(world: &World) -> Option<String> {
    (world.joint_residual() > MOST_JOINT_RESIDUAL).then(|| {
        format!(
            "the joints did not converge: solver.jointResidual is above {MOST_JOINT_RESIDUAL} m/s or rad/s; look for \
             joints, drives or limits that contradict each other with no compliance, and for extreme mass ratios"
        )
    })
}

/// A warning if steps of this length have let a joint come apart.
pub(super) fn on_drift(world: &World, step: f64) -> Option<String> {
    (world.mechanism().joint_drift(world.mechanism_state(), step) > MOST_DRIFT).then(|| {
        format!(
            "a joint has come apart by more than {MOST_DRIFT} m or rad, as its bodies turn too far in a step or its \
             load is extreme; shorten solver.step"
        )
    })
}

/// A warning if the step is too long for some port.
pub(super) fn on_step(world: &World) -> Option<String> {
    let advised =
        readable(round_down(1e3 * ADVISED_SHARE * world.mechanism().needed_step(world.mechanism_state())?));
    Some(format!(
        "the communication step is too long for so light a body on so stiff a ground, and the forces chatter; \
         use a step of {advised} ms or less"
    ))
}

/// The warning for a port whose pose contradicts its twist.
pub(super) fn on_wiring(name: &str) -> String {
    format!(
        "{name}.position and .orientation do not change as {name}.velocity and .angularVelocity say; connect all \
         four, in world axes and with the quaternion's scalar first"
    )
}

/// Refuses a port whose body starts this far below z = 0, m, if that is in the firm ground.
pub(super) fn check_start(name: &str, sinkage: f64, depth: f64) -> Result<(), SceneError> {
    if sinkage <= depth {
        return Ok(());
    }
    Err(SceneError::Value(format!(
        "{name}.position puts its lowest point {sinkage:.3} m below the surface at the start, but that may be at most \
         terrain.depth = {} m; the surface is at z = 0, so a wheel's hub starts at z = its radius",
        readable(depth)
    )))
}

/// The largest of 1, 2 and 5 times a power of ten that is no more than `number`.
fn round_down(number: f64) -> f64 {
    let exponent = number.log10().floor() as i32;
    let digit = [5.0, 2.0].into_iter().find(|digit| digit * 10f64.powi(exponent) <= number).unwrap_or(1.0);
    if exponent < 0 { digit / 10f64.powi(-exponent) } else { digit * 10f64.powi(exponent) }
}

/// Adds the warnings about the solid's last step that are not in the list yet.
pub(super) fn on_solid(world: &World, warnings: &mut Vec<String>) {
    const UNCONVERGED: &str = "a step of the solid ended above its tolerance, so its forces are less exact; the \
        sensor solid(residual) says by how much, and a shorter solver.step helps";
    const TANGLED: &str = "a cell of the solid is inside out, so the forces near it are not to be trusted; the \
        solid cannot follow so large a deformation";
    const BREACHED: &str = "a shape has broken through the top of the bed, so its forces are not to be trusted; a bed \
        suits ruts of about one spacing, and the terrain deeper ones";
    const MISSED: &str = "a shape has fallen past the bed, beyond which there is no ground; change bed.length, \
        bed.width or bed.position";
    let Some(solid) = world.solid() else { return };
    for (applies, warning) in [
        (!solid.has_converged(), UNCONVERGED),
        (solid.is_tangled(), TANGLED),
        (solid.is_breached(), BREACHED),
        (world.has_missed_the_bed(), MISSED),
    ] {
        if applies && !warnings.iter().any(|other| other == warning) {
            warnings.push(warning.to_owned());
        }
    }
}
