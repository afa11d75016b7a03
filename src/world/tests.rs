//! Bodies on soil, against closed forms.

use super::{Collider, Setup, World, step::Scratch};
use crate::{
    geometry::Shape,
    math::{Pose, Vec3},
    mechanism::{Body, BodyId, Mechanism},
    problem::{join, split},
    soil::{material::SoilParameters, terrain::TerrainSettings},
};

const GRAVITY: f64 = 9.81;
const STEP: f64 = 0.005;
const FRICTION: f64 = 0.3;
const MASS: f64 = 40.0;
const BLOCK: BodyId = BodyId(0);

/// A flat block, just touching soil that is too strong to yield.
fn block_on_firm_soil(gravity: Vec3, velocity: Vec3) -> World {
    let size = Vec3::new(0.4, 0.4, 0.1);
    let body = Body {
        mass: MASS,
        inertia: Vec3::new(0.57, 0.57, 1.07),
        damping: Vec3::zeros(),
        start_pose: Pose::translation(0.013, -0.007, 0.5 * size.z),
        start_twist: join(&velocity, &Vec3::zeros()),
    };
    let collider = Collider {
        body: BLOCK,
        shape: Shape::Box { size },
        body_from_shape: Pose::identity(),
        friction: FRICTION,
        relief: None,
        tyre: None,
    };
    let soil = SoilParameters {
        youngs_modulus: 2e7,
        cohesion: 1e5,
        preconsolidation: 1e8,
        ..SoilParameters::REFERENCE
    };
    let terrain = TerrainSettings { spacing: 0.05, depth: 0.15, active_scale: 1.0 };
    let mechanism = Mechanism::new(vec![body], Vec::new(), Vec::new());
    World::new(
        Setup {
            gravity,
            step: STEP,
            mechanism,
            colliders: vec![collider],
            collisions: Default::default(),
            soil,
            terrain,
            roads: Vec::new(),
            solid: None,
        },
        1,
    )
    .unwrap()
}

/// The block's velocity after `duration`, and the ground's impulse on it.
fn run(world: &mut World, duration: f64) -> (Vec3, Vec3) {
    let mut impulse = Vec3::zeros();
    for _ in 0..(duration / STEP).round() as usize {
        world.step(STEP, &world.mechanism().idle_controls()).unwrap();
        impulse += split(&world.ground_impulse(0)).0;
    }
    (split(world.mechanism_state().twist(BLOCK)).0, impulse)
}

fn level(heading_degrees: f64) -> Vec3 {
    Vec3::new(heading_degrees.to_radians().cos(), heading_degrees.to_radians().sin(), 0.0)
}

#[test]
fn a_sliding_block_slows_by_mu_g_along_its_path_in_any_heading() {
    for heading in [0.0, 22.5, 45.0, 200.0] {
        let mut world = block_on_firm_soil(-GRAVITY * Vec3::z(), 2.0 * level(heading));
        let (velocity, _) = run(&mut world, 0.4);
        let lost = FRICTION * GRAVITY * 0.4;
        // A friction pyramid would be up to 41 % off, and would turn the block.
        let error = (velocity - (2.0 - lost) * level(heading)).xy().norm();
        assert!(error < 0.01 * lost, "heading {heading}: {velocity}");
    }
}

#[test]
fn a_block_holds_below_its_friction_angle_and_slides_above_it() {
    for (slope, heading) in [(0.95, 0.0), (0.95, 45.0), (1.1, 0.0), (1.1, 45.0)] {
        let gravity = GRAVITY * (slope * FRICTION * level(heading) - Vec3::z());
        let mut world = block_on_firm_soil(gravity, Vec3::zeros());
        // The weight comes on slowly: a block that bounces walks down gentler slopes too.
        for step in 1..=60 {
            world.model.gravity = gravity * (1.0 - (f64::from(step) * 3f64.to_radians()).cos()) / 2.0;
            run(&mut world, STEP);
        }
        let (before, _) = run(&mut world, 0.1);
        let (after, _) = run(&mut world, 0.3);
        let gained = (slope - 1.0).max(0.0) * FRICTION * GRAVITY * 0.3;
        assert!((after - before - gained * level(heading)).xy().norm() < 0.005, "{slope}: {before} {after}");
        assert!(slope > 1.0 || after.norm() < 1e-3, "{after}");
    }
}

#[test]
fn the_reported_impulse_is_the_one_that_the_body_felt() {
    let start = Vec3::new(1.0, -0.5, -0.7);
    let (velocity, impulse) = run(&mut block_on_firm_soil(-GRAVITY * Vec3::z(), start), 0.2);
    let felt = MASS * (velocity - start + 0.2 * GRAVITY * Vec3::z());
    assert!((impulse - felt).norm() < 1e-4 * felt.norm(), "{impulse} {felt}");
}

#[test]
fn new_scratch_changes_no_result() {
    let [mut plain, mut renewed] = [(); 2].map(|()| block_on_firm_soil(-GRAVITY * Vec3::z(), level(30.0)));
    for _ in 0..20 {
        renewed.scratch = Scratch::new(&renewed.model).unwrap();
        assert_eq!(run(&mut plain, STEP), run(&mut renewed, STEP));
    }
    assert!(plain.state == renewed.state);
}
