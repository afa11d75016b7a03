//! Bodies whose motion the host prescribes. Hosts that give way are in `tests/hosts`.

use nalgebra::{UnitQuaternion, Vector3};
use terrafmu::scene::Scene;

use crate::run::{Run, assert_refused, one_wheel, stock};

type Vec3 = Vector3<f64>;

const STEP: f64 = 0.005;
const SOIL: &str = "soil.preset=reference";

fn put(run: &mut Run, name: &str, values: &[f64]) {
    for (number, value) in (1..).zip(values) {
        run.set(&format!("{name}[{number}]={value}"));
    }
}

/// The mean force and torque on a wheel that rolls at 1 m/s and a slip of 0.2, 4 cm deep, in its lane's axes.
fn rolling(heading: f64, camber: f64, direction: f64, includes_spin: bool) -> [Vec3; 2] {
    let mut run = Run::new(&one_wheel("terrain", ""), SOIL);
    let lane = UnitQuaternion::from_euler_angles(0.0, 0.0, heading);
    let hub = lane * UnitQuaternion::from_euler_angles(camber, 0.0, 0.0);
    let (velocity, omega) = (lane * Vec3::x() * direction, hub * Vec3::y() * 2.5 * direction);
    let height = 0.5 * camber.cos() + 0.15 * camber.sin().abs() - 0.04;
    put(&mut run, "wheel[1].velocity", velocity.as_slice());
    put(&mut run, "wheel[1].angularVelocity", omega.as_slice());
    let mut sums = [Vec3::zeros(); 2];
    for step in 0..300 {
        let time = f64::from(step) * STEP;
        let turn = UnitQuaternion::from_scaled_axis(omega * time * f64::from(includes_spin)) * hub;
        put(&mut run, "wheel[1].position", (velocity * time + Vec3::z() * height).as_slice());
        put(&mut run, "wheel[1].orientation", &[turn.w, turn.i, turn.j, turn.k]);
        run.advance(STEP);
        for (sum, name) in sums.iter_mut().zip(["force", "torque"]).filter(|_| step >= 200) {
            *sum +=
                lane.inverse() * Vec3::from_fn(|axis, _| run.get(&format!("wheel[1].{name}[{}]", axis + 1)));
        }
    }
    run.assert_near("wheel[1].sinkage", 0.04, 2e-4);
    run.assert_near("wheel[1].slip", 0.2 * direction, 1e-9);
    assert_eq!(run.simulation.take_warnings().count(), 0);
    sums.map(|sum| sum / 100.0)
}

#[test]
fn a_wheel_feels_the_same_in_any_heading_and_in_reverse_with_or_without_spin_in_its_quaternion() {
    let [force, torque] = rolling(0.0, 0.0, 1.0, true);
    assert!(force.x > 0.1 * force.z && force.z > 2000.0 && -torque.y > 0.5 * force.x, "{force} {torque}");
    for (heading, direction, includes_spin) in [(0.0, 1.0, false), (0.0, -1.0, true), (2.2, 1.0, true)] {
        let [other_force, other_torque] = rolling(heading, 0.0, direction, includes_spin);
        let mirrored = Vec3::new(direction * other_force.x, other_force.y, other_force.z);
        assert!((mirrored - force).norm() < 0.07 * force.z, "{heading} {direction}: {other_force} {force}");
        assert!((direction * other_torque.y / torque.y - 1.0).abs() < 0.07, "{other_torque} {torque}");
    }
}

#[test]
fn a_cambered_wheel_is_pushed_towards_its_lean_and_stands_on_its_lower_rim() {
    let [[right, right_torque], [left, left_torque]] =
        [0.2, -0.2].map(|camber| rolling(0.0, camber, 1.0, true));
    assert!(right.y < 0.0 && (right.y + left.y).abs() < 0.02 * right.z, "{right} {left}");
    assert!((right.z / left.z - 1.0).abs() < 0.02 && (right_torque.x + left_torque.x).abs() < 0.01 * right.z);
}

