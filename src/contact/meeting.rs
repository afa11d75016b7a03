//! One collider's contacts in one substep. Each collider's are found on their own, so threads can share them.

use nalgebra::Vector3;

use super::{
    GroundModel, Motion,
    footprint::{Footprint, Placed},
    gather::{STILL, Stencil},
    law::Law,
    road::find_feet,
    touch::find_touches,
};
use crate::{
    math::Vec3,
    problem::Contact,
    soil::terrain::{Handover, Terrain, TileKey, Zone},
};

/// A point is a contact when its gap is under this, in spacings, plus the body's travel in the substep.
const CONTACT_GAP: f64 = 0.1;
/// The tile in the keys of a shape's feet on a road.
const ROAD: TileKey = [i32::MAX; 2];

/// Names a contact from one substep to the next: collider, tile, lane and kind.
pub(super) type ContactKey = (u32, TileKey, u8, u16);

/// One collider's buffers. Nothing in them outlives a substep.
#[derive(Default)]
pub(super) struct Meeting {
    pub footprint: Footprint,
    /// In order of their keys. Their particles are still to be gathered.
    pub contacts: Vec<(ContactKey, Contact, Option<Stencil>)>,
    pub handovers: Vec<Handover>,
    pub zones: Vec<Zone>,
}

impl Meeting {
    /// Finds the contacts of collider `index`. Each starts from its force, N, among the sorted `forces`.
    pub fn find_contacts(
        &mut self,
        (model, terrain): (&GroundModel, &Terrain),
        (index, placed, motion): (usize, &Placed, &Motion),
        forces: &[(ContactKey, Vector3<f32>)],
        substep: f64,
    ) {
        let (collider, model) = (&model.colliders[index], &model.terrain);
        let mut earlier = forces[forces.partition_point(|(key, _)| key.0 < index as u32)..].iter().peekable();
        let mut first_guess = |key: ContactKey| {
            while earlier.next_if(|(other, _)| *other < key).is_some() {}
            earlier
                .next_if(|(other, _)| *other == key)
                .map_or(Vector3::zeros(), |(_, force)| force * substep as f32)
        };
        let centre_of_mass = motion.centre_of_mass / model.spacing + Vec3::z() * model.depth;
        let contact = |point: Vec3, normal: Vec3, law: Law, friction: f64, impulse| Contact {
            particles: [STILL; 8],
            weights: [0.0; 8],
            arm: ((point - centre_of_mass) * model.spacing).cast(),
            normal: normal.cast(),
            least_speed: law.least_speed as f32,
            softness: law.softness.map(|softness| softness as f32),
            friction: friction as f32,
            relaxed: impulse,
            impulse,
        };

        let clearance = CONTACT_GAP + motion.velocity.norm() * substep / model.spacing;
        self.footprint.survey(model, terrain, placed, 2.0 * clearance);
        self.contacts.clear();
        // A shape that stands on a road is not borne by the road's edge as well.
        let is_on_road = find_feet(model, placed, clearance).count() >= collider.shape.feet().into();
        find_touches(&model.paving, &self.footprint, placed, clearance, |touch| {
            let key = (index as u32, touch.column.tile(), touch.column.lane() as u8, touch.kind);
            let (impulse, road) = (first_guess(key), model.paving.friction_at(touch.column));
            if is_on_road && road.is_some() {
                return;
            }
            let stencil = if road.is_none() { Stencil::around(terrain, &touch) } else { None };
            let law = match touch.cushion_share {
                Some(share) => Law::cushion(model, touch.gap, share, substep),
                None if stencil.is_none() => {
                    let shared = (motion.give, collider.breadth() / model.spacing);
                    Law::rigid(model, touch.gap, shared, touch.normal.dot(&impulse.cast()), substep)
                }
                None if impulse != Vector3::zeros() => Law::loaded(model, touch.gap, substep),
                None => Law::hard(model, touch.gap, substep),
            };
            let friction = if touch.has_friction { road.unwrap_or(collider.friction) } else { 0.0 };
            self.contacts.push((key, contact(touch.point, touch.normal, law, friction, impulse), stencil));
        });
        for foot in find_feet(model, placed, clearance) {
            let key = (index as u32, ROAD, foot.number, 0);
            let (impulse, shared) = (first_guess(key), (motion.give, collider.shape.feet().into()));
            let law = Law::rigid(model, foot.gap, shared, impulse.z.into(), substep);
            self.contacts.push((key, contact(foot.point, Vec3::z(), law, foot.friction, impulse), None));
        }
    }
}
