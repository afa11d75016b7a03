//! The `[solid]` table and the bed, as users write them.

use std::f64::consts::PI;

use crate::run::{Run, assert_refused, one_wheel, stock, wheel_rig};

const BOX: &str = "type = \"box\"\nsize = [1, 1, 1]\nspacing = 0.25\n";

fn scene(solid: &str) -> String {
    let outputs = "outputs.volume = { value = \"solid(volume)\", unit = \"m3\", description = \"Volume\" }";
    format!("version = 1\nname = \"lump\"\n{outputs}\n[solid]\n{solid}")
}

fn octahedron(triangles: usize) -> String {
    let all = ["[1,3,5]", "[3,2,5]", "[2,4,5]", "[4,1,5]", "[3,1,6]", "[2,3,6]", "[4,2,6]", "[1,4,6]"];
    let vertices = "[[1,0,0], [-1,0,0], [0,1,0], [0,-1,0], [0,0,1], [0,0,-1]]";
    format!(
        "type = \"mesh\"\nspacing = 0.1\nvertices = {vertices}\ntriangles = [{}]",
        all[..triangles].join(",")
    )
}

#[test]
fn a_fill_has_its_shapes_volume() {
    let cylinder = "type = \"cylinder\"\nradius = 0.5\nwidth = 1\nspacing = 0.1".to_owned();
    let ball = "type = \"sphere\"\nradius = 0.5\nspacing = 0.07".to_owned();
    for (solid, volume) in [(cylinder, PI / 4.0), (ball, PI / 6.0), (octahedron(8), 4.0 / 3.0)] {
        Run::new(&scene(&solid), "").assert_near("volume", volume, 0.03 * volume);
    }
}

#[test]
fn a_bad_solid_is_refused_by_name() {
    let cases: [(String, &[&str]); 7] = [
        (BOX.replace("0.25", "0.001"), &["0.001 m", "the limit is 250000"]),
        (BOX.replace("0.25", "0"), &["solid.spacing is 0", "100 m"]),
        (BOX.replace("0.25", "1") + "basis = \"quadratic\"", &["too thin"]),
        (format!("{BOX}top.displacement = 1"), &["solid.top.displacement", "hold"]),
        (format!("{BOX}top.hold = \"slidng\""), &["solid.top.hold", "sliding"]),
        (format!("{BOX}stabilisation = 100"), &["solid.stabilisation", "strainPoints"]),
        (octahedron(7), &["mesh that is open"]),
    ];
    for (solid, parts) in cases {
        assert_refused(Run::try_new(&scene(&solid), ""), parts);
    }
    assert_refused(Run::try_new(&scene(BOX), "bed.length=1"), &["bed.length", "[solid]"]);
    let paved = format!("{}[roads.yard]\nx = [0, 1]\ny = [0, 1]", wheel_rig());
    assert_refused(Run::try_new(&paved, "bed.length=1"), &["roads", "bed"]);
}

#[test]
fn a_solid_that_is_turned_inside_out_says_so() {
    let crushed =
        "plastic = false\nbottom.hold = \"fixed\"\ntop = { hold = \"fixed\", displacement = \"-5 * time\" }";
    let mut run = Run::new(&scene(&(BOX.replace("0.25", "1") + crushed)), "");
    run.advance(0.3);
    assert!(run.simulation.take_warnings().any(|warning| warning.contains("inside out")));
}

#[test]
fn a_bed_stands_still_under_tilted_gravity() {
    let bed = "bed.length=0.4 bed.width=0.4 bed.position[1]=5 gravity[1]=2 soil.preset=dry-sand";
    let mut run = Run::new(wheel_rig(), bed);
    let positions = |run: &Run| run.simulation.world().solid().unwrap().positions().to_vec();
    let start = positions(&run);
    run.advance(0.2);
    assert!(start.iter().zip(positions(&run)).all(|(start, end)| (start - end).norm() < 1e-9));
}

#[test]
fn a_restored_solid_goes_on_bit_for_bit() {
    let [mut first, mut second] = [(); 2].map(|()| Run::new(stock("beam"), "beam.particles=3"));
    first.advance(0.15);
    second.simulation.restore(first.simulation.snapshot()).unwrap();
    [&mut first, &mut second].into_iter().for_each(|run| run.advance(0.1));
    assert_eq!(first.all(), second.all());
    assert!(Run::new(stock("beam"), "").simulation.restore(first.simulation.snapshot()).is_err());
}

