//! The elastic solid, against closed forms.

use super::{CUBE, WALLS, error, is_regenerating, publish, step};
use crate::run::Run;

const PAPER: &str = "strainPoints = \"particles\"\nbasis = \"quadratic\"\n";

/// The cube's error against Eq. 36 or 37 at a strain, in per cent. A negative strain is even on all sides.
/// None if the solid warns that it is tangled or unsolved.
fn cube_error(variant: &str, particles: u32, poisson: f64, strain: f64) -> Option<f64> {
    let (walls, modulus) = if strain < 0.0 { (WALLS, 1e6 / (1.0 - 2.0 * poisson)) } else { ("", 1e6) };
    // So light a cube comes to rest within three steps.
    let settings = format!("particles={particles} soil.poissonRatio={poisson} soil.density=50");
    let mut run = Run::new(&[CUBE, walls, variant].concat(), &settings);
    for share in [0.5, 1.0, 1.0, 1.0, 1.0] {
        run.set(&format!("strain={}", share * strain));
        run.advance(0.05);
        if run.simulation.take_warnings().next().is_some() {
            return None;
        }
    }
    let stretch = 1.0 + strain;
    Some(error(run.get("pull"), 0.5 * modulus * stretch * (stretch * stretch - 1.0)))
}

#[test]
fn stretch_and_compression_follow_st_venant_kirchhoff() {
    let mut rows = Vec::new();
    for (poisson, squeeze) in [(0.1, -0.12), (0.25, -0.12), (0.49, -0.005)] {
        let errors = [(6, 0.15), (11, 0.15), (6, squeeze), (11, squeeze)]
            .map(|(particles, strain)| cube_error("", particles, poisson, strain).expect("no warning"));
        assert!(errors.iter().all(|error| error.abs() < 0.5), "{poisson}: {errors:?}");
        rows.push(format!("{poisson} | {}", errors.map(|error| format!("{error:+.3} %")).join(" | ")));
    }
    publish("Poisson's ratio | Stretch, 6³ | Stretch, 11³ | Compression, 6³ | Compression, 11³", &rows);
}

#[test]
fn the_papers_placement_improves_with_particles_and_with_stabilisation() {
    let cases: &[_] =
        if is_regenerating() { &[(6, 0), (11, 0), (6, 100), (11, 100)] } else { &[(4, 0), (6, 0), (4, 1)] };
    let (mut rows, mut stretches) = (Vec::new(), Vec::new());
    for (particles, alpha) in cases {
        let variant = format!("{PAPER}stabilisation = {alpha}");
        let errors = [0.15, -0.12].map(|strain| cube_error(&variant, *particles, 0.25, strain));
        let cells = errors.map(|error| error.map_or("Unstable".into(), |error| format!("{error:+.2} %")));
        rows.push(format!("{particles}³ | {alpha} | {}", cells.join(" | ")));
        stretches.push(errors[0].expect("a stretch is stable").abs());
    }
    publish("Particles | alpha | Stretch by 15 % | Compression by 12 %", &rows);
    assert!(stretches[1] < stretches[0] && stretches[2] < stretches[0], "{rows:?}");
}

#[test]
fn an_even_traction_gives_an_even_strain() {
    let free = CUBE.split_once("top = ").unwrap().0;
    let patch = "top.pressure = 1e4\nback.hold = \"sliding\"\nright.hold = \"sliding\"\ntolerance = 1e-10";
    let mut run = Run::new(&[free, patch].concat(), "particles=7 soil.density=50");
    let positions = |run: &Run| run.simulation.world().solid().unwrap().positions().to_vec();
    let start = positions(&run);
    step(&mut run, 0.05, 14);
    // The strain e along z and -e / 4 across it, at which the true stress is the pressure.
    let stretches = |strain: f64| [-0.25, -0.25, 1.0].map(|share| (1.0 + 2.0 * share * strain).sqrt());
    let strain = (0..50).fold(0.0, |strain, _| -0.01 * stretches(strain)[0].powi(2) / stretches(strain)[2]);
    let off = start.iter().zip(positions(&run)).flat_map(|(start, end)| {
        (0..3).map(move |axis| ((end[axis] + 0.5) - (start[axis] + 0.5) * stretches(strain)[axis]).abs())
    });
    let worst = off.fold(0.0, f64::max) / strain.abs();
    publish(
        "Patch test | Worst error of a particle, over the top's displacement",
        &[format!("7³ particles, 10 kPa on the top | {worst:.0e}")],
    );
    assert!(worst < 1e-8, "{worst}");
}

/// An elastic box that is fixed at its back, with the output `tip`.
fn cantilever(size: [f64; 3], spacing: f64, settings: &str) -> Run {
    let scene = format!(
        "version = 1
        name = 'cantilever'
        solid = {{ type = 'box', size = {size:?}, spacing = {spacing}, plastic = false, back.hold = 'fixed' }}
        outputs.tip = {{ value = '-faceShift(front, z)', unit = 'm', description = 'Deflection' }}"
    );
    Run::new(&scene, settings)
}

#[test]
fn a_strip_that_is_thinner_than_its_spacing_bends_as_a_beam() {
    let mut run = cantilever(
        [1.0, 0.1, 0.03],
        0.1,
        "soil.density=100 soil.youngsModulus=1e8 soil.poissonRatio=0 solver.step=0.05",
    );
    step(&mut run, 0.05, 30);
    let exact = 1.5 * 100.0 * 9.81 / (1e8 * 0.03 * 0.03);
    run.assert_near("tip", exact, 0.03 * exact);
}

#[test]
fn a_cantilever_bends_as_timoshenkos_does() {
    let mut run = cantilever(
        [1.2, 0.2, 0.2],
        0.05,
        "soil.density=1000 soil.youngsModulus=1e8 soil.poissonRatio=0.25 solver.step=0.05",
    );
    step(&mut run, 0.05, 12);
    let (load, length, area, shear_factor) = (1000.0 * 9.81 * 0.04, 1.2f64, 0.04, 12.5 / 14.75);
    let exact = load * length.powi(4) / (8.0 * 1e8 * area * area / 12.0)
        + load * length.powi(2) / (2.0 * shear_factor * 4e7 * area);
    let (tip, off) = (run.get("tip"), error(run.get("tip"), exact));
    publish(
        "Tip deflection | Timoshenko | Error",
        &[format!("{:.3} mm | {:.3} mm | {off:+.1} %", 1e3 * tip, 1e3 * exact)],
    );
    assert!(off.abs() < 5.0, "{off} %");
}
