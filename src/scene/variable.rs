//! The named values that the outside sees: parameters, inputs, outputs and locals.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::error::{SceneError, quoted, readable};
use super::file::Field;

/// The unit of every angle.
pub(super) const RADIAN: &str = "rad";

/// A variable's value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// A number in SI units.
    Real(f64),
    /// A whole number.
    Integer(i32),
    /// True or false.
    Boolean(bool),
    /// A name.
    Text(String),
}

impl Value {
    /// The value as expressions see it. True is 1, and false and text are 0.
    pub fn number(&self) -> f64 {
        match *self {
            Self::Real(real) => real,
            Self::Integer(integer) => integer.into(),
            Self::Boolean(boolean) => boolean.into(),
            Self::Text(_) => 0.0,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Real(real) => formatter.write_str(&readable(*real)),
            Self::Integer(integer) => integer.fmt(formatter),
            Self::Boolean(boolean) => boolean.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

/// Who sets a variable, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Causality {
    /// The user, before the first step or, if it is tunable, before any.
    Parameter,
    /// The host, before any step.
    Input,
    /// The simulation.
    Output,
    /// The simulation, as a diagnostic.
    Local,
}

/// One entry of a scene's table of variables.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// A structured name, such as `wheel.radius` or `gravity[3]`.
    pub name: String,
    /// What it means.
    pub description: String,
    /// Its SI unit in Modelica's notation; `1` for a pure number.
    pub unit: String,
    /// The unit in which tools should show it.
    pub display_unit: Option<String>,
    /// Who sets it.
    pub causality: Causality,
    /// Whether it is a parameter that may change between steps.
    pub is_tunable: bool,
    /// Its value until it is set. Outputs and locals have none.
    pub start: Option<Value>,
    /// The least value allowed.
    pub min: Option<f64>,
    /// The greatest value allowed.
    pub max: Option<f64>,
    /// The zero of its type.
    pub(super) zero: Value,
}

impl Variable {
    /// A Real with no start value and no range.
    pub(super) fn new(name: &str, causality: Causality, unit: &str, description: &str) -> Self {
        Self {
            name: name.to_owned(),
            description: description.to_owned(),
            unit: unit.to_owned(),
            display_unit: (unit == RADIAN).then(|| "deg".to_owned()),
            causality,
            is_tunable: false,
            start: None,
            min: None,
            max: None,
            zero: Value::Real(0.0),
        }
    }

    /// Gives it a start value, and that value's type.
    pub(super) fn starting_at(self, start: Value) -> Self {
        let zero = match start {
            Value::Real(_) => Value::Real(0.0),
            Value::Integer(_) => Value::Integer(0),
            Value::Boolean(_) => Value::Boolean(false),
            Value::Text(_) => Value::Text(String::new()),
        };
        Self { start: Some(start), zero, ..self }
    }

    pub(super) fn within(self, [min, max]: [f64; 2]) -> Self {
        Self { min: Some(min), max: Some(max), ..self }
    }

    /// Whether it is a parameter that keeps its value from the first step on.
    pub fn is_fixed(&self) -> bool {
        self.causality == Causality::Parameter && !self.is_tunable
    }

    /// Whether a host may set it before any step: an input, or a tunable parameter.
    pub fn is_drivable(&self) -> bool {
        self.causality == Causality::Input || self.is_tunable
    }

    /// The start value, or else the zero of the variable's type.
    pub fn initial_value(&self) -> Value {
        self.start.as_ref().unwrap_or(&self.zero).clone()
    }

    /// Whether a value has the right type, is finite and is in range.
    pub fn check(&self, value: &Value) -> Result<(), SceneError> {
        if std::mem::discriminant(value) != std::mem::discriminant(&self.zero) {
            return Err(self.wrong_type(&value.to_string()));
        }
        let number = value.number();
        if self.allows(number) {
            return Ok(());
        }
        let range = match (self.min, self.max) {
            (Some(min), Some(max)) => format!("from {} to {}", self.show(min), self.show(max)),
            (Some(min), None) => format!("finite and at least {}", self.show(min)),
            (None, Some(max)) => format!("finite and at most {}", self.show(max)),
            (None, None) => "finite".to_owned(),
        };
        let mut message = format!("{} is {}, but must be {range}", self.name, self.show(number));
        if self.unit == RADIAN && self.allows(number.to_radians()) {
            let (degrees, radians) = (readable(number), readable(number.to_radians()));
            message += &format!("; angles are in radians, and {degrees} degrees is {radians} rad");
        }
        Err(SceneError::Value(message))
    }

