//! The call-state machine, and what is tolerated beyond it.

use fmi::fmi2::instance::{CoSimulation, Common};

use crate::host::{CART, Instance, RIG, Unpacked, assert_refused, outcome};

type Call = fn(&mut Instance) -> Result<(), String>;

/// An instance in each phase: instantiated, initialising, initialised, stepping, terminated and failed.
fn in_phase(cart: &Unpacked, phase: usize) -> Instance<'_> {
    let path: [Call; 4] = [
        |i| outcome(i.fmi.enter_initialization_mode()),
        |i| outcome(i.fmi.exit_initialization_mode()),
        |i| i.step(0.01),
        |i| outcome(i.fmi.terminate()),
    ];
    let mut instance = cart.instantiate();
    let failed = phase > path.len();
    for call in &path[..if failed { 3 } else { phase }] {
        call(&mut instance).unwrap();
    }
    if failed {
        crate::errors::fail_a_step(&mut instance);
    }
    instance
}

#[test]
fn each_call_is_legal_in_just_its_phases_and_a_refusal_changes_nothing() {
    // `x` is legal by the standard's table, `+` is tolerated and `.` is refused.
    let table: [(&str, &str, Call); 12] = [
        ("fmi2SetupExperiment", "x.....", |i| outcome(i.fmi.setup_experiment(None, 0.0, None))),
        ("fmi2EnterInitializationMode", "x.....", |i| outcome(i.fmi.enter_initialization_mode())),
        ("fmi2ExitInitializationMode", ".x....", |i| outcome(i.fmi.exit_initialization_mode())),
        ("fmi2SetReal", "xx+...", |i| i.set(&[("mass", 3.0)])),
        ("fmi2SetReal", "+xxx..", |i| i.set(&[("push", 3.0)])),
        ("fmi2GetReal", "+xxxx.", |i| i.try_get("position").map(drop)),
        ("fmi2GetReal", "++xxxx", |i| i.try_get("mass").map(drop)),
        ("fmi2DoStep", "..xx..", |i| i.step(0.01)),
        ("fmi2GetRealStatus", "..xxx+", |i| outcome(i.fmi.last_successful_time())),
        ("fmi2Terminate", "..xx..", |i| outcome(i.fmi.terminate())),
        ("fmi2Reset", "xxxxxx", |i| outcome(i.fmi.reset())),
        ("fmi2SetDebugLogging", "xxxxxx", |i| outcome(i.fmi.set_debug_logging(false, &[]))),
    ];
    let cart = CART.unpack();
    for (function, row, call) in table {
        for (phase, mark) in row.chars().enumerate() {
            let mut instance = in_phase(&cart, phase);
            let before = instance.serialize();
            let result = call(&mut instance);
            assert_eq!(result.is_err(), mark == '.', "{function} in phase {phase}: {result:?}");
            if mark == '.' {
                assert_refused(result, &[function]);
                assert_eq!(instance.serialize(), before, "{function} in phase {phase}");
            }
        }
    }
}

#[test]
fn a_call_out_of_order_says_when_it_came() {
    let cart = CART.unpack();
    assert_refused(in_phase(&cart, 0).step(0.01), &["not allowed before fmi2EnterInitializationMode"]);
    assert_refused(in_phase(&cart, 1).step(0.01), &["not allowed", "fmi2ExitInitializationMode"]);
    assert_refused(in_phase(&cart, 3).set(&[("mass", 3.0)]), &["parameter mass", "after the first step"]);
    assert_refused(in_phase(&cart, 4).step(0.01), &["not allowed after fmi2Terminate"]);
    assert_refused(in_phase(&cart, 5).step(0.01), &["failed", "fmi2SetFMUstate or fmi2Reset"]);
}

#[test]
fn values_set_at_any_time_before_the_first_step_give_the_same_run() {
    let rig = RIG.unpack();
    let values = [("wheel.radius", 0.4), ("load", 3000.0), ("speed", 0.7)];
    let expected = rig.start(&values).trace(10, 0.01);
    assert_ne!(rig.start(&values[1..]).trace(10, 0.01), expected);

    let mut late = rig.start(&[]);
    late.output_bits();
    late.step(0.0).unwrap();
    late.set(&values).unwrap();
    assert_eq!(late.trace(10, 0.01), expected);
}

#[test]
fn every_variable_can_be_read_during_initialisation_and_starts_as_described() {
    use fmi::fmi2::schema::ScalarVariableElement::{Boolean, Integer, Real};

    let rig = RIG.unpack();
    let mut instance = rig.instantiate();
    outcome(instance.fmi.enter_initialization_mode()).unwrap();
    for variable in rig.description().get_model_variables() {
        match &variable.elem {
            Real(real) => {
                let value = instance.get(&variable.name);
                assert!(
                    value.is_finite() && real.start.is_none_or(|start| start == value),
                    "{}",
                    variable.name
                );
            }
            Integer(integer) => {
                assert_eq!(
                    instance.get_integer(&variable.name),
                    integer.start.unwrap_or(0),
                    "{}",
                    variable.name
                );
            }
            Boolean(boolean) => {
                let mut value = [-1];
                outcome(instance.fmi.get_boolean(&[variable.value_reference], &mut value)).unwrap();
                assert_eq!(Some(value[0]), boolean.start.map(i32::from), "{}", variable.name);
            }
            _ => {
                assert_eq!((&*variable.name, &*instance.get_text(&variable.name)), ("soil.preset", "custom"))
            }
        }
    }
}

#[test]
fn a_get_after_a_set_gives_the_new_input_and_the_old_outputs() {
    let cart = CART.unpack();
    let mut instance = cart.start(&[("push", 1.0)]);
    instance.step(0.1).unwrap();
    let outputs = instance.output_bits();
    instance.set(&[("push", 5.0)]).unwrap();
    assert_eq!(instance.get("push"), 5.0);
    assert_eq!(instance.output_bits(), outputs);
    instance.step(0.1).unwrap();
    assert_eq!(instance.get("applied"), 5.0);
}

#[test]
fn a_parameter_may_be_set_again_to_the_value_that_it_has() {
    let cart = CART.unpack();
    let mut instance = cart.start(&[("mass", 3.0)]);
    instance.step(0.1).unwrap();
    assert_eq!(instance.set(&[("mass", 3.0), ("push", 2.0)]), Ok(()));
}

#[test]
fn the_last_values_can_be_read_after_terminating() {
    let rig = RIG.unpack();
    let mut instance = rig.start(&[]);
    let last = instance.trace(5, 0.01).pop().unwrap();
    outcome(instance.fmi.terminate()).unwrap();
    assert_eq!(instance.output_bits(), last);
}

#[test]
fn a_reset_instance_is_as_good_as_new() {
    let rig = RIG.unpack();
    let mut used = rig.instantiate();
    used.set(&[("soil.cohesion", 5e3), ("slip", 0.5)]).unwrap();
    outcome(used.fmi.setup_experiment(None, 0.0, Some(0.05))).unwrap();
    outcome(used.fmi.enter_initialization_mode()).unwrap();
    outcome(used.fmi.exit_initialization_mode()).unwrap();
    used.trace(5, 0.01);
    used.reset();
    assert_eq!(used.serialize(), rig.instantiate().serialize());
    // With no new experiment, the old stop time must be gone too.
    outcome(used.fmi.enter_initialization_mode()).unwrap();
    outcome(used.fmi.exit_initialization_mode()).unwrap();
    assert_eq!(used.trace(10, 0.01), rig.start(&[]).trace(10, 0.01));
}
