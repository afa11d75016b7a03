//! The C types and functions of FMI 2.0 that this importer uses.

#![allow(unsafe_code, reason = "loads the FMU's binary")]

use std::ffi::{c_char, c_int, c_uint, c_void};
use std::path::Path;

use anyhow::{Context, Result};
use libloading::Library;

pub type Component = *mut c_void;
pub type State = *mut c_void;
pub type Status = c_int;
pub type Boolean = c_int;
pub type Text = *const c_char;
pub type Reference = c_uint;
pub type Setter<T> = unsafe extern "C" fn(Component, *const Reference, usize, *const T) -> Status;

pub const OK: Status = 0;
pub const WARNING: Status = 1;
pub const CO_SIMULATION: c_int = 1;

#[repr(C)]
pub struct Callbacks {
    /// Variadic in C, which stable Rust cannot define. Our FMU passes nothing after the message.
    pub logger: unsafe extern "C" fn(*mut c_void, Text, Status, Text, Text),
    pub allocate_memory: unsafe extern "C" fn(usize, usize) -> *mut c_void,
    pub free_memory: unsafe extern "C" fn(*mut c_void),
    pub step_finished: Option<unsafe extern "C" fn(*mut c_void, Status)>,
    pub environment: *mut c_void,
}

unsafe extern "C" {
    pub fn calloc(count: usize, size: usize) -> *mut c_void;
    pub fn free(memory: *mut c_void);
}

macro_rules! functions {
    ($($name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        /// The exports of a loaded binary, under the standard's names.
        #[allow(non_snake_case)]
        pub struct Functions {
            $(pub $name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
            _library: Library,
        }

        impl Functions {
            pub fn load(binary: &Path) -> Result<Self> {
                // SAFETY: to run an FMU is to trust its binary. The signatures are the standard's, and the
                // library stays loaded for as long as its function pointers live.
                unsafe {
                    let library = Library::new(binary).context("cannot load the FMU's binary")?;
                    Ok(Self { $($name: *library.get(stringify!($name))?,)* _library: library })
                }
            }
        }
    };
}

functions! {
    fmi2Instantiate(Text, c_int, Text, Text, *const Callbacks, Boolean, Boolean) -> Component;
    fmi2FreeInstance(Component);
    fmi2SetDebugLogging(Component, Boolean, usize, *const Text) -> Status;
    fmi2SetupExperiment(Component, Boolean, f64, f64, Boolean, f64) -> Status;
    fmi2EnterInitializationMode(Component) -> Status;
    fmi2ExitInitializationMode(Component) -> Status;
    fmi2DoStep(Component, f64, f64, Boolean) -> Status;
    fmi2Terminate(Component) -> Status;
    fmi2GetReal(Component, *const Reference, usize, *mut f64) -> Status;
    fmi2SetReal(Component, *const Reference, usize, *const f64) -> Status;
    fmi2SetInteger(Component, *const Reference, usize, *const c_int) -> Status;
    fmi2SetBoolean(Component, *const Reference, usize, *const Boolean) -> Status;
    fmi2SetString(Component, *const Reference, usize, *const Text) -> Status;
    fmi2GetFMUstate(Component, *mut State) -> Status;
    fmi2SetFMUstate(Component, State) -> Status;
    fmi2FreeFMUstate(Component, *mut State) -> Status;
    fmi2SerializedFMUstateSize(Component, State, *mut usize) -> Status;
    fmi2SerializeFMUstate(Component, State, *mut u8, usize) -> Status;
    fmi2DeSerializeFMUstate(Component, *const u8, usize, *mut State) -> Status;
}
