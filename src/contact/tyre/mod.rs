//! A pneumatic tyre: a membrane that keeps its shape until the ground presses harder than its air and carcass do.
//!
//! This file finds how far the ground has flattened it, and `bearing` has the forces. Lengths are in spacings, unless they are a [`Tyre`]'s.

mod bearing;

use std::f64::consts::PI;

use super::{
    Motion,
    footprint::{Footprint, Patch},
    lugs::bearing_pressure,
    placed::Placed,
    tread::Tread,
};
use crate::{
    geometry::{MISS, Shape},
    math::Vec3,
    soil::terrain::{Column, TerrainModel},
};

/// The sag at which the rim strikes, in section heights.
const RIM_STRIKE: f64 = 0.8;
/// Soil may reach this much deeper into the tyre than under its middle before it counts as overrun.
const SAG_MARGIN: f64 = 0.25;

/// The carcass of a tyre on a cylinder. At no pressure the cylinder is rigid, and none of this counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tyre {
    /// H, from the rim to the tread, m.
    pub section_height: f64,
    /// How much less the radius is at the shoulders than in the middle, m.
    pub crown: f64,
    /// S, Pa.
    pub stiffness: f64,
}

impl Tyre {
    /// Its give against another shape, m/N: that of the elliptic patch which a plane cuts from its crown, or from a
    /// crown of a twentieth of its width if that is more.
    pub(super) fn compliance(&self, core: &Shape, pressure: f64) -> f64 {
        let (radius, width) = (core.reach(&Vec3::z()), core.extent(&Vec3::y()));
        let across = width * width / (8.0 * self.crown.max(0.05 * width));
        1.0 / (2.0 * PI * (radius * across).sqrt() * (pressure + 0.2 * self.stiffness))
    }
}

/// An inflated tyre at its place.
pub(super) struct Carcass<'a> {
    model: &'a TerrainModel,
    placed: &'a Placed,
    motion: &'a Motion,
    tyre: &'a Tyre,
    radius: f64,
    half_width: f64,
    /// How far the lugs hold the tread off the soil, and off a road.
    stand_off: [f64; 2],
    /// The sag under its middle.
    pub deflection: f64,
}

/// How a column meets the round tyre.
struct Sag {
    /// Along the normal; negative for a gap.
    depth: f64,
    /// Into the tyre.
    normal: Vec3,
    /// From the middle of the tread, along the axle.
    aside: f64,
    /// How far under the column's surface this is.
    buried: f64,
    /// Whether a road or the firm ground is what presses.
    is_rigid: bool,
}

impl<'a> Carcass<'a> {
    pub fn new(
        model: &'a TerrainModel,
        (placed, motion): (&'a Placed, &'a Motion),
        tyre: &'a Tyre,
        tread: &Tread,
    ) -> Self {
        // Lugs start to sink in when their tips cannot bear the tyre's pressure.
        let borne = tread.tip_share * bearing_pressure(model, 1.0, 0.0) / motion.pressure;
        let stand_off = [(2.0 * borne - 1.0).clamp(0.0, 1.0), 1.0].map(|share| share * tread.height);
        let (radius, half_width) = (placed.shape.reach(&Vec3::z()), placed.shape.reach(&Vec3::y()));
        Self { model, placed, motion, tyre, radius, half_width, stand_off, deflection: 0.0 }
    }

    /// Finds the deflection, and lifts the footprint's envelope clear of the soil that has flattened the tread.
    pub fn flatten(&mut self, footprint: &mut Footprint) {
        let lanes = footprint.lanes();
        let near = lanes.filter(|&(patch, lane)| self.is_near(patch, lane, 0.0));
        // Beside the roofed columns stands the rut's wall.
        let near = near.filter(|&(patch, lane)| patch.is_roofed(lane));
        let sags = near.filter_map(|(patch, lane)| self.sag(patch, lane, MISS));
        let middle =
            self.lowest_aside().clamp(-(self.half_width - 1.0).max(0.0), (self.half_width - 1.0).max(0.0));
        let reach = (0.5 * self.half_width).max(0.75);
        let central = sags.filter(|sag| (sag.aside - middle).abs() < reach && sag.normal.z > 0.7);
        self.deflection = central.map(|sag| sag.depth).fold(0.0, f64::max).min(self.rim());
        footprint.lift(|point| {
            let from_centre = point - self.placed.centre;
            let across = self.placed.axes.column(1).dot(&from_centre) / self.half_width;
            let inward = (self.deepest_sag() - SAG_MARGIN + self.crown() * across * across
                - self.stand_off[0])
                .max(0.0);
            // Up to the circle that is smaller by this much.
            let under = -from_centre.z;
            under - (under * under - inward * (2.0 * self.radius - inward)).max(0.0).sqrt()
        });
    }

    /// Where along the axle the crown is lowest.
    fn lowest_aside(&self) -> f64 {
        let aside = -self.placed.axes.m32 * self.half_width * self.half_width
            / (2.0 * self.crown()).max(0.05 * self.half_width);
        aside.clamp(-self.half_width, self.half_width)
    }

    /// How far the lowest point of the flattened, crowned tread is above that of the cylinder.
    pub fn rise(&self) -> f64 {
        let (aside, lean) = (self.lowest_aside().abs(), self.placed.axes.m32.abs());
        self.deflection + (self.half_width - aside) * lean + self.crown() * (aside / self.half_width).powi(2)
    }

    fn crown(&self) -> f64 {
        self.tyre.crown / self.model.spacing
    }

    fn rim(&self) -> f64 {
        RIM_STRIKE * self.tyre.section_height / self.model.spacing
    }

    /// What a shoulder may sag when the wheel leans.
    fn deepest_sag(&self) -> f64 {
        self.deflection + self.half_width * self.placed.axes.m32.abs() + SAG_MARGIN
    }

    /// Whether the ground is within `reach` of the envelope, or of the lugs under it.
    fn is_near(&self, patch: &Patch, lane: usize, reach: f64) -> bool {
        f64::from(patch.envelope.0[lane] - patch.height.0[lane]) < reach + 1.5 * self.stand_off[1]
    }

    /// That of a column's surface, or of its soil at the height `ceiling`. Lugs reach the firm ground through thin soil.
    fn sag(&self, patch: &Patch, lane: usize, ceiling: f64) -> Option<Sag> {
        let [x, y] = Column::new(patch.key, lane).centre();
        let (soil, over_firm) = (f64::from(patch.height.0[lane]), self.stand_off[1] - self.stand_off[0]);
        let is_rigid = patch.is_paved(lane) || soil <= over_firm;
        let height = if patch.is_paved(lane) {
            soil
        } else if is_rigid {
            0.0
        } else {
            soil.min(ceiling)
        };
        let local = self.placed.axes.tr_mul(&(Vec3::new(x, y, height) - self.placed.centre));
        let (spoke, across) = (Vec3::new(local.x, 0.0, local.z), local.y / self.half_width);
        let radius = self.radius + self.stand_off[usize::from(is_rigid)] - self.crown() * across * across;
        let outward =
            spoke.try_normalize(1e-9)? + Vec3::y() * (2.0 * self.crown() * across / self.half_width);
        let normal = -(self.placed.axes * outward.normalize());
        let (depth, buried) = (radius - spoke.norm(), if is_rigid { 0.0 } else { soil - height });
        (normal.z > 0.1).then_some(Sag { depth, normal, aside: local.y, buried, is_rigid })
    }
}
