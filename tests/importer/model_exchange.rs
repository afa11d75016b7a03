//! The sampled face: what each event does, in the orders in which hosts make their calls.

use fmi::{
    EventFlags, ME,
    fmi2::instance::{Common, ModelExchange},
};

use crate::host::{CART, Instance, RIG, Unpacked, assert_refused, messages, outcome, status};

type Model<'a> = Instance<'a, ME>;

/// The sample period, s.
const PERIOD: f64 = 0.02;

/// An initialised instance with these real parameters and inputs, before its first event.
fn start<'a>(fmu: &'a Unpacked, values: &[(&str, f64)]) -> Model<'a> {
    let mut model = fmu.instantiate_me();
    model.set(&[("solver.samplePeriod", PERIOD)]).unwrap();
    model.set(values).unwrap();
    model.initialize().unwrap();
    model
}

impl Model<'_> {
    /// One pass of the event iteration, which leaves the next event's time in `self.time`.
    fn iterate(&mut self) -> Result<(), String> {
        let mut flags = EventFlags::default();
        outcome(self.fmi.new_discrete_states(&mut flags))?;
        assert!(!flags.discrete_states_need_update && !flags.terminate_simulation);
        self.time = flags.next_event_time.unwrap();
        Ok(())
    }

    pub fn event_at(&mut self, time: f64) -> Result<(), String> {
        outcome(self.fmi.set_time(time))?;
        outcome(self.fmi.enter_event_mode())?;
        self.iterate()?;
        outcome(self.fmi.enter_continuous_time_mode())
    }

    /// Handles `count` time events, and gives the bits of every output and local after each.
    fn samples(&mut self, count: usize) -> Vec<Vec<u64>> {
        let mut sample = || {
            self.event_at(self.time).unwrap();
            self.output_bits()
        };
        (0..count).map(|_| sample()).collect()
    }

    fn asks_for_an_event_at(&mut self, time: f64) -> bool {
        let (mut event, mut terminate) = (false, true);
        outcome(self.fmi.set_time(time)).unwrap();
        outcome(self.fmi.completed_integrator_step(true, &mut event, &mut terminate)).unwrap();
        assert!(!terminate);
        event
    }
}

#[test]
fn in_closed_loop_each_event_gives_the_bits_of_the_step_that_starts_there() {
    let rig = RIG.unpack();
    let (mut model, mut slave) = (start(&rig, &[]), rig.start(&[]));
    let load = |sinkage: f64| [("load", 6000.0 - 5e4 * sinkage)];
    for count in 0..40 {
        let sinkages = [model.get("sinkage"), slave.get("sinkage")];
        model.set(&load(sinkages[0])).unwrap();
        slave.set(&load(sinkages[1])).unwrap();
        assert_eq!(model.time, f64::from(count) * PERIOD);
        assert_eq!(model.samples(1), slave.trace(1, PERIOD));
    }
    assert!(model.get("sinkage") > 1e-3);
}

#[test]
fn nothing_but_the_first_pass_of_a_time_event_changes_the_outputs() {
    let cart = CART.unpack();
    let mut model = start(&cart, &[]);
    for count in 1..10 {
        let (now, push) = (model.time, f64::from(count));
        model.set(&[("push", push)]).unwrap();
        model.event_at(now).unwrap();
        // Further passes, a solver's trial points beyond the next event, and an event of the host's own.
        model.set(&[("push", -1e3)]).unwrap();
        model.event_at(now).unwrap();
        assert!(!model.asks_for_an_event_at(now + 3.0 * PERIOD));
        model.event_at(now + 0.9 * PERIOD).unwrap();
        assert_eq!(model.get("applied"), push);
        assert!((model.get("speed") - PERIOD * push * (push + 1.0) / 2.0).abs() < 1e-12);
    }
    assert_eq!(messages(), [""; 0]);
}

/// The parameters come after initialisation, its solver runs ahead before the first event, and events are late.
#[test]
fn the_calls_of_openmodelica_1_27_latch_its_real_values() {
    let rig = RIG.unpack();
    let mut model = rig.instantiate_me();
    model.initialize().unwrap();
    model.set(&[("wheel.radius", 0.4), ("solver.samplePeriod", PERIOD)]).unwrap();
    model.set(&[("load", 1e6)]).unwrap();
    assert!(!model.asks_for_an_event_at(2.0 * PERIOD));
    assert_eq!(model.get("verticalForce"), 0.0);
    model.set(&[("load", 3000.0)]).unwrap();
    for outputs in rig.start(&[("wheel.radius", 0.4), ("load", 3000.0)]).trace(5, PERIOD) {
        model.event_at(model.time + 1e-10).unwrap();
        assert_eq!(model.output_bits(), outputs);
    }
}

#[test]
fn a_first_event_before_any_input_is_set_waits_an_instant_for_them() {
    let cart = CART.unpack();
    let mut model = start(&cart, &[]);
    model.iterate().unwrap();
    assert_eq!((model.time, model.get("speed")), (1e-9, 0.0));
    model.set(&[("push", 7.0)]).unwrap();
    assert_eq!(model.samples(3), cart.start(&[("push", 7.0)]).trace(3, PERIOD));
    assert_eq!(model.time, 3.0 * PERIOD);
}

