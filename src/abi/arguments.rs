//! The host's pointers as Rust values, or the reason for refusing them.
//!
//! Each function takes the argument's name in the standard, and has the contract of [`crate::abi`].

use std::{ffi::CStr, mem::MaybeUninit, slice};

use super::types::{CText, FmuType, StatusKind};
use crate::fmu;

/// Why a call does not give `fmi2OK`.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Instance(#[from] fmu::Error),
    #[error(transparent)]
    State(#[from] fmu::StateError),
    #[error("{0} is a null pointer")]
    Null(&'static str),
    #[error("{0} is not UTF-8")]
    NotUtf8(&'static str),
    #[error("{name} is said to have {count} elements, which is more than memory holds")]
    Count { name: &'static str, count: usize },
    #[error("fmuType is {0}, and must be fmi2ModelExchange (0) or fmi2CoSimulation (1)")]
    FmuType(FmuType),
    #[error(
        "FMUstate was freed, or belongs to another instance; serialise a state to move it between instances"
    )]
    UnknownState,
    #[error("size is {given}, and fmi2SerializedFMUstateSize gives {needed}")]
    BufferSize { given: usize, needed: usize },
    #[error("not supported, as {0}")]
    Unsupported(&'static str),
    #[error("this FMU has no such status of kind {0}; it has fmi2LastSuccessfulTime and fmi2Terminated")]
    NoSuchStatus(StatusKind),
    #[error("internal error, which is a bug in terrafmu: {0}")]
    Panic(String),
}

/// An array to read. An empty one may be null.
pub unsafe fn array<'a, T>(name: &'static str, first: *const T, count: usize) -> Result<&'a [T], Refusal> {
    if count == 0 {
        return Ok(&[]);
    }
    check_array(name, first, count)?;
    Ok(unsafe { slice::from_raw_parts(first, count) })
}

/// An array to fill. An empty one may be null.
pub unsafe fn results<'a, T>(
    name: &'static str,
    first: *mut T,
    count: usize,
) -> Result<&'a mut [MaybeUninit<T>], Refusal> {
    if count == 0 {
        return Ok(&mut []);
    }
    check_array(name, first, count)?;
    Ok(unsafe { slice::from_raw_parts_mut(first.cast(), count) })
}

/// One value to fill.
pub unsafe fn result<'a, T>(name: &'static str, place: *mut T) -> Result<&'a mut MaybeUninit<T>, Refusal> {
    Ok(&mut unsafe { results(name, place, 1) }?[0])
}

pub unsafe fn text<'a>(name: &'static str, text: CText) -> Result<&'a str, Refusal> {
    if text.is_null() {
        return Err(Refusal::Null(name));
    }
    unsafe { CStr::from_ptr(text) }.to_str().map_err(|_| Refusal::NotUtf8(name))
}

pub unsafe fn texts<'a>(
    name: &'static str,
    first: *const CText,
    count: usize,
) -> Result<Vec<&'a str>, Refusal> {
    unsafe { array(name, first, count)?.iter().map(|&element| text(name, element)).collect() }
}

fn check_array<T>(name: &'static str, first: *const T, count: usize) -> Result<(), Refusal> {
    if first.is_null() {
        Err(Refusal::Null(name))
    } else if count > isize::MAX as usize / size_of::<T>() {
        // Most likely a negative number.
        Err(Refusal::Count { name, count })
    } else {
        Ok(())
    }
}
