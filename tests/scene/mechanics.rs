//! Machines in the air, against closed forms.

use std::f64::consts::{PI, TAU};

use nalgebra::{Quaternion, UnitQuaternion, Vector3};

use crate::run::Run;

pub const GRAVITY: f64 = 9.81;
/// The longest substep, s. Semi-implicit Euler leads an acceleration a by a t h / 2.
pub const SUBSTEP: f64 = 1e-3;

/// A scene with the given machine, and an output for each `(name, expression)`.
pub fn start(machine: &str, outputs: &[(&str, &str)]) -> Run {
    let outputs = outputs
        .iter()
        .map(|(name, value)| format!("{name} = {{ value = '{value}', unit = '1', description = '' }}\n"));
    Run::new(&format!("version = 1\nname = 'test'\n{machine}\n[outputs]\n{}", String::from_iter(outputs)), "")
}

#[test]
fn a_thrown_body_follows_a_parabola() {
    let body =
        "bodies.ball = { mass = 3, inertia = [1, 1, 1], position = [1, 2, 50], velocity = [4, -1, 6] }";
    let outputs = [
        ("x", "position(ball, x)"),
        ("y", "position(ball, y)"),
        ("z", "position(ball, z)"),
        ("climb", "velocity(ball, z)"),
    ];
    let mut run = start(body, &outputs);
    run.advance(2.0);
    run.assert_near("x", 9.0, 1e-9);
    run.assert_near("y", 0.0, 1e-9);
    run.assert_near("climb", 6.0 - 2.0 * GRAVITY, 1e-9);
    run.assert_near("z", 50.0 + 12.0 - 2.0 * GRAVITY, 1.01 * GRAVITY * SUBSTEP);
}

#[test]
fn a_pendulum_has_the_period_of_its_elliptic_integral() {
    let (mass, length, inertia) = (2.0, 0.8, 0.3);
    for degrees in [5.0_f64, 60.0] {
        let machine = format!(
            "[bodies.bob]
            mass = {mass}
            inertia = [1, {inertia}, 1]
            position = [0, 0, 10]
            pitch = '{degrees} deg'
            [joints.pivot]
            type = 'hinge'
            parent = 'world'
            child = 'bob'
            anchor = [0, 0, {length}]
            axis = [0, 1, 0]"
        );
        let mut run = start(&machine, &[("swing", "jointPosition(pivot)")]);
        let (amplitude, step) = (degrees.to_radians(), 0.005);
        let (mut before, mut passes) = (amplitude, Vec::new());
        for count in 1..=600 {
            run.advance(step);
            let angle = amplitude + run.get("swing");
            if angle * before < 0.0 {
                passes.push(step * (f64::from(count) - angle / (angle - before)));
            }
            before = angle;
        }
        // T = T0 / agm(1, cos(amplitude / 2)).
        let means =
            (0..8).fold((1.0, (amplitude / 2.0).cos()), |(a, b), _| (f64::midpoint(a, b), f64::sqrt(a * b)));
        let period = TAU * ((inertia + mass * length * length) / (mass * GRAVITY * length)).sqrt() / means.0;
        let measured = passes[2] - passes[0];
        assert!((measured / period - 1.0).abs() < 2e-3, "{degrees} degrees: {measured} s, not {period} s");
    }
}

/// A cart of 4 kg on a rail that climbs at 30 degrees.
fn cart(joint: &str) -> Run {
    let machine = format!(
        "bodies.cart = {{ mass = 4, inertia = [1, 1, 1], position = [0, 0, 50], pitch = '-30 deg' }}
        [joints.rail]
        type = 'prismatic'
        parent = 'world'
        child = 'cart'
        axis = [1, 0, 0]
        {joint}"
    );
    let outputs = [
        ("travel", "jointPosition(rail)"),
        ("speed", "jointSpeed(rail)"),
        ("force", "driveEffort(rail)"),
        ("rise", "position(cart, z) - 50"),
    ];
    start(&machine, &outputs)
}

