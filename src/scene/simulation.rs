//! A scene in motion: inputs go in, and outputs come out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::definition::{Configuration, Scene};
use super::error::{SceneError, readable};
use super::sensor::Memory;
use super::variable::{Causality, Value, Variable};
use super::{advice, built_in};
use crate::math::Vec6;
use crate::mechanism::{Controls, Report};
use crate::world::{State, World, WorldError};

/// A host's times are taken to be this noisy, s. A shorter step moves the clock and nothing else.
const TIME_NOISE: f64 = 1e-9;
/// The most steps in one communication step.
const MOST_STEPS: f64 = 1e7;

/// An input's first and second derivatives with respect to time, at the start of a communication step.
pub type Derivatives = [f64; 2];

/// What changes with time outside the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Signals {
    /// Since the start, s.
    time: f64,
    /// By variable: the parameters and inputs at the end of the last communication step.
    numbers: Vec<f64>,
    /// By sensor.
    memories: Vec<Memory>,
    /// Whether a shorter step has been advised. Further warnings would only be its consequences.
    has_advised: bool,
}

impl Signals {
    fn can_replace(&self, other: &Self) -> bool {
        self.numbers.len() == other.numbers.len()
            && self.numbers.iter().chain([&self.time]).all(|number| number.is_finite())
            && self.memories.len() == other.memories.len()
            && self.memories.iter().zip(&other.memories).all(|(new, old)| new.can_replace(old))
    }
}

/// Everything that a simulation's future and its outputs depend on, given its fixed parameters.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    world: State,
    signals: Signals,
}

/// A running scene.
pub struct Simulation {
    scene: Arc<Scene>,
    world: World,
    longest_step: f64,
    signals: Signals,
    /// Scratch.
    controls: Controls,
    reports: Vec<Report>,
    /// For the host, until it takes them.
    warnings: Vec<String>,
}

impl Simulation {
    /// Builds the scene's world from one value for each variable. Those of outputs and locals are ignored.
    pub fn new(scene: &Arc<Scene>, values: &[Value]) -> Result<Self, SceneError> {
        let Configuration { setup, threads, numbers } = scene.configure(values)?;
        let (controls, longest_step) = (setup.mechanism.idle_controls(), setup.step);
        let mut world = World::new(setup, threads)?;
        // While a host initialises, a quaternion may be all zeros.
        let reports = scene.machine.ports.iter().map(|port| {
            let (pose, twist) = (port.plan.pose(&port.name, &numbers).0, port.plan.twist(&numbers, 0.0)?);
            Ok(Report { pose, twist, acceleration: Vec6::zeros() })
        });
        let reports = reports.collect::<Result<Vec<_>, SceneError>>()?;
        world.place_ports(&reports);
        let memories = scene.sensors.iter().map(|sensor| sensor.start(&world)).collect();
        let signals = Signals { time: 0.0, numbers, memories, has_advised: false };
        let (scene, warnings) = (Arc::clone(scene), Vec::new());
        Ok(Self { scene, world, longest_step, signals, controls, reports, warnings })
    }

    /// Takes one communication step, over which the inputs start from `values` and follow `derivatives`.
    /// Both are by variable; an input past the end of `derivatives` is held, as tunable parameters always are.
    ///
    /// A bad duration, or one of those out of range, changes nothing. After any other error, only `restore` makes sense.
    pub fn advance(
        &mut self,
        duration: f64,
        values: &[Value],
        derivatives: &[Derivatives],
    ) -> Result<(), SceneError> {
        let is_a_step = step_count(duration, self.longest_step)? > 0;
        self.scene.check(Variable::is_drivable, values)?;
        let run = if is_a_step { self.follow_host(values, derivatives, duration)? } else { 0.0 };
        let steps = step_count(run, self.longest_step)?;
        if steps > 0 {
            self.world.clear_joint_residual();
            self.world.clear_contact_residual();
            self.signals.memories.iter_mut().for_each(Memory::begin_communication_step);
        }
        let step = run / f64::from(steps);
        for index in 0..steps {
            // A target is held over the step, so its value at the middle is the one that is true on average.
            let elapsed = (f64::from(index) + 0.5) * step - (run - duration);
            let middle = self.signals.time + elapsed;
            self.follow_inputs(values, derivatives, elapsed);
            self.scene.machine.write_controls(&self.signals.numbers, middle, &mut self.controls)?;
            for (collider, pressure) in self.scene.machine.pressures(&self.signals.numbers, middle) {
                let pressure = pressure?;
                self.warnings.extend(advice::on_deflating(&self.world, collider, pressure));
                self.world.inflate(collider, pressure)?;
            }
            if let Some(solid) = &self.scene.solid {
                self.world.load_solid(solid.loads(&self.signals.numbers, middle)?);
            }
            self.world.step(step, &self.controls)?;
            advice::on_solid(&self.world, &mut self.warnings);
            for (sensor, memory) in self.scene.sensors.iter().zip(&mut self.signals.memories) {
                sensor.record(memory, &self.world, run);
            }
        }
        if steps > 0 {
            self.follow_inputs(values, derivatives, duration);
            self.warnings.extend(advice::on_drift(&self.world, step));
        }
        self.advise();
        self.warnings.extend(advice::on_joints(&self.world));
        self.warnings.extend(advice::on_contacts(&self.world));
        self.signals.time += duration;
        Ok(())
    }

