//! The variables that every scene has without declaring them. They come first in its table.

use super::error::{SceneError, quoted, readable};
use super::soil::{self, CUSTOM, Soil};
use super::stock::{DEFAULT_SOIL, stock_soils};
use super::variable::{Causality, Value, Variable};
use crate::contact::{Collider, GroundModel};
use crate::math::Vec3;
use crate::soil::material::SoilParameters;
use crate::soil::solid::SolidSettings;
use crate::soil::terrain::TerrainSettings;
use crate::world::World;

// Places in the table, in the order of `variables`. The soil's numbers are at the very start.
const PRESET: usize = soil::VARIABLE_COUNT;
const SPACING: usize = PRESET + 1;
const DEPTH: usize = SPACING + 1;
const ACTIVE_SCALE: usize = DEPTH + 1;
const BED: usize = ACTIVE_SCALE + 1;
const STEP: usize = BED + 4;
pub(super) const SAMPLE_PERIOD: usize = STEP + 1;
const GRAVITY: usize = SAMPLE_PERIOD + 1;
const THREADS: usize = GRAVITY + 3;
const CELLS_AWAKE: usize = THREADS + 1;
const MASS_ERROR: usize = CELLS_AWAKE + 1;
const ACTUAL_SPACING: usize = MASS_ERROR + 1;
const JOINT_RESIDUAL: usize = ACTUAL_SPACING + 1;
const CONTACT_RESIDUAL: usize = JOINT_RESIDUAL + 1;

const FINEST_SPACING: f64 = TerrainSettings::FINEST_SPACING;
/// Some hosts write every start value back, to as few as six digits. That is not a change.
const ROUNDING: f64 = 1e-5;

/// `step_size` is that of the scene's experiment, s.
pub(super) fn variables(step_size: f64) -> Result<Vec<Variable>, SceneError> {
    let parameter =
        |name: &str, unit, description: &str| Variable::new(name, Causality::Parameter, unit, description);
    let real = |name: &str, unit, start, range, description: &str| {
        parameter(name, unit, description).starting_at(Value::Real(start)).within(range)
    };
    let gravity = |number, axis, start| {
        let description = format!("Acceleration of gravity along {axis}");
        real(&format!("gravity[{number}]"), "m/s2", start, [-1000.0, 1000.0], &description)
    };
    let local = |name, unit, description| Variable::new(name, Causality::Local, unit, description);
    let presets = stock_soils().iter().map(|soil| soil.0).collect::<Vec<_>>().join(", ");

    let mut variables = soil::variables(Soil::stock(DEFAULT_SOIL)?.parameters());
    variables.extend([
        parameter(
            soil::PRESET,
            "1",
            &format!("{CUSTOM} uses the soil's numbers; one of {presets} replaces them all"),
        )
        .starting_at(Value::Text(CUSTOM.to_owned())),
        real(
            "terrain.spacing",
            "m",
            0.0,
            [0.0, 1.0],
            "Lattice spacing, at least 0.002; 0 derives it from the shapes",
        ),
        real("terrain.depth", "m", 0.48, [0.01, 10.0], "Depth of soil over firm ground"),
        real("terrain.activeScale", "1", 1.0, [0.25, 8.0], "Scales how far from a body the soil is awake"),
        real(
            "bed.length",
            "m",
            0.0,
            [0.0, 1000.0],
            "Along x, of a finite bed of the solid in place of the terrain; 0 keeps the terrain",
        ),
        real("bed.width", "m", 1.0, [0.01, 1000.0], "Of the bed, along y"),
        real("bed.position[1]", "m", 0.0, [-1e5, 1e5], "x of the bed's middle"),
        real("bed.position[2]", "m", 0.0, [-1e5, 1e5], "y of the bed's middle"),
        real(
            "solver.step",
            "s",
            0.005,
            [1e-5, 0.05],
            "Longest step of the machine; the soil takes substeps within it",
        ),
        real(
            "solver.samplePeriod",
            "s",
            step_size,
            [1e-6, 1e6],
            "Time between samples under model exchange; in co-simulation the host's step takes its place",
        ),
        gravity(1, "x, forward", 0.0),
        gravity(2, "y, to the left", 0.0),
        gravity(3, "z, upward", -9.81),
        parameter("threads", "1", "Threads that step the soil; the results do not depend on it")
            .starting_at(Value::Integer(1))
            .within([1.0, 64.0]),
        Variable {
            zero: Value::Integer(0),
            ..local("terrain.cellsAwake", "1", "Cells of soil being stepped")
        },
        local("terrain.massError", "1", "Relative change of the soil's mass since the start"),
        local("terrain.actualSpacing", "m", "Lattice spacing in use"),
        local(
            "solver.jointResidual",
            "1",
            "Largest error of a joint solve in the last step, in m/s or rad/s",
        ),
        local("solver.contactResidual", "m/s", "Largest error of a contact between shapes in the last step"),
    ]);
    Ok(variables)
}

