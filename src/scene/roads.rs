//! The `[roads]` table.

use super::error::SceneError;
use super::expression::Dependence;
use super::file::Field;
use super::quantity::{FRICTION, POSITION, Quantity, Reader};
use super::scope::Scope;
use crate::soil::terrain::Road;

pub(super) const SECTION: &str = "roads";
const MOST_ROADS: usize = 64;
/// Rubber on dry asphalt.
const DEFAULT_FRICTION: f64 = 0.8;

/// A road whose numbers are still expressions.
#[derive(Debug)]
pub(super) struct RoadPlan {
    /// Along x and along y.
    spans: [[Quantity; 2]; 2],
    friction: Quantity,
}

impl RoadPlan {
    pub fn read_all(root: &Field, scope: &mut Scope) -> Result<Vec<Self>, SceneError> {
        let tables = root.section(SECTION, MOST_ROADS, Field::has_properties)?;
        tables.iter().map(|table| Self::read(table, scope)).collect()
    }

    fn read(table: &Field, scope: &mut Scope) -> Result<Self, SceneError> {
        table.allow(&["x", "y", "friction"])?;
        let mut span = |key| -> Result<_, SceneError> {
            let ends = table.require(key)?.list(["from", "to"])?;
            let [from, to] = ends.map(|end| Quantity::read(&end, POSITION, Dependence::Parameters, scope));
            Ok([from?, to?])
        };
        let spans = [span("x")?, span("y")?];
        Ok(Self {
            spans,
            friction: Reader { table, scope }.number_or(DEFAULT_FRICTION, "friction", FRICTION)?,
        })
    }

    pub fn build(&self, variables: &[f64]) -> Result<Road, SceneError> {
        let [x, y] = self.spans.each_ref().map(|[from, to]| -> Result<_, SceneError> {
            let (from, to) = (from.fixed(variables)?, to.fixed(variables)?);
            Ok([from.min(to), from.max(to)])
        });
        Ok(Road { spans: [x?, y?], friction: self.friction.fixed(variables)? })
    }
}