const DOWNHILL_FORCE: f64 = 4.0 * GRAVITY / 2.0;

#[test]
fn a_pushed_cart_obeys_newtons_second_law() {
    let mut run = cart("drive.effort = 30");
    run.advance(2.0);
    let acceleration = (30.0 - DOWNHILL_FORCE) / 4.0;
    run.assert_near("speed", 2.0 * acceleration, 1e-9);
    run.assert_near("travel", 2.0 * acceleration, 1.01 * acceleration * SUBSTEP);
    run.assert_near("rise", run.get("travel") / 2.0, 1e-6);
    run.assert_near("force", 30.0, 1e-9);
}

#[test]
fn a_damped_cart_nears_its_terminal_speed_exponentially() {
    let mut run = cart("damping = 8");
    run.advance(0.5);
    // One time constant; backward Euler is off by about h / (2 tau) of what is left.
    let terminal = -DOWNHILL_FORCE / 8.0;
    run.assert_near("speed", terminal * (1.0 - f64::exp(-1.0)), terminal.abs() * SUBSTEP);
}

#[test]
fn a_speed_drive_reports_the_force_that_the_motion_takes() {
    let mut run = cart("drive.speed = '3 * time'");
    run.advance(0.5);
    run.advance(0.5);
    run.assert_near("travel", 1.5, 1e-6);
    run.assert_near("force", DOWNHILL_FORCE + 4.0 * 3.0, 1e-4);
}

#[test]
fn a_compliant_position_drive_gives_way_by_hookes_law() {
    let mut run = cart("drive.position = 0.3\ncompliance = 1e-5");
    run.advance(1.5);
    run.assert_near("travel", 0.3 - 1e-5 * DOWNHILL_FORCE, 1e-6);
}

#[test]
fn a_motor_between_two_free_bodies_turns_them_against_each_other() {
    let machine = "bodies.stator = { mass = 1, inertia = [1, 1, 2], position = [0, 0, 50] }
        bodies.rotor = { mass = 1, inertia = [1, 1, 0.5], position = [0, 0, 50] }
        joints.motor = { type = 'hinge', parent = 'stator', child = 'rotor', axis = [0, 0, 1], drive.effort = 3 }";
    let outputs = [
        ("stator", "angularVelocity(stator, z)"),
        ("rotor", "angularVelocity(rotor, z)"),
        ("angle", "jointPosition(motor)"),
    ];
    let mut run = start(machine, &outputs);
    run.advance(2.0);
    run.assert_near("stator", -3.0, 1e-9);
    run.assert_near("rotor", 12.0, 1e-9);
    assert!(run.get("angle") > 4.0 * PI, "whole turns are counted");
    run.assert_near("angle", 15.0, 1.01 * 7.5 * SUBSTEP);
}

#[test]
fn a_body_that_tumbles_about_its_middle_axis_keeps_its_energy_and_angular_momentum() {
    let body = "bodies.book = { mass = 1, inertia = [1, 2, 2.5], position = [0, 0, 500], angularVelocity = [0.2, 5, 0] }";
    let outputs = [
        ("p", "angularVelocity(book, book.x)"),
        ("q", "angularVelocity(book, book.y)"),
        ("r", "angularVelocity(book, book.z)"),
        ("w", "orientation(book, w)"),
        ("x", "orientation(book, x)"),
        ("y", "orientation(book, y)"),
        ("z", "orientation(book, z)"),
    ];
    let mut run = start(body, &outputs);
    let measure = |run: &Run| {
        let [p, q, r, w, x, y, z] = outputs.map(|(name, _)| run.get(name));
        let momentum = Vector3::new(p, 2.0 * q, 2.5 * r);
        let turn = UnitQuaternion::from_quaternion(Quaternion::new(w, x, y, z));
        (0.5 * momentum.dot(&Vector3::new(p, q, r)), turn * momentum)
    };
    let (energy, momentum) = measure(&run);
    let mut least_q = f64::MAX;
    for _ in 0..60 {
        run.advance(0.1);
        let now = measure(&run);
        assert!((now.0 / energy - 1.0).abs() < 1e-10, "{} J, not {energy} J", now.0);
        // The pose is first order in the substep: h w = 5e-3.
        assert!((now.1 - momentum).norm() < 5e-3 * momentum.norm(), "{}, not {momentum}", now.1);
        least_q = least_q.min(run.get("q"));
    }
    assert!(least_q < -4.5, "the body never flipped: {least_q}");
}

