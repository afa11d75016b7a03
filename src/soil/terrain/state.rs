//! The terrain's state, and the stages that advance it.

use serde::{Deserialize, Serialize};

use super::{
    Handover, TerrainError, TerrainModel, Zone,
    archive::Archive,
    carry::{self, Outflow, Stack},
    region::link,
    restack::{Parcel, Room, restack},
    sites::{SiteKernel, inertia, weigh},
    stress::{CornerForces, StressKernel},
    tile::{Column, Neighbours, Sites, Tile, TileKey},
};
use crate::math::{
    Workers,
    wide::{LANES, SIDE, Slab, vectorised},
};

/// The soil is carried when some of it has moved this far, in spacings.
const CARRY_DISTANCE: f32 = 0.1;

/// All the soil that has ever been awake. An awake tile has a *slot*, its index in the sorted keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terrain {
    pub(super) keys: Vec<TileKey>,
    pub(super) neighbours: Vec<Neighbours>,
    pub(super) tiles: Vec<Tile>,
    pub(super) sites: Vec<Vec<Sites>>,
    pub(super) archive: Archive,
    /// The mass that all tiles had when they were made.
    pub(super) created_mass: f64,
    /// How long the sites have moved without the cells feeling it yet, s.
    elapsed: f64,
    /// The furthest that soil has moved since the last carry, in spacings.
    drift: f32,
}

/// Buffers by slot. Nothing in them outlives a substep.
#[derive(Default)]
pub(crate) struct TerrainScratch {
    forces: Vec<Vec<CornerForces>>,
    drifts: Vec<f32>,
    outflows: Vec<Vec<Outflow>>,
    parcels: Vec<Vec<Parcel>>,
    rooms: Vec<Vec<Room>>,
    velocities: Vec<Vec<[Slab; 3]>>,
    slopes: Vec<[Slab; 2]>,
    wanted: Vec<TileKey>,
}

/// The first `count` buffers, which are made as needed and never dropped.
fn first<T: Default>(buffers: &mut Vec<T>, count: usize) -> &mut [T] {
    if buffers.len() < count {
        buffers.resize_with(count, T::default);
    }
    &mut buffers[..count]
}

/// Where a site is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SiteAddress {
    pub slot: usize,
    pub level: usize,
    pub lane: usize,
}

impl Terrain {
    /// Strains the cells by the sites' last motion, and finds the forces for the coming substep.
    pub fn update_stress(
        &mut self,
        model: &TerrainModel,
        scratch: &mut TerrainScratch,
        workers: &Workers,
        substep: f64,
    ) {
        let forces = first(&mut scratch.forces, self.keys.len());
        workers.share((&mut self.tiles[..], forces), |start, (tiles, forces)| {
            vectorised!(simd => {
                let kernel = StressKernel::new(simd, model, self.elapsed, substep);
                for ((tile, forces), neighbours) in tiles.iter_mut().zip(forces).zip(&self.neighbours[start..]) {
                    kernel.update(tile, neighbours, &self.sites, forces);
                }
            });
        });
    }

    /// Accelerates the sites by the forces that `update_stress` has just found, and by gravity.
    pub fn accelerate_sites(
        &mut self,
        model: &TerrainModel,
        scratch: &mut TerrainScratch,
        workers: &Workers,
        substep: f64,
    ) -> Result<(), TerrainError> {
        let forces = &scratch.forces[..self.keys.len()];
        let drifts = first(&mut scratch.drifts, self.keys.len());
        workers.share((&mut self.sites[..], &mut drifts[..]), |start, (sites, drifts)| {
            vectorised!(simd => {
                let kernel = SiteKernel::new(simd, model, self.elapsed, substep);
                // Backwards, to start with the forces that are still in the cache.
                for ((sites, drift), neighbours) in sites.iter_mut().zip(drifts).zip(&self.neighbours[start..]).rev() {
                    *drift = kernel.update(sites, neighbours, forces);
                }
            });
        });
        self.elapsed = substep;
        self.drift = drifts.iter().copied().fold(0.0, f32::max);
        if self.drift.is_finite() { Ok(()) } else { Err(TerrainError::Diverged) }
    }

    /// Whether the soil has moved far enough to be carried.
    pub fn has_drifted(&self) -> bool {
        self.drift > CARRY_DISTANCE
    }

    /// Chooses the tiles that should be awake, and returns whether they differ from those that are.
    pub fn choose_awake(
        &self,
        model: &TerrainModel,
        scratch: &mut TerrainScratch,
        zones: &[Zone],
    ) -> Result<bool, TerrainError> {
        self.wanted_tiles(model, zones, &mut scratch.wanted)?;
        Ok(scratch.wanted != self.keys)
    }

