//! The step of a world whose shapes meet a solid. It has no substeps.

use serde::{Deserialize, Serialize};

use super::profile::Stage;
use super::step::Scratch;
use super::{Model, State, SurfaceMap, World, WorldError};
use crate::contact::{Collider, Intruder, MovingShapes, Obstacle, Touching};
use crate::math::{Vec3, Vec6};
use crate::mechanism::Mechanism;
use crate::problem::ContinuumProblem;
use crate::soil::material::SoilParameters;
use crate::soil::solid::{FaceLoad, Forces, Side, Solid, SolidModel, SolidScratch, SolidSettings};
use crate::solver::{ContinuumSolver, Outcome, rigid_residual};

/// A step that ends with a larger residual than this is no solution at all.
const WORST_RESIDUAL: f64 = 0.1;

/// The solid's part of the state. It is empty in a world without one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SolidState {
    solid: Solid,
    pub touching: Touching,
    /// Of the last step.
    outcome: Outcome,
}

#[derive(Default)]
pub(super) struct SolidBuffers {
    scratch: SolidScratch,
    problem: ContinuumProblem,
    solver: ContinuumSolver,
}

impl SolidState {
    pub fn new(model: Option<&SolidModel>) -> Self {
        let Some(model) = model else { return Self::default() };
        let mut solid = Solid::new(model);
        Forces::new(model, &mut solid, &mut SolidScratch::default(), 1.0, &mut ContinuumProblem::default())
            .rest();
        Self { solid, ..Self::default() }
    }

    pub fn fits(&self, model: Option<&SolidModel>) -> bool {
        model.is_none_or(|model| self.solid.fits(model))
    }
}

/// The static shapes that a solid touches.
fn obstacles<'a>(settings: &SolidSettings, all: &'a [Obstacle]) -> &'a [Obstacle] {
    if settings.is_ground { &[] } else { all }
}

/// Fills the solid around the shapes where they start. That is not known of those that the host moves.
pub(super) fn build(
    settings: SolidSettings,
    soil: &SoilParameters,
    gravity: Vec3,
    mechanism: &Mechanism,
    (colliders, fixed): (&[Collider], &[Obstacle]),
) -> Result<SolidModel, WorldError> {
    let start =
        |collider: &Collider| mechanism.bodies()[collider.body.0].start_pose * collider.body_from_shape;
    let own = colliders.iter().filter(|collider| mechanism.port_index(collider.body).is_none());
    let fixed = obstacles(&settings, fixed).iter().filter(|obstacle| obstacle.shape.has_volume());
    let bodies: Vec<_> = (own.map(|collider| (&collider.shape, start(collider))))
        .chain(fixed.map(|obstacle| (&obstacle.shape, obstacle.pose)))
        .collect();
    Ok(SolidModel::new(settings, soil, gravity, &bodies)?)
}

/// Solves the solid, its contacts and the joints together.
pub(super) fn substep(
    (model, solid_model): (&Model, &SolidModel),
    state: &mut State,
    scratch: &mut Scratch,
    loads: &[Vec6],
    duration: f64,
) -> Result<(), WorldError> {
    let State {
        mechanism, collisions, ground_impulses, solid: SolidState { solid, touching, outcome }, ..
    } = state;
    let Scratch {
        machine,
        solid: SolidBuffers { scratch, problem, solver },
        motions,
        collisions: rigid,
        stopwatch,
        ..
    } = scratch;
    let colliders = &model.ground.colliders;

    machine.begin_substep(&model.mechanism, mechanism, &model.gravity, loads);
    stopwatch.lap(Stage::Machine);
    let moving =
        colliders.iter().map(|each| Intruder::moving(each, mechanism, machine.articulation.twist(each.body)));
    let fixed = obstacles(&solid_model.settings, &model.collisions.obstacles).iter().map(Intruder::fixed);
    let keys = touching.find((solid_model, solid), moving.chain(fixed), duration, &mut problem.touches);
    let shapes = MovingShapes { colliders, motions, mechanism: &model.mechanism, state: mechanism };
    collisions.find_contacts(&model.collisions, rigid, &shapes, duration);
    stopwatch.lap(Stage::Detect);
    let forces = Forces::new(solid_model, solid, scratch, duration, problem);
    *outcome = solver.solve(&forces, problem, &mut rigid.problem, &mut machine.articulation)?;
    if !outcome.residual.is_finite() {
        return Err(WorldError::Diverged);
    } else if outcome.residual > WORST_RESIDUAL {
        return Err(WorldError::Unsolved { residual: outcome.residual, passes: outcome.passes });
    }
    forces.accept(problem);
    touching.accept(
        keys.into_iter().zip(problem.touches.drain(..)),
        colliders,
        mechanism,
        duration,
        ground_impulses,
    );
    stopwatch.lap(Stage::Stress);
    machine.end_substep(&model.mechanism, mechanism)?;
    let residual = rigid_residual(&rigid.problem, &machine.articulation);
    collisions.accept_contacts(&model.collisions, (rigid, residual), motions, ground_impulses);
    stopwatch.lap(Stage::Machine);

    stopwatch.profile.substeps += 1;
    stopwatch.profile.cell_substeps += solid_model.strain_point_count() as u64;
    if mechanism.is_finite() { Ok(()) } else { Err(WorldError::Diverged) }
}

