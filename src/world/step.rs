//! The step.

use super::{
    Model, State, WorldError,
    machine::Machine,
    profile::{Stage, Stopwatch},
    solid::{self, SolidBuffers},
};
use crate::{
    contact::{CollisionScratch, GroundScratch, Motion, MovingShapes},
    math::{Vec6, Workers},
    mechanism::Controls,
    problem::ContactProblem,
    solver::{rigid_residual, solve_contacts_and_bounds},
};

/// The longest substep on any soil, s: the bodies' own motion needs it.
const LONGEST_SUBSTEP: f64 = 1e-3;

/// What a step works in. Replacing it between steps changes no result.
pub(super) struct Scratch {
    pub machine: Machine,
    pub solid: SolidBuffers,
    ground: GroundScratch,
    first_guess: ContactProblem,
    pub motions: Vec<Motion>,
    pub collisions: CollisionScratch,
    pub stopwatch: Stopwatch,
}

impl Scratch {
    pub fn new(model: &Model) -> Result<Self, WorldError> {
        let touchable = model.ground.colliders.iter().map(|collider| collider.body);
        Ok(Self {
            machine: Machine::new(&model.mechanism, model.step, touchable)?,
            ground: GroundScratch::default(),
            first_guess: ContactProblem::default(),
            solid: SolidBuffers::default(),
            motions: Vec::new(),
            collisions: CollisionScratch::default(),
            stopwatch: Stopwatch::new(),
        })
    }
}

/// Cuts a step into the fewest equal substeps that the soil and the bodies' speeds allow.
pub(super) fn step(
    model: &Model,
    state: &mut State,
    scratch: &mut Scratch,
    workers: &Workers,
    duration: f64,
    controls: &Controls,
) -> Result<(), WorldError> {
    scratch.stopwatch.start();
    model.ground.measure(&model.mechanism, (&state.mechanism, &state.pressures), &mut scratch.motions)?;
    let longest = model.ground.longest_substep(&scratch.motions).min(LONGEST_SUBSTEP);
    let count = if model.solid.is_some() { 1.0 } else { (duration / longest * (1.0 - 1e-9)).ceil() };
    state.ground_impulses.fill(Vec6::zeros());
    scratch.machine.begin_step(
        &model.mechanism,
        &state.mechanism,
        &controls.drive_targets,
        duration / count,
    )?;
    scratch.stopwatch.lap(Stage::Machine);
    for _ in 0..count as u64 {
        match &model.solid {
            Some(solid) => solid::substep((model, solid), state, scratch, &controls.loads, duration)?,
            None => substep(model, state, scratch, workers, &controls.loads, duration / count)?,
        }
    }
    scratch.machine.end_step(&model.mechanism, &mut state.mechanism, duration);
    state.joint_residual = state.joint_residual.max(scratch.machine.articulation.residual());
    scratch.stopwatch.lap(Stage::Machine);
    Ok(())
}

fn substep(
    model: &Model,
    state: &mut State,
    scratch: &mut Scratch,
    workers: &Workers,
    loads: &[Vec6],
    duration: f64,
) -> Result<(), WorldError> {
    let State { mechanism, collisions, ground, pressures, ground_impulses, .. } = state;
    let Scratch { machine, ground: buffers, first_guess, motions, collisions: rigid, stopwatch, .. } =
        scratch;

    model.ground.measure(&model.mechanism, (mechanism, pressures), motions)?;
    ground.follow_bodies(&model.ground, buffers, workers, motions, duration)?;
    stopwatch.lap(Stage::Carry);
    ground.terrain.update_stress(&model.ground.terrain, &mut buffers.terrain, workers, duration);
    stopwatch.lap(Stage::Stress);
    ground.terrain.accelerate_sites(&model.ground.terrain, &mut buffers.terrain, workers, duration)?;
    stopwatch.lap(Stage::Sites);
    ground.find_contacts(&model.ground, buffers, workers, motions, duration);
    let moving = MovingShapes {
        colliders: &model.ground.colliders,
        motions,
        mechanism: &model.mechanism,
        state: mechanism,
    };
    collisions.find_contacts(&model.collisions, rigid, &moving, duration);
    stopwatch.lap(Stage::Detect);
    machine.begin_substep(&model.mechanism, mechanism, &model.gravity, loads);
    stopwatch.lap(Stage::Machine);
    solve_contacts_and_bounds(
        &mut buffers.problem,
        first_guess,
        &mut rigid.problem,
        &mut machine.articulation,
    )?;
    ground.accept_contacts(buffers, motions, duration, ground_impulses);
    stopwatch.lap(Stage::Contacts);
    machine.end_substep(&model.mechanism, mechanism)?;
    let residual = rigid_residual(&rigid.problem, &machine.articulation);
    collisions.accept_contacts(&model.collisions, (rigid, residual), motions, ground_impulses);
    stopwatch.lap(Stage::Machine);

    stopwatch.profile.substeps += 1;
    stopwatch.profile.cell_substeps += ground.terrain.cells_awake() as u64;
    if mechanism.is_finite() { Ok(()) } else { Err(WorldError::Diverged) }
}
