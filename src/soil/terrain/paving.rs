//! Rigid road in place of the soil. Its top is level with untouched ground.
//!
//! A column is paved if a road covers its centre. The sites at its corners are held still, so nothing flows
//! into it or out of it, and it bears what the soil beside it leans on it.

use std::ops::Range;

use super::tile::{Column, TileKey};
use crate::math::wide::{LANES, Slab};

/// A rectangle of road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Road {
    /// Its least and greatest x, and then y, m.
    pub spans: [[f64; 2]; 2],
    /// Coulomb friction against any shape.
    pub friction: f64,
}

/// The roads, as the columns that they cover and their friction.
#[derive(Clone, Debug, Default)]
pub(crate) struct Paving(Vec<([Range<i32>; 2], f64)>);

impl Paving {
    pub(super) fn new(roads: &[Road], spacing: f64) -> Self {
        let edge = |coordinate: f64| (coordinate / spacing).round() as i32;
        let covered =
            roads.iter().map(|road| (road.spans.map(|[from, to]| edge(from)..edge(to)), road.friction));
        Self(covered.filter(|([x, y], _)| !x.is_empty() && !y.is_empty()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The friction of the last road that covers a column.
    #[inline]
    pub fn friction_at(&self, Column([x, y]): Column) -> Option<f64> {
        let road =
            self.0.iter().rfind(|([along_x, along_y], _)| along_x.contains(&x) && along_y.contains(&y));
        road.map(|(_, friction)| *friction)
    }

    #[inline]
    fn covers(&self, column: Column) -> bool {
        self.friction_at(column).is_some()
    }

    /// A bit for each of a tile's columns that is paved.
    #[inline]
    pub fn paved_lanes(&self, key: TileKey) -> u16 {
        let lanes = if self.is_empty() { 0 } else { LANES };
        (0..lanes).map(|lane| u16::from(self.covers(Column::new(key, lane))) << lane).sum()
    }

    /// Whether a column and the four beside it are paved.
    pub fn surrounds(&self, column: Column) -> bool {
        self.covers(column) && Column::SIDES.iter().all(|&side| self.covers(column.moved(side)))
    }

    /// 1 at each of a tile's sites that a road holds, and 0 at the others.
    pub(super) fn held_sites(&self, key: TileKey) -> Slab {
        if self.is_empty() {
            return Slab::ZERO;
        }
        Slab(std::array::from_fn(|lane| {
            let Column([x, y]) = Column::new(key, lane);
            let holds = |span: &Range<i32>, site| (span.start..=span.end).contains(site);
            f32::from(self.0.iter().any(|([along_x, along_y], _)| holds(along_x, &x) && holds(along_y, &y)))
        }))
    }
}
