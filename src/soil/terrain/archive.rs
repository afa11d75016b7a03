//! Tiles that sleep.
//!
//! A sleeping tile keeps its mass exactly, and each field of its state to 1 / 65535 of that field's range
//! over one level. It loses its motion and its hourglass forces. Tiles are shared between copies of the
//! archive in blocks, so that saving the state does not copy the whole trail.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    restack::Parcel,
    tile::{Tile, TileKey},
};
use crate::{
    math::wide::{LANES, Slab},
    soil::material::Point,
};

/// A block is 2^this tiles along each side.
const BLOCK_BITS: u32 = 5;

/// A tile in its compact form.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sleeper {
    pub heights: [f32; LANES],
    levels: Box<[Level]>,
    /// One entry for each field whose range is more than a point, level by level.
    codes: Box<[[u16; LANES]]>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Level {
    mass: [f32; LANES],
    ranges: [(f32, f32); Parcel::MIXED_FIELDS],
}

impl Sleeper {
    pub fn new(tile: &Tile) -> Self {
        let mut codes = Vec::with_capacity(tile.cells.len() * Parcel::MIXED_FIELDS);
        let levels = tile.cells.iter().map(|cells| {
            let fields = cells.point.fields();
            let ranges = std::array::from_fn(|field| {
                let (low, high) = fields[field].range();
                if high > low {
                    codes.push(
                        fields[field]
                            .0
                            .map(|x| ((x - low) / (high - low) * f32::from(u16::MAX) + 0.5) as u16),
                    );
                }
                (low, high)
            });
            Level { mass: cells.mass.0, ranges }
        });
        Self { heights: tile.surface.height.0, levels: levels.collect(), codes: codes.as_slice().into() }
    }

    pub fn parcels(&self) -> Vec<Parcel> {
        let mut codes = self.codes.iter();
        let parcel = |level: &Level| {
            let mut fields = [Slab::ZERO; 9];
            for (field, &(low, high)) in fields.iter_mut().zip(&level.ranges) {
                let code = if high > low { codes.next() } else { None };
                *field = Slab(
                    code.unwrap_or(&[0; LANES])
                        .map(|code| low + (high - low) * (f32::from(code) / f32::from(u16::MAX))),
                );
            }
            Parcel { mass: Slab(level.mass), point: Point::from_fields(fields) }
        };
        self.levels.iter().map(parcel).collect()
    }

    pub fn mass(&self) -> f64 {
        self.levels.iter().map(|level| Slab(level.mass).total()).sum()
    }
}

type Block = BTreeMap<TileKey, Arc<Sleeper>>;

/// All the tiles that sleep.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Archive {
    blocks: BTreeMap<TileKey, Arc<Block>>,
    mass: f64,
}

fn block_of(key: TileKey) -> TileKey {
    key.map(|index| index >> BLOCK_BITS)
}

impl Archive {
    pub fn get(&self, key: TileKey) -> Option<&Sleeper> {
        self.blocks.get(&block_of(key))?.get(&key).map(Arc::as_ref)
    }

    pub fn insert(&mut self, key: TileKey, sleeper: Sleeper) {
        self.mass += sleeper.mass();
        Arc::make_mut(self.blocks.entry(block_of(key)).or_default()).insert(key, Arc::new(sleeper));
    }

    pub fn remove(&mut self, key: TileKey) -> Option<Arc<Sleeper>> {
        self.get(key)?;
        let sleeper = Arc::make_mut(self.blocks.get_mut(&block_of(key))?).remove(&key)?;
        self.mass -= sleeper.mass();
        Some(sleeper)
    }

    pub fn iter(&self) -> impl Iterator<Item = (TileKey, &Sleeper)> {
        self.blocks.values().flat_map(|block| block.iter()).map(|(key, sleeper)| (*key, sleeper.as_ref()))
    }

    /// The mass of all the tiles.
    pub fn mass(&self) -> f64 {
        self.mass
    }
}
