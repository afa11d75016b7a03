//! Bodies that go deep or sideways. Soil must stay outside them, and give back no more work than it took.

use super::{TOOL, fit_line, publish_cell, rolling};
use crate::run::{Run, wheel_rig};

const STEP: f64 = 0.01;

/// Runs the wheel rig, and returns each step's value of `output`.
fn watch(run: &mut Run, duration: f64, output: &str) -> Vec<[f64; 2]> {
    let (mut work, mut record) = (0.0, Vec::new());
    for step in 0..(duration / STEP) as u32 {
        let [travel, sinkage] = ["travel", "sinkage"].map(|name| run.get(name));
        run.advance(STEP);
        let (sine, cosine) = run.get("slipAngle").sin_cos();
        work += (run.get("sideForce") * sine - run.get("drawbarPull") * cosine)
            * (run.get("travel") - travel)
            + run.get("verticalForce") * (run.get("sinkage") - sinkage)
            + run.get("torque") * run.get("wheelSpin") * STEP;
        assert!(work > -1e-3, "the soil has given {} J in step {step}", -work);
        record.push([f64::from(step), run.get(output)]);
        // Across the middle of the tread. Soil may lie inside by a sixth of a spacing.
        let (heading, hub) = (run.get("heading"), run.get("travel"));
        let under = run.simulation.world().surface_height(hub * heading.cos(), hub * heading.sin());
        assert!(under + run.get("sinkage") < 0.01, "step {step}: soil at {under} m");
    }
    assert!(run.get("terrain.massError").abs() < 1e-5);
    record
}

#[test]
fn a_wheel_that_spins_in_place_digs_itself_into_sand_and_lugs_dig_deeper() {
    let depths =
        ["spinRate=0", "spinRate=4", "spinRate=4 wheel.lugCount=24 wheel.lugHeight=0.03"].map(|wheel| {
            let mut run = Run::new(wheel_rig(), &format!("soil.preset=dry-sand speed=0 {wheel}"));
            watch(&mut run, 2.0, "sinkage");
            1e3 * run.get("sinkage")
        });
    assert!(depths[1] > 2.0 * depths[0] && depths[2] > 1.3 * depths[1], "{depths:?}");
    publish_cell("Spinning in place", &format!("{:.0}, {:.0} and {:.0} mm", depths[0], depths[1], depths[2]));
}

#[test]
fn a_locked_wheel_bulldozes_for_three_metres() {
    let mut run = rolling(wheel_rig(), "slip=-1", 0.0);
    watch(&mut run, 3.5, "sinkage");
    let ahead = run.simulation.world().surface_height(run.get("travel") + 0.5, 0.0);
    // More than sliding friction, since it pushes a heap.
    assert!(run.get("travel") > 3.0 && ahead > 0.05 && run.get("drawbarPull") < -0.6 * 5000.0, "{ahead}");
    publish_cell("A locked wheel", &format!("Drag {:.2} of the load", -run.get("drawbarPull") / 5000.0));
}

#[test]
fn a_wheel_slides_sideways_with_little_ripple_in_any_heading() {
    let ripples = [0, 20, 45].map(|heading| {
        let mut run = rolling(wheel_rig(), &format!("slipAngle=90deg slip=-1 heading={heading}deg"), 0.0);
        100.0 * fit_line(&watch(&mut run, 2.4, "sideForce")[190..]).1 / 5000.0
    });
    assert!(ripples.iter().all(|&ripple| ripple < 5.0), "{ripples:?}");
    publish_cell(
        "Sliding sideways",
        &format!("{:.1}, {:.1} and {:.1} %", ripples[0], ripples[1], ripples[2]),
    );
}

#[test]
fn a_wheel_that_is_dropped_a_metre_rebounds_little_and_comes_to_rest() {
    let settings = "speed=0 rig.startHeight=1 load=981 rig.settleTime=0 rig.damping=0";
    let mut run = rolling(wheel_rig(), settings, 0.0);
    let sinkages: Vec<_> = watch(&mut run, 2.0, "sinkage").iter().map(|point| point[1]).collect();
    let deepest = sinkages.iter().copied().fold(0.0, f64::max);
    let rebound = deepest - sinkages[55..].iter().copied().fold(deepest, f64::min);
    assert!(rebound < 0.15 && (sinkages[199] - sinkages[190]).abs() < 2e-3, "{rebound}");
    publish_cell(
        "A wheel of 100 kg",
        &format!("Sinks {:.0} mm, and rebounds {:.0} mm", 1e3 * deepest, 1e3 * rebound),
    );
}

#[test]
fn a_blade_bulldozes_for_three_metres_and_leaves_no_soil_behind_it() {
    let settings = "thickness=0.1 length=0.8 friction=0.4 startDepth=0.08 downTime=0 forward=1 terrain.spacing=0.04 \
                    terrain.depth=0.32";
    let mut run = rolling(TOOL, settings, 0.0);
    for _ in 0..320 {
        run.advance(STEP);
        assert!(run.get("draft") >= 0.0);
    }
    let (world, blade) = (run.simulation.world(), run.get("travel"));
    // The heap spills around the blade's ends, but not as far as the middle of its track.
    let highest =
        (0..75).map(|step| world.surface_height(blade - 0.04 * f64::from(step), 0.0)).fold(-1.0, f64::max);
    let heap = world.surface_height(blade + 0.2, 0.0);
    assert!(blade > 3.0 && highest < -0.07 && heap > 0.2, "{highest} {heap}");
    assert!(run.get("terrain.massError").abs() < 1e-5);
    publish_cell("A blade", &format!("Its track is at least {:.0} mm deep", -1e3 * highest));
}

#[test]
fn a_rough_wheel_digs_out_half_a_bands_thickness_of_soil_for_each_metre_of_slip() {
    let mut run = Run::new(wheel_rig(), "speed=0 spinRate=6 wheel.friction=1 soil.bandThickness=0.04");
    run.advance(1.5);
    // The segment of the wheel's circle that is under the surface.
    let pit = |run: &Run| {
        let angle = 2.0 * (1.0 - run.get("sinkage") / 0.5).acos();
        0.125 * (angle - angle.sin())
    };
    let before = pit(&run);
    run.advance(1.5);
    let (dug, exact) = (pit(&run) - before, 0.5 * 0.04 * 3.0 * 1.5);
    assert!((dug / exact - 1.0).abs() < 0.25, "{dug} {exact}");
}
