//! Parameters that a host may change between steps.

use std::sync::LazyLock;

use fmi::fmi2::{
    instance::Common,
    schema::{Causality, Variability},
};

use crate::host::{Fmu, assert_refused, messages, outcome};

/// The cart of 1 kg, with its force as a tunable parameter.
static TUNED: LazyLock<Fmu> = LazyLock::new(|| {
    let tunable =
        "push = { tunable = true, max = 10, start = 1, unit = \"N\", description = \"Force\" }\n[inputs]\n#";
    Fmu::pack_text(&include_str!("cart.toml").replace("[inputs]\n", tunable))
});

#[test]
fn it_is_described_as_a_tunable_parameter() {
    let fmu = TUNED.unpack();
    for (name, variability) in [("push", Variability::Tunable), ("mass", Variability::Fixed)] {
        let variable = fmu.description().model_variable_by_name(name).unwrap();
        assert_eq!(variable.causality, Causality::Parameter);
        assert_eq!(variable.variability, Some(variability));
    }
}

#[test]
fn a_value_within_its_range_acts_from_the_next_step() {
    let fmu = TUNED.unpack();
    let mut cart = fmu.start(&[("push", 2.0)]);
    cart.step(0.5).unwrap();
    cart.set(&[("push", 8.0)]).unwrap();
    assert_refused(cart.set(&[("push", 11.0)]), &["push", "at most 10"]);
    assert_refused(cart.set(&[("mass", 2.0)]), &["mass", "cannot be changed"]);
    assert_eq!([cart.get("push"), cart.get("applied")], [8.0, 2.0]);
    cart.step(0.25).unwrap();
    assert!((cart.get("speed") - (2.0 * 0.5 + 8.0 * 0.25)).abs() < 1e-9);
}

#[test]
fn under_model_exchange_it_acts_from_the_next_sample() {
    let fmu = TUNED.unpack();
    let mut cart = fmu.instantiate_me();
    cart.set(&[("solver.samplePeriod", 0.25), ("divisor", 1.0)]).unwrap();
    cart.initialize().unwrap();
    cart.event_at(0.0).unwrap();
    cart.set(&[("push", 7.0)]).unwrap();
    cart.event_at(0.1).unwrap();
    assert_eq!(cart.get("applied"), 1.0);
    cart.event_at(0.25).unwrap();
    assert!((cart.get("speed") - (1.0 + 7.0) * 0.25).abs() < 1e-9);
}

#[test]
fn a_state_brings_its_value_back_and_keeps_the_world() {
    let fmu = TUNED.unpack();
    let mut cart = fmu.start(&[]);
    cart.step(0.5).unwrap();
    cart.set(&[("push", 3.0)]).unwrap();
    let (saved, bytes) = (cart.save(), cart.serialize());
    let expected = cart.trace(3, 0.1);
    cart.set(&[("push", 9.0)]).unwrap();
    cart.step(0.1).unwrap();

    outcome(cart.fmi.set_debug_logging(true, &["logEvents"])).unwrap();
    cart.restore(&saved);
    assert_eq!(messages(), ["restored the state of t = 0.5 s"]);
    let mut other = fmu.instantiate();
    other.deserialize(&bytes, 0.5).unwrap();
    for mut instance in [cart, other] {
        assert_eq!([instance.get("push"), instance.get("applied")], [3.0, 1.0]);
        assert_eq!(instance.trace(3, 0.1), expected);
    }
}
