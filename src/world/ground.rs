//! What can be read from the ground, and from the shapes on it.

use super::{Collider, Imprint, World};
use crate::math::wide::LANES;
use crate::mechanism::BodyId;
use crate::soil::solid::SolidModel;
use crate::soil::terrain::Column;

/// The surface of every column that has ever been awake.
#[derive(Clone, Debug, PartialEq)]
pub struct SurfaceMap {
    /// Width of a column, m.
    pub spacing: f64,
    /// Index and height, m. A column's centre is at (index + 0.5) spacing.
    pub columns: Vec<([i32; 2], f32)>,
}

impl World {
    /// Height of the column that holds a point, m.
    pub fn surface_height(&self, x: f64, y: f64) -> f64 {
        if let Some(solid) = self.solid() {
            return solid.surface_height(x, y);
        }
        let (model, column) =
            (&self.model.ground.terrain, Column::holding(x / self.spacing(), y / self.spacing()));
        model.elevation(self.state.ground.terrain.heights(model, column.tile()).0[column.lane()])
    }

    /// A collider's contact area and deflection.
    pub fn imprint(&self, collider: usize) -> Imprint {
        self.state.ground.imprint(collider)
    }

    /// The greatest vertical stress under a collider at a depth below the original surface, Pa. It is 0 where no
    /// soil is awake, where a rut is deeper, and in the firm ground.
    pub fn soil_stress(&self, collider: &Collider, depth: f64) -> f64 {
        let (model, terrain) = (&self.model.ground.terrain, &self.state.ground.terrain);
        let pose = self.state.mechanism.pose(collider.body) * collider.body_from_shape;
        let [low, high] = collider
            .shape
            .bounds(&pose)
            .map(|corner| Column::holding(corner.x / model.spacing, corner.y / model.spacing).0);
        let stress = |column: Column| {
            let slot = terrain.slot(column.tile())?;
            let under =
                (model.elevation(terrain.awake_heights(slot).0[column.lane()]) + depth) / model.spacing;
            (under >= 0.0 && -depth >= model.elevation(0.0))
                .then(|| terrain.vertical_stress(slot, column.lane(), under as f32))
        };
        let columns = (low[0]..=high[0]).flat_map(|x| (low[1]..=high[1]).map(move |y| Column([x, y])));
        columns.filter_map(stress).fold(0.0, f64::max)
    }

    /// How far a collider's lowest point is below the original surface, m.
    pub fn sinkage(&self, collider: &Collider) -> f64 {
        0.0 - collider.shape.bounds(&(self.state.mechanism.pose(collider.body) * collider.body_from_shape))[0]
            .z
    }

    /// How far a body's lowest shape is below the original surface, m, and how far the firm ground is.
    pub fn sinkage_and_depth(&self, body: BodyId) -> (f64, f64) {
        let sinkages = self
            .colliders()
            .iter()
            .filter(|collider| collider.body == body)
            .map(|collider| self.sinkage(collider));
        (sinkages.fold(f64::MIN, f64::max), -self.model.ground.terrain.elevation(0.0))
    }

    /// Distance between lattice sites, m.
    pub fn spacing(&self) -> f64 {
        self.model.solid.as_ref().map_or(self.model.ground.terrain.spacing, |solid| solid.spacing)
    }

    /// How many cells are being stepped.
    pub fn cells_awake(&self) -> usize {
        self.model
            .solid
            .as_ref()
            .map_or(self.state.ground.terrain.cells_awake(), SolidModel::strain_point_count)
    }

    /// The relative change of the soil's mass since the start.
    pub fn soil_mass_error(&self) -> f64 {
        self.state.ground.terrain.mass_error()
    }

    /// The ground's surface wherever it may have changed.
    pub fn surface_map(&self) -> SurfaceMap {
        if let Some(solid) = self.solid() {
            return solid.surface_map();
        }
        let model = &self.model.ground.terrain;
        let columns = self.state.ground.terrain.all_heights().flat_map(|(tile, heights)| {
            (0..LANES).map(move |lane| (Column::new(tile, lane).0, model.elevation(heights.0[lane]) as f32))
        });
        SurfaceMap { spacing: model.spacing, columns: columns.collect() }
    }
}
