//! The way from a simulation's warning to the host's log.

use std::{cell::RefCell, rc::Rc};

use super::*;
use crate::scene::stock_scenes;

type Messages = Rc<RefCell<Vec<(LogCategory, String)>>>;

/// A log that is off, and all that it sends.
fn quiet_log() -> (Log, Messages) {
    let messages = Messages::default();
    let sink = Rc::clone(&messages);
    (Log::new(false, move |category, text| sink.borrow_mut().push((category, text.to_owned()))), messages)
}

/// Runs anew for 0.4 s, with a wheel whose velocity is not that of its position. Counts the calls that warn.
fn run_with_a_contradiction(instance: &mut Instance) -> usize {
    instance.reset();
    let velocity = instance.model.scene.find("wheel[2].velocity[1]").unwrap() as ValueReference;
    instance.set([(velocity, Value::Real(1.0))].into_iter()).unwrap();
    instance.enter_initialization().unwrap();
    instance.exit_initialization().unwrap();
    let step = |_: &usize| {
        let now = instance.run.clock.now();
        match instance.run.interface {
            Interface::CoSimulation => instance.do_step(now, 0.002).unwrap(),
            Interface::ModelExchange => {
                instance.set_time(now + 1e-10).unwrap();
                instance.new_discrete_states().unwrap();
            }
        }
        instance.log().take_new_warning()
    };
    (0..200).filter(step).count()
}

#[test]
fn each_warning_is_heard_once_in_a_run_though_logging_is_off() {
    let (_, text) = stock_scenes().iter().find(|(name, _)| *name == "terrain").unwrap();
    for interface in [Interface::CoSimulation, Interface::ModelExchange] {
        let (log, messages) = quiet_log();
        let mut instance = Instance::new(Model::parse(text).unwrap(), interface, log);
        for _run in 0..2 {
            assert_eq!(run_with_a_contradiction(&mut instance), 1);
            let [(category, text)] = messages.take().try_into().unwrap();
            assert!(category == LogCategory::Warning && text.starts_with("wheel[2].position"), "{text}");
        }
    }
}

#[test]
fn a_warning_with_a_new_number_at_every_step_does_not_flood_the_log() {
    let (mut log, messages) = quiet_log();
    (0..50).for_each(|step| log.warn(format!("step {step}")));
    let heard: Vec<_> = messages.take().into_iter().map(|(_, text)| text).collect();
    assert_eq!(heard[19..], ["step 19", "warnings after the first 20 are not logged"]);
}
