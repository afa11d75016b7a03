//! Input derivatives, on a cart of 1 kg whose speed is the integral of its input.
//!
//! The importer's safe layer has no call for them.

#![allow(unsafe_code)]

use std::ptr::null_mut;

use fmi::fmi2::binding::{fmi2Status, fmi2Status_fmi2OK, fmi2Status_fmi2Warning};

use crate::{
    host::{CART, assert_refused, messages, status},
    raw::{Component, Raw},
};

/// The machine's step, s.
const STEP: f64 = 0.005;

struct Cart<'a> {
    raw: &'a Raw,
    component: Component<'a>,
    time: f64,
}

impl<'a> Cart<'a> {
    fn new(raw: &'a Raw) -> Self {
        let cart = Self { raw, component: raw.start(), time: 0.0 };
        cart.set("solver.step", STEP);
        cart
    }

    fn set(&self, name: &str, value: f64) {
        status(unsafe {
            self.raw.api.fmi2SetReal(self.component.0, &self.raw.fmu.reference(name), 1, &value)
        })
        .unwrap();
    }

    fn get(&self, name: &str) -> f64 {
        let mut value = f64::NAN;
        status(unsafe {
            self.raw.api.fmi2GetReal(self.component.0, &self.raw.fmu.reference(name), 1, &mut value)
        })
        .unwrap();
        value
    }

    /// Sets each (input, order, value), in one call.
    fn derive(&self, derivatives: &[(&str, i32, f64)]) -> fmi2Status {
        let (references, orders, values): (Vec<_>, Vec<_>, Vec<_>) = derivatives
            .iter()
            .map(|&(name, order, value)| (self.raw.fmu.reference(name), order, value))
            .collect();
        let (api, c) = (&self.raw.api, self.component.0);
        unsafe {
            api.fmi2SetRealInputDerivatives(
                c,
                references.as_ptr(),
                values.len(),
                orders.as_ptr(),
                values.as_ptr(),
            )
        }
    }

    fn step(&mut self, size: f64) {
        status(unsafe { self.raw.api.fmi2DoStep(self.component.0, self.time, size, 1) }).unwrap();
        self.time += size;
    }

    #[track_caller]
    fn assert_speed(&self, expected: f64) {
        assert!((self.get("speed") - expected).abs() < 1e-11, "{} is not {expected}", self.get("speed"));
    }
}

#[test]
fn a_parabola_is_followed_whatever_the_communication_step() {
    let raw = Raw::load(&CART);
    for steps in [1, 4, 200] {
        let mut cart = Cart::new(&raw);
        for _ in 0..steps {
            // The force is 2 + 4 t + 3 t^2.
            let t = cart.time;
            cart.set("push", 2.0 + 4.0 * t + 3.0 * t * t);
            assert_eq!(cart.derive(&[("push", 1, 4.0 + 6.0 * t), ("push", 2, 6.0)]), fmi2Status_fmi2OK);
            cart.step(1.0 / f64::from(steps));
        }
        // Its integral to 1 s, less the midpoint rule's error of u'' h^2 / 24.
        cart.assert_speed(5.0 - 6.0 * STEP * STEP / 24.0);
        assert!((cart.get("applied") - 9.0).abs() < 1e-12);
    }
}

#[test]
fn a_derivative_lasts_for_the_next_step_that_takes_time_and_no_longer() {
    let raw = Raw::load(&CART);
    let mut cart = Cart::new(&raw);
    status(cart.derive(&[("push", 1, 4.0)])).unwrap();
    cart.set("push", 3.0);
    cart.step(0.0);
    cart.step(1.0);
    cart.assert_speed(3.0 + 2.0);
    assert_eq!(cart.get("push"), 3.0);
    cart.step(1.0);
    cart.assert_speed(5.0 + 3.0);
}

#[test]
fn a_derivative_is_part_of_the_serialised_state_and_gone_after_a_reset() {
    let raw = Raw::load(&CART);
    let (api, first, mut second) = (&raw.api, Cart::new(&raw), Cart::new(&raw));
    status(first.derive(&[("push", 1, 4.0)])).unwrap();
    let (from, to, mut saved, mut copy, mut size) =
        (first.component.0, second.component.0, null_mut(), null_mut(), 0);
    unsafe {
        status(api.fmi2GetFMUstate(from, &mut saved)).unwrap();
        status(api.fmi2SerializedFMUstateSize(from, saved, &mut size)).unwrap();
        let mut bytes = vec![0; size];
        status(api.fmi2SerializeFMUstate(from, saved, bytes.as_mut_ptr(), size)).unwrap();
        status(api.fmi2DeSerializeFMUstate(to, bytes.as_ptr(), size, &mut copy)).unwrap();
        status(api.fmi2SetFMUstate(to, copy)).unwrap();
        second.step(1.0);
        second.assert_speed(1.0 + 2.0);

        status(api.fmi2Reset(from)).unwrap();
        status(api.fmi2EnterInitializationMode(from)).unwrap();
        status(api.fmi2ExitInitializationMode(from)).unwrap();
        status(api.fmi2DoStep(from, 0.0, 1.0, 1)).unwrap();
        first.assert_speed(1.0);
    }
}

#[test]
fn a_call_with_one_bad_derivative_sets_none() {
    let raw = Raw::load(&CART);
    let mut cart = Cart::new(&raw);
    for (bad, cause) in [
        (("push", 0, 1.0), "push has order 0"),
        (("push", i32::MIN, 1.0), "must be at least 1"),
        (("divisor", 2, f64::NAN), "divisor has order 2 and value NaN"),
        (("mass", 1, 1.0), "mass is not an input"),
        (("speed", 1, 1.0), "speed is not an input"),
        (("gear", 1, 1.0), "Integer, not Real"),
    ] {
        assert_refused(
            status(cart.derive(&[("push", 1, 4.0), bad])),
            &["fmi2SetRealInputDerivatives", cause],
        );
    }
    cart.step(1.0);
    cart.assert_speed(1.0);
}

#[test]
fn a_third_derivative_is_left_out_with_one_warning_though_logging_is_off() {
    let raw = Raw::load(&CART);
    let mut cart = Cart::new(&raw);
    let statuses = [0.0, 9.0, 9.0].map(|third| cart.derive(&[("push", 3, third), ("push", 1, 4.0)]));
    assert_eq!(statuses, [fmi2Status_fmi2OK, fmi2Status_fmi2Warning, fmi2Status_fmi2OK]);
    assert_eq!(messages(), ["input derivatives above the second order are left out"]);
    cart.step(1.0);
    cart.assert_speed(1.0 + 2.0);
}
