//! Convex polygons, and cutting them with planes and with a cylinder.

use crate::math::Vec3;

/// A chord may cut this far into a cylinder, as a share of the radius.
const DEEPEST_CHORD: f64 = 1e-3;

#[derive(Clone, Copy)]
pub(super) struct Plane {
    /// Outward, and of unit length.
    pub normal: Vec3,
    /// From the origin.
    pub offset: f64,
}

impl Plane {
    pub fn height(&self, point: &Vec3) -> f64 {
        self.normal.dot(point) - self.offset
    }
}

/// The corners of a flat convex polygon, in order.
#[derive(Clone)]
pub(super) struct Polygon(pub Vec<Vec3>);

impl Polygon {
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        (2..self.0.len()).map(|last| [self.0[0], self.0[last - 1], self.0[last]])
    }

    fn edges(&self) -> impl Iterator<Item = (Vec3, Vec3)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// The pieces outside the convex solid behind some planes, and the piece that is in it or on it.
    pub fn cut(&self, planes: &[Plane], tolerance: f64) -> (Vec<Self>, Option<Self>) {
        let (mut outside, mut inside) = (Vec::new(), self.clone());
        for plane in planes {
            let height =
                |point: &Vec3| Some(plane.height(point)).filter(|h| h.abs() > tolerance).unwrap_or(0.0);
            if inside.0.iter().all(|corner| height(corner) <= 0.0) {
                continue;
            }
            if inside.0.iter().all(|corner| height(corner) >= 0.0) {
                return (vec![self.clone()], None);
            }
            outside.push(inside.where_positive(height));
            inside = inside.where_positive(|point| -height(point));
        }
        (outside, Some(inside))
    }

    fn where_positive(&self, height: impl Fn(&Vec3) -> f64) -> Self {
        let kept = self.edges().flat_map(|(from, to)| {
            let (start, end) = (height(&from), height(&to));
            [
                (start >= 0.0).then_some(from),
                (start * end < 0.0).then(|| from.lerp(&to, start / (start - end))),
            ]
        });
        Self(kept.flatten().collect())
    }

    /// The pieces of a triangle that are outside an endless cylinder about the y axis.
    ///
    /// Each stretch of the outline that runs outside is closed with a chord. Where a chord is a poor stand-in
    /// for its arc, the triangle is halved first.
    pub fn outside_cylinder(triangle: [Vec3; 3], radius: f64) -> Vec<Self> {
        let whole = Self(triangle.to_vec());
        let mut stretches = vec![Vec::new()];
        for (from, to) in whole.edges() {
            let is_outside = |point: Vec3| point.xz().norm() >= radius;
            let span = span_within(from, to, radius);
            if is_outside(from) {
                let stretch = stretches.last_mut().expect("there is always one");
                stretch.push(from);
                if !is_outside(to) || span.is_some() {
                    stretch.push(span.map_or(to, |[enters, _]| from.lerp(&to, enters)));
                    stretches.push(Vec::new());
                }
            }
            if is_outside(to) && (!is_outside(from) || span.is_some()) {
                stretches.push(vec![span.map_or(from, |[_, leaves]| from.lerp(&to, leaves))]);
            }
        }
        // The last stretch runs on into the first.
        let last = stretches.pop().expect("there is always one");
        let Some(first) = stretches.first_mut() else {
            return Vec::from_iter((!last.is_empty()).then_some(whole));
        };
        first.splice(..0, last);
        stretches.retain(|stretch| stretch.len() > 2);

        let sag =
            |stretch: &Vec<Vec3>| radius - stretch[0].lerp(&stretch[stretch.len() - 1], 0.5).xz().norm();
        if stretches.iter().all(|stretch| sag(stretch) <= DEEPEST_CHORD * radius) {
            return stretches.into_iter().map(Self).collect();
        }
        halves(triangle).into_iter().flat_map(|half| Self::outside_cylinder(half, radius)).collect()
    }
}

/// Where a segment enters and leaves a cylinder about the y axis, from 0 at its start to 1 at its end.
fn span_within(from: Vec3, to: Vec3, radius: f64) -> Option<[f64; 2]> {
    let (start, along) = (from.xz(), (to - from).xz());
    let nearest = -start.dot(&along) / along.norm_squared();
    let half = ((radius * radius - (start + along * nearest).norm_squared()) / along.norm_squared()).sqrt();
    // A line that misses it, or is parallel to it, has made these NaN.
    let [enters, leaves] = [nearest - half, nearest + half];
    (enters < 1.0 && leaves > 0.0).then(|| [enters.max(0.0), leaves.min(1.0)])
}

/// Split across the edge that is longest as seen along y.
fn halves([a, b, c]: [Vec3; 3]) -> [[Vec3; 3]; 2] {
    let length = |[from, to, _]: &[Vec3; 3]| (to - from).xz().norm();
    let turns = [[a, b, c], [b, c, a], [c, a, b]].into_iter();
    let [a, b, c] = turns.max_by(|x, y| length(x).total_cmp(&length(y))).expect("there are three");
    let middle = a.lerp(&b, 0.5);
    [[a, middle, c], [middle, b, c]]
}
