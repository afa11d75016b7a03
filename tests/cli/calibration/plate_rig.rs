//! The ram follows its input, and never strikes the soil.

use crate::folder::Folder;

fn reached(folder: &Folder) -> Vec<f64> {
    folder.column("out/result.csv", "reachedPenetration")
}

#[test]
fn a_jump_is_followed_at_the_top_speed_in_either_direction() {
    let folder = Folder::new();
    folder.write("jump.csv", "time,penetration\n0,0\n0.2,0\n0.2,0.05\n0.5,0.05\n0.5,0.01\n0.8,0.01\n");
    folder.run("run plate-rig -o out --input jump.csv --stop-time 0.8");
    let reached = reached(&folder);
    let fastest =
        reached.array_windows().map(|[before, after]| (after - before).abs() / 0.01).fold(0.0, f64::max);
    assert!((fastest - 0.25).abs() < 1e-3, "{fastest} m/s");
    assert!((reached[50] - 0.05).abs() < 1e-6 && (reached[80] - 0.01).abs() < 1e-6, "{reached:?}");
}

#[test]
fn a_ramp_is_followed_into_hard_ground() {
    let folder = Folder::new();
    folder.write("ramp.csv", "time,penetration\n0,0\n0.2,0.04\n");
    folder.run("run plate-rig -o out --soil hard-clay --input ramp.csv --stop-time 0.2 --step 0.002");
    // The input is held over a step of 2 ms, and the drive lags by two more: 1.2 mm at most.
    for (index, reached) in reached(&folder).into_iter().enumerate() {
        assert!((0.0004 * index as f64 - reached).abs() < 1.2e-3, "{reached} m after {index} steps");
    }
}

#[test]
fn with_no_input_the_plate_goes_to_ten_centimetres() {
    let folder = Folder::new();
    folder.run("run plate-rig -o out --set plate.diameter=0.4");
    folder.assert_ends_at("reachedPenetration", 0.1);
    let [force, pressure] =
        ["force", "pressure"].map(|name| folder.column("out/result.csv", name).pop().unwrap());
    assert!(force > 1e3 && (force / pressure - 0.125_664).abs() < 1e-6, "{force} N, {pressure} Pa");
}
