//! The ground as the bodies meet it: the terrain, what of it is awake, and one substep's contacts.

use nalgebra::Vector3;
use serde::{Deserialize, Serialize};

use super::{
    Collider, GroundModel, Motion,
    footprint::{Footprint, Placed},
    gather::{Gathering, STILL},
    road::find_feet,
    shedding::shed,
    touch::{Touch, find_touches},
};
use crate::{
    math::{Vec3, Vec6, Workers, wide::LANES},
    problem::{Contact, ContactGroup, ContactProblem, join},
    soil::terrain::{Column, Handover, Terrain, TerrainError, TerrainModel, TerrainScratch, TileKey, Zone},
};

/// The soil is carried and woken anew when a shape's bounds have moved this far, in spacings.
const RESURVEY_DISTANCE: f64 = 0.4;
/// Under bodies at rest, soil that has stopped flowing is put to sleep this often, s.
const RESURVEY_TIME: f64 = 0.5;
/// Soil wakes around the columns that are this near a shape, in spacings.
const WAKING_GAP: f64 = 0.5;
/// A point is a contact when its gap is under this, in spacings, plus the body's travel in the substep.
const CONTACT_GAP: f64 = 0.1;
/// Soil inside a body is pushed out over this many of the longest substeps.
const RECOVERY_SUBSTEPS: f64 = 10.0;
/// And no faster than this, m/s, so that it throws nothing.
const RECOVERY_SPEED: f64 = 0.05;
/// A of [`cushion`], times the plane-strain modulus and the spacing.
const CUSHION_GIVE: f64 = 0.55;
/// The time constant of that spring's damper, in the longest substeps.
const CUSHION_SUBSTEPS: f64 = 30.0;

/// Names a contact from one substep to the next: collider, tile, lane and kind.
type ContactKey = (u32, TileKey, u8, u16);
/// The tile in the keys of a shape's feet on a road.
const ROAD: TileKey = [i32::MAX; 2];

/// The state of the ground.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ground {
    pub terrain: Terrain,
    /// The last substep's contact forces, N, in order of their keys.
    forces: Vec<(ContactKey, Vector3<f32>)>,
    /// Each collider's bounds at the last survey, in spacings.
    surveyed: Vec<[Vec3; 2]>,
    /// s.
    since_survey: f64,
}

/// Buffers that do not outlive a substep.
#[derive(Default)]
pub(crate) struct GroundScratch {
    pub terrain: TerrainScratch,
    pub problem: ContactProblem,
    placed: Vec<Placed>,
    footprint: Footprint,
    gathering: Gathering,
    keys: Vec<ContactKey>,
    handovers: Vec<Handover>,
    zones: Vec<Zone>,
}

fn bounds(placed: &Placed) -> [Vec3; 2] {
    [placed.centre - placed.half_extents, placed.centre + placed.half_extents]
}

impl Ground {
    /// Starts a substep: places the colliders, and carries, wakes and puts to sleep as their motion calls for.
    pub fn follow_bodies(
        &mut self,
        model: &GroundModel,
        scratch: &mut GroundScratch,
        workers: &Workers,
        motions: &[Motion],
        substep: f64,
    ) -> Result<(), TerrainError> {
        let place = |(collider, motion): (&Collider, &Motion)| {
            Placed::new(&model.terrain, &collider.shape, &motion.world_from_shape)
        };
        scratch.placed.clear();
        scratch.placed.extend(model.colliders.iter().zip(motions).map(place));
        let has_moved = |(placed, before): (&Placed, &[Vec3; 2])| {
            bounds(placed).iter().zip(before).any(|(now, before)| (now - before).amax() > RESURVEY_DISTANCE)
        };
        self.since_survey += substep;
        let moved =
            self.surveyed.len() != motions.len() || scratch.placed.iter().zip(&self.surveyed).any(has_moved);
        let must_carry = moved || self.terrain.has_drifted();
        let must_survey = moved || self.since_survey > RESURVEY_TIME;
        if !must_carry && !must_survey {
            return Ok(());
        }
        scratch.handovers.clear();
        scratch.zones.clear();
        for (placed, &reach) in scratch.placed.iter().zip(&model.reaches) {
            scratch.footprint.survey(&model.terrain, &self.terrain, placed, WAKING_GAP);
            add_zones(&scratch.footprint, reach, &mut scratch.zones);
            shed(&mut scratch.footprint, placed, &mut scratch.handovers);
        }
        let mut regions_change = false;
        if must_survey {
            self.surveyed.clear();
            self.surveyed.extend(scratch.placed.iter().map(bounds));
            self.since_survey = 0.0;
            regions_change =
                self.terrain.choose_awake(&model.terrain, &mut scratch.terrain, &scratch.zones)?;
        }
        if must_carry || regions_change {
            self.terrain.carry(
                &model.terrain,
                &mut scratch.terrain,
                workers,
                &scratch.handovers,
                regions_change,
            );
        }
        Ok(())
    }

