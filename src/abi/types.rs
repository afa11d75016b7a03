//! The C types of FMI 2.0's "default" platform.
//!
//! Enumerations that come from the host are plain integers, since it may send any value.

use std::ffi::{c_char, c_int, c_void};

pub type Boolean = c_int;
pub type CText = *const c_char;
pub type StateHandle = *mut c_void;

pub type FmuType = c_int;
pub const MODEL_EXCHANGE: FmuType = 0;
pub const CO_SIMULATION: FmuType = 1;

pub type StatusKind = c_int;
pub const LAST_SUCCESSFUL_TIME: StatusKind = 2;
pub const TERMINATED: StatusKind = 3;

/// The values of `fmi2Status` that this FMU gives.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ok = 0,
    Warning = 1,
    Discard = 2,
    Error = 3,
}

/// `fmi2EventInfo`.
#[repr(C)]
#[derive(Default)]
pub struct EventInfo {
    pub new_discrete_states_needed: Boolean,
    pub terminate_simulation: Boolean,
    pub nominals_of_continuous_states_changed: Boolean,
    pub values_of_continuous_states_changed: Boolean,
    pub next_event_time_defined: Boolean,
    pub next_event_time: f64,
}

/// Takes the environment, instance name, status, category, and a message in `printf`'s format.
pub type LoggerCallback = unsafe extern "C" fn(*mut c_void, CText, Status, CText, CText, ...);

/// `fmi2CallbackFunctions`.
#[repr(C)]
pub struct Callbacks {
    pub logger: Option<LoggerCallback>,
    _allocate_memory: *const c_void,
    _free_memory: *const c_void,
    _step_finished: *const c_void,
    pub environment: *mut c_void,
}
