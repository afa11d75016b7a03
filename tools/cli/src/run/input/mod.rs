//! `--input`: signals against time, with FMPy's meaning.
//!
//! A real input is interpolated linearly, and an integer, a Boolean or a tunable parameter is held. Two rows
//! with the same time make a jump. Before the first row and after the last, the nearest row holds.

mod numbers;
mod sheet;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use terrafmu::scene::{Scene, Value, Variable};

use super::clock::is_close;
use crate::files::{MIB, read_text};
use numbers::Notation;
use sheet::Sheet;

const MAX_FILE_BYTES: u64 = 64 * MIB;
/// The headings of the column of time, in any letter case.
const TIME: [&str; 2] = ["time", "t"];

#[derive(Debug, Default, PartialEq)]
pub struct Signals {
    times: Vec<f64>,
    /// A variable's index, and its value at each time.
    inputs: Vec<(usize, Vec<Value>)>,
    /// The indices of those that keep a row's value until the next row.
    held: Vec<usize>,
}

impl Signals {
    pub fn read(path: &Path, scene: &Scene) -> Result<Self> {
        Self::parse(&read_text(path, MAX_FILE_BYTES)?, scene).with_context(|| path.display().to_string())
    }

    fn parse(text: &str, scene: &Scene) -> Result<Self> {
        let sheet = Sheet::parse(text, |heading| Heading::parse(heading, scene).role.is_ok())?;
        let (time_column, input_columns) = columns(&sheet, scene)?;
        let used: Vec<_> = input_columns.iter().map(|(column, _)| *column).chain([time_column]).collect();
        let cells = sheet.rows.iter().flat_map(|row| used.iter().map(|&column| row.cell(column)));
        let notation = Notation::of(cells, sheet.delimiter);

        let inputs = input_columns.iter().map(|&(_, index)| (index, Vec::new())).collect();
        let held =
            input_columns.iter().map(|&(_, index)| index).filter(|&index| is_held(&scene.variables()[index]));
        let mut signals = Self { times: Vec::new(), inputs, held: held.collect() };
        for row in &sheet.rows {
            let place = |column| format!("line {}, column `{}`", row.line, sheet.header.cell(column));
            let time = notation.parse(row.cell(time_column)).with_context(|| place(time_column))?;
            if let Some(previous) = signals.times.last().filter(|&&previous| time < previous) {
                bail!("{}: {time} comes after {previous}, but time must not go back", place(time_column));
            }
            signals.times.push(time);
            for (&(column, index), (_, values)) in input_columns.iter().zip(&mut signals.inputs) {
                let value = value(row.cell(column), notation, &scene.variables()[index]);
                values.push(value.with_context(|| place(column))?);
            }
        }
        Ok(signals)
    }

    /// The sorted times of jumps, where a communication step must end.
    pub fn events(&self) -> Vec<f64> {
        let switches = |(index, values): &(usize, Vec<Value>), row: usize| {
            self.held.contains(index) && values[row] != values[row - 1]
        };
        let jumps = |&row: &usize| {
            self.times[row] == self.times[row - 1] || self.inputs.iter().any(|input| switches(input, row))
        };
        (1..self.times.len()).filter(jumps).map(|row| self.times[row]).collect()
    }

    /// The inputs for the step that starts at this time.
    pub fn at(&self, time: f64) -> Vec<(usize, Value)> {
        let value = |index, values| sample(&self.times, values, self.held.contains(index), time);
        self.inputs.iter().map(|(index, values)| (*index, value(index, values))).collect()
    }
}

fn is_held(variable: &Variable) -> bool {
    variable.is_tunable || !matches!(variable.start, Some(Value::Real(_)))
}

fn sample(times: &[f64], values: &[Value], is_held: bool, time: f64) -> Value {
    let next = times.partition_point(|&row_time| row_time < time);
    let rows_now = times[next..].iter().take_while(|&&row_time| is_close(row_time, time)).count();
    if next == 0 || next == times.len() {
        return values[(next + rows_now).saturating_sub(1)].clone();
    }
    match (&values[next - 1], &values[next]) {
        (&Value::Real(before), &Value::Real(after)) if !is_held && rows_now < 2 => {
            let weight = (times[next] - time) / (times[next] - times[next - 1]);
            let blend = weight * before + (1.0 - weight) * after;
            // Rounding must not carry a value that sits on its limit past it.
            Value::Real(blend.clamp(before.min(after), before.max(after)))
        }
        _ => values[next - 1 + rows_now].clone(),
    }
}

