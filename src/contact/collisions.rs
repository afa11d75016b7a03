//! Where shapes meet each other.
//!
//! A contact is a stiff spring and damper along its normal and, until it slides, across it. The points between two
//! shapes share one such [`Give`], which settles how redundant points divide their load.

use serde::{Deserialize, Serialize};

use super::{Collider, Motion, law::Give};
use crate::{
    geometry::{ContactPoint, Shape, contact_points},
    math::{Pose, Vec3, Vec6},
    mechanism::{Mechanism, MechanismState},
    problem::{RigidContact, RigidProblem, join},
};

/// As stiff as a joint.
const GIVE: Give = Give { compliances: [1e-10; 2], time: 2e-3 };
/// A point is a contact when its gap is under this, m, plus twice the fastest shape's travel in the substep.
const CONTACT_GAP: f64 = 2e-4;

/// A shape that does not move.
#[derive(Clone, Debug)]
pub struct Obstacle {
    pub(crate) shape: Shape,
    pub(crate) pose: Pose,
    /// Against a solid.
    pub(super) friction: f64,
    bounds: [Vec3; 2],
}

impl Obstacle {
    /// A shape at its place in the world.
    pub fn new(shape: Shape, pose: Pose, friction: f64) -> Self {
        Self { bounds: shape.bounds(&pose), shape, pose, friction }
    }
}

/// Two shapes that can touch.
#[derive(Clone, Copy, Debug)]
pub struct ShapePair {
    /// The first is a collider. The obstacles are numbered on from the colliders.
    pub shapes: [usize; 2],
    /// Coulomb friction between them.
    pub friction: f64,
    /// Their speed of parting after an impact, as a share of that of their approach.
    pub restitution: f64,
}

/// The static shapes, and which shapes can touch.
#[derive(Clone, Debug, Default)]
pub struct CollisionModel {
    /// They touch neither the terrain nor a bed.
    pub obstacles: Vec<Obstacle>,
    /// No others touch.
    pub pairs: Vec<ShapePair>,
}

/// What a contact hands on to the next substep, in world axes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Load {
    pair: usize,
    /// From the first shape's centre, m.
    arm: Vec3,
    /// N.
    force: Vec3,
    /// The part of that in the spring, N.
    elastic: Vec3,
}

/// The state of the contacts between shapes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Collisions {
    /// By rising pair.
    loads: Vec<Load>,
    /// The largest of any solve since this was cleared, m/s.
    pub residual: f64,
}

/// Buffers that do not outlive a substep.
#[derive(Default)]
pub(crate) struct CollisionScratch {
    pub problem: RigidProblem,
    /// By contact: its pair, its point, and its give's elastic share.
    places: Vec<(usize, Vec3, f64)>,
    /// By collider.
    bounds: Vec<[Vec3; 2]>,
}

/// The shapes that move, as they are at the start of a substep.
pub(crate) struct MovingShapes<'a> {
    pub colliders: &'a [Collider],
    pub motions: &'a [Motion],
    pub mechanism: &'a Mechanism,
    pub state: &'a MechanismState,
}

impl MovingShapes<'_> {
    fn placed(&self, collider: usize) -> (&Shape, &Pose) {
        (self.colliders[collider].outline(), &self.motions[collider].world_from_shape)
    }

    /// A tyre gives, and a body of the host's needs as much give here as on a road. Neither can be struck back at once.
    fn soft_give(&self, pair: &ShapePair) -> Option<Give> {
        let gives = pair.shapes.into_iter().filter_map(|shape| {
            let (collider, motion) = (self.colliders.get(shape)?, &self.motions[shape]);
            let tyre = collider.tyre.filter(|_| motion.pressure > 0.0);
            let more = tyre.map_or(0.0, |tyre| tyre.compliance(&collider.shape, motion.pressure));
            let give = Give { compliances: motion.give.compliances.map(|own| own + more), ..motion.give };
            (tyre.is_some() || self.mechanism.port_index(collider.body).is_some()).then_some(give)
        });
        gives.max_by(|a, b| a.compliances[0].total_cmp(&b.compliances[0]))
    }

    /// One of `count` contacts, with no load or least speed yet.
    fn contact(&self, pair: &ShapePair, touch: &ContactPoint, count: usize, substep: f64) -> RigidContact {
        let axes = RigidContact::axes_about(&touch.normal);
        let side = |shape: usize, sign: f64| {
            let body = self.colliders.get(shape)?.body;
            let arm = touch.point - self.motions[shape].centre_of_mass;
            Some((body, RigidContact::jacobian(&axes, &arm) * sign))
        };
        let soft = self.soft_give(pair);
        let give = soft.unwrap_or(GIVE);
        let [along, across] = give.softness(count as f64, substep);
        RigidContact {
            sides: [side(pair.shapes[0], 1.0), side(pair.shapes[1], -1.0)],
            axes,
            gap: touch.gap,
            least_speed: 0.0,
            softness: Vec3::new(along, across, across),
            relaxed: Vec3::zeros(),
            friction: pair.friction,
            restitution: if soft.is_some() { 0.0 } else { pair.restitution },
            impulse: Vec3::zeros(),
            impact: Vec3::zeros(),
        }
    }
}

