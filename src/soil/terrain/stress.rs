//! The cells' half of a substep: strain, stress, and the forces on the sites.
//!
//! A linear fit to the eight velocities of a cell is their Haar transform. Of its eight modes one is the
//! mean, three are the gradient, and four are the fit's residual, the hourglass modes. The gradient drives
//! the soil law, with the stress turned by the spin. Each residual mode is resisted by a weak spring that
//! slips at a small share of the soil's strength, and relaxes as frictional soil flows.
//! So it adds no strength of its own.
//!
//! A part-full cell takes its gradient at the centroid of its soil. At the cell's middle, an even pressure under a
//! sloping face would not be in equilibrium, and the shear that made up for it would drive a wheel.
//!
//! Viscosity acts on the rate of stress, and so on elastic strain alone: it damps the lattice's ringing and
//! vanishes in steady flow. A cell's forces are scaled by its fill. They are in Pa, on a quarter of a face.

use super::{
    TerrainModel,
    tile::{Cells, Neighbours, Sites, Surface, Tile, at_corners, bears_stress, is_level, load_four},
};
use crate::{
    math::{
        Deviator, Lanes,
        wide::{Simd, Slab, Wide, WideMask},
    },
    soil::material::Law,
};

/// The stiffness of a residual mode, in shear moduli. More widens the shear bands and raises a wheel's pull.
pub(crate) const HOURGLASS_STIFFNESS: f64 = 0.03;
/// The force at which a residual mode slips, as a share of the soil's strength on one face.
pub(crate) const HOURGLASS_STRENGTH: f64 = 0.02;

/// What the cells above and below one level of a tile's columns do to the sites at their south-west,
/// south-east, north-west and north-east corners, by axis.
pub(super) type CornerForces = [[Slab; 4]; 3];

/// The Haar modes of four values at the corners of a level face.
#[derive(Clone, Copy)]
struct Face<S: Simd> {
    sum: Wide<S>,
    x: Wide<S>,
    y: Wide<S>,
    xy: Wide<S>,
}

impl<S: Simd> Face<S> {
    #[inline(always)]
    fn from_corners([south_west, south_east, north_west, north_east]: [Wide<S>; 4]) -> Self {
        let (south, north) = (south_west + south_east, north_west + north_east);
        let (south_x, north_x) = (south_east - south_west, north_east - north_west);
        Self { sum: south + north, x: south_x + north_x, y: north - south, xy: north_x - south_x }
    }

    /// The transpose of `from_corners`.
    #[inline(always)]
    fn store_corners(&self, corners: &mut [Slab; 4]) {
        let (south, north) = (self.sum - self.y, self.sum + self.y);
        let (south_x, north_x) = (self.x - self.xy, self.x + self.xy);
        corners[0].store(south - south_x);
        corners[1].store(south + south_x);
        corners[2].store(north - north_x);
        corners[3].store(north + north_x);
    }
}

/// A force on a cell's lower face and on its upper one, from its mean and its change with height.
#[inline(always)]
fn spread<S: Simd>(weight: Wide<S>, mean: Wide<S>, change: Wide<S>) -> (Wide<S>, Wide<S>) {
    (weight * (mean - change), weight * (mean + change))
}

/// The constants of one substep's stress update.
pub(super) struct StressKernel<S: Simd> {
    simd: S,
    law: Law<Wide<S>>,
    /// Turns a Haar mode of velocity into a displacement over the spacing.
    strain_per_speed: Wide<S>,
    /// Viscous stress per change of stress.
    viscosity: Wide<S>,
    /// Hourglass force per Haar mode of velocity.
    hourglass_stiffness: Wide<S>,
    /// The hourglass force's cap per unit of strength.
    hourglass_share: Wide<S>,
    /// The strength that the cap counts on where the soil has none, Pa. It steadies the surface of sand.
    /// Four times as much would hold up slopes that should fail.
    least_strength: Wide<S>,
}

impl<S: Simd> StressKernel<S> {
    /// The sites have moved for `elapsed`, and the forces will act for `substep`.
    #[inline(always)]
    pub fn new(simd: S, model: &TerrainModel, elapsed: f64, substep: f64) -> Self {
        let strain_per_speed = 0.25 * elapsed / model.spacing;
        let cell_weight = model.unit_weight() * model.spacing;
        Self {
            simd,
            law: model.law.widened(simd),
            strain_per_speed: Wide::splat(simd, strain_per_speed),
            viscosity: Wide::splat(simd, model.damping_time / elapsed.max(substep)),
            hourglass_stiffness: Wide::splat(
                simd,
                HOURGLASS_STIFFNESS * model.soil.shear_modulus() * strain_per_speed,
            ),
            hourglass_share: Wide::splat(simd, 4.0 * HOURGLASS_STRENGTH),
            least_strength: Wide::splat(simd, 0.5 * cell_weight),
        }
    }

