//! What stays constant while the terrain is stepped.

use super::{Paving, Road, TerrainSettings, equilibrium, tile::Tile};
use crate::{
    math::Vec3,
    soil::material::{Law, SoilParameters},
};

/// The most cells that a column of untouched soil may have.
const MAX_LEVELS: f64 = 1000.0;
/// The share of the stability limit that a substep takes.
const STABILITY_MARGIN: f64 = 0.95;
/// The damping ratio of the lattice's highest mode.
const DAMPING_RATIO: f64 = 0.1;

/// Why the terrain cannot be made or stepped.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum TerrainError {
    #[error(
        "terrain.depth = {depth} m is {:.3} times the spacing of {spacing} m; it must be 1 to {MAX_LEVELS} times \
         the spacing. Change terrain.depth or terrain.spacing", depth / spacing
    )]
    Levels { depth: f64, spacing: f64 },
    #[error(
        "soil.youngsModulus = {modulus} Pa is too soft for terrain.depth = {depth} m under this gravity: the soil's \
         own weight would squeeze it by over 50 %. It must be at least {least:.3e} Pa"
    )]
    TooSoft { modulus: f64, depth: f64, least: f64 },
    #[error(
        "gravity is tilted by {degrees:.1} degrees from -z, which is steeper than this soil can stand at this depth. \
         Tilt it less, or raise soil.frictionAngle or soil.cohesion"
    )]
    TooSteep { degrees: f64 },
    #[error(
        "more than {limit} cells would be awake at once. Raise terrain.spacing, or lower terrain.depth or \
         terrain.activeScale"
    )]
    TooManyCells { limit: usize },
    #[error("the soil's motion is no longer finite")]
    Diverged,
    #[error("the stored terrain is not consistent")]
    Inconsistent,
}

/// The soil, the lattice and the gravity of a terrain.
#[derive(Clone, Debug)]
pub(crate) struct TerrainModel {
    pub soil: SoilParameters,
    pub(super) law: Law<f64>,
    /// m/s^2.
    pub(super) gravity: Vec3,
    /// m.
    pub spacing: f64,
    /// The height of untouched soil, in spacings.
    pub depth: f64,
    /// The longest stable substep, s.
    pub max_substep: f64,
    /// The time constant of the viscosity, s.
    pub(super) damping_time: f64,
    /// Untouched soil at rest.
    pub(super) virgin: Tile,
    pub paving: Paving,
}

impl TerrainModel {
    /// `spacing` stands in for that of the settings, which may be 0.
    pub fn new(
        soil: &SoilParameters,
        settings: &TerrainSettings,
        spacing: f64,
        gravity: Vec3,
    ) -> Result<Self, TerrainError> {
        let levels = settings.depth / spacing;
        // A depth of whole cells must not gain a sliver through rounding.
        let levels = if (levels - levels.round()).abs() < 1e-6 { levels.round() } else { levels };
        if !(1.0..=MAX_LEVELS).contains(&levels) {
            return Err(TerrainError::Levels { depth: settings.depth, spacing });
        }
        // The fastest mode is the swelling of fully dilated columns that meet at their edges, with a stiffness
        // of 2 (lambda + G). Lone columns would be faster, but for `sites::inertia`.
        let stiffness = 3.0 * soil.bulk_modulus() / (1.0 + soil.poisson_ratio);
        let dilation = if soil.dilation_angle > 0.0 { soil.max_dilation } else { 0.0 };
        let frequency = 2.0 * (stiffness * dilation.exp() / soil.density).sqrt() / spacing;
        Ok(Self {
            soil: *soil,
            law: Law::new(soil),
            gravity,
            spacing,
            depth: levels,
            max_substep: STABILITY_MARGIN * 2.0 / frequency * (DAMPING_RATIO.hypot(1.0) - DAMPING_RATIO),
            damping_time: 2.0 * DAMPING_RATIO / frequency,
            virgin: equilibrium::virgin_tile(soil, gravity, spacing, levels)?,
            paving: Paving::default(),
        })
    }

    /// The same terrain with these roads.
    pub fn paved(self, roads: &[Road]) -> Self {
        Self { paving: Paving::new(roads, self.spacing), ..self }
    }

    /// The z, m, of a height in spacings above the firm ground.
    pub fn elevation(&self, height: f32) -> f64 {
        f64::from(height - self.depth as f32) * self.spacing
    }

    /// The soil's stiffness in plane strain, E / (1 - nu^2), Pa.
    pub fn plane_modulus(&self) -> f64 {
        self.soil.youngs_modulus / (1.0 - self.soil.poisson_ratio.powi(2))
    }

    /// The weight of virgin soil, N/m^3.
    pub fn unit_weight(&self) -> f64 {
        self.soil.density * self.gravity.norm()
    }

    /// The mass of a virgin, unstressed cell, kg.
    pub fn cell_mass(&self) -> f64 {
        self.soil.density * self.spacing.powi(3)
    }
}