impl Collisions {
    /// Writes this substep's contacts to the scratch's problem. Each earlier load goes to its pair's nearest point.
    pub fn find_contacts(
        &self,
        model: &CollisionModel,
        scratch: &mut CollisionScratch,
        moving: &MovingShapes,
        substep: f64,
    ) {
        let CollisionScratch { problem, places, bounds } = scratch;
        problem.contacts.clear();
        places.clear();
        if model.pairs.is_empty() {
            return;
        }
        problem.substep = substep;
        moving.state.twists().clone_into(&mut problem.twists_before);
        let count = moving.colliders.len();
        bounds.clear();
        bounds.extend((0..count).map(|shape| moving.placed(shape)).map(|(shape, pose)| shape.bounds(pose)));
        bounds.extend(model.obstacles.iter().map(|obstacle| obstacle.bounds));
        let fastest = moving.motions.iter().map(|motion| motion.surface_speed).fold(0.0, f64::max);
        let margin = CONTACT_GAP + 2.0 * fastest * substep;

        for (number, pair) in model.pairs.iter().enumerate() {
            let [[low, high], [other_low, other_high]] = pair.shapes.map(|shape| bounds[shape]);
            if (low - other_high).max().max((other_low - high).max()) > margin {
                continue;
            }
            let shapes = pair.shapes.map(|shape| match shape.checked_sub(count) {
                Some(obstacle) => (&model.obstacles[obstacle].shape, &model.obstacles[obstacle].pose),
                None => moving.placed(shape),
            });
            let (points, first) = (contact_points(shapes, margin), problem.contacts.len());
            let give = moving.soft_give(pair).unwrap_or(GIVE);
            let elastic_share = give.elastic_share(substep);
            problem
                .contacts
                .extend(points.iter().map(|touch| moving.contact(pair, touch, points.len(), substep)));
            places.extend(points.iter().map(|touch| (number, touch.point, elastic_share)));
            let contacts = &mut problem.contacts[first..];
            self.hand_on(number, (&points, shapes[0].1), contacts, substep);
            for contact in contacts {
                contact.least_speed =
                    give.least_speed(contact.gap, contact.softness.x * contact.impulse.x, substep);
            }
        }
    }

    fn hand_on(
        &self,
        pair: usize,
        (points, pose): (&[ContactPoint], &Pose),
        contacts: &mut [RigidContact],
        substep: f64,
    ) {
        let own = &self.loads[self.loads.partition_point(|load| load.pair < pair)..];
        for load in own.iter().take_while(|load| load.pair == pair) {
            let distances =
                points.iter().map(|touch| (touch.point - pose.translation.vector - load.arm).norm());
            if let Some((_, contact)) = distances.zip(&mut *contacts).min_by(|a, b| a.0.total_cmp(&b.0)) {
                contact.impulse += contact.axes * load.force * substep;
                contact.relaxed += contact.axes * load.elastic * substep;
                contact.relaxed.x = 0.0;
            }
        }
    }

    /// Ends a substep: keeps the loads, and adds each collider's impulse wrench, about its shape's centre, to `impulses`.
    pub fn accept_contacts(
        &mut self,
        model: &CollisionModel,
        (scratch, residual): (&CollisionScratch, f64),
        motions: &[Motion],
        impulses: &mut [Vec6],
    ) {
        self.residual = self.residual.max(residual);
        self.loads.clear();
        for (contact, &(pair, point, elastic_share)) in scratch.problem.contacts.iter().zip(&scratch.places) {
            let shapes = model.pairs[pair].shapes;
            let arm = |shape: usize| point - motions[shape].world_from_shape.translation.vector;
            let whole = contact.axes.tr_mul(&(contact.impulse + contact.impact));
            for (shape, impulse) in
                shapes.into_iter().zip([whole, -whole]).filter(|(shape, _)| *shape < motions.len())
            {
                impulses[shape] += join(&impulse, &arm(shape).cross(&impulse));
            }
            if contact.impulse.x > 0.0 {
                let as_force = |impulse: Vec3| contact.axes.tr_mul(&impulse) / scratch.problem.substep;
                let mut elastic = contact.relaxed.lerp(&contact.impulse, elastic_share);
                elastic.x = 0.0;
                self.loads.push(Load {
                    pair,
                    arm: arm(shapes[0]),
                    force: as_force(contact.impulse),
                    elastic: as_force(elastic),
                });
            }
        }
    }
}
