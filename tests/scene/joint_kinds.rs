//! Each kind of joint against a closed form, and what is refused.

use std::f64::consts::{PI, TAU};

use crate::mechanics::{GRAVITY, SUBSTEP, start};
use crate::run::{Run, assert_refused};
use crate::verification::publish_cell;

/// A bob of 2 kg that hangs from the world by the joint `pivot`.
fn hung(body: &str, joint: &str) -> String {
    format!(
        "bodies.bob = {{ mass = 2, {body} }}
        joints.pivot = {{ parent = 'world', child = 'bob', {joint} }}"
    )
}

#[test]
fn a_pendulum_on_any_joint_has_the_period_of_its_elliptic_integral_and_keeps_its_swing() {
    let (amplitude, mut worst) = (PI / 6.0, [0f64; 2]);
    let body = "inertia = [0.3, 0.3, 0.1], position = ['-0.8 * sin(30 deg)', 0, '10 - 0.8 * cos(30 deg)'], pitch = '30 deg'";
    for (joint, inertia) in [
        ("type = 'hinge', anchor = [0, 0, 0.8], axis = [0, 1, 0]", 0.3),
        ("type = 'ball', anchor = [0, 0, 0.8]", 0.3),
        ("type = 'universal', anchor = [0, 0, 0.8], axis = [1, 0, 0], secondAxis = [0, 1, 0]", 0.3),
        ("type = 'distance', parentAnchor = [0, 0, 10]", 0.0),
        ("type = 'distance', parentAnchor = [0, 0, 10], max = 0", 0.0),
    ] {
        let mut run = start(&hung(body, joint), &[("x", "position(bob, x)")]);
        let (mut before, mut passes, mut reach) = (-0.4, Vec::new(), 0.0_f64);
        for count in 1..=2000 {
            run.advance(0.005);
            let x = run.get("x");
            if x * before < 0.0 {
                passes.push(0.005 * (f64::from(count) - x / (x - before)));
            }
            (before, reach) = (x, if count > 1700 { reach.max(x.abs()) } else { 0.0 });
        }
        let means =
            (0..8).fold((1.0, (amplitude / 2.0).cos()), |(a, b), _| (f64::midpoint(a, b), f64::sqrt(a * b)));
        let period = TAU * ((inertia + 2.0 * 0.64) / (2.0 * GRAVITY * 0.8)).sqrt() / means.0;
        let error = (passes[2] - passes[0]) / period - 1.0;
        assert!(error.abs() < 1e-3 && (reach / 0.4 - 1.0).abs() < 0.03, "{joint}: {error}, {reach} m");
        worst = [worst[0].max(100.0 * error.abs()), worst[1].max(100.0 * (reach / 0.4 - 1.0).abs())];
    }
    publish_cell("A pendulum", &format!("{:.3} %, and {:.1} %", worst[0], worst[1]));
}

#[test]
fn a_spinning_top_precesses_steadily() {
    // m g l = P (C s - A P cos(tilt)), with P the precession, s the spin, and A about the tip.
    let (tilt, spin, length, axial) = (PI / 6.0, 60.0, 0.1, 0.02);
    let across = (0.015 + 2.0 * length * length) * tilt.cos();
    let root = f64::sqrt((axial * spin) * (axial * spin) - 4.0 * across * 2.0 * GRAVITY * length);
    let precession = (axial * spin - root) / (2.0 * across);
    let (own, radius) = (spin - precession * tilt.cos(), length * tilt.sin());
    let body = format!(
        "inertia = [0.015, 0.015, {axial}], position = [{radius}, 0, 10], pitch = '30 deg', velocity = [0, {}, 0], \
         angularVelocity = [{}, 0, {}]",
        precession * radius,
        own * tilt.sin(),
        own * tilt.cos() + precession
    );
    let outputs = [
        ("heading", "atan2(position(bob, y), position(bob, x))"),
        ("rise", "position(bob, z) - 10"),
        ("spin", "angularVelocity(bob, bob.z)"),
    ];
    let top = hung(&body, "type = 'ball', anchor = [0, 0, -0.1]");
    let mut errors = Vec::new();
    let [usual, fine, finer] = [5e-3, 1e-3, 2.5e-4].map(|step| {
        let mut run = start(&format!("{top}\nstart.solver.step = {step}"), &outputs);
        run.advance(1.5);
        // The lever to the tip is held over a step, in which it should turn by this angle.
        let lag = precession * step;
        run.assert_near("heading", 1.5 * precession, lag * 1.5 * precession);
        run.assert_near("spin", spin, 0.5 * lag * spin);
        errors.push(format!("{:.2} %", 100.0 * (run.get("heading") / (1.5 * precession) - 1.0).abs()));
        -run.get("rise")
    });
    publish_cell("A top", &errors.join(", "));
    // It sinks by an error of first order in the substep.
    assert!(usual < 0.02 * length && (3.0..5.0).contains(&(fine / finer)), "{usual} {fine} {finer}");
}

