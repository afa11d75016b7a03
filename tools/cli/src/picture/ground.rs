//! The deformed surface, and where its rut lies. Lengths are in metres.

use std::collections::HashMap;
use std::ops::Range;

use terrafmu::world::SurfaceMap;

/// Ground that sank less than this has no rut to show.
const LEAST_DEPTH: f64 = 1e-6;
/// The share of the greatest depth from which a column counts as marked.
const MARKED: f64 = 0.05;

pub type Point = [f64; 2];

pub struct Ground {
    pub spacing: f64,
    pub lowest: f64,
    pub highest: f64,
    /// A point in the middle of the rut, and the unit vector along it.
    pub middle: Point,
    pub along: Point,
    heights: HashMap<[i32; 2], f32>,
    marked: Vec<Point>,
}

impl Ground {
    /// `None` if there is no rut.
    pub fn new(map: &SurfaceMap) -> Option<Self> {
        let columns = || {
            let centre = |index: i32| (f64::from(index) + 0.5) * map.spacing;
            map.columns.iter().map(move |&(index, height)| (index.map(centre), f64::from(height)))
        };
        let lowest =
            columns().map(|(_, height)| height).reduce(f64::min).filter(|&low| low < -LEAST_DEPTH)?;
        let highest = columns().map(|(_, height)| height).fold(0.0, f64::max);
        let marked: Vec<_> = columns().filter(|(_, height)| height.abs() >= -MARKED * lowest).collect();
        let sunk: Vec<_> = marked.iter().filter(|(_, height)| *height < 0.0).copied().collect();
        let (centroid, along) = principal_axis(&sunk);
        // A curved rut's centroid may lie beside it, so take the nearest column of at least mean depth.
        let mean_height = sunk.iter().map(|(_, height)| height).sum::<f64>() / sunk.len() as f64;
        let distance = |[x, y]: &Point| (x - centroid[0]).hypot(y - centroid[1]);
        let deep =
            sunk.iter().filter(|(_, height)| *height <= mean_height.max(lowest)).map(|(point, _)| *point);
        Some(Self {
            spacing: map.spacing,
            lowest,
            highest,
            middle: deep.min_by(|a, b| distance(a).total_cmp(&distance(b)))?,
            along,
            heights: map.columns.iter().copied().collect(),
            marked: marked.into_iter().map(|(point, _)| point).collect(),
        })
    }

    /// Bilinear between the columns' centres. Ground that never woke is at zero.
    pub fn height(&self, point: Point) -> f64 {
        let [x, y] = point.map(|coordinate| coordinate / self.spacing - 0.5);
        let (left, low) = (x.floor(), y.floor());
        let column =
            |i, j| self.heights.get(&[left as i32 + i, low as i32 + j]).map_or(0.0, |&h| f64::from(h));
        let row = |j| column(0, j) + (x - left) * (column(1, j) - column(0, j));
        row(0) + (y - low) * (row(1) - row(0))
    }

    /// How far the marked ground reaches in a direction, measured from `origin`, with a border.
    pub fn extent(&self, origin: Point, direction: Point) -> Range<f64> {
        let offset = |[x, y]: &Point| (x - origin[0]) * direction[0] + (y - origin[1]) * direction[1];
        let offsets = || self.marked.iter().map(offset);
        let border = 5.0 * self.spacing;
        offsets().fold(f64::MAX, f64::min) - border..offsets().fold(f64::MIN, f64::max) + border
    }
}

/// The centroid of the sunk volume, and the direction in which it is longest.
fn principal_axis(sunk: &[(Point, f64)]) -> (Point, Point) {
    let total: f64 = sunk.iter().map(|(_, height)| height).sum();
    let mean = |of: &dyn Fn(Point) -> f64| {
        sunk.iter().map(|&(point, height)| of(point) * height).sum::<f64>() / total
    };
    let (x0, y0) = (mean(&|[x, _]| x), mean(&|[_, y]| y));
    let covariance = mean(&|[x, y]| (x - x0) * (y - y0));
    let excess = mean(&|[x, y]| (x - x0).powi(2) - (y - y0).powi(2));
    let angle = 0.5 * (2.0 * covariance).atan2(excess);
    ([x0, y0], [angle.cos(), angle.sin()])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map(height: impl Fn(f64, f64) -> f64) -> SurfaceMap {
        let indices = (-60..60).flat_map(|i| (-60..60).map(move |j| [i, j]));
        let centre = |index: i32| (f64::from(index) + 0.5) * 0.05;
        let columns = indices.map(|[i, j]| ([i, j], height(centre(i), centre(j)) as f32)).collect();
        SurfaceMap { spacing: 0.05, columns }
    }

    #[test]
    fn a_slanted_rut_is_found() {
        let (sin, cos) = 30_f64.to_radians().sin_cos();
        let inside = |x: f64, y: f64| (x * cos + y * sin).abs() < 2.0 && (y * cos - x * sin).abs() < 0.15;
        let ground = Ground::new(&map(|x, y| if inside(x - 0.5, y + 1.0) { -0.04 } else { 0.0 })).unwrap();
        assert!((ground.along[0] - cos).hypot(ground.along[1] - sin) < 0.01);
        assert!((ground.middle[0] - 0.5).hypot(ground.middle[1] + 1.0) < 0.05);
    }

    #[test]
    fn a_plane_is_interpolated_exactly() {
        let ground = Ground::new(&map(|x, y| 0.1 * x - 0.2 * y)).unwrap();
        assert!((ground.height([-0.33, 0.71]) - (-0.033 - 0.142)).abs() < 1e-7);
    }

    #[test]
    fn flat_ground_has_no_rut() {
        assert!(Ground::new(&map(|_, _| 0.0)).is_none());
    }
}
