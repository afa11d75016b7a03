//! Which calls are legal when: the state machine of FMI 2.0, section 4.2.4.
//!
//! No step is asynchronous or discarded, so the standard's `stepInProgress`, `stepFailed` and
//! `stepCanceled` never arise. Its `stepComplete` is split at the first step, since hosts set parameters
//! until then.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Where an instance is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Just made or reset.
    Instantiated,
    /// In initialisation mode.
    Initializing,
    /// Initialised, and no time has been simulated.
    Ready,
    /// Past its first step.
    Stepping,
    /// The run has ended.
    Terminated,
    /// A step failed part of the way, so the world means nothing.
    Failed,
}

/// The calls that some phase forbids. Logging, reset, state, and reading parameters and inputs never are.
#[derive(Clone, Copy, Debug)]
pub(super) enum Call {
    SetupExperiment,
    EnterInitialization,
    ExitInitialization,
    ChangeParameter,
    Set,
    GetOutput,
    DoStep,
    GetStatus,
    Terminate,
}

impl Phase {
    pub(super) fn allows(self, call: Call) -> bool {
        use Phase::*;
        let legal: &[Phase] = match call {
            Call::SetupExperiment => &[Instantiated],
            Call::EnterInitialization => &[Instantiated],
            Call::ExitInitialization => &[Initializing],
            Call::ChangeParameter => &[Instantiated, Initializing, Ready],
            Call::Set => &[Instantiated, Initializing, Ready, Stepping],
            Call::GetOutput => &[Instantiated, Initializing, Ready, Stepping, Terminated],
            Call::DoStep => &[Ready, Stepping],
            Call::GetStatus => &[Ready, Stepping, Terminated, Failed],
            Call::Terminate => &[Ready, Stepping],
        };
        legal.contains(&self)
    }

    /// Whether the world is still wholly given by the parameters and inputs.
    pub(super) fn is_before_first_step(self) -> bool {
        self.allows(Call::ChangeParameter)
    }
}

/// Completes "not allowed ...".
impl fmt::Display for Phase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Instantiated => "before fmi2EnterInitializationMode",
            Self::Initializing => "between fmi2EnterInitializationMode and fmi2ExitInitializationMode",
            Self::Ready => "after fmi2ExitInitializationMode",
            Self::Stepping => "after the first step; fmi2Reset starts a new run",
            Self::Terminated => "after fmi2Terminate; fmi2Reset starts a new run",
            Self::Failed => {
                "after the simulation has failed; fmi2SetFMUstate or fmi2Reset recovers the instance"
            }
        })
    }
}
