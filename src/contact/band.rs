//! The thin band of soil that shears under a rough face.
//!
//! Where a face has more friction than the soil, the lattice lets it slide at the soil's own. In truth a band of thickness
//! t shears between them, and moves on at half their difference in speed. That flux, t / 2 times the slip, is handed from
//! column to column. It is how a wheel with no lugs goes on digging.

use super::meeting::Visitor;
use crate::{
    math::Vec3,
    soil::terrain::{Column, Handover, SiteAddress, Terrain, TerrainModel},
};

/// A face drags all of the band when its friction is this share above the soil's, and none when it is no more.
const FULL_GRIP: f64 = 0.1;

/// How much soil has been dragged through one side of a column, in cells, by a slip of this length, m.
pub(super) fn dragged_volume(model: &TerrainModel, slip: f64) -> f64 {
    0.5 * model.soil.band_thickness * slip / (model.spacing * model.spacing)
}

/// The handovers from a column under a face with this `friction`, whose fastest point has moved by `slid`, m.
pub(super) fn drag(
    (model, terrain): (&TerrainModel, &Terrain),
    (Visitor { placed, motion, .. }, friction): (&Visitor, f64),
    from: Column,
    slid: f64,
) -> Option<impl Iterator<Item = Handover>> {
    let (slot, lane) =
        (terrain.slot(from.tile()).filter(|_| model.paving.friction_at(from).is_none())?, from.lane());
    let (level, _) = terrain.bearing_cell(slot, lane, 0.0)?;
    let band = terrain.band_friction(model, SiteAddress { slot, level, lane });
    let grip = Some((friction / band - 1.0) / FULL_GRIP).filter(|&grip| grip > 0.0)?.min(1.0);
    let sites =
        terrain.sites_above(slot, lane, level).into_iter().filter_map(|site| terrain.site(model, site));
    let soil: Vec3 = sites.map(|(velocity, _)| 0.25 * Vec3::from(velocity.map(f64::from))).sum();
    let [x, y] = from.centre();
    let arm = (Vec3::new(x, y, terrain.awake_heights(slot).0[lane].into()) - placed.centre) * model.spacing;
    let slip = (motion.velocity + motion.spin.cross(&arm) - soil) / motion.surface_speed.max(1e-9);
    let slip = slip.cap_magnitude(1.0) * (grip * slid);
    Some((0..2).filter_map(move |axis| {
        let to = from.towards(axis, slip[axis]);
        let volume = dragged_volume(model, slip[axis].abs());
        model.paving.friction_at(to).is_none().then_some(Handover { from, to: Some(to), volume })
    }))
}
