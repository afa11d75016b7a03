//! Start values that are written into a scene, and the soil's preset.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use terrafmu::scene::{Scene, SceneError, Soil, Value, with_start_values};

use crate::run::{Run, assert_refused, wheel_rig};

fn start_of(text: &str, name: &str) -> Value {
    let scene = Scene::parse(text, "test.toml").unwrap();
    scene.variables()[scene.find(name).unwrap()].initial_value()
}

fn change(text: &str, name: &str, value: Value) -> Result<String, SceneError> {
    with_start_values(text, &[(name, value)])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn written_values_come_back_to_the_bit_and_no_other_changes(
        heading in -6.0..6.0,
        load in (-300.0..7.0).prop_map(|exponent| 10f64.powf(exponent)),
        x in -1e5..1e5,
        threads in 1..=64,
        circular: bool,
    ) {
        let first = [("heading", Value::Real(heading)), ("load", Value::Real(1.0)), ("threads", Value::Integer(threads))];
        let second = [
            ("load", Value::Real(load)),
            ("rig.startPosition[1]", Value::Real(x)),
            ("soil.circularCone", Value::Boolean(circular)),
        ];
        let text = with_start_values(&with_start_values(wheel_rig(), &first)?, &second)?;

        let original = Scene::parse(wheel_rig(), "rig")?;
        let mut expected = original.start_values();
        for (name, value) in first.into_iter().chain(second) {
            expected[original.find(name)?] = value;
        }
        prop_assert_eq!(Scene::parse(&text, "rig")?.start_values(), expected);
    }
}

#[test]
fn a_value_that_cannot_be_a_start_is_refused() {
    let cases: [(&str, Value, &[&str]); 7] = [
        ("slip", Value::Real(1.0), &["slip is 1", "from -1 to 0.99"]),
        ("slip", Value::Integer(0), &["slip", "a number"]),
        ("slipAngle", Value::Real(10.0), &["angles are in radians"]),
        ("sinkage", Value::Real(0.0), &["sinkage is computed"]),
        ("radius", Value::Real(0.4), &["did you mean wheel.radius?"]),
        ("terrain.spacing", Value::Real(1e-3), &["terrain.spacing is 0.001 m", "0.002"]),
        ("soil.dilationAngle", Value::Real(1.0), &["must not exceed soil.frictionAngle"]),
    ];
    for (name, value, parts) in cases {
        assert_refused(change(wheel_rig(), name, value), parts);
    }
}

#[test]
fn the_start_table_is_checked_like_the_rest_of_the_file() {
    let line = wheel_rig().lines().count() + 2;
    for (entry, cause) in [
        ("load = -1", "from 0 N to 1e7 N"),
        ("soil.cohesoin = 1", "did you mean soil.cohesion?"),
        ("heading = 45", "\"45 deg\""),
    ] {
        let parsed = Scene::parse(&format!("{}[start]\n{entry}", wheel_rig()), "rig.toml");
        assert_refused(parsed, &[&format!("rig.toml:{line}:"), cause]);
    }
}

#[test]
fn a_preset_gives_the_same_run_as_its_numbers() {
    let sinkage = |text: &str, settings: &str| {
        let mut run = Run::new(text, &format!("terrain.spacing=0.08 {settings}"));
        run.advance(0.3);
        run.get("sinkage")
    };
    let numbers = with_start_values(wheel_rig(), &Soil::stock("dry-sand").unwrap().start_values()).unwrap();
    assert_eq!(start_of(&numbers, "soil.density"), Value::Real(1670.0));
    assert_eq!(sinkage(wheel_rig(), "soil.preset=dry-sand"), sinkage(&numbers, ""));
    assert_ne!(sinkage(wheel_rig(), ""), sinkage(&numbers, ""));
}

#[test]
fn a_preset_and_a_changed_number_are_refused_together() {
    let parts = ["soil.preset", "soil.cohesion", "--soil"];
    assert_refused(Run::try_new(wheel_rig(), "soil.preset=dry-sand soil.cohesion=500"), &parts);
    let named = change(wheel_rig(), "soil.preset", Value::Text("dry-sand".into())).unwrap();
    assert_refused(change(&named, "soil.cohesion", Value::Real(500.0)), &parts);
    assert_refused(Run::try_new(wheel_rig(), "soil.preset=mud"), &["\"mud\"", "sandy-loam"]);
}

#[test]
fn a_start_value_that_a_host_rounded_is_no_change() {
    Run::new(wheel_rig(), "soil.preset=dry-sand soil.frictionAngle=0.520108");
}
