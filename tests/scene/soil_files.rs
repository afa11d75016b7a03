//! What a soil file may hold, and what its errors say.

use terrafmu::scene::{Soil, stock_soils};
use terrafmu::soil::material::SoilParameters;

use crate::run::assert_refused;

const CLAY: &str = r#"version = 1
density = 1600
youngsModulus = 1.5e6
poissonRatio = 0.35
cohesion = 12e3
frictionAngle = "11 deg"
preconsolidation = 4e4
maxCompaction = 0.15
hardeningRate = 3e-6
"#;

#[test]
fn each_key_sets_its_own_number() {
    let optional = "dilationAngle = '0.1 rad'\nmaxDilation = 0.07\ncapRatio = 3\ntensionCutoff = 0.4\nbandThickness = 0.002\ncircularCone = true";
    let expected = SoilParameters {
        density: 1600.0,
        youngs_modulus: 1.5e6,
        poisson_ratio: 0.35,
        cohesion: 12e3,
        friction_angle: 11f64.to_radians(),
        dilation_angle: 0.1,
        preconsolidation: 4e4,
        max_compaction: 0.15,
        hardening_rate: 3e-6,
        max_dilation: 0.07,
        cap_ratio: 3.0,
        tension_cutoff: 0.4,
        band_thickness: 0.002,
        circular_cone: true,
    };
    assert_eq!(Soil::parse(&format!("{CLAY}{optional}"), "clay.toml").unwrap().parameters(), expected);
    let defaults = SoilParameters {
        band_thickness: 0.005,
        dilation_angle: 0.0,
        max_dilation: 0.1,
        cap_ratio: 2.0,
        tension_cutoff: 0.5,
        circular_cone: false,
        ..expected
    };
    assert_eq!(Soil::parse(CLAY, "clay.toml").unwrap().parameters(), defaults);
}

#[test]
fn the_stock_soils_are_described_and_the_reference_is_the_librarys() {
    for (name, _) in stock_soils() {
        assert!(!Soil::stock(name).unwrap().description().is_empty(), "{name}");
    }
    // 30 degrees is converted to the number next to the one that is nearest to pi / 6.
    let expected = SoilParameters { friction_angle: 30f64.to_radians(), ..SoilParameters::REFERENCE };
    assert!((expected.friction_angle - SoilParameters::REFERENCE.friction_angle).abs() < 1e-15);
    assert_eq!(Soil::stock(" Reference ").unwrap().parameters(), expected);
    assert_refused(Soil::stock("dry sand"), &["did you mean dry-sand?"]);
}

#[test]
fn an_error_names_the_file_the_line_the_field_the_value_and_the_range() {
    let cases: [(&str, &str, &[&str]); 15] = [
        ("\n", "\r", &["clay.toml:1:", "line endings"]),
        ("= 1600", "=\u{a0}1600", &["clay.toml:2:", "no-break space"]),
        ("version = 1", "version = 7", &["clay.toml:1:", "found 7"]),
        ("1600", "1.6", &["clay.toml:2:", "density is 1.6 kg/m3", "from 50 kg/m3 to 5000 kg/m3"]),
        ("1600", "[1600]", &["clay.toml:2:", "density", "a number in kg/m3"]),
        ("youngsModulus", "YoungsModulus", &["clay.toml:3:", "did you mean youngsModulus?"]),
        ("0.35", "0.5", &["clay.toml:4:", "poissonRatio is 0.5", "from 0 to 0.49"]),
        ("0.35", "0,35", &["clay.toml:4:", "decimal point"]),
        ("12e3", "\"12 kPa\"", &["clay.toml:5:", "\"12 kPa\"", "a number in Pa"]),
        ("12e3", "inf", &["clay.toml:5:", "cohesion is inf"]),
        ("cohesion = 12e3\n", "", &["clay.toml:", "cohesion is missing"]),
        ("\"11 deg\"", "1", &["clay.toml:6:", "frictionAngle", "\"1 deg\" or \"1 rad\""]),
        ("\"11 deg\"", "11 deg", &["clay.toml:6:", "quotes"]),
        ("\"11 deg\"", "\"70 deg\"", &["clay.toml:6:", "(70 deg)", "(60 deg)"]),
        (
            "3e-6",
            "3e-6\ndilationAngle = '12 deg'",
            &["clay.toml:10:", "(12 deg)", "must not exceed", "(11 deg)"],
        ),
    ];
    for (old, new, parts) in cases {
        assert_refused(Soil::parse(&CLAY.replacen(old, new, 1), "clay.toml"), parts);
    }
}
