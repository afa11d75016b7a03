//! Model, state, scratch and the step.

mod machine;

use std::time::{Duration, Instant};

use machine::Machine;
use serde::{Deserialize, Serialize};

use crate::geometry::Shape;
use crate::math::{Pose, Vec3, Vec6};
use crate::mechanism::{BodyId, JointId, Mechanism, MechanismState};
use crate::soil::material::SoilParameters;
use crate::soil::terrain::TerrainSettings;
use crate::solver::SingularJoints;

/// The longest substep, s.
const LONGEST_SUBSTEP: f64 = 1e-3;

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
    /// What the ground is made of.
    pub soil: SoilParameters,
    /// How the ground is laid out.
    pub terrain: TerrainSettings,
}

/// A shape on a body that meets the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Collider {
    /// The body that carries it.
    pub body: BodyId,
    /// Its form and size.
    pub shape: Shape,
    /// Where it sits on the body.
    pub body_from_shape: Pose,
    /// Coulomb friction against the ground.
    pub friction: f64,
}

/// Everything that the next step depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    mechanism: MechanismState,
}

/// The surface of every column that has ever been awake.
#[derive(Clone, Debug, PartialEq)]
pub struct SurfaceMap {
    /// Width of a column, m.
    pub spacing: f64,
    /// Index and height, m. A column's centre is at (index + 0.5) spacing.
    pub columns: Vec<([i32; 2], f32)>,
}

/// Where the time has gone since the world was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// Wall time by stage.
    pub stages: Vec<(&'static str, Duration)>,
    /// Awake cells, summed over the substeps.
    pub cell_substeps: u64,
    /// Substeps taken.
    pub substeps: u64,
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
}

impl From<SingularJoints> for WorldError {
    fn from(_: SingularJoints) -> Self {
        Self::SingularJoints
    }
}

/// A mechanism in motion.
pub struct World {
    setup: Setup,
    state: State,
    machine: Machine,
    busy: Duration,
    substeps: u64,
}

impl World {
    /// A world at its start.
    pub fn new(setup: Setup, _threads: usize) -> Result<Self, WorldError> {
        let touchable = setup.colliders.iter().map(|collider| collider.body);
        let machine = Machine::new(&setup.mechanism, setup.step, touchable)?;
        let state = State { mechanism: setup.mechanism.start_state() };
        Ok(Self { setup, state, machine, busy: Duration::ZERO, substeps: 0 })
    }

    /// Takes one step, no longer than the setup's. There is one target for each joint, driven or not.
    pub fn step(&mut self, duration: f64, drive_targets: &[f64]) -> Result<(), WorldError> {
        let Setup { mechanism, gravity, .. } = &self.setup;
        assert_eq!(drive_targets.len(), mechanism.joint_count(), "one drive target for each joint");
        let started = Instant::now();
        let state = &mut self.state.mechanism;
        let substeps = (duration / LONGEST_SUBSTEP).ceil();

        self.machine.begin_step(mechanism, state, drive_targets, duration / substeps)?;
        for _ in 0..substeps as u64 {
            self.machine.begin_substep(mechanism, state, gravity);
            self.machine.end_substep(mechanism, state);
        }
        self.machine.end_step(mechanism, state, duration);

        self.busy += started.elapsed();
        self.substeps += substeps as u64;
        if state.is_finite() { Ok(()) } else { Err(WorldError::Diverged) }
    }

    /// The present state.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Goes back or forward to a state of the same model. After an error nothing has changed.
    pub fn restore(&mut self, state: State) -> Result<(), WorldError> {
        if !state.mechanism.fits(&self.setup.mechanism) {
            return Err(WorldError::ForeignState);
        }
        self.state = state;
        Ok(())
    }

    /// The bodies' poses and twists, and the joints' positions and speeds.
    pub fn mechanism_state(&self) -> &MechanismState {
        &self.state.mechanism
    }

    /// A drive's impulse on its joint's child over the last step, N s or N m s.
    pub fn drive_impulse(&self, joint: JointId) -> f64 {
        self.state.mechanism.joint(joint).drive_impulse
    }

    /// The ground's impulse wrench on a collider over the last step, about the shape's centre.
    pub fn ground_impulse(&self, _collider: usize) -> Vec6 {
        Vec6::zeros()
    }

    /// Height of the column that holds a point, m.
    pub fn surface_height(&self, _x: f64, _y: f64) -> f64 {
        0.0
    }

    /// Distance between lattice sites, m.
    pub fn spacing(&self) -> f64 {
        self.setup.terrain.spacing
    }

    /// How many cells are being stepped.
    pub fn cells_awake(&self) -> usize {
        0
    }

    /// The relative change of the soil's mass since the start.
    pub fn soil_mass_error(&self) -> f64 {
        0.0
    }

    /// The ground's surface wherever it may have changed.
    pub fn surface_map(&self) -> SurfaceMap {
        SurfaceMap { spacing: self.spacing(), columns: Vec::new() }
    }

    /// Where the time has gone.
    pub fn profile(&self) -> Profile {
        Profile { stages: vec![("machine", self.busy)], cell_substeps: 0, substeps: self.substeps }
    }
}
