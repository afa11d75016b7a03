//! The nearest point of a segment or a triangle.

use crate::math::Vec3;

/// Where the nearest point of a segment lies, from 0 at its start to 1 at its end.
pub(super) fn along_segment([start, end]: [Vec3; 2], point: &Vec3) -> f64 {
    let edge = end - start;
    ((point - start).dot(&edge) / edge.norm_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}

/// The normal on the side from which the corners run anticlockwise. Its length is twice the area.
pub(super) fn area_normal([a, b, c]: &[Vec3; 3]) -> Vec3 {
    (b - a).cross(&(c - a))
}

/// The nearest point of a triangle, and its weight on each corner. On an edge, the third is exactly zero.
pub(super) fn nearest_on_triangle(corners: &[Vec3; 3], point: &Vec3) -> (Vec3, Vec3) {
    let normal = area_normal(corners);
    let areas = Vec3::from_fn(|corner, _| {
        let (from, to) = (corners[(corner + 1) % 3], corners[(corner + 2) % 3]);
        (to - from).cross(&(point - from)).dot(&normal)
    });
    let with_point =
        |weights: Vec3| (corners[0] * weights.x + corners[1] * weights.y + corners[2] * weights.z, weights);
    if areas.min() > 0.0 {
        return with_point(areas / areas.sum());
    }
    let [first, second, third] = [(0, 1), (1, 2), (2, 0)].map(|(from, to)| {
        let share = along_segment([corners[from], corners[to]], point);
        with_point(Vec3::ith(from, 1.0 - share) + Vec3::ith(to, share))
    });
    let nearer = |a: (Vec3, Vec3), b: (Vec3, Vec3)| {
        if (b.0 - point).norm_squared() < (a.0 - point).norm_squared() { b } else { a }
    };
    nearer(nearer(first, second), third)
}
