//! What stays constant about a solid.

use std::ops::Range;

use super::batch::Batch;
use super::cell::{self, Residual};
use super::faces::Faces;
use super::fill::Fill;
use super::{Basis, Placement, SolidError, SolidSettings, mls};
use crate::geometry::Shape;
use crate::math::{Pose, Vec3};
use crate::soil::material::{Law, Point, SoilParameters, at_rest};
use crate::soil::terrain::{HOURGLASS_STIFFNESS, HOURGLASS_STRENGTH};

/// The influence radius, in spacings. It grows by the factors that follow where the neighbours are too few.
const INFLUENCE: f64 = 2.0;
const GROWTH: [f64; 4] = [1.0, 1.25, 1.5, 2.0];
/// The stiffness of a residual mode, in Young's modulus times the spacing, with which a cell bends as a beam does.
const BENDING_STIFFNESS: f64 = 4.0 / 3.0;
/// The force at which a residual mode of soil slips, on one particle, as a share of the strength of one face.
const BENDING_STRENGTH: f64 = 0.125;

/// A particle's part in the gradient at a strain point.
#[derive(Clone, Debug)]
pub(super) struct Neighbour {
    pub particle: u32,
    /// Lambda, 1/m.
    pub gradient: Vec3,
}

#[derive(Clone, Debug)]
pub(super) struct StrainPoint {
    pub neighbours: Range<usize>,
    /// At the start, m^3.
    pub volume: f64,
    pub position: Vec3,
}

#[derive(Clone, Debug)]
pub(crate) struct SolidModel {
    pub settings: SolidSettings,
    pub faces: Faces,
    /// The mean edge of a cell, m.
    pub spacing: f64,
    pub(super) soil: SoilParameters,
    pub(super) law: Law<f64>,
    /// K and G, Pa.
    pub(super) bulk_modulus: f64,
    pub(super) shear_modulus: f64,
    pub(super) gravity: Vec3,
    /// By particle, at the start.
    pub(super) positions: Vec<Vec3>,
    pub(super) masses: Vec<f64>,
    /// Whether cells with gradients of their own surround it.
    pub(super) is_inner: Vec<bool>,
    /// A strain point beside it.
    pub(super) beside: Vec<usize>,
    pub(super) points: Vec<StrainPoint>,
    /// By strain point.
    pub(super) start: Vec<Point<f64>>,
    neighbours: Vec<Neighbour>,
    pub(super) batches: Vec<Batch>,
    /// By strain point, if those lie between the particles.
    pub(super) residuals: Vec<Residual>,
    /// Of each residual mode, N/m.
    pub(super) residual_stiffness: [f64; 4],
    /// Its force when it slips, per unit of shear strength, m^2.
    pub(super) residual_area: [f64; 4],
}

impl SolidModel {
    /// Fills the shape around the `bodies` that reach into it.
    pub fn new(
        settings: SolidSettings,
        soil: &SoilParameters,
        gravity: Vec3,
        bodies: &[(&Shape, Pose)],
    ) -> Result<Self, SolidError> {
        let fill = Fill::new(&settings, bodies)?;
        let spacing = fill.pitch.mean();
        let (modulus, strength) = match settings.is_ground {
            true => (4.0 * HOURGLASS_STIFFNESS * soil.shear_modulus(), HOURGLASS_STRENGTH),
            false => (BENDING_STIFFNESS * soil.youngs_modulus, BENDING_STRENGTH),
        };
        // A mode bends a cell along the longest of its edges.
        let (pitch, volume) = (fill.pitch, fill.pitch.product());
        let lengths = [pitch.xy().max(), pitch.xz().max(), pitch.yz().max(), pitch.max()];
        let mut model = Self {
            faces: Faces::new(&fill, &settings),
            settings,
            spacing,
            soil: *soil,
            law: Law::new(soil),
            bulk_modulus: soil.bulk_modulus(),
            shear_modulus: soil.shear_modulus(),
            gravity,
            positions: fill.positions.clone(),
            masses: vec![0.0; fill.positions.len()],
            is_inner: Vec::new(),
            beside: vec![0; fill.positions.len()],
            points: Vec::new(),
            start: Vec::new(),
            neighbours: Vec::new(),
            batches: Vec::new(),
            residuals: Vec::new(),
            residual_stiffness: lengths.map(|length| modulus * volume / (length * length)),
            residual_area: lengths.map(|length| 8.0 * strength * volume / length),
        };
        match model.settings.placement {
            Placement::Between => model.add_points_between(&fill)?,
            Placement::Particles => model.add_points_at_particles(&fill)?,
        }
        model.is_inner = vec![model.has_cell_gradients(); fill.positions.len()];
        fill.facets
            .iter()
            .flat_map(|facet| facet.particles)
            .for_each(|at| model.is_inner[at as usize] = false);
        model.batches = model.batches(&fill.origin, &fill.pitch);
        let top = model.positions.iter().map(|position| position.z).fold(f64::MIN, f64::max);
        let start = model.points.iter().map(|point| model.start_at(top - point.position.z));
        model.start = start.collect::<Option<_>>().ok_or(SolidError::Unsettled)?;
        Ok(model)
    }

