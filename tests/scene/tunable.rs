//! Parameters that may change between steps.

use terrafmu::scene::Value;

use crate::run::{Run, assert_refused};

const CART: &str = r#"version = 1
name = "cart"
parameters.push = { start = 2, min = 0, max = 9, tunable = true, unit = "N", description = "Force" }
definitions.twice = "2 * push"
bodies.cart = { mass = 2, inertia = [1, 1, 1], position = [0, 0, 5], force = ["twice", 0, 0] }
shapes.ball = { type = "sphere", body = "cart", radius = 0.3 }
joints.rail = { type = "prismatic", parent = "world", child = "cart", axis = [1, 0, 0], drive.effort = "push" }
outputs.speed = { value = "jointSpeed(rail)", unit = "m/s", description = "Speed" }
"#;

#[test]
fn a_drive_and_a_load_follow_it_and_it_is_held_over_a_step() {
    let mut run = Run::new(CART, "");
    run.advance(0.5);
    run.set("push=8");
    let slopes = vec![[1.0, 0.0]; run.values.len()];
    run.simulation.advance(0.25, &run.values, &slopes).unwrap();
    run.assert_near("speed", 3.0 * (2.0 * 0.5 + 8.0 * 0.25) / 2.0, 1e-9);
}

#[test]
fn a_step_refuses_a_value_out_of_range() {
    let mut run = Run::new(CART, "");
    run.values[run.scene.find("push").unwrap()] = Value::Real(10.0);
    assert_refused(run.simulation.advance(0.1, &run.values, &[]), &["push is 10 N", "to 9 N"]);
}

#[test]
fn a_size_may_use_it_only_if_it_is_not_tunable() {
    let sized = CART.replace("radius = 0.3", "radius = \"twice / 10\"");
    assert_refused(Run::try_new(&sized, ""), &["test.toml:6:", "shapes.ball.radius", "not tunable"]);
    assert!(Run::try_new(&sized.replace("tunable = true", "tunable = false"), "").is_ok());
}

#[test]
fn the_key_is_a_boolean_of_parameters() {
    let refused = |from, to, parts| assert_refused(Run::try_new(&CART.replace(from, to), ""), parts);
    refused("tunable = true", "tunable = 1", &["parameters.push.tunable", "true or false"]);
    refused("parameters.push", "inputs.push", &["inputs.push.tunable", "only a parameter"]);
}
