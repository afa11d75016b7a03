//! Model, state, scratch and the step.

mod ground;
mod machine;
mod profile;
mod solid;
mod step;
#[cfg(test)]
mod tests;

pub use ground::SurfaceMap;
pub use profile::Profile;
use serde::{Deserialize, Serialize};
use solid::SolidState;
pub use solid::SolidView;
use step::Scratch;

pub use crate::contact::{Collider, CollisionModel, Imprint, Obstacle, ShapePair, Tyre};
use crate::contact::{Collisions, Ground, GroundError, GroundModel};
use crate::math::{Vec3, Vec6, Workers};
use crate::mechanism::{BodyId, Controls, Mechanism, MechanismState, Report};
use crate::soil::material::SoilParameters;
use crate::soil::solid::{SolidError, SolidModel, SolidSettings};
use crate::soil::terrain::{Road, TerrainError, TerrainSettings};
use crate::solver::SingularJoints;

/// All that a world is made from.
#[derive(Clone, Debug)]
pub struct Setup {
    /// Acceleration of gravity, m/s^2.
    pub gravity: Vec3,
    /// The longest step, s.
    pub step: f64,
    /// Bodies and joints.
    pub mechanism: Mechanism,
    /// The shapes that meet the ground.
    pub colliders: Vec<Collider>,
    /// Static shapes, and which shapes meet each other.
    pub collisions: CollisionModel,
    /// What the ground is made of.
    pub soil: SoilParameters,
    /// How the ground is laid out.
    pub terrain: TerrainSettings,
    /// Where it is rigid.
    pub roads: Vec<Road>,
    /// What the shapes meet in place of the terrain.
    pub solid: Option<SolidSettings>,
}

/// What stays constant while a world is stepped.
struct Model {
    gravity: Vec3,
    step: f64,
    mechanism: Mechanism,
    collisions: CollisionModel,
    ground: GroundModel,
    solid: Option<SolidModel>,
}

/// Everything that the next step depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    mechanism: MechanismState,
    collisions: Collisions,
    ground: Ground,
    solid: SolidState,
    /// In each collider's tyre, Pa.
    pressures: Vec<f64>,
    /// By collider, over the last step.
    ground_impulses: Vec<Vec6>,
    /// The largest since it was cleared.
    joint_residual: f64,
}

/// Why a world could not be made, stepped or restored.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WorldError {
    /// The joint system has no factorisation.
    #[error("the joints cannot be solved; check for extreme masses, inertias or compliances")]
    SingularJoints,
    /// The step left a number infinite or NaN.
    #[error("the motion is no longer finite; check for extreme loads, speeds or masses")]
    Diverged,
    /// The state is not one of this model's.
    #[error("the state does not belong to this model")]
    ForeignState,
    /// The ground does not suit the shapes, or cannot follow them.
    #[error(transparent)]
    Ground(#[from] GroundError),
    /// A solid meets only smooth, rigid shapes.
    #[error(
        "lugs and inflated tyres need the terrain; on a bed or a [solid], shapes must be smooth and rigid"
    )]
    TreadOnSolid,
    /// The solid cannot be made.
    #[error(transparent)]
    Solid(#[from] SolidError),
    /// The solid's step has no solution that the iteration can find.
    #[error(
        "the solid's step failed, with a residual of {residual:.1e} after {passes} passes; shorten solver.step"
    )]
    Unsolved {
        /// Where it ended.
        residual: f64,
        /// How long it took.
        passes: u32,
    },
    /// The system refused the worker threads.
    #[error("threads = {count}: they could not be started: {cause}")]
    Threads {
        /// How many were asked for.
        count: usize,
        /// The system's reason.
        cause: String,
    },
}

impl From<TerrainError> for WorldError {
    fn from(error: TerrainError) -> Self {
        Self::Ground(error.into())
    }
}

impl From<SingularJoints> for WorldError {
    fn from(_: SingularJoints) -> Self {
        Self::SingularJoints
    }
}

/// A mechanism in motion on the ground.
pub struct World {
    model: Model,
    state: State,
    scratch: Scratch,
    workers: Workers,
}

impl World {
    /// A world at its start. Its results do not depend on the number of threads.
    pub fn new(setup: Setup, threads: usize) -> Result<Self, WorldError> {
        let Setup { gravity, step, mechanism, colliders, collisions, soil, terrain, roads, solid } = setup;
        if solid.is_some() && colliders.iter().any(|collider| collider.relief.is_some()) {
            return Err(WorldError::TreadOnSolid);
        }
        let solid = solid
            .map(|solid| solid::build(solid, &soil, gravity, &mechanism, (&colliders, &collisions.obstacles)))
            .transpose()?;
        let state = State {
            mechanism: mechanism.start_state(),
            collisions: Collisions::default(),
            ground: Ground::default(),
            solid: SolidState::new(solid.as_ref()),
            pressures: vec![0.0; colliders.len()],
            ground_impulses: vec![Vec6::zeros(); colliders.len()],
            joint_residual: 0.0,
        };
        let model = Model {
            gravity,
            step,
            mechanism,
            collisions,
            ground: match solid {
                Some(_) => GroundModel::unused(&soil, terrain.depth, colliders)?,
                None => GroundModel::new(&soil, &terrain, &roads, gravity, colliders)?,
            },
            solid,
        };
        let scratch = Scratch::new(&model)?;
        let workers = Workers::new(threads)
            .map_err(|error| WorldError::Threads { count: threads, cause: error.to_string() })?;
        Ok(Self { model, state, scratch, workers })
    }

