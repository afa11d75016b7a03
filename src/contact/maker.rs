//! Turns one collider's touches into contacts, each with its law and its first guess. Lengths are in spacings.

use nalgebra::Vector3;

use super::{
    Collider, Motion,
    footprint::Footprint,
    gather::{STILL, Stencil},
    law::Law,
    lugs::facets_under,
    placed::Placed,
    road::find_feet,
    touch::{FIRM, FLOOR, Touch, find_touches},
    tyre::Carcass,
};
use crate::{
    geometry::Facet,
    math::Vec3,
    problem::Contact,
    soil::terrain::{Terrain, TerrainModel, TileKey},
};

/// In place of a tile's x, in the keys of a relief's facets and of a shape's feet on a road. Their y is their number.
const FACET: i32 = i32::MAX - 1;
const FOOT: i32 = i32::MAX;
/// A facet's first guess loses this share for each spacing that the surface moves. The two faces of a lug could
/// otherwise come to press against each other.
const FACET_FADING: f64 = 0.35;

/// Names a contact from one substep to the next: collider, tile, lane and kind.
pub(super) type ContactKey = (u32, TileKey, u8, u16);

/// Whether a key names a column. Those come first.
pub(super) fn is_on_column(key: &ContactKey) -> bool {
    key.1[0] < FACET
}

/// One collider's contacts as they are being made.
pub(super) struct Maker<'a> {
    pub model: &'a TerrainModel,
    pub terrain: &'a Terrain,
    pub collider: &'a Collider,
    pub index: u32,
    pub placed: &'a Placed,
    pub motion: &'a Motion,
    /// Its own in the last substep, and where the next key is likely to be among them.
    pub forces: &'a [(ContactKey, Vector3<f32>)],
    pub next: usize,
    pub clearance: f64,
    pub substep: f64,
    pub contacts: &'a mut Vec<(ContactKey, Contact, Option<Stencil>)>,
    /// Of the columns that bore load.
    pub area: f64,
}

