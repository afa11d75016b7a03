//! Rigid road beside the soil.

use terrafmu::scene::Scene;

use crate::run::{Run, assert_refused, one_wheel, wheel_rig};

const LOAD: f64 = 5000.0;

fn road(x: [f64; 2]) -> String {
    format!("\n[roads.track]\nx = {x:?}\ny = [-2, 2]\nfriction = 0.7\n")
}

#[test]
fn a_wheel_slides_on_a_road_by_coulombs_law_and_wakes_no_soil() {
    let text = one_wheel("traction", &road([-5.0, 5.0]));
    for (spin_rate, direction) in [(0.0, -1.0), (3.0, 1.0)] {
        let mut run = Run::new(&text, &format!("wheel[1].spinRate={spin_rate}"));
        (0..200).for_each(|_| run.advance(0.005));
        run.assert_near("wheel[1].drawbarPull", direction * 0.7 * LOAD, 1.0);
        run.assert_near("wheel[1].torque", direction * 0.7 * LOAD * 0.5, 1.0);
        run.assert_near("wheel[1].sinkage", 0.0, 1e-4);
        run.assert_near("terrain.cellsAwake", 0.0, 0.0);
    }
}

#[test]
fn a_wheel_leaves_a_road_sinks_as_on_open_soil_and_climbs_onto_the_next() {
    let roads = road([-1.0, 0.5]) + &road([3.5, 9.0]).replace("track", "far");
    let mut runs = [String::new(), roads].map(|roads| Run::new(&(wheel_rig().to_owned() + &roads), ""));
    let [open, between] = runs.each_mut().map(|run| {
        run.advance(2.6);
        run.means(["sinkage", "drawbarPull"], 0.01, 50)
    });
    assert!((between[0] / open[0] - 1.0).abs() < 0.03 && (between[1] - open[1]).abs() < 0.01 * LOAD);
    let [_, run] = &mut runs;
    for _ in 0..200 {
        run.advance(0.01);
        run.assert_near("verticalForce", LOAD, LOAD);
    }
    run.assert_near("sinkage", 0.0, 1e-4);
    run.assert_near("terrain.massError", 0.0, 1e-9);
    let surface = run.simulation.world().surface_map();
    let paved = surface.columns.iter().filter(|([x, _], _)| f64::from(*x) * surface.spacing > 3.5);
    assert!(paved.map(|(_, height)| height.abs()).reduce(f32::max).unwrap() < 1e-6);
}

#[test]
fn every_shape_rests_on_a_road() {
    let shapes = [
        (r#"type = "box", size = [0.6, 0.4, 0.2]"#, 0.1),
        (r#"type = "sphere", radius = 0.3"#, 0.3),
        (r#"type = "cylinder", radius = 0.4, width = 0.3"#, 0.4),
        (r#"type = "cylinder", radius = 0.4, width = 0.3, roll = "90 deg""#, 0.15),
        (r#"type = "capsule", radius = 0.2, length = 0.5"#, 0.2),
        (r#"type = "cone", radius = 0.4, height = 0.3, roll = "180 deg""#, 0.15),
        (
            r#"type = "hull", vertices = [[0.4, 0, -0.1], [-0.3, 0.3, -0.1], [-0.3, -0.3, -0.1], [0, 0, 0.5]]"#,
            0.1,
        ),
    ];
    for (shape, height) in shapes {
        let text = format!(
            r#"version = 1
            name = "resting"
            bodies.thing = {{ mass = 50, inertia = [2, 2, 2], position = [0, 0, 0.45] }}
            shapes.thing = {{ body = "thing", {shape} }}
            outputs.z = {{ value = "position(thing, z)", unit = "m", description = "Height" }}
            outputs.support = {{ value = "groundForce(thing, z)", unit = "N", description = "Upward" }}"#
        );
        let mut run = Run::new(&(text + &road([-2.0, 2.0])), "");
        (0..100).for_each(|_| run.advance(0.01));
        run.assert_near("z", height, 2e-5);
        run.assert_near("support", 50.0 * 9.81, 1.0);
    }
}

#[test]
fn a_road_needs_two_ends_each_way() {
    let text = one_wheel("terrain", "\n[roads.track]\nx = [0, 1, 2]\ny = [0, 1]");
    assert_refused(Scene::parse(&text, "test.toml"), &["roads.track.x", "[from, to]", "a list of 3"]);
}

#[test]
fn a_port_that_starts_inside_a_road_is_not_struck() {
    let mut run = Run::new(&one_wheel("terrain", &road([-5.0, 5.0])), "wheel[1].position[3]=0.48");
    run.advance(0.002);
    // The spring alone would give 0.2 x 100 kg / (2 ms)^2 x 0.02 m = 100 kN.
    run.assert_near("wheel[1].force[3]", 1000.0, 999.0);
}
