//! A pneumatic tyre: a membrane that keeps its shape until the ground presses harder than its air and carcass do.
//!
//! Ground that reaches into the round tyre by a *sag* d has flattened it there, and meets the pressure
//!
//! P = (p + S d / H) (1 + e rate of d / sqrt(rate^2 + v^2)),
//!
//! for the inflation pressure p, the carcass's stiffness S and section height H, and a hysteresis e. Soil that cannot
//! bear P gives way, and the tyre stays round. Along the ground, each column's piece of tread is a bristle.
//!
//! Lengths are in spacings, unless they are a [`Tyre`]'s.

use std::f64::consts::PI;

use super::{
    Motion,
    footprint::{Footprint, Patch, Placed},
    law::Law,
    lugs::{PlacedFacet, bearing_pressure},
    touch::{FLOOR, Touch},
    tread::{TIP_COSINE, Tread},
};
use crate::{
    geometry::{MISS, Shape},
    math::{Vec3, wide::LANES},
    soil::terrain::{Column, TerrainModel},
};

/// The sag at which the rim strikes, in section heights.
const RIM_STRIKE: f64 = 0.8;
/// e. It gives a rolling resistance of about 0.01 on hard ground.
const HYSTERESIS: f64 = 0.1;
/// v, m/s.
const HYSTERESIS_SPEED: f64 = 0.1;
/// The bristles' shear stress per displacement, over (p + S) / H. It gives a slip stiffness of several times the load.
const BRISTLE_STIFFNESS: f64 = 10.0;
/// The pressure builds up over at least this much sag.
const LEAST_ONSET: f64 = 0.1;
/// That onset is damped over this many of the longest substeps, but over no more travel than this.
const DAMPING_SUBSTEPS: f64 = 10.0;
const DAMPING_TRAVEL: f64 = 0.25;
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

/// Where a column bears on the tread.
pub(super) struct Bearing {
    pub touch: Touch,
    pub law: Law,
    /// On a road or the firm ground, where no soil moves.
    pub is_rigid: bool,
    /// The part of the column that the tread covers.
    pub area: f64,
    /// To the rim.
    pub rim_gap: f64,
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
        let lanes = footprint.patches.iter().flat_map(|patch| (0..LANES).map(move |lane| (patch, lane)));
        let near = lanes.filter(|&(patch, lane)| self.is_near(patch, lane, 0.0));
        // Beside the roofed columns stands the rut's wall.
        let near = near.filter(|&(patch, lane)| f64::from(patch.roof.0[lane]) < 0.5 * MISS);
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

    /// The sag over which the pressure builds up: that by which a column at the end of the patch differs from the next.
    fn onset(&self) -> f64 {
        (2.0 * self.deflection / self.radius).sqrt().max(LEAST_ONSET)
    }

    /// The time constant with which the pressure's onset is damped on soil, s. To chase the columns' heights faster
    /// would shake them.
    fn damping_time(&self) -> f64 {
        (DAMPING_SUBSTEPS * self.model.max_substep)
            .min(DAMPING_TRAVEL * self.model.spacing / self.motion.velocity.norm())
    }

    /// Whether the ground is within `reach` of the envelope, or of the lugs under it.
    fn is_near(&self, patch: &Patch, lane: usize, reach: f64) -> bool {
        f64::from(patch.envelope.0[lane] - patch.height.0[lane]) < reach + 1.5 * self.stand_off[1]
    }

