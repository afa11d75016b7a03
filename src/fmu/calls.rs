//! Which calls are legal when: the state machines of FMI 2.0, sections 3.2.3 and 4.2.4.
//!
//! No step is asynchronous or discarded, so the standard's `stepInProgress`, `stepFailed` and
//! `stepCanceled` never arise. Its `stepComplete` is split at the first step, since hosts set parameters
//! until then. Model exchange has the same two phases in place of its event and continuous-time modes.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The FMI interface that an instance was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Interface {
    /// The host asks for each step.
    CoSimulation,
    /// The FMU asks for a time event at each sample.
    ModelExchange,
}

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
    SetDerivative,
    SetTime,
    /// Changing mode, handling an event, or completing a solver's step.
    Integrate,
    /// Getting or setting continuous states, their derivatives or nominals, or event indicators.
    UseVector,
    Terminate,
}

impl Interface {
    pub(super) fn offers(self, call: Call) -> bool {
        match call {
            Call::DoStep | Call::GetStatus | Call::SetDerivative => self == Self::CoSimulation,
            Call::SetTime | Call::Integrate | Call::UseVector => self == Self::ModelExchange,
            _ => true,
        }
    }
}

impl Phase {
    pub(super) fn allows(self, call: Call) -> bool {
        use Phase::*;
        let legal: &[Phase] = match call {
            Call::SetupExperiment => &[Instantiated],
            Call::EnterInitialization => &[Instantiated],
            Call::ExitInitialization => &[Initializing],
            Call::ChangeParameter => &[Instantiated, Initializing, Ready],
            Call::Set | Call::SetDerivative | Call::SetTime => &[Instantiated, Initializing, Ready, Stepping],
            Call::GetOutput => &[Instantiated, Initializing, Ready, Stepping, Terminated],
            Call::DoStep | Call::Integrate => &[Ready, Stepping],
            Call::UseVector => return true,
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

impl fmt::Display for Interface {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::CoSimulation => "co-simulation",
            Self::ModelExchange => "model exchange",
        })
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
