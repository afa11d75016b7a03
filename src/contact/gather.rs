//! Copies the sites that contacts touch into the solver's particles, each once, and back.

use nalgebra::Vector3;

use super::touch::Touch;
use crate::{
    math::wide::LANES,
    problem::{Contact, ContactProblem, Particle},
    soil::terrain::{SiteAddress, Terrain, TerrainModel},
};

/// The particle that stands for every site that is held still.
pub(super) const STILL: u32 = 0;

/// The cell that moves the soil at a touch, and the trilinear weights of its lower and then its upper sites.
pub(super) struct Stencil {
    slot: usize,
    lane: usize,
    level: usize,
    weights: [f32; 8],
}

impl Stencil {
    /// None on firm ground.
    #[inline]
    pub fn around(terrain: &Terrain, touch: &Touch) -> Option<Self> {
        let (slot, lane) = (touch.slot, touch.column.lane());
        let (level, up) = terrain.bearing_cell(slot, lane, touch.depth as f32)?;
        let [east, north] = touch.across.map(|share| share as f32);
        let shares = [(1.0 - east) * (1.0 - north), east * (1.0 - north), (1.0 - east) * north, east * north];
        let weights =
            std::array::from_fn(|corner| shares[corner % 4] * if corner < 4 { 1.0 - up } else { up });
        (level > 0 || up > 0.0).then_some(Self { slot, lane, level, weights })
    }

    /// The most friction that its cell can give.
    #[inline]
    pub fn band_friction(&self, model: &TerrainModel, terrain: &Terrain) -> f64 {
        terrain.band_friction(model, SiteAddress { slot: self.slot, level: self.level, lane: self.lane })
    }
}

/// The sites gathered in this substep.
#[derive(Default)]
pub(super) struct Gathering {
    /// Each site's particle, by slot, level and lane; `STILL` until it is gathered.
    particles: Vec<Vec<[u32; LANES]>>,
    /// Each particle's site, from the second particle on.
    sites: Vec<SiteAddress>,
}

impl Gathering {
    pub fn start(&mut self, terrain: &Terrain, problem: &mut ContactProblem) {
        for site in self.sites.drain(..) {
            self.particles[site.slot][site.level][site.lane] = STILL;
        }
        if self.particles.len() < terrain.tiles_awake() {
            self.particles.resize_with(terrain.tiles_awake(), Vec::new);
        }
        problem.particles.clear();
        problem.particles.push(Particle::default());
    }

    /// Gives a contact the particles of a stencil.
    #[inline]
    pub fn attach(
        &mut self,
        model: &TerrainModel,
        terrain: &Terrain,
        particles: &mut Vec<Particle>,
        (stencil, contact): (&Stencil, &mut Contact),
    ) {
        contact.weights = stencil.weights;
        for (corner, site) in
            terrain.sites_above(stencil.slot, stencil.lane, stencil.level).into_iter().enumerate()
        {
            if let Some(level) = stencil.level.checked_sub(1) {
                contact.particles[corner] =
                    self.particle(model, terrain, particles, SiteAddress { level, ..site });
            }
            contact.particles[corner + 4] = self.particle(model, terrain, particles, site);
        }
    }

    #[inline(always)]
    fn particle(
        &mut self,
        model: &TerrainModel,
        terrain: &Terrain,
        particles: &mut Vec<Particle>,
        site: SiteAddress,
    ) -> u32 {
        let Some(levels) = self.particles.get_mut(site.slot) else { return STILL };
        if levels.len() <= site.level {
            levels.resize(site.level + 1, [STILL; LANES]);
        }
        let index = &mut levels[site.level][site.lane];
        if *index == STILL
            && let Some((velocity, mass)) = terrain.site(model, site)
        {
            *index = particles.len() as u32;
            particles
                .push(Particle { velocity: Vector3::from(velocity).push(0.0), inverse_mass: mass.recip() });
            self.sites.push(site);
        }
        *index
    }

    /// Writes the particles' velocities to their sites.
    pub fn finish(&self, terrain: &mut Terrain, particles: &[Particle]) {
        for (site, particle) in self.sites.iter().zip(&particles[1..]) {
            terrain.set_site_velocity(*site, particle.velocity.xyz().into());
        }
    }
}