/// A world's solid, as it is now.
#[derive(Clone, Copy)]
pub struct SolidView<'a> {
    model: &'a SolidModel,
    state: &'a SolidState,
}

impl World {
    /// The solid that the shapes meet in place of the terrain, if there is one.
    pub fn solid(&self) -> Option<SolidView<'_>> {
        self.model.solid.as_ref().map(|model| SolidView { model, state: &self.state.solid })
    }

    /// Whether a shape is below the floor of a bed, and so has missed it.
    pub fn has_missed_the_bed(&self) -> bool {
        let Some(bed) = self.model.solid.as_ref().filter(|solid| solid.settings.is_ground) else {
            return false;
        };
        let floor = -bed.settings.shape.bounds(&bed.settings.world_from_shape)[0].z;
        self.colliders().iter().any(|collider| self.sinkage(collider) > floor + bed.spacing)
    }

    /// Sets what acts on the solid's sides over the next step.
    pub fn load_solid(&mut self, loads: [FaceLoad; 6]) {
        self.state.solid.solid.loads = loads;
    }
}

impl SolidView<'_> {
    /// Where the particles are, m.
    pub fn positions(&self) -> &[Vec3] {
        &self.state.solid.positions
    }

    /// Its volume, m^3.
    pub fn volume(&self) -> f64 {
        self.model.faces.volume(self.positions())
    }

    /// A side's area, seen along its axis, m^2.
    pub fn area(&self, side: Side) -> f64 {
        self.model.faces.area(side, self.positions())
    }

    /// How far the middle of a side has moved, m.
    pub fn shift(&self, side: Side) -> Vec3 {
        self.state.solid.shift(self.model, side)
    }

    /// The impulse with which a side held the solid over the last step, N s.
    pub fn impulse(&self, side: Side) -> Vec3 {
        self.state.solid.reactions[side.index()]
    }

    /// The part of that which presses on the side, over its area, Pa s.
    pub fn pressure_impulse(&self, side: Side) -> f64 {
        0.0 - self.impulse(side).dot(&side.outward()) / self.area(side)
    }

    /// The last step's residual.
    pub fn residual(&self) -> f64 {
        self.state.outcome.residual
    }

    /// The last step's passes.
    pub fn passes(&self) -> u32 {
        self.state.outcome.passes
    }

    /// Whether the last step reached its tolerance.
    pub fn has_converged(&self) -> bool {
        self.residual() <= self.model.settings.tolerance
    }

    /// Whether a shape has broken through the top of a bed.
    pub fn is_breached(&self) -> bool {
        self.state.touching.is_breached(self.model)
    }

    /// Whether a cell is inside out.
    pub fn is_tangled(&self) -> bool {
        self.state.solid.inverted > 0
    }

    /// Height of the top's nearest facet, or 0 where none is within a spacing, m.
    pub(super) fn surface_height(&self, x: f64, y: f64) -> f64 {
        let distance = |point: &Vec3| (point.x - x).hypot(point.y - y);
        let near =
            self.model.faces.top(self.positions()).filter(|point| distance(point) < self.model.spacing);
        near.min_by(|a, b| distance(a).total_cmp(&distance(b))).map_or(0.0, |point| point.z)
    }

    /// The top of a bed, by the columns in which its facets lie. Any other solid has none.
    pub(super) fn surface_map(&self) -> SurfaceMap {
        let spacing = self.model.spacing;
        let top = self.model.faces.top(self.positions()).filter(|_| self.model.settings.is_ground);
        let mut columns = std::collections::BTreeMap::new();
        for point in top {
            // Where the soil has spread, a facet stands for the columns around it too.
            for (x, y) in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))) {
                let column = [(point.x / spacing).floor() as i32 + x, (point.y / spacing).floor() as i32 + y];
                let [x, y] = column.map(|index| (f64::from(index) + 0.5) * spacing);
                let distance = (point.x - x).hypot(point.y - y);
                let nearest = columns.entry(column).or_insert((distance, point.z));
                if distance < nearest.0 {
                    *nearest = (distance, point.z);
                }
            }
        }
        SurfaceMap {
            spacing,
            columns: columns.into_iter().map(|(column, (_, z))| (column, z as f32)).collect(),
        }
    }
}
