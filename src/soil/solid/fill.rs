//! Particles on a lattice that fills a shape, around the bodies embedded in it.
//!
//! A cell is kept if its centre is in the solid. The particles on the outside are then drawn to the true surface.

use nalgebra::Vector3;

use super::settings::MOST_PARTICLES;
use super::{Side, SolidError, SolidSettings, cell};
use crate::geometry::{Distance, Shape};
use crate::math::{Pose, Vec3};

/// Drawing particles to the surface leaves a cell at least this share of its volume.
const LEAST_VOLUME: f64 = 0.3;
/// A particle this near the surface is on it, in spacings.
const ON_SURFACE: f64 = 1e-9;

type Site = Vector3<usize>;

/// A face of a cell that no other cell shares. Its particles run anticlockwise, seen from outside.
#[derive(Clone, Debug)]
pub(crate) struct Facet {
    pub particles: [u32; 4],
    pub side: Side,
    /// Whether it lines the cavity of an embedded body.
    pub is_buried: bool,
}

pub(super) struct Fill {
    pub positions: Vec<Vec3>,
    pub cells: Vec<[u32; 8]>,
    pub facets: Vec<Facet>,
    /// The edges of a cell, m.
    pub pitch: Vec3,
    /// The lowest corner of the bounding box.
    pub origin: Vec3,
    /// Cells along each axis.
    counts: Site,
    /// By site, x fastest.
    particles: Vec<Option<u32>>,
}

/// Every site from `low` to `high`, x fastest.
fn sites(low: Site, high: Site) -> impl Iterator<Item = Site> {
    let level =
        move |z| (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| Site::new(x, y, z)));
    (low.z..=high.z).flat_map(level)
}

impl Fill {
    pub fn new(settings: &SolidSettings, bodies: &[(&Shape, Pose)]) -> Result<Self, SolidError> {
        let SolidSettings { ref shape, world_from_shape: ref pose, spacing, .. } = *settings;
        let [origin, far] = shape.bounds(pose);
        let size = far - origin;
        let counts = size.map(|edge| (edge / spacing).round().max(1.0));
        let count = counts.add_scalar(1.0).product();
        if count > MOST_PARTICLES {
            return Err(SolidError::TooFine { spacing, count });
        }
        let mut fill = Self {
            positions: Vec::new(),
            cells: Vec::new(),
            facets: Vec::new(),
            pitch: size.component_div(&counts),
            origin,
            counts: counts.map(|count| count as usize),
            particles: vec![None; count as usize],
        };
        let outer = |point: &Vec3| shape.distance_at(pose, point);
        let surface = |point: &Vec3| {
            let cavities = bodies.iter().map(|(shape, pose)| shape.distance_at(pose, point));
            cavities.fold(
                outer(point),
                |best, body| if -body.signed > best.signed { body.reversed() } else { best },
            )
        };
        fill.add_cells(|point| surface(point).signed < 0.0, |point| outer(point).signed < 0.0);
        if fill.cells.is_empty() {
            return Err(SolidError::Empty { spacing });
        }
        fill.draw_to(surface);
        Ok(fill)
    }

    fn index(&self, site: Site) -> usize {
        site.x + (self.counts.x + 1) * (site.y + (self.counts.y + 1) * site.z)
    }

    fn point(&self, site: Site, offset: f64) -> Vec3 {
        self.origin + site.map(|index| index as f64 + offset).component_mul(&self.pitch)
    }

