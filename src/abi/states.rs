//! Getting, setting and serialising the whole state (FMI 2.0, section 2.1.8).

use std::{collections::BTreeMap, ptr};

use super::{
    arguments::{Refusal, array, result, results},
    component::{Component, gate},
    types::{StateHandle, Status},
};
use crate::fmu::{SavedState, check_state_size};

/// The states that an instance has handed out.
///
/// A handle is the state's address, which no state of another instance has. It is only ever looked up, so
/// one that is stale or foreign is refused and not followed.
#[derive(Default)]
pub struct States(BTreeMap<usize, Box<SavedState>>);

impl States {
    /// Overwrites the state that `handle` names or, if there is none, makes `handle` name a new one.
    fn store(&mut self, handle: &mut StateHandle, state: SavedState) {
        if let Some(stored) = self.0.get_mut(&handle.addr()) {
            **stored = state;
        } else {
            let mut stored = Box::new(state);
            *handle = ptr::from_mut(&mut *stored).cast();
            self.0.insert(handle.addr(), stored);
        }
    }

    fn get(&self, handle: StateHandle) -> Result<&SavedState, Refusal> {
        if handle.is_null() {
            return Err(Refusal::Null(HANDLE));
        }
        self.0.get(&handle.addr()).map(Box::as_ref).ok_or(Refusal::UnknownState)
    }
}

const HANDLE: &str = "FMUstate";

unsafe fn handle_at<'a>(place: *mut StateHandle) -> Result<&'a mut StateHandle, Refusal> {
    unsafe { place.as_mut() }.ok_or(Refusal::Null(HANDLE))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetFMUstate(component: *mut Component, handle: *mut StateHandle) -> Status {
    unsafe {
        gate(component, "fmi2GetFMUstate", |c| {
            c.states.store(handle_at(handle)?, c.instance.save());
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SetFMUstate(component: *mut Component, handle: StateHandle) -> Status {
    unsafe { gate(component, "fmi2SetFMUstate", |c| Ok(c.instance.restore(c.states.get(handle)?)?)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2FreeFMUstate(component: *mut Component, handle: *mut StateHandle) -> Status {
    unsafe {
        gate(component, "fmi2FreeFMUstate", |c| {
            // The standard has a null pointer ignored here.
            if let Some(handle) = handle.as_mut().filter(|handle| !handle.is_null()) {
                c.states.0.remove(&handle.addr()).ok_or(Refusal::UnknownState)?;
                *handle = ptr::null_mut();
            }
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SerializedFMUstateSize(
    component: *mut Component,
    handle: StateHandle,
    size: *mut usize,
) -> Status {
    unsafe {
        gate(component, "fmi2SerializedFMUstateSize", |c| {
            result("size", size)?.write(c.states.get(handle)?.serialized_size()?);
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SerializeFMUstate(
    component: *mut Component,
    handle: StateHandle,
    buffer: *mut u8,
    size: usize,
) -> Status {
    unsafe {
        gate(component, "fmi2SerializeFMUstate", |c| {
            let bytes = c.states.get(handle)?.serialize()?;
            if size != bytes.len() {
                return Err(Refusal::BufferSize { given: size, needed: bytes.len() });
            }
            results("serializedState", buffer, size)?.write_copy_of_slice(&bytes);
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2DeSerializeFMUstate(
    component: *mut Component,
    bytes: *const u8,
    size: usize,
    handle: *mut StateHandle,
) -> Status {
    unsafe {
        gate(component, "fmi2DeSerializeFMUstate", |c| {
            check_state_size(size)?;
            c.states
                .store(handle_at(handle)?, c.instance.deserialize(array("serializedState", bytes, size)?)?);
            Ok(())
        })
    }
}
