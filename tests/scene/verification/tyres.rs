//! Pneumatic tyres, on hard ground and on soft.

use std::f64::consts::PI;

use super::{error, publish, rolling};
use crate::run::{Run, assert_refused, wheel_rig};

fn on_a_road() -> String {
    format!("{}[roads.yard]\nx = [-2, 50]\ny = [-2, 2]\n", wheel_rig())
}

#[test]
fn on_hard_ground_the_mean_pressure_is_near_the_inflation_pressure() {
    let cases = [("Road", 3e5), ("Road", 1e5), ("Road", 5e4), ("`hard-clay`", 1e5)];
    let rows = cases.map(|(ground, pressure)| {
        let scene = if ground == "Road" { on_a_road() } else { wheel_rig().to_owned() };
        let mut run = Run::new(&scene, &format!("soil.preset=hard-clay slip=0.02 wheel.pressure={pressure}"));
        run.advance(0.8);
        let [area, deflection, force] = run.means(["contactArea", "deflection", "verticalForce"], 0.01, 20);
        // A plane cuts an ellipse from the crown, whose radius across is width^2 / (8 crown).
        let ellipse = 2.0 * PI * deflection * (0.5f64 * 0.09 / (8.0 * 0.024)).sqrt();
        let row = format!(
            "{ground} | {:.0} | {:.0} | {:.1}",
            1e-3 * pressure,
            1e-3 * force / area,
            1e3 * deflection
        );
        assert!(error(force, 5000.0).abs() < 1.0 && error(force / area, pressure).abs() < 15.0, "{row}");
        assert!(error(area, ellipse).abs() < 20.0, "{row}: {area} {ellipse}");
        row
    });
    publish("Ground | Inflation, kPa | Mean contact pressure, kPa | Deflection, mm", &rows);
}

#[test]
fn on_soft_ground_less_pressure_gives_a_longer_patch_a_shallower_rut_and_more_pull() {
    let mut run = Run::new(wheel_rig(), "");
    // The pressure changes while the wheel runs.
    let results = [2e5, 1e5, 6e4, 4e4].map(|pressure| {
        run.set(&format!("wheel.pressure={pressure}"));
        run.advance(2.0);
        let outputs = ["contactArea", "rutDepth", "drawbarPull", "soilStress[1]", "deflection"];
        (pressure, run.means(outputs, 0.01, 40))
    });
    let trend = |output: usize, sign: f64| results.is_sorted_by_key(|(_, means)| sign * means[output]);
    assert!(
        trend(0, 1.0) && trend(1, -1.0) && trend(2, 1.0) && trend(3, -1.0) && trend(4, 1.0),
        "{results:?}"
    );
    let rows = results.map(|(pressure, [area, rut, pull, stress, deflection])| {
        let [pressure, stress, rut, deflection] =
            [1e-3 * pressure, 1e-3 * stress, 1e3 * rut, 1e3 * deflection];
        format!("{pressure:.0} | {deflection:.0} | {area:.3} | {rut:.0} | {:.3} | {stress:.0}", pull / 5000.0)
    });
    publish(
        "Inflation, kPa | Deflection, mm | Area, m² | Rut, mm | Pull / load | Stress at 0.2 m, kPa",
        &rows,
    );
}

#[test]
fn a_hard_tyre_with_no_crown_acts_as_a_rigid_wheel() {
    let [rigid, tyre] = ["", "wheel.pressure=5e5 wheel.crownRatio=0"].map(super::steady);
    assert!((tyre[0] - rigid[0]).abs() < 0.015 && error(tyre[1], rigid[1]).abs() < 5.0, "{rigid:?} {tyre:?}");
}

#[test]
fn the_stress_under_a_tyre_on_elastic_ground_is_boussinesqs() {
    let settings = "speed=0 rig.damping=50 wheel.pressure=1e5 soil.youngsModulus=2e7 soil.cohesion=1e6 \
                    soil.preconsolidation=1e8 terrain.depth=1 stressDepth[1]=0.2 stressDepth[2]=0.32";
    let mut run = Run::new(wheel_rig(), settings);
    run.advance(0.6);
    let (area, weight) = (run.get("contactArea"), 1550.0 * 9.81);
    for (output, depth) in [("soilStress[1]", 0.2f64), ("soilStress[2]", 0.32)] {
        let exact = 5000.0 / area * (1.0 - (1.0 + area / PI / (depth * depth)).powf(-1.5)) + weight * depth;
        run.assert_near(output, exact, 0.1 * exact);
    }
}

