//! One instance: its run, and the world that is built when first needed.

mod co_simulation;
mod model_exchange;
#[cfg(test)]
mod tests;

use super::{
    Error, Interface, Log, Model, Phase, SavedState, StateError, calls::Call, clock::Clock, state::Run,
};
use crate::{
    ports::{self, LogCategory, ValueReference, ValueType},
    scene::{Causality, Simulation, Value},
};

/// An instance of either interface. A refused call leaves it as it was; only a step that fails ends the run.
pub struct Instance {
    model: Model,
    log: Log,
    stop_time: Option<f64>,
    run: Run,
    /// Built when first needed, and dropped if a value changes before the first step.
    simulation: Option<Simulation>,
    /// Whether the simulation has the threads that were asked for. One that is built only to be read has none,
    /// as a host may change a value and read the outputs hundreds of times while it initialises.
    has_threads: bool,
}

impl Instance {
    /// An instance with the scene's start values.
    pub fn new(model: Model, interface: Interface, log: Log) -> Self {
        let run = Run::new(&model, interface);
        Self { run, model, log, stop_time: None, simulation: None, has_threads: false }
    }

    /// The instance's log.
    pub fn log(&mut self) -> &mut Log {
        &mut self.log
    }

    /// Sets the times of the run, s. Without this call it starts at 0 and has no end.
    pub fn setup_experiment(&mut self, start_time: f64, stop_time: Option<f64>) -> Result<(), Error> {
        self.permit(Call::SetupExperiment)?;
        self.run.clock = Clock::starting_at(start_time, stop_time)?;
        self.run.sampler.time = start_time;
        self.stop_time = stop_time;
        Ok(())
    }

    /// Begins initialisation.
    pub fn enter_initialization(&mut self) -> Result<(), Error> {
        self.permit(Call::EnterInitialization)?;
        self.run.phase = Phase::Initializing;
        Ok(())
    }

    /// Ends initialisation, unless the parameters do not make a world together.
    pub fn exit_initialization(&mut self) -> Result<(), Error> {
        self.permit(Call::ExitInitialization)?;
        self.simulation()?;
        self.run.phase = Phase::Ready;
        Ok(())
    }

    /// Ends the run. Its last values can still be read.
    pub fn terminate(&mut self) -> Result<(), Error> {
        self.permit(Call::Terminate)?;
        if let Some(simulation) = &self.simulation {
            self.log.write(LogCategory::Profile, profile_as_json(simulation));
        }
        self.run.phase = Phase::Terminated;
        Ok(())
    }

    /// Returns to the start values, in any phase. The log settings stay.
    pub fn reset(&mut self) {
        self.simulation = None;
        self.stop_time = None;
        self.run = Run::new(&self.model, self.run.interface);
        self.log.forget_warnings();
    }

    /// Gives the world up after a panic, which may have left it in any state.
    pub fn abandon(&mut self) {
        self.run.phase = Phase::Failed;
        self.simulation = None;
    }

    /// A parameter or input as it was set, or an output as of the last step.
    pub fn get(&mut self, reference: ValueReference, value_type: ValueType) -> Result<Value, Error> {
        let (index, variable) = ports::look_up(&self.model.scene, reference, value_type)?;
        if matches!(variable.causality, Causality::Parameter | Causality::Input) {
            return Ok(self.run.values[index].clone());
        }
        self.permit(Call::GetOutput)?;
        let (simulation, values) = self.simulation()?;
        match simulation.read(index, values) {
            Value::Real(value) if !value.is_finite() => {
                let name = self.model.scene.variables()[index].name.clone();
                Err(Error::NotFinite { name, value, time: self.run.clock.now() })
            }
            value => Ok(value),
        }
    }

    /// Sets all of these parameters and inputs or, if one is refused, none.
    pub fn set(
        &mut self,
        changes: impl Iterator<Item = (ValueReference, Value)> + Clone,
    ) -> Result<(), Error> {
        self.permit(Call::Set)?;
        for (reference, value) in changes.clone() {
            self.check_change(reference, &value)?;
        }
        for (reference, value) in changes {
            let index = reference as usize;
            self.run.sampler.has_inputs |= self.model.scene.variables()[index].causality == Causality::Input;
            let stored = &mut self.run.values[index];
            if *stored != value && self.run.phase.is_before_first_step() {
                self.simulation = None;
            }
            *stored = value;
        }
        Ok(())
    }

    /// Copies the state, in any phase.
    pub fn save(&self) -> SavedState {
        // Until the first step the values say it all, and after a failure the world means nothing.
        let has_history = matches!(self.run.phase, Phase::Stepping | Phase::Terminated);
        let snapshot = self.simulation.as_ref().filter(|_| has_history).map(Simulation::snapshot);
        SavedState { fingerprint: self.model.fingerprint, run: self.run.clone(), snapshot }
    }

