//! Why an instance refuses a call.

use std::{fmt::Display, io, path::PathBuf};

use super::{Interface, MAX_STEP, Phase, StateError};
use crate::{
    ports::{Guid, LogCategory, PortError},
    scene::SceneError,
};

/// A refused call. Only [`Error::StepFailed`] changes the instance.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message is its variant's documentation")]
pub enum Error {
    #[error(
        "the resource location \"{0}\" is not a folder; give the file URI of the unpacked FMU's resources"
    )]
    ResourceLocation(String),
    #[error(
        "the GUID \"{guid}\" is wrong: no scene in {folder} has it; give the guid of this FMU's modelDescription.xml"
    )]
    WrongGuid { guid: String, folder: PathBuf },
    #[error("cannot read {file}: {cause}")]
    SceneUnreadable { file: PathBuf, cause: io::Error },
    #[error(
        "{file} does not match the GUID {guid}: the scene was edited, or the binary is of another version; \
         pack the FMU again"
    )]
    SceneAltered { file: PathBuf, guid: Guid },
    /// The scene refused its own text, a value, or a combination of values.
    #[error(transparent)]
    Scene(#[from] SceneError),

    #[error("not allowed {0}")]
    OutOfOrder(Phase),
    #[error("not allowed in an instance made for {0}")]
    OtherInterface(Interface),
    #[error("the parameter {name} cannot be changed {phase}")]
    ParameterFixed { name: String, phase: Phase },
    #[error("{0} is computed by the FMU, and cannot be set")]
    NotSettable(String),
    #[error("{0} is not an input, so it takes no derivative")]
    NotAnInput(String),
    #[error(
        "the derivative of {name} has order {order} and value {value}; the order must be at least 1, and the value finite"
    )]
    Derivative { name: String, order: i32, value: f64 },
    #[error(
        "the vector has length {0}, and must have 0: the FMU has no continuous states or event indicators"
    )]
    VectorLength(usize),
    #[error("{name} is {value} at t = {time} s, so it has no value to give")]
    NotFinite { name: String, value: f64, time: f64 },
    #[error(transparent)]
    Port(#[from] PortError),
    #[error(
        "\"{0}\" is not a log category; those are {names}",
        names = LogCategory::DECLARED.map(LogCategory::name).join(", ")
    )]
    UnknownCategory(String),

    #[error("startTime is {0}, and must be finite")]
    StartTime(f64),
    #[error("stopTime is {stop}, and must be at least startTime, {start}")]
    StopTime { start: f64, stop: f64 },
    #[error("communicationStepSize is {0:?}, and must be from 0 to {MAX_STEP} s")]
    StepSize(f64),
    #[error(
        "currentCommunicationPoint is {point}, but the FMU is at {expected} s; only fmi2SetFMUstate can move it"
    )]
    CommunicationPoint { point: f64, expected: f64 },
    #[error("t = {time} s is past the stopTime of {stop} s given to fmi2SetupExperiment")]
    PastStopTime { time: f64, stop: f64 },
    #[error("time is {0}, and must be finite")]
    Time(f64),
    #[error(
        "the event is at t = {time} s, before the one at {last_event} s; only fmi2SetFMUstate can go back"
    )]
    EventInThePast { time: f64, last_event: f64 },
    #[error(
        "the event at t = {time} s calls for a step of {duration} s, and the limit is {MAX_STEP} s; \
         solver.samplePeriod is {period} s"
    )]
    SampleTooLong { time: f64, period: f64, duration: f64 },
    #[error("the step from t = {time} s failed: {cause}")]
    StepFailed { time: f64, cause: SceneError },

    #[error(transparent)]
    State(#[from] StateError),
}

impl Error {
    pub(super) fn misfit(cause: impl Display) -> Self {
        StateError::Misfit(cause.to_string()).into()
    }
}
