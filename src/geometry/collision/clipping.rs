//! The corners of the region in which two sides face each other.

use super::{ContactPoint, piece::Side};
use crate::geometry::triangle::along_segment;
use crate::math::Vec3;

/// Two edges lie along each other when the sine of their angle is under this.
const PARALLEL: f64 = 0.02;
/// A polygon faces the other side when the cosine of its tilt is above this.
const FACING: f64 = 0.1;
/// A corner is straight when it is this near to the chord between its neighbours, as a share of that.
const STRAIGHT: f64 = 1e-3;

/// The corners as seen along `normal`, which points into the first side.
pub(super) fn shared_corners([first, second]: &[Side; 2], normal: Vec3) -> Vec<ContactPoint> {
    let tilts = [first, second].map(|side| side.normal.map_or(0.0, |own| own.dot(&normal).abs()));
    let on_first = |point, gap| ContactPoint { point, normal, gap };
    if tilts[1] >= tilts[0].max(FACING) {
        over_polygon(&first.corners, second, normal).map(|(point, gap)| on_first(point, gap)).collect()
    } else if tilts[0] >= FACING {
        over_polygon(&second.corners, first, -normal)
            .map(|(point, gap)| on_first(point + gap * normal, gap))
            .collect()
    } else if let (&[a, b], &[c, d]) = (&first.corners[..], &second.corners[..])
        && (b - a).normalize().cross(&(d - c).normalize()).norm() < PARALLEL
    {
        let ends = clip(clip(vec![a, b], c, d - c), d, c - d);
        let beneath = |point: Vec3| c.lerp(&d, (point - c).dot(&(d - c)) / (d - c).norm_squared());
        ends.into_iter().map(|point| on_first(point, (point - beneath(point)).dot(&normal))).collect()
    } else {
        Vec::new()
    }
}

/// The corners of the part of an outline that is over a polygon, each with its height along `up`.
fn over_polygon(outline: &[Vec3], polygon: &Side, up: Vec3) -> impl Iterator<Item = (Vec3, f64)> {
    let (corners, normal) = (&polygon.corners, polygon.normal.unwrap_or(up));
    let middle = corners.iter().sum::<Vec3>() / corners.len() as f64;
    let inside = around(corners).fold(outline.to_vec(), |outline, (from, to)| {
        let across = up.cross(&(to - from));
        clip(outline, from, across * across.dot(&(middle - from)).signum())
    });
    without_straight_corners(inside)
        .into_iter()
        .map(move |point| (point, (point - middle).dot(&normal) / up.dot(&normal)))
}

/// Edges that nearly coincide cross anywhere. Such corners bear nothing that their neighbours could not.
fn without_straight_corners(mut corners: Vec<Vec3>) -> Vec<Vec3> {
    for index in (0..corners.len()).rev() {
        let count = corners.len();
        let [before, after] = [count - 1, 1].map(|step| corners[(index + step) % count]);
        let on_chord = before.lerp(&after, along_segment([before, after], &corners[index]));
        if count > 2 && (corners[index] - on_chord).norm() <= STRAIGHT * (after - before).norm() {
            corners.remove(index);
        }
    }
    corners
}

/// The part of a closed outline that is on the `inward` side of a plane. An edge counts as going there and back.
fn clip(outline: Vec<Vec3>, on_plane: Vec3, inward: Vec3) -> Vec<Vec3> {
    let depth = |point: &Vec3| (point - on_plane).dot(&inward);
    if outline.iter().all(|point| depth(point) >= 0.0) {
        return outline;
    }
    let kept = around(&outline).flat_map(|(from, to)| {
        let (start, end) = (depth(&from), depth(&to));
        [(start >= 0.0).then_some(from), (start * end < 0.0).then(|| from.lerp(&to, start / (start - end)))]
    });
    kept.flatten().collect()
}

fn around(corners: &[Vec3]) -> impl Iterator<Item = (Vec3, Vec3)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}
