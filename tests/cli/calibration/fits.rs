//! Fitted soils against Bekker's formula. A shallow soil keeps the runs short.

use super::{Rig, Row, written_soil};
use crate::folder::Folder;

const SHALLOW: Rig = Rig([0.3, 0.16, 0.01, 0.03]);
const CALIBRATE: &str = "calibrate -o soil.toml --depth 0.16 --min-sinkage 1cm --max-sinkage 30mm";
const LOAM: Row = Row([0.66, 6.9, 752.0, 3.7, 29.8]);

#[test]
fn a_loam_follows_its_row_at_both_spacings_and_keeps_its_strength() {
    let folder = Folder::new();
    let printed = folder.run(&format!("{CALIBRATE} {} --density 1.5g/cm3", LOAM.options()));
    for spacing in [0.0, 0.02] {
        let error = LOAM.worst_error(&folder, SHALLOW, spacing);
        assert!(error < 0.15, "{error} at a spacing of {spacing} m");
    }
    let (text, soil) = written_soil(&folder);
    let soil = soil.parameters();
    assert_eq!([soil.cohesion, soil.density], [3700.0, 1500.0]);
    assert!((soil.friction_angle.to_degrees() - 29.8).abs() < 1e-9);
    for words in ["is met within 15 %", "friction are as given", "plate.diameter 0.3 m", "kg/m3, given"] {
        assert!(printed.contains(words) && text.contains(words), "{words}: {text}");
    }
}

#[test]
fn the_file_is_the_same_for_any_number_of_threads() {
    let folder = Folder::new();
    let [one, three] = [1, 3].map(|threads| {
        folder.run(&format!("{CALIBRATE} {} --threads {threads} --description \"a\"\\#", LOAM.options()));
        written_soil(&folder)
    });
    assert_eq!(one.0, three.0);
    assert_eq!(one.1.description(), "\"a\"\\#");
}

#[test]
fn a_row_in_pounds_and_inches_is_converted() {
    // With b = 5.9055 in and z = 1.1811 in, p = (6 / b + 4) z^0.5 = 5.4513 psi = 37.59 kPa. 0.5 psi is 3447.38 Pa.
    let folder = Folder::new();
    let row = "--n 0.5 --kc 6lb --kphi 4lb/in^(n+2) --cohesion 0.5psi --friction-angle 0.5rad";
    let printed = folder.run(&format!("{CALIBRATE} {row}"));
    assert!(printed.lines().any(|line| line.split_whitespace().take(2).eq(["30.0", "37.59"])), "{printed}");
    assert_eq!(written_soil(&folder).1.parameters().cohesion, 3447.38);
}

#[test]
fn a_row_beyond_its_bearing_capacity_gets_more_cohesion_and_says_so() {
    // Without friction the plate bears 6.05 c = 6 kPa, and the row asks for 40 to 50 kPa.
    let (folder, clay) = (Folder::new(), Row([0.2, 0.0, 100.0, 1.0, 0.0]));
    let printed = folder.run(&format!("{CALIBRATE} {}", clay.options()));
    let (text, soil) = written_soil(&folder);
    assert!([&printed, &text].iter().all(|each| each.contains("cohesion was raised from 1 to")), "{text}");
    assert!(soil.parameters().cohesion > 5e3 && soil.parameters().friction_angle == 0.0, "{text}");
    assert!(clay.worst_error(&folder, SHALLOW, 0.0) < 0.15, "{text}");
}

#[test]
fn a_row_that_cannot_be_met_is_reported() {
    // At 1 cm this row asks for 15 Pa, which is less than the weight of the displaced soil, 157 Pa.
    let (folder, row) = (Folder::new(), Row([2.0, 0.0, 150.0, 1.0, 20.0]));
    let printed = folder.run(&format!("{CALIBRATE} {} --density 1600", row.options()));
    assert!(printed.contains("NOT met") && written_soil(&folder).0.contains("NOT met"), "{printed}");
}

#[test]
fn a_sands_small_cohesion_becomes_friction_of_the_same_strength_unless_it_is_to_be_kept() {
    let folder = Folder::new();
    let sand = Row([1.0, 0.0, 600.0, 0.3, 35.0]).options();
    let printed = folder.run(&format!("{CALIBRATE} {sand}"));
    let soil = written_soil(&folder).1.parameters();
    // The pressures run from 6 to 18 kPa.
    let lowest = 6e3;
    let given = 300.0 + lowest * 35f64.to_radians().tan();
    assert!((lowest * soil.friction_angle.tan() / given - 1.0).abs() < 0.003 && soil.cohesion == 0.0);
    assert!(printed.contains("--keep-cohesion"), "{printed}");
    folder.run(&format!("{CALIBRATE} {sand} --keep-cohesion"));
    assert_eq!(written_soil(&folder).1.parameters().cohesion, 300.0);
}
