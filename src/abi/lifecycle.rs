//! Making, initialising, ending and freeing an instance (FMI 2.0, sections 2.1.4 to 2.1.6).

use std::ptr;

use super::{
    arguments::{Refusal, text, texts},
    barrier,
    component::{Component, gate},
    logger::host_log,
    types::{Boolean, CO_SIMULATION, CText, Callbacks, FmuType, MODEL_EXCHANGE, Status},
};
use crate::{
    fmu::{Instance, Interface, Model},
    ports::LogCategory,
};

#[unsafe(no_mangle)]
extern "C" fn fmi2GetTypesPlatform() -> CText {
    c"default".as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn fmi2GetVersion() -> CText {
    c"2.0".as_ptr()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2Instantiate(
    name: CText,
    fmu_type: FmuType,
    guid: CText,
    resource_location: CText,
    callbacks: *const Callbacks,
    _visible: Boolean,
    logging_on: Boolean,
) -> *mut Component {
    let Some(callbacks) = (unsafe { callbacks.as_ref() }) else { return ptr::null_mut() };
    let load = || {
        if name.is_null() {
            return Err(Refusal::Null("instanceName"));
        }
        let interface = match fmu_type {
            MODEL_EXCHANGE => Interface::ModelExchange,
            CO_SIMULATION => Interface::CoSimulation,
            _ => return Err(Refusal::FmuType(fmu_type)),
        };
        let (guid, location) =
            unsafe { (text("fmuGUID", guid)?, text("fmuResourceLocation", resource_location)?) };
        Ok((Model::load(guid, location)?, interface))
    };
    let instantiate = || {
        let log = unsafe { host_log(callbacks, name, logging_on != 0) };
        match barrier::attempt(load) {
            Ok((model, interface)) => {
                Box::into_raw(Box::new(Component::new(Instance::new(model, interface, log))))
            }
            Err(refusal) => {
                log.write(LogCategory::Error, format_args!("fmi2Instantiate: {refusal}"));
                ptr::null_mut()
            }
        }
    };
    barrier::catch(instantiate).unwrap_or(ptr::null_mut())
}

/// Also frees the instance's saved states, and joins its threads.
#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2FreeInstance(component: *mut Component) {
    if !component.is_null() {
        // There is no status to give, and the log goes with the instance.
        let _ = barrier::catch(|| drop(unsafe { Box::from_raw(component) }));
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SetDebugLogging(
    component: *mut Component,
    on: Boolean,
    count: usize,
    categories: *const CText,
) -> Status {
    unsafe {
        gate(component, "fmi2SetDebugLogging", |c| {
            Ok(c.instance.log().switch(on != 0, &texts("categories", categories, count)?)?)
        })
    }
}

/// The steps are fixed, so the tolerance is ignored, as the standard allows.
#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SetupExperiment(
    component: *mut Component,
    _tolerance_defined: Boolean,
    _tolerance: f64,
    start_time: f64,
    stop_time_defined: Boolean,
    stop_time: f64,
) -> Status {
    let stop_time = (stop_time_defined != 0).then_some(stop_time);
    unsafe {
        gate(component, "fmi2SetupExperiment", |c| Ok(c.instance.setup_experiment(start_time, stop_time)?))
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2EnterInitializationMode(component: *mut Component) -> Status {
    unsafe { gate(component, "fmi2EnterInitializationMode", |c| Ok(c.instance.enter_initialization()?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2ExitInitializationMode(component: *mut Component) -> Status {
    unsafe { gate(component, "fmi2ExitInitializationMode", |c| Ok(c.instance.exit_initialization()?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2Terminate(component: *mut Component) -> Status {
    unsafe { gate(component, "fmi2Terminate", |c| Ok(c.instance.terminate()?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2Reset(component: *mut Component) -> Status {
    unsafe {
        gate(component, "fmi2Reset", |c| {
            c.instance.reset();
            Ok(())
        })
    }
}
