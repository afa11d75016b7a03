//! What an `fmi2Component` points to, and the gate that every call on one passes.

use std::ffi::CString;

use super::{arguments::Refusal, barrier, logger::status_of, states::States, types::Status};
use crate::{fmu::Instance, ports::LogCategory};

/// An instance, and the memory that the host holds pointers into.
pub struct Component {
    pub instance: Instance,
    pub states: States,
    /// What the last `fmi2GetString` gave.
    pub strings: Vec<CString>,
}

impl Component {
    pub fn new(instance: Instance) -> Self {
        Self { instance, states: States::default(), strings: Vec::new() }
    }

    fn report(&mut self, function: &str, refusal: &Refusal) -> Status {
        if let Refusal::Panic(_) = refusal {
            self.instance.abandon();
        }
        let category =
            if let Refusal::NoSuchStatus(_) = refusal { LogCategory::Discard } else { LogCategory::Error };
        self.instance.log().write(category, format_args!("{function}: {refusal}"));
        status_of(category)
    }
}

/// Runs the body of the export called `function`, and logs why if it is refused or panics. A body that
/// succeeds but logs a warning gives `fmi2Warning`.
///
/// A null component has no logger, so it gets a bare `fmi2Error`.
///
/// # Safety
///
/// `component` is null or live, and no other call is using it.
pub unsafe fn gate(
    component: *mut Component,
    function: &str,
    body: impl FnOnce(&mut Component) -> Result<(), Refusal>,
) -> Status {
    let Some(component) = (unsafe { component.as_mut() }) else { return Status::Error };
    let outcome = barrier::attempt(|| body(component));
    let has_warned = component.instance.log().take_new_warning();
    match outcome {
        Ok(()) if has_warned => Status::Warning,
        Ok(()) => Status::Ok,
        Err(refusal) => barrier::catch(|| component.report(function, &refusal)).unwrap_or(Status::Error),
    }
}
