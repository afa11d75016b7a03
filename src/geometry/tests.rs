//! The queries against each shape's definition, and against each other.

use std::sync::Arc;

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::math::Vec3;

const SIZE: Vec3 = Vec3::new(1.0, 0.4, 0.7);
/// Of the tetrahedron's right angle.
const CORNER: Vec3 = Vec3::new(0.05, -0.4, -0.3);

pub(super) fn convex_shapes() -> [Shape; 6] {
    [
        Shape::Cylinder { radius: 0.5, width: 0.3 },
        Shape::Box { size: SIZE },
        Shape::Sphere { radius: 0.6 },
        Shape::Capsule { radius: 0.3, length: 0.5 },
        Shape::Cone { radius: 0.5, height: 0.8 },
        Shape::Hull(
            Hull::new(&[Vec3::zeros(), Vec3::x(), Vec3::y(), Vec3::z()].map(|v| v + CORNER)).unwrap(),
        ),
    ]
}

fn contains(shape: &Shape, point: Vec3) -> bool {
    match *shape {
        Shape::Cylinder { radius, width } => point.xz().norm() < radius && point.y.abs() < 0.5 * width,
        Shape::Box { size } => (point.abs() - 0.5 * size).max() < 0.0,
        Shape::Sphere { radius } => point.norm() < radius,
        Shape::Capsule { radius, length } => {
            point.xz().norm().hypot((point.y.abs() - 0.5 * length).max(0.0)) < radius
        }
        Shape::Cone { radius, height } => {
            point.z < 0.5 * height && point.xy().norm() < radius * (point.z / height + 0.5)
        }
        _ => (point - CORNER).min() > 0.0 && (point - CORNER).sum() < 1.0,
    }
}

pub(super) fn any_direction() -> impl Strategy<Value = Vec3> {
    let slanted = prop::array::uniform3(-1.0..1.0).prop_map(|v| Vec3::from(v).normalize());
    prop_oneof![slanted, (0..6usize).prop_map(|axis| Vec3::ith(axis / 2, [1.0, -1.0][axis % 2]))]
}

fn any_point() -> impl Strategy<Value = Vec3> {
    prop::array::uniform3(-0.7..0.7).prop_map(Vec3::from)
}

/// The surface of a box, with its triangles wound either way.
fn box_surface(winding: f64) -> Vec<[Vec3; 3]> {
    let side = |(axis, sign): (usize, f64)| {
        let [out, u, v] = [0, 1, 2].map(|turn| Vec3::ith((axis + turn) % 3, 0.5).component_mul(&SIZE));
        let (out, u) = (out * sign, u * sign * winding);
        [[out - u - v, out + u - v, out + u + v], [out - u - v, out + u + v, out - u + v]]
    };
    (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]).flat_map(side).collect()
}

#[test]
fn a_mesh_with_a_hole_is_not_closed() {
    assert!(Mesh::new(box_surface(1.0)).unwrap().is_closed());
    assert!(!Mesh::new(box_surface(1.0).into_iter().skip(1)).unwrap().is_closed());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn a_line_enters_where_marching_first_finds_the_inside(
        kind in 0..6usize, origin in any_point(), direction in any_direction(),
    ) {
        let (shape, at) = (&convex_shapes()[kind], |t: f64| origin + t * direction);
        let entry: f64 = Rays::new(shape.clone(), direction).entry(origin.into());
        let marched = (-3000..3000).map(|n| f64::from(n) * 1e-3).find(|&t| contains(shape, at(t)));
        match marched {
            Some(t) => {
                prop_assert!((0.0..=1.001e-3).contains(&(t - entry)));
                // The surface point is the shape's furthest along its own normal.
                let normal = shape.face_at(&at(entry)).normal;
                prop_assert!((shape.reach(&normal) - at(entry).dot(&normal)).abs() < 1e-7);
            }
            None => prop_assert!(entry == MISS || shape.distance(&at(entry)).signed.abs() < 1e-7 && !contains(shape, at(entry + 1e-3))),
        }
    }

    /// A convex shape's signed distance is the largest of those from the planes that touch it.
    #[test]
    fn the_distance_is_that_of_the_furthest_touching_plane(
        kind in 0..6usize, point in any_point(), other in any_direction(),
    ) {
        let shape = &convex_shapes()[kind];
        let Distance { signed, normal } = shape.distance(&point);
        prop_assert_eq!(signed < 0.0, contains(shape, point));
        prop_assert!((point.dot(&normal) - shape.reach(&normal) - signed).abs() < 1e-9);
        prop_assert!(point.dot(&other) - shape.reach(&other) < signed + 1e-9);
        prop_assert!(shape.distance(&(point - signed * normal)).signed.abs() < 1e-9);
    }

    #[test]
    fn a_box_is_the_same_as_a_mesh_and_as_the_hull_of_a_grid(point in any_point(), inside_out: bool) {
        let grid = (0..27).map(|n| Vec3::from([n % 3, n / 3 % 3, n / 9].map(|i| 0.5 * f64::from(i - 1))));
        let hull = Hull::new(&grid.map(|point| point.component_mul(&SIZE)).collect::<Vec<_>>()).unwrap();
        prop_assert_eq!(hull.planes().count(), 6);
        let mesh = Mesh::new(box_surface(if inside_out { -1.0 } else { 1.0 })).unwrap();
        let exact = Shape::Box { size: SIZE }.distance(&point);
        for shape in [Shape::Hull(hull), Shape::Mesh(Arc::new(mesh))] {
            let found = shape.distance(&point);
            prop_assert!((found.signed - exact.signed).abs() < 1e-9 && (found.normal - exact.normal).norm() < 1e-6);
        }
    }

    #[test]
    fn a_hull_holds_its_points_and_no_more(points in prop::collection::vec(any_point(), 5..40), along in any_direction()) {
        let hull = Shape::Hull(Hull::new(&points).unwrap());
        prop_assert!(points.iter().all(|point| hull.distance(point).signed < 1e-9));
        let furthest = points.iter().map(|point| point.dot(&along)).fold(f64::MIN, f64::max);
        prop_assert!((hull.reach(&along) - furthest).abs() < 1e-9);
        prop_assert!(hull.distance(&(along * (furthest + 1e-6))).signed > 0.0);
    }
}
