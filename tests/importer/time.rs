//! Communication points and steps, as hosts really give them.

use fmi::fmi2::{
    Fmi2Error,
    instance::{CoSimulation, Common},
};

use crate::host::{CART, RIG, assert_refused, outcome};

#[test]
fn uneven_steps_integrate_to_exactly_the_time_asked_for() {
    let cart = CART.unpack();
    let mut instance = cart.start(&[("mass", 4.0), ("push", 2.0)]);
    for size in [0.1, 0.0, 1e-10, 0.0137, 1.0, 3e-7, 3e-7, 1e-4, -1e-16, 0.25] {
        instance.step(size).unwrap();
    }
    // v = F t / m, which a first-order stepper gives exactly. Losing a 3e-7 s step would cost 1.5e-7 m/s.
    assert!((instance.get("speed") - 0.5 * instance.time).abs() < 1e-11);
    assert_eq!(instance.fmi.last_successful_time().unwrap(), instance.time);
}

#[test]
fn steps_of_no_length_change_no_result() {
    let rig = RIG.unpack();
    let (mut plain, mut pausing) = (rig.start(&[]), rig.start(&[]));
    for _ in 0..10 {
        let expected = plain.trace(1, 0.01);
        assert_eq!(pausing.trace(1, 0.01), expected);
        assert_eq!(pausing.trace(1, 0.0), expected);
    }
}

#[test]
fn rounding_noise_in_the_step_changes_no_more_than_rounding() {
    let cart = CART.unpack();
    let (mut exact, mut noisy) = (cart.start(&[("push", 2.0)]), cart.start(&[("push", 2.0)]));
    for index in 0..300 {
        exact.step(0.01).unwrap();
        let point = f64::from(index) * 0.01;
        outcome(noisy.fmi.do_step(point + 1e-10, f64::from(index + 1) * 0.01 - point, true)).unwrap();
    }
    // One machine step more in each communication step would move this by 3e-4 or so.
    assert!((noisy.get("position") / exact.get("position") - 1.0).abs() < 1e-11);
}

#[test]
fn the_start_time_changes_no_result() {
    let rig = RIG.unpack();
    let expected = rig.start(&[]).trace(10, 0.01);
    for start_time in [-3.0, 86_400.0, 1.8e9] {
        let mut instance = rig.instantiate();
        instance.time = start_time;
        instance.initialize().unwrap();
        assert_eq!(instance.trace(10, 0.01), expected, "from {start_time} s");
    }
}

#[test]
fn a_bad_step_is_refused_and_the_run_goes_on() {
    let cart = CART.unpack();
    let mut instance = cart.start(&[("push", 2.0)]);
    instance.step(0.5).unwrap();
    for (size, text) in [(-0.1, "-0.1"), (f64::NAN, "NaN"), (f64::INFINITY, "inf"), (1e300, "1e300")] {
        assert_refused(instance.step(size), &["communicationStepSize", text, "0 to 3600 s"]);
    }
    for (point, text) in [(0.0, "is 0,"), (0.501, "0.501"), (f64::NAN, "NaN")] {
        assert_refused(
            outcome(instance.fmi.do_step(point, 0.1, true)),
            &["currentCommunicationPoint", text, "0.5 s"],
        );
    }
    assert_eq!(instance.trace(1, 0.5)[0], cart.start(&[("push", 2.0)]).trace(2, 0.5)[1]);
}

#[test]
fn the_stop_time_is_reached_but_not_passed() {
    let cart = CART.unpack();
    let mut instance = cart.instantiate();
    assert_refused(outcome(instance.fmi.setup_experiment(None, f64::NAN, None)), &["startTime is NaN"]);
    assert_refused(outcome(instance.fmi.setup_experiment(None, 1.0, Some(0.3))), &["stopTime is 0.3"]);
    outcome(instance.fmi.setup_experiment(Some(1e-6), 0.0, Some(0.3))).unwrap();
    outcome(instance.fmi.enter_initialization_mode()).unwrap();
    outcome(instance.fmi.exit_initialization_mode()).unwrap();
    instance.trace(3, 0.1);
    assert!(instance.time > 0.3, "the sum of the steps overshoots by rounding");
    assert_refused(instance.step(0.1), &["past the stopTime of 0.3 s"]);
}

#[test]
fn statuses_of_asynchronous_steps_are_not_available() {
    let cart = CART.unpack();
    let mut instance = cart.start(&[]);
    instance.step(0.1).unwrap();
    assert!(!instance.fmi.terminated().unwrap());
    assert!(matches!(instance.fmi.do_step_status(), Err(Fmi2Error::Discard)));
    assert!(matches!(instance.fmi.pending_status(), Err(Fmi2Error::Discard)));
    assert_refused(outcome(instance.fmi.cancel_step()), &["fmi2CancelStep", "canRunAsynchronuously"]);
}
