//! Lugs: against boxes that the lattice resolves, against theory, and from a mesh.

use std::f64::consts::TAU;

use super::{TOOL, is_regenerating, publish, rolling};
use crate::run::{Run, wheel_rig};

/// Its default spacing is 2 cm.
const WHEEL: &str = "wheel.radius=0.25 wheel.width=0.15 wheel.mass=20 wheel.friction=0.4 load=1000 speed=0.5 \
                     terrain.depth=0.2";
const COUNT: u32 = 30;
const HEIGHT: f64 = 0.018;
const THICKNESS: f64 = 0.012;
const LUGS: &str = "wheel.lugCount=30 wheel.lugHeight=0.018 wheel.lugThickness=0.012";

/// Pull over load, and sinkage, mm.
fn measure(scene: &str, settings: &str) -> [f64; 2] {
    // The carriage feels every shape on the wheel.
    let scene = scene.replace("groundForce(rim, fork.x)", "-driveEffort(track)");
    let [pull, sinkage] =
        rolling(&scene, &format!("{WHEEL} {settings}"), 1.3).means(["drawbarPull", "sinkage"], 0.01, 60);
    [pull / 1000.0, 1e3 * sinkage]
}

fn turns() -> impl Iterator<Item = f64> {
    (0..COUNT).map(|lug| TAU * f64::from(lug) / f64::from(COUNT))
}

fn with_boxes() -> String {
    let lug = |turn: f64| {
        let (size, position) =
            ([THICKNESS, 0.15, 2.0 * HEIGHT], [0.25 * turn.sin(), 0.0, -0.25 * turn.cos()]);
        format!(
            "[shapes.lug{:.0}]\ntype = 'box'\nbody = 'wheel'\nsize = {size:?}\nposition = {position:?}\n\
             pitch = '{} rad'\nfriction = 0.4\n",
            100.0 * turn,
            -turn
        )
    };
    turns().map(lug).fold(wheel_rig().to_owned(), |scene, lug| scene + &lug)
}

/// The keys of a closed mesh: a profile in x and z, anticlockwise as seen along y, that every point can see from the
/// origin, drawn out along y.
fn extruded(profile: &[[f64; 2]], width: f64) -> String {
    let side = |y: f64| profile.iter().map(move |&[x, z]| [x, y, z]).chain([[0.0, y, 0.0]]);
    let vertices: Vec<_> = side(-0.5 * width).chain(side(0.5 * width)).collect();
    let count = profile.len();
    let around = |this: usize| {
        let (next, middle, other) = (this % count + 1, count + 1, count + 1);
        [
            [this, next, middle],
            [next + other, this + other, middle + other],
            [this, this + other, next],
            [next, this + other, next + other],
        ]
    };
    format!(
        "type = 'mesh'\nvertices = {vertices:?}\ntriangles = {:?}\n",
        Vec::from_iter((1..=count).flat_map(around))
    )
}

/// A scene with other keys in place of those of its first shape's form.
fn with_form(scene: &str, form: &str) -> String {
    let is_form = |line: &str| {
        ["type = \"cylinder", "type = \"box", "radius =", "width =", "size =", "lugs ="]
            .iter()
            .any(|key| line.starts_with(key))
    };
    let rest: Vec<_> = scene.lines().filter(|line| !is_form(line)).collect();
    rest.join("\n").replacen("\nbody = ", &format!("\n{form}body = "), 1)
}

#[test]
fn lugs_finer_than_the_spacing_act_as_boxes_that_it_resolves() {
    let rows = [0.2, 0.5].map(|slip| {
        let [smooth, lugged] = ["", LUGS].map(|lugs| measure(wheel_rig(), &format!("slip={slip} {lugs}")));
        // Lugs grip where the rim would slide, and dig.
        assert!(
            lugged[0] > smooth[0] && (slip < 0.5 || lugged[1] > 1.3 * smooth[1]),
            "{smooth:?} {lugged:?}"
        );
        let resolved =
            is_regenerating().then(|| measure(&with_boxes(), &format!("slip={slip} terrain.spacing=0.006")));
        let resolved = resolved.inspect(|resolved| {
            assert!(
                (lugged[0] - resolved[0]).abs() < 0.03 && (lugged[1] / resolved[1] - 1.0).abs() < 0.2,
                "{lugged:?} {resolved:?}"
            );
        });
        let cells = [Some(smooth), Some(lugged), resolved].into_iter().flatten();
        cells.fold(slip.to_string(), |row, [pull, sinkage]| format!("{row} | {pull:.3}, {sinkage:.0} mm"))
    });
    publish("Slip | Smooth | Lugs, at 20 mm | Boxes, at 6 mm", &rows);
}

