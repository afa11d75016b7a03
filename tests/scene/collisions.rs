//! Shapes against each other, by closed forms. Everything happens high above the soil.

use terrafmu::scene::Scene;

use crate::run::{Run, assert_refused, one_wheel, wheel_rig};
use crate::verification::publish_cell;

const GRAVITY: f64 = 9.81;
const FRICTION: f64 = 0.6;
const WEIGHTLESS: &str = "gravity[3]=0";
/// The height of the floor's top.
const TOP: f64 = 10.0;
const SLAB: &str =
    "shapes.floor = { body = 'world', type = 'box', size = [20, 20, 1], position = [0, 0, 9.5] }\n";
const BLOCK: &str = "type = 'box', size = [0.4, 0.4, 0.2]";
const BALL: &str = "type = 'sphere', radius = 0.1";

/// The same floor, as a mesh with edges every half metre.
fn tiles() -> String {
    let vertices: Vec<_> = (0..169).map(|n| [n % 13 - 6, n / 13 - 6, 0]).collect();
    let corners = (0..144).map(|n| 1 + n % 12 + n / 12 * 13);
    let triangles: Vec<_> = corners.flat_map(|n| [[n, n + 1, n + 14], [n, n + 14, n + 13]]).collect();
    format!(
        "shapes.floor = {{ body = 'world', type = 'mesh', position = [0, 0, {TOP}], scale = 0.5, \
         vertices = {vertices:?}, triangles = {triangles:?} }}\n"
    )
}

/// A body with the inertia of a ball of 0.1 m, its shape, and outputs such as `NAME.x`, `NAME.vx` and `NAME.fx`.
fn thing(name: &str, mass: f64, [x, y, z]: [f64; 3], motion: &str, shape: &str) -> String {
    let (inertia, position) = ([0.004 * mass; 3], [x, y, TOP + z]);
    let mut text = format!(
        "bodies.{name} = {{ mass = {mass}, inertia = {inertia:?}, position = {position:?} {motion} }}
        shapes.{name} = {{ body = '{name}', collides = true, {shape} }}\n"
    );
    for (prefix, sensor) in [("", "position"), ("v", "velocity"), ("f", "groundForce")] {
        for axis in ["x", "y", "z"] {
            text += &format!(
                "outputs.{name}.{prefix}{axis} = {{ value = '{sensor}({name}, {axis})', unit = '1', description = '-' }}\n"
            );
        }
    }
    text
}

fn scene(parts: &[&str]) -> String {
    format!("version = 1\nname = 'test'\n{}", parts.concat())
}

/// Advances, and requires every solve to converge.
#[track_caller]
fn advance(run: &mut Run, duration: f64) {
    run.advance(duration);
    run.assert_near("solver.contactResidual", 0.0, 2e-6);
    assert_eq!(run.simulation.take_warnings().count(), 0);
}

#[test]
fn a_block_stops_after_v_squared_over_two_mu_g_in_any_heading() {
    let mut worst = 0f64;
    for floor in [SLAB, &tiles()] {
        for heading in [0.0, 22.5, 45.0, 117.0, 200.0] {
            let (sin, cos) = f64::to_radians(heading).sin_cos();
            let motion = format!(", velocity = [{}, {}, 0]", 4.0 * cos, 4.0 * sin);
            let mut run = Run::new(
                &scene(&[floor, &thing("a", 20.0, [0.0, 0.0, 0.1], &motion, BLOCK)]),
                "solver.step=5e-4",
            );
            advance(&mut run, 1.0);
            // A first-order step of 0.5 ms loses half a step's travel.
            let distance = 16.0 / (2.0 * FRICTION * GRAVITY) - 0.5 * 4.0 * 5e-4;
            run.assert_near("a.x", distance * cos, 2e-5);
            run.assert_near("a.y", distance * sin, 2e-5);
            run.assert_near("a.z", TOP + 0.1, 1e-6);
            worst = worst.max((run.get("a.x") - distance * cos).hypot(run.get("a.y") - distance * sin));
        }
    }
    publish_cell("A block at 4 m/s", &format!("{:.1} µm in 1.36 m", 1e6 * worst));
}

