//! Limits and motors of limited effort, against closed forms.

use crate::mechanics::{GRAVITY, SUBSTEP, start};
use crate::run::Run;

const OUTPUTS: [(&str, &str); 4] = [
    ("travel", "jointPosition(rail)"),
    ("speed", "jointSpeed(rail)"),
    ("force", "driveEffort(rail)"),
    ("stop", "limitEffort(rail)"),
];
const WEIGHT: f64 = 4.0 * GRAVITY;

/// A lift of 4 kg in the air.
fn lift(joint: &str) -> Run {
    let machine = format!(
        "bodies.cabin = {{ mass = 4, inertia = [1, 1, 1], position = [0, 0, 50] }}
        [joints.rail]
        type = 'prismatic'
        parent = 'world'
        child = 'cabin'
        axis = [0, 0, 1]
        {joint}"
    );
    start(&machine, &OUTPUTS)
}

#[test]
fn a_body_falls_freely_up_to_its_limit_and_rests_there() {
    let mut run = lift("min = -1.25\nmax = 0");
    // It arrives at 0.5043 s.
    run.advance(0.5);
    run.assert_near("speed", -0.5 * GRAVITY, 1e-9);
    run.assert_near("stop", 0.0, 0.0);
    run.advance(0.5);
    run.assert_near("stop", 2.0 * WEIGHT, 1e-6);
    run.advance(0.5);
    run.assert_near("stop", WEIGHT, 1e-6);
    run.assert_near("travel", -1.25 - 1e-10 * WEIGHT, 1e-10);
}

#[test]
fn a_soft_limit_gives_way_by_hookes_law_and_never_pulls() {
    let mut run = lift("min = 0\nlimitCompliance = 1e-5\ndrive.effort = 'if(time > 2, 100, 0)'");
    run.advance(2.0);
    run.assert_near("travel", -1e-5 * WEIGHT, 1e-9);
    run.advance(0.05);
    let speed = run.get("speed");
    run.advance(0.5);
    run.assert_near("stop", 0.0, 0.0);
    run.assert_near("speed", speed + 0.5 * (100.0 - WEIGHT) / 4.0, 1e-9);
}

#[test]
fn a_saturated_motor_accelerates_evenly_and_then_holds_its_speed() {
    let mut run = lift("drive = { speed = 3, maxEffort = 60 }");
    run.advance(0.5);
    let acceleration = (60.0 - WEIGHT) / 4.0;
    run.assert_near("speed", 0.5 * acceleration, 1e-9);
    run.assert_near("force", 60.0, 1e-9);
    run.advance(0.1);
    run.advance(0.4);
    run.assert_near("speed", 3.0, 1e-6);
    run.assert_near("force", WEIGHT, 1e-6);
    run.assert_near("travel", 3.0 - 4.5 / acceleration, 3.0 * SUBSTEP);
}

#[test]
fn a_brake_slips_under_too_much_load_and_stops_when_it_is_pressed_harder() {
    let mut run = lift("drive = { speed = 0, maxEffort = 'if(time > 1, 50, if(time > 0.5, 30, 0))' }");
    run.advance(1.0);
    let speed = (WEIGHT - 15.0) / 4.0;
    run.assert_near("speed", -speed, 1e-9);
    let travel = run.get("travel");
    run.advance(3.0);
    run.assert_near("speed", 0.0, 1e-6);
    run.assert_near("travel", travel - speed * speed * 2.0 / (50.0 - WEIGHT), speed * SUBSTEP);
}

#[test]
fn a_motor_stalls_against_a_limit_even_with_no_compliance() {
    for drive in ["speed = 1", "position = 2"] {
        for compliance in [0.0, 1e-10] {
            let mut run = lift(&format!(
                "max = 0.2\ncompliance = {compliance}\ndrive = {{ {drive}, maxEffort = 100 }}"
            ));
            run.advance(1.0);
            run.assert_near("solver.jointResidual", 0.0, 1e-9);
            run.advance(0.1);
            run.assert_near("travel", 0.2, 1e-8);
            run.assert_near("force", 100.0, 1e-9);
            run.assert_near("stop", WEIGHT - 100.0, 1e-6);
        }
    }
}

/// A ram of 4 kg, with a plate 1 cm above the ground.
fn ram(ground: &str, joint: &str) -> Run {
    let machine = format!(
        "{ground}
        bodies.ram = {{ mass = 4, inertia = [1, 1, 1], position = [0, 0, 0.06] }}
        shapes.plate = {{ type = 'box', body = 'ram', size = [0.3, 0.3, 0.1] }}
        joints.rail = {{ type = 'prismatic', parent = 'world', child = 'ram', axis = [0, 0, 1], {joint} }}"
    );
    start(&machine, &[&OUTPUTS[..], &[("ground", "groundForce(plate, z)")]].concat())
}

const ROAD: &str = "roads.yard = { x = [-5, 20], y = [-5, 5] }";

#[test]
fn contact_stalls_a_motor_and_frees_it_again() {
    for ground in [ROAD, ""] {
        let mut run = ram(ground, "drive = { speed = 'if(time > 1.5, 0.1, -0.1)', maxEffort = 800 }");
        for _ in 0..200 {
            run.advance(0.005);
            // Elastic ground throws it back, but no faster than it came.
            assert!(run.get("force") >= -800.0 - 1e-9 && run.get("speed") < 0.1, "{:?}", run.all());
            run.assert_near("solver.jointResidual", 0.0, 1e-9);
        }
        run.advance(0.5);
        run.assert_near("force", -800.0, 1e-9);
        run.assert_near("ground", 800.0 + WEIGHT, 1.0);
        run.advance(0.4);
        run.advance(0.1);
        run.assert_near("speed", 0.1, 1e-6);
        run.assert_near("force", WEIGHT, 1e-6);
    }
}

