//! `wheels = N`, and entries with `[i]`.

use terrafmu::scene::{Causality, Scene, Value, with_start_values, with_wheels};

use crate::run::{Run, assert_refused, stock, wheel_rig};

#[test]
fn a_terrain_has_a_port_for_each_of_1_to_16_wheels() {
    for count in [1, 3, 16] {
        let scene =
            Scene::parse(&with_wheels(stock("terrain"), "terrain", count).unwrap(), "terrain").unwrap();
        let counted = |causality| scene.variables().iter().filter(|each| each.causality == causality).count();
        assert_eq!([Causality::Input, Causality::Output].map(counted), [13 * count, 13 * count]);
        assert_eq!(scene.whole_ports().last(), Some(&*format!("wheel[{count}]")));
    }
}

#[test]
fn a_start_value_can_depend_on_the_wheel() {
    let run = Run::new(&with_wheels(stock("traction"), "traction", 6).unwrap(), "");
    let offsets =
        [1, 2, 3, 6].map(|wheel| [1, 2].map(|axis| run.get(&format!("wheel[{wheel}].offset[{axis}]"))));
    assert_eq!(offsets, [[2.5, 0.8], [2.5, -0.8], [0.0, 0.8], [-2.5, -0.8]]);
}

#[test]
fn a_ports_inputs_start_where_its_body_does_unless_they_are_listed() {
    let changes = [("wheel[1].radius", 0.25), ("wheel[2].radius", 0.25), ("wheel[2].position[3]", 2.0)];
    let text = with_start_values(stock("terrain"), &changes.map(|(name, value)| (name, Value::Real(value))));
    let run = Run::new(&text.unwrap(), "");
    assert_eq!([1, 2, 3].map(|wheel| run.get(&format!("wheel[{wheel}].position[3]"))), [0.2475, 2.0, 0.495]);
}

#[test]
fn a_bad_count_or_index_is_refused() {
    for count in [0, 17] {
        assert_refused(with_wheels(stock("terrain"), "terrain", count), &[&count.to_string(), "1 to 16"]);
    }
    assert_refused(with_wheels(wheel_rig(), "rig.toml", 2), &["rig.toml", "wheels = N"]);
    let cases: [(_, _, &[_]); 4] = [
        ("wheels = 4", "wheels = 2.5", &["test.toml:4", "2.5", "1 to 16"]),
        ("wheels = 4", "", &["wheel[i]", "wheels = N"]),
        ("body = \"wheel[i]\"", "body = \"wheel[5]\"", &["shapes.wheel[1].body", "wheel[5]"]),
        ("start = 0.3,", "start = \"2 * i\",", &["wheel[3].width is 6 m", "0.01 m to 5 m"]),
    ];
    for (old, new, parts) in cases {
        assert_refused(Scene::parse(&stock("terrain").replace(old, new), "test.toml"), parts);
    }
}
