//! The sites' half of a substep, and their masses.
//!
//! A cell's mass is shared evenly by its eight sites; a thin cell's by the four below it. The sites on the
//! edge of what is awake are held still.

use super::{
    TerrainModel,
    stress::CornerForces,
    tile::{Cells, Neighbours, Sites, Tile, around_sites, bears_stress},
};
use crate::math::{
    Lanes,
    wide::{Simd, Slab, Wide},
};

/// How much of a site's surroundings is soil, from 0 to 1; a site on a flat surface counts in full.
/// Nearly massless sites above the surface move fast and mean little.
#[inline(always)]
fn presence<S: Simd>(mass: Wide<S>) -> Wide<S> {
    (mass * 0.25).at_most(1.0)
}

/// A site's inertia over its weight. Sites on sharp edges, with under half a cell of soil, get up to
/// 1 + nu, so that they ring no faster than those on a face and do not shorten everyone's substep.
#[inline(always)]
pub(super) fn inertia<T: Lanes>(mass: T, poisson_ratio: T) -> T {
    (mass * -0.5 + 2.0).at_least(0.0).at_most(1.0) * poisson_ratio + 1.0
}

/// The largest component of a vector.
#[inline(always)]
fn largest_component<S: Simd>([x, y, z]: [Wide<S>; 3]) -> Wide<S> {
    x.abs().max(y.abs()).max(z.abs())
}

/// The constants of one substep's velocity update.
pub(super) struct SiteKernel<S: Simd> {
    simd: S,
    /// Spacings moved per m/s.
    travel: Wide<S>,
    /// m/s gained per unit of force over mass.
    push: Wide<S>,
    /// m/s gained from gravity.
    fall: [Wide<S>; 3],
    poisson_ratio: Wide<S>,
}

impl<S: Simd> SiteKernel<S> {
    /// The sites have moved for `elapsed`, and the forces act for `substep`.
    #[inline(always)]
    pub fn new(simd: S, model: &TerrainModel, elapsed: f64, substep: f64) -> Self {
        let fall = model.gravity * substep;
        Self {
            simd,
            travel: Wide::splat(simd, elapsed / model.spacing),
            push: Wide::splat(simd, 2.0 * substep / (model.soil.density * model.spacing)),
            fall: [Wide::splat(simd, fall.x), Wide::splat(simd, fall.y), Wide::splat(simd, fall.z)],
            poisson_ratio: Wide::splat(simd, model.soil.poisson_ratio),
        }
    }

    /// Accelerates a tile's sites. Returns the furthest that its soil has moved since the last carry, in
    /// spacings, or infinity if it has diverged.
    #[inline(always)]
    pub fn update(&self, sites: &mut [Sites], neighbours: &Neighbours, forces: &[Vec<CornerForces>]) -> f32 {
        let simd = self.simd;
        let forces = neighbours.quad(forces, -1, &[[Slab::ZERO; 4]; 3]);
        let mut drift = Wide::splat(simd, 0.0);
        let mut checksum = drift;
        for (level, sites) in sites.iter_mut().enumerate().take(forces.height()) {
            let [own, west, south, south_west] = forces.at(level);
            let mass = sites.mass.load(simd);
            let free = mass.exceeds(0.0);
            let mobility = (mass * inertia(mass, self.poisson_ratio)).inverse();
            let mut moved = [drift; 3];
            for axis in 0..3 {
                let south_row =
                    own[axis][0].load(simd) + own[axis][1].load(simd).previous_x(west[axis][1].load(simd));
                let north_row =
                    own[axis][2].load(simd) + own[axis][3].load(simd).previous_x(west[axis][3].load(simd));
                let beyond = south[axis][2].load(simd)
                    + south[axis][3].load(simd).previous_x(south_west[axis][3].load(simd));
                let force = south_row + north_row.previous_y(beyond);
                let velocity = sites.velocity[axis].load(simd);
                moved[axis] = sites.displacement[axis].load(simd) + velocity * self.travel;
                sites.displacement[axis].store(moved[axis]);
                let velocity =
                    (velocity + (force * self.push + mass * self.fall[axis]) * mobility).only(free);
                sites.velocity[axis].store(velocity);
                checksum += velocity;
            }
            drift = drift.max(largest_component(moved) * presence(mass));
        }
        if checksum.is_finite() { drift.largest() } else { f32::INFINITY }
    }
}

/// The speed of a tile's fastest soil, m/s.
#[inline(always)]
pub(super) fn fastest<S: Simd>(simd: S, sites: &[Sites]) -> f32 {
    let mut fastest = Wide::splat(simd, 0.0);
    for Sites { velocity: [x, y, z], mass, .. } in sites {
        fastest = fastest
            .max(largest_component([x.load(simd), y.load(simd), z.load(simd)]) * presence(mass.load(simd)));
    }
    fastest.largest()
}

/// What the cells of one column give to each of the four sites between two levels.
#[inline(always)]
fn lumped<S: Simd>(simd: S, below: &Cells, above: &Cells) -> Wide<S> {
    let above_mass = above.mass.load(simd);
    let share =
        below.mass.load(simd) + above_mass.when(bears_stress(above.fill.load(simd)), above_mass * 2.0);
    share.only(bears_stress(below.fill.load(simd)))
}

/// Gives a tile's sites their masses, and starts their displacements anew. A site that gains its first soil
/// takes the velocity of the one below. `held` is 1 where a road holds the sites.
#[inline(always)]
pub(super) fn weigh<S: Simd>(
    simd: S,
    sites: &mut Vec<Sites>,
    neighbours: &Neighbours,
    tiles: &[Tile],
    held: Slab,
) {
    let zero = Wide::splat(simd, 0.0);
    let mut awake = [zero; 4];
    for (awake, [x, y]) in awake.iter_mut().zip([[0, 0], [-1, 0], [0, -1], [-1, -1]]) {
        *awake = Wide::splat(simd, f64::from(neighbours.slot(x, y) < tiles.len()));
    }
    let inside = (around_sites(awake) - held.load(simd)).exceeds(3.5);
    let cells = neighbours.quad(tiles, -1, &Cells::EMPTY);
    sites.resize(cells.height(), Sites::STILL);
    let mut beneath = [zero; 3];
    for (level, sites) in sites.iter_mut().enumerate() {
        let (below, above) = (cells.at(level), cells.at(level + 1));
        let mut shares = [zero; 4];
        for tile in 0..4 {
            shares[tile] = lumped(simd, below[tile], above[tile]);
        }
        let mass = around_sites(shares).only(inside);
        let had_soil = sites.mass.load(simd).exceeds(0.0);
        for (velocity, beneath) in sites.velocity.iter_mut().zip(&mut beneath) {
            *beneath = velocity.load(simd).when(had_soil, *beneath);
            velocity.store(beneath.only(mass.exceeds(0.0)));
        }
        sites.mass.store(mass);
        sites.displacement = [Slab::ZERO; 3];
    }
}
