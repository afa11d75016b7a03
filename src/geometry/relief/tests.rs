//! Generated wheels and shoes, against the closed forms of their cores and of their relief's area.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::geometry::Hull;

type Triangles = Vec<[Vec3; 3]>;

const RADIUS: f64 = 0.5;
const WIDTH: f64 = 0.3;

fn split(triangles: &[[Vec3; 3]]) -> Result<SplitMesh, MeshError> {
    split_relief(&Mesh::new(triangles.iter().copied()).unwrap())
}

fn moved(triangles: &[[Vec3; 3]], pose: Pose) -> Triangles {
    triangles.iter().map(|each| each.map(|corner| (pose * nalgebra::Point3::from(corner)).coords)).collect()
}

fn quad([a, b, c, d]: [Vec3; 4]) -> [[Vec3; 3]; 2] {
    [[a, b, c], [a, c, d]]
}

fn block(low: [f64; 3], high: [f64; 3]) -> Triangles {
    let corner = |bits: usize| Vec3::from_fn(|axis, _| [low, high][bits >> axis & 1][axis]);
    let sides = [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
    sides.into_iter().flat_map(|side| quad(side.map(corner))).collect()
}

fn around_y(radius: f64, y: f64, angle: f64) -> Vec3 {
    Vec3::new(radius * angle.cos(), y, radius * angle.sin())
}

/// A profile of (radius, y), which rises along its outer side, turned about y.
fn turned(profile: &[(f64, f64)], sides: u32) -> Triangles {
    let at = |(radius, y), side: u32| around_y(radius, y, TAU * f64::from(side % sides) / f64::from(sides));
    let band = |&[a, b]: &[_; 2]| {
        (0..sides).flat_map(move |k| quad([at(a, k), at(b, k), at(b, k + 1), at(a, k + 1)]))
    };
    profile.array_windows().flat_map(band).collect()
}

fn drum(sides: u32) -> Triangles {
    let y = WIDTH / 2.0;
    turned(&[(0.0, -y), (RADIUS, -y), (RADIUS, y), (0.0, y)], sides)
}

/// Boxes that are sunk into a wheel.
fn lugs(count: u32, thickness: f64, height: f64, length: f64) -> Triangles {
    let lug = block(
        [0.9 * RADIUS, -length / 2.0, -thickness / 2.0],
        [RADIUS + height, length / 2.0, thickness / 2.0],
    );
    let place = |index| Pose::rotation(Vec3::y() * (0.1 + TAU * f64::from(index) / f64::from(count)));
    (0..count).flat_map(|index| moved(&lug, place(index))).collect()
}

fn ball(rings: u32) -> Triangles {
    let at = |ring| (PI * f64::from(ring) / f64::from(rings)).sin_cos();
    let profile: Vec<_> =
        (0..=rings).map(at).map(|(sine, cosine)| ((sine * 1e9).round() / 1e9, -cosine)).collect();
    turned(&profile, 2 * rings)
}

/// Of the regular polygon whose corners are at `RADIUS`, by angle.
fn mean_radius(sides: u32) -> f64 {
    let half = PI / f64::from(sides);
    RADIUS * half.cos() * half.tan().asinh() / half
}

/// Of the facets whose normal is within 25 degrees of a direction, which may depend on where they are.
fn area_facing(relief: &[[Vec3; 3]], direction: impl Fn(Vec3) -> Vec3) -> f64 {
    let faces =
        |each: &&[Vec3; 3]| area_normal(each).angle(&direction(each.iter().sum::<Vec3>() / 3.0)) < 0.44;
    area(&relief.iter().filter(faces).copied().collect::<Vec<_>>())
}

fn area(relief: &[[Vec3; 3]]) -> f64 {
    relief.iter().map(|each| area_normal(each).norm() / 2.0).sum()
}

fn cylinder(split: &SplitMesh) -> (f64, f64) {
    let Shape::Cylinder { radius, width } = split.core else { panic!("the core is no cylinder") };
    (radius, width)
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} +- {tolerance}");
}

#[track_caller]
fn assert_core_fills(split: &SplitMesh, low: [f64; 3], high: [f64; 3]) {
    for signs in (0..8).map(|bits| Vec3::from_fn(|axis, _| if bits >> axis & 1 == 1 { 1.0 } else { -1.0 })) {
        let corner = Vec3::from_fn(|axis, _| if signs[axis] > 0.0 { high[axis] } else { low[axis] });
        assert_near((split.core.support(&signs.normalize()) - corner).norm(), 0.0, 1e-9);
    }
}

