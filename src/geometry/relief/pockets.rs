//! Where a mesh is solid, and where its convex hull spans pockets.
//!
//! Its bounds are cut into cells, with walls at its largest faces that look along an axis, and rays run through
//! the cells along each axis. A cell is solid if every ray meets the mesh both before and after it. It is in a
//! pocket if it is in the hull, and some ray meets the mesh on one side only. So overlapping parts need no care,
//! a closed cavity is solid, and a hole right through is neither.

use std::array::from_fn;

use crate::geometry::{Hull, Mesh, tree::bounds_of, triangle::area_normal};
use crate::math::Vec3;

/// Along each axis, before the walls at faces are added.
const EVEN_CELLS: u8 = 24;
/// The most walls at faces, along each axis.
const MOST_FLOORS: usize = 12;
/// A face looks along an axis if it is within this of doing so, rad.
const SQUARE: f64 = 1f64.to_radians();

/// Along each axis, the numbers of a lower and an upper wall.
pub(super) type Block = [[usize; 2]; 3];

pub(super) struct Pockets {
    /// Along each axis, ascending.
    walls: [Vec<f64>; 3],
    /// The numbers of the outermost walls and of those at faces.
    floors: [Vec<usize>; 3],
    /// For each meeting of three walls, the solid's and the pockets' volumes in all the cells below it.
    sums: Vec<[f64; 2]>,
}

impl Pockets {
    pub fn new(mesh: &Mesh, hull: &Hull, tolerance: f64) -> Self {
        let [low, high] = bounds_of(mesh.vertices().iter().copied());
        let [x, y, z] = from_fn(|axis| walls(mesh, axis, [low[axis], high[axis]], tolerance));
        let (walls, floors) = ([x.0, y.0, z.0], [x.1, y.1, z.1]);
        let middles: [Vec<_>; 3] =
            from_fn(|axis| walls[axis].array_windows().map(|[a, b]| a.midpoint(*b)).collect());
        let spans: [_; 3] = from_fn(|axis| spans_along(axis, mesh, &middles));

        let sums = vec![[0.0; 2]; walls.iter().map(Vec::len).product()];
        let mut pockets = Self { walls, floors, sums };
        let [across, along, up] = middles.each_ref().map(|each| 0..each.len());
        for cell in across
            .flat_map(|i| along.clone().map(move |j| (i, j)))
            .flat_map(|(i, j)| up.clone().map(move |k| [i, j, k]))
        {
            let middle = Vec3::from_fn(|axis, _| middles[axis][cell[axis]]);
            // `None` where the ray misses.
            let is_between: [_; 3] = from_fn(|axis| {
                let [first, last] = spans[axis][cell[(axis + 1) % 3]][cell[(axis + 2) % 3]];
                (first <= last).then(|| (first..=last).contains(&middle[axis]))
            });
            let is_solid = is_between == [Some(true); 3];
            let is_pocket = is_between.contains(&Some(false))
                && hull.planes().all(|(normal, offset)| normal.dot(&middle) < offset - tolerance);
            let block = cell.map(|wall| [wall, wall + 1]);
            let [low, high] = pockets.bounds(block);
            // With the cell's own sum still zero, this is what that sum would lack to leave the cell empty.
            let [solid, pocket] = pockets.volumes(block);
            let (own, index) =
                (|is: bool| f64::from(is) * (high - low).product(), pockets.index(cell.map(|wall| wall + 1)));
            pockets.sums[index] = [own(is_solid) - solid, own(is_pocket) - pocket];
        }
        pockets
    }

    pub fn whole(&self) -> Block {
        self.walls.each_ref().map(|walls| [0, walls.len() - 1])
    }