#[test]
fn a_blade_that_the_host_pushes_meets_the_force_that_a_joint_would() {
    let blade = |body: &str, rest: &str| {
        format!(
            r#"version = 1
            name = "blade"
            shapes.blade = {{ type = "box", body = "blade", size = [0.1, 0.5, 0.3], position = [0.2, 0, -0.3] }}
            bodies.blade = {{ mass = 80, inertia = [3, 2, 3], position = [0, 0, 0.37], velocity = [0.5, 0, 0] {body} }}
            {rest}"#
        )
    };
    let rail = r#"joints.rail = { type = "prismatic", parent = "world", child = "blade", axis = [1, 0, 0], drive.speed = 0.5 }
        [outputs]
        "blade.force[1]" = { value = "groundForce(blade, x)", unit = "N", description = "Forward" }
        "blade.torque[2]" = { unit = "N.m", description = "About the body's centre", value = """
            groundTorque(blade, y) - 0.3 * groundForce(blade, x) - 0.2 * groundForce(blade, z)""" }"#;
    let [jointed, hosted] = [blade("", rail), blade(", host = true", "")].map(|text| {
        let mut run = Run::new(&text, SOIL);
        let step = |sums: [f64; 2], step: u32| {
            if run.scene.whole_ports().count() > 0 {
                run.set(&format!("blade.position[1]={}", 0.5 * STEP * f64::from(step)));
            }
            let wrench = run.means(["blade.force[1]", "blade.torque[2]"], STEP, 1);
            [0, 1].map(|index| sums[index] + wrench[index] / 300.0)
        };
        (0..300).fold([0.0; 2], step)
    });
    assert!(jointed[0] < -500.0, "{jointed:?}");
    assert!(
        (0..2).all(|index| (hosted[index] / jointed[index] - 1.0).abs() < 0.03),
        "{hosted:?} {jointed:?}"
    );
}

#[test]
fn input_derivatives_carry_a_port_along_a_parabola() {
    let mut run = Run::new(&one_wheel("terrain", ""), "wheel[1].position[3]=10");
    let mut derivatives = vec![[0.0; 2]; run.values.len()];
    derivatives[run.scene.find("wheel[1].velocity[3]").unwrap()] = [-8.0, 0.0];
    run.simulation.advance(0.5, &run.values, &derivatives).unwrap();
    run.assert_near("wheel[1].sinkage", -9.5 + 0.5 * 8.0 * 0.25, 5e-3);
}

#[test]
fn before_the_first_step_the_outputs_follow_the_inputs_though_the_quaternion_is_zero() {
    let settings = "wheel[1].position[3]=0.7 wheel[1].orientation[1]=0 wheel[1].velocity[1]=2";
    let mut run = Run::new(stock("terrain"), settings);
    run.assert_near("wheel[1].sinkage", -0.2, 1e-12);
    run.assert_near("wheel[1].slip", -1.0, 0.0);
    run.assert_near("wheel[1].groundHeight", 0.0, 0.0);
    let step = run.simulation.advance(STEP, &run.values, &[]);
    assert_refused(step, &["wheel[1].orientation is (0, 0, 0, 0)", "length 0.5 to 2"]);
}

#[test]
fn a_wheel_that_is_lifted_and_put_down_elsewhere_leaves_its_print_and_no_furrow() {
    let mut run = Run::new(&one_wheel("terrain", ""), "wheel[1].position[3]=0.45");
    (0..20).for_each(|_| run.advance(STEP));
    run.set("wheel[1].position[1]=30 wheel[1].position[3]=0.6");
    (0..20).for_each(|_| run.advance(STEP));
    run.assert_near("wheel[1].force[3]", 0.0, 0.0);
    run.set("wheel[1].position[1]=0");
    run.advance(STEP);
    run.assert_near("wheel[1].groundHeight", -0.045, 0.006);
    assert_eq!(run.simulation.world().surface_height(1.0, 0.0), 0.0);
    assert_eq!(run.simulation.take_warnings().count(), 0);
}

#[test]
fn a_snapshot_holds_what_has_been_learnt_of_the_host() {
    let mut run = Run::new(&one_wheel("traction", ""), SOIL);
    (0..30).for_each(|_| run.advance(STEP));
    let mut restored = Run::new(&one_wheel("traction", ""), SOIL);
    restored.simulation.restore(run.simulation.snapshot()).unwrap();
    for each in [&mut run, &mut restored] {
        each.set("speed=1.01");
        (0..10).for_each(|_| each.advance(STEP));
    }
    assert_eq!(run.all(), restored.all());
}

