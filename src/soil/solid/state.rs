//! What changes about a solid.

use serde::{Deserialize, Serialize};

use super::stress::History;
use super::{FaceLoad, Material, Side, SolidModel};
use crate::math::Vec3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solid {
    /// By particle.
    pub positions: Vec<Vec3>,
    pub velocities: Vec<Vec3>,
    /// Over the last step; they start the next one's iteration.
    pub(super) accelerations: Vec<Vec3>,
    /// By strain point.
    pub(super) histories: Vec<History>,
    /// By cell: the force of each residual mode, N.
    pub(super) residual_forces: Vec<[Vec3; 4]>,
    /// By side, for the next step.
    pub loads: [FaceLoad; 6],
    /// By side: the impulse with which it held the solid over the last step, or over a second of its start, N s.
    pub reactions: [Vec3; 6],
    /// How many strain points are inside out.
    pub inverted: u32,
}

impl Solid {
    pub fn new(model: &SolidModel) -> Self {
        Self {
            positions: model.positions.clone(),
            velocities: vec![Vec3::zeros(); model.positions.len()],
            accelerations: vec![Vec3::zeros(); model.positions.len()],
            histories: model.start.iter().map(|&point| History { point, opening: 0.0 }).collect(),
            residual_forces: vec![[Vec3::zeros(); 4]; model.residuals.len()],
            ..Self::default()
        }
    }

    /// Whether `model` could be in this state.
    pub fn fits(&self, model: &SolidModel) -> bool {
        let vectors = [
            &self.positions[..],
            &self.velocities,
            &self.accelerations,
            self.residual_forces.as_flattened(),
            &self.reactions,
        ];
        let is_finite = |each: &History| (each.point.fields().iter().sum::<f64>() + each.opening).is_finite();
        self.positions.len() == model.positions.len()
            && self.velocities.len() == model.positions.len()
            && self.accelerations.len() == model.positions.len()
            && self.histories.len() == model.points.len()
            && self.residual_forces.len() == model.residuals.len()
            && vectors.into_iter().flatten().flatten().all(|number| number.is_finite())
            && self.histories.iter().all(is_finite)
    }

    /// How far the middle of a side has moved, m.
    pub fn shift(&self, model: &SolidModel, side: Side) -> Vec3 {
        model.faces.at_middle(side, &self.positions) - model.faces.at_middle(side, &model.positions)
    }

    /// The most friction that a face can get from the soil at a particle: that of a band in simple shear.
    pub fn band_friction(&self, model: &SolidModel, particle: u32) -> f64 {
        match model.settings.material {
            Material::Elastic => f64::INFINITY,
            Material::Soil => model.law.band_friction(&self.histories[model.beside[particle as usize]].point),
        }
    }
}
