//! From a value reference and a type to a variable.

use std::fmt;

use crate::scene::{Scene, Value, Variable};

/// A variable's index in its scene.
pub type ValueReference = u32;

/// The FMI type of a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueType {
    /// `fmi2Real`.
    Real,
    /// `fmi2Integer`.
    Integer,
    /// `fmi2Boolean`.
    Boolean,
    /// `fmi2String`.
    String,
}

impl ValueType {
    pub(crate) fn of(value: &Value) -> Self {
        match value {
            Value::Real(_) => Self::Real,
            Value::Integer(_) => Self::Integer,
            Value::Boolean(_) => Self::Boolean,
            Value::Text(_) => Self::String,
        }
    }

    pub(super) fn of_variable(variable: &Variable) -> Self {
        Self::of(&variable.initial_value())
    }

    /// The name of its element in the model description.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Real => "Real",
            Self::Integer => "Integer",
            Self::Boolean => "Boolean",
            Self::String => "String",
        }
    }
}

impl fmt::Display for ValueType {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A value reference that names no variable of the type asked for.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message is its variant's documentation")]
pub enum PortError {
    #[error("no variable has the value reference {reference}; they are all below {count}")]
    Unknown { reference: ValueReference, count: usize },
    #[error("{name} (value reference {reference}) is of type {actual}, not {asked}")]
    WrongType { name: String, reference: ValueReference, actual: ValueType, asked: ValueType },
}

/// The variable with this value reference and type, and its index in the scene.
pub(crate) fn look_up(
    scene: &Scene,
    reference: ValueReference,
    asked: ValueType,
) -> Result<(usize, &Variable), PortError> {
    let (index, variables) = (reference as usize, scene.variables());
    let variable = variables.get(index).ok_or(PortError::Unknown { reference, count: variables.len() })?;
    match ValueType::of_variable(variable) {
        actual if actual == asked => Ok((index, variable)),
        actual => Err(PortError::WrongType { name: variable.name.clone(), reference, actual, asked }),
    }
}