/// A column's heading, such as `speed` or `Speed [m/s]`.
struct Heading<'a> {
    /// The variable's index, or `None` for time.
    role: Result<Option<usize>>,
    unit: Option<&'a str>,
}

impl<'a> Heading<'a> {
    fn parse(text: &'a str, scene: &Scene) -> Self {
        let role = |name: &str| -> Result<Option<usize>> {
            let any_case =
                || scene.variables().iter().position(|variable| variable.name.eq_ignore_ascii_case(name));
            match scene.find(name) {
                Ok(index) => Ok(Some(index)),
                Err(_) if TIME.iter().any(|time| name.eq_ignore_ascii_case(time)) => Ok(None),
                Err(unknown) => Ok(Some(any_case().ok_or(unknown)?)),
            }
        };
        match (role(text), text.strip_suffix([']', ')']).and_then(|rest| rest.rsplit_once(['[', '(']))) {
            (Err(_), Some((name, unit))) => Self { role: role(name.trim()), unit: Some(unit.trim()) },
            (role, _) => Self { role, unit: None },
        }
    }
}

/// The column of time, and each input's column with its variable's index.
fn columns(sheet: &Sheet, scene: &Scene) -> Result<(usize, Vec<(usize, usize)>)> {
    let headings: Vec<_> =
        sheet.header.filled().map(|(column, text)| (column, Heading::parse(text, scene))).collect();
    let time_column =
        headings.iter().find(|(_, heading)| matches!(heading.role, Ok(None))).map(|found| found.0);
    let time_column =
        time_column.with_context(|| format!("line {}: there is no `time` column", sheet.header.line))?;
    let mut used = Vec::new();
    for (column, heading) in headings {
        if heading.role.is_err() && sheet.holds_remarks(column) {
            continue;
        }
        let place_on = |line| format!("line {line}, column `{}`", sheet.header.cell(column));
        let place = place_on(sheet.header.line);
        let role = heading.role.context(place.clone())?;
        let variable = role.map(|index| &scene.variables()[index]);
        if variable.is_some_and(Variable::is_fixed) {
            bail!("{place}: a parameter cannot change during a run unless it is tunable; use --set");
        }
        if variable.is_some_and(|computed| !computed.is_drivable()) {
            continue;
        }
        let unit = variable.map_or("s", |variable| &variable.unit);
        let in_heading = heading.unit.map(|stated| (sheet.header.line, stated));
        let below =
            sheet.units.iter().map(|row| (row.line, row.cell(column).trim_matches(['[', ']', '(', ')'])));
        for (line, stated) in in_heading.into_iter().chain(below) {
            let fits = ["", "-", unit, &unit.to_uppercase()].contains(&stated)
                || (unit == "s" && ["sec", "seconds"].contains(&&*stated.to_lowercase()));
            ensure!(
                fits,
                "{}: its unit is given as `{stated}`, but the values must be in `{unit}`",
                place_on(line)
            );
        }
        ensure!(used.iter().all(|&(_, earlier)| earlier != role), "{place}: there are two such columns");
        used.push((column, role));
    }
    let inputs: Vec<_> = used.iter().filter_map(|&(column, role)| Some((column, role?))).collect();
    ensure!(!inputs.is_empty(), "no column names an input of {}", scene.name());
    Ok((time_column, inputs))
}

fn value(cell: &str, notation: Notation, variable: &Variable) -> Result<Value> {
    let value = match variable.start {
        Some(Value::Real(_)) => Value::Real(notation.parse(cell)?),
        // Spreadsheets write `TRUE` and `2.0`.
        _ => {
            variable.parse(&notation.parse(cell).map_or(cell.to_lowercase(), |number| number.to_string()))?
        }
    };
    variable.check(&value)?;
    Ok(value)
}

#[cfg(test)]
mod tests;