    /// Reads and checks a value as a user types it. An angle is in radians unless it ends in `deg`.
    pub fn parse(&self, text: &str) -> Result<Value, SceneError> {
        let value = self.parse_unchecked(text.trim()).ok_or_else(|| self.wrong_type(text))?;
        self.check(&value)?;
        Ok(value)
    }

    /// Reads and checks a value in a file, where an angle must carry its unit.
    pub(super) fn read(&self, field: &Field) -> Result<Value, SceneError> {
        if self.unit == RADIAN {
            field.require_angle_unit()?;
        }
        let text = match (field.value(), field.as_number()) {
            (_, Some(number)) => readable(number),
            (Some(toml_edit::Value::Boolean(boolean)), _) => boolean.value().to_string(),
            (Some(toml_edit::Value::String(text)), _) => text.value().clone(),
            _ => return Err(field.expected(&self.wanted())),
        };
        self.parse(&text).map_err(|error| error.at(field.place()))
    }

    /// A value as `read` reads it back, to the bit.
    pub(super) fn write(&self, value: &Value) -> toml_edit::Value {
        match *value {
            Value::Real(_) if self.unit == RADIAN => format!("{value} {RADIAN}").into(),
            Value::Real(real) => real.into(),
            Value::Integer(integer) => i64::from(integer).into(),
            Value::Boolean(boolean) => boolean.into(),
            Value::Text(ref text) => text.into(),
        }
    }

    /// A number with this variable's unit; an angle in degrees too.
    pub(super) fn show(&self, number: f64) -> String {
        match self.unit.as_str() {
            unit if unit == "1" || !number.is_finite() => readable(number),
            RADIAN if number != 0.0 && number.abs() < 1e6 => {
                format!("{} rad ({} deg)", readable(number), (100.0 * number.to_degrees()).round() / 100.0)
            }
            unit => format!("{} {unit}", readable(number)),
        }
    }

    fn allows(&self, number: f64) -> bool {
        number.is_finite()
            && self.min.is_none_or(|min| number >= min)
            && self.max.is_none_or(|max| number <= max)
    }

    fn parse_unchecked(&self, text: &str) -> Option<Value> {
        match self.zero {
            Value::Real(_) => self.parse_real(text).map(Value::Real),
            Value::Integer(_) => text.parse().ok().map(Value::Integer),
            Value::Boolean(_) => match text.to_ascii_lowercase().as_str() {
                "true" | "1" => Some(Value::Boolean(true)),
                "false" | "0" => Some(Value::Boolean(false)),
                _ => None,
            },
            Value::Text(_) => Some(Value::Text(text.to_owned())),
        }
    }

    /// A number, which may be followed by the variable's own unit.
    fn parse_real(&self, text: &str) -> Option<f64> {
        if self.unit == RADIAN {
            let number = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '°');
            if let Some(radians) = radians_per(&text[number.len()..]) {
                return Some(number.trim_end().parse::<f64>().ok()? * radians);
            }
        }
        let without_unit = text.strip_suffix(&self.unit).filter(|number| number.ends_with(' '));
        without_unit.unwrap_or(text).trim_end().parse().ok()
    }

    fn wanted(&self) -> String {
        match (&self.zero, self.unit.as_str()) {
            (Value::Real(_), "1") => "a number".to_owned(),
            (Value::Real(_), RADIAN) => "an angle such as \"30 deg\" or \"0.5 rad\"".to_owned(),
            (Value::Real(_), unit) => format!("a number in {unit}"),
            (Value::Integer(_), _) => "a whole number".to_owned(),
            (Value::Boolean(_), _) => "true or false".to_owned(),
            (Value::Text(_), _) => "text".to_owned(),
        }
    }

    fn wrong_type(&self, text: &str) -> SceneError {
        let hint = if text.contains(',') { "; write a decimal point and no thousands separator" } else { "" };
        SceneError::Value(format!("{} is {}, but must be {}{hint}", self.name, quoted(text), self.wanted()))
    }
}

/// The size of a unit of angle.
pub(super) fn radians_per(unit: &str) -> Option<f64> {
    match unit.to_ascii_lowercase().as_str() {
        "rad" | "radians" => Some(1.0),
        "deg" | "degrees" | "°" => Some(1f64.to_radians()),
        _ => None,
    }
}
