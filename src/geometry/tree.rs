//! A tree of bounding boxes, to find the few triangles that are near something.

use crate::math::Vec3;

/// The lowest and the highest corner of a box along the axes.
pub(super) type Bounds = [Vec3; 2];

/// The smallest box around some points.
pub(super) fn bounds_of(points: impl IntoIterator<Item = Vec3>) -> Bounds {
    let empty = [Vec3::repeat(f64::INFINITY), Vec3::repeat(f64::NEG_INFINITY)];
    points.into_iter().fold(empty, |[low, high], point| [low.inf(&point), high.sup(&point)])
}

#[derive(Debug, PartialEq)]
pub(super) struct Tree {
    bounds: Bounds,
    content: Content,
}

#[derive(Debug, PartialEq)]
enum Content {
    Item(usize),
    Halves(Box<[Tree; 2]>),
}

impl Tree {
    /// From at least one numbered box. Each level halves them along the longest side.
    pub fn new(items: &mut [(usize, Bounds)]) -> Self {
        if let [(item, bounds)] = *items {
            return Self { bounds, content: Content::Item(item) };
        }
        let bounds = bounds_of(items.iter().flat_map(|(_, bounds)| *bounds));
        let axis = (bounds[1] - bounds[0]).imax();
        let middle = |[low, high]: &Bounds| low[axis] + high[axis];
        items.sort_by(|a, b| middle(&a.1).total_cmp(&middle(&b.1)));
        let halves = <[_; 2]>::from(items.split_at_mut(items.len() / 2));
        Self { bounds, content: Content::Halves(Box::new(halves.map(Self::new))) }
    }

    /// Visits the items whose boxes are within `range` of a box, the nearer half first. Each visit returns the
    /// range for the rest of the search, and so does the search.
    pub fn search(&self, around: &Bounds, range: f64, visit: &mut impl FnMut(usize) -> f64) -> f64 {
        if self.squared_gap(around) > range * range {
            return range;
        }
        match &self.content {
            Content::Item(item) => visit(*item),
            Content::Halves(halves) => {
                let nearer = usize::from(halves[1].squared_gap(around) < halves[0].squared_gap(around));
                let range = halves[nearer].search(around, range, visit);
                halves[1 - nearer].search(around, range, visit)
            }
        }
    }

    fn squared_gap(&self, [low, high]: &Bounds) -> f64 {
        (self.bounds[0] - high).sup(&(low - self.bounds[1])).sup(&Vec3::zeros()).norm_squared()
    }
}