    /// Writes this substep's contacts to the scratch's problem, each starting from its last force.
    pub fn find_contacts(
        &self,
        model: &GroundModel,
        scratch: &mut GroundScratch,
        motions: &[Motion],
        substep: f64,
    ) {
        let GroundScratch { problem, placed, footprint, gathering, keys, .. } = scratch;
        let spacing = model.terrain.spacing;
        gathering.start(&self.terrain, problem);
        problem.contacts.clear();
        problem.groups.clear();
        keys.clear();
        let mut earlier = self.forces.iter().peekable();
        let mut first_guess = |key: ContactKey| {
            keys.push(key);
            while earlier.next_if(|(other, _)| *other < key).is_some() {}
            earlier
                .next_if(|(other, _)| *other == key)
                .map_or(Vector3::zeros(), |(_, force)| force * substep as f32)
        };
        for (index, ((collider, placed), motion)) in
            model.colliders.iter().zip(&*placed).zip(motions).enumerate()
        {
            let first = problem.contacts.len();
            let clearance = CONTACT_GAP + motion.velocity.norm() * substep / spacing;
            let centre_of_mass = motion.centre_of_mass / spacing + Vec3::z() * model.terrain.depth;
            footprint.survey(&model.terrain, &self.terrain, placed, 2.0 * clearance);
            let arm = |point: Vec3| ((point - centre_of_mass) * spacing).cast();
            find_touches(&model.terrain.paving, footprint, placed, clearance, |touch| {
                let (particles, weights) =
                    gathering.stencil(&model.terrain, &self.terrain, &mut problem.particles, &touch);
                let (least_speed, softness) = match touch.cushion_share {
                    Some(share) => cushion(&model.terrain, &touch, share, substep),
                    None => (least_speed(&model.terrain, touch.gap, substep), 0.0),
                };
                let friction = model.terrain.paving.friction_at(touch.column).unwrap_or(collider.friction);
                problem.contacts.push(Contact {
                    particles,
                    weights,
                    arm: arm(touch.point),
                    normal: touch.normal.cast(),
                    least_speed: least_speed as f32,
                    softness: softness as f32,
                    friction: if touch.has_friction { friction as f32 } else { 0.0 },
                    impulse: first_guess((
                        index as u32,
                        touch.column.tile(),
                        touch.column.lane() as u8,
                        touch.kind,
                    )),
                });
            });
            for foot in find_feet(&model.terrain, placed, clearance) {
                problem.contacts.push(Contact {
                    particles: [STILL; 8],
                    weights: [0.0; 8],
                    arm: arm(foot.point),
                    normal: Vector3::z(),
                    least_speed: least_speed(&model.terrain, foot.gap, substep) as f32,
                    softness: 0.0,
                    friction: foot.friction as f32,
                    impulse: first_guess((index as u32, ROAD, foot.number, 0)),
                });
            }
            if problem.contacts.len() > first {
                problem
                    .groups
                    .push(ContactGroup { body: collider.body, contacts: first..problem.contacts.len() });
            }
        }
    }

    /// The soil's elastic stiffness under a collider, N/m: that of a rigid disc with the area now in contact.
    ///
    /// For a radius a it is 2 a E / (1 - nu^2), and about 1 + 1.28 a / depth times that on a layer.
    pub fn stiffness(&self, model: &TerrainModel, collider: usize) -> f64 {
        let loaded = self.forces.iter().filter(|(key, force)| key.0 as usize == collider && force.z > 0.0);
        let radius = (loaded.count() as f64 / std::f64::consts::PI).sqrt();
        2.0 * radius * model.spacing * model.plane_modulus() * (1.0 + 1.28 * radius / model.depth)
    }

    /// Ends a substep: gives the soil its solved velocities, and adds each collider's impulse wrench, about
    /// its shape's centre, to `impulses`.
    pub fn accept_contacts(
        &mut self,
        scratch: &mut GroundScratch,
        motions: &[Motion],
        substep: f64,
        impulses: &mut [Vec6],
    ) {
        scratch.gathering.finish(&mut self.terrain, &scratch.problem.particles);
        self.forces.clear();
        for (key, contact) in scratch.keys.iter().zip(&scratch.problem.contacts) {
            self.forces.push((*key, contact.impulse * (1.0 / substep) as f32));
            let (motion, impulse) = (&motions[key.0 as usize], contact.impulse.cast::<f64>());
            let arm =
                contact.arm.cast() + (motion.centre_of_mass - motion.world_from_shape.translation.vector);
            impulses[key.0 as usize] += join(&impulse, &arm.cross(&impulse));
        }
    }
}

/// An open gap may close within the substep; an overlap is undone gently.
fn least_speed(model: &TerrainModel, gap: f64, substep: f64) -> f64 {
    let gap = gap * model.spacing;
    if gap > 0.0 {
        -gap / substep
    } else {
        (-gap / (RECOVERY_SUBSTEPS * model.max_substep)).min(RECOVERY_SPEED)
    }
}

/// The least speed and the softness of the spring by which a column bears its share w of the load under a round shape's lowest point.
///
/// A load that is shared by two rows of columns sinks less than one on a single row, by A times the force on
/// the other row, where A is the difference between a row's own give and that of the next. A compliance of
/// A (1 - w) / w makes up for that exactly, so the ground is equally stiff wherever the point is.
fn cushion(model: &TerrainModel, touch: &Touch, share: f64, substep: f64) -> (f64, f64) {
    let compliance = CUSHION_GIVE / (model.plane_modulus() * model.spacing) * (1.0 - share) / share;
    let time = CUSHION_SUBSTEPS * model.max_substep + substep;
    (-touch.gap * model.spacing / time, compliance / (time * substep))
}

/// One zone for each tile that has soil near the shape.
fn add_zones(footprint: &Footprint, reach: f64, zones: &mut Vec<Zone>) {
    for patch in &footprint.patches {
        let gap = |lane: usize| f64::from(patch.envelope.0[lane] - patch.height.0[lane]);
        let near = (0..LANES).filter(|&lane| gap(lane) < WAKING_GAP && !patch.is_paved(lane));
        let centres = near.map(|lane| Column::new(patch.key, lane).0.map(|index| f64::from(index) + 0.5));
        zones.extend(centres.map(|centre| Zone { low: centre, high: centre, reach }).reduce(Zone::joined));
    }
}