/// Each lug has a top, two flanks and two ends, which stand on the core.
#[track_caller]
fn assert_lugs(split: &SplitMesh, count: u32, thickness: f64, height: f64, length: f64) {
    let (radius, count, half) = (cylinder(split).0, f64::from(count), thickness / 2.0);
    let foot = (radius * radius - half * half).sqrt();
    let flank = count * length * (RADIUS + height - foot);
    let end =
        count * (thickness * (RADIUS + height) - half * foot - radius * radius * (half / radius).asin());
    let outward = |at: Vec3| Vec3::new(at.x, 0.0, at.z);
    assert_near(area_facing(&split.relief, outward), count * thickness * length, 1e-9);
    for sign in [-1.0, 1.0] {
        assert_near(area_facing(&split.relief, |at| sign * Vec3::y().cross(&at)), flank, 1e-9);
        // Chords stand in for the arc under each end.
        assert_near(area_facing(&split.relief, |_| sign * Vec3::y()), end, count * thickness * 1e-3 * radius);
    }
    assert!(split.relief.as_flattened().iter().all(|corner| corner.xz().norm() > radius - 1e-9));
}

#[test]
fn a_smooth_faceted_wheel_has_its_mean_radius_and_no_relief() {
    for sides in [12, 17, 32, 360] {
        let split = split(&drum(sides)).unwrap();
        assert_near(cylinder(&split).0, mean_radius(sides), 1e-5);
        assert_eq!((cylinder(&split).1, split.relief.len()), (WIDTH, 0), "{sides} sides");
        assert_eq!(split.mesh_from_core, Pose::identity());
    }
}

#[test]
fn a_hollow_rim_spokes_and_a_long_hub_change_nothing() {
    let y = WIDTH / 2.0;
    let rim = turned(&[(0.48, -y), (RADIUS, -y), (RADIUS, y), (0.48, y), (0.48, -y)], 96);
    let hub = turned(&[(0.0, -0.2), (0.1, -0.2), (0.1, 0.4), (0.0, 0.4)], 24);
    let spokes = block([-0.49, -0.02, -0.02], [0.49, 0.02, 0.02]);
    let split = split(&[rim, hub, spokes, lugs(12, 0.02, 0.05, 0.2)].concat()).unwrap();
    assert_near(cylinder(&split).0, mean_radius(96), 2e-5);
    assert_eq!(cylinder(&split).1, WIDTH);
    assert_lugs(&split, 12, 0.02, 0.05, 0.2);
}

#[test]
fn a_crown_is_no_relief() {
    let arc = (-8..=8).map(|k| f64::from(k) / 8.0).map(|s| (RADIUS - 0.02 * s * s, s * WIDTH / 2.0));
    let profile: Vec<_> = [(0.0, -WIDTH / 2.0)].into_iter().chain(arc).chain([(0.0, WIDTH / 2.0)]).collect();
    let tyre = turned(&profile, 90);
    let smooth = split(&tyre).unwrap();
    // The median is half way to the edge.
    assert_near(cylinder(&smooth).0, RADIUS - 0.02 / 4.0, 1e-3);
    assert_eq!((cylinder(&smooth).1, smooth.relief.len()), (WIDTH, 0));
    assert_lugs(&split(&[tyre, lugs(20, 0.03, 0.04, 0.25)].concat()).unwrap(), 20, 0.03, 0.04, 0.25);
}

#[test]
fn teeth_of_one_piece_with_the_wheel_are_cut_off_at_their_roots() {
    // Of every six steps round the wheel, two are a tooth with radial flanks.
    let (steps, tip, y) = (96, 0.56, WIDTH / 2.0);
    let at = |radius, y, step: u32| around_y(radius, y, TAU * f64::from(step % steps) / f64::from(steps));
    let radius = |step: u32| if step % 6 < 2 { tip } else { RADIUS };
    let mut gear = Triangles::new();
    for k in 0..steps {
        for [(r, k), (s, l)] in
            [[(radius(k), k), (radius(k), k + 1)], [(radius(k), k + 1), (radius(k + 1), k + 1)]]
        {
            gear.extend(quad([at(r, -y, k), at(r, y, k), at(s, y, l), at(s, -y, l)]));
        }
        let end = |y| [Vec3::y() * y, at(radius(k), y, k), at(radius(k), y, k + 1)];
        gear.extend([end(-y), [end(y)[0], end(y)[2], end(y)[1]]]);
    }
    let split = split(&gear).unwrap();
    let (core, step) = (cylinder(&split).0, TAU / f64::from(steps));
    assert_near(core, mean_radius(steps), 2e-5);
    assert_near(area_facing(&split.relief, |at| at.cross(&Vec3::y())), 16.0 * WIDTH * (tip - RADIUS), 1e-9);
    let ends = 32.0 * (tip * tip * step.sin() - core * core * step) / 2.0;
    assert_near(area_facing(&split.relief, |_| Vec3::y()), ends, 0.01 * ends);
}

