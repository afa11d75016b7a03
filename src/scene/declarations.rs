//! The tables in which a scene declares its variables and definitions.

use super::error::SceneError;
use super::expression::{Dependence, Expression};
use super::file::Field;
use super::scope::Scope;
use super::variable::{Causality, RADIAN, Value, Variable};

/// The most parameters, inputs, outputs or definitions, each.
pub(super) const MOST_ENTRIES: usize = 2048;

const LABEL_KEYS: &[&str] = &["unit", "displayUnit", "description"];

/// How expressions read the variable at `index`, if they can.
pub(super) fn as_expression(index: usize, variable: &Variable) -> Option<Expression> {
    match (variable.causality, &variable.zero) {
        (Causality::Output | Causality::Local, _) | (_, Value::Text(_)) => None,
        _ if variable.is_fixed() => Some(Expression::variable(index, Dependence::Parameters)),
        _ => Some(Expression::variable(index, Dependence::Inputs)),
    }
}

/// Adds `[parameters]` and `[inputs]` to the table.
pub(super) fn read_settable(
    root: &Field,
    table: &mut Vec<Variable>,
    scope: &mut Scope,
) -> Result<(), SceneError> {
    for (section, causality) in [("parameters", Causality::Parameter), ("inputs", Causality::Input)] {
        for field in root.section(section, MOST_ENTRIES, Field::has_properties)? {
            let variable = settable(&field, causality, table, scope)?;
            scope.declare(&field, as_expression(table.len(), &variable))?;
            table.push(variable);
        }
    }
    Ok(())
}

/// Adds `[definitions]` to the scope. Each sees only those above it, so there are no cycles.
pub(super) fn read_definitions(root: &Field, scope: &mut Scope) -> Result<(), SceneError> {
    for field in root.section("definitions", MOST_ENTRIES, |_| false)? {
        let value = scope.expression(&field, Dependence::Sensors)?;
        scope.declare(&field, Some(value))?;
    }
    Ok(())
}

/// Adds `[outputs]` to the end of the table, and their expressions to `outputs`.
pub(super) fn read_outputs(
    root: &Field,
    table: &mut Vec<Variable>,
    scope: &mut Scope,
    outputs: &mut Vec<Expression>,
) -> Result<(), SceneError> {
    for field in root.section("outputs", MOST_ENTRIES, Field::has_properties)? {
        field.allow(&[&["value"], LABEL_KEYS].concat())?;
        let value = scope.expression(&field.require("value")?, Dependence::Sensors)?;
        scope.declare(&field, Some(value.clone()))?;
        table.push(labelled(&field, Causality::Output, unit(&field)?)?);
        outputs.push(value);
    }
    Ok(())
}

fn settable(
    field: &Field,
    causality: Causality,
    table: &[Variable],
    scope: &mut Scope,
) -> Result<Variable, SceneError> {
    field.allow(&[&["start", "min", "max", "type", "tunable"], LABEL_KEYS].concat())?;
    let types =
        [("real", &Value::Real(0.0)), ("integer", &Value::Integer(0)), ("boolean", &Value::Boolean(false))];
    let start = field.require("start")?;
    let implied = if start.value().is_some_and(toml_edit::Value::is_bool) { types[2].1 } else { types[0].1 };
    let zero = field.get("type").map_or(Ok(implied), |name| name.choice(&types))?;
    let needs_unit = matches!(zero, Value::Real(_)) || field.get("unit").is_some();
    let unit = if needs_unit { unit(field)? } else { "1" };
    let mut variable = labelled(field, causality, unit)?.starting_at(zero.clone());
    variable.is_tunable = is_tunable(field, causality)?;

    // Each bound is in force when the next value is read, so min <= start <= max is checked too.
    let bound = |variable: &Variable, key| match field.get(key) {
        Some(bound) if matches!(zero, Value::Boolean(_)) => Err(bound.refuse("a boolean has no range")),
        bound => bound.map(|bound| variable.read(&bound).map(|value| value.number())).transpose(),
    };
    variable.min = bound(&variable, "min")?;
    variable.max = bound(&variable, "max")?;
    // A repeated entry's start may differ from wheel to wheel.
    let is_expression = start.wheel.is_some() && matches!(zero, Value::Real(_)) && start.text().is_ok();
    variable.start = Some(match variable.read(&start) {
        Err(_) if is_expression => {
            if unit == RADIAN {
                start.require_angle_unit()?;
            }
            let expression = scope.expression(&start, Dependence::Parameters)?;
            let value = Value::Real(expression.evaluate(&start_numbers(table), 0.0));
            variable.check(&value).map_err(|error| error.at(start.place()))?;
            value
        }
        value => value?,
    });
    Ok(variable)
}

fn is_tunable(variable: &Field, causality: Causality) -> Result<bool, SceneError> {
    let Some(field) = variable.get("tunable") else { return Ok(false) };
    if causality != Causality::Parameter {
        return Err(field.refuse("only a parameter can be tunable; an input may always change"));
    }
    field.value().and_then(toml_edit::Value::as_bool).ok_or_else(|| field.expected("true or false"))
}

/// Each variable's start value, as expressions see it.
pub(super) fn start_numbers(table: &[Variable]) -> Vec<f64> {
    table.iter().map(|variable| variable.initial_value().number()).collect()
}

fn unit<'a>(field: &Field<'a>) -> Result<&'a str, SceneError> {
    let unit_field = field.require("unit")?;
    let unit = unit_field.text()?.trim();
    if unit.is_empty() {
        return Err(unit_field.expected("an SI unit, or \"1\" for a pure number"));
    }
    if unit.to_ascii_lowercase().starts_with("deg") || unit.starts_with('°') {
        return Err(unit_field.refuse("angles are in rad; degrees can be the displayUnit"));
    }
    Ok(unit)
}

fn labelled(field: &Field, causality: Causality, unit: &str) -> Result<Variable, SceneError> {
    let mut variable = Variable::new(&field.key, causality, unit, field.require("description")?.text()?);
    if let Some(display_unit) = field.optional_text("displayUnit")? {
        variable.display_unit = Some(display_unit.trim().to_owned());
    }
    Ok(variable)
}
