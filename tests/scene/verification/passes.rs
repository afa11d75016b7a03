//! A rut deepens less with each pass.

use super::{fit_line, is_regenerating, publish};
use crate::run::Run;

/// The wheel rig, which lifts its wheel at the end of a track of 2 m and takes it back.
const SHUTTLE: &str = include_str!("shuttle.toml");
/// s.
const PERIOD: f64 = 3.0;

/// Each pass's rut depth, mm, and motion resistance, N, in the middle of the track.
fn passes(settings: &str, count: u32) -> Vec<[f64; 2]> {
    let mut run = Run::new(SHUTTLE, &format!("soil.preset=reference {settings}"));
    let pass = |_| {
        run.advance(1.1);
        run.advance(0.4);
        let resistance = run.get("resistance");
        run.advance(PERIOD - 1.5);
        let world = run.simulation.world();
        let places =
            (0..64).map(|step| [0.7 + 0.04 * f64::from(step / 4), 0.04 * f64::from(step % 4) - 0.07]);
        [-1e3 * places.map(|[x, y]| world.surface_height(x, y)).sum::<f64>() / 64.0, resistance]
    };
    (0..count).map(pass).collect()
}

#[test]
fn each_pass_deepens_the_rut_less_and_the_depth_follows_a_power_of_their_number() {
    let spacings: &[f64] = if is_regenerating() { &[0.04, 0.02] } else { &[0.04] };
    let mut exponents = Vec::new();
    let row = |spacing: &f64| {
        let passes = passes(&format!("terrain.spacing={spacing}"), 10);
        let depths: Vec<_> = [0.0].into_iter().chain(passes.iter().map(|pass| pass[0])).collect();
        let gains: Vec<_> = depths.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(gains.is_sorted_by(|a, b| a > b) && gains[9] > 0.0, "{gains:?}");
        assert!(passes[1][1] < 0.8 * passes[0][1], "{passes:?}");
        let logarithms = (1..).zip(&passes).map(|(number, pass)| [f64::from(number).ln(), pass[0].ln()]);
        let exponent = fit_line(&Vec::from_iter(logarithms)).0.recip();
        exponents.push(exponent);
        assert!(
            (2.0..5.0).contains(&exponent) && (exponent / exponents[0] - 1.0).abs() < 0.15,
            "{exponents:?}"
        );
        let depths = [1, 2, 3, 5, 10].map(|pass| format!("{:.0}", depths[pass])).join(", ");
        format!(
            "{} cm | {depths} | {:.0}, {:.0} | {exponent:.2}",
            100.0 * spacing,
            passes[0][1],
            passes[1][1]
        )
    };
    let rows = Vec::from_iter(spacings.iter().map(row));
    publish("Spacing | Rut after 1, 2, 3, 5 and 10 passes, mm | Resistance in the first two, N | a", &rows);
}