#[test]
fn lugs_that_shrink_leave_a_smooth_wheel() {
    let [smooth, lugged] = ["", "wheel.lugCount=30 wheel.lugHeight=1e-4"]
        .map(|lugs| measure(wheel_rig(), &format!("slip=0.5 {lugs}")));
    assert!(
        (lugged[0] - smooth[0]).abs() < 0.005 && (lugged[1] / smooth[1] - 1.0).abs() < 0.02,
        "{smooth:?} {lugged:?}"
    );
}

#[test]
fn chevrons_hold_sideways_better_than_straight_lugs() {
    let [straight, swept] = [0, 45].map(|angle| {
        let settings = format!("{WHEEL} {LUGS} wheel.lugAngle={angle}deg slipAngle=20deg");
        rolling(wheel_rig(), &settings, 1.3).means(["sideForce"], 0.01, 60)[0]
    });
    assert!(swept > 1.05 * straight, "{straight} {swept}");
}

#[test]
fn on_a_road_a_wheel_stands_on_its_lugs() {
    let scene = format!("{}[roads.yard]\nx = [-2, 5]\ny = [-2, 2]\n", wheel_rig());
    rolling(&scene, &format!("{WHEEL} {LUGS}"), 1.0).assert_near("sinkage", -HEIGHT, 2e-4);
}

#[test]
fn a_lugged_wheel_from_a_mesh_acts_as_one_from_numbers() {
    let lug = |turn: f64| {
        let at = |turn: f64, along: f64, out: f64| {
            [out * turn.sin() + along * turn.cos(), along * turn.sin() - out * turn.cos()]
        };
        let (half, tip) = (0.5 * THICKNESS, 0.25 + HEIGHT);
        let between = at(turn + 0.5 * TAU / f64::from(COUNT), 0.0, 0.25);
        [at(turn, -half, 0.25), at(turn, -half, tip), at(turn, half, tip), at(turn, half, 0.25), between]
    };
    let scene = with_form(wheel_rig(), &extruded(&Vec::from_iter(turns().flat_map(lug)), 0.15));
    let (mesh, numbers) = (measure(&scene, "slip=0.5"), measure(wheel_rig(), &format!("slip=0.5 {LUGS}")));
    assert!(
        (mesh[0] - numbers[0]).abs() < 0.015 && (mesh[1] / numbers[1] - 1.0).abs() < 0.05,
        "{mesh:?} {numbers:?}"
    );
}

#[test]
fn the_grouser_of_a_shoe_from_a_mesh_meets_rankines_force_however_coarse_the_lattice() {
    // A smooth plate of 0.4 m that just touches clay, with a grouser 1 cm deep and 0.6 m long. It meets 2 c.
    let profile = [
        [-0.2, -0.04],
        [-0.002, -0.04],
        [-0.002, -0.05],
        [0.002, -0.05],
        [0.002, -0.04],
        [0.2, -0.04],
        [0.2, 0.04],
        [-0.2, 0.04],
    ];
    let scene = with_form(TOOL, &extruded(&profile, 0.6));
    let settings = "soil.cohesion=2e4 soil.frictionAngle=0 soil.preconsolidation=1e8 height=0.08 downTime=0 forward=0.1 terrain.depth=0.24";
    let mut run = Run::new(&scene, settings);
    assert!(run.get("terrain.actualSpacing") > 0.04);
    run.advance(0.5);
    run.advance(0.3);
    let exact = 2.0 * 2e4 * 0.01 * 0.6;
    run.assert_near("draft", exact, 0.15 * exact);
}

#[test]
fn a_lugged_wheel_rolls_over_a_roads_edge_on_its_tips() {
    let scene = format!("{}[roads.yard]\nx = [-2, 0.2]\ny = [-2, 2]\n", wheel_rig());
    let mut run = rolling(&scene, &format!("{WHEEL} {LUGS} slip=0"), 0.5);
    while run.get("travel") < 0.3 {
        run.advance(0.01);
        // The hub stays a tip's radius from the edge, to within the columns' width.
        let [past, tips] = [(run.get("travel") - 0.18).max(0.0), 0.25 + HEIGHT];
        assert!(0.25 - run.get("sinkage") > (tips * tips - past * past).sqrt() - 0.003, "{past} m past");
    }
}

#[test]
fn a_parked_wheel_that_is_held_by_its_lugs_does_not_creep() {
    let pulled = wheel_rig().replace("drive.speed = \"moving * speed\"", "drive.effort = \"moving * 250\"");
    let mut run = rolling(&pulled, &format!("{WHEEL} {LUGS} speed=0 rig.damping=50"), 3.0);
    let before = run.get("travel");
    run.advance(6.0);
    // It may settle once more, by a hundredth of a spacing.
    run.assert_near("travel", before, 2e-4);
}