impl Maker<'_> {
    fn key(&self, touch: &Touch) -> ContactKey {
        (self.index, touch.column.tile(), touch.column.lane() as u8, touch.kind)
    }

    /// The last substep's impulse. Keys mostly come in order.
    #[inline]
    fn first_guess(&mut self, key: ContactKey) -> Vector3<f32> {
        if self.forces.get(self.next).is_none_or(|(other, _)| *other != key) {
            self.next = self.forces.partition_point(|(other, _)| *other < key);
        }
        match self.forces.get(self.next) {
            Some((other, force)) if *other == key => {
                self.next += 1;
                force * self.substep as f32
            }
            _ => Vector3::zeros(),
        }
    }

    #[inline]
    fn add(
        &mut self,
        (key, impulse): (ContactKey, Vector3<f32>),
        (point, normal): (Vec3, Vec3),
        (law, friction): (Law, f64),
        stencil: Option<Stencil>,
    ) {
        let centre_of_mass = self.motion.centre_of_mass - Vec3::z() * self.model.elevation(0.0);
        let band =
            stencil.as_ref().map_or(friction, |stencil| stencil.band_friction(self.model, self.terrain));
        let contact = Contact {
            particles: [STILL; 8],
            weights: [0.0; 8],
            arm: (point * self.model.spacing - centre_of_mass).cast(),
            normal: normal.cast(),
            least_speed: law.least_speed as f32,
            softness: law.softness.map(|softness| softness as f32),
            most_impulse: law.most_impulse as f32,
            friction: friction.min(band) as f32,
            relaxed: impulse,
            impulse,
        };
        self.contacts.push((key, contact, stencil));
    }

    /// The law of firm ground or a road's edge.
    fn rigid(&self, gap: f64, normal: &Vec3, impulse: Vector3<f32>) -> Law {
        let shared = (self.motion.give, self.collider.breadth() / self.model.spacing);
        Law::rigid(self.model, gap, shared, normal.dot(&impulse.cast()), self.substep)
    }

    /// A shape that stands on a road is not borne by the road's edge as well.
    pub fn stands_on_road(&self) -> bool {
        find_feet(self.model, self.placed, self.clearance).count() >= self.collider.shape.feet().into()
    }

    /// A shape against the columns that count, by whether they are paved. With no floors, only its walls touch.
    pub fn add_columns(
        &mut self,
        footprint: &Footprint,
        shape: (&Placed, bool),
        counts: impl Fn(bool) -> bool,
    ) {
        let (model, substep) = (self.model, self.substep);
        find_touches(&model.paving, footprint, shape, self.clearance, |touch| {
            let (key, road) = (self.key(&touch), model.paving.friction_at(touch.column));
            if !counts(road.is_some()) {
                return;
            }
            let impulse = self.first_guess(key);
            let stencil = if road.is_none() { Stencil::around(self.terrain, &touch) } else { None };
            let is_loaded = impulse != Vector3::zeros();
            let law = match touch.cushion_share {
                Some(share) => Law::cushion(model, touch.gap, share, substep),
                None if stencil.is_none() => self.rigid(touch.gap, &touch.normal, impulse),
                None if is_loaded => Law::loaded(model, touch.gap, substep),
                None => Law::hard(model, touch.gap, substep),
            };
            if is_loaded && touch.kind == FLOOR {
                self.area += touch.normal.z.max(0.3).recip();
            }
            let friction = if touch.has_friction { road.unwrap_or(self.collider.friction) } else { 0.0 };
            self.add((key, impulse), (touch.point, touch.normal), (law, friction), stencil);
        });
    }

    /// The outline against roads.
    pub fn add_feet(&mut self) {
        for foot in find_feet(self.model, self.placed, self.clearance) {
            let key = (self.index, [FOOT, foot.number.into()], 0, 0);
            let (impulse, shared) =
                (self.first_guess(key), (self.motion.give, self.collider.shape.feet().into()));
            let law = Law::rigid(self.model, foot.gap, shared, impulse.z.into(), self.substep);
            self.add((key, impulse), (foot.point, Vec3::z()), (law, foot.friction), None);
        }
    }

    /// A tyre's tread, and its rim where that strikes.
    pub fn add_tread(&mut self, footprint: &Footprint, carcass: &Carcass) {
        carcass.find_bearings(footprint, self.clearance, self.substep, |bearing| {
            let (touch, place) = (bearing.touch, (bearing.touch.point, bearing.touch.normal));
            let friction = self.model.paving.friction_at(touch.column).unwrap_or(self.collider.friction);
            let stencil = |terrain| if bearing.is_rigid { None } else { Stencil::around(terrain, &touch) };
            let key = self.key(&touch);
            let impulse = self.first_guess(key);
            self.area += bearing.area;
            self.add((key, impulse), place, (bearing.law, friction), stencil(self.terrain));
            if bearing.rim_gap < self.clearance {
                let key = self.key(&Touch { kind: FIRM, ..touch });
                let (impulse, stencil) = (self.first_guess(key), stencil(self.terrain));
                let law = match stencil {
                    Some(_) => Law::hard(self.model, bearing.rim_gap, self.substep),
                    None => self.rigid(bearing.rim_gap, &touch.normal, impulse),
                };
                self.add((key, impulse), place, (law, friction), stencil);
            }
        });
    }

    /// The lugs against the soil, and their tips against the firm ground.
    pub fn add_relief(&mut self, footprint: &Footprint, facets: &[Facet], carcass: Option<&Carcass>) {
        let friction = self.collider.friction;
        let memory = (1.0 - FACET_FADING * self.motion.surface_speed * self.substep / self.model.spacing)
            .max(0.0) as f32;
        for facet in facets_under(facets, self.placed, footprint.highest + self.clearance) {
            let Some(facet) = (match carcass {
                Some(carcass) => carcass.carry(footprint, facet),
                None => Some(facet),
            }) else {
                continue;
            };
            let key = (self.index, [FACET, facet.number as i32], 0, FLOOR);
            if let Some((touch, most)) = facet.touch((self.model, self.terrain), footprint, self.clearance)
                && let stencil @ Some(_) = Stencil::around(self.terrain, &touch)
            {
                let impulse = self.first_guess(key) * memory;
                let law = Law::hard(self.model, touch.gap, self.substep).bounded(most * self.substep);
                let point = carcass.map_or(touch.point, |carcass| carcass.on_belt(touch.point));
                self.add((key, impulse), (point, touch.normal), (law, friction), stencil);
            }
            if facet.is_tip() && facet.point.z < self.clearance {
                let key = (key.0, key.1, 0, FIRM);
                let impulse = self.first_guess(key);
                let law = self.rigid(facet.point.z, &Vec3::z(), impulse);
                self.add((key, impulse), (facet.point, Vec3::z()), (law, friction), None);
            }
        }
    }
}