    /// Advances a tile's stress and surface, and writes its forces.
    #[inline(always)]
    pub fn update(
        &self,
        tile: &mut Tile,
        neighbours: &Neighbours,
        sites: &[Vec<Sites>],
        forces: &mut Vec<CornerForces>,
    ) {
        forces.resize(tile.bearing_levels, [[Slab::ZERO; 4]; 3]);
        let sites = neighbours.quad(sites, 1, &Sites::STILL);
        let zero = Wide::splat(self.simd, 0.0);
        let mut lower = [Face { sum: zero, x: zero, y: zero, xy: zero }; 3];
        let mut from_below = lower;
        for (level, cells) in tile.cells[..tile.bearing_levels].iter_mut().enumerate() {
            let fill = cells.fill.load(self.simd);
            let bearing = bears_stress(fill);
            let centroid = fill - 1.0;
            let gradient = self.strain(cells, bearing, centroid, &mut lower, sites.at(level));
            if level >= tile.lowest_top {
                self.raise_surface(&mut tile.surface, level, fill, &gradient, &lower);
            }
            let stress = self.update_stress(cells, bearing, &gradient);
            let weight = (-fill).only(bearing);
            for axis in 0..3 {
                let (hourglass, below) = (&cells.hourglass[axis], &mut from_below[axis]);
                let [x, y, z] = stress[axis];
                let x = spread(weight, x, hourglass[1].load(self.simd) + x * centroid);
                let y = spread(weight, y, hourglass[2].load(self.simd) + y * centroid);
                let xy = spread(weight, hourglass[0].load(self.simd), hourglass[3].load(self.simd));
                let z = weight * z;
                if level > 0 {
                    let face =
                        Face { sum: below.sum - z, x: below.x + x.0, y: below.y + y.0, xy: below.xy + xy.0 };
                    face.store_corners(&mut forces[level - 1][axis]);
                }
                *below = Face { sum: z, x: x.1, y: y.1, xy: xy.1 };
            }
        }
        if let Some(top) = forces.last_mut() {
            for axis in 0..3 {
                from_below[axis].store_corners(&mut top[axis]);
            }
        }
    }

    /// Returns a level's displacement gradient, and loads its hourglass springs. `faces` holds the
    /// velocities of the level's lower face, and is left with those of its upper one. `centroid` is the soil's,
    /// from -1 at the lower face to 0 at the middle.
    #[inline(always)]
    fn strain(
        &self,
        cells: &mut Cells,
        bearing: WideMask<S>,
        centroid: Wide<S>,
        faces: &mut [Face<S>; 3],
        upper_sites: [&Sites; 4],
    ) -> [[Wide<S>; 3]; 3] {
        let strength = self.law.shear_strength(cells.point.pressure.load(self.simd));
        let limit = ((strength + self.least_strength) * self.hourglass_share).only(bearing);
        let scale = self.strain_per_speed.only(bearing);
        let mut gradient = [[scale; 3]; 3];
        for axis in 0..3 {
            let upper = Face::from_corners(at_corners(load_four!(self.simd, upper_sites, velocity[axis])));
            let lower = std::mem::replace(&mut faces[axis], upper);
            let modes = [lower.xy + upper.xy, upper.x - lower.x, upper.y - lower.y, upper.xy - lower.xy];
            gradient[axis] = [
                (lower.x + upper.x + modes[1] * centroid) * scale,
                (lower.y + upper.y + modes[2] * centroid) * scale,
                (upper.sum - lower.sum) * scale,
            ];
            for (spring, mode) in cells.hourglass[axis].iter_mut().zip(modes) {
                spring
                    .store((spring.load(self.simd) + mode * self.hourglass_stiffness).min(limit).max(-limit));
            }
        }
        gradient
    }

    /// Follows the surface between carries: it rises with the soil, and as its slope is carried past.
    #[inline(always)]
    fn raise_surface(
        &self,
        surface: &mut Surface,
        level: usize,
        fill: Wide<S>,
        gradient: &[[Wide<S>; 3]; 3],
        upper: &[Face<S>; 3],
    ) {
        let mut moved = [fill; 3];
        for axis in 0..3 {
            moved[axis] = upper[axis].sum * self.strain_per_speed + gradient[axis][2] * (fill - 1.0);
        }
        let rise = moved[2]
            - surface.slope[0].load(self.simd) * moved[0]
            - surface.slope[1].load(self.simd) * moved[1];
        let here = is_level(surface.top_level.load(self.simd), level);
        surface.rise.store(surface.rise.load(self.simd) + rise.only(here));
    }

    /// Returns the stress, with its viscous part.
    #[inline(always)]
    fn update_stress(
        &self,
        cells: &mut Cells,
        bearing: WideMask<S>,
        gradient: &[[Wide<S>; 3]; 3],
    ) -> [[Wide<S>; 3]; 3] {
        let (volume_strain, shear_strain) = Deviator::split(gradient);
        let mut point = cells.point.load(self.simd);
        point.deviator = point.deviator.turned(gradient);
        let before = point;
        if let Some(kept) = self.law.advance(&mut point, volume_strain, &shear_strain, bearing) {
            cells.point.voids.store(point.voids);
            cells.point.cap.store(point.cap);
            let kept = self.law.kept_by_friction(kept, point.pressure);
            for spring in cells.hourglass.as_flattened_mut() {
                spring.store(spring.load(self.simd) * kept);
            }
        }
        let stored = point.slabs();
        (cells.point.pressure, cells.point.deviator) = (stored.pressure, stored.deviator);

        let kept = self.viscosity + 1.0;
        let deviator = point.deviator.scaled(kept).plus(&before.deviator, -self.viscosity);
        let pressure = point.pressure * kept - before.pressure * self.viscosity;
        deviator.matrix(-pressure)
    }
}
