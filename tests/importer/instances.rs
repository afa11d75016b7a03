//! Many instances and threads in one process.

use std::thread;

use crate::host::{CART, RIG, Unpacked};

const LOADS: [f64; 6] = [1000.0, 2000.0, 3000.0, 4000.0, 5000.0, 6000.0];

fn trace_alone(rig: &Unpacked, load: f64, threads: i32, steps: usize) -> Vec<Vec<u64>> {
    let mut instance = rig.start(&[("load", load), ("slip", 0.3)]);
    instance.set_integer("threads", threads).unwrap();
    instance.trace(steps, 0.01)
}

#[test]
fn any_number_of_threads_gives_the_same_bits() {
    let rig = RIG.unpack();
    let expected = trace_alone(&rig, 5000.0, 1, 150);
    assert_ne!(expected[148], expected[149], "the rig stands still");
    for threads in [2, 3] {
        assert!(trace_alone(&rig, 5000.0, threads, 150) == expected, "{threads} threads");
    }
}

#[test]
fn instances_stepped_in_turn_do_not_disturb_each_other() {
    let (rig, cart) = (RIG.unpack(), CART.unpack());
    let mut instances = LOADS.map(|load| rig.start(&[("load", load), ("slip", 0.3)]));
    let mut traces = LOADS.map(|_| Vec::new());
    for _ in 0..10 {
        for (instance, trace) in instances.iter_mut().zip(&mut traces) {
            trace.extend(instance.trace(1, 0.01));
        }
        crate::errors::fail_a_step(&mut cart.start(&[]));
    }
    assert_ne!(traces[0], traces[1]);
    assert_eq!(traces, LOADS.map(|load| trace_alone(&rig, load, 1, 10)));
}

#[test]
fn instances_on_threads_of_their_own_do_not_disturb_each_other() {
    let rig = &RIG.unpack();
    let traces = thread::scope(|scope| {
        LOADS
            .map(|load| scope.spawn(move || trace_alone(rig, load, 2, 10)))
            .map(|thread| thread.join().unwrap())
    });
    assert_eq!(traces, LOADS.map(|load| trace_alone(rig, load, 1, 10)));
}