#[test]
fn a_cardan_shaft_turns_unevenly_by_its_law() {
    let machine = "bodies.input = { mass = 1, inertia = [1, 1, 1], position = [0, 0, 50] }
        bodies.output = { mass = 1, inertia = [1, 1, 1], position = [0, 0, 50], yaw = '40 deg' }
        joints.motor = { type = 'hinge', parent = 'world', child = 'input', axis = [1, 0, 0], drive.speed = 1 }
        joints.bearing = { type = 'hinge', parent = 'world', child = 'output', axis = [1, 0, 0] }
        joints.cross = { type = 'universal', parent = 'input', child = 'output', axis = [0, 0, 1], secondAxis = [0, 1, 0] }";
    let mut run = start(machine, &[("in", "jointPosition(motor)"), ("out", "jointPosition(bearing)")]);
    for _ in 0..6 {
        run.advance(0.5);
        let angle = run.get("in");
        run.assert_near("out", (angle.sin() * 40f64.to_radians().cos()).atan2(angle.cos()), 1e-4);
    }
}

#[test]
fn the_two_freedoms_of_a_joint_act_apart() {
    let body = "inertia = [3, 3, 3], position = [0, 0, 50]";
    let cylinder = "type = 'cylindrical', axis = [0, 0, 1], slide = { stiffness = 200, damping = 40 }, \
                    turn.drive = { speed = 9, maxEffort = 6 }";
    let outputs = [("sag", "jointPosition(pivot, slide)"), ("turn", "jointPosition(pivot, turn)")];
    let mut run = start(&hung(body, cylinder), &outputs);
    run.advance(3.0);
    run.assert_near("sag", -2.0 * GRAVITY / 200.0, 1e-9);
    run.assert_near("turn", 9.0, 3.01 * SUBSTEP);

    let cross = "type = 'universal', axis = [0, 0, 1], secondAxis = [0, 1, 0], first.drive.position = 'ramp(time, 0, 1)', \
                 second = { min = '-0.5 rad', drive.effort = -7 }";
    let outputs =
        [("w", "orientation(bob, w)"), ("x", "orientation(bob, x)"), ("stop", "limitEffort(pivot, second)")];
    let mut run = start(&hung(body, cross), &outputs);
    run.advance(2.0);
    run.advance(0.1);
    run.assert_near("w", 0.5f64.cos() * 0.25f64.cos(), 1e-8);
    run.assert_near("x", 0.5f64.sin() * 0.25f64.sin(), 1e-8);
    run.assert_near("stop", 7.0, 1e-6);
}

#[test]
fn a_ball_joint_is_damped_and_rests_on_its_cone() {
    let body = "inertia = [3, 3, 3], position = [0, 0, 50], angularVelocity = [1, 2, 2]";
    let mut run = start(&hung(body, "type = 'ball', damping = 3"), &[("spin", "angularVelocity(bob, y)")]);
    run.advance(1.0);
    run.assert_near("spin", 2.0 * f64::exp(-1.0), SUBSTEP);

    let joint = "type = 'ball', anchor = [-0.6, -0.8, 0], axis = [3, 4, 0], swing.max = '25 deg'";
    let outputs = [("swing", "jointPosition(pivot, swing)"), ("stop", "limitEffort(pivot, swing)")];
    let mut run = start(&hung("inertia = [1, 1, 1], position = [0, 0, 50]", joint), &outputs);
    run.advance(1.5);
    run.advance(0.1);
    run.assert_near("swing", 25f64.to_radians(), 1e-8);
    run.assert_near("stop", -2.0 * GRAVITY * 25f64.to_radians().cos(), 1e-5);
}

