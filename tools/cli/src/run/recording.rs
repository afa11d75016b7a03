//! The outputs of a run, kept in memory and written row by row in the layout of FMPy's `write_csv`.

use std::fs::File;
use std::io::Write;
use std::iter::once;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use terrafmu::scene::{Causality, Scene};

use crate::files::cannot_write;

pub struct Recording {
    /// The outputs' indices in the scene.
    pub outputs: Vec<usize>,
    pub times: Vec<f64>,
    /// One for each output.
    pub columns: Vec<Vec<f64>>,
    file: File,
    path: PathBuf,
}

impl Recording {
    pub fn create(path: &Path, scene: &Scene) -> Result<Self> {
        let variables = scene.variables();
        let outputs: Vec<_> =
            (0..variables.len()).filter(|&index| variables[index].causality == Causality::Output).collect();
        // A scene's names are identifiers, so they hold no quote and cannot start a spreadsheet formula.
        let names = once("time").chain(outputs.iter().map(|&index| variables[index].name.as_str()));
        let header: Vec<_> = names.map(|name| format!("\"{name}\"")).collect();
        let file = File::create(path).with_context(|| cannot_write(path))?;
        let columns = vec![Vec::new(); outputs.len()];
        let mut recording = Self { outputs, times: Vec::new(), columns, file, path: path.to_owned() };
        recording.write_row(&header)?;
        Ok(recording)
    }

    pub fn add(&mut self, time: f64, values: &[f64]) -> Result<()> {
        self.write_row(&once(&time).chain(values).map(|&value| python_float(value)).collect::<Vec<_>>())?;
        self.times.push(time);
        self.columns.iter_mut().zip(values).for_each(|(column, &value)| column.push(value));
        Ok(())
    }

    /// Puts the rows on the disk, and closes the file so that it can be renamed.
    pub fn close(self) -> Result<()> {
        self.file.sync_all().with_context(|| cannot_write(&self.path))
    }

    /// One unbuffered write, so that even a killed run leaves whole rows.
    fn write_row(&mut self, cells: &[String]) -> Result<()> {
        let row = cells.join(",") + "\n";
        self.file.write_all(row.as_bytes()).with_context(|| cannot_write(&self.path))
    }
}

/// Python prints the same shortest digits as Rust, but gives an exponent a sign and two digits.
fn python_float(value: f64) -> String {
    let text = format!("{value:?}");
    match text.split_once('e').map(|(digits, exponent)| (digits, exponent.parse::<i32>())) {
        Some((digits, Ok(exponent))) => format!("{digits}e{exponent:+03}"),
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_spelled_as_python_spells_them() {
        for text in ["0.0", "-0.0", "5000.0", "0.0001", "9.5e-05", "-1e-300", "1000000000000000.0", "1e+16"] {
            assert_eq!(python_float(text.parse().unwrap()), text);
        }
    }
}
