//! One instance of a loaded FMU, with statuses turned into errors that carry the FMU's own message.

#![allow(unsafe_code, reason = "calls the FMU's C functions")]

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_void};
use std::ptr::null_mut;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use terrafmu::scene::Value;

use super::Unpacked;
use super::functions::{self, Callbacks, Component, Functions, Reference, Setter, State, Status, Text};

const PROFILE_CATEGORY: &CStr = c"logProfile";

/// A variable's value reference is its index in the scene, so the methods take indices.
pub struct Instance<'fmu> {
    functions: &'fmu Functions,
    component: Component,
    /// The FMU holds pointers to these two until it is freed.
    log: Rc<Log>,
    _callbacks: Rc<Callbacks>,
}

#[derive(Default)]
struct Log {
    errors: RefCell<Vec<String>>,
    profile: RefCell<Option<String>>,
}

impl Log {
    fn failure(&self, function: &str) -> anyhow::Error {
        match self.errors.take().join("; ") {
            reasons if reasons.is_empty() => anyhow::anyhow!("{function} failed, and the FMU gave no reason"),
            reasons => anyhow::Error::msg(reasons),
        }
    }
}

unsafe extern "C" fn log_message(
    log: *mut c_void,
    _name: Text,
    status: Status,
    category: Text,
    message: Text,
) {
    // SAFETY: the FMU hands back the environment that it was given, with two C strings.
    let (log, category, message) =
        unsafe { (&*log.cast::<Log>(), CStr::from_ptr(category), CStr::from_ptr(message)) };
    let message = message.to_string_lossy().replace("%%", "%").replace("##", "#");
    match status {
        functions::OK if category == PROFILE_CATEGORY => *log.profile.borrow_mut() = Some(message),
        functions::OK => {}
        functions::WARNING => eprintln!("warning: {message}"),
        _ => log.errors.borrow_mut().push(message),
    }
}

/// Calls an FMI function on the instance and checks its status.
macro_rules! call {
    ($instance:ident.$function:ident($($argument:expr),*)) => {{
        // SAFETY: the component is live, and each caller passes pointers that outlive the call.
        let status = unsafe { ($instance.functions.$function)($instance.component, $($argument),*) };
        $instance.check(stringify!($function), status)
    }};
}

impl<'fmu> Instance<'fmu> {
    pub fn new(fmu: &'fmu Unpacked) -> Result<Self> {
        let log = Rc::new(Log::default());
        let callbacks = Rc::new(Callbacks {
            logger: log_message,
            allocate_memory: functions::calloc,
            free_memory: functions::free,
            step_finished: None,
            environment: Rc::as_ptr(&log).cast_mut().cast(),
        });
        let (guid, resources) =
            (CString::new(fmu.description.guid.as_str())?, CString::new(fmu.resource_uri())?);
        // SAFETY: the strings outlive the call, and the callbacks the instance.
        let component = unsafe {
            let (name, kind) = (c"terrafmu".as_ptr(), functions::CO_SIMULATION);
            (fmu.functions.fmi2Instantiate)(name, kind, guid.as_ptr(), resources.as_ptr(), &*callbacks, 0, 0)
        };
        if component.is_null() {
            bail!(log.failure("fmi2Instantiate"));
        }
        Ok(Self { functions: &fmu.functions, component, log, _callbacks: callbacks })
    }

    /// Sets the values and initialises, for a run that starts at time 0.
    pub fn initialize(&mut self, values: &[(usize, Value)]) -> Result<()> {
        call!(self.fmi2SetupExperiment(0, 0.0, 0.0, 0, 0.0))?;
        self.set(values)?;
        call!(self.fmi2EnterInitializationMode())?;
        call!(self.fmi2ExitInitializationMode())
    }

    pub fn set(&mut self, values: &[(usize, Value)]) -> Result<()> {
        let functions = self.functions;
        values.iter().try_for_each(|(index, value)| match value {
            Value::Real(real) => self.set_one(functions.fmi2SetReal, *index, *real),
            Value::Integer(integer) => self.set_one(functions.fmi2SetInteger, *index, *integer),
            Value::Boolean(boolean) => self.set_one(functions.fmi2SetBoolean, *index, (*boolean).into()),
            Value::Text(text) => {
                self.set_one(functions.fmi2SetString, *index, CString::new(text.as_str())?.as_ptr())
            }
        })
    }

    fn set_one<T>(&self, setter: Setter<T>, index: usize, value: T) -> Result<()> {
        // SAFETY: one reference and one value are passed, as the count says.
        let status = unsafe { setter(self.component, &(index as Reference), 1, &value) };
        self.check("fmi2Set", status)
    }

    pub fn get_reals(&mut self, indices: &[usize]) -> Result<Vec<f64>> {
        let references: Vec<_> = indices.iter().map(|&index| index as Reference).collect();
        let mut values = vec![0.0; indices.len()];
        call!(self.fmi2GetReal(references.as_ptr(), references.len(), values.as_mut_ptr()))?;
        Ok(values)
    }

    pub fn step(&mut self, from: f64, to: f64) -> Result<()> {
        call!(self.fmi2DoStep(from, to - from, 1))
    }

    pub fn serialized_state(&mut self) -> Result<Vec<u8>> {
        let mut state = null_mut();
        call!(self.fmi2GetFMUstate(&mut state))?;
        let bytes = self.serialize(state);
        call!(self.fmi2FreeFMUstate(&mut state))?;
        bytes
    }

    fn serialize(&self, state: State) -> Result<Vec<u8>> {
        let mut size = 0;
        call!(self.fmi2SerializedFMUstateSize(state, &mut size))?;
        let mut bytes = vec![0; size];
        call!(self.fmi2SerializeFMUstate(state, bytes.as_mut_ptr(), size))?;
        Ok(bytes)
    }

    pub fn restore(&mut self, serialized_state: &[u8]) -> Result<()> {
        let mut state = null_mut();
        call!(self.fmi2DeSerializeFMUstate(serialized_state.as_ptr(), serialized_state.len(), &mut state))?;
        let restored = call!(self.fmi2SetFMUstate(state));
        call!(self.fmi2FreeFMUstate(&mut state))?;
        restored
    }

    /// Ends the run and returns the FMU's JSON account of where its time went.
    pub fn terminate(self) -> Result<String> {
        call!(self.fmi2SetDebugLogging(1, 1, &PROFILE_CATEGORY.as_ptr()))?;
        call!(self.fmi2Terminate())?;
        self.log.profile.take().context("the FMU logged no profile")
    }

    fn check(&self, function: &str, status: Status) -> Result<()> {
        match status {
            functions::OK | functions::WARNING => Ok(()),
            _ => Err(self.log.failure(function)),
        }
    }
}

impl Drop for Instance<'_> {
    fn drop(&mut self) {
        // SAFETY: the component is live, and is not used again.
        unsafe { (self.functions.fmi2FreeInstance)(self.component) }
    }
}
