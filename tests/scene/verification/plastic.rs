//! The solid of soil, against its law in closed form.

use super::{CUBE, WALLS, error, publish, step};
use crate::run::{Run, stock};

/// The axial stress at strains of 1, 4 and 10 %, kPa, and the gain of volume between the last two over the loss of
/// height, both logarithmic.
fn triaxial(settings: &str) -> ([f64; 3], f64) {
    let mut run = Run::new(stock("triaxial"), settings);
    run.assert_near("axialStress", 1e5, 1.0);
    let states = [10, 30, 60].map(|steps| {
        step(&mut run, 0.01, steps);
        let [volume, height] = ["volumetricStrain", "reachedStrain"].map(|loss| (1.0 - run.get(loss)).ln());
        [1e-3 * run.get("axialStress"), volume, height]
    });
    (states.map(|state| state[0]), (states[2][1] - states[1][1]) / (states[1][2] - states[2][2]))
}

#[test]
fn triaxial_yield_is_mohr_coulombs_at_any_step_and_lower_on_the_cap() {
    let slope = (std::f64::consts::FRAC_PI_4 + 11f64.to_radians()).tan();
    let (exact, dilation) = (100.0 * slope * slope + 2.0 * 14.0 * slope, slope * slope - 1.0);
    let cases = [
        ("Cap off, 10 ms", "solver.step=0.01", Some(dilation)),
        ("Cap off, 1 ms", "solver.step=0.001", Some(dilation)),
        ("Cap off, 10 ms, Poisson's ratio 0.49", "soil.poissonRatio=0.49", Some(dilation)),
        (
            "Cap off, 10 ms, no dilation, Mohr-Coulomb section",
            "soil.dilationAngle=0 soil.circularCone=false",
            Some(0.0),
        ),
        ("Cap at 110 kPa, 10 ms", "soil.preconsolidation=1e4", None),
    ];
    let rows = cases.map(|(name, settings, dilation)| {
        let (stresses @ [first, second, third], gain) = triaxial(settings);
        let is_right =
            dilation.map_or(100.0 < first && first < second && second < third && third < exact, |dilation| {
                stresses.iter().all(|&stress| error(stress, exact).abs() < 0.5)
                    && (gain - dilation).abs() < 0.01
            });
        let row = format!("{name} | {first:.1} | {second:.1} | {third:.1} | {gain:.3}");
        assert!(is_right, "{row}");
        row
    });
    publish("Axial stress, kPa | At 1 % | At 4 % | At 10 % | Dilatancy", &rows);
}

#[test]
fn an_even_pressure_compacts_along_the_hardening_law_and_unloads_elastically() {
    let soil = "plastic=true soil.youngsModulus=91e6 soil.poissonRatio=0.3 soil.preconsolidation=1e5 \
                soil.maxCompaction=0.1 soil.hardeningRate=1e-6 soil.density=50";
    let mut run = Run::new(&[CUBE, WALLS].concat(), soil);
    let (mut rows, mut reached, mut highest) = (Vec::new(), 0.0, 0.0f64);
    for target in [-0.01, -0.02, -0.03, -0.029, -0.028] {
        for share in 1..=10 {
            run.set(&format!("strain={}", reached + (target - reached) * f64::from(share.min(8)) / 8.0));
            step(&mut run, 0.05, 1);
        }
        reached = target;
        let pressure = -run.get("pull") / (1.0 + target).powi(2);
        highest = highest.max(pressure);
        // Eq. 19, and the elastic part.
        let exact = 0.1 * (1.0 - (-3e-6 * (highest - 1e5)).exp()) + pressure * 1.2 / 91e6;
        let lost = -run.get("volume").ln();
        rows.push(format!("{:.1} | {lost:.5} | {exact:.5}", 1e-3 * pressure));
        assert!(error(lost, exact).abs() < 0.1, "{rows:?}");
    }
    publish("Pressure, kPa | Loss of logarithmic volume | Exact", &rows);
}
