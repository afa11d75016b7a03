//! One instance: its run, and the world that is built when first needed.

use super::{Error, Log, Model, Phase, SavedState, StateError, calls::Call, clock::Clock, state::Run};
use crate::{
    ports::{self, LogCategory, ValueReference, ValueType},
    scene::{Causality, Simulation, Value},
};

/// A co-simulation instance. A refused call leaves it as it was; only a step that fails ends the run.
pub struct Instance {
    model: Model,
    log: Log,
    stop_time: Option<f64>,
    run: Run,
    /// Built when first needed, and dropped if a value changes before the first step.
    simulation: Option<Simulation>,
}

impl Instance {
    /// An instance with the scene's start values.
    pub fn new(model: Model, log: Log) -> Self {
        Self { run: Run::new(&model), model, log, stop_time: None, simulation: None }
    }

    /// The instance's log.
    pub fn log(&mut self) -> &mut Log {
        &mut self.log
    }

    /// Sets the times of the run, s. Without this call it starts at 0 and has no end.
    pub fn setup_experiment(&mut self, start_time: f64, stop_time: Option<f64>) -> Result<(), Error> {
        self.permit(Call::SetupExperiment)?;
        self.run.clock = Clock::starting_at(start_time, stop_time)?;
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

    /// Advances by `size` seconds from the communication point `point`, with the inputs held.
    pub fn do_step(&mut self, point: f64, size: f64) -> Result<(), Error> {
        self.permit(Call::DoStep)?;
        let (clock, duration) = self.run.clock.after_step(point, size, self.stop_time)?;
        if let Some(duration) = duration {
            self.advance(duration)?;
        }
        self.run.clock = clock;
        Ok(())
    }

    /// The end of the last step that succeeded, s.
    pub fn last_successful_time(&self) -> Result<f64, Error> {
        self.permit(Call::GetStatus)?;
        Ok(self.run.clock.now())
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
        self.run = Run::new(&self.model);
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
            let stored = &mut self.run.values[reference as usize];
            if *stored != value && self.run.phase.is_before_first_step() {
                self.simulation = None;
            }
            *stored = value;
        }
        Ok(())
    }

    /// Copies the state, in any phase.
    pub fn save(&mut self) -> SavedState {
        let snapshot = match self.run.phase {
            Phase::Failed => None,
            // Parameters that make no world are saved all the same, and refused when one is needed.
            _ => self.simulation().ok().map(|(simulation, _)| simulation.snapshot()),
        };
        SavedState { fingerprint: self.model.fingerprint, run: self.run.clone(), snapshot }
    }

    /// Returns to a saved state, from any phase. With the same parameters, the world and its threads are kept.
    pub fn restore(&mut self, state: &SavedState) -> Result<(), Error> {
        if state.fingerprint != self.model.fingerprint {
            return Err(
                StateError::Foreign { found: state.fingerprint, expected: self.model.fingerprint }.into()
            );
        }
        let same_parameters = self.run.has_parameters_of(&state.run, &self.model.scene);
        match (&state.snapshot, &mut self.simulation) {
            (None, _) => self.simulation = None,
            (Some(snapshot), Some(simulation)) if same_parameters => {
                simulation.restore(snapshot.clone()).map_err(Error::misfit)?;
            }
            (Some(snapshot), _) => {
                self.simulation = Some(self.model.simulation(&state.run.values, Some(snapshot))?);
                self.log.write(LogCategory::Events, BUILT);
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
        if self.run.phase.allows(call) { Ok(()) } else { Err(Error::OutOfOrder(self.run.phase)) }
    }

    fn check_change(&self, reference: ValueReference, value: &Value) -> Result<(), Error> {
        let (index, variable) = ports::look_up(&self.model.scene, reference, ValueType::of(value))?;
        let phase = self.run.phase;
        match variable.causality {
            Causality::Output | Causality::Local => Err(Error::NotSettable(variable.name.clone())),
            // Setting a parameter to the value that it has is no change.
            Causality::Parameter
                if !phase.allows(Call::ChangeParameter) && *value != self.run.values[index] =>
            {
                Err(Error::ParameterFixed { name: variable.name.clone(), phase })
            }
            Causality::Parameter | Causality::Input => Ok(variable.check(value)?),
        }
    }

    /// A failure leaves the world part of the way.
    fn advance(&mut self, duration: f64) -> Result<(), Error> {
        let (simulation, values) = self.simulation()?;
        let outcome = simulation.advance(duration, values, &[]);
        self.run.phase = if outcome.is_ok() { Phase::Stepping } else { Phase::Failed };
        outcome.map_err(|cause| Error::StepFailed { time: self.run.clock.now(), cause })
    }

    /// The simulation, built if need be, and the values that it runs with.
    fn simulation(&mut self) -> Result<(&mut Simulation, &[Value]), Error> {
        let values = &self.run.values[..];
        let simulation = match &mut self.simulation {
            Some(simulation) => simulation,
            missing => {
                let simulation = missing.insert(self.model.simulation(values, None)?);
                self.log.write(LogCategory::Events, BUILT);
                simulation
            }
        };
        Ok((simulation, values))
    }
}

const BUILT: &str = "built the world from the parameters";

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
