//! Getting and setting variables (FMI 2.0, section 2.1.7).

use std::{ffi::c_int, mem::MaybeUninit};

use super::{
    arguments::{Refusal, array, results, texts},
    component::{Component, gate},
    logger::c_string,
    types::{Boolean, CText, Status},
};
use crate::{
    ports::{ValueReference, ValueType},
    scene::Value,
};

/// The arguments that all eight functions share.
struct References {
    first: *const ValueReference,
    count: usize,
}

impl References {
    /// Fills the host's array with the variables' values, as `to_c` turns them.
    unsafe fn get<T>(
        self,
        component: &mut Component,
        value_type: ValueType,
        values: *mut T,
        mut to_c: impl FnMut(Value) -> Option<T>,
    ) -> Result<(), Refusal> {
        let references = unsafe { array("vr", self.first, self.count) }?;
        let values: &mut [MaybeUninit<T>] = unsafe { results("value", values, self.count) }?;
        for (&reference, value) in references.iter().zip(values) {
            value.write(to_c(component.instance.get(reference, value_type)?).expect("the type asked for"));
        }
        Ok(())
    }

    unsafe fn set<T: Copy>(
        self,
        component: &mut Component,
        values: &[T],
        from_c: fn(T) -> Value,
    ) -> Result<(), Refusal> {
        let references = unsafe { array("vr", self.first, self.count) }?;
        Ok(component.instance.set(references.iter().copied().zip(values.iter().copied().map(from_c)))?)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetReal(
    component: *mut Component,
    first: *const ValueReference,
    count: usize,
    values: *mut f64,
) -> Status {
    let to_c = |value| if let Value::Real(number) = value { Some(number) } else { None };
    unsafe {
        gate(component, "fmi2GetReal", |c| References { first, count }.get(c, ValueType::Real, values, to_c))
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetInteger(
    component: *mut Component,
    first: *const ValueReference,
    count: usize,
    values: *mut c_int,
) -> Status {
    let to_c = |value| if let Value::Integer(number) = value { Some(number) } else { None };
    unsafe {
        gate(component, "fmi2GetInteger", |c| {
            References { first, count }.get(c, ValueType::Integer, values, to_c)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetBoolean(
    component: *mut Component,
    first: *const ValueReference,
    count: usize,
    values: *mut Boolean,
) -> Status {
    let to_c = |value| if let Value::Boolean(flag) = value { Some(flag.into()) } else { None };
    unsafe {
        gate(component, "fmi2GetBoolean", |c| {
            References { first, count }.get(c, ValueType::Boolean, values, to_c)
        })
    }
}

/// The strings last until the next call of this function on the same instance.
#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2GetString(
    component: *mut Component,
    first: *const ValueReference,
    count: usize,
    values: *mut CText,
) -> Status {
    unsafe {
        gate(component, "fmi2GetString", |c| {
            let mut strings = Vec::new();
            let outcome = References { first, count }.get(c, ValueType::String, values, |value| {
                let Value::Text(text) = value else { return None };
                strings.push(c_string(&text));
                strings.last().map(|string| string.as_ptr())
            });
            c.strings = strings;
            outcome
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SetReal(
    component: *mut Component,
    first: *const ValueReference,
    count: usize,
    values: *const f64,
) -> Status {
    unsafe {
        gate(component, "fmi2SetReal", |c| {
            References { first, count }.set(c, array("value", values, count)?, Value::Real)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SetInteger(
    component: *mut Component,
    first: *const ValueReference,
    count: usize,
    values: *const c_int,
) -> Status {
    unsafe {
        gate(component, "fmi2SetInteger", |c| {
            References { first, count }.set(c, array("value", values, count)?, Value::Integer)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SetBoolean(
    component: *mut Component,
    first: *const ValueReference,
    count: usize,
    values: *const Boolean,
) -> Status {
    unsafe {
        gate(component, "fmi2SetBoolean", |c| {
            References { first, count }
                .set(c, array("value", values, count)?, |flag| Value::Boolean(flag != 0))
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fmi2SetString(
    component: *mut Component,
    first: *const ValueReference,
    count: usize,
    values: *const CText,
) -> Status {
    unsafe {
        gate(component, "fmi2SetString", |c| {
            References { first, count }
                .set(c, &texts("value", values, count)?, |text| Value::Text(text.into()))
        })
    }
}