#[test]
fn a_block_slips_at_its_friction_angle_in_any_heading() {
    let mut worst = 0f64;
    let text = scene(&[SLAB, &thing("a", 20.0, [0.0, 0.0, 0.1], "", BLOCK)]);
    for heading in [0.0, 22.5, 45.0, 200.0] {
        for excess in [-0.01, 0.01, 10.0] {
            let (sin, cos) = f64::to_radians(heading).sin_cos();
            let (down, across) = (FRICTION.atan() + f64::to_radians(excess)).sin_cos();
            let [x, y, z] = [down * cos, down * sin, -across].map(|share| share * GRAVITY);
            let mut run = Run::new(&text, &format!("gravity[1]={x} gravity[2]={y} gravity[3]={z}"));
            advance(&mut run, 1.0);
            let speed = GRAVITY * (down - FRICTION * across).max(0.0);
            run.assert_near("a.vx", speed * cos, 2e-5);
            run.assert_near("a.vy", speed * sin, 2e-5);
            worst = worst.max((run.get("a.vx") - speed * cos).hypot(run.get("a.vy") - speed * sin));
        }
    }
    publish_cell("A block on a slope", &format!("{worst:.0e} m/s after 1 s"));
}

#[test]
fn a_ball_rebounds_to_e_squared_of_its_height_and_comes_to_rest() {
    let mut worst = 0f64;
    for (floor, restitution) in [(SLAB, 0.0), (SLAB, 0.5), (SLAB, 0.8), (&tiles(), 0.8), (SLAB, 1.0)] {
        let ball = thing("a", 3.0, [0.0, 0.0, 1.1], "", &format!("{BALL}, restitution = {restitution}"));
        let mut run = Run::new(&scene(&[floor, &ball]), "");
        advance(&mut run, 0.46);
        let heights = (0..500).map(|_| {
            advance(&mut run, 1e-3);
            run.get("a.z") - TOP - 0.1
        });
        // It turns up to one substep's travel above the floor.
        let highest = heights.fold(0.0, f64::max);
        assert!((highest - restitution * restitution).abs() < 4.5e-3, "{restitution}: {highest}");
        worst = worst.max((highest - restitution * restitution).abs());
        if restitution < 1.0 {
            advance(&mut run, 4.0);
            advance(&mut run, 0.1);
            run.assert_near("a.z", TOP + 0.1, 1e-6);
            run.assert_near("a.fz", 3.0 * GRAVITY, 1e-4);
        }
    }
    publish_cell("A ball dropped", &format!("{:.1} mm", 1e3 * worst));
}

#[test]
fn a_sliding_ball_ends_up_rolling_at_five_sevenths_of_its_speed() {
    for floor in [SLAB, &tiles()] {
        let ball = thing("a", 3.0, [0.0, 0.0, 0.1], ", velocity = [2.1, 0.7, 0]", BALL);
        let mut run = Run::new(&scene(&[floor, &ball]), "");
        advance(&mut run, 1.0);
        run.assert_near("a.vx", 1.5, 1e-4);
        run.assert_near("a.vy", 0.5, 1e-4);
    }
}

/// The chain takes the blow as one body of 20 times the mass.
#[test]
fn an_impulse_crosses_a_chain_in_one_step() {
    let mut worst = 0f64;
    let hinge = |n: u32| {
        format!(
            "joints.j{n} = {{ type = 'hinge', parent = 'b{}', child = 'b{n}', anchor = [-0.1, 0, 0], axis = [0, 0, 1] }}\n",
            n - 1
        )
    };
    for joints in [String::new(), (2..=20).map(hinge).collect()] {
        for restitution in [0.0, 0.5, 1.0] {
            let ball = |n: u32| thing(&format!("b{n}"), 1.0, [0.2 * f64::from(n), 0.0, 0.0], "", BALL);
            let striker = thing(
                "a",
                1.0,
                [0.0; 3],
                ", velocity = [2, 0, 0]",
                &format!("{BALL}, restitution = {restitution}"),
            );
            let mut run =
                Run::new(&scene(&[&striker, &(1..=20).map(ball).collect::<String>(), &joints]), WEIGHTLESS);
            advance(&mut run, 5e-4);
            let speed = (1.0 + restitution) * 2.0 / 21.0;
            // Joints and contacts of 1e-10 m/N give way by up to 0.5 % in so short a step.
            run.assert_near("b20.vx", speed, 5e-3 * speed);
            run.assert_near("a.vx", 2.0 - 20.0 * speed, 1e-2);
            run.assert_near("a.fx", (run.get("a.vx") - 2.0) / 5e-4, 1e-6);
            worst = worst.max((run.get("b20.vx") / speed - 1.0).abs());
        }
    }
    publish_cell("A blow on a row", &format!("{:.2} %", 100.0 * worst));
}

