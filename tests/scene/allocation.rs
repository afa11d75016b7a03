//! A steady step allocates nothing.

// An allocator cannot be written without it.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use crate::mechanics::start;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_motor_that_stalls_against_its_limits_in_turn_allocates_nothing() {
    let machine = "bodies.arm = { mass = 1, inertia = [1, 1, 1], position = [0, 0, 50] }
        [joints.pivot]
        type = 'ball'
        parent = 'world'
        child = 'arm'
        anchor = [0, 0, 1]
        twist = { min = '-0.1 rad', max = '0.1 rad', drive = { speed = 'sign(sin(6 * time))', maxEffort = 20 } }";
    let mut run = start(machine, &[("stop", "limitEffort(pivot, twist)")]);
    run.advance(0.1);
    let before = ALLOCATIONS.get();
    run.advance(1.0);
    assert!(before > 0);
    assert_eq!(ALLOCATIONS.get(), before);
    assert!(run.get("stop").abs() > 0.0);
}
