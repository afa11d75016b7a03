//! The host's logger callback.

use std::ffi::{CStr, CString};

use super::types::{CText, Callbacks, Status};
use crate::{fmu::Log, ports::LogCategory};

/// A log that writes to the host's logger, or to nowhere if it has none.
///
/// # Safety
///
/// `instance_name` is null or a C string, and the logger stays callable for as long as the log lives.
pub unsafe fn host_log(callbacks: &Callbacks, instance_name: CText, on: bool) -> Log {
    // The host's struct and strings last only for the call.
    let Callbacks { logger, environment, .. } = *callbacks;
    let name =
        if instance_name.is_null() { c"" } else { unsafe { CStr::from_ptr(instance_name) } }.to_owned();
    Log::new(on, move |category, message| {
        let Some(logger) = logger else { return };
        let (category_name, format) = (c_string(category.name()), c_string(&as_format(message)));
        unsafe {
            logger(environment, name.as_ptr(), status_of(category), category_name.as_ptr(), format.as_ptr())
        }
    })
}

/// The status that goes with a category's messages.
pub fn status_of(category: LogCategory) -> Status {
    match category {
        LogCategory::Error => Status::Error,
        LogCategory::Warning => Status::Warning,
        LogCategory::Discard => Status::Discard,
        LogCategory::Events | LogCategory::Profile | LogCategory::All => Status::Ok,
    }
}

/// The text as a C string, with any zero byte shown as U+FFFD.
pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).expect("no zero byte is left")
}

/// To a logger, `%` begins a `printf` conversion and `#` a reference to a variable.
fn as_format(message: &str) -> String {
    message.replace('%', "%%").replace('#', "##")
}
