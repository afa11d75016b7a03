//! Saving, restoring and serialising the whole state.

use std::{env, fs, path::Path, process::Command, thread};

use fmi::fmi2::instance::Common;

use crate::host::{Fmu, Instance, RIG, Unpacked, assert_refused, messages, outcome, status};

/// Long enough for the wheel to have settled and cut some rut, s.
const SAVED_AT: f64 = 1.0;

/// A rig under way, with a parameter and an input that only its state can tell of.
fn under_way(rig: &Unpacked) -> Instance<'_> {
    let mut instance = rig.start(&[("wheel.width", 0.25), ("slip", 0.4)]);
    instance.trace(8, SAVED_AT / 8.0);
    instance
}

/// The outputs now and over the next steps.
fn future(instance: &mut Instance) -> Vec<Vec<u64>> {
    [vec![instance.output_bits()], instance.trace(20, 0.01)].concat()
}

#[test]
fn a_rollback_repeats_the_same_bits_whatever_was_tried_between() {
    let rig = RIG.unpack();
    let expected = future(&mut under_way(&rig));
    let mut instance = under_way(&rig);
    let saved = instance.save();
    for load in [8000.0, 500.0] {
        instance.set(&[("load", load), ("slipAngle", 0.3)]).unwrap();
        assert_ne!(instance.trace(7, 0.033).last(), expected.last());
        instance.restore(&saved);
        assert_eq!(future(&mut instance), expected);
    }
}

#[test]
fn a_rollback_rebuilds_the_world_only_for_other_parameters_or_the_start() {
    let rig = RIG.unpack();
    let mut instance = rig.start(&[]);
    instance.set(&[("slip", 0.4)]).unwrap();
    let at_start = instance.save();
    let expected = instance.trace(2, 0.01);
    let earlier = instance.save();
    let expected_later = instance.trace(3, 0.01);
    let later = instance.save();

    outcome(instance.fmi.set_debug_logging(true, &["logEvents"])).unwrap();
    let builds = || messages().iter().filter(|message| message.contains("built the world")).count();
    instance.set(&[("slip", 0.1)]).unwrap();
    instance.step(0.01).unwrap();
    instance.restore(&later);
    instance.restore(&earlier);
    assert_eq!(instance.trace(3, 0.01), expected_later);
    assert_eq!(builds(), 0);

    instance.restore(&at_start);
    instance.set(&[("wheel.radius", 0.4)]).unwrap();
    instance.step(0.01).unwrap();
    instance.restore(&earlier);
    assert_eq!(instance.trace(3, 0.01), expected_later);
    assert_eq!(builds(), 2);
    instance.restore(&at_start);
    assert_eq!(instance.trace(2, 0.01), expected);
}

#[test]
fn a_state_from_before_initialisation_leads_to_the_same_run() {
    let rig = RIG.unpack();
    let mut instance = rig.instantiate();
    instance.set(&[("slip", 0.4)]).unwrap();
    let saved = instance.save();
    let mut run = || {
        instance.restore(&saved);
        instance.initialize().unwrap();
        let trace = instance.trace(5, 0.01);
        outcome(instance.fmi.terminate()).unwrap();
        trace
    };
    assert_eq!(run(), run());
}

#[test]
fn a_state_can_be_overwritten_in_place() {
    let rig = RIG.unpack();
    let mut instance = rig.start(&[]);
    let saved = instance.save();
    instance.step(0.05).unwrap();
    status(instance.fmi.update_fmu_state(&saved.state)).unwrap();
    assert_eq!(instance.fmi.serialize_fmu_state(&saved.state).unwrap(), instance.serialize());
}

#[test]
fn a_serialised_state_continues_with_the_same_bits_in_a_new_process() {
    const FOLDER: &str = "TERRAFMU_TEST_FOLDER";
    if let Some(folder) = env::var_os(FOLDER) {
        return continue_from_files(Path::new(&folder));
    }
    let (rig, folder) = (RIG.unpack(), tempfile::tempdir().unwrap());
    let mut instance = under_way(&rig);
    fs::write(folder.path().join("rig.fmu"), &RIG.0).unwrap();
    fs::write(folder.path().join("state"), instance.serialize()).unwrap();

    let this_test = thread::current().name().unwrap().to_owned();
    let mut command = Command::new(env::current_exe().unwrap());
    let child = command.args(["--exact", &this_test]).env(FOLDER, folder.path()).output().unwrap();
    assert!(child.status.success(), "{}", String::from_utf8_lossy(&child.stdout));

    let written = |name| fs::read(folder.path().join(name)).unwrap();
    assert_eq!(serde_json::from_slice::<Vec<Vec<u64>>>(&written("outputs")).unwrap(), future(&mut instance));
    assert!(
        written("last-state") == instance.serialize(),
        "the outputs agree, and the rest of the state does not"
    );
}

fn continue_from_files(folder: &Path) {
    let rig = Fmu(fs::read(folder.join("rig.fmu")).unwrap()).unpack();
    let mut instance = rig.instantiate();
    instance.deserialize(&fs::read(folder.join("state")).unwrap(), SAVED_AT).unwrap();
    fs::write(folder.join("outputs"), serde_json::to_vec(&future(&mut instance)).unwrap()).unwrap();
    fs::write(folder.join("last-state"), instance.serialize()).unwrap();
}

#[test]
fn a_damaged_or_foreign_state_is_refused_by_name_and_changes_nothing() {
    let rig = RIG.unpack();
    let mut instance = rig.start(&[]);
    instance.step(0.05).unwrap();
    let whole = instance.serialize();
    let with_byte = |index: usize, change: u8| {
        let mut bytes = whole.clone();
        bytes[index] ^= change;
        bytes
    };
    let foreign = Fmu::pack("wheel-rig", &["wheel.radius=0.4"]).unpack().start(&[]).serialize();
    let cases = [
        (Vec::new(), "truncated"),
        (whole[..whole.len() - 1].to_vec(), "truncated"),
        ([&whole[..], &[0]].concat(), "altered"),
        (with_byte(whole.len() / 2, 1), "checksum"),
        (with_byte(11, 1), "format version"),
        (b"time,speed\n0,1\n".to_vec(), "not a serialised terrafmu state"),
        (foreign, "another FMU"),
    ];
    for (bytes, cause) in cases {
        assert_refused(instance.deserialize(&bytes, 0.0), &["fmi2DeSerializeFMUstate", cause]);
        assert!(instance.serialize() == whole, "{cause}");
    }
    instance.step(0.05).unwrap();
}