#[test]
fn a_bed_carries_a_block_and_the_block_on_that() {
    const STACK: &str = r#"
        version = 1
        name = "stack"
        bodies.lower = { mass = 10, inertia = [0.1, 0.1, 0.1], position = [0, 0, 0.05] }
        bodies.upper = { mass = 30, inertia = [0.2, 0.2, 0.2], position = [0, 0, 0.16] }
        shapes.lower = { type = "box", body = "lower", size = [0.3, 0.3, 0.1] }
        shapes.upper = { type = "box", body = "upper", size = [0.2, 0.2, 0.1], collides = true }
        outputs.height = { value = "position(upper, z) - position(lower, z)", unit = "m", description = "Gap" }
        outputs.lower = { value = "groundForce(lower, z)", unit = "N", description = "From below and above" }
        outputs.upper = { value = "groundForce(upper, z)", unit = "N", description = "From below" }
    "#;
    let mut run = Run::new(STACK, "bed.length=0.6 bed.width=0.6 terrain.spacing=0.05 terrain.depth=0.2");
    run.advance(0.6);
    run.advance(0.1);
    run.assert_near("height", 0.1, 1e-4);
    run.assert_near("lower", 98.1, 1.0);
    run.assert_near("upper", 294.3, 1.0);
    assert_eq!(run.simulation.take_warnings().next(), None);
}

#[test]
fn a_solid_rests_on_a_static_shape_and_on_either_side_of_a_mesh() {
    let sheet =
        "type = 'mesh', position = [0, 0, -0.6], vertices = [[-3, -3, 0], [3, -3, 0], [0, 3, 0]], triangles";
    let slab = "type = 'box', position = [0, 0, -0.7], size = [3, 3, 0.2]";
    for floor in [slab, &format!("{sheet} = [[1, 2, 3]]"), &format!("{sheet} = [[3, 2, 1]]")] {
        let drop = "outputs.drop = { value = '-faceShift(bottom, z)', unit = 'm', description = 'Drop' }";
        let text = format!(
            "shapes.floor = {{ body = 'world', {floor} }}\n{drop}\n{}",
            scene(&format!("{BOX}plastic = false"))
        );
        let mut run = Run::new(&text, "");
        run.advance(2.0);
        run.assert_near("drop", 0.1, 1e-3);
        assert_eq!(run.simulation.take_warnings().next(), None);
    }
}

#[test]
fn a_free_solid_keeps_the_angular_momentum_that_it_was_given() {
    const SPUN: &str = r#"
        version = 1
        name = "spun"
        solid = { type = "box", size = [0.4, 0.4, 0.4], spacing = 0.1 }
        bodies.core = { mass = 10, inertia = [0.1, 0.1, 0.1], torque = [0, 0, "if(time < 0.2, 100, 0)"] }
        shapes.core = { type = "box", body = "core", size = [0.2, 0.2, 0.2] }
        outputs.spin = { value = "angularVelocity(core, z)", unit = "rad/s", description = "Spin" }
    "#;
    let soil = "soil.density=1000 soil.youngsModulus=1e7 soil.cohesion=1e6 soil.preconsolidation=1e8";
    let mut run = Run::new(SPUN, &format!("gravity[3]=0 {soil}"));
    run.advance(0.8);
    // A cube whose mass is lumped at a spacing s has the inertia m (a^2 + 2 s^2) / 6.
    let inertia = 0.1 + (64.0 * 0.18 - 8.0 * 0.06) / 6.0;
    run.assert_near("spin", 20.0 / inertia, 0.1);
}

#[test]
fn a_tip_between_the_particles_is_felt_at_once() {
    let [between, on_one] = [0.071, 0.08].map(|spacing| {
        let mut run = Run::new(
            stock("penetrometer"),
            &format!("box.spacing={spacing} box.plastic=false cone.mass=0.1 hammer.mass=1"),
        );
        run.advance(0.09);
        run.get("penetration")
    });
    // The cone would reach the nearest particles after 33 mm.
    assert!(between < 2e-3 && on_one < 2e-3, "{between} {on_one}");
}

#[test]
fn a_bed_says_when_it_is_broken_through_or_missed() {
    let bed = "bed.length=0.6 bed.width=0.6 terrain.spacing=0.075 terrain.depth=0.225 soil.preset=reference";
    let block = "version = 1\nname = 'block'\n\
        bodies.block = { mass = 800, inertia = [50, 50, 50], position = [0, 0, 0.1] }\n\
        shapes.block = { type = 'box', body = 'block', size = [0.3, 0.3, 0.2] }\n\
        outputs.sinkage = { value = 'sinkage(block)', unit = 'm', description = 'Sinkage' }";
    for (place, words) in [(0, "broken through"), (5, "fallen past")] {
        let mut run = Run::new(block, &format!("{bed} bed.position[1]={place}"));
        run.advance(0.4);
        assert!(run.simulation.take_warnings().any(|warning| warning.contains(words)), "{words}");
        assert_eq!(run.get("sinkage") < 0.225, place == 0);
    }
}

#[test]
fn a_bed_is_level_under_a_wheel_that_the_host_holds_in_the_air() {
    let bed = "bed.length=1 bed.width=0.8 terrain.spacing=0.05 terrain.depth=0.2";
    Run::new(&one_wheel("terrain", ""), &format!("{bed} wheel[1].position[3]=0.6")).assert_near(
        "wheel[1].groundHeight",
        0.0,
        1e-12,
    );
}