#[test]
fn a_host_that_passes_over_events_loses_no_time_and_is_warned_once() {
    let cart = CART.unpack();
    let mut model = start(&cart, &[("push", 2.0)]);
    for count in 0..=10 {
        model.event_at(f64::from(count) * 0.1).unwrap();
    }
    assert!((model.get("speed") - 2.0 * (1.0 + PERIOD)).abs() < 1e-12);
    let [warning] = &messages()[..] else { panic!("not one message") };
    assert!(warning.contains("solver.samplePeriod"), "{warning}");
}

#[test]
fn a_state_repeats_the_same_samples_here_and_in_another_instance_of_the_same_interface() {
    let rig = RIG.unpack();
    let mut model = start(&rig, &[("slip", 0.4)]);
    model.samples(20);
    let (saved, bytes, time) = (model.save(), model.serialize(), model.time);
    let expected = (model.samples(5), model.time);
    model.restore(&saved);
    assert_eq!((model.samples(5), model.time), expected);

    let mut other = rig.instantiate_me();
    other.deserialize(&bytes, time).unwrap();
    assert_eq!((other.samples(5), other.time), expected);

    let mut slave = rig.instantiate();
    let state = slave.fmi.deserialize_fmu_state(&bytes).unwrap();
    assert_refused(status(slave.fmi.set_fmu_state(&state)), &["saved under model exchange"]);
}

#[test]
fn a_reset_recovers_from_a_failed_sample() {
    let cart = CART.unpack();
    let mut model = start(&cart, &[("push", 2.0)]);
    model.samples(2);
    model.set(&[("divisor", 0.0)]).unwrap();
    assert_refused(model.event_at(model.time), &["fmi2NewDiscreteStates: the step from t = 0.04 s failed"]);
    assert_refused(model.iterate(), &["after the simulation has failed"]);
    model.reset();
    assert_eq!(model.serialize(), cart.instantiate_me().serialize());
}

#[test]
fn each_call_is_legal_in_just_its_phases() {
    type Call = fn(&mut Model) -> Result<(), String>;
    // From instantiated to initialising, initialised, sampling and terminated.
    let path: [Call; 4] = [
        |m| outcome(m.fmi.enter_initialization_mode()),
        |m| outcome(m.fmi.exit_initialization_mode()),
        |m| m.event_at(1e-10),
        |m| outcome(m.fmi.terminate()),
    ];
    let table: [(&str, &str, Call); 10] = [
        ("fmi2SetTime", "xxxx.", |m| outcome(m.fmi.set_time(1.0))),
        ("fmi2EnterEventMode", "..xx.", |m| outcome(m.fmi.enter_event_mode())),
        ("fmi2NewDiscreteStates", "..xx.", |m| m.iterate()),
        ("fmi2EnterContinuousTimeMode", "..xx.", |m| outcome(m.fmi.enter_continuous_time_mode())),
        ("fmi2CompletedIntegratorStep", "..xx.", |m| {
            outcome(m.fmi.completed_integrator_step(true, &mut false, &mut false))
        }),
        ("fmi2SetReal", "xxx..", |m| m.set(&[("mass", 3.0)])),
        ("fmi2SetInteger", "xxxx.", |m| m.set_integer("gear", 2)),
        ("fmi2GetDerivatives", "xxxxx", |m| outcome(m.fmi.get_derivatives(&mut []))),
        ("fmi2GetContinuousStates", ".....", |m| outcome(m.fmi.get_continuous_states(&mut [0.0]))),
        ("fmi2Terminate", "..xx.", |m| outcome(m.fmi.terminate())),
    ];
    let cart = CART.unpack();
    for (function, row, call) in table {
        for (phase, mark) in row.chars().enumerate() {
            let mut model = cart.instantiate_me();
            path[..phase].iter().try_for_each(|call| call(&mut model)).unwrap();
            match mark {
                '.' => assert_refused(call(&mut model), &[function]),
                _ => assert_eq!(call(&mut model), Ok(()), "in phase {phase}"),
            }
        }
    }
}

#[test]
fn an_event_at_a_bad_time_is_refused_and_the_run_goes_on() {
    let cart = CART.unpack();
    let mut model = start(&cart, &[("push", 2.0)]);
    model.samples(3);
    assert_refused(model.event_at(f64::NAN), &["fmi2SetTime", "time is NaN"]);
    assert_refused(model.event_at(0.01), &["t = 0.01 s", "only fmi2SetFMUstate can go back"]);
    assert_refused(model.event_at(1e300), &["the limit is 3600 s"]);
    assert_eq!(model.samples(1)[0], cart.start(&[("push", 2.0)]).trace(4, PERIOD)[3]);

    let mut model = cart.instantiate_me();
    outcome(model.fmi.setup_experiment(None, 0.0, Some(0.02))).unwrap();
    outcome(model.fmi.enter_initialization_mode()).unwrap();
    outcome(model.fmi.exit_initialization_mode()).unwrap();
    model.set(&[("push", 2.0), ("solver.samplePeriod", 0.02)]).unwrap();
    model.samples(2);
    assert_refused(model.event_at(model.time), &["past the stopTime of 0.02 s"]);
}