#[test]
fn a_tyre_rolls_on_its_radius_less_a_third_of_its_deflection_and_takes_work_to_roll() {
    let at = |slip: f64| {
        let mut run = rolling(&on_a_road(), &format!("wheel.pressure=6e4 slip={slip}"), 1.0);
        run.means(["drawbarPull", "deflection", "torque", "wheelSpin"], 0.01, 100)
    };
    let free = at(0.0)[1] / 3.0 / 0.5;
    let ([braking, ..], [driving, ..], [pull, _, torque, spin]) = (at(0.7 * free), at(1.3 * free), at(free));
    assert!(braking < 0.0 && driving > 0.0, "{braking} {driving}");
    let resistance = (torque * spin - pull) / 5000.0;
    assert!((0.003..0.03).contains(&resistance), "{resistance}");
}

#[test]
fn a_flat_tyre_rests_on_its_rim() {
    let settings = "speed=0 wheel.pressure=100 wheel.carcassStiffness=100 wheel.sectionHeight=0.1";
    let run = rolling(&on_a_road(), settings, 1.5);
    run.assert_near("deflection", 0.08, 0.002);
    run.assert_near("sinkage", 0.0, 0.002);
}

#[test]
fn lugs_and_tyres_that_cannot_be_are_refused() {
    let refused = |settings: &str, parts: &[&str]| assert_refused(Run::try_new(wheel_rig(), settings), parts);
    refused("wheel.lugCount=8 wheel.lugHeight=0.6", &["shapes.rim.lugs.height is 0.6 m", "0 to 0.5 m"]);
    refused(
        "wheel.lugCount=100 wheel.lugHeight=0.02 wheel.lugThickness=0.04",
        &["thickness is 0.04 m", "gap"],
    );
    refused("wheel.sectionHeight=0.7", &["tyre.sectionHeight is 0.7 m", "0 to 0.5 m"]);
    refused("wheel.lugCount=8 wheel.lugHeight=0.02 bed.length=1", &["need the terrain"]);
    let mut on_a_bed = Run::new(wheel_rig(), "wheel.pressure=1e5 bed.length=1 terrain.spacing=0.1");
    assert_refused(on_a_bed.simulation.advance(0.01, &on_a_bed.values, &[]), &["need the terrain"]);
    let boxed = format!(
        "{}[shapes.lump]\ntype = 'box'\nbody = 'wheel'\nsize = [1, 1, 1]\ntyre.pressure = 1",
        wheel_rig()
    );
    assert_refused(Run::try_new(&boxed, ""), &["shapes.lump.tyre", "only a cylinder"]);
}

#[test]
fn a_tyre_slides_sideways_as_smoothly_as_a_rigid_wheel() {
    let mut run = rolling(wheel_rig(), "wheel.pressure=6e4 slipAngle=90deg slip=-1", 1.9);
    let forces = (0..50).map(|step| [f64::from(step), run.means(["sideForce"], 0.01, 1)[0]]);
    let (_, ripple) = super::fit_line(&Vec::from_iter(forces));
    assert!(ripple < 0.05 * 5000.0, "{ripple}");
}

#[test]
fn a_leaning_tyre_stands_on_its_crown() {
    let leaning = on_a_road().replace("body = \"wheel\"", "body = \"wheel\"\nroll = \"0.15 rad\"");
    let run = rolling(&leaning, "speed=0 rig.startHeight=0.02 rig.damping=30 wheel.pressure=1e5", 1.5);
    run.assert_near("sinkage", 0.0, 0.003);
}

#[test]
fn a_loaded_tyre_that_turns_rigid_is_warned_of() {
    let mut run = rolling(&on_a_road(), "speed=0 wheel.pressure=5e4", 0.5);
    assert_eq!(run.simulation.take_warnings().next(), None);
    run.set("wheel.pressure=0");
    run.advance(0.01);
    assert!(run.simulation.take_warnings().any(|warning| warning.contains("1 Pa")));
}

#[test]
fn a_tyres_lugs_stop_at_the_firm_ground() {
    let settings =
        "speed=0 spinRate=8 terrain.depth=0.16 wheel.pressure=1e5 wheel.lugCount=24 wheel.lugHeight=0.04";
    let mut run = Run::new(wheel_rig(), &format!("soil.preset=dry-sand {settings}"));
    run.advance(3.0);
    run.assert_near("sinkage", 0.16 - 0.04, 0.003);
}
