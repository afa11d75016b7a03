//! Bad values and failed steps: each gives `fmi2Error` and a message, though logging is off.

use fmi::fmi2::instance::{CoSimulation, Common};

use crate::host::{CART, Instance, RIG, assert_refused, outcome};

/// The cart's force is divided by `divisor`.
pub fn fail_a_step(cart: &mut Instance) {
    cart.set(&[("divisor", 0.0)]).unwrap();
    let failure = format!("fmi2DoStep: the step from t = {} s failed", cart.time);
    assert_refused(cart.step(0.01), &[&failure]);
}

#[test]
fn a_value_out_of_range_is_refused_by_name_value_and_range() {
    let rig = RIG.unpack();
    let mut instance = rig.instantiate();
    assert_refused(
        instance.set(&[("soil.poissonRatio", 0.75)]),
        &["fmi2SetReal", "soil.poissonRatio", "0.75", "must be from"],
    );
    assert_refused(instance.set(&[("wheel.radius", -1.0)]), &["wheel.radius", "-1"]);
    assert_refused(instance.set_integer("threads", -2), &["fmi2SetInteger", "threads", "-2"]);
    for (value, text) in [(f64::NAN, "NaN"), (f64::INFINITY, "inf")] {
        assert_refused(instance.set(&[("speed", value)]), &["speed", text]);
    }
}

#[test]
fn a_set_with_one_bad_value_changes_nothing() {
    let rig = RIG.unpack();
    let (mut instance, mut twin) = (rig.start(&[]), rig.start(&[]));
    assert_eq!(instance.trace(3, 0.01), twin.trace(3, 0.01));
    for bad in [("slip", f64::NAN), ("sinkage", 0.0), ("wheel.radius", 0.321)] {
        assert_refused(instance.set(&[("load", 1234.0), bad, ("speed", 0.123)]), &[bad.0]);
    }
    assert_eq!((instance.get("load"), instance.get("speed")), (twin.get("load"), twin.get("speed")));
    assert_eq!(instance.trace(3, 0.01), twin.trace(3, 0.01));
}

#[test]
fn a_wrong_value_reference_is_refused() {
    let rig = RIG.unpack();
    let mut instance = rig.start(&[]);
    assert_refused(outcome(instance.fmi.get_real(&[987_654], &mut [0.0])), &["fmi2GetReal", "987654"]);
    assert_refused(outcome(instance.fmi.set_real(&[u32::MAX], &[0.0])), &["fmi2SetReal", "4294967295"]);
    assert_refused(instance.try_get("threads"), &["threads", "Integer, not Real"]);
    assert_refused(instance.set_text("speed", "fast"), &["speed", "Real, not String"]);
    let speed = [rig.reference("speed")];
    assert_refused(outcome(instance.fmi.get_boolean(&speed, &mut [0])), &["Real, not Boolean"]);
    assert_refused(outcome(instance.fmi.set_boolean(&speed, &[1])), &["Real, not Boolean"]);
    assert_refused(instance.set(&[("drawbarPull", 1.0)]), &["drawbarPull", "cannot be set"]);
}

#[test]
fn parameters_that_clash_fail_initialisation_and_can_be_mended() {
    let rig = RIG.unpack();
    let mut instance = rig.instantiate();
    instance.set(&[("soil.frictionAngle", 0.2), ("soil.dilationAngle", 0.3)]).unwrap();
    assert_refused(
        instance.initialize(),
        &["fmi2ExitInitializationMode", "soil.dilationAngle", "soil.frictionAngle"],
    );
    instance.set(&[("soil.frictionAngle", 0.5)]).unwrap();
    outcome(instance.fmi.exit_initialization_mode()).unwrap();
    instance.step(0.01).unwrap();
}

#[test]
fn parameters_that_clash_after_initialisation_fail_the_first_step() {
    let rig = RIG.unpack();
    let mut instance = rig.start(&[]);
    instance.set(&[("soil.frictionAngle", 0.2), ("soil.dilationAngle", 0.3)]).unwrap();
    assert_refused(instance.step(0.01), &["fmi2DoStep", "soil.dilationAngle"]);
}

#[test]
fn an_output_that_is_not_finite_is_an_error_and_not_a_value() {
    let cart = CART.unpack();
    let mut instance = cart.start(&[("divisor", 0.0)]);
    assert_refused(instance.try_get("applied"), &["applied", "no value"]);
}

#[test]
fn a_saved_state_recovers_from_a_failed_step() {
    let cart = CART.unpack();
    let mut instance = cart.start(&[("push", 2.0)]);
    instance.step(0.5).unwrap();
    let saved = instance.save();
    fail_a_step(&mut instance);
    assert_eq!(instance.fmi.last_successful_time().unwrap(), 0.5);
    instance.restore(&saved);
    assert_eq!(instance.trace(1, 0.5)[0], cart.start(&[("push", 2.0)]).trace(2, 0.5)[1]);
}

#[test]
fn a_reset_recovers_from_a_failed_step() {
    let cart = CART.unpack();
    let mut instance = cart.start(&[]);
    fail_a_step(&mut instance);
    instance.reset();
    instance.initialize().unwrap();
    assert_eq!(instance.trace(3, 0.1), cart.start(&[]).trace(3, 0.1));
}

#[test]
fn a_state_saved_after_a_failure_is_still_failed() {
    let cart = CART.unpack();
    let mut failed = cart.start(&[]);
    fail_a_step(&mut failed);
    let mut other = cart.start(&[]);
    other.deserialize(&failed.serialize(), 0.0).unwrap();
    assert_refused(other.step(0.01), &["after the simulation has failed"]);
}
