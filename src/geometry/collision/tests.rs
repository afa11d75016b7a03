//! Contact points against the shapes' exact distances and reaches.

use std::sync::Arc;

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::geometry::tests::{any_direction, convex_shapes};

/// Any turn, or none, or a quarter turn: flat sides that meet exactly are the hard case.
fn any_turn() -> impl Strategy<Value = Vec3> {
    let angle = prop_oneof![Just(0.0), Just(std::f64::consts::FRAC_PI_2), 0.0..3.0];
    (any_direction(), angle).prop_map(|(axis, angle)| axis * angle)
}

/// The pose in which a turned shape's lowest point along `up` is `above` a point.
fn standing(shape: &Shape, turn: Vec3, up: Vec3, above: Vec3) -> Pose {
    let rotation = Pose::rotation(turn).rotation;
    Pose::new(above - rotation * shape.support(&rotation.inverse_transform_vector(&-up)), turn)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 3000, ..ProptestConfig::default() })]

    /// Two shapes whose extreme points face each other across a gap are exactly that far apart.
    #[test]
    fn shapes_that_were_set_apart_are_found_so(
        kinds in [0..6usize, 0..6usize], turns in [any_turn(), any_turn()], up in any_direction(),
        gap in prop_oneof![Just(0.0), -1e-4..1e-4, 0.0..0.05],
    ) {
        let [first, second] = kinds.map(|kind| convex_shapes()[kind].clone());
        let shapes = [(&first, &standing(&first, turns[0], up, gap * up)), (&second, &standing(&second, turns[1], -up, Vec3::zeros()))];
        let points = contact_points(shapes, 0.06);
        // Corners that overlap may have a shorter way out, or none to go.
        let most = if gap < 0.0 { -gap } else { gap };
        prop_assert!((gap - 1e-5..most + 1e-5).contains(&points[0].gap), "{points:?}");
        for &ContactPoint { point, normal, gap } in &points {
            for ((shape, pose), point) in shapes.into_iter().zip([point, point - gap * normal]) {
                let off = shape.distance(&pose.inverse_transform_point(&point.into()).coords).signed;
                // Beyond its deepest point, a tilted capsule's edge runs inside it.
                prop_assert!((points[0].gap - gap - 1e-3..1e-3).contains(&off), "{off} {points:?}");
            }
        }
        let reach = |(shape, pose): (&Shape, &Pose), way: Vec3| {
            shape.reach(&pose.inverse_transform_vector(&way)) + pose.translation.vector.dot(&way)
        };
        let along_normal = -reach(shapes[0], -points[0].normal) - reach(shapes[1], points[0].normal);
        prop_assert!((along_normal - points[0].gap).abs() < 2e-4, "{along_normal} {points:?}");
    }

    #[test]
    fn a_flat_mesh_pushes_straight_up_wherever_its_edges_are(
        kind in 0..6usize, turn in any_turn(), place in [-0.5..0.5, -0.5..0.5], gap in -1e-4..1e-3,
    ) {
        let at = |x: i32, y: i32| Vec3::new(f64::from(x), f64::from(y), 0.0) * 0.4;
        let squares = (-5..5).flat_map(|x| (-5..5).map(move |y| [at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)]));
        let floor = Shape::Mesh(Arc::new(Mesh::new(squares.flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]])).unwrap()));
        let shape = &convex_shapes()[kind];
        let pose = standing(shape, turn, Vec3::z(), Vec3::new(place[0], place[1], gap));
        let points = contact_points([(shape, &pose), (&floor, &Pose::identity())], 0.01);
        prop_assert!((points[0].gap - gap).abs() < 1e-5, "{points:?}");
        prop_assert!(points.iter().all(|point| (point.normal - Vec3::z()).norm() < 1e-3), "{points:?}");
    }
}

#[test]
fn a_cube_turned_on_another_stands_on_an_octagon() {
    let cube = Shape::Box { size: Vec3::repeat(1.0) };
    let pose = Pose::new(Vec3::z(), Vec3::z() * std::f64::consts::FRAC_PI_4);
    let points = contact_points([(&cube, &pose), (&cube, &Pose::identity())], 0.01);
    assert_eq!(points.len(), 8);
    let radius = 0.5 / std::f64::consts::FRAC_PI_8.cos();
    assert!(
        points.iter().all(|each| (each.point.xy().norm() - radius).abs() < 1e-9 && each.gap.abs() < 1e-9)
    );
}
