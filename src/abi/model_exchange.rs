//! Time, events and the empty state vector (FMI 2.0, section 3.2).

use super::{
    arguments::result,
    component::{Component, gate},
    types::{Boolean, EventInfo, Status},
};

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SetTime(component: *mut Component, time: f64) -> Status {
    unsafe { gate(component, "fmi2SetTime", |c| Ok(c.instance.set_time(time)?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2EnterEventMode(component: *mut Component) -> Status {
    unsafe { gate(component, "fmi2EnterEventMode", |c| Ok(c.instance.check_running()?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2EnterContinuousTimeMode(component: *mut Component) -> Status {
    unsafe { gate(component, "fmi2EnterContinuousTimeMode", |c| Ok(c.instance.check_running()?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2NewDiscreteStates(component: *mut Component, info: *mut EventInfo) -> Status {
    unsafe {
        gate(component, "fmi2NewDiscreteStates", |c| {
            // This stands if the call fails, and stops a host that does not look at the status.
            let stop = EventInfo { terminate_simulation: true.into(), ..EventInfo::default() };
            let info = result("fmi2eventInfo", info)?.write(stop);
            let next_event_time = c.instance.new_discrete_states()?;
            *info =
                EventInfo { next_event_time_defined: true.into(), next_event_time, ..EventInfo::default() };
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2CompletedIntegratorStep(
    component: *mut Component,
    _no_earlier_state_will_be_set: Boolean,
    enter_event_mode: *mut Boolean,
    terminate: *mut Boolean,
) -> Status {
    unsafe {
        gate(component, "fmi2CompletedIntegratorStep", |c| {
            c.instance.check_running()?;
            result("enterEventMode", enter_event_mode)?.write(false.into());
            result("terminateSimulation", terminate)?.write(false.into());
            Ok(())
        })
    }
}

/// Every vector is empty, so its pointer is never followed.
unsafe fn use_vector(component: *mut Component, function: &str, length: usize) -> Status {
    unsafe { gate(component, function, |c| Ok(c.instance.check_empty_vector(length)?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SetContinuousStates(
    component: *mut Component,
    _: *const f64,
    length: usize,
) -> Status {
    unsafe { use_vector(component, "fmi2SetContinuousStates", length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetContinuousStates(
    component: *mut Component,
    _: *mut f64,
    length: usize,
) -> Status {
    unsafe { use_vector(component, "fmi2GetContinuousStates", length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetNominalsOfContinuousStates(
    component: *mut Component,
    _: *mut f64,
    length: usize,
) -> Status {
    unsafe { use_vector(component, "fmi2GetNominalsOfContinuousStates", length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetDerivatives(component: *mut Component, _: *mut f64, length: usize) -> Status {
    unsafe { use_vector(component, "fmi2GetDerivatives", length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetEventIndicators(component: *mut Component, _: *mut f64, length: usize) -> Status {
    unsafe { use_vector(component, "fmi2GetEventIndicators", length) }
}