    fn add_points_between(&mut self, fill: &Fill) -> Result<(), SolidError> {
        for &particles in &fill.cells {
            let corners = fill.corners(&particles);
            let (volume, gradients) = cell::fit(&corners);
            let centre = corners.iter().sum::<Vec3>() / 8.0;
            match self.settings.basis {
                Basis::Linear => self.add_point(centre, volume, &particles, &gradients),
                Basis::Quadratic => self.add_fitted_point(fill, centre, volume)?,
            }
            self.residuals
                .push(Residual { particles, weights: cell::residual_weights(&corners, &gradients) });
            for particle in particles {
                self.beside[particle as usize] = self.points.len() - 1;
                self.masses[particle as usize] += self.soil.density * volume / 8.0;
            }
        }
        Ok(())
    }

    fn add_points_at_particles(&mut self, fill: &Fill) -> Result<(), SolidError> {
        let whole: f64 = fill.cells.iter().map(|particles| cell::fit(&fill.corners(particles)).0).sum();
        let volume = whole / fill.positions.len() as f64;
        self.masses.fill(self.soil.density * volume);
        self.beside = (0..fill.positions.len()).collect();
        fill.positions.iter().try_for_each(|&position| self.add_fitted_point(fill, position, volume))
    }

    fn add_fitted_point(&mut self, fill: &Fill, position: Vec3, volume: f64) -> Result<(), SolidError> {
        let fit = |growth: f64| {
            let radius = growth * self.influence_radius();
            let particles = fill.neighbours(&position, radius);
            let offsets: Vec<_> =
                particles.iter().map(|&at| fill.positions[at as usize] - position).collect();
            Some((particles, mls::gradients(&offsets, radius, self.settings.basis)?))
        };
        let too_thin = SolidError::TooThin { spacing: self.settings.spacing };
        let (particles, gradients) = GROWTH.into_iter().find_map(fit).ok_or(too_thin)?;
        self.add_point(position, volume, &particles, &gradients);
        Ok(())
    }

    fn add_point(&mut self, position: Vec3, volume: f64, particles: &[u32], gradients: &[Vec3]) {
        let first = self.neighbours.len();
        let neighbours = particles.iter().zip(gradients);
        self.neighbours.extend(neighbours.map(|(&particle, &gradient)| Neighbour { particle, gradient }));
        self.points.push(StrainPoint { neighbours: first..self.neighbours.len(), volume, position });
    }

    /// The state at the start, at a depth below the top.
    fn start_at(&self, depth: f64) -> Option<Point<f64>> {
        let SolidSettings { is_settled, pressure, .. } = self.settings;
        let overburden = if is_settled { self.soil.density * depth } else { 0.0 };
        let settled = at_rest(&self.soil, &self.law, self.gravity * overburden)?;
        let pressed = Point::virgin(settled.pressure + pressure, settled.cap + pressure);
        Some(Point { deviator: settled.deviator, ..pressed })
    }

    /// Whether each strain point's neighbours are the corners of its cell.
    pub(super) fn has_cell_gradients(&self) -> bool {
        (self.settings.placement, self.settings.basis) == (Placement::Between, Basis::Linear)
    }

    /// l, m.
    pub(super) fn influence_radius(&self) -> f64 {
        INFLUENCE * self.spacing
    }

    #[inline(always)]
    pub(super) fn neighbours(&self, point: &StrainPoint) -> &[Neighbour] {
        &self.neighbours[point.neighbours.clone()]
    }

    /// Young's modulus times the spacing, N/m.
    pub fn cell_stiffness(&self) -> f64 {
        self.soil.youngs_modulus * self.spacing
    }

    pub fn strain_point_count(&self) -> usize {
        self.points.len()
    }
}