    fn advise(&mut self) {
        if self.signals.has_advised {
            return;
        }
        if let Some(warning) = advice::on_step(&self.world) {
            self.signals.has_advised = true;
            return self.warnings.push(warning);
        }
        let (coupling, ports) =
            (self.world.mechanism_state().coupling(), self.scene.machine.ports.iter().enumerate());
        let miswired = ports.filter(|(index, _)| coupling.is_inconsistent(*index));
        self.warnings.extend(miswired.map(|(_, port)| advice::on_wiring(&port.name)));
    }

    /// Tells the world how the host's bodies move, and returns how long to step it. Their acceleration is that
    /// which the derivatives imply.
    fn follow_host(
        &mut self,
        values: &[Value],
        derivatives: &[Derivatives],
        duration: f64,
    ) -> Result<f64, SceneError> {
        if self.reports.is_empty() {
            return Ok(duration);
        }
        self.follow_inputs(values, derivatives, 0.0);
        for (port, report) in self.scene.machine.ports.iter().zip(&mut self.reports) {
            let (pose, soundness) = port.plan.pose(&port.name, &self.signals.numbers);
            soundness?;
            (report.pose, report.twist) = (pose, port.plan.twist(&self.signals.numbers, self.signals.time)?);
        }
        self.follow_inputs(values, derivatives, duration);
        for (port, report) in self.scene.machine.ports.iter().zip(&mut self.reports) {
            let end = port.plan.twist(&self.signals.numbers, self.signals.time + duration)?;
            report.acceleration = (end - report.twist) / duration;
        }
        let run = self.world.follow_host(&self.reports, duration);
        for port in self.scene.machine.ports.iter().filter(|_| self.signals.time == 0.0) {
            let (sinkage, depth) = self.world.sinkage_and_depth(port.body);
            advice::check_start(&port.name, sinkage, depth)?;
        }
        Ok(run)
    }

    /// Puts each input at u + u' t + u'' t^2 / 2, within its range, for t seconds into the communication step.
    /// A tunable parameter takes its value.
    fn follow_inputs(&mut self, values: &[Value], derivatives: &[Derivatives], elapsed: f64) {
        for (index, variable) in self.scene.variables().iter().enumerate() {
            if variable.is_tunable {
                self.signals.numbers[index] = values[index].number();
            } else if variable.causality == Causality::Input {
                let [first, second] = derivatives.get(index).copied().unwrap_or_default();
                let number = values[index].number() + elapsed * (first + 0.5 * elapsed * second);
                self.signals.numbers[index] =
                    number.clamp(variable.min.unwrap_or(f64::MIN), variable.max.unwrap_or(f64::MAX));
            }
        }
    }

    /// The warnings about doubtful results since the last call. One may be repeated at every step.
    pub fn take_warnings(&mut self) -> impl Iterator<Item = String> {
        self.warnings.drain(..)
    }

    /// The value of variable `index`: that in `values` if it is a parameter or an input.
    ///
    /// An output sees the inputs of the last step, so a new input never feeds straight through.
    /// It is NaN or infinite if the scene's expression for it is.
    pub fn read(&self, index: usize, values: &[Value]) -> Value {
        let Signals { time, numbers, memories, .. } = &self.signals;
        let sensor = |sensor: usize| self.scene.sensors[sensor].read(&memories[sensor], &self.world, numbers);
        match self.scene.variables()[index].causality {
            Causality::Parameter | Causality::Input => values[index].clone(),
            Causality::Output => {
                Value::Real(self.scene.output(index).evaluate_with_sensors(numbers, *time, sensor))
            }
            Causality::Local => built_in::read_local(index, &self.world),
        }
    }

    /// A copy of the present state.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { world: self.world.state().clone(), signals: self.signals.clone() }
    }

    /// Goes to a snapshot of the same scene with the same fixed parameters. After an error nothing has changed.
    pub fn restore(&mut self, snapshot: Snapshot) -> Result<(), SceneError> {
        if !snapshot.signals.can_replace(&self.signals) {
            return Err(WorldError::ForeignState.into());
        }
        self.world.restore(snapshot.world)?;
        self.signals = snapshot.signals;
        Ok(())
    }

    /// The machine and the ground.
    pub fn world(&self) -> &World {
        &self.world
    }
}

/// The fewest equal steps, no longer than `longest_step`, that make up `duration`.
fn step_count(duration: f64, longest_step: f64) -> Result<u32, SceneError> {
    let steps = ((duration - TIME_NOISE) / longest_step).ceil();
    if duration >= 0.0 && steps <= MOST_STEPS {
        return Ok(steps as u32);
    }
    let [duration, longest] = [duration, MOST_STEPS * longest_step].map(readable);
    Err(SceneError::Value(format!(
        "the communication step is {duration} s, but must be from 0 s to {longest} s"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_communication_step_is_cut_into_the_fewest_steps_whatever_the_noise() {
        let cases =
            [(0.0, 0), (1e-10, 0), (1e-4, 1), (0.01 - 5e-10, 2), (0.01 + 5e-10, 2), (0.0101, 3), (1.0, 200)];
        for (duration, steps) in cases {
            assert_eq!(step_count(duration, 0.005), Ok(steps), "{duration}");
        }
        for duration in [-1e-3, f64::NAN, f64::INFINITY, 1e9] {
            assert!(step_count(duration, 0.005).is_err(), "{duration}");
        }
    }
}