    /// Carries the soil and makes the handovers. With `wake`, the tiles just chosen become those awake.
    pub fn carry(
        &mut self,
        model: &TerrainModel,
        scratch: &mut TerrainScratch,
        workers: &Workers,
        handovers: &[Handover],
        wake: bool,
    ) {
        self.exchange(scratch, workers);
        for handover in handovers {
            let stack = |column: Column| Some(Stack { slot: self.slot(column.tile())?, lane: column.lane() });
            let (Some(from), to @ (None | Some(Some(_)))) = (stack(handover.from), handover.to.map(stack))
            else {
                continue;
            };
            let mass =
                carry::hand_over(&model.law, &mut scratch.parcels, from, to.flatten(), handover.volume);
            if to.is_none() {
                self.created_mass -= mass;
            }
        }
        self.restack(model, scratch, workers);
        if wake {
            self.set_awake(model, &scratch.wanted);
        }
        self.refresh(model, scratch, workers);
    }

    /// Moves soil and velocity between neighbours, into the scratch.
    fn exchange(&self, scratch: &mut TerrainScratch, workers: &Workers) {
        let count = self.keys.len();
        let buffers = (first(&mut scratch.outflows, count), first(&mut scratch.velocities, count));
        workers.share(buffers, |start, (outflows, velocities)| {
            vectorised!(simd => for (slot, (outflows, velocities)) in (start..).zip(outflows.iter_mut().zip(velocities)) {
                carry::give(simd, &self.tiles, &self.neighbours[slot], &self.sites, outflows);
                carry::carry_velocities(simd, &self.neighbours[slot], &self.sites, velocities);
            });
        });
        workers.share(first(&mut scratch.parcels, count), |start, parcels| {
            vectorised!(simd => for (parcels, neighbours) in parcels.iter_mut().zip(&self.neighbours[start..]) {
                carry::take(simd, neighbours, &self.tiles, &scratch.outflows[..count], parcels);
            });
        });
    }

    /// Makes what `exchange` left in the scratch the state.
    fn restack(&mut self, model: &TerrainModel, scratch: &mut TerrainScratch, workers: &Workers) {
        let count = self.keys.len();
        let buffers = (&mut scratch.parcels[..count], first(&mut scratch.rooms, count));
        workers.share(
            ((&mut self.tiles[..], &mut self.sites[..]), buffers),
            |start, ((tiles, sites), (parcels, rooms))| {
                vectorised!(simd => {
                    let law = model.law.widened(simd);
                    for (tile, parcels) in tiles.iter_mut().zip(parcels) {
                        restack(simd, &law, tile, parcels, &mut rooms[0]);
                    }
                    for (sites, velocities) in sites.iter_mut().zip(&scratch.velocities[start..]) {
                        for (site, velocity) in sites.iter_mut().zip(velocities) {
                            site.velocity = *velocity;
                        }
                    }
                });
            },
        );
    }

    /// Derives the sites' masses and the surface's slope from the cells.
    pub(super) fn refresh(&mut self, model: &TerrainModel, scratch: &mut TerrainScratch, workers: &Workers) {
        let slopes = first(&mut scratch.slopes, self.keys.len());
        workers.share((&mut self.sites[..], &mut slopes[..]), |start, (sites, slopes)| {
            vectorised!(simd => for (slot, (sites, slope)) in (start..).zip(sites.iter_mut().zip(slopes)) {
                let neighbours = &self.neighbours[slot];
                weigh(simd, sites, neighbours, &self.tiles, model.paving.held_sites(self.keys[slot]));
                *slope = carry::surface_slope(simd, neighbours, &self.tiles);
            });
        });
        for (tile, slope) in self.tiles.iter_mut().zip(slopes) {
            tile.surface.slope = *slope;
        }
        self.drift = 0.0;
    }

    /// Checks that a state from outside has a shape that stepping can rely on.
    pub fn validate(&self) -> Result<(), TerrainError> {
        let count = self.keys.len();
        let sound = self.keys.is_sorted_by(|a, b| a < b)
            && self.keys.iter().flatten().all(|index| index.unsigned_abs() < 1 << 28)
            && (self.tiles.len(), self.sites.len()) == (count, count)
            && self.neighbours == link(&self.keys)
            && self.tiles.iter().all(|tile| tile.bearing_levels.max(1) <= tile.cells.len())
            && (0.0..1e3).contains(&self.elapsed);
        if sound { Ok(()) } else { Err(TerrainError::Inconsistent) }
    }
}

/// What contacts and sensors read.
impl Terrain {
    /// The slot of a tile, if it is awake.
    pub fn slot(&self, key: TileKey) -> Option<usize> {
        self.keys.binary_search(&key).ok()
    }

    /// The present heights of any tile's columns.
    pub fn heights(&self, model: &TerrainModel, key: TileKey) -> Slab {
        match self.slot(key) {
            Some(slot) => self.awake_heights(slot),
            None => self.archive.get(key).map_or(Slab::uniform(model.depth), |sleeper| Slab(sleeper.heights)),
        }
    }

