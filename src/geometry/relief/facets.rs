//! A relief as a lattice can feel it: about one small plate for each cell and direction.

use std::collections::BTreeMap;

use crate::geometry::triangle::area_normal;
use crate::math::Vec3;

/// Triangles are halved until no edge is longer than this, in cells.
const LONGEST_EDGE: f64 = 0.7;

/// A small, flat piece of a relief. Lengths are in cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facet {
    pub middle: Vec3,
    /// From its middle to where it acts on the soil.
    pub inset: Vec3,
    /// Outward.
    pub normal: Vec3,
    pub area: f64,
    /// Its second moment of area about its middle, over its area.
    pub spread: nalgebra::Matrix3<f64>,
}

impl Facet {
    /// The length of a strip with the same spread along a unit direction.
    #[inline]
    pub fn extent(&self, direction: &Vec3) -> f64 {
        (12.0 * direction.dot(&(self.spread * direction))).max(0.0).sqrt()
    }
}

/// The sums over the triangles of one facet.
#[derive(Default)]
struct Moments {
    area: f64,
    normal: Vec3,
    first: Vec3,
    second: nalgebra::Matrix3<f64>,
}

/// Gathers triangles, in m, by the cube of edge `spacing` that they lie in and by the way that they face. None if
/// that gives more than `most` facets.
pub(crate) fn facets(triangles: &[[Vec3; 3]], spacing: f64, most: usize) -> Option<Vec<Facet>> {
    let mut pending: Vec<_> =
        triangles.iter().map(|corners| corners.map(|corner| corner / spacing)).collect();
    let mut gathered = BTreeMap::<_, Moments>::new();
    while let Some(mut corners) = pending.pop() {
        let length = |edge: &usize| (corners[(edge + 1) % 3] - corners[*edge]).norm();
        let longest = (0..3).max_by(|a, b| length(a).total_cmp(&length(b))).unwrap_or(0);
        if length(&longest) > LONGEST_EDGE {
            corners.rotate_left(longest);
            let ([a, b, c], half) = (corners, 0.5 * (corners[0] + corners[1]));
            pending.extend([[a, half, c], [half, b, c]]);
            continue;
        }
        let (normal, middle) = (0.5 * area_normal(&corners), corners.iter().sum::<Vec3>() / 3.0);
        let Some(direction) = normal.try_normalize(1e-12) else { continue };
        let key = [middle.map(f64::floor), (1.5 * direction).map(f64::round)]
            .map(|key| key.data.0[0].map(|x| x as i32));
        let (sums, area) = (gathered.entry(key).or_default(), normal.norm());
        sums.area += area;
        sums.normal += normal;
        sums.first += area * middle;
        let squares: nalgebra::Matrix3<f64> = corners.iter().map(|corner| corner * corner.transpose()).sum();
        sums.second += area / 12.0 * (squares + 9.0 * middle * middle.transpose());
        if gathered.len() > most {
            return None;
        }
    }
    let facet = |Moments { area, normal, first, second }| {
        let middle: Vec3 = first / area;
        Facet {
            middle,
            inset: Vec3::zeros(),
            normal: normal.normalize(),
            area,
            spread: second / area - middle * middle.transpose(),
        }
    };
    Some(gathered.into_values().map(facet).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plate_keeps_its_area_and_one_within_a_cell_its_size() {
        let plate = |x: f64, y: f64| {
            let [a, b, c, d] = [(0.0, 0.0), (x, 0.0), (x, y), (0.0, y)].map(|(x, y)| Vec3::new(x, y, 0.01));
            facets(&[[a, b, c], [a, c, d]], 0.1, 100).unwrap()
        };
        let large = plate(0.73, 0.41);
        assert!((large.iter().map(|facet| facet.area).sum::<f64>() - 7.3 * 4.1).abs() < 1e-9);
        assert!(large.len() <= 8 * 5 && large.iter().all(|facet| facet.normal == Vec3::z()));
        let [small] = plate(0.09, 0.02)[..] else { panic!("not one facet") };
        let extents = Vec3::from_fn(|axis, _| small.extent(&Vec3::ith(axis, 1.0)));
        assert!((extents - Vec3::new(0.9, 0.2, 0.0)).norm() < 1e-6, "{extents}");
    }
}
