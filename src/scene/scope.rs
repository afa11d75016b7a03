//! The names that a scene has declared so far, and what they stand for.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use super::error::{SceneError, unknown};
use super::expression::{Dependence, Expression, Names};
use super::file::Field;
use super::names::{Parts, check_name};
use super::sensor::Sensor;

/// The most different sensors in a scene.
const MOST_SENSORS: usize = 4096;

pub(super) struct Scope {
    /// Variables and definitions. Those that expressions cannot read hold `None`.
    values: BTreeMap<String, Option<Expression>>,
    pub parts: Parts,
    /// Every sensor that an expression has asked for.
    pub sensors: Vec<Sensor>,
    /// What `i` stands for in the expression being compiled.
    wheel: Option<usize>,
}

impl Scope {
    /// A scope that also holds the `built_in` names.
    pub fn new(parts: Parts, built_in: impl Iterator<Item = (String, Option<Expression>)>) -> Self {
        let constants = [("pi", Expression::number(PI)), ("time", Expression::time())];
        let values =
            constants.into_iter().map(|(name, value)| (name.to_owned(), Some(value))).chain(built_in);
        Self { values: values.collect(), parts, sensors: Vec::new(), wheel: None }
    }

    /// Makes the key of `field` stand for `value` from here on.
    pub fn declare(&mut self, field: &Field, value: Option<Expression>) -> Result<(), SceneError> {
        check_name(field, self.values.contains_key(&field.key))?;
        self.values.insert(field.key.clone(), value);
        Ok(())
    }

    /// Compiles a number or a quoted expression that may read nothing more changeable than `allowed`.
    pub fn expression(&mut self, field: &Field, allowed: Dependence) -> Result<Expression, SceneError> {
        if let Some(number) = field.as_number().filter(|number| number.is_finite()) {
            return Ok(Expression::number(number));
        }
        self.wheel = field.wheel;
        let text = field
            .text_with_names()
            .map_err(|_| field.expected("a finite number, or an expression in quotes"))?;
        let expression = Expression::parse(&text, self).map_err(|message| field.refuse(message))?;
        match allowed {
            _ if expression.dependence() <= allowed => Ok(expression),
            Dependence::Parameters => Err(field
                .refuse("this is fixed for the run, so it may use parameters that are not tunable, but no input, time or sensor")),
            _ => Err(field.refuse("this may use parameters, inputs and time, but no sensor")),
        }
    }

    /// The expression that reads a sensor.
    pub fn reading(&mut self, sensor: Sensor) -> Result<Expression, String> {
        let index = self.sensors.iter().position(|other| *other == sensor).unwrap_or(self.sensors.len());
        if index == MOST_SENSORS {
            return Err(format!("a scene may use at most {MOST_SENSORS} different sensors"));
        }
        if index == self.sensors.len() {
            self.sensors.push(sensor);
        }
        Ok(Expression::sensor(index))
    }
}

impl Names for Scope {
    fn sensor_names() -> impl Iterator<Item = &'static str> {
        Sensor::names()
    }

    fn value(&self, name: &str) -> Result<Expression, String> {
        if let ("i", Some(wheel)) = (name, self.wheel) {
            return Ok(Expression::number(wheel as f64));
        }
        match self.values.get(name) {
            Some(Some(value)) => Ok(value.clone()),
            Some(None) => Err(format!("{name} cannot be used in an expression")),
            None => Err(unknown("name", name, self.values.keys().map(String::as_str))),
        }
    }

    fn sensor(&mut self, name: &str, arguments: &[&str]) -> Result<Expression, String> {
        let variable = |name: &str| {
            self.value(name)?.as_variable().ok_or_else(|| format!("{name} must be a parameter or an input"))
        };
        self.reading(Sensor::parse(name, arguments, &self.parts, variable)?)
    }
}
