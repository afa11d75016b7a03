//! Stepping, status and derivatives (FMI 2.0, sections 2.1.9 and 4.2).

use std::ffi::c_int;

use super::{
    arguments::{Refusal, array, result},
    component::{Component, gate},
    types::{Boolean, CText, LAST_SUCCESSFUL_TIME, Status, StatusKind, TERMINATED},
};
use crate::ports::ValueReference;

/// Never gives `fmi2Discard`, which some hosts retry for ever.
#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2DoStep(
    component: *mut Component,
    point: f64,
    size: f64,
    _no_earlier_state_will_be_set: Boolean,
) -> Status {
    unsafe { gate(component, "fmi2DoStep", |c| Ok(c.instance.do_step(point, size)?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SetRealInputDerivatives(
    component: *mut Component,
    references: *const ValueReference,
    count: usize,
    orders: *const c_int,
    values: *const f64,
) -> Status {
    unsafe {
        gate(component, "fmi2SetRealInputDerivatives", |c| {
            let references = array("vr", references, count)?;
            let (orders, values) = (array("order", orders, count)?, array("value", values, count)?);
            let changes = (0..count).map(|index| (references[index], orders[index], values[index]));
            Ok(c.instance.set_input_derivatives(changes)?)
        })
    }
}

/// Answers a status query with what `answer` makes of the last successful time, if this FMU has that status.
unsafe fn give_status<T>(
    component: *mut Component,
    function: &str,
    kind: StatusKind,
    value: *mut T,
    answer: impl FnOnce(f64) -> Option<T>,
) -> Status {
    unsafe {
        gate(component, function, |c| {
            let time = c.instance.last_successful_time()?;
            result("value", value)?.write(answer(time).ok_or(Refusal::NoSuchStatus(kind))?);
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetStatus(
    component: *mut Component,
    kind: StatusKind,
    value: *mut Status,
) -> Status {
    unsafe { give_status(component, "fmi2GetStatus", kind, value, |_| None) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetRealStatus(
    component: *mut Component,
    kind: StatusKind,
    value: *mut f64,
) -> Status {
    let answer = |time| (kind == LAST_SUCCESSFUL_TIME).then_some(time);
    unsafe { give_status(component, "fmi2GetRealStatus", kind, value, answer) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetIntegerStatus(
    component: *mut Component,
    kind: StatusKind,
    value: *mut c_int,
) -> Status {
    unsafe { give_status(component, "fmi2GetIntegerStatus", kind, value, |_| None) }
}

/// The FMU never asks to end a run.
#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetBooleanStatus(
    component: *mut Component,
    kind: StatusKind,
    value: *mut Boolean,
) -> Status {
    let answer = |_| (kind == TERMINATED).then_some(false.into());
    unsafe { give_status(component, "fmi2GetBooleanStatus", kind, value, answer) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetStringStatus(
    component: *mut Component,
    kind: StatusKind,
    value: *mut CText,
) -> Status {
    unsafe { give_status(component, "fmi2GetStringStatus", kind, value, |_| None) }
}

/// Refuses a function that the capability flags rule out.
unsafe fn unsupported(component: *mut Component, function: &str, flag: &'static str) -> Status {
    unsafe { gate(component, function, |_| Err(Refusal::Unsupported(flag))) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2CancelStep(component: *mut Component) -> Status {
    unsafe { unsupported(component, "fmi2CancelStep", "canRunAsynchronuously is false") }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetRealOutputDerivatives(
    component: *mut Component,
    _references: *const ValueReference,
    _count: usize,
    _orders: *const c_int,
    _values: *mut f64,
) -> Status {
    unsafe { unsupported(component, "fmi2GetRealOutputDerivatives", "maxOutputDerivativeOrder is 0") }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetDirectionalDerivative(
    component: *mut Component,
    _unknowns: *const ValueReference,
    _unknown_count: usize,
    _knowns: *const ValueReference,
    _known_count: usize,
    _seeds: *const f64,
    _derivatives: *mut f64,
) -> Status {
    unsafe {
        unsupported(component, "fmi2GetDirectionalDerivative", "providesDirectionalDerivative is false")
    }
}
