//! One collider's contacts in one substep. Each collider's are found on their own, so threads can share them.

use nalgebra::Vector3;
use serde::{Deserialize, Serialize};

use super::{
    GroundModel, Motion,
    footprint::Footprint,
    gather::Stencil,
    maker::{ContactKey, Maker},
    placed::Placed,
    tyre::Carcass,
};
use crate::{
    problem::Contact,
    soil::terrain::{Handover, Terrain, Zone},
};

/// A point is a contact when its gap is under this, in spacings, plus the body's travel in the substep.
const CONTACT_GAP: f64 = 0.1;

/// How a collider lay on the ground in the last substep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imprint {
    /// Of the contact, m^2.
    pub area: f64,
    /// Of a tyre, m.
    pub deflection: f64,
    /// How far a tyre's lowest point is above that of its cylinder, m.
    pub rise: f64,
}

/// One collider's buffers. Nothing in them outlives a substep.
#[derive(Default)]
pub(super) struct Meeting {
    pub footprint: Footprint,
    /// That of the outline, which meets a road's edge in the core's place.
    at_road_edge: Footprint,
    /// In order of their keys. Their particles are still to be gathered.
    pub contacts: Vec<(ContactKey, Contact, Option<Stencil>)>,
    pub imprint: Imprint,
    pub handovers: Vec<Handover>,
    pub zones: Vec<Zone>,
}

/// A collider in one substep.
pub(super) struct Visitor<'a> {
    pub index: usize,
    pub placed: &'a Placed,
    pub motion: &'a Motion,
}

impl Meeting {
    /// Lays the footprint under a collider, out to `clearance` from its lugs. Returns its tyre, if it is inflated.
    pub fn survey<'a>(
        &mut self,
        (model, terrain): (&'a GroundModel, &Terrain),
        &Visitor { index, placed, motion }: &Visitor<'a>,
        clearance: f64,
    ) -> Option<Carcass<'a>> {
        let (tread, tyre) = (&model.treads[index], model.colliders[index].tyre.as_ref());
        let tyre = tyre.filter(|_| motion.pressure > 0.0);
        self.footprint.survey(
            &model.terrain,
            terrain,
            placed,
            tread.height,
            clearance + f64::from(tyre.is_some()),
        );
        let mut carcass = Carcass::new(&model.terrain, (placed, motion), tyre?, tread);
        carcass.flatten(&mut self.footprint);
        Some(carcass)
    }

    /// Finds a collider's contacts. Each starts from its force, N, among the sorted `forces`.
    pub fn find_contacts(
        &mut self,
        (model, terrain): (&GroundModel, &Terrain),
        visitor: &Visitor,
        forces: &[(ContactKey, Vector3<f32>)],
        substep: f64,
    ) {
        let Visitor { index, placed, motion } = *visitor;
        let clearance = CONTACT_GAP + motion.velocity.norm() * substep / model.terrain.spacing;
        let carcass = self.survey((model, terrain), visitor, 2.0 * clearance);
        let own = &forces[forces.partition_point(|(key, _)| key.0 < index as u32)..];
        self.contacts.clear();
        let mut maker = Maker {
            model: &model.terrain,
            terrain,
            collider: &model.colliders[index],
            index: index as u32,
            placed,
            motion,
            forces: &own[..own.partition_point(|(key, _)| key.0 == index as u32)],
            next: 0,
            clearance,
            substep,
            contacts: &mut self.contacts,
            area: 0.0,
        };
        let is_on_road = carcass.is_some() || maker.stands_on_road();
        let has_outline = !model.treads[index].facets.is_empty() && !model.terrain.paving.is_empty();
        maker.add_columns(&self.footprint, (placed, carcass.is_none()), |is_paved| {
            !is_paved || !(is_on_road || has_outline)
        });
        if has_outline && !is_on_road {
            let outline = placed.outlined();
            self.at_road_edge.survey(&model.terrain, terrain, &outline, 0.0, 2.0 * clearance);
            maker.add_columns(&self.at_road_edge, (&outline, true), |is_paved| is_paved);
        }
        match &carcass {
            Some(carcass) => maker.add_tread(&self.footprint, carcass),
            None => maker.add_feet(),
        }
        maker.add_relief(&self.footprint, &model.treads[index].facets, carcass.as_ref());
        let spacing = model.terrain.spacing;
        let [deflection, rise] = carcass.map_or([0.0; 2], |carcass| [carcass.deflection, carcass.rise()]);
        self.imprint = Imprint {
            area: maker.area * spacing * spacing,
            deflection: deflection * spacing,
            rise: rise * spacing,
        };
        if !self.contacts.is_sorted_by_key(|contact| contact.0) {
            self.contacts.sort_unstable_by_key(|contact| contact.0);
        }
    }
}
