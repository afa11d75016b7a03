//! The ground as the bodies meet it: the terrain, what of it is awake, and one substep's contacts.

use nalgebra::Vector3;
use serde::{Deserialize, Serialize};

use super::{
    GroundModel, Motion,
    band::{drag, dragged_volume},
    footprint::Footprint,
    gather::Gathering,
    maker::{ContactKey, is_on_column},
    meeting::{Imprint, Meeting, Visitor},
    placed::Placed,
    shedding::{excavate, shed},
    touch::{CUSHION, FLOOR},
    tread::Tread,
};
use crate::{
    math::{Vec3, Vec6, Workers, wide::LANES},
    problem::{ContactGroup, ContactProblem, join},
    soil::terrain::{Column, Handover, Terrain, TerrainError, TerrainModel, TerrainScratch, Zone},
};

/// The soil is carried and woken anew when a shape's bounds have moved this far, in spacings.
const RESURVEY_DISTANCE: f64 = 0.4;
/// Under bodies at rest, soil that has stopped flowing is put to sleep this often, s.
const RESURVEY_TIME: f64 = 0.5;
/// The soil is also carried before a face can have dragged this much through a column, in cells.
const MOST_DRAGGED: f64 = 0.03;
/// Soil wakes around the columns that are this near a shape, in spacings.
const WAKING_GAP: f64 = 0.5;

/// The state of the ground.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ground {
    pub terrain: Terrain,
    /// The last substep's contact forces, N, in order of their keys. A soft contact's is that of its spring.
    forces: Vec<(ContactKey, Vector3<f32>)>,
    /// By collider; empty before the first substep.
    imprints: Vec<Imprint>,
    /// Each collider's bounds at the last survey, in spacings.
    surveyed: Vec<[Vec3; 2]>,
    /// s.
    since_survey: f64,
    /// How far each collider's surface has moved since the last carry, m.
    slid: Vec<f64>,
}

