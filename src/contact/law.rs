//! How fast a point may close on the ground, and how far the contact gives way.

use crate::soil::terrain::TerrainModel;

/// Soil inside a body is pushed out over this many of the longest substeps.
const RECOVERY_SUBSTEPS: f64 = 10.0;
/// And no faster than this, m/s, so that it throws nothing.
const RECOVERY_SPEED: f64 = 0.05;
/// A contact that bears load takes a gap or overlap under this, in spacings, for none. The gap is measured at
/// a column's middle and the load is put elsewhere in it, so to chase that difference would feed vibration.
const SLACK: f64 = 0.02;
/// A of [`Law::cushion`], times the plane-strain modulus and the spacing.
const CUSHION_GIVE: f64 = 0.55;
/// The time constant of the cushion's damper, in the longest substeps.
const CUSHION_SUBSTEPS: f64 = 30.0;

/// The spring and damper through which a body meets rigid ground.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Give {
    /// Along the normal and across it, m/N.
    pub compliances: [f64; 2],
    /// The damper's time constant, s.
    pub time: f64,
}

impl Give {
    /// That of a road under any other body: about that of a steel rim on asphalt. It shares the load among
    /// points that would otherwise be redundant.
    pub(super) const ROAD: Self = Self { compliances: [1e-8; 2], time: 2e-3 };

    /// Along the normal and across it, at one of `count` points that share the give, 1/kg.
    pub(super) fn softness(&self, count: f64, substep: f64) -> [f64; 2] {
        self.compliances.map(|compliance| count * compliance / ((self.time + substep) * substep))
    }

    /// For a gap in m, at a point whose last impulse made it give way at the speed `loaded`. An overlap beyond what
    /// that load explains, as at the start, is undone gently.
    pub(super) fn least_speed(&self, gap: f64, loaded: f64, substep: f64) -> f64 {
        (-gap / if gap < 0.0 { self.time + substep } else { substep }).min(loaded.max(0.0) + RECOVERY_SPEED)
    }

    /// How much of a change of force over a substep stays in the spring.
    pub(super) fn elastic_share(&self, substep: f64) -> f64 {
        substep / (self.time + substep)
    }
}

/// The numbers of a [`Contact`](crate::problem::Contact). Gaps are in spacings.
#[derive(Clone, Copy)]
pub(super) struct Law {
    pub least_speed: f64,
    pub softness: [f64; 2],
    pub most_impulse: f64,
}

impl Law {
    fn new(least_speed: f64, softness: [f64; 2]) -> Self {
        Self { least_speed, softness, most_impulse: f64::INFINITY }
    }

    /// The same law, up to this normal impulse, N s.
    pub fn bounded(self, most_impulse: f64) -> Self {
        Self { most_impulse, ..self }
    }

    /// A spring of `compliance`, m/N, that is pressed by `overlap`, m, with a damper of time constant `time`.
    pub fn spring(overlap: f64, compliance: f64, time: f64, substep: f64) -> Self {
        Self::new(overlap / (time + substep), [compliance / ((time + substep) * substep), 0.0])
    }

    /// An open gap may close within the substep; an overlap is undone gently.
    pub fn hard(model: &TerrainModel, gap: f64, substep: f64) -> Self {
        let gap = gap * model.spacing;
        let recovery = || (-gap / (RECOVERY_SUBSTEPS * model.max_substep)).min(RECOVERY_SPEED);
        Self::new(if gap > 0.0 { -gap / substep } else { recovery() }, [0.0; 2])
    }

    /// The same for a point of soil that bore load in the last substep.
    pub fn loaded(model: &TerrainModel, gap: f64, substep: f64) -> Self {
        Self::hard(model, gap - gap.clamp(-SLACK, SLACK), substep)
    }

    /// The spring by which a column bears its share w of the load under a round shape's lowest point.
    ///
    /// A load that is shared by two rows of columns sinks less than one on a single row, by A times the force on
    /// the other row, where A is the difference between a row's own give and that of the next. A compliance of
    /// A (1 - w) / w makes up for that exactly, so the ground is equally stiff wherever the point is.
    pub fn cushion(model: &TerrainModel, gap: f64, share: f64, substep: f64) -> Self {
        let compliance = CUSHION_GIVE / (model.plane_modulus() * model.spacing) * (1.0 - share) / share;
        Self::spring(-gap * model.spacing, compliance, CUSHION_SUBSTEPS * model.max_substep, substep)
    }

    /// Rigid ground, at one of `count` points that share the `give`. The spring's impulse was `pressed` in the last
    /// substep.
    pub fn rigid(
        model: &TerrainModel,
        gap: f64,
        (give, count): (Give, f64),
        pressed: f64,
        substep: f64,
    ) -> Self {
        let softness = give.softness(count, substep);
        Self::new(give.least_speed(gap * model.spacing, softness[0] * pressed, substep), softness)
    }
}
