//! Where shapes meet a solid: its points against their true surfaces.
//!
//! A solid touches with its particles, and with a facet where a shape's tip lies over that. A bed touches with one
//! point in each facet of its top, which is drawn in from a body's edge as the terrain's are. Its other particles
//! catch a shape that has broken through the top.

use nalgebra::Matrix3;
use serde::{Deserialize, Serialize};

use super::footprint::coverage;
use super::ground::disc_stiffness;
use super::{Collider, Obstacle};
use crate::geometry::{Distance, MISS, Rays, Shape};
use crate::math::{Pose, Vec3, Vec6};
use crate::mechanism::MechanismState;
use crate::problem::{BodyId, Touch, join, split};
use crate::soil::solid::{Sample, Solid, SolidModel};
use crate::soil::terrain::TerrainModel;

/// A point is watched this far from a shape, in spacings, beyond twice what their speeds would close in a step.
const MARGIN: f64 = 0.25;
/// A facet reaches no further than this from a corner, in spacings.
const WIDEST_FACET: f64 = 2.0;
/// A tip that is further behind a facet than this, in edges, belongs to another side of the solid.
const DEEPEST_TIP: f64 = 0.25;
/// The share of an overlap that a step undoes,
const RECOVERY: f64 = 0.5;
/// and the most speed with which it does, m/s, so that it throws nothing.
const RECOVERY_SPEED: f64 = 0.2;
/// A point gives way to a change of force by this share of a cell's compliance, and recovers within a few steps.
/// That shares the load among points that are all but redundant.
const GIVE: f64 = 0.05;

/// A shape and a sample of the solid. The static shapes are numbered on from the colliders.
type Key = (u32, u32);

/// The last step's contact forces, N, in order of their keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Touching(Vec<(Key, Vec3)>);

/// A shape during one step.
pub(crate) struct Intruder<'a> {
    shape: &'a Shape,
    pose: Pose,
    friction: f64,
    body: Option<BodyId>,
    /// The body's centre of mass and twist.
    centre: Vec3,
    twist: Vec6,
}

/// Where a sample meets a shape.
struct Approach {
    particles: [u32; 4],
    weights: [f64; 4],
    /// m.
    gap: f64,
    /// Into the shape.
    normal: Vec3,
}

/// The weights of a facet's corners at these offsets from its middle, in edges.
fn bilinear(offsets: [f64; 2]) -> [f64; 4] {
    let [x, y] = offsets.map(|offset| (0.5 + offset).clamp(0.0, 1.0));
    [(1.0 - x) * (1.0 - y), x * (1.0 - y), x * y, (1.0 - x) * y]
}

fn blend(particles: &[u32; 4], weights: [f64; 4], field: &[Vec3]) -> Vec3 {
    particles.iter().zip(weights).map(|(&at, weight)| field[at as usize] * weight).sum()
}

impl<'a> Intruder<'a> {
    pub fn moving(collider: &'a Collider, mechanism: &MechanismState, twist: Vec6) -> Self {
        let (Collider { body, shape, body_from_shape, friction, .. }, start) =
            (collider, mechanism.pose(collider.body));
        let (pose, centre) = (start * body_from_shape, start.translation.vector);
        Self { shape, pose, friction: *friction, body: Some(*body), centre, twist }
    }

    pub fn fixed(Obstacle { shape, pose, friction, .. }: &'a Obstacle) -> Self {
        Self {
            shape,
            pose: *pose,
            friction: *friction,
            body: None,
            centre: Vec3::zeros(),
            twist: Vec6::zeros(),
        }
    }

    fn meet(&self, particles: [u32; 4], weights: [f64; 4], positions: &[Vec3]) -> Approach {
        let Distance { signed, normal } =
            self.shape.distance_at(&self.pose, &blend(&particles, weights, positions));
        Approach { particles, weights, gap: signed, normal: -normal }
    }

    /// An open mesh is solid from both sides, and the particle belongs on that of its cell.
    fn meet_particle(&self, at: u32, inward: u32, positions: &[Vec3]) -> Approach {
        let approach = self.meet([at; 4], [1.0, 0.0, 0.0, 0.0], positions);
        let is_behind = !self.shape.has_volume()
            && self.meet([at, inward, at, at], [0.75, 0.25, 0.0, 0.0], positions).gap < 0.0;
        if is_behind {
            Approach { gap: -approach.gap, normal: -approach.normal, ..approach }
        } else {
            approach
        }
    }

    /// `rays` go up through the shape, measured in spacings.
    fn meet_top(&self, particles: [u32; 4], positions: &[Vec3], rays: &Rays, spacing: f64) -> Approach {
        let offset = blend(&particles, [0.25; 4], positions) - self.pose.translation.vector;
        let middle = (self.pose.inverse_transform_vector(&offset) / spacing).into();
        let (entry, axes) = (rays.entry(middle), self.pose.rotation.to_rotation_matrix().into_inner());
        let shift = if entry < 0.5 * MISS { coverage(rays, &axes, middle, entry).1 } else { [0.0; 2] };
        self.meet(particles, bilinear(shift), positions)
    }

