//! The terrain's limit loads, against the theory of plasticity. Bodies are 8 spacings across, and the cap is off.

use std::f64::consts::{FRAC_PI_4, PI};

use super::{TOOL, error, is_regenerating, publish_cell};
use crate::run::{Run, stock};

const BREADTH: f64 = 0.32;
const COHESION: f64 = 1e4;
const SOIL: &str = "soil.density=1700 soil.youngsModulus=1e7 soil.cohesion=1e4 soil.preconsolidation=1e8 \
                    terrain.spacing=0.04";

/// The mean of an output from `from` to `to`, s, per metre of a long tool. Two lengths cancel what the ends add.
fn per_length(settings: &str, output: &str, [short, long]: [f64; 2], [from, to]: [f64; 2]) -> f64 {
    let [less, more] = [short, long].map(|length| {
        let mut run = Run::new(TOOL, &format!("{SOIL} {settings} length={length}"));
        run.advance(from);
        run.advance(to - from);
        assert!(
            run.get("depth") - run.get("startDepth") < 0.1 * BREADTH && run.get("travel") < 0.1 * BREADTH
        );
        run.get(output)
    });
    (more - less) / (long - short)
}

#[track_caller]
fn check(case: &str, measured: f64, exact: f64, tolerance: f64) {
    let cell = format!("{measured:.2} for {exact:.2}, {:+.1} %", error(measured, exact));
    assert!(error(measured, exact).abs() < tolerance, "{case}: {cell}");
    publish_cell(case, &cell);
}

#[test]
fn a_strip_on_clay_bears_prandtls_load() {
    let settings = "soil.frictionAngle=0 thickness=0.32 height=0.1 friction=10 down=0.05 terrain.depth=0.32";
    let pressure = per_length(settings, "lift", [1.28, 2.56], [0.25, 0.45]) / BREADTH;
    check("Rough strip on clay", pressure / COHESION, 2.0 + PI, 5.0);
}

#[test]
fn a_rough_round_plate_on_clay_bears_its_exact_load() {
    let settings = "soil.frictionAngle=0 plate.diameter=0.32 rig.maxSpeed=0.05";
    let mut run = Run::new(stock("plate-rig"), &format!("{SOIL} {settings}"));
    run.advance(0.3);
    run.advance(0.2);
    assert!(run.get("reachedPenetration") < 0.1 * BREADTH);
    check("Rough round plate on clay", run.get("pressure") / COHESION, 6.05, 10.0);
}

#[test]
fn a_strip_on_weightless_soil_with_friction_bears_prandtls_load() {
    let cases = [(20.0f64, 0.48, [1.92, 3.2]), (30.0, 0.8, [2.56, 3.84])];
    for (degrees, depth, lengths) in cases.into_iter().take(if is_regenerating() { 2 } else { 1 }) {
        let settings = format!(
            "soil.frictionAngle={degrees}deg soil.dilationAngle={degrees}deg soil.maxDilation=1 gravity[3]=0 \
             thickness=0.32 height=0.1 friction=10 down=0.08 terrain.depth={depth}"
        );
        let pressure = per_length(&settings, "lift", lengths, [0.33, 0.44]) / BREADTH;
        let angle = degrees.to_radians();
        let exact = ((PI * angle.tan()).exp() * (FRAC_PI_4 + 0.5 * angle).tan().powi(2) - 1.0) / angle.tan();
        check(&format!("Rough strip, {degrees}°"), pressure / COHESION, exact, 15.0);
    }
}

#[test]
fn a_smooth_wall_meets_rankines_passive_force() {
    // At 30 degrees the coefficients are 3 and 1/3. Sand follows the wall's back, and cohesive soil stands.
    let weight = 0.5 * 1700.0 * 9.81 * BREADTH * BREADTH;
    let cases = [
        ("Smooth wall in sand", 0.0, weight * (3.0 - 1.0 / 3.0)),
        ("Smooth wall in soil of 5 kPa", 5e3, weight * 3.0 + 2.0 * 5e3 * BREADTH * 3f64.sqrt()),
    ];
    for (case, cohesion, exact) in cases {
        let settings = format!(
            "soil.frictionAngle=30deg soil.cohesion={cohesion} soil.youngsModulus=3e6 height=0.5 startDepth=0.32 \
             downTime=0.1 forward=0.05"
        );
        check(case, 1e-3 * per_length(&settings, "draft", [1.6, 3.2], [0.4, 0.8]), 1e-3 * exact, 10.0);
    }
}