    fn add_cells(&mut self, is_solid: impl Fn(&Vec3) -> bool, is_in_shape: impl Fn(&Vec3) -> bool) {
        let last = self.counts.map(|count| count - 1);
        let kept: Vec<_> =
            sites(Site::zeros(), last).filter(|&cell| is_solid(&self.point(cell, 0.5))).collect();
        let mut is_kept = vec![false; self.particles.len()];
        kept.iter().for_each(|&cell| is_kept[self.index(cell)] = true);
        for cell in kept {
            let corners: [u32; 8] = std::array::from_fn(|corner| {
                let site = cell + Site::from_fn(|axis, _| corner >> axis & 1);
                let (index, position) = (self.index(site), self.point(site, 0.0));
                *self.particles[index].get_or_insert_with(|| {
                    self.positions.push(position);
                    self.positions.len() as u32 - 1
                })
            });
            self.cells.push(corners);
            for (_, side) in Side::ALL {
                let (axis, mut next) = (side.axis(), cell);
                next[axis] = next[axis].wrapping_add_signed(if side.is_upper() { 1 } else { -1 });
                let is_in_box = next[axis] <= last[axis];
                if is_in_box && is_kept[self.index(next)] {
                    continue;
                }
                let (u, v) = (1 << ((axis + 1) % 3), 1 << ((axis + 2) % 3));
                let ring = if side.is_upper() {
                    [0, u, u + v, v].map(|at| at + (1 << axis))
                } else {
                    [0, v, u + v, u]
                };
                let is_buried = is_in_box && is_in_shape(&self.point(next, 0.5));
                self.facets.push(Facet { particles: ring.map(|corner| corners[corner]), side, is_buried });
            }
        }
    }

    fn draw_to(&mut self, surface: impl Fn(&Vec3) -> Distance) {
        let (sites, pitch) = (self.positions.clone(), self.pitch.min());
        let mut axes = vec![0u8; sites.len()];
        for facet in &self.facets {
            facet.particles.iter().for_each(|&particle| axes[particle as usize] |= 1 << facet.side.axis());
        }
        for (position, axes) in self.positions.iter_mut().zip(axes).filter(|(_, axes)| *axes != 0) {
            let Distance { signed: mut gap, mut normal } = surface(position);
            // On a flat end, a particle of the rim goes where the one beneath it does.
            if gap.abs() < ON_SURFACE * pitch && axes.count_ones() > 1 {
                let beneath = surface(&(*position - normal * pitch));
                if beneath.normal.dot(&normal).abs() < ON_SURFACE {
                    (gap, normal) = (beneath.signed, beneath.normal);
                }
            }
            if gap.abs() > ON_SURFACE * pitch {
                *position -= normal * gap.clamp(-pitch, pitch);
            }
        }
        let least = LEAST_VOLUME * self.pitch.product();
        let mut is_sound = false;
        while !is_sound {
            is_sound = true;
            for particles in &self.cells {
                let is_moved = particles.iter().any(|&at| self.positions[at as usize] != sites[at as usize]);
                if is_moved && cell::fit(&self.corners(particles)).0 < least {
                    is_sound = false;
                    for at in particles.map(|particle| particle as usize) {
                        self.positions[at] = self.positions[at].lerp(&sites[at], 0.5);
                    }
                }
            }
        }
    }

    pub fn corners(&self, particles: &[u32; 8]) -> [Vec3; 8] {
        particles.map(|particle| self.positions[particle as usize])
    }

    /// The particles that are nearer a point than `radius`.
    pub fn neighbours(&self, point: &Vec3, radius: f64) -> Vec<u32> {
        let bound = |sign: f64| {
            let along = (point - self.origin).add_scalar(sign * radius).component_div(&self.pitch);
            along.zip_map(&self.counts, |along, count| ((along + sign).round() as usize).min(count))
        };
        let is_near = |&at: &u32| (self.positions[at as usize] - point).norm() < radius * (1.0 - ON_SURFACE);
        sites(bound(-1.0), bound(1.0))
            .filter_map(|site| self.particles[self.index(site)])
            .filter(is_near)
            .collect()
    }

    /// The particles in the outermost layer of sites that has any, towards a side.
    pub fn outermost(&self, side: Side) -> Vec<u32> {
        let (axis, count) = (side.axis(), self.counts[side.axis()]);
        let layer = |depth: usize| {
            let (mut low, mut high) = (Site::zeros(), self.counts);
            low[axis] = if side.is_upper() { count - depth } else { depth };
            high[axis] = low[axis];
            sites(low, high).filter_map(|site| self.particles[self.index(site)]).collect::<Vec<_>>()
        };
        (0..=count).map(layer).find(|particles| !particles.is_empty()).unwrap_or_default()
    }
}