#[test]
fn a_wheel_about_another_axis_or_off_its_origin_comes_with_its_pose() {
    let wheel = [drum(64), lugs(7, 0.02, 0.06, WIDTH)].concat();
    let (camber, any) = (Vec3::x() * 0.03, Vec3::new(0.5, 1.0, -2.0));
    for turn in [Vec3::zeros(), Vec3::z() * FRAC_PI_2, Vec3::x() * FRAC_PI_2, camber, any] {
        for shift in [Vec3::zeros(), Vec3::new(0.02, 0.15, 0.0), Vec3::new(3.0, -2.0, 0.5)] {
            let pose = Pose::new(shift, turn);
            let split = split(&moved(&wheel, pose)).unwrap();
            assert_near((split.mesh_from_core.translation.vector - shift).norm(), 0.0, 1e-4);
            assert_near((split.mesh_from_core * Vec3::y()).dot(&(pose * Vec3::y())).abs(), 1.0, 1e-12);
            assert_near(cylinder(&split).0, mean_radius(64), 1e-4);
            assert_near(cylinder(&split).1, WIDTH, 1e-9);
            assert_near(area_facing(&split.relief, |at| at.cross(&Vec3::y())), 7.0 * WIDTH * 0.06, 2e-3);
        }
    }
}

#[test]
fn a_wheel_of_40_000_triangles_keeps_every_lug() {
    let split = split(&[drum(6000), lugs(300, 0.004, 0.02, WIDTH)].concat()).unwrap();
    assert_near(cylinder(&split).0, RADIUS, 1e-6);
    assert_lugs(&split, 300, 0.004, 0.02, WIDTH);
}

#[test]
fn a_wheel_as_a_file_rounds_it_keeps_its_lugs_and_gains_no_slivers() {
    let wheel = moved(
        &[drum(9000), lugs(31, 0.02, 0.03, WIDTH)].concat(),
        Pose::new(Vec3::z(), Vec3::x() * FRAC_PI_2),
    );
    let rounded = |corner: Vec3| corner.map(|x| (x * 1e6).round() / 1e6);
    let split = split(&wheel.iter().map(|each| each.map(rounded)).collect::<Vec<_>>()).unwrap();
    assert_near(cylinder(&split).0, RADIUS, 1e-5);
    assert_near(area(&split.relief), 31.0 * (0.02 * WIDTH + 2.0 * 0.03 * (WIDTH + 0.02)), 3e-3);
}

#[test]
fn a_thin_plate_is_the_core_under_a_thick_grouser() {
    let plate = block([-0.1, -0.3, -0.002], [0.1, 0.3, 0.002]);
    let mut grouser = block([-0.01, -0.3, -0.06], [0.01, 0.3, -0.002]);
    // As a mirrored copy would be.
    grouser.iter_mut().for_each(|triangle| triangle.reverse());
    let split = split(&[plate, grouser].concat()).unwrap();
    assert_eq!(split.core, Shape::Box { size: Vec3::new(0.2, 0.6, 0.004) });
    assert_near(area_facing(&split.relief, |_| -Vec3::z()), 0.02 * 0.6, 1e-12);
    assert_near(area(&split.relief), 0.02 * 0.6 + 2.0 * 0.058 * (0.6 + 0.02), 1e-12);
}

#[test]
fn grousers_that_cross_hide_part_of_each_other() {
    let plate = block([-0.2, -0.2, 0.0], [0.2, 0.2, 0.02]);
    let across = block([-0.01, -0.15, -0.05], [0.01, 0.15, 0.01]);
    let along = block([-0.15, -0.01, -0.05], [0.15, 0.01, 0.01]);
    let split = split(&[plate, across, along].concat()).unwrap();
    assert_near(area_facing(&split.relief, |_| -Vec3::z()), 2.0 * 0.3 * 0.02 - 0.02 * 0.02, 1e-12);
    assert_near(area_facing(&split.relief, |_| Vec3::x()), 0.3 * 0.05, 1e-12);
}