    /// None unless the shape's furthest point towards the facet lies over it.
    fn meet_skin(&self, particles: [u32; 4], positions: &[Vec3]) -> Option<Approach> {
        let [a, b, c, d] = particles.map(|at| positions[at as usize]);
        let (along, across) = ((b + c - a - d) * 0.5, (c + d - a - b) * 0.5);
        let normal = along.cross(&across).try_normalize(0.0)?;
        let furthest = self.shape.support(&self.pose.inverse_transform_vector(&-normal));
        let tip = self.pose.translation.vector + self.pose.rotation * furthest;
        let offset =
            Matrix3::from_columns(&[along, across, normal]).try_inverse()? * (tip - (a + b + c + d) * 0.25);
        let weights = bilinear([offset.x, offset.y]);
        let gap = normal.dot(&(tip - blend(&particles, weights, positions)));
        let is_over = offset.xy().amax() < 0.5 && gap > -DEEPEST_TIP * along.norm().min(across.norm());
        is_over.then_some(Approach { particles, weights, gap, normal })
    }
}

impl Touching {
    /// Writes a step's touches, each starting from its last force, and returns their keys.
    pub fn find<'a>(
        &self,
        (model, solid @ Solid { positions, velocities, .. }): (&SolidModel, &Solid),
        intruders: impl Iterator<Item = Intruder<'a>>,
        step: f64,
        touches: &mut Vec<Touch>,
    ) -> Vec<Key> {
        let mut keys = Vec::new();
        touches.clear();
        let softness = GIVE / (model.cell_stiffness() * step * step);
        for (index, intruder) in intruders.enumerate() {
            let Intruder { shape, ref pose, friction, body, centre, ref twist } = intruder;
            let ([low, high], (velocity, omega)) = (shape.bounds(pose), split(twist));
            let rays = model.settings.is_ground.then(|| {
                Rays::new(shape.scaled(model.spacing.recip()), pose.inverse_transform_vector(&Vec3::z()))
            });
            for (number, &sample) in model.faces.samples.iter().enumerate() {
                let (Sample::Particle { at: first, .. }
                | Sample::Top([first, ..])
                | Sample::Skin([first, ..])) = sample;
                let near = positions[first as usize];
                let speed = (velocity + omega.cross(&(near - centre)) - velocities[first as usize]).norm();
                let margin = MARGIN * model.spacing + 2.0 * step * speed;
                if (low - near).sup(&(near - high)).max() > margin + WIDEST_FACET * model.spacing {
                    continue;
                }
                let approach = match sample {
                    Sample::Particle { at, inward, .. } => {
                        Some(intruder.meet_particle(at, inward, positions))
                    }
                    Sample::Top(particles) => {
                        rays.as_ref().map(|rays| intruder.meet_top(particles, positions, rays, model.spacing))
                    }
                    Sample::Skin(_) if matches!(shape, Shape::Mesh(_)) => None,
                    Sample::Skin(particles) => intruder.meet_skin(particles, positions),
                };
                // Behind the rim of an open mesh, the gap is negative at any distance.
                let is_near = |approach: &Approach| {
                    approach.gap <= margin && (shape.has_volume() || approach.gap > -margin)
                };
                let Some(Approach { particles, weights, gap, normal }) = approach.filter(is_near) else {
                    continue;
                };
                let key = (index as u32, number as u32);
                let last = self.0.binary_search_by_key(&key, |(key, _)| *key).ok();
                let impulse = last.map_or_default(|at| self.0[at].1 * step);
                keys.push(key);
                touches.push(Touch {
                    body,
                    particles,
                    weights,
                    arm: blend(&particles, weights, positions) - centre,
                    normal,
                    least_speed: (-gap / step * if gap > 0.0 { 1.0 } else { RECOVERY }).min(RECOVERY_SPEED),
                    friction: friction.min(solid.band_friction(model, particles[0])),
                    softness,
                    relaxed: impulse,
                    impulse,
                });
            }
        }
        keys
    }

    /// Whether a shape has broken through the top of a bed.
    pub fn is_breached(&self, model: &SolidModel) -> bool {
        let mut samples = self.0.iter().map(|(key, _)| model.faces.samples.get(key.1 as usize));
        samples.any(|sample| matches!(sample, Some(Sample::Particle { is_covered: true, .. })))
    }

    /// The solid's elastic stiffness under a collider, roughly, N/m. The terrain gives the soil and its depth.
    pub fn stiffness(&self, model: &SolidModel, terrain: &TerrainModel, collider: usize) -> f64 {
        disc_stiffness(
            terrain,
            self.0.iter().filter(|(key, _)| key.0 as usize == collider).count(),
            model.spacing,
        )
    }

    /// Remembers the solved forces, and adds each collider's impulse wrench about its shape's centre.
    pub fn accept(
        &mut self,
        solved: impl Iterator<Item = (Key, Touch)>,
        colliders: &[Collider],
        mechanism: &MechanismState,
        step: f64,
        impulses: &mut [Vec6],
    ) {
        self.0.clear();
        for (key, touch) in solved.filter(|(_, touch)| touch.impulse != Vec3::zeros()) {
            if let Some(collider) = colliders.get(key.0 as usize) {
                let centre =
                    mechanism.pose(collider.body).rotation * collider.body_from_shape.translation.vector;
                impulses[key.0 as usize] += join(&touch.impulse, &(touch.arm - centre).cross(&touch.impulse));
            }
            self.0.push((key, touch.impulse / step));
        }
    }
}
