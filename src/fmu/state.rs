//! A saved state: everything that the next step depends on, and no pointers.

use serde::{Deserialize, Serialize};

use super::{Error, Interface, Model, Phase, StateError, clock::Clock, envelope, sampler::Sampler};
use crate::{
    ports::Guid,
    scene::{Derivatives, Scene, Simulation, Snapshot, Value},
};

/// What the host has done to an instance, apart from stepping its world.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Run {
    pub interface: Interface,
    pub phase: Phase,
    pub clock: Clock,
    /// Used only under model exchange.
    pub sampler: Sampler,
    /// One for each variable, as last set. Those of outputs and locals are placeholders.
    pub values: Vec<Value>,
    /// One for each variable or, if none was set since the last step, none.
    pub derivatives: Vec<Derivatives>,
}

impl Run {
    pub fn new(model: &Model, interface: Interface) -> Self {
        Self {
            interface,
            phase: Phase::Instantiated,
            clock: Clock::default(),
            sampler: Sampler::default(),
            values: model.scene.start_values(),
            derivatives: Vec::new(),
        }
    }

    pub fn has_fixed_parameters_of(&self, other: &Self, scene: &Scene) -> bool {
        let mut pairs = scene.variables().iter().zip(self.values.iter().zip(&other.values));
        pairs.all(|(variable, (own, other))| !variable.is_fixed() || own == other)
    }

    /// Checks a run that came from outside, as if the host had set its values one by one.
    fn check(&self, scene: &Scene) -> Result<(), Error> {
        let variables = scene.variables();
        if self.values.len() != variables.len() {
            return Err(Error::misfit(format!(
                "it has {} variables, not {}",
                self.values.len(),
                variables.len()
            )));
        }
        if !self.clock.is_valid() || !self.sampler.is_valid() {
            return Err(Error::misfit("its time is not valid"));
        }
        if !self.derivatives.as_flattened().iter().all(|derivative| derivative.is_finite()) {
            return Err(Error::misfit("an input's derivative is not finite"));
        }
        let mut settable =
            variables.iter().zip(&self.values).filter(|(variable, _)| variable.start.is_some());
        settable.try_for_each(|(variable, value)| variable.check(value)).map_err(Error::misfit)
    }
}

/// A copy of an instance's state. The stop time and the log settings are the host's, and not part of it.
pub struct SavedState {
    pub(super) fingerprint: Guid,
    pub(super) run: Run,
    /// Absent before the first step, and if the simulation has failed.
    pub(super) snapshot: Option<Snapshot>,
}

impl SavedState {
    /// The length of [`Self::serialize`]'s result, found without writing it.
    pub fn serialized_size(&self) -> Result<usize, StateError> {
        envelope::sealed_size(&(&self.run, &self.snapshot))
    }

    /// Bytes that any instance of the same FMU can read, in any process.
    pub fn serialize(&self) -> Result<Vec<u8>, StateError> {
        envelope::seal(self.fingerprint, &(&self.run, &self.snapshot))
    }

    /// Reads a state of this model. The world checks its own part when it is restored.
    pub(super) fn deserialize(model: &Model, bytes: &[u8]) -> Result<Self, Error> {
        let (run, snapshot): (Run, Option<Snapshot>) = envelope::open(model.fingerprint, bytes)?;
        run.check(&model.scene)?;
        if snapshot.is_none() && run.phase == Phase::Stepping {
            return Err(Error::misfit("it holds no world"));
        }
        Ok(Self { fingerprint: model.fingerprint, run, snapshot })
    }
}

/// The simulation inside a serialised state of the FMU that holds `scene_text`, so that a host can look at
/// the ground, which no variable shows.
pub fn simulation_from_state(scene_text: &str, serialized_state: &[u8]) -> Result<Simulation, Error> {
    let model = Model::parse(scene_text)?;
    let SavedState { run, snapshot, .. } = SavedState::deserialize(&model, serialized_state)?;
    if run.phase == Phase::Failed {
        return Err(Error::OutOfOrder(run.phase));
    }
    model.simulation(&run.values, snapshot.as_ref())
}