    /// Puts the bodies that the host moves where it has them before the first step.
    pub fn place_ports(&mut self, reports: &[Report]) {
        self.model.mechanism.place_ports(&mut self.state.mechanism, reports);
    }

    /// Begins a communication step of `duration`, with one report for each of the mechanism's ports. Returns how
    /// long the world is to be stepped, s: a very short step is put off, and added to the next.
    pub fn follow_host(&mut self, reports: &[Report], duration: f64) -> f64 {
        self.model.mechanism.follow_host(&mut self.state.mechanism, reports, duration)
    }

    /// Sets the pressure in a collider's tyre, Pa. At 0 it is rigid, and under 1 Pa it is as flat as at that.
    pub fn inflate(&mut self, collider: usize, pressure: f64) -> Result<(), WorldError> {
        if pressure > 0.0 && self.model.solid.is_some() {
            return Err(WorldError::TreadOnSolid);
        }
        self.state.pressures[collider] = if pressure > 0.0 { pressure.max(1.0) } else { 0.0 };
        Ok(())
    }

    /// Takes one step, no longer than the setup's.
    pub fn step(&mut self, duration: f64, controls: &Controls) -> Result<(), WorldError> {
        let Self { model, state, scratch, workers } = self;
        step::step(model, state, scratch, workers, duration, controls)?;
        for (index, port) in self.model.mechanism.ports().iter().enumerate() {
            let (impulse, stiffness) =
                (self.ground_impulse_on_body(port.body), self.ground_stiffness(port.body));
            self.model.mechanism.note_ground(&mut self.state.mechanism, index, &impulse, stiffness);
        }
        Ok(())
    }

    /// The bodies and joints.
    pub fn mechanism(&self) -> &Mechanism {
        &self.model.mechanism
    }

    /// The shapes that meet the ground.
    pub fn colliders(&self) -> &[Collider] {
        &self.model.ground.colliders
    }

    /// The present state.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Goes back or forward to a state of the same model. After an error nothing has changed.
    pub fn restore(&mut self, state: State) -> Result<(), WorldError> {
        if !state.mechanism.fits(&self.model.mechanism)
            || !state.solid.fits(self.model.solid.as_ref())
            || state.pressures.len() != self.model.ground.colliders.len()
            || state.ground_impulses.len() != self.model.ground.colliders.len()
        {
            return Err(WorldError::ForeignState);
        }
        state.ground.terrain.validate()?;
        self.state = state;
        Ok(())
    }

    /// The bodies' poses and twists, and the joints' positions and speeds.
    pub fn mechanism_state(&self) -> &MechanismState {
        &self.state.mechanism
    }

    /// The largest residual of a solve of the joints since it was cleared, m/s or rad/s.
    pub fn joint_residual(&self) -> f64 {
        self.state.joint_residual
    }

    /// Forgets the residuals so far.
    pub fn clear_joint_residual(&mut self) {
        self.state.joint_residual = 0.0;
    }

    /// The impulse wrench of the ground and of other shapes on a collider over the last step, about the shape's centre.
    pub fn ground_impulse(&self, collider: usize) -> Vec6 {
        self.state.ground_impulses[collider]
    }

    /// The ground's impulse wrench on all of a body's colliders over the last step, about its centre of mass.
    pub fn ground_impulse_on_body(&self, body: BodyId) -> Vec6 {
        let impulses = self.colliders().iter().zip(&self.state.ground_impulses);
        (impulses.filter(|(collider, _)| collider.body == body))
            .map(|(collider, impulse)| collider.about_body(&self.state.mechanism, impulse))
            .sum()
    }

    /// The largest error of any contact between shapes since it was last cleared, m/s.
    pub fn contact_residual(&self) -> f64 {
        self.state.collisions.residual
    }

    /// Starts a new record of that error.
    pub fn clear_contact_residual(&mut self) {
        self.state.collisions.residual = 0.0;
    }

    /// The soil's present elastic stiffness under a body, roughly, N/m.
    fn ground_stiffness(&self, body: BodyId) -> f64 {
        let own = self.colliders().iter().enumerate().filter(|(_, collider)| collider.body == body);
        let terrain = &self.model.ground.terrain;
        let stiffness = |(index, _)| match &self.model.solid {
            Some(solid) => self.state.solid.touching.stiffness(solid, terrain, index),
            None => self.state.ground.stiffness(terrain, index),
        };
        own.map(stiffness).sum()
    }

    /// Where the time has gone.
    pub fn profile(&self) -> Profile {
        self.scratch.stopwatch.profile.clone()
    }
}
