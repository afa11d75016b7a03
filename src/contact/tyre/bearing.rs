//! The forces between the ground and a flattened tyre. Lengths are in spacings.
//!
//! Ground that reaches into the round tyre by a *sag* d has flattened it there, and meets the pressure
//!
//! P = (p + S d / H) (1 + e rate of d / sqrt(rate^2 + v^2)),
//!
//! for the inflation pressure p, the carcass's stiffness S and section height H, and a hysteresis e. Soil that cannot
//! bear P gives way, and the tyre stays round. Along the ground, each column's piece of tread is a bristle.

use super::{Carcass, SAG_MARGIN, Sag};
use crate::{
    contact::{
        footprint::{Footprint, Patch},
        law::Law,
        lugs::PlacedFacet,
        touch::{FLOOR, Touch},
        tread::TIP_COSINE,
    },
    math::Vec3,
    soil::terrain::Column,
};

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

/// Where a column bears on the tread.
pub(in crate::contact) struct Bearing {
    pub touch: Touch,
    pub law: Law,
    /// On a road or the firm ground, where no soil moves.
    pub is_rigid: bool,
    /// The part of the column that the tread covers.
    pub area: f64,
    /// To the rim.
    pub rim_gap: f64,
}

impl Carcass<'_> {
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

    /// Reports each column that bears on the tread, or may within `clearance`. The footprint has been flattened.
    pub fn find_bearings(
        &self,
        footprint: &Footprint,
        clearance: f64,
        substep: f64,
        mut report: impl FnMut(Bearing),
    ) {
        let reach = self.deepest_sag() + self.crown() + 2.0 * (clearance + self.onset());
        for (patch, lane) in footprint.lanes() {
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
        let across = patch.across(lane);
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
        let patch = footprint.patch(column)?;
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
    let margin = if patch.is_roofed(lane) { SAG_MARGIN } else { 0.0 };
    f64::from(patch.envelope.0[lane]) + margin
}

/// The normal of the ground at a column, from its neighbours under the tyre. A rut's walls do not tilt it.
fn ground_normal(footprint: &Footprint, column: Column) -> Vec3 {
    let height = |column: Column| {
        let patch = footprint.patch(column)?;
        (patch.is_roofed(column.lane())).then(|| f64::from(patch.height.0[column.lane()]))
    };
    let slope = |[x, y]: [i32; 2]| match [-1, 0, 1].map(|step| height(column.moved([step * x, step * y]))) {
        [Some(before), _, Some(after)] => 0.5 * (after - before),
        [Some(before), Some(after), None] | [None, Some(before), Some(after)] => after - before,
        _ => 0.0,
    };
    Vec3::new(-slope([1, 0]), -slope([0, 1]), 1.0).normalize()
}
