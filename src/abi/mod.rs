//! The `fmi2*` exports: C types, pointer checks and the panic barrier.
//!
//! Each export turns its arguments into Rust values, calls the instance and maps the result to a status.
//! The module is private, since a Rust program uses [`crate::fmu::Instance`] instead.
//!
//! # Safety
//!
//! Every export has the contract that FMI 2.0 gives it. A pointer is null, which is refused, or valid for
//! the stated count during the call; a string ends in a zero byte; a component came from `fmi2Instantiate`,
//! has not been freed and is used by one thread at a time.

#![allow(unsafe_code, non_snake_case)]

mod arguments;
mod barrier;
mod co_simulation;
mod component;
mod lifecycle;
mod logger;
mod model_exchange;
mod states;
mod types;
mod variables;
