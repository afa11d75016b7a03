//! A number in a scene that may be an expression, and is held to a range once it is known.

use super::error::{Place, SceneError, readable};
use super::expression::{Dependence, Expression};
use super::file::Field;
use super::scope::Scope;
use super::variable::RADIAN;
use crate::math::Vec3;

/// The least and the greatest value allowed, and their unit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Range(pub f64, pub f64, pub &'static str);

pub(super) const POSITION: Range = Range(-1e6, 1e6, "m");
pub(super) const VELOCITY: Range = Range(-1e3, 1e3, "m/s");
pub(super) const SPIN: Range = Range(-1e6, 1e6, "rad/s");
pub(super) const FRICTION: Range = Range(0.0, 10.0, "");

#[derive(Debug)]
pub(super) struct Quantity {
    expression: Expression,
    range: Range,
    place: Place,
    path: String,
}

impl Quantity {
    /// Reads a field that may depend on nothing more changeable than `allowed`.
    pub fn read(
        field: &Field,
        range: Range,
        allowed: Dependence,
        scope: &mut Scope,
    ) -> Result<Self, SceneError> {
        if range.2 == RADIAN {
            field.require_angle_unit()?;
        }
        let expression = scope.expression(field, allowed)?;
        Ok(Self { expression, range, place: field.place(), path: field.path.clone() })
    }

    /// The value of a quantity that depends on parameters alone.
    pub fn fixed(&self, variables: &[f64]) -> Result<f64, SceneError> {
        self.evaluate(variables, 0.0)
    }

    pub fn evaluate(&self, variables: &[f64], time: f64) -> Result<f64, SceneError> {
        let Range(min, max, unit) = self.range;
        let value = self.expression.evaluate(variables, time);
        if (min..=max).contains(&value) {
            return Ok(value);
        }
        let [value, min, max] = [value, min, max].map(readable);
        let mut problem = format!("is {value}, but must be from {min} to {max} {unit}").trim_end().to_owned();
        if self.expression.dependence() > Dependence::Parameters {
            problem += &format!(" (at time {} s)", readable(time));
        }
        Err(self.refuse(&problem))
    }

    /// An error that continues from the quantity's name.
    pub fn refuse(&self, problem: &str) -> SceneError {
        SceneError::File(self.place.clone(), format!("{} {problem}", self.path))
    }
}

/// Reads the numbers of one body, shape or joint. They are fixed for a run.
pub(super) struct Reader<'a> {
    pub table: &'a Field<'a>,
    pub scope: &'a mut Scope,
}

impl Reader<'_> {
    pub fn number(&mut self, key: &str, range: Range) -> Result<Quantity, SceneError> {
        Quantity::read(&self.table.require(key)?, range, Dependence::Parameters, self.scope)
    }

    pub fn number_or(&mut self, default: f64, key: &str, range: Range) -> Result<Quantity, SceneError> {
        if self.table.get(key).is_some() {
            self.number(key, range)
        } else {
            Ok(self.constant(default, range))
        }
    }

    pub fn vector(&mut self, key: &str, range: Range) -> Result<Vector, SceneError> {
        Vector::read(&self.table.require(key)?, range, Dependence::Parameters, self.scope)
    }

    pub fn vector_or(&mut self, default: Vec3, key: &str, range: Range) -> Result<Vector, SceneError> {
        match self.table.get(key) {
            Some(_) => self.vector(key, range),
            None => Ok(Vector(std::array::from_fn(|axis| self.constant(default[axis], range)))),
        }
    }

    pub fn constant(&self, value: f64, range: Range) -> Quantity {
        Quantity {
            expression: Expression::number(value),
            range,
            place: self.table.place(),
            path: String::new(),
        }
    }
}

/// Three quantities.
#[derive(Debug)]
pub(super) struct Vector(pub [Quantity; 3]);

impl Vector {
    pub fn read(
        field: &Field,
        range: Range,
        allowed: Dependence,
        scope: &mut Scope,
    ) -> Result<Self, SceneError> {
        let [x, y, z] =
            field.list(["x", "y", "z"])?.map(|field| Quantity::read(&field, range, allowed, scope));
        Ok(Self([x?, y?, z?]))
    }

    /// The value of a vector that depends on parameters alone.
    pub fn fixed(&self, variables: &[f64]) -> Result<Vec3, SceneError> {
        self.evaluate(variables, 0.0)
    }

    pub fn evaluate(&self, variables: &[f64], time: f64) -> Result<Vec3, SceneError> {
        let [x, y, z] = self.0.each_ref().map(|component| component.evaluate(variables, time));
        Ok(Vec3::new(x?, y?, z?))
    }
}