    /// Every block whose sides are floors or outermost.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        let pairs = |axis: usize| {
            let floors = &self.floors[axis];
            (0..floors.len())
                .flat_map(move |upper| floors[..upper].iter().map(move |&lower| [lower, floors[upper]]))
        };
        pairs(0).flat_map(move |x| pairs(1).flat_map(move |y| pairs(2).map(move |z| [x, y, z])))
    }

    /// A block's lowest and highest corners.
    pub fn bounds(&self, block: Block) -> [Vec3; 2] {
        from_fn(|end| Vec3::from_fn(|axis, _| self.walls[axis][block[axis][end]]))
    }

    /// Of the solid and of the pockets in a block.
    pub fn volumes(&self, block: Block) -> [f64; 2] {
        (0..8usize).fold([0.0; 2], |[solid, pocket], corner| {
            let sum = self.sums[self.index(from_fn(|axis| block[axis][corner >> axis & 1]))];
            let sign = if corner.count_ones() % 2 == 1 { 1.0 } else { -1.0 };
            [solid + sign * sum[0], pocket + sign * sum[1]]
        })
    }

    fn index(&self, [i, j, k]: [usize; 3]) -> usize {
        (i * self.walls[1].len() + j) * self.walls[2].len() + k
    }
}

/// The walls along an axis, and the numbers of those that are outermost or at faces.
fn walls(mesh: &Mesh, axis: usize, [low, high]: [f64; 2], tolerance: f64) -> (Vec<f64>, Vec<usize>) {
    let face = |triangle: [Vec3; 3]| {
        let (normal, level) = (area_normal(&triangle), triangle.map(|corner| corner[axis]));
        let is_square = normal[axis].abs() >= SQUARE.cos() * normal.norm();
        // A face that slopes a little is cut at its far side from the solid, so that none of it is relief.
        let level = level.into_iter().reduce(if normal[axis] > 0.0 { f64::max } else { f64::min })?;
        (is_square && level > low + tolerance && level < high - tolerance).then(|| (level, normal.norm()))
    };
    let mut faces: Vec<_> = mesh.triangles().filter_map(face).collect();
    faces.sort_by(|a, b| a.0.total_cmp(&b.0));
    let coplanar = faces.chunk_by(|a, b| b.0 - a.0 <= tolerance);
    let mut levels: Vec<_> =
        coplanar.map(|faces| (faces[0].0, faces.iter().map(|face| face.1).sum::<f64>())).collect();
    levels.sort_by(|a, b| b.1.total_cmp(&a.1));
    let floors: Vec<_> = levels.iter().take(MOST_FLOORS).map(|level| level.0).chain([low, high]).collect();

    let even = (1..EVEN_CELLS).map(|index| low + (high - low) * f64::from(index) / f64::from(EVEN_CELLS));
    let mut walls: Vec<_> =
        even.filter(|wall| floors.iter().all(|floor| (floor - wall).abs() > tolerance)).collect();
    walls.extend(&floors);
    walls.sort_by(f64::total_cmp);
    let numbers = (0..walls.len()).filter(|&wall| floors.contains(&walls[wall])).collect();
    (walls, numbers)
}

/// Where each ray along an axis first and last meets the mesh, by its cell along the next two axes.
fn spans_along(axis: usize, mesh: &Mesh, middles: &[Vec<f64>; 3]) -> Vec<Vec<[f64; 2]>> {
    let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
    let mut spans = vec![vec![[f64::INFINITY, f64::NEG_INFINITY]; middles[v].len()]; middles[u].len()];
    for triangle in mesh.triangles() {
        let ([low, high], area) = (bounds_of(triangle), area_normal(&triangle)[axis]);
        let under = |axis: usize| {
            middles[axis].partition_point(|&x| x < low[axis])
                ..middles[axis].partition_point(|&x| x <= high[axis])
        };
        let columns = under(v);
        for (i, j) in under(u).flat_map(|i| columns.clone().map(move |j| (i, j))).filter(|_| area != 0.0) {
            let [a, b, c] = triangle.map(|corner| [corner[u] - middles[u][i], corner[v] - middles[v][j]]);
            let weights =
                [(b, c), (c, a), (a, b)].map(|(from, to)| (from[0] * to[1] - from[1] * to[0]) / area);
            if weights.iter().all(|&weight| weight >= 0.0) {
                let hit: f64 =
                    triangle.iter().zip(weights).map(|(corner, weight)| corner[axis] * weight).sum();
                let (hit, [first, last]) = (hit.clamp(low[axis], high[axis]), spans[i][j]);
                spans[i][j] = [first.min(hit), last.max(hit)];
            }
        }
    }
    spans
}