/// The value of the local at `index`.
pub(super) fn read_local(index: usize, world: &World) -> Value {
    match index {
        CELLS_AWAKE => Value::Integer(world.cells_awake().try_into().unwrap_or(i32::MAX)),
        MASS_ERROR => Value::Real(world.soil_mass_error()),
        ACTUAL_SPACING => Value::Real(world.spacing()),
        JOINT_RESIDUAL => Value::Real(world.joint_residual()),
        CONTACT_RESIDUAL => Value::Real(world.contact_residual()),
        _ => unreachable!("scenes declare no locals"),
    }
}

/// Whether a value of `soil.preset` asks for a stock soil.
pub(super) fn names_a_soil(preset: &Value) -> bool {
    !preset.to_string().trim().eq_ignore_ascii_case(CUSTOM)
}

/// The error for a soil's number that was changed although a preset replaces it.
pub(super) fn preset_conflict(preset: &Value, changed: &str) -> SceneError {
    SceneError::Value(format!(
        "soil.preset is {}, which replaces all the soil's numbers, but {changed} was also changed; to alter a \
         stock soil, leave soil.preset at {CUSTOM} and start from its numbers with terrafmu pack --soil NAME",
        quoted(&preset.to_string())
    ))
}

/// Replaces the soil's numbers in `values` if `soil.preset` names a soil.
pub(super) fn apply_preset(variables: &[Variable], values: &mut [Value]) -> Result<(), SceneError> {
    let preset = values[PRESET].clone();
    if !names_a_soil(&preset) {
        return Ok(());
    }
    let stock = Soil::stock(&preset.to_string()).map_err(|error| {
        SceneError::Value(format!("{} must be {CUSTOM} or a stock soil: {error}", soil::PRESET))
    })?;
    for ((value, variable), stock) in
        values.iter_mut().zip(variables).zip(soil::variables(stock.parameters()))
    {
        let starts_at_value = |other: &Variable| {
            let start = other.initial_value().number();
            (value.number() - start).abs() <= ROUNDING * start.abs()
        };
        if !starts_at_value(variable) && !starts_at_value(&stock) {
            return Err(preset_conflict(&preset, &variable.name));
        }
        *value = stock.initial_value();
    }
    Ok(())
}

/// The bed that `values` ask for in place of the terrain.
pub(super) fn bed(
    values: &[Value],
    terrain: &TerrainSettings,
    colliders: &[Collider],
) -> Option<SolidSettings> {
    let [length, width, x, y] = std::array::from_fn(|index| values[BED + index].number());
    let size = Vec3::new(length, width, terrain.depth);
    (length > 0.0).then(|| SolidSettings::bed(size, [x, y], GroundModel::spacing(terrain, colliders)))
}

/// What the built-in parameters say.
pub(super) struct Settings {
    pub soil: SoilParameters,
    pub terrain: TerrainSettings,
    pub step: f64,
    pub gravity: Vec3,
    pub threads: usize,
}

impl Settings {
    /// From values that are each in range, with the preset applied.
    pub fn new(values: &[Value]) -> Result<Self, SceneError> {
        let number = |index: usize| values[index].number();
        let spacing = number(SPACING);
        if spacing > 0.0 && spacing < FINEST_SPACING {
            return Err(SceneError::Value(format!(
                "terrain.spacing is {} m, but must be from {FINEST_SPACING} m to 1 m, or 0 to derive it",
                readable(spacing)
            )));
        }
        Ok(Self {
            soil: soil::parameters(values)?,
            terrain: TerrainSettings { spacing, depth: number(DEPTH), active_scale: number(ACTIVE_SCALE) },
            step: number(STEP),
            gravity: Vec3::from_fn(|axis, _| number(GRAVITY + axis)),
            threads: number(THREADS) as usize,
        })
    }
}