/// Buffers that do not outlive a substep.
#[derive(Default)]
pub(crate) struct GroundScratch {
    pub terrain: TerrainScratch,
    pub problem: ContactProblem,
    placed: Vec<Placed>,
    /// By collider.
    meetings: Vec<Meeting>,
    gathering: Gathering,
    keys: Vec<ContactKey>,
    handovers: Vec<Handover>,
    zones: Vec<Zone>,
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
        let place =
            |(tread, motion): (&Tread, &Motion)| Placed::new(&model.terrain, tread, &motion.world_from_shape);
        scratch.meetings.resize_with(motions.len(), Meeting::default);
        scratch.placed.clear();
        scratch.placed.extend(model.treads.iter().zip(motions).map(place));
        let has_moved = |(placed, before): (&Placed, &[Vec3; 2])| {
            placed.bounds.iter().zip(before).any(|(now, before)| (now - before).amax() > RESURVEY_DISTANCE)
        };
        self.since_survey += substep;
        self.slid.resize(motions.len(), 0.0);
        self.slid.iter_mut().zip(motions).for_each(|(slid, motion)| *slid += motion.surface_speed * substep);
        let is_start = self.surveyed.len() != motions.len();
        let moved = is_start || scratch.placed.iter().zip(&self.surveyed).any(has_moved);
        let has_dragged = |slid: &f64| dragged_volume(&model.terrain, *slid) > MOST_DRAGGED;
        let must_carry = moved || self.terrain.has_drifted() || self.slid.iter().any(has_dragged);
        let must_survey = moved || self.since_survey > RESURVEY_TIME;
        if !must_carry && !must_survey {
            return Ok(());
        }
        self.survey(model, scratch, workers, motions);
        let mut regions_change = false;
        if must_survey {
            self.surveyed.clear();
            self.surveyed.extend(scratch.placed.iter().map(|placed| placed.bounds));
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
            self.slid.fill(0.0);
        }
        if is_start {
            self.make_room(model, scratch, workers, motions);
        }
        Ok(())
    }

    /// Writes the zones that the colliders wake, and the soil that they hand on, to the scratch.
    fn survey(
        &self,
        model: &GroundModel,
        scratch: &mut GroundScratch,
        workers: &Workers,
        motions: &[Motion],
    ) {
        workers.share(&mut scratch.meetings[..], |first, meetings| {
            for (index, meeting) in (first..).zip(meetings) {
                let visitor = Visitor { index, placed: &scratch.placed[index], motion: &motions[index] };
                meeting.survey((model, &self.terrain), &visitor, WAKING_GAP);
                let Meeting { footprint, handovers, zones, .. } = meeting;
                let near = WAKING_GAP + model.treads[index].height + f64::from(footprint.lifted);
                add_zones(footprint, near, model.reaches[index], zones);
                let face = (&visitor, model.colliders[index].friction);
                let dragged = |column| drag((&model.terrain, &self.terrain), face, column, self.slid[index]);
                handovers.extend(self.loaded_columns(index).filter_map(dragged).flatten());
                shed(footprint, visitor.placed, &visitor.motion.velocity, handovers);
            }
        });
        scratch.handovers.clear();
        scratch.zones.clear();
        for meeting in &mut scratch.meetings {
            scratch.handovers.append(&mut meeting.handovers);
            scratch.zones.append(&mut meeting.zones);
        }
    }

    /// The columns that bore a collider in the last substep.
    fn loaded_columns(&self, collider: usize) -> impl Iterator<Item = Column> {
        let own = self.forces[self.forces.partition_point(|(key, _)| (key.0 as usize) < collider)..].iter();
        let own = own.take_while(move |(key, _)| key.0 as usize == collider && is_on_column(key));
        own.filter(|(key, force)| key.3 == FLOOR && force.z > 0.0)
            .map(|(key, _)| Column::new(key.1, key.2.into()))
    }

    /// Takes away the soil in whose place the colliders start. They may overlap, so each digs what the last has left.
    fn make_room(
        &mut self,
        model: &GroundModel,
        scratch: &mut GroundScratch,
        workers: &Workers,
        motions: &[Motion],
    ) {
        for (index, meeting) in scratch.meetings.iter_mut().enumerate() {
            scratch.handovers.clear();
            let visitor = Visitor { index, placed: &scratch.placed[index], motion: &motions[index] };
            meeting.survey((model, &self.terrain), &visitor, WAKING_GAP);
            excavate(&meeting.footprint, &mut scratch.handovers);
            if !scratch.handovers.is_empty() {
                self.terrain.carry(&model.terrain, &mut scratch.terrain, workers, &scratch.handovers, false);
            }
        }
    }

    /// Writes this substep's contacts to the scratch's problem, each starting from its last force.
    pub fn find_contacts(
        &self,
        model: &GroundModel,
        scratch: &mut GroundScratch,
        workers: &Workers,
        motions: &[Motion],
        substep: f64,
    ) {
        let GroundScratch { problem, placed, meetings, gathering, keys, .. } = scratch;
        workers.share(&mut meetings[..], |first, meetings| {
            for (index, meeting) in (first..).zip(meetings) {
                let visitor = Visitor { index, placed: &placed[index], motion: &motions[index] };
                meeting.find_contacts((model, &self.terrain), &visitor, &self.forces, substep);
            }
        });
        gathering.start(&self.terrain, problem);
        problem.contacts.clear();
        problem.groups.clear();
        keys.clear();
        for (collider, meeting) in model.colliders.iter().zip(meetings) {
            let first = problem.contacts.len();
            for &(key, mut contact, ref stencil) in &meeting.contacts {
                if let Some(stencil) = stencil {
                    gathering.attach(
                        &model.terrain,
                        &self.terrain,
                        &mut problem.particles,
                        (stencil, &mut contact),
                    );
                }
                keys.push(key);
                problem.contacts.push(contact);
            }
            if problem.contacts.len() > first {
                problem
                    .groups
                    .push(ContactGroup { body: collider.body, contacts: first..problem.contacts.len() });
            }
        }
    }

    /// How a collider lies on the ground.
    pub fn imprint(&self, collider: usize) -> Imprint {
        self.imprints.get(collider).copied().unwrap_or_default()
    }

    /// The soil's elastic stiffness under a collider, N/m.
    pub fn stiffness(&self, model: &TerrainModel, collider: usize) -> f64 {
        let own = self.forces.iter().filter(|(key, _)| key.0 as usize == collider && key.3 != CUSHION);
        let loaded = own.filter(|(_, force)| force.z > 0.0);
        disc_stiffness(model, loaded.count(), model.spacing)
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
        self.imprints.clear();
        self.imprints.extend(scratch.meetings.iter().map(|meeting| meeting.imprint));
        self.forces.clear();
        for (key, contact) in scratch.keys.iter().zip(&scratch.problem.contacts) {
            let (motion, impulse) = (&motions[key.0 as usize], contact.impulse.cast::<f64>());
            let kept = if contact.softness[1] > 0.0 {
                contact.relaxed.lerp(&contact.impulse, motion.give.elastic_share(substep) as f32)
            } else {
                contact.impulse
            };
            self.forces.push((*key, kept * (1.0 / substep) as f32));
            let arm =
                contact.arm.cast() + (motion.centre_of_mass - motion.world_from_shape.translation.vector);
            impulses[key.0 as usize] += join(&impulse, &arm.cross(&impulse));
        }
    }
}

/// The stiffness of a rigid disc with the area of `points` squares of edge `spacing`, N/m.
///
/// For a radius a it is 2 a E / (1 - nu^2), and about 1 + 1.28 a / depth times that on a layer.
pub(super) fn disc_stiffness(model: &TerrainModel, points: usize, spacing: f64) -> f64 {
    let radius = (points as f64 / std::f64::consts::PI).sqrt() * spacing;
    2.0 * radius * model.plane_modulus() * (1.0 + 1.28 * radius / (model.depth * model.spacing))
}

/// One zone for each tile that has soil within `near` of the envelope.
fn add_zones(footprint: &Footprint, near: f64, reach: f64, zones: &mut Vec<Zone>) {
    for patch in &footprint.patches {
        let gap = |lane: usize| f64::from(patch.envelope.0[lane] - patch.height.0[lane]);
        let near = (0..LANES).filter(|&lane| gap(lane) < near && !patch.is_paved(lane));
        let centres = near.map(|lane| Column::new(patch.key, lane).centre());
        zones.extend(centres.map(|centre| Zone { low: centre, high: centre, reach }).reduce(Zone::joined));
    }
}