#[test]
fn a_distance_joint_is_a_rod_a_rope_or_a_spring() {
    let body = "inertia = [1, 1, 1], position = [0, 0, 50], velocity = [0, 0, 2]";
    let outputs = [("longer", "jointPosition(pivot)"), ("force", "driveEffort(pivot) + limitEffort(pivot)")];
    let hang =
        |keys| start(&hung(body, &format!("type = 'distance', parentAnchor = [0, 0, 53]{keys}")), &outputs);
    for (keys, early) in [("", 0.0), (", max = 0", GRAVITY * 0.02 - 0.4)] {
        let mut run = hang(keys);
        run.advance(0.2);
        run.assert_near("longer", early, GRAVITY * 0.2 * SUBSTEP);
        run.advance(1.0);
        run.advance(0.1);
        run.assert_near("longer", 0.0, 1e-8);
        run.assert_near("force", -2.0 * GRAVITY, 1e-6);
    }
    let mut run = hang(", stiffness = 200, damping = 40");
    run.advance(3.0);
    run.assert_near("longer", 2.0 * GRAVITY / 200.0, 1e-9);
}

#[test]
fn redundant_rods_share_a_load_by_their_stiffness() {
    let machine = "bodies.bob = { mass = 2, inertia = [1, 1, 1], position = [0, 0, 50] }
        joints.a = { type = 'distance', parent = 'world', child = 'bob', parentAnchor = [0, 0, 51] }
        joints.b = { type = 'distance', parent = 'world', child = 'bob', parentAnchor = [0, 0, 52], compliance = 3e-10 }";
    let mut run = start(machine, &[("a", "driveEffort(a)"), ("b", "driveEffort(b)")]);
    run.advance(0.5);
    run.advance(0.1);
    run.assert_near("a", -1.5 * GRAVITY, 1e-3);
    run.assert_near("b", -0.5 * GRAVITY, 1e-3);
}

#[test]
fn a_chain_carries_a_swinging_load_of_a_million_times_a_links_mass() {
    let mut errors = Vec::new();
    for joint in ["type = 'ball'", "type = 'hinge', axis = [0, 1, 0]"] {
        // Ten links of 10 g and 0.2 m. The load's centre is at the last joint.
        let mut machine = "bodies.b11 = { mass = 1e4, inertia = [1e3, 1e3, 1e3], position = [0, 0, 48], velocity = [0.2, 0, 0] }\n".to_owned();
        for link in 1..=11 {
            let parent = if link == 1 { "world".to_owned() } else { format!("b{}", link - 1) };
            let (depth, anchor) = (0.2 * f64::from(link) - 0.1, if link == 11 { 0.0 } else { 0.1 });
            machine += &format!(
                "joints.j{link} = {{ {joint}, parent = '{parent}', child = 'b{link}', anchor = [0, 0, {anchor}] }}\n"
            );
            if link < 11 {
                machine += &format!(
                    "bodies.b{link} = {{ mass = 0.01, inertia = [4e-5, 4e-5, 1e-6], position = [0, 0, '50 - {depth}'], \
                     velocity = ['0.1 * {depth}', 0, 0], angularVelocity = [0, -0.1, 0] }}\n"
                );
            }
        }
        let mut run = start(&machine, &[("x", "position(b11, x)"), ("middle", "position(b5, x)")]);
        let frequency = (GRAVITY / 2.0).sqrt();
        let (mut worst, mut residual) = (0.0_f64, 0.0_f64);
        for count in 1..=60 {
            run.advance(0.1);
            let x = 0.2 / frequency * (0.1 * frequency * f64::from(count)).sin();
            worst = worst.max((run.get("x") - x).abs()).max((run.get("middle") - 0.45 * x).abs());
            residual = residual.max(run.get("solver.jointResidual"));
        }
        assert!(worst < 0.02 * 0.2 / frequency && residual < 1e-6, "{joint}: {worst} m, residual {residual}");
        errors.push(format!("{:.1} %", 100.0 * worst * frequency / 0.2));
    }
    publish_cell("10 t swinging", &errors.join(", "));
}

