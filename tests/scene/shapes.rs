//! The shapes on soil.

use crate::run::{Run, assert_refused};

/// A shape that is pressed down from a height of 0.3 m, and then dragged along x at `drag`.
fn pressed(shape: &str) -> String {
    format!(
        r#"version = 1
        name = "pressed"
        parameters.drag = {{ start = 0, unit = "m/s", description = "Speed" }}
        bodies.slide = {{ mass = 10, inertia = [1, 1, 1] }}
        bodies.tool = {{ mass = 10, inertia = [1, 1, 1], position = [0.011, 0.007, 0.3] }}
        shapes.tool = {{ body = "tool", {shape} }}
        joints.along = {{ type = "prismatic", parent = "world", child = "slide", axis = [1, 0, 0], drive.speed = "drag * (time > 0.4)" }}
        joints.down = {{ type = "prismatic", parent = "slide", child = "tool", axis = [0, 0, -1], drive.speed = "0.5 * (time < 0.4)" }}
        outputs.draft = {{ value = "groundForce(tool, x)", unit = "N", description = "Forward" }}
        outputs.support = {{ value = "groundForce(tool, z)", unit = "N", description = "Upward" }}
        outputs.sinkage = {{ value = "sinkage(tool)", unit = "m", description = "Depth" }}
        start = {{ terrain.spacing = 0.03, terrain.depth = 0.3 }}"#
    )
}

/// The support towards the end of pressing, the draft while dragging, and the sinkage.
fn forces(shape: &str, drag: f64) -> [f64; 3] {
    let mut run = Run::new(&pressed(shape), &format!("drag={drag}"));
    run.advance(0.3);
    let [support] = run.means(["support"], 0.01, 10);
    let [draft] = run.means(["draft"], 0.01, 30);
    run.assert_near("terrain.massError", 0.0, 1e-6);
    [support, draft, run.get("sinkage")]
}

#[track_caller]
fn assert_alike(one: [f64; 3], other: [f64; 3], tolerance: f64) {
    let is_near = |(a, b): (&f64, f64)| (a / b - 1.0).abs() < tolerance;
    assert!(one[0] > 100.0 && one.iter().zip(other).all(is_near), "{one:?} {other:?}");
}

#[test]
fn a_hull_away_from_its_origin_acts_as_the_box_with_its_corners() {
    let corners: Vec<_> =
        (0..8).map(|n| [[0.9, 1.1][n & 1], [-0.15, 0.15][n >> 1 & 1], [0.3, 0.7][n >> 2]]).collect();
    let hull = format!(r#"type = "hull", vertices = {corners:?}, position = [-1, 0, -0.5]"#);
    for drag in [0.5, -0.5] {
        assert_alike(forces(&hull, drag), forces(r#"type = "box", size = [0.2, 0.3, 0.4]"#, drag), 0.03);
    }
}

#[test]
fn a_cone_acts_as_a_pyramid_of_many_sides() {
    let rim =
        (0..48).map(|n| (f64::from(n) * 7.5).to_radians()).map(|a| [0.3 * a.cos(), 0.3 * a.sin(), 0.25]);
    let corners: Vec<_> = rim.chain([[0.0, 0.0, -0.25]]).collect();
    let cone = forces(r#"type = "cone", radius = 0.3, height = 0.5"#, -0.5);
    assert_alike(cone, forces(&format!(r#"type = "hull", vertices = {corners:?}"#), -0.5), 0.05);
    assert!((cone[2] - 0.15).abs() < 1e-3, "{cone:?}");
}

#[test]
fn an_upright_capsule_acts_as_the_ball_at_its_end() {
    let capsule = r#"type = "capsule", radius = 0.2, length = 0.4, roll = "90 deg", position = [0, 0, 0.2]"#;
    let [capsule, ball] = [capsule, r#"type = "sphere", radius = 0.2"#].map(|shape| forces(shape, 0.5));
    assert_alike(capsule, ball, 0.05);
}

#[test]
fn bad_vertices_and_triangles_are_named() {
    let square = "vertices = [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]";
    let bowl: Vec<_> = (0..400).map(|n| [n % 20, n / 20]).map(|[x, y]| [x, y, x * x + y * y]).collect();
    let cases: [(String, &[&str]); 6] = [
        (format!("type = 'hull', {square}"), &["test.toml:6:", "shapes.tool", "one plane"]),
        (format!("type = 'hull', scale = 0.01, vertices = {bowl:?}"), &["more than 256 corners"]),
        (
            "type = 'hull', vertices = [[0, 0, 0], [500, 0, 0], [0, 500, 0], [0, 0, 500]]".into(),
            &["100 m", "scale"],
        ),
        ("type = 'hull', vertices = [[0, 0, 0], [1, 0]]".into(), &["vertices[2]", "[x, y, z]"]),
        (format!("type = 'mesh', {square}, triangles = [[0, 1, 2]]"), &["triangles[1][1]", "from 1 to 4"]),
        (format!("type = 'mesh', {square}, triangles = [[1, 2, 3]]"), &["shapes.tool", "no volume"]),
    ];
    for (shape, parts) in cases {
        assert_refused(Run::try_new(&pressed(&shape), ""), parts);
    }
}