#[test]
fn balls_with_gaps_hand_a_blow_on_to_the_last() {
    let ball = |n: u32| {
        let motion = if n == 0 { ", velocity = [2, 0, 0]" } else { "" };
        thing(
            &format!("b{n}"),
            1.0,
            [0.2001 * f64::from(n), 0.0, 0.0],
            motion,
            &format!("{BALL}, restitution = 1"),
        )
    };
    let mut run = Run::new(&scene(&[&(0..5).map(ball).collect::<String>()]), WEIGHTLESS);
    advance(&mut run, 1e-3);
    (0..5).for_each(|n| run.assert_near(&format!("b{n}.vx"), if n == 4 { 2.0 } else { 0.0 }, 1e-9));
}

#[test]
fn a_block_carries_one_a_million_times_as_heavy_on_a_slope() {
    let (light, heavy) =
        (thing("a", 1e-3, [0.0, 0.0, 0.1], "", BLOCK), thing("b", 1e3, [0.03, 0.02, 0.3], "", BLOCK));
    let mut run = Run::new(&scene(&[SLAB, &light, &heavy]), "gravity[1]=2 gravity[2]=1");
    advance(&mut run, 0.5);
    advance(&mut run, 0.5);
    run.assert_near("b.x", 0.03, 1e-5);
    run.assert_near("b.z", TOP + 0.3, 1e-5);
    run.assert_near("b.fz", 1e3 * GRAVITY, 1e-2);
}

#[test]
fn every_shape_lands_and_rests_on_every_flat_one() {
    let wedge =
        "type = 'hull', vertices = [[0.2, 0, -0.1], [-0.1, 0.2, -0.1], [-0.1, -0.2, -0.1], [0, 0, 0.2]]";
    let shapes = [
        BLOCK,
        BALL,
        wedge,
        "type = 'capsule', radius = 0.1, length = 0.3",
        "type = 'cylinder', radius = 0.1, width = 0.3",
        "type = 'cylinder', radius = 0.2, width = 0.2, roll = '90 deg'",
        "type = 'cone', radius = 0.2, height = 0.2, roll = '180 deg'",
    ];
    let drum = "shapes.floor = { body = 'world', type = 'cylinder', radius = 2, width = 1, roll = '90 deg', position = [0, 0, 9.5] }\n";
    for floor in [SLAB, &tiles(), drum] {
        for shape in shapes {
            let mut run = Run::new(
                &scene(&[floor, &thing("a", 5.0, [0.02, 0.01, 0.2], ", roll = '10 deg'", shape)]),
                "",
            );
            run.advance(0.8);
            assert_eq!(run.simulation.take_warnings().count(), 0, "{shape}");
            advance(&mut run, 0.1);
            run.assert_near("a.z", TOP + 0.1, 1e-6);
            run.assert_near("a.fz", 5.0 * GRAVITY, 1e-2);
        }
    }
}

#[test]
fn shapes_touch_only_if_one_collides_and_no_joint_joins_their_bodies() {
    let pair = thing("a", 1.0, [0.0; 3], ", velocity = [1, 0, 0]", BALL)
        + &thing("b", 1.0, [0.3, 0.0, 0.0], "", BALL);
    let rail = "joints.rail = { type = 'prismatic', parent = 'a', child = 'b', axis = [1, 0, 0] }";
    let cases = [
        (pair.replacen("collides = true,", "", 1), 0.5),
        (pair.replace("collides = true,", ""), 0.0),
        (pair.clone() + rail, 0.0),
    ];
    for (text, speed) in cases {
        let mut run = Run::new(&scene(&[&text]), WEIGHTLESS);
        advance(&mut run, 0.3);
        run.assert_near("b.vx", speed, 1e-3);
    }
}

/// Newton's law asks it to leave one wall, and the other forbids that.
#[test]
fn an_impact_with_no_solution_is_reported() {
    let lid = SLAB.replace("floor", "lid").replace("9.5", "10.7");
    let ball =
        thing("a", 1.0, [0.0, 0.0, 0.1], ", velocity = [0, 0, -1]", &format!("{BALL}, restitution = 0.5"));
    let mut run = Run::new(&scene(&[SLAB, &lid, &ball]), "");
    run.advance(0.01);
    assert!(run.get("solver.contactResidual") > 0.2);
    assert!(run.simulation.take_warnings().any(|warning| warning.contains("did not converge")));
    advance(&mut run, 0.1);
    run.assert_near("a.z", TOP + 0.1, 1e-5);
}

