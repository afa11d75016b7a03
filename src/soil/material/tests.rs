//! The law at a single point, against closed forms and against the paper's own form of the surface.

use nalgebra::Matrix3;
use proptest::{prelude::*, test_runner::RngSeed};

use super::{Law, Point, SoilParameters};
use crate::math::{
    Deviator, Lanes,
    wide::{Wide, vectorised},
};

const CAP_OFF: f64 = 1e8;

fn paper_soil() -> SoilParameters {
    SoilParameters {
        youngs_modulus: 91e6,
        cohesion: 14e3,
        friction_angle: 22f64.to_radians(),
        max_compaction: 0.1,
        hardening_rate: 1e-6,
        ..SoilParameters::REFERENCE
    }
}

fn diagonal(x: f64, y: f64, z: f64) -> [[f64; 3]; 3] {
    [[x, 0.0, 0.0], [0.0, y, 0.0], [0.0, 0.0, z]]
}

fn strained(law: &Law<f64>, mut point: Point<f64>, strain: &[[f64; 3]; 3]) -> Point<f64> {
    let (volume, shear) = Deviator::split(strain);
    law.advance(&mut point, volume, &shear, true);
    point
}

fn stress(point: &Point<f64>) -> Matrix3<f64> {
    Matrix3::from(point.deviator.matrix(-point.pressure))
}

/// Strains along z in 2000 steps while x is held at the cell pressure, and y too unless `plane_strain`.
/// Returns the last point and the last step's strain.
fn loaded(
    soil: &SoilParameters,
    start: Point<f64>,
    axial: f64,
    plane_strain: bool,
) -> (Point<f64>, [f64; 3]) {
    let (law, step) = (Law::new(soil), axial / 2000.0);
    let (mut point, mut last) = (start, [0.0; 3]);
    for _ in 0..2000 {
        let (mut low, mut high) = (-10.0 * step.abs(), 10.0 * step.abs());
        let mut next = point;
        for _ in 0..50 {
            let side = 0.5 * (low + high);
            last = [side, if plane_strain { 0.0 } else { side }, step];
            next = strained(&law, point, &diagonal(last[0], last[1], last[2]));
            *(if stress(&next).m11 > -start.pressure { &mut high } else { &mut low }) = side;
        }
        point = next;
    }
    (point, last)
}

/// Mohr-Coulomb's largest compressive stress beside a smallest one.
fn passive_stress(soil: &SoilParameters, smallest: f64) -> f64 {
    let root = (std::f64::consts::FRAC_PI_4 + 0.5 * soil.friction_angle).tan();
    smallest * root * root + 2.0 * soil.cohesion * root
}

#[test]
fn the_papers_soil_yields_in_triaxial_compression_at_261_3_kpa() {
    for circular_cone in [false, true] {
        let soil = SoilParameters { circular_cone, ..paper_soil() };
        let (point, _) = loaded(&soil, Point::virgin(1e5, CAP_OFF), -0.02, false);
        assert!((stress(&point).m33 + 261.3e3).abs() < 50.0, "{}", stress(&point).m33);
    }
}

#[test]
fn strength_follows_mohr_coulomb_in_plane_strain_and_extension() {
    for (cohesion, degrees) in [(14e3, 22.0), (0.0, 35.0), (2e4, 0.0)] {
        let soil = SoilParameters { cohesion, friction_angle: f64::to_radians(degrees), ..paper_soil() };
        let start = Point::virgin(1e5, CAP_OFF);
        let plane = -stress(&loaded(&soil, start, -0.1, true).0).m33;
        let extension = -stress(&loaded(&soil, start, 0.02, false).0).m33;
        // The rounded corners add up to 1 % to the shear strength, and so twice that to the stress ratio.
        assert!((0.9999..1.02).contains(&(plane / passive_stress(&soil, 1e5))), "{plane}");
        assert!((0.9999..1.02).contains(&(1e5 / passive_stress(&soil, extension))), "{extension}");
    }
}

#[test]
fn hydrostatic_compaction_follows_equation_19_for_any_step() {
    let soil = paper_soil();
    let law = Law::new(&soil);
    for steps in [1, 10, 1000] {
        let mut point = Point::virgin(0.0, 5e4);
        for n in 1..=steps {
            let step = -0.12 / 3.0 / f64::from(steps);
            point = strained(&law, point, &diagonal(step, step, step));
            let plastic = 3.0 * step * f64::from(n) + point.pressure / soil.bulk_modulus();
            if point.pressure > 5e4 {
                let kappa = -15e4 + (1.0 + plastic / soil.max_compaction).ln() / soil.hardening_rate;
                assert!((-3.0 * point.pressure / kappa - 1.0).abs() < 1e-6, "{steps} steps, {point:?}");
            }
        }
        assert!(point.pressure > 1e6);
        let unloaded = strained(&law, point, &diagonal(1e-3, 1e-3, 1e-3));
        assert_eq!(unloaded.voids, point.voids);
        assert!((point.pressure - unloaded.pressure - 3e-3 * soil.bulk_modulus()).abs() < 1e-6);
    }
}