    /// The present heights of an awake tile's columns.
    #[inline]
    pub fn awake_heights(&self, slot: usize) -> Slab {
        let surface = &self.tiles[slot].surface;
        Slab(std::array::from_fn(|lane| surface.height.0[lane] + surface.rise.0[lane]))
    }

    /// The heights of every tile that has ever been awake.
    pub fn all_heights(&self) -> impl Iterator<Item = (TileKey, Slab)> {
        let awake = self.keys.iter().enumerate().map(|(slot, key)| (*key, self.awake_heights(slot)));
        awake.chain(self.archive.iter().map(|(key, sleeper)| (key, Slab(sleeper.heights))))
    }

    /// The level of the cell that moves the soil `depth` under a column's surface, and the soil's height
    /// within it. None where only a thin layer lies on the firm ground.
    #[inline]
    pub fn bearing_cell(&self, slot: usize, lane: usize, depth: f32) -> Option<(usize, f32)> {
        let surface = &self.tiles[slot].surface;
        let (height, top) = ((surface.height.0[lane] - depth).max(0.0), surface.top_level.0[lane]);
        let level = (height as usize).min(top as usize);
        (top >= 0.0).then(|| (level, (height - level as f32).min(1.0)))
    }

    /// The vertical stress `depth` under an awake column's surface, Pa, positive in compression. It is linear between
    /// the cells' middles.
    #[inline]
    pub fn vertical_stress(&self, slot: usize, lane: usize, depth: f32) -> f64 {
        let Some((level, up)) = self.bearing_cell(slot, lane, depth) else { return 0.0 };
        let tile = &self.tiles[slot];
        let stress = |level: usize| {
            let point = &tile.cells[level.min(tile.surface.top_level.0[lane] as usize)].point;
            point.pressure.0[lane] + point.deviator.xx.0[lane] + point.deviator.yy.0[lane]
        };
        let other = if up < 0.5 { level.saturating_sub(1) } else { level + 1 };
        f64::from(stress(level) + (up - 0.5).abs() * (stress(other) - stress(level)))
    }

    /// The most friction that a face can get from a cell: beyond it the soil would shear, in a band thinner than any cell.
    #[inline]
    pub fn band_friction(&self, model: &TerrainModel, SiteAddress { slot, level, lane }: SiteAddress) -> f64 {
        model.law.band_friction(&self.tiles[slot].cells[level].point.map(|slab| f64::from(slab.0[lane])))
    }

    /// The sites at the top corners of a cell: south-west, south-east, north-west, north-east.
    #[inline]
    pub fn sites_above(&self, slot: usize, lane: usize, level: usize) -> [SiteAddress; 4] {
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| {
            let (x, y) = (lane % SIDE + dx, lane / SIDE + dy);
            let slot = self.neighbours[slot].slot((x / SIDE) as i32, (y / SIDE) as i32);
            SiteAddress { slot, level, lane: y % SIDE * SIDE + x % SIDE }
        })
    }

    /// A site's velocity, m/s, and its inertia, kg. None if it is held still.
    #[inline]
    pub fn site(
        &self,
        model: &TerrainModel,
        SiteAddress { slot, level, lane }: SiteAddress,
    ) -> Option<([f32; 3], f32)> {
        let sites = self.sites.get(slot)?.get(level)?;
        let [x, y, z] = &sites.velocity;
        let mass = f64::from(sites.mass.0[lane]);
        let kilograms = mass / 8.0 * inertia(mass, model.soil.poisson_ratio) * model.cell_mass();
        (mass > 0.0).then(|| ([x.0[lane], y.0[lane], z.0[lane]], kilograms as f32))
    }

    /// Sets the velocity of a site that `site` has given.
    #[inline]
    pub fn set_site_velocity(&mut self, SiteAddress { slot, level, lane }: SiteAddress, velocity: [f32; 3]) {
        for (slab, value) in self.sites[slot][level].velocity.iter_mut().zip(velocity) {
            slab.0[lane] = value;
        }
    }

    /// How many tiles are awake.
    pub fn tiles_awake(&self) -> usize {
        self.keys.len()
    }

    /// How many cells a substep works on.
    pub fn cells_awake(&self) -> usize {
        LANES * self.tiles.iter().map(|tile| tile.bearing_levels).sum::<usize>()
    }

    /// The mass of all the soil that has ever been awake, over what it had when it was made, less 1.
    pub fn mass_error(&self) -> f64 {
        let mass = self.archive.mass() + self.tiles.iter().map(Tile::mass).sum::<f64>();
        if self.created_mass > 0.0 { mass / self.created_mass - 1.0 } else { 0.0 }
    }
}
