//! The outside of a solid: where it is held, pressed, touched and measured.

use std::collections::BTreeSet;

use super::fill::{Facet, Fill};
use super::{FaceLoad, Hold, Side, SolidSettings};
use crate::math::Vec3;

/// One component of a particle's position that a side prescribes.
#[derive(Clone, Debug)]
pub(super) struct Held {
    pub particle: usize,
    pub axis: usize,
    pub side: Side,
}

/// A place where a solid can touch a shape. A facet's particles run anticlockwise, seen from outside.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sample {
    /// `inward` is across one of its cells. It is `covered` if it lies in a bed, under the top.
    Particle { at: u32, inward: u32, is_covered: bool },
    /// A facet of a bed's top, which has one point.
    Top([u32; 4]),
    /// A facet of any other solid, which keeps a shape's tip from passing between its particles.
    Skin([u32; 4]),
}

#[derive(Clone, Debug)]
pub(crate) struct Faces {
    pub(super) held: Vec<Held>,
    facets: Vec<Facet>,
    /// By side: the particles nearest its middle.
    middles: [Vec<u32>; 6],
    /// Where it can touch a shape.
    pub samples: Vec<Sample>,
}

fn mean(particles: &[u32], field: &[Vec3]) -> Vec3 {
    particles.iter().map(|&particle| field[particle as usize]).sum::<Vec3>() / particles.len() as f64
}

impl Facet {
    /// The outward normal times the area.
    #[inline(always)]
    fn area(&self, position: impl Fn(usize) -> Vec3) -> Vec3 {
        let [a, b, c, d] = self.particles.map(|particle| position(particle as usize));
        (c - a).cross(&(d - b)) * 0.5
    }
}

fn samples(fill: &Fill, is_ground: bool) -> Vec<Sample> {
    let mut particles = vec![None; fill.positions.len()];
    let on_cavity: BTreeSet<_> =
        fill.facets.iter().filter(|facet| facet.is_buried).flat_map(|facet| facet.particles).collect();
    for cell in &fill.cells {
        for (&at, &inward) in cell.iter().zip(cell.iter().rev()) {
            let is_covered = is_ground && !on_cavity.contains(&at);
            particles[at as usize] = Some(Sample::Particle { at, inward, is_covered });
        }
    }
    let mut facets = Vec::new();
    for facet in &fill.facets {
        if !is_ground {
            facets.push(Sample::Skin(facet.particles));
        } else if facet.side == Side::TOP && !facet.is_buried {
            facets.push(Sample::Top(facet.particles));
            facet.particles.iter().for_each(|&at| particles[at as usize] = None);
        }
    }
    facets.into_iter().chain(particles.into_iter().flatten()).collect()
}

impl Faces {
    pub(super) fn new(fill: &Fill, settings: &SolidSettings) -> Self {
        let layers = Side::ALL.map(|(_, side)| fill.outermost(side));
        let mut holders = vec![[None; 3]; fill.positions.len()];
        for ((_, side), hold) in
            Side::ALL.into_iter().zip(settings.holds).filter(|(_, hold)| *hold != Hold::Free)
        {
            for &particle in &layers[side.index()] {
                // On an edge, the side that an axis is normal to decides.
                let holders = &mut holders[particle as usize];
                if hold == Hold::Fixed {
                    *holders = holders.map(|holder| holder.or(Some(side)));
                }
                holders[side.axis()] = Some(side);
            }
        }
        let held = holders.iter().enumerate().flat_map(|(particle, holders)| {
            (0..3).filter_map(move |axis| Some(Held { particle, axis, side: holders[axis]? }))
        });
        let middles = layers.map(|mut layer| {
            let middle = mean(&layer, &fill.positions);
            let distance = |&particle: &u32| (fill.positions[particle as usize] - middle).norm();
            let nearest = layer.iter().map(distance).fold(f64::MAX, f64::min);
            layer.retain(|particle| distance(particle) < nearest + 1e-6 * fill.pitch.min());
            layer
        });
        Self {
            held: held.collect(),
            facets: fill.facets.clone(),
            middles,
            samples: samples(fill, settings.is_ground),
        }
    }

    /// By side, the sum of the imbalances along the axes that it holds.
    pub(super) fn reactions(&self, imbalances: &[Vec3]) -> [Vec3; 6] {
        let mut reactions = [Vec3::zeros(); 6];
        for held in &self.held {
            reactions[held.side.index()][held.axis] += imbalances[held.particle][held.axis];
        }
        reactions
    }

    fn of(&self, side: Side) -> impl Iterator<Item = &Facet> {
        self.facets.iter().filter(move |facet| facet.side == side && !facet.is_buried)
    }

    /// Adds the impulses of the pressures on the surface where it is at the step's end.
    pub(super) fn press(
        &self,
        loads: &[FaceLoad; 6],
        position: impl Fn(usize) -> Vec3,
        step: f64,
        impulses: &mut [Vec3],
    ) {
        for ((_, side), load) in Side::ALL.into_iter().zip(loads).filter(|(_, load)| load.pressure != 0.0) {
            for facet in self.of(side) {
                let share = facet.area(&position) * (0.25 * step * load.pressure);
                facet.particles.iter().for_each(|&particle| impulses[particle as usize] -= share);
            }
        }
    }

    /// A side's area, seen along its axis, m^2.
    pub fn area(&self, side: Side, positions: &[Vec3]) -> f64 {
        self.of(side).map(|facet| facet.area(|at| positions[at]).dot(&side.outward())).sum()
    }

    /// The mean of a field at the middle of a side.
    pub(super) fn at_middle(&self, side: Side, field: &[Vec3]) -> Vec3 {
        mean(&self.middles[side.index()], field)
    }

    /// The volume within the surface, m^3.
    pub fn volume(&self, positions: &[Vec3]) -> f64 {
        let cone = |facet: &Facet| {
            (mean(&facet.particles, positions) - positions[0]).dot(&facet.area(|at| positions[at]))
        };
        self.facets.iter().map(cone).sum::<f64>() / 3.0
    }

    /// The middle of each facet of the top.
    pub fn top<'a>(&'a self, positions: &'a [Vec3]) -> impl Iterator<Item = Vec3> {
        self.of(Side::TOP).map(|facet| mean(&facet.particles, positions))
    }
}
