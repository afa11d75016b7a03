//! The floor between the lugs, in one section of a wheel across its axle, which is y.
//!
//! Rays are cast inward at the section's edges. The facets of a round floor all lie on lines at one distance from
//! the axle, wherever lugs cut them, and the tops of lugs lie further out. So the floor is made of the hits whose
//! lines are at a low quantile of that distance.

use std::f64::consts::TAU;

use nalgebra::Vector2;

use super::quantile;
use crate::math::Vec3;

type Vec2 = Vector2<f64>;

/// A prime, so that the rays keep step with no pattern of lugs.
const RAYS: usize = 719;
/// The least share of a section that lies between lugs.
const LEAST_FLOOR: f64 = 0.05;
/// How far a floor may be out of round, as a share of its radius. Lower lugs are part of it.
pub(super) const OUT_OF_ROUND: f64 = 0.01;
/// The most that a floor's normal leans around the wheel, rad. A regular polygon needs 12 sides to pass.
pub(super) const STEEPEST_FLOOR: f64 = 16f64.to_radians();

/// A round floor.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    /// The mean.
    pub radius: f64,
    /// That of its facets' corners.
    pub greatest_radius: f64,
    /// Whether some rays meet nothing.
    pub has_gaps: bool,
}

#[derive(Clone, Copy)]
struct Hit {
    ray: usize,
    radius: f64,
    /// Of the edge's line from the axle.
    distance: f64,
}

impl Hit {
    fn is_level(&self) -> bool {
        self.distance >= self.radius * STEEPEST_FLOOR.cos()
    }
}

impl Ring {
    /// The floor of the section at `y`, if it has one all round that is further out than `least_radius`.
    pub fn at(triangles: &[[Vec3; 3]], y: f64, least_radius: f64) -> Option<Self> {
        let hits = outermost_hits(triangles.iter().filter_map(|each| section(each, y)), least_radius);
        let lowest = quantile(hits.iter().filter(|hit| hit.is_level()).map(|hit| hit.distance), LEAST_FLOOR)?;
        let floor: Vec<_> =
            hits.iter().filter(|hit| (hit.distance / lowest - 1.0).abs() <= OUT_OF_ROUND).collect();
        let level = || floor.iter().filter(|hit| hit.is_level());

        let neighbours = floor.iter().zip(floor.iter().cycle().skip(1));
        let widest_gap = neighbours.map(|(hit, next)| (next.ray + RAYS - hit.ray - 1) % RAYS).max()?;
        let is_all_round = 2 * hits.len() > RAYS && 4 * widest_gap < RAYS;
        // The sides of a square lie at one distance too, but most of each leans.
        let is_level = level().count() as f64 >= 0.95 * floor.len() as f64;
        (is_all_round && is_level).then(|| Self {
            radius: level().map(|hit| hit.radius).sum::<f64>() / level().count() as f64,
            greatest_radius: level().map(|hit| hit.radius).fold(0.0, f64::max),
            has_gaps: hits.len() < RAYS,
        })
    }
}

/// The edge along which a triangle crosses a plane of constant y.
fn section(&[a, b, c]: &[Vec3; 3], y: f64) -> Option<[Vec2; 2]> {
    let crossing = [(a, b), (b, c), (c, a)].into_iter().filter(|(from, to)| (from.y > y) != (to.y > y));
    let mut ends = crossing.map(|(from, to)| from.lerp(&to, (y - from.y) / (to.y - from.y)).xz());
    Some([ends.next()?, ends.next()?])
}

/// In the order of the rays, without those that meet nothing beyond `least_radius`.
fn outermost_hits(edges: impl Iterator<Item = [Vec2; 2]>, least_radius: f64) -> Vec<Hit> {
    let spacing = TAU / RAYS as f64;
    let mut hits = vec![None::<Hit>; RAYS];
    for [from, to] in edges.filter(|ends| ends.iter().any(|end| end.norm() > least_radius)) {
        let [from, to] = if from.perp(&to) < 0.0 { [to, from] } else { [from, to] };
        // Rays start a quarter of their spacing from the x axis, where meshes often have corners.
        let [start, end] =
            [from, to].map(|end| ((end.y.atan2(end.x) + TAU) / spacing - 0.25).ceil() as usize);
        let count = (end + RAYS - start) % RAYS;
        // Only rounding turns an edge through more than half a turn.
        for ray in (start..start + count).map(|ray| ray % RAYS).filter(|_| 2 * count <= RAYS + 1) {
            let (sine, cosine) = ((ray as f64 + 0.25) * spacing).sin_cos();
            let radius = from.perp(&to) / Vec2::new(cosine, sine).perp(&(to - from));
            if radius.is_finite() && radius > hits[ray].map_or(least_radius, |hit| hit.radius) {
                hits[ray] = Some(Hit { ray, radius, distance: from.perp(&to) / (to - from).norm() });
            }
        }
    }
    hits.into_iter().flatten().collect()
}
