//! The wheel rig's inputs and outputs mean what they say.
//!
//! Most tests hold the wheel in the air, where the answers are exact. The soil's own response is
//! tested elsewhere; here the ground only has to push back.

use crate::run::{Run, wheel_rig};

fn in_the_air(settings: &str) -> Run {
    Run::new(wheel_rig(), &format!("rig.startHeight=10 load=0 {settings}"))
}

/// After 1.5 s, with means over the last half second.
fn on_the_ground(settings: &str) -> Run {
    let mut run = Run::new(wheel_rig(), &format!("soil.preset=reference terrain.spacing=0.06 {settings}"));
    run.advance(1.0);
    run.advance(0.5);
    run
}

#[test]
fn the_wheel_starts_at_rest_and_just_touching() {
    let run = Run::new(wheel_rig(), "wheel.radius=0.37 heading=1");
    for output in
        ["drawbarPull", "sideForce", "verticalForce", "torque", "sinkage", "rutDepth", "travel", "wheelSpin"]
    {
        run.assert_near(output, 0.0, 1e-15);
    }
}

#[test]
fn the_spin_has_the_slip_that_was_asked_for_forward_and_in_reverse() {
    for (speed, slip) in
        [(1.0, 0.2), (2.0, -0.3), (1.0, -1.0), (0.5, 0.99), (-1.0, 0.2), (-2.0, -0.3), (1.0, 0.0)]
    {
        let mut run = in_the_air(&format!("speed={speed} slip={slip} wheel.radius=0.4"));
        run.advance(0.7);
        let rim_speed = 0.4 * run.get("wheelSpin");
        let measured = (rim_speed - speed) / rim_speed.abs().max(f64::abs(speed));
        assert!((measured - slip).abs() < 1e-9, "speed {speed}, slip {slip}: {measured}");
    }
}

#[test]
fn spin_rate_turns_the_wheel_in_place() {
    let mut run = in_the_air("speed=0 spinRate=6");
    run.advance(0.7);
    run.assert_near("wheelSpin", 6.0, 1e-9);
    run.assert_near("travel", 0.0, 1e-12);
}

#[test]
fn the_carriage_waits_and_then_ramps_up_to_speed() {
    // A symmetric ramp loses half its length.
    for (settle, ramp) in [(0.3, 0.3), (0.0, 0.5), (0.2, 0.0), (0.0, 0.0)] {
        let mut run = in_the_air(&format!("speed=2 rig.settleTime={settle} rig.rampTime={ramp}"));
        run.advance(settle);
        run.assert_near("travel", 0.0, 1e-12);
        run.advance(1.0);
        // The drive slips by the momentum that it gave, times its compliance over two steps.
        run.assert_near("travel", 2.0 * (1.0 - ramp / 2.0) - 200.0 * 1e-10 / 0.01, 1e-7);
    }
}

#[test]
fn the_torque_spins_up_the_wheels_inertia() {
    for (setting, inertia) in [("", 0.5 * 100.0 * 0.25), ("wheel.spinInertia=20", 20.0)] {
        let mut run = in_the_air(&format!("speed=0 spinRate=6 {setting}"));
        run.advance(0.8);
        run.assert_near("torque", inertia * 6.0 / 0.8, 1e-6);
    }
}

#[test]
fn the_load_is_the_whole_downward_force_whatever_the_gravity() {
    for gravity in ["", "gravity[3]=-1.62", "gravity[3]=0", "gravity[1]=-3 gravity[2]=2 gravity[3]=-9"] {
        let mut run = in_the_air(&format!("load=500 rig.settleTime=0 rig.damping=0 {gravity}"));
        run.advance(1.0);
        // Semi-implicit Euler is ahead by a t h / 2, with substeps h of up to 5 ms.
        run.assert_near("sinkage", -10.0 + 0.5 * 5.0, 0.013);
    }
}

#[test]
fn the_damper_scales_with_the_wheels_mass() {
    let mut run = in_the_air("wheel.mass=4 load=80 rig.damping=40");
    run.advance(1.0);
    let before = run.get("sinkage");
    run.advance(0.1);
    run.assert_near("sinkage", before + 0.1 * 80.0 / (40.0 * 4.0), 1e-6);
}

#[test]
fn the_ground_carries_the_load_and_the_drive_pays_for_the_pull() {
    let run = on_the_ground("slip=0.3 heading=120deg rig.startPosition[1]=40");
    run.assert_near("verticalForce", 5000.0, 100.0);
    run.assert_near("sideForce", 0.0, 100.0);
    assert!(run.get("drawbarPull") > 250.0);
    assert!(run.get("torque") * run.get("wheelSpin") > run.get("drawbarPull") * run.get("speed"));
}

#[test]
fn a_wheel_turned_left_is_pushed_left() {
    assert!(on_the_ground("slipAngle=15deg").get("sideForce") > 250.0);
}

#[test]
fn reversing_mirrors_the_pull_and_finds_the_rut_on_the_other_side() {
    let forward = on_the_ground("speed=2 slip=0.3");
    let reverse = on_the_ground("speed=-2 slip=-0.3");
    assert!(forward.get("rutDepth") > 0.01);
    // The order of the contact sweeps is not mirrored.
    reverse.assert_near("drawbarPull", -forward.get("drawbarPull"), 100.0);
    reverse.assert_near("rutDepth", forward.get("rutDepth"), 0.2 * forward.get("rutDepth"));
}