    /// Returns to a saved state, from any phase. The same fixed parameters keep the world and its threads.
    pub fn restore(&mut self, state: &SavedState) -> Result<(), Error> {
        if state.fingerprint != self.model.fingerprint {
            return Err(
                StateError::Foreign { found: state.fingerprint, expected: self.model.fingerprint }.into()
            );
        }
        if state.run.interface != self.run.interface {
            return Err(Error::misfit(format!(
                "it was saved under {}, and this instance is for {}",
                state.run.interface, self.run.interface
            )));
        }
        let is_reusable = self.has_threads && self.run.has_fixed_parameters_of(&state.run, &self.model.scene);
        match (&state.snapshot, &mut self.simulation) {
            (None, _) => self.simulation = None,
            (Some(snapshot), Some(simulation)) if is_reusable => {
                simulation.restore(snapshot.clone()).map_err(Error::misfit)?;
            }
            (Some(snapshot), _) => {
                self.install(self.model.simulation(&state.run.values, Some(snapshot))?, true)
            }
        }
        self.run.clone_from(&state.run);
        self.log
            .write(LogCategory::Events, format_args!("restored the state of t = {} s", self.run.clock.now()));
        Ok(())
    }

    /// Reads a state that any instance of this FMU serialised.
    pub fn deserialize(&self, bytes: &[u8]) -> Result<SavedState, Error> {
        SavedState::deserialize(&self.model, bytes)
    }

    fn permit(&self, call: Call) -> Result<(), Error> {
        let Run { interface, phase, .. } = self.run;
        if !interface.offers(call) {
            return Err(Error::OtherInterface(interface));
        }
        if phase.allows(call) { Ok(()) } else { Err(Error::OutOfOrder(phase)) }
    }

    fn check_change(&self, reference: ValueReference, value: &Value) -> Result<(), Error> {
        let (index, variable) = ports::look_up(&self.model.scene, reference, ValueType::of(value))?;
        let phase = self.run.phase;
        match variable.causality {
            Causality::Output | Causality::Local => Err(Error::NotSettable(variable.name.clone())),
            // Setting a parameter to the value that it has is no change.
            Causality::Parameter
                if variable.is_fixed()
                    && !phase.allows(Call::ChangeParameter)
                    && *value != self.run.values[index] =>
            {
                Err(Error::ParameterFixed { name: variable.name.clone(), phase })
            }
            Causality::Parameter | Causality::Input => Ok(variable.check(value)?),
        }
    }

    /// Steps the world, and uses the inputs' derivatives up. A failure leaves the world part of the way.
    fn advance(&mut self, duration: f64) -> Result<(), Error> {
        if self.simulation.is_none() || !self.has_threads {
            self.install(self.model.simulation(&self.run.values, None)?, true);
        }
        let simulation = self.simulation.as_mut().expect("it was just built");
        let outcome = simulation.advance(duration, &self.run.values, &self.run.derivatives);
        self.run.derivatives.clear();
        // Only now, so that the host hears nothing of the worlds that it built and dropped while initialising.
        simulation.take_warnings().for_each(|warning| self.log.warn(warning));
        self.run.phase = if outcome.is_ok() { Phase::Stepping } else { Phase::Failed };
        outcome.map_err(|cause| Error::StepFailed { time: self.run.clock.now(), cause })
    }

    /// The simulation, built to be read if there is none, and the values that it runs with.
    fn simulation(&mut self) -> Result<(&mut Simulation, &[Value]), Error> {
        if self.simulation.is_none() {
            let values = self.model.on_one_thread(&self.run.values);
            self.install(self.model.simulation(&values, None)?, values == self.run.values);
        }
        Ok((self.simulation.as_mut().expect("it was just built"), &self.run.values))
    }

    fn install(&mut self, simulation: Simulation, has_threads: bool) {
        (self.simulation, self.has_threads) = (Some(simulation), has_threads);
        self.log.write(LogCategory::Events, "built the world from the parameters");
    }
}

fn profile_as_json(simulation: &Simulation) -> serde_json::Value {
    let profile = simulation.world().profile();
    let stages = profile
        .stages
        .iter()
        .map(|(name, time)| serde_json::json!({ "name": name, "seconds": time.as_secs_f64() }));
    serde_json::json!({
        "cellSubsteps": profile.cell_substeps,
        "stages": stages.collect::<Vec<_>>(),
        "substeps": profile.substeps,
    })
}
