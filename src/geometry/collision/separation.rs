//! The gap between two convex pieces, and its direction.
//!
//! Both are those between the origin and the set D of all differences a - b of their points. Outside D, the
//! iteration of Gilbert, Johnson and Keerthi finds them. Inside, a polytope is expanded towards D's nearest side.
//! Neither gives a sharp direction for pieces that just touch, so these are then drawn apart and measured again.

use super::{ContactPoint, piece::Piece};
use crate::geometry::{
    mesh::edges,
    triangle::{area_normal, nearest_on_triangle},
};
use crate::math::Vec3;

const MOST_ITERATIONS: usize = 64;
// These are shares of the smaller piece's size.
/// How far pieces are drawn apart.
const DRAWN_APART: f64 = 1e-2;
/// Cores that are nearer than this may overlap.
const TOUCHING: f64 = 1e-6;
const DISTANCE_TOLERANCE: f64 = 1e-12;
const DEPTH_TOLERANCE: f64 = 1e-5;

/// The nearest or deepest point of `first` to `second`, unless they are more than `margin` apart.
pub(super) fn separation([first, second]: [&Piece; 2], size: f64, margin: f64) -> Option<ContactPoint> {
    let rounding = first.rounding() + second.rounding();
    let nearest = |shift: Vec3, start: Vec3, enough: f64| {
        let support = |direction: &Vec3| {
            let own = first.core_support(direction);
            [own + shift - second.core_support(&-direction), own]
        };
        nearest_to_origin(support, start, size, enough)
    };
    let [mut apart, mut core] = nearest(Vec3::zeros(), Vec3::z(), rounding + margin);
    let mut shift = Vec3::zeros();
    let rough = match apart.try_normalize(TOUCHING * size) {
        Some(normal) => (normal, 0.0),
        None => shallowest_way_out(
            |out| first.core_support(out) - second.core_support(&-out) + rounding * out,
            size,
        ),
    };
    let mut normal = rough.0;
    if apart.norm() > rounding + margin {
        return None;
    } else if apart.norm() < DRAWN_APART * size {
        shift = normal * (rough.1 + DRAWN_APART * size);
        [apart, core] = nearest(shift, normal, f64::INFINITY);
        normal = apart.try_normalize(TOUCHING * size).unwrap_or(normal);
    }
    let gap = (apart - shift).dot(&normal) - rounding;
    Some(ContactPoint { point: core - first.rounding() * normal, normal, gap })
}

/// A point of D, and the point of the first piece that it comes from.
type Vertex = [Vec3; 2];

/// D's nearest point to the origin. The search ends early once D is known to be further than `enough`.
fn nearest_to_origin(support: impl Fn(&Vec3) -> Vertex, start: Vec3, size: f64, enough: f64) -> Vertex {
    let mut nearest = support(&-start);
    // A corner is repeated where there are fewer than three.
    let mut simplex = [nearest; 3];
    for _ in 0..MOST_ITERATIONS {
        let Some(away) = nearest[0].try_normalize(0.1 * TOUCHING * size) else { break };
        let next = support(&-away);
        let least = next[0].dot(&away);
        if least > enough || nearest[0].norm() - least < DISTANCE_TOLERANCE * size {
            break;
        }
        let [a, b, c] = simplex;
        let faces = [[a, b, next], [b, c, next], [c, a, next]];
        let volumes = [faces[0], faces[1], faces[2], [b, a, c]]
            .map(|face| area_normal(&face.map(|corner| corner[0])).dot(&face[0][0]));
        let is_solid = a != b && b != c && c != a;
        if is_solid && volumes.iter().all(|volume| volume * volumes[3] > 0.0) {
            return [Vec3::zeros(), nearest[1]];
        }
        let before = nearest[0].norm_squared();
        for face in faces {
            let (point, weights) = nearest_on_triangle(&face.map(|corner| corner[0]), &Vec3::zeros());
            if point.norm_squared() < nearest[0].norm_squared() {
                nearest = [point, (0..3).map(|corner| face[corner][1] * weights[corner]).sum()];
                simplex =
                    [0, 1, 2].map(|corner| face[if weights[corner] > 0.0 { corner } else { weights.imax() }]);
            }
        }
        if nearest[0].norm_squared() >= before {
            break;
        }
    }
    nearest
}

/// The direction in which the first piece gets clear of the second soonest, and how far it has to go.
fn shallowest_way_out(support: impl Fn(&Vec3) -> Vec3, size: f64) -> (Vec3, f64) {
    let furthest_from = |from: Vec3, direction: Vec3| {
        let direction = direction.try_normalize(0.0).unwrap_or_else(Vec3::z);
        let [along, against] = [direction, -direction].map(|way| support(&way));
        if (along - from).dot(&direction) > (from - against).dot(&direction) { along } else { against }
    };
    let a = support(&Vec3::x());
    let b = support(&-Vec3::x());
    let c = furthest_from(a, (b - a).cross(&Vec3::y()));
    let d = furthest_from(a, area_normal(&[a, b, c]));
    let mut points =
        if area_normal(&[a, b, c]).dot(&(d - a)) < 0.0 { vec![a, b, c, d] } else { vec![b, a, c, d] };
    let mut fan = vec![[0, 1, 2], [1, 0, 3], [2, 1, 3], [0, 2, 3]];
    let mut faces: Vec<([usize; 3], Vec3, f64)> = Vec::new();
    let mut best = (Vec3::x(), -b.x);
    for _ in 0..MOST_ITERATIONS {
        faces.extend(fan.iter().filter_map(|&corners| {
            let normal = area_normal(&corners.map(|corner| points[corner])).try_normalize(0.0)?;
            Some((corners, normal, normal.dot(&points[corners[0]])))
        }));
        let Some(&(_, normal, offset)) = faces.iter().min_by(|a, b| a.2.total_cmp(&b.2)) else { break };
        let apex = support(&normal);
        if apex.dot(&normal) < best.1 {
            best = (-normal, apex.dot(&normal));
        }
        if best.1 - offset < DEPTH_TOLERANCE * size {
            break;
        }
        let seen = faces
            .extract_if(.., |(_, normal, offset)| apex.dot(normal) - *offset > 1e-4 * DEPTH_TOLERANCE * size);
        let rims: Vec<_> = seen.flat_map(|(corners, ..)| edges(corners)).collect();
        let horizon = rims.iter().filter(|&&[from, to]| !rims.contains(&[to, from]));
        fan = horizon.map(|&[from, to]| [from, to, points.len()]).collect();
        points.push(apex);
    }
    best
}