#[test]
fn a_motor_stalls_against_a_wall_through_a_loose_block() {
    let wall = "shapes.wall = { body = 'world', type = 'box', size = [1, 1, 1], position = [1.2, 0, 10] }
        joints.ram = { type = 'prismatic', parent = 'world', child = 'a', axis = [1, 0, 0], drive = { speed = 0.5, maxEffort = 300 } }
        outputs.push = { value = 'driveEffort(ram)', unit = 'N', description = '-' }\n";
    let parts = [wall, &thing("a", 5.0, [0.0; 3], "", BLOCK), &thing("b", 2.0, [0.45, 0.0, 0.0], "", BLOCK)];
    let mut run = Run::new(&scene(&parts), WEIGHTLESS);
    advance(&mut run, 0.5);
    advance(&mut run, 0.1);
    run.assert_near("a.x", 0.1, 1e-6);
    run.assert_near("push", 300.0, 1e-6);
    run.assert_near("a.fx", -300.0, 1e-3);
}

#[test]
fn a_restored_state_goes_on_as_before() {
    let tumbling = thing("b", 4.0, [0.1, 0.05, 0.5], ", roll = '20 deg', angularVelocity = [1, 2, 3]", BLOCK);
    let text = scene(&[SLAB, &thing("a", 2.0, [0.0, 0.0, 0.1], "", BLOCK), &tumbling]);
    let [mut run, mut other] = [(); 2].map(|()| Run::new(&text, ""));
    run.advance(0.25);
    other.simulation.restore(run.simulation.snapshot()).unwrap();
    [&mut run, &mut other].into_iter().for_each(|run| run.advance(0.2));
    assert_eq!(run.all(), other.all());
}

/// The ground damps a bouncing block only slowly, so the stack is held to what one block of the same mass does.
#[test]
fn soil_and_road_carry_a_heavy_block_on_a_light_one() {
    let road = "roads.yard = { x = [-2, 2], y = [-2, 2] }\n";
    let block = |name, mass, z: f64| thing(name, mass, [0.0, 0.0, z - TOP], "", BLOCK);
    for (ground, light) in [("", 10.0), ("", 1.0), (road, 10.0), (road, 0.01)] {
        let stack = block("a", light, 0.1) + &block("b", 110.0 - light, 0.3);
        let [mut run, mut alone] = [stack, block("a", 110.0, 0.1)]
            .map(|text| Run::new(&scene(&[&text, ground]), "terrain.depth=0.2"));
        let [shake, natural] = [&mut run, &mut alone].map(|run| {
            run.advance(1.0);
            let speeds = (0..50).map(|_| {
                run.advance(0.004);
                run.get("a.vz").abs()
            });
            speeds.fold(0.0, f64::max)
        });
        assert!(shake < 2.0 * natural + 1e-5, "{light} kg: {shake} against {natural} m/s");
        assert_eq!(run.simulation.take_warnings().next(), None, "{light} kg {ground}");
        run.assert_near("b.z", run.get("a.z") + 0.2, 1e-5);
        run.assert_near("a.z", alone.get("a.z"), 1e-3);
    }
}

#[test]
fn a_wheel_climbs_from_soil_onto_a_static_slab() {
    let slab =
        "\n[shapes.slab]\nbody = 'world'\ntype = 'box'\nsize = [4, 2, 0.4]\nposition = [3.2, 0, -0.15]\n";
    let mut run = Run::new(&(wheel_rig().to_owned() + slab), "");
    run.advance(2.4);
    assert_eq!(run.simulation.take_warnings().count(), 0);
    advance(&mut run, 0.1);
    run.assert_near("sinkage", -0.05, 1e-5);
    run.assert_near("verticalForce", 5000.0, 1.0);
    run.assert_near("drawbarPull", FRICTION * 5000.0, 1.0);
}

#[test]
fn the_host_feels_a_static_shape_under_its_wheel() {
    let slab =
        "\n[shapes.slab]\nbody = 'world'\ntype = 'box'\nsize = [10, 2, 0.4]\nposition = [0, 0, -0.2]\n";
    let mut run = Run::new(&one_wheel("traction", slab), "wheel[1].spinRate=3");
    (0..200).for_each(|_| advance(&mut run, 0.005));
    run.assert_near("wheel[1].sinkage", 0.0, 1e-4);
    run.assert_near("wheel[1].drawbarPull", FRICTION * 5000.0, 50.0);
}

#[test]
fn bad_keys_are_named() {
    let text = scene(&[SLAB, &thing("a", 1.0, [0.0; 3], "", BALL)]);
    let cases: [(&str, &str, &[&str]); 3] = [
        ("collides = true", "collides = 'yes'", &["shapes.a.collides", "true or false"]),
        ("collides = true", "restitution = 1.5", &["shapes.a.restitution is 1.5", "from 0 to 1"]),
        ("groundForce(a, x)", "groundForce(floor, x)", &["floor is static"]),
    ];
    for (from, to, parts) in cases {
        assert_refused(Scene::parse(&text.replace(from, to), "test.toml"), parts);
    }
}
