//! Which tiles are awake: those near a body, and those in and beside a slope that still flows.

use super::{
    Terrain, TerrainError, TerrainModel,
    archive::Sleeper,
    restack::stacked_tile,
    sites::fastest,
    tile::{Column, Neighbours, TileKey},
};
use crate::math::wide::{LANES, SIDE, vectorised};

/// The most cells that may be awake at once; they take about 1 GB.
const MAX_CELLS_AWAKE: usize = 4_000_000;
/// How much further than a zone's reach a tile must be to fall asleep, in spacings.
const HYSTERESIS: f64 = 1.0;
/// Soil flows while it is faster than this times the speed of a fall through half a cell, sqrt(g spacing).
const FLOWING: f64 = 0.1;
/// Nor does slower soil flow under weak gravity, m/s.
const LEAST_FLOW: f64 = 0.01;
/// A tile whose heights differ by less than this, in spacings, has nothing to slump. Its motion is a wave.
const LEAST_RELIEF: f32 = 0.5;

/// Soil to keep awake: all within `reach` of a rectangle. Lengths are in spacings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Zone {
    pub low: [f64; 2],
    pub high: [f64; 2],
    pub reach: f64,
}

impl Zone {
    /// The smallest zone that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|axis| self.low[axis].min(other.low[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])),
            reach: self.reach.max(other.reach),
        }
    }

    fn distance_to(&self, key: TileKey) -> f64 {
        let [x, y] = [0, 1].map(|axis| {
            let centre = (f64::from(key[axis]) + 0.5) * SIDE as f64;
            (self.low[axis] - centre).max(centre - self.high[axis]).max(0.0)
        });
        (x * x + y * y).sqrt()
    }
}

/// The slots around each of the sorted `keys`.
pub(super) fn link(keys: &[TileKey]) -> Vec<Neighbours> {
    let slot = |key| keys.binary_search(&key).map_or(u32::MAX, |slot| slot as u32);
    keys.iter()
        .map(|[x, y]| Neighbours([-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| slot([x + dx, y + dy])))))
        .collect()
}

impl Terrain {
    /// Writes the sorted keys of the tiles that should be awake.
    pub(super) fn wanted_tiles(
        &self,
        model: &TerrainModel,
        zones: &[Zone],
        wanted: &mut Vec<TileKey>,
    ) -> Result<(), TerrainError> {
        let most_tiles = MAX_CELLS_AWAKE / (LANES * model.virgin.cells.len());
        let too_many = TerrainError::TooManyCells { limit: MAX_CELLS_AWAKE };
        wanted.clear();
        for zone in zones {
            let reach = zone.reach + HYSTERESIS;
            if (reach / SIDE as f64).powi(2) > most_tiles as f64 {
                return Err(too_many);
            }
            let [west, south] = Column::holding(zone.low[0] - reach, zone.low[1] - reach).tile();
            let [east, north] = Column::holding(zone.high[0] + reach, zone.high[1] + reach).tile();
            for key in (west..=east).flat_map(|x| (south..=north).map(move |y| [x, y])) {
                let distance = zone.distance_to(key);
                if distance <= zone.reach || (distance <= reach && self.slot(key).is_some()) {
                    wanted.push(key);
                }
            }
        }
        let flowing = (FLOWING * (model.gravity.norm() * model.spacing).sqrt()).max(LEAST_FLOW) as f32;
        for ((&[x, y], tile), sites) in self.keys.iter().zip(&self.tiles).zip(&self.sites) {
            let (lowest, highest) = tile.surface.height.range();
            if highest - lowest > LEAST_RELIEF && vectorised!(simd => fastest(simd, sites)) > flowing {
                wanted.extend((-1..=1).flat_map(|dx| (-1..=1).map(move |dy| [x + dx, y + dy])));
            }
        }
        wanted.sort_unstable();
        wanted.dedup();
        if wanted.len() > most_tiles { Err(too_many) } else { Ok(()) }
    }

    /// Makes exactly the sorted `wanted` tiles awake. The soil must just have been carried.
    pub(super) fn set_awake(&mut self, model: &TerrainModel, wanted: &[TileKey]) {
        let keys = std::mem::replace(&mut self.keys, wanted.to_vec());
        let tiles = std::mem::replace(&mut self.tiles, Vec::with_capacity(wanted.len()));
        let sites = std::mem::replace(&mut self.sites, Vec::with_capacity(wanted.len()));
        let mut awake = keys.into_iter().zip(tiles.into_iter().zip(sites)).peekable();
        for &key in wanted {
            while let Some((passed, (tile, _))) = awake.next_if(|(old, _)| *old < key) {
                self.archive.insert(passed, Sleeper::new(&tile));
            }
            let (tile, sites) = if let Some((_, kept)) = awake.next_if(|(old, _)| *old == key) {
                kept
            } else if let Some(sleeper) = self.archive.remove(key) {
                (stacked_tile(&model.law, sleeper.parcels()), Vec::new())
            } else {
                self.created_mass += model.virgin.mass();
                (model.virgin.clone(), Vec::new())
            };
            self.tiles.push(tile);
            self.sites.push(sites);
        }
        for (passed, (tile, _)) in awake {
            self.archive.insert(passed, Sleeper::new(&tile));
        }
        self.neighbours = link(&self.keys);
    }
}
