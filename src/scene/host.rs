//! The `host` key of a body, and the variables through which the host moves it.

use nalgebra::{Quaternion, UnitQuaternion};

use super::error::{SceneError, readable};
use super::expression::{Dependence, Expression};
use super::file::Field;
use super::quantity::{POSITION, Quantity, Range, SPIN, VELOCITY};
use super::scope::Scope;
use super::sensor::{Half, Sensor};
use super::variable::{Causality, Value, Variable};
use crate::math::{Pose, Vec3, Vec6};
use crate::mechanism::{Body, BodyId, Hosting};

pub(super) const KEY: &str = "host";

/// A master that interpolates a quaternion changes its length. One outside these was never a rotation.
const QUATERNION_LENGTH: [f64; 2] = [0.5, 2.0];

/// The inputs of a whole port: name, range, components and meaning.
const INPUTS: [(&str, Range, &str, &str); 4] = [
    ("position", POSITION, "xyz", "Position of the centre, in world axes"),
    ("orientation", Range(-2.0, 2.0, "1"), "wxyz", "Quaternion from body to world axes, spin included"),
    ("velocity", VELOCITY, "xyz", "Velocity of the centre, in world axes"),
    ("angularVelocity", SPIN, "xyz", "Angular velocity, in world axes"),
];
const OUTPUTS: [(&str, Half, &str, &str); 2] = [
    ("force", Half::Linear, "N", "The ground's force, in world axes"),
    ("torque", Half::Angular, "N.m", "The ground's torque about the centre, in world axes"),
];

/// Where a body's motion comes from.
#[derive(Debug)]
pub(super) enum HostPlan {
    /// The thirteen inputs from this variable on.
    Whole {
        first: usize,
    },
    Carriage {
        speed: Box<Quantity>,
        spin_rate: Box<Quantity>,
    },
}

/// Whether a body's table says `host = true`.
pub(super) fn is_whole(body: &Field) -> bool {
    body.get(KEY).and_then(|field| field.value()?.as_bool()) == Some(true)
}

/// Adds the inputs of a whole port to the table. `start_from` gives them their start values later.
pub(super) fn declare_inputs(
    body: &Field,
    table: &mut Vec<Variable>,
    scope: &mut Scope,
) -> Result<(), SceneError> {
    for (name, Range(min, max, unit), components, meaning) in INPUTS {
        for (number, component) in (1..).zip(components.chars()) {
            let name = format!("{}.{name}[{number}]", body.key);
            scope.declare(&body.named(&name), Some(Expression::variable(table.len(), Dependence::Inputs)))?;
            let variable = Variable::new(&name, Causality::Input, unit, &format!("{meaning}: {component}"));
            table.push(variable.starting_at(Value::Real(0.0)).within([min, max]));
        }
    }
    Ok(())
}

/// Adds the outputs of a whole port to the table, and their expressions to `outputs`.
pub(super) fn declare_outputs(
    (body, id): (&Field, BodyId),
    table: &mut Vec<Variable>,
    scope: &mut Scope,
    outputs: &mut Vec<Expression>,
) -> Result<(), SceneError> {
    for (name, half, unit, meaning) in OUTPUTS {
        for (axis, component) in "xyz".chars().enumerate() {
            let name = format!("{}.{name}[{}]", body.key, axis + 1);
            let value =
                scope.reading(Sensor::GroundOnBody(id, half, axis)).map_err(|error| body.refuse(error))?;
            scope.declare(&body.named(&name), Some(value.clone()))?;
            table.push(Variable::new(&name, Causality::Output, unit, &format!("{meaning}: {component}")));
            outputs.push(value);
        }
    }
    Ok(())
}

impl HostPlan {
    /// None for a body that the host does not move.
    pub fn read(body: &Field, table: &[Variable], scope: &mut Scope) -> Result<Option<Self>, SceneError> {
        let Some(field) = body.get(KEY) else { return Ok(None) };
        if let Some(is_whole) = field.value().and_then(toml_edit::Value::as_bool) {
            let name = format!("{}.{}[1]", body.key, INPUTS[0].0);
            let first = table.iter().position(|variable| variable.name == name).filter(|_| is_whole);
            return Ok(first.map(|first| Self::Whole { first }));
        }
        field.entries().map_err(|_| field.expected("true, or a table with speed and spinRate"))?;
        field.allow(&["speed", "spinRate"])?;
        let mut read =
            |key, range| Quantity::read(&field.require(key)?, range, Dependence::Inputs, scope).map(Box::new);
        Ok(Some(Self::Carriage { speed: read("speed", VELOCITY)?, spin_rate: read("spinRate", SPIN)? }))
    }

    pub fn hosting(&self) -> Hosting {
        match self {
            Self::Whole { .. } => Hosting::Whole,
            Self::Carriage { .. } => Hosting::Carriage,
        }
    }

    /// The inputs' indices, with the values that leave `body` as it starts.
    pub fn start_from(&self, body: &Body) -> Vec<(usize, f64)> {
        let Self::Whole { first } = *self else { return Vec::new() };
        let (position, turn) = (body.start_pose.translation.vector, body.start_pose.rotation);
        let numbers = position.iter().chain([&turn.w, &turn.i, &turn.j, &turn.k]).chain(&body.start_twist);
        (first..).zip(numbers.map(|number| number + 0.0)).collect()
    }

    pub fn twist(&self, numbers: &[f64], time: f64) -> Result<Vec6, SceneError> {
        Ok(match self {
            Self::Whole { first } => Vec6::from_column_slice(&numbers[first + 7..][..6]),
            Self::Carriage { speed, spin_rate } => Vec6::new(
                speed.evaluate(numbers, time)?,
                0.0,
                0.0,
                0.0,
                spin_rate.evaluate(numbers, time)?,
                0.0,
            ),
        })
    }

    /// The pose that the inputs give, and an error if their quaternion is none. It is then taken as no turn.
    pub fn pose(&self, name: &str, numbers: &[f64]) -> (Pose, Result<(), SceneError>) {
        let Self::Whole { first } = *self else { return (Pose::identity(), Ok(())) };
        let position = Vec3::from_column_slice(&numbers[first..][..3]);
        let [w, x, y, z] = std::array::from_fn(|index| numbers[first + 3 + index]);
        let (quaternion, [least, most]) = (Quaternion::new(w, x, y, z), QUATERNION_LENGTH);
        if (least..=most).contains(&quaternion.norm()) {
            return (Pose::from_parts(position.into(), UnitQuaternion::new_normalize(quaternion)), Ok(()));
        }
        let [w, x, y, z] = [w, x, y, z].map(readable);
        let message = format!(
            "{name}.orientation is ({w}, {x}, {y}, {z}), but must be a quaternion of length {least} to {most}; \
             (1, 0, 0, 0) is no turn"
        );
        (position.into(), Err(SceneError::Value(message)))
    }
}
