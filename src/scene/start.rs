//! The `[start]` table, which changes the start values of parameters and inputs.

use std::collections::BTreeMap;

use super::built_in::{names_a_soil, preset_conflict};
use super::declarations::MOST_ENTRIES;
use super::error::{Place, SceneError, unknown};
use super::file::Field;
use super::soil::{PREFIX, PRESET};
use super::variable::{Value, Variable};

pub(super) const SECTION: &str = "start";

/// Start values, by the variable's index.
pub(super) type StartValues = BTreeMap<usize, Value>;

/// The index of a variable. The error suggests the nearest name.
pub(super) fn find(variables: &[Variable], name: &str) -> Result<usize, SceneError> {
    let names = variables.iter().map(|variable| variable.name.as_str());
    names
        .clone()
        .position(|other| other == name)
        .ok_or_else(|| SceneError::Value(unknown("variable", name, names)))
}

fn find_settable(variables: &[Variable], name: &str) -> Result<usize, SceneError> {
    let index = find(variables, name)?;
    match variables[index].start {
        Some(_) => Ok(index),
        None => Err(SceneError::Value(format!("{name} is computed; only parameters and inputs can be set"))),
    }
}

/// Reads the table.
pub(super) fn read(root: &Field, variables: &[Variable]) -> Result<StartValues, SceneError> {
    let mut values = StartValues::new();
    for field in root.section(SECTION, 3 * MOST_ENTRIES, |_| false)? {
        let index = find_settable(variables, &field.key).map_err(|error| error.at(field.place()))?;
        if values.insert(index, variables[index].read(&field)?).is_some() {
            return Err(field.refuse("this is given twice"));
        }
    }
    check_preset(&values, variables).map_err(|error| error.at(place(root)))?;
    Ok(values)
}

/// Where to blame start values that do not go together.
pub(super) fn place(root: &Field) -> Place {
    root.get(SECTION).as_ref().unwrap_or(root).place()
}

/// The table that holds `old` with `changes` made. Of two changes to one name, the later counts.
pub(super) fn changed(
    old: &StartValues,
    changes: &[(impl AsRef<str>, Value)],
    variables: &[Variable],
) -> Result<toml_edit::Table, SceneError> {
    let mut values = StartValues::new();
    for (name, value) in changes {
        let index = find_settable(variables, name.as_ref())?;
        variables[index].check(value)?;
        values.insert(index, value.clone());
    }
    // A soil that is named now replaces the numbers that the scene had.
    let replaces_soil = named_soil(&values, variables).is_some();
    for (&index, value) in
        old.iter().filter(|(index, _)| !(replaces_soil && is_soil_number(&variables[**index])))
    {
        values.entry(index).or_insert_with(|| value.clone());
    }
    check_preset(&values, variables)?;
    Ok(values.iter().map(|(&index, value)| (&variables[index].name, variables[index].write(value))).collect())
}

/// A number beside a named soil would become its own start value, and so be replaced unnoticed.
fn check_preset(values: &StartValues, variables: &[Variable]) -> Result<(), SceneError> {
    let number = values.keys().map(|&index| &variables[index]).find(|variable| is_soil_number(variable));
    match (named_soil(values, variables), number) {
        (Some(preset), Some(number)) => Err(preset_conflict(preset, &number.name)),
        _ => Ok(()),
    }
}

fn named_soil<'a>(values: &'a StartValues, variables: &[Variable]) -> Option<&'a Value> {
    values.get(&find(variables, PRESET).ok()?).filter(|preset| names_a_soil(preset))
}

fn is_soil_number(variable: &Variable) -> bool {
    variable.name.starts_with(PREFIX) && variable.name != PRESET
}