#[test]
fn what_does_not_go_with_a_port_is_refused() {
    let joint = "\n[joints.hitch]\ntype = \"fixed\"\nparent = \"world\"\nchild = \"wheel[1]\"";
    assert_refused(
        Scene::parse(&one_wheel("terrain", joint), "a"),
        &["joints.hitch", "the host moves wheel[1]"],
    );
    let cases: [(_, &[_]); 3] = [
        ("host = \"yes\"", &["bodies.wheel[1].host", "true, or a table", "yes"]),
        ("host.speed = 1", &["spinRate is missing"]),
        ("host = true\nforce = [0, 0, 1]", &["unknown key \"force\""]),
    ];
    for (host, parts) in cases {
        assert_refused(Scene::parse(&stock("terrain").replace("host = true", host), "a"), parts);
    }
}

#[test]
fn a_blade_as_thin_as_the_lattice_allows_bulldozes_as_on_a_finer_one() {
    let text = r#"version = 1
        name = "blade"
        bodies.blade = { mass = 120, inertia = [12, 3, 11], position = [0, 0, 0.17], velocity = [1, 0, 0] }
        joints.rail = { type = "prismatic", parent = "world", child = "blade", axis = [1, 0, 0], drive.speed = 1 }
        shapes.blade = { type = "box", body = "blade", size = [0.1, 0.6, 0.5] }
        outputs.draft = { value = "-groundForce(blade, x)", unit = "N", description = "Backward" }"#;
    let [coarse, fine] = [0.0, 0.033].map(|spacing| {
        let mut run = Run::new(text, &format!("terrain.depth=0.3 terrain.spacing={spacing}"));
        run.advance(0.5);
        run.means(["draft"], 0.01, 50)[0]
    });
    assert!(fine > 1000.0 && (coarse / fine - 1.0).abs() < 0.35, "{coarse} {fine}");
}

#[test]
fn prescribed_rolling_gives_the_same_forces_at_any_step_however_light_the_wheel() {
    let forces = [0.002, 0.02, 0.1].map(|step| {
        let settings = "wheel[1].mass=5 wheel[1].position[3]=0.48 wheel[1].velocity[1]=1 wheel[1].angularVelocity[2]=2.5";
        let mut run = Run::new(&one_wheel("terrain", ""), settings);
        let count = (0.8 / step) as u32;
        let rows = (0..2 * count).map(|index| {
            run.set(&format!("wheel[1].position[1]={}", f64::from(index) * step));
            Vec3::from(run.means(["wheel[1].force[1]", "wheel[1].force[2]", "wheel[1].force[3]"], step, 1))
        });
        let mean = rows.collect::<Vec<_>>()[count as usize..].iter().sum::<Vec3>() / f64::from(count);
        assert_eq!(run.simulation.take_warnings().count(), 0);
        mean
    });
    assert!(forces.iter().all(|force| (force - forces[0]).norm() < 0.02 * forces[0].z), "{forces:?}");
}

#[test]
fn a_spin_that_only_the_quaternion_has_and_a_slow_drive_with_no_velocity_are_reported() {
    for (speed, spin) in [(0.15, 0.0), (0.0, 2.0)] {
        let mut run = Run::new(&one_wheel("terrain", ""), "wheel[1].position[3]=1");
        for time in (0..100).map(|step| f64::from(step) * STEP) {
            let half_turn = 0.5 * spin * time;
            put(&mut run, "wheel[1].orientation", &[half_turn.cos(), 0.0, half_turn.sin(), 0.0]);
            run.set(&format!("wheel[1].position[1]={}", speed * time));
            run.advance(STEP);
        }
        assert!(run.simulation.take_warnings().next().unwrap().contains("connect all four"));
    }
}

#[test]
fn a_hub_that_starts_at_the_surface_is_refused() {
    let mut run = Run::new(stock("terrain"), "wheel[3].position[3]=0");
    assert_refused(
        run.simulation.advance(STEP, &run.values, &[]),
        &["wheel[3].position", "0.500 m", "0.48 m"],
    );
}