#[test]
fn a_guide_on_top_and_a_sloping_grouser_below_are_both_relief() {
    let plate = block([-0.1, -0.3, 0.0], [0.1, 0.3, 0.02]);
    let guide = block([-0.05, -0.02, 0.01], [0.05, 0.02, 0.1]);
    let diamond = block([-0.02, -0.25, -0.02], [0.02, 0.25, 0.02]);
    let diamond = moved(&diamond, Pose::new(Vec3::z() * -0.01, Vec3::y() * PI / 4.0));
    let split = split(&[plate, guide, diamond].concat()).unwrap();
    assert_core_fills(&split, [-0.1, -0.3, 0.0], [0.1, 0.3, 0.02]);
    assert_near(area_facing(&split.relief, |_| Vec3::z()), 0.1 * 0.04, 1e-12);
    assert_near(area_facing(&split.relief, |_| Vec3::new(1.0, 0.0, -1.0)), 0.04 * 0.5, 1e-12);
}

#[test]
fn a_convex_mesh_is_its_own_hull_with_no_relief() {
    let tilted = moved(&block([0.0; 3], [0.5, 0.2, 0.1]), Pose::rotation(Vec3::new(0.3, 0.5, 0.7)));
    let cone = turned(&[(0.0, -0.5), (0.4, 0.3), (0.0, 0.3)], 40);
    // The ball has 20,000 corners, and its hull is thinned.
    for (mesh, loss) in
        [(tilted, 1e-12), (drum(8), 1e-12), (drum(4), 1e-12), (cone, 1e-12), (ball(100), 0.03)]
    {
        let split = split(&mesh).unwrap();
        let Shape::Hull(hull) = &split.core else { panic!("the core is {:?}", split.core) };
        assert!(split.relief.is_empty() && hull.corners().len() <= Hull::MOST_CORNERS);
        assert!(mesh.as_flattened().iter().all(|corner| hull.plane_distance(corner).signed <= loss));
    }
}

#[test]
fn a_bucket_a_bowl_and_a_sheet_have_no_core() {
    let walls = [
        block([0.0, 0.0, 0.0], [0.6, 1.0, 0.01]),
        block([0.0, 0.0, 0.001], [0.01, 1.0, 0.5]),
        block([0.59, 0.0, 0.001], [0.6, 1.0, 0.5]),
        block([0.001, 0.0, 0.001], [0.599, 0.01, 0.5]),
        block([0.001, 0.99, 0.001], [0.599, 1.0, 0.5]),
    ];
    assert_eq!(split(&walls.concat()).unwrap_err(), MeshError::NoCore);
    let bowl = turned(&[(0.0, 0.0), (0.5, 0.4), (0.48, 0.4), (0.0, 0.02)], 32);
    assert_eq!(split(&bowl).unwrap_err(), MeshError::NoCore);
    assert_eq!(split(&walls[0][..2]).unwrap_err(), MeshError::Flat);
    assert_eq!(split(&turned(&[(0.0, 0.0), (0.5, 0.0)], 32)).unwrap_err(), MeshError::Flat);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_lugged_wheel_gives_its_drum_and_its_lugs(
        sides in 24..200u32,
        count in 1..30u32,
        thickness in 0.005..0.06,
        height in 0.015..0.15,
        length in 0.05..0.4,
    ) {
        let split = split(&[drum(sides), lugs(count, thickness, height, length)].concat()).unwrap();
        // Lugs may cover the same part of every facet.
        assert_near(cylinder(&split).0, mean_radius(sides), RADIUS - mean_radius(sides));
        assert_near(cylinder(&split).1, WIDTH, 1e-12);
        assert_lugs(&split, count, thickness, height, length);
    }

    #[test]
    fn any_shoe_gives_its_plate_and_its_grousers(
        count in 1..6u32,
        plate in 0.005..0.08f64,
        cover in 0.05..0.6f64,
        height in 0.005..0.08f64,
        span in 0.1..0.3f64,
        shift in 0.0..1.0f64,
    ) {
        let (low, high) = ([-0.1, -0.3, 0.0], [0.1, 0.3, plate]);
        let pitch = 0.2 / f64::from(count);
        let thickness = f64::min(cover * pitch, 0.03);
        let start = |index| -0.1 + f64::from(index) * pitch + shift * (pitch - thickness);
        let grouser = |x: f64| block([x, -span, -height], [x + thickness, span, plate / 2.0]);
        let grousers = (0..count).map(start).flat_map(grouser).collect();
        let split = split(&[block(low, high), grousers].concat()).unwrap();
        assert_core_fills(&split, low, high);
        let [flank, end, tip] = [2.0 * span * height, thickness * height, 2.0 * span * thickness];
        for (normal, expected) in [(Vec3::x(), flank), (-Vec3::y(), end), (-Vec3::z(), tip)] {
            assert_near(area_facing(&split.relief, |_| normal), f64::from(count) * expected, 1e-9);
        }
        assert_near(area(&split.relief), f64::from(count) * (2.0 * (flank + end) + tip), 1e-9);
    }
}
