//! Where shapes meet a solid: its points against their true surfaces.
//!
//! A solid touches with its particles. A bed touches with one point in each facet of its top, which is drawn in
//! from a body's edge as the terrain's are.

use nalgebra::Matrix3;
use serde::{Deserialize, Serialize};

use super::Collider;
use super::footprint::coverage;
use super::ground::disc_stiffness;
use crate::geometry::{Distance, MISS, Rays};
use crate::math::{Vec3, Vec6};
use crate::mechanism::MechanismState;
use crate::problem::{Touch, join, split};
use crate::soil::solid::{Solid, SolidModel};
use crate::soil::terrain::TerrainModel;

/// A point is watched this far from a shape, in spacings, beyond twice what their speeds would close in a step.
const MARGIN: f64 = 0.25;
/// The share of an overlap that a step undoes,
const RECOVERY: f64 = 0.5;
/// and the most speed with which it does, m/s, so that it throws nothing.
const RECOVERY_SPEED: f64 = 0.2;
/// A point gives way to a change of force by this share of a cell's compliance, and recovers within a few steps.
/// That shares the load among points that are all but redundant.
const GIVE: f64 = 0.05;

/// A collider and a point of the solid.
type Key = (u32, u32);

/// The last step's contact forces, N, in order of their keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Touching(Vec<(Key, Vec3)>);

/// The weights of a top facet's corners, given its middle in the shape's axes and in spacings.
fn drawn_in(rays: &Rays, axes: &Matrix3<f64>, middle: Vec3) -> [f64; 4] {
    let entry = rays.entry(middle.into());
    let shift = if entry < 0.5 * MISS { coverage(rays, axes, middle.into(), entry).1 } else { [0.0; 2] };
    let [x, y] = shift.map(|shift| (0.5 + shift).clamp(0.0, 1.0));
    [(1.0 - x) * (1.0 - y), x * (1.0 - y), x * y, (1.0 - x) * y]
}

impl Touching {
    /// Writes a step's touches, each starting from its last force, and returns their keys.
    pub fn find<'a>(
        &self,
        (model, solid): (&SolidModel, &Solid),
        colliders: impl Iterator<Item = (usize, &'a Collider, Vec6)>,
        mechanism: &MechanismState,
        step: f64,
        touches: &mut Vec<Touch>,
    ) -> Vec<Key> {
        let mut keys = Vec::new();
        touches.clear();
        let softness = GIVE / (model.cell_stiffness() * step * step);
        for (index, collider, twist) in colliders {
            let (body, (velocity, omega)) = (mechanism.pose(collider.body), split(&twist));
            let pose = body * collider.body_from_shape;
            let [low, high] = collider.shape.bounds(&pose);
            let axes = pose.rotation.to_rotation_matrix().into_inner();
            let rays = Rays::new(collider.shape.scaled(model.spacing.recip()), axes.tr_mul(&Vec3::z()));
            for (sample, (particles, point)) in model.faces.samples(&solid.positions).enumerate() {
                let speed = (velocity + omega.cross(&(point - body.translation.vector))
                    - solid.velocities[particles[0] as usize])
                    .norm();
                let margin = MARGIN * model.spacing + 2.0 * step * speed;
                if (low - point).sup(&(point - high)).max() > margin {
                    continue;
                }
                let local = |point: Vec3| axes.tr_mul(&(point - pose.translation.vector));
                let weights = match particles.len() {
                    1 => [1.0, 0.0, 0.0, 0.0],
                    _ => drawn_in(&rays, &axes, local(point) / model.spacing),
                };
                let particles: [u32; 4] = std::array::from_fn(|at| particles[at % particles.len()]);
                let point: Vec3 = particles
                    .iter()
                    .zip(weights)
                    .map(|(&at, weight)| solid.positions[at as usize] * weight)
                    .sum();
                let Distance { signed: gap, normal: outward } = collider.shape.distance(&local(point));
                if gap > margin {
                    continue;
                }
                let key = (index as u32, sample as u32);
                let last = self.0.binary_search_by_key(&key, |(key, _)| *key).ok();
                let impulse = last.map_or(Vec3::zeros(), |at| self.0[at].1 * step);
                keys.push(key);
                touches.push(Touch {
                    body: collider.body,
                    particles,
                    weights,
                    arm: point - body.translation.vector,
                    normal: -(pose.rotation * outward),
                    least_speed: (-gap / step * if gap > 0.0 { 1.0 } else { RECOVERY }).min(RECOVERY_SPEED),
                    friction: collider.friction,
                    softness,
                    relaxed: impulse,
                    impulse,
                });
            }
        }
        keys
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
            let centre = colliders[key.0 as usize].body_from_shape.translation.vector;
            let arm = touch.arm - mechanism.pose(touch.body).rotation * centre;
            impulses[key.0 as usize] += join(&touch.impulse, &arm.cross(&touch.impulse));
            self.0.push((key, touch.impulse / step));
        }
    }
}