/// 1 t on two rods with 1 g between them.
fn on_two_rods(speed: f64) -> Run {
    let machine = format!(
        "bodies.knot = {{ mass = 1e-3, inertia = [1e-6, 1e-6, 1e-6], position = [0, 0, 9] }}
        bodies.load = {{ mass = 1e3, inertia = [10, 10, 10], position = [0, 0, 8], velocity = [{speed}, 0, 0] }}
        joints.upper = {{ type = 'distance', parent = 'world', child = 'knot', parentAnchor = [0, 0, 10] }}
        joints.lower = {{ type = 'distance', parent = 'knot', child = 'load', parentAnchor = [0, 0, 0] }}"
    );
    start(&machine, &[("rise", "position(load, z) - 8")])
}

#[test]
fn a_light_knot_does_not_shake_a_heavy_load_loose() {
    let mut run = on_two_rods(1.0);
    let rises = (0..600).map(|_| run.means(["rise"], 0.01, 1)[0]).collect::<Vec<_>>();
    let highest = rises[300..].iter().fold(0.0, |most, rise| rise.max(most));
    assert!((highest * 2.0 * GRAVITY - 1.0).abs() < 0.03, "{highest} m");
    assert_eq!(run.simulation.take_warnings().next(), None);
}

#[test]
fn a_joint_that_turns_too_far_in_a_step_says_so() {
    let mut run = on_two_rods(100.0);
    run.advance(0.005);
    assert!(run.simulation.take_warnings().any(|warning| warning.contains("come apart")));
}

#[test]
fn mistakes_in_a_joint_are_named() {
    let cases: [(&str, &str, &[&str]); 12] = [
        ("type = 'hinge', axis = [0, 0, 1], max = 30", "0", &["joints.pivot.max", "30 deg"]),
        ("type = 'prismatic', axis = [0, 0, 1], min = 0.1", "0", &["joints.pivot.min is 0.1", "to 0 m"]),
        ("type = 'prismatic', axis = [0, 0, 1], limitCompliance = 0.1", "0", &["no limit"]),
        ("type = 'ball', swing.max = '180 deg'", "0", &["joints.pivot.swing.max", "0.01 to 3 rad"]),
        ("type = 'ball', swing.stiffness = 1", "0", &["joints.pivot.swing", "stiffness"]),
        ("type = 'ball', twist.drive = { effort = 1, maxEffort = 1 }", "0", &["maxEffort", "clamp"]),
        ("type = 'ball', twist.drive.maxEffort = 1", "0", &["exactly one of"]),
        ("type = 'ball', geometricStiffness = 1", "0", &["true or false"]),
        ("type = 'universal', axis = [0, 0, 1], secondAxis = [0, 1, 1]", "0", &["secondAxis", "45 deg"]),
        ("type = 'distance', parentAnchor = [0, 0, 0]", "0", &["parentAnchor", "at least 0.001 m"]),
        ("type = 'ball'", "jointSpeed(pivot)", &["swing or twist"]),
        ("type = 'hinge', axis = [0, 0, 1]", "jointSpeed(pivot, turn)", &["the joint alone"]),
    ];
    for (joint, output, parts) in cases {
        let text = format!(
            "version = 1\nname = 'test'\n{}\noutputs.out = {{ value = '{output}', unit = '1', description = '' }}",
            hung("inertia = [1, 1, 1]", joint)
        );
        assert_refused(Run::try_new(&text, ""), &[&["test.toml:"], parts].concat());
    }
}
