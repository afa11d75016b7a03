//! Log categories, and text that stays text.

use fmi::fmi2::instance::Common;

use crate::host::{RIG, assert_refused, messages, outcome};

/// What a short run logs after these calls of `fmi2SetDebugLogging`.
fn log_of_a_run(switches: &[(bool, &[&str])]) -> Vec<String> {
    let rig = RIG.unpack();
    let mut instance = rig.instantiate();
    for (on, categories) in switches {
        outcome(instance.fmi.set_debug_logging(*on, categories)).unwrap();
    }
    instance.initialize().unwrap();
    instance.trace(3, 0.01);
    outcome(instance.fmi.terminate()).unwrap();
    messages()
}

#[test]
fn only_the_categories_that_are_on_are_logged() {
    let events = ["built the world from the parameters"];
    assert_eq!(log_of_a_run(&[]), [""; 0]);
    assert_eq!(log_of_a_run(&[(true, &["logEvents"])]), events);
    assert_eq!(log_of_a_run(&[(true, &[]), (false, &["logProfile"])]), events);
    assert_eq!(log_of_a_run(&[(true, &["logAll"])]).len(), 2);
    assert_eq!(log_of_a_run(&[(true, &["logAll"]), (false, &[])]), [""; 0]);
}

#[test]
fn initialisation_builds_a_world_only_for_a_read_that_follows_a_change() {
    let rig = RIG.unpack();
    let mut instance = rig.instantiate();
    outcome(instance.fmi.set_debug_logging(true, &["logEvents"])).unwrap();
    for load in 0..200 {
        instance.set(&[("load", load.into())]).unwrap();
    }
    for _ in 0..200 {
        instance.set(&[("load", 199.0)]).unwrap();
        instance.output_bits();
    }
    instance.initialize().unwrap();
    instance.step(0.01).unwrap();
    assert_eq!(messages(), ["built the world from the parameters"]);
}

#[test]
fn every_declared_category_is_accepted_and_no_other() {
    let rig = RIG.unpack();
    let mut instance = rig.instantiate();
    for category in &rig.description().log_categories.as_ref().unwrap().categories {
        outcome(instance.fmi.set_debug_logging(false, &[&category.name])).unwrap();
    }
    let result = outcome(instance.fmi.set_debug_logging(true, &["logEvents", "logMud"]));
    assert_refused(result, &["\"logMud\" is not a log category", "logProfile"]);
    instance.initialize().unwrap();
    assert_eq!(messages(), [""; 0], "the refused call turned logEvents on");
}

#[test]
fn the_profile_is_one_message_of_json() {
    let [message] = &log_of_a_run(&[(true, &["logProfile"])])[..] else { panic!("not one message") };
    let profile: serde_json::Value = serde_json::from_str(message).unwrap();
    assert!(profile["substeps"].as_u64().unwrap() >= 3 && profile["cellSubsteps"].is_u64(), "{profile}");
    let stages = profile["stages"].as_array().unwrap();
    assert!(stages.iter().all(|stage| stage["name"].is_string()), "{profile}");
    assert!(stages.iter().map(|stage| stage["seconds"].as_f64().unwrap()).sum::<f64>() > 0.0, "{profile}");
}

#[test]
fn percent_and_hash_signs_reach_the_user_as_text() {
    let rig = RIG.unpack();
    let result = outcome(rig.instantiate().fmi.set_debug_logging(true, &["100% %d #r1#"]));
    // This importer runs printf, which halves each %%, and leaves ## as it is.
    assert_refused(result, &["\"100% %d ##r1##\""]);
}