#[test]
fn a_sprung_mass_swings_about_its_static_deflection_without_loss() {
    let text = r#"version = 1
        name = "spring"
        bodies.bob = { mass = 2, inertia = [1, 1, 1] }
        joints.rail = { type = "prismatic", parent = "world", child = "bob", axis = [0, 0, 1], stiffness = 200 }
        outputs.z = { value = "position(bob, z)", unit = "m", description = "Height" }"#;
    let mut run = Run::new(text, "");
    for step in 1..=30 {
        run.advance(0.1);
        run.assert_near("z", 0.0981 * (f64::from(step).cos() - 1.0), 1e-3);
    }
}

#[test]
fn a_load_and_drag_give_a_terminal_speed_and_a_torque_a_steady_gain_of_spin() {
    let text = r#"version = 1
        name = "loads"
        inputs.push = { start = 30, unit = "N", description = "Along y" }
        [bodies.ball]
        mass = 2
        inertia = [1, 2, 4]
        force = [0, "push", 0]
        torque = [0, 0, "2 * time"]
        damping = [0, 6, 0]
        [outputs]
        speed = { value = "velocity(ball, y)", unit = "m/s", description = "Along y" }
        spin = { value = "angularVelocity(ball, z)", unit = "rad/s", description = "About z" }"#;
    let mut run = Run::new(text, "");
    run.advance(1.0);
    run.assert_near("speed", 5.0 * (1.0 - (-3f64).exp()), 5e-3);
    run.assert_near("spin", 0.25, 1e-9);
}

#[test]
fn a_light_wheel_that_rolls_freely_gains_no_speed() {
    let text = r#"version = 1
        name = "free-wheel"
        shapes.rim = { type = "cylinder", body = "wheel", radius = 0.5, width = 0.3 }
        outputs.speed = { value = "velocity(wheel, x)", unit = "m/s", description = "Forward" }
        [bodies.wheel]
        mass = 20
        inertia = [1.4, 2.5, 1.4]
        position = [0, 0, 0.4995]
        velocity = [1, 0, 0]
        angularVelocity = [0, 2, 0]"#;
    let mut run = Run::new(text, "");
    let speeds = [(); 3].map(|()| run.means(["speed"], 0.01, 150)[0]);
    assert!(speeds[0] < 1.0 && speeds.is_sorted_by(|a, b| a > b) && speeds[2] > 0.9, "{speeds:?}");
}

#[test]
fn a_box_that_is_set_down_comes_to_rest() {
    let text = r#"version = 1
        name = "box"
        bodies.cube = { mass = 300, inertia = [12.5, 12.5, 12.5], position = [0, 0, 0.25] }
        shapes.cube = { type = "box", body = "cube", size = [0.5, 0.5, 0.5] }
        outputs.rocking = { value = "abs(angularVelocity(cube, y))", unit = "rad/s", description = "Pitch rate" }"#;
    let mut run = Run::new(text, "soil.preset=reference");
    let rocking = [(); 4].map(|()| run.means(["rocking"], 0.01, 500)[0]);
    assert!(rocking.is_sorted_by(|a, b| a > b) && rocking[3] < 0.5 * rocking[0], "{rocking:?}");
}