#[test]
fn a_motor_that_never_saturates_acts_as_one_with_no_limit() {
    let [mut limited, mut unlimited] =
        [", maxEffort = 1e6", ""].map(|limit| ram("", &format!("drive = {{ speed = -0.1{limit} }}")));
    limited.advance(0.3);
    unlimited.advance(0.3);
    assert!(limited.get("ground") > WEIGHT);
    assert_eq!(limited.all(), unlimited.all());
}

#[test]
fn contact_lifts_a_wheel_off_one_limit_and_onto_the_other() {
    let machine = format!(
        "{ROAD}
        bodies.chassis = {{ mass = 1000, inertia = [100, 100, 100], position = [0, 0, 1] }}
        bodies.wheel = {{ mass = 10, inertia = [1, 1, 1], position = [0, 0, 0.35] }}
        shapes.tyre = {{ type = 'sphere', body = 'wheel', radius = 0.3 }}
        joints.guide = {{ type = 'prismatic', parent = 'world', child = 'chassis', axis = [0, 0, 1], damping = 2e4 }}
        joints.rail = {{ type = 'prismatic', parent = 'chassis', child = 'wheel', axis = [0, 0, 1], min = 0, max = 0.1 }}"
    );
    let mut run = start(&machine, &[&OUTPUTS[..], &[("ground", "groundForce(tyre, z)")]].concat());
    run.advance(0.1);
    assert!(run.get("stop") > 0.0 && run.get("ground") == 0.0);
    run.advance(0.1);
    run.advance(0.05);
    assert!(run.get("stop") == 0.0 && run.get("travel") > 0.01, "{:?}", run.all());
    run.advance(2.0);
    run.advance(0.2);
    run.assert_near("travel", 0.1, 1e-5);
    run.assert_near("stop", -1000.0 * GRAVITY, 10.0);
    run.assert_near("ground", 1010.0 * GRAVITY, 10.0);
}

#[test]
fn a_car_on_its_bump_stops_speeds_up_and_brakes_by_its_motors_torque() {
    let mut machine = format!(
        "{ROAD}\nbodies.car = {{ mass = 1000, inertia = [400, 900, 1000], position = [0, 0, 0.7] }}\n"
    );
    for (i, (x, y)) in [(1.0, 0.7), (1.0, -0.7), (-1.0, 0.7), (-1.0, -0.7)].into_iter().enumerate() {
        machine += &format!(
            "bodies.hub{i} = {{ mass = 2, inertia = [0.01, 0.01, 0.01], position = [{x}, {y}, 0.45] }}
            bodies.wheel{i} = {{ mass = 20, inertia = [1, 1.6, 1], position = [{x}, {y}, 0.45] }}
            shapes.tyre{i} = {{ type = 'cylinder', body = 'wheel{i}', radius = 0.4, width = 0.3 }}
            joints.strut{i} = {{ type = 'prismatic', parent = 'car', child = 'hub{i}', axis = [0, 0, 1], max = 0.1 }}
            joints.axle{i} = {{ type = 'hinge', parent = 'hub{i}', child = 'wheel{i}', axis = [0, 1, 0], \
            drive = {{ speed = 'if(time < 2, 10, 0)', maxEffort = 200 }} }}\n"
        );
    }
    let mut run = start(&machine, &[("speed", "velocity(car, x)")]);
    let acceleration = 4.0 * 200.0 / 0.4 / (1088.0 + 4.0 * 1.6 / 0.16);
    // It lands within the first second.
    run.advance(1.0);
    for sign in [1.0, -1.0] {
        let before = run.get("speed");
        run.advance(1.0);
        run.assert_near("speed", before + sign * acceleration, 1e-3 * acceleration);
        run.assert_near("solver.jointResidual", 0.0, 1e-8);
    }
    run.advance(2.0);
    run.assert_near("speed", 0.0, 1e-3);
}

#[test]
fn a_new_simulation_continues_from_a_snapshot_with_the_same_bits() {
    let [mut first, mut second] =
        [(); 2].map(|()| ram("", "min = -0.1, drive = { speed = -0.2, maxEffort = 800 }"));
    first.advance(0.2);
    second.simulation.restore(first.simulation.snapshot()).unwrap();
    first.advance(0.05);
    second.advance(0.05);
    first.assert_near("force", -800.0, 1e-9);
    assert_eq!(first.all(), second.all());
}

#[test]
fn rigid_drives_that_contradict_each_other_give_a_residual_and_a_warning() {
    let mut run = lift(
        "compliance = 0
        drive.speed = 'if(time > 0.1, 1, 0)'
        [joints.other]
        type = 'prismatic'
        parent = 'world'
        child = 'cabin'
        axis = [0, 0, 1]
        compliance = 0
        drive.speed = 0",
    );
    run.advance(0.1);
    run.assert_near("solver.jointResidual", 0.0, 1e-12);
    assert_eq!(run.simulation.take_warnings().count(), 0);
    run.advance(0.1);
    run.assert_near("solver.jointResidual", 0.5, 0.01);
    assert!(run.simulation.take_warnings().any(|warning| warning.contains("did not converge")));
}