#[test]
fn fully_compacted_soil_is_elastic() {
    let soil = SoilParameters { hardening_rate: 1e-3, max_compaction: 0.01, ..paper_soil() };
    let point = strained(&Law::new(&soil), Point::virgin(0.0, 1e3), &diagonal(-0.01, -0.01, -0.01));
    assert!((point.pressure / (0.02 * soil.bulk_modulus()) - 1.0).abs() < 1e-9, "{point:?}");
}

#[test]
fn dilation_follows_its_angle_and_ends_at_its_limit() {
    let soil = SoilParameters { dilation_angle: 10f64.to_radians(), max_dilation: 0.02, ..paper_soil() };
    let start = Point::virgin(1e5, CAP_OFF);
    let volume_per_axial = |step: [f64; 3]| step.iter().sum::<f64>() / -step[2];
    let sine = soil.dilation_angle.sin();
    let (_, step) = loaded(&soil, start, -0.01, false);
    assert!((volume_per_axial(step) - 2.0 * sine / (1.0 - sine)).abs() < 1e-6);
    let (point, step) = loaded(&soil, start, -0.2, false);
    assert!(volume_per_axial(step).abs() < 1e-6);
    assert!((Law::new(&soil).plastic_volume_strain(&point) - 0.02).abs() < 1e-12);
}

#[test]
fn shear_on_the_cap_hardens_it_until_the_crown_is_reached() {
    let soil = SoilParameters { cohesion: 0.0, ..SoilParameters::REFERENCE };
    let (point, step) = loaded(&soil, Point::virgin(2e4, 2e4), -2.0, false);
    // At the crown, the critical state, flow keeps the volume and q / p = b / a.
    let (s, ratio) = (0.4 / 3f64.sqrt(), soil.cap_ratio);
    let height = 3.0 * s / ((s * ratio).hypot(1.0) + s * ratio);
    let critical = height / (1.0 - ratio * height / 3.0);
    assert!((point.deviator.second_invariant().sqrt() / point.pressure / critical - 1.0).abs() < 1e-3);
    assert!((step.iter().sum::<f64>() / step[2]).abs() < 1e-3);
    assert!(point.voids < 0.8);
}

#[test]
fn tension_ends_at_the_cutoff_and_leaves_the_voids() {
    for (cohesion, degrees, limit) in [(2e3, 30.0, 1e3 * 3f64.sqrt()), (0.0, 30.0, 0.0), (2e3, 0.0, 1e3)] {
        let soil = SoilParameters {
            cohesion,
            friction_angle: f64::to_radians(degrees),
            ..SoilParameters::REFERENCE
        };
        let point = strained(&Law::new(&soil), Point::virgin(0.0, 2e4), &diagonal(0.1, 0.1, 0.1));
        assert!((point.pressure + limit).abs() < 1e-6, "{point:?}");
        assert_eq!(point.voids, 1.0);
    }
}

/// How far the stress lies outside the surface, Pa, from the paper's appendix and the principal stresses.
fn violation(soil: &SoilParameters, point: &Point<f64>) -> f64 {
    let (sine, cosine) = soil.friction_angle.sin_cos();
    let (s, xi_c) = (
        2.0 * sine / (3f64.sqrt() * (3.0 - sine)),
        soil.cohesion * 6.0 * cosine / (3f64.sqrt() * (3.0 - sine)),
    );
    let principal = Matrix3::from(point.deviator.matrix(0.0)).symmetric_eigenvalues();
    let mohr_coulomb =
        3f64.sqrt() * ((1.0 + sine) * principal.max() - (1.0 - sine) * principal.min()) / (3.0 - sine);
    // The rounded section lies within 1.3 % outside the sharp one.
    let q = if soil.circular_cone { principal.norm() / 2f64.sqrt() } else { mohr_coulomb / 1.013 };
    let i1 = -3.0 * point.pressure;

    let cutoff = soil.tension_cutoff * if s > 0.0 { xi_c / s } else { 3.0 * soil.cohesion };
    let angle = s.atan();
    let centre = (cutoff - xi_c * angle.cos()) / (1.0 - angle.sin());
    let on_circle = i1 > centre + (cutoff - centre) * angle.sin();
    let tension = if on_circle { (i1 - centre).hypot(q) - (cutoff - centre) } else { f64::MIN };

    let plastic = (point.voids.min(1.0)).ln() / soil.hardening_rate;
    let (kappa, ratio) = (-3.0 * point.virgin_cap + plastic, soil.cap_ratio);
    let b = (xi_c - s * kappa) / ((s * ratio).hypot(1.0) + s * ratio);
    let a = kappa + ratio * b;
    let on_ellipse = point.voids > 1e-29 && i1 < a + s * ratio * ratio * b / (s * ratio).hypot(1.0);
    let compression = if on_ellipse { ((i1 - a) / ratio).hypot(q) - b } else { f64::MIN };
    (q + s * i1 - xi_c).max(tension).max(compression)
}