    /// That of a column's surface, or of its soil at the height `ceiling`. Lugs reach the firm ground through thin soil.
    fn sag(&self, patch: &Patch, lane: usize, ceiling: f64) -> Option<Sag> {
        let [x, y] = Column::new(patch.key, lane).0.map(|index| f64::from(index) + 0.5);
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

    /// Reports each column that bears on the tread, or may within `clearance`. The footprint has been flattened.
    pub fn find_bearings(
        &self,
        footprint: &Footprint,
        clearance: f64,
        substep: f64,
        mut report: impl FnMut(Bearing),
    ) {
        let reach = self.deepest_sag() + self.crown() + 2.0 * (clearance + self.onset());
        for (patch, lane) in
            footprint.patches.iter().flat_map(|patch| (0..LANES).map(move |lane| (patch, lane)))
        {
            if (patch.slot.is_some() || patch.is_paved(lane))
                && self.is_near(patch, lane, reach)
                && let Some(sag) = self.sag(patch, lane, ceiling(patch, lane))
                && sag.depth + 0.5 * self.onset() > -clearance
            {
                report(self.bearing(footprint, (patch, lane), &sag, substep));
            }
        }
    }

    fn bearing(
        &self,
        footprint: &Footprint,
        (patch, lane): (&Patch, usize),
        sag: &Sag,
        substep: f64,
    ) -> Bearing {
        let (column, spacing) = (Column::new(patch.key, lane), self.model.spacing);
        let Sag { depth, buried, is_rigid, .. } = *sag;
        let ground = if is_rigid {
            Vec3::z()
        } else if buried > 0.0 {
            sag.normal
        } else {
            ground_normal(footprint, column)
        };
        let normal = self.tread_normal(sag, &ground);
        let across = patch.shift.each_ref().map(|shift| (0.5 + f64::from(shift.0[lane])).clamp(0.0, 1.0));
        let point = Vec3::new(
            f64::from(column.0[0]) + 0.5,
            f64::from(column.0[1]) + 0.5,
            f64::from(patch.height.0[lane]) - buried - self.belt_offset(),
        );
        // The last column across the tread stands for all that is left of it.
        let to_edge = self.half_width - sag.aside.abs();
        let area = if to_edge < 1.0 { (0.5 + to_edge).max(0.0) } else { 1.0 } / normal.z.max(0.3);

        let arm = (point - self.placed.centre) * spacing;
        let rate = -(self.motion.velocity + self.motion.spin.cross(&arm)).dot(&normal);
        let pressure =
            self.motion.pressure + self.tyre.stiffness * depth.max(0.0) * spacing / self.tyre.section_height;
        let force = pressure * area * spacing * spacing;
        let most = force * (1.0 + HYSTERESIS * rate / rate.hypot(HYSTERESIS_SPEED));
        let overlap = depth + 0.5 * self.onset();
        let mut law = match buried > 0.0 && overlap < self.onset() {
            true => Law::hard(self.model, 0.0, substep),
            false => Law::spring(
                overlap * spacing,
                self.onset() * spacing / most.max(1e-9),
                if is_rigid { 0.0 } else { self.damping_time() },
                substep,
            ),
        };
        let bristle =
            BRISTLE_STIFFNESS * (self.motion.pressure + self.tyre.stiffness) / self.tyre.section_height;
        law.softness[1] =
            1.0 / (bristle * area.max(0.1) * spacing * spacing * (self.motion.give.time + substep) * substep);
        let touch = Touch {
            slot: patch.slot.unwrap_or(usize::MAX),
            column,
            kind: FLOOR,
            across,
            depth: buried,
            point,
            normal,
            gap: -depth,
            has_friction: true,
            cushion_share: None,
        };
        // Where tyre and ground part at an angle, the patch ends within the column.
        let covered = (overlap / (sag.normal - ground).norm().clamp(1e-9, self.onset())).clamp(0.0, 1.0);
        Bearing {
            touch,
            is_rigid,
            law: law.bounded(most * substep),
            area: area * covered,
            rim_gap: self.rim() - depth,
        }
    }

    /// The belt keeps its length, so the tyre rolls on its radius less a third of its deflection. Forces act this far
    /// under the ground to match.
    fn belt_offset(&self) -> f64 {
        2.0 / 3.0 * self.deflection
    }

    /// The round tyre's normal where it is round, and the ground's where it sags.
    fn tread_normal(&self, sag: &Sag, ground: &Vec3) -> Vec3 {
        let flattened = (self.deflection / LEAST_ONSET - 1.0).clamp(0.0, 1.0)
            * ((sag.depth + 0.5 * self.onset()) / LEAST_ONSET).clamp(0.0, 1.0);
        sag.normal.lerp(ground, flattened).normalize()
    }

    /// A lug's facet as the flattened tread carries it. Tips are part of the tread, and have no contact of their own.
    pub fn carry(&self, footprint: &Footprint, facet: PlacedFacet) -> Option<PlacedFacet> {
        let column = Column::holding(facet.point.x, facet.point.y);
        let local = self.placed.axes.tr_mul(&(facet.point - self.placed.centre));
        let spoke = (self.placed.axes * Vec3::new(local.x, 0.0, local.z)).try_normalize(1e-9)?;
        if facet.normal.dot(&spoke) < -TIP_COSINE {
            return None;
        }
        let patch = &footprint.patches[footprint.index(column.tile())?];
        let sag = self.sag(patch, column.lane(), ceiling(patch, column.lane()))?;
        let inward =
            sag.depth.clamp(0.0, self.deepest_sag()) + self.crown() * (local.y / self.half_width).powi(2);
        let up = self.tread_normal(&sag, &ground_normal(footprint, column));
        let upright = facet.normal - up * (facet.normal.dot(&up) - facet.normal.dot(&-spoke));
        Some(PlacedFacet {
            point: facet.point - spoke * inward,
            normal: upright.try_normalize(1e-9)?,
            ..facet
        })
    }

    /// Where the force on a point of the tread acts.
    pub fn on_belt(&self, point: Vec3) -> Vec3 {
        point - Vec3::z() * self.belt_offset()
    }
}

/// The height up to which a column's soil can flatten the tread, in a footprint that has been lifted. A rut's wall stands
/// higher than the tread beside it, and is met inside.
fn ceiling(patch: &Patch, lane: usize) -> f64 {
    let margin = if f64::from(patch.roof.0[lane]) < 0.5 * MISS { SAG_MARGIN } else { 0.0 };
    f64::from(patch.envelope.0[lane]) + margin
}

/// The normal of the ground at a column, from its neighbours under the tyre. A rut's walls do not tilt it.
fn ground_normal(footprint: &Footprint, column: Column) -> Vec3 {
    let height = |column: Column| {
        let patch = &footprint.patches[footprint.index(column.tile())?];
        (f64::from(patch.roof.0[column.lane()]) < 0.5 * MISS)
            .then(|| f64::from(patch.height.0[column.lane()]))
    };
    let slope = |[x, y]: [i32; 2]| match [-1, 0, 1].map(|step| height(column.moved([step * x, step * y]))) {
        [Some(before), _, Some(after)] => 0.5 * (after - before),
        [Some(before), Some(after), None] | [None, Some(before), Some(after)] => after - before,
        _ => 0.0,
    };
    Vec3::new(-slope([1, 0]), -slope([0, 1]), 1.0).normalize()
}
