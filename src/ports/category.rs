//! The log categories that the model description declares.

/// A kind of message that the host can turn on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogCategory {
    /// Why a call gave `fmi2Error`.
    Error,
    /// Why a call gave `fmi2Warning`.
    Warning,
    /// Why a call gave `fmi2Discard`.
    Discard,
    /// The world was built or restored.
    Events,
    /// Where the time went.
    Profile,
    /// Stands for all the others.
    All,
}

impl LogCategory {
    /// Every category, in the order of the model description.
    pub const DECLARED: [Self; 6] =
        [Self::Error, Self::Warning, Self::Discard, Self::Events, Self::Profile, Self::All];

    /// The name that hosts use. All but `logProfile` are the standard's.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "logStatusError",
            Self::Warning => "logStatusWarning",
            Self::Discard => "logStatusDiscard",
            Self::Events => "logEvents",
            Self::Profile => "logProfile",
            Self::All => "logAll",
        }
    }

    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Error => "Why a call failed; sent even when logging is off",
            Self::Warning => "Why a result is doubtful; sent even when logging is off",
            Self::Discard => "Why a status is not available",
            Self::Events => "The world was built, or a state was restored",
            Self::Profile => "At fmi2Terminate, the time spent in each stage, as JSON",
            Self::All => "All of these",
        }
    }
}