/// The stress times the part of the strain that was not elastic, J/m^3.
fn dissipation(
    soil: &SoilParameters,
    before: &Point<f64>,
    after: &Point<f64>,
    strain: &[[f64; 3]; 3],
) -> f64 {
    let change = stress(after) - stress(before);
    let elastic = ((1.0 + soil.poisson_ratio) * change
        - Matrix3::identity() * soil.poisson_ratio * change.trace())
        / soil.youngs_modulus;
    stress(after).dot(&(Matrix3::from(*strain) - elastic))
}

fn decades(from: f64, to: f64) -> impl Strategy<Value = f64> {
    (from..to).prop_map(|exponent| 10f64.powf(exponent))
}

prop_compose! {
    fn any_soil()(
        youngs_modulus in decades(4.0, 9.0), poisson_ratio in 0.0..0.49,
        cohesion in prop_oneof![Just(0.0), decades(1.0, 6.0)],
        friction_angle in prop_oneof![1 => Just(0.0), 4 => 0.01..1.04],
        dilation in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
        preconsolidation in decades(1.0, 8.0), max_compaction in decades(-3.0, 0.3),
        hardening_rate in decades(-9.0, -2.0), max_dilation in 0.0..1.0, cap_ratio in decades(-1.0, 1.3),
        tension_cutoff in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0], circular_cone: bool,
    ) -> SoilParameters {
        SoilParameters {
            band_thickness: 0.0,
            density: 1700.0, youngs_modulus, poisson_ratio, cohesion, friction_angle,
            dilation_angle: dilation * friction_angle, preconsolidation, max_compaction, hardening_rate,
            max_dilation, cap_ratio, tension_cutoff, circular_cone,
        }
    }
}

fn any_strain(largest_decade: f64) -> impl Strategy<Value = [[f64; 3]; 3]> {
    let entries = prop::array::uniform3(prop::array::uniform3(-1.0..1.0f64));
    (entries, decades(-7.0, largest_decade), -1.5..0.5f64).prop_map(|(entries, size, swell)| {
        ((Matrix3::from(entries) + Matrix3::identity() * swell) * size).into()
    })
}

/// The same increment through the sixteen-lane `f32` code.
fn strained_wide(soil: &SoilParameters, point: &Point<f64>, strain: &[[f64; 3]; 3]) -> Point<f64> {
    vectorised!(simd => {
        let wide = |x| Wide::splat(simd, x);
        let (volume, shear) = Deviator::split(&strain.map(|row| row.map(wide)));
        let mut point = point.map(wide);
        Law::new(soil).map(wide).advance(&mut point, volume, &shear, wide(1.0).exceeds(0.0));
        point.map(|x| f64::from(x.largest()))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_increment_ends_inside_the_surface_and_dissipates(
        soil in any_soil(), path in prop::collection::vec(any_strain(0.0), 1..20),
    ) {
        let law = Law::new(&soil);
        let mut point = Point::virgin(0.0, soil.preconsolidation);
        for strain in &path {
            let next = strained(&law, point, strain);
            let size = Matrix3::from(*strain).norm();
            let scale = stress(&next).norm() + soil.cohesion + 1.0;
            prop_assert!(violation(&soil, &next) < 1e-6 * scale, "{point:?} to {next:?}");
            let rounding = 1e-8 * scale * (size + scale / soil.youngs_modulus);
            prop_assert!(dissipation(&soil, &point, &next, strain) > -rounding, "{point:?} to {next:?}");
            point = next;
        }
    }

    #[test]
    fn single_precision_lanes_stay_inside_the_surface(
        soil in any_soil(), path in prop::collection::vec(any_strain(-1.0), 1..10),
    ) {
        let mut point = Point::virgin(0.0, soil.preconsolidation);
        for strain in &path {
            point = strained_wide(&soil, &point, strain);
            let scale = stress(&point).norm() + soil.cohesion + 1.0;
            // The voids resolve the cap's place to 1e-7 / D.
            prop_assert!(violation(&soil, &point) < 1e-4 * scale + 1e-6 / soil.hardening_rate, "{point:?}");
        }
    }

    #[test]
    fn single_precision_lanes_follow_the_scalar_law(path in prop::collection::vec(any_strain(-2.0), 1..20)) {
        let soil = SoilParameters { dilation_angle: 0.2, ..SoilParameters::REFERENCE };
        let law = Law::new(&soil);
        let mut point = Point::virgin(1.5e4, soil.preconsolidation);
        for strain in &path {
            let wide = strained_wide(&soil, &point, strain);
            point = strained(&law, point, strain);
            // The lanes stop iterating at 0.2 % of the cap, and at 2 % of the far smaller tension cap.
            prop_assert!((stress(&wide) - stress(&point)).norm() < 0.01 * point.cap, "{wide:?} against {point:?}");
        }
    }
}
