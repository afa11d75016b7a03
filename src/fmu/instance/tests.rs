//! The way from a simulation's warning to the host's log.

use std::{cell::RefCell, rc::Rc};

use super::*;
use crate::scene::stock_scenes;

/// A wheel rig with logging off, and all that it logs.
struct Rig {
    instance: Instance,
    messages: Rc<RefCell<Vec<(LogCategory, String)>>>,
}

impl Rig {
    fn new(interface: Interface) -> Self {
        let (_, text) = stock_scenes().iter().find(|(name, _)| *name == "wheel-rig").unwrap();
        let messages = Rc::<RefCell<Vec<_>>>::default();
        let sink = Rc::clone(&messages);
        let log = Log::new(false, move |category, text| sink.borrow_mut().push((category, text.to_owned())));
        let mut rig = Self { instance: Instance::new(Model::parse(text).unwrap(), interface, log), messages };
        rig.start();
        rig
    }

    fn start(&mut self) {
        self.instance.reset();
        self.instance.enter_initialization().unwrap();
        self.instance.exit_initialization().unwrap();
    }

    /// Takes a step or sample in which the simulation warns of these things, and gives what the host hears.
    fn step(&mut self, warnings: &[&str]) -> Vec<String> {
        let instance = &mut self.instance;
        for &warning in warnings {
            instance.simulation().unwrap().0.warn(warning.into());
        }
        let now = instance.run.clock.now();
        match instance.run.interface {
            Interface::CoSimulation => instance.do_step(now, 1e-3).unwrap(),
            Interface::ModelExchange => {
                instance.set_time(now + 1e-10).unwrap();
                instance.new_discrete_states().unwrap();
            }
        }
        let (categories, texts): (Vec<_>, Vec<_>) = self.messages.take().into_iter().unzip();
        assert!(categories.iter().all(|&category| category == LogCategory::Warning));
        assert_eq!(instance.log().take_new_warning(), !texts.is_empty());
        texts
    }
}

#[test]
fn each_warning_is_heard_once_in_a_run_though_logging_is_off() {
    for interface in [Interface::CoSimulation, Interface::ModelExchange] {
        let mut rig = Rig::new(interface);
        assert_eq!(rig.step(&[]), [""; 0]);
        assert_eq!(rig.step(&["too long", "too long"]), ["too long"]);
        assert_eq!(rig.step(&["too long"]), [""; 0]);
        assert_eq!(rig.step(&["too long", "too deep"]), ["too deep"]);
        rig.start();
        assert_eq!(rig.step(&["too long"]), ["too long"]);
    }
}

#[test]
fn a_warning_with_a_new_number_at_every_step_does_not_flood_the_log() {
    let mut rig = Rig::new(Interface::CoSimulation);
    let heard: Vec<_> = (0..50).flat_map(|step| rig.step(&[&format!("step {step}")])).collect();
    assert_eq!(heard[19..], ["step 19", "warnings after the first 20 are not logged"]);
}

#[test]
fn a_warning_about_a_world_that_is_never_stepped_is_not_heard() {
    let mut rig = Rig::new(Interface::CoSimulation);
    rig.instance.simulation().unwrap().0.warn("buried".into());
    let load = rig.instance.model.scene.find("load").unwrap() as ValueReference;
    rig.instance.set([(load, Value::Real(1.0))].into_iter()).unwrap();
    assert_eq!(rig.step(&[]), [""; 0]);
}
