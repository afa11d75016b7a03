//! Scenes and soils by stock name or by file, and the commands `list` and `show`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use terrafmu::scene::{Causality, LARGEST_FILE, Scene, Soil, Value, Variable, stock_scenes, stock_soils};

use crate::files::read_text;
use crate::host::Archive;
use crate::mesh_files::with_meshes;
use crate::pack::names_an_fmu;

/// The order and the headings under which variables are shown.
pub const GROUPS: [(Causality, &str); 4] = [
    (Causality::Input, "Inputs"),
    (Causality::Output, "Outputs"),
    (Causality::Parameter, "Parameters"),
    (Causality::Local, "Diagnostics"),
];

#[derive(clap::Args)]
pub struct ListArguments {
    /// A stock scene's name, a scene file or an .fmu
    #[arg(value_name = "SCENE-OR-FMU")]
    model: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ShowArguments {
    /// A stock scene's or soil's name, or an .fmu
    #[arg(value_name = "NAME-OR-FMU")]
    name: PathBuf,
}

/// A scene's or a soil's text, and what to call it in messages.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn scene(name_or_file: &Path) -> Result<Self> {
        let Self { name, text } = Self::find("scene", stock_scenes(), name_or_file)?;
        Ok(Self { name, text: with_meshes(&text, name_or_file)? })
    }

    pub fn soil(name_or_file: &Path) -> Result<Self> {
        Self::find("soil", stock_soils(), name_or_file)
    }

    /// A stock name wins over a file of that name, so that it means the same in every folder.
    fn find(kind: &str, stock: &[(&str, &str)], name_or_file: &Path) -> Result<Self> {
        let name = name_or_file.display().to_string();
        let text = match stock.iter().find(|(stock_name, _)| stock_name.eq_ignore_ascii_case(&name)) {
            Some((_, text)) => (*text).to_owned(),
            None if name_or_file.exists() => read_text(name_or_file, LARGEST_FILE as u64)?,
            None => {
                let names: Vec<_> = stock.iter().map(|(name, _)| *name).collect();
                let hint = nearest(&name, &names).map(|near| format!(" Did you mean `{near}`?"));
                let (hint, names) = (hint.unwrap_or_default(), names.join(", "));
                bail!("`{name}` is neither a file nor a stock {kind}.{hint} In stock are: {names}")
            }
        };
        Ok(Self { name, text })
    }
}

fn nearest<'a>(name: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let scored = candidates
        .iter()
        .map(|&candidate| (strsim::jaro_winkler(&name.to_lowercase(), candidate), candidate));
    scored
        .filter(|(score, _)| *score > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

pub fn list(arguments: &ListArguments, out: &mut dyn Write) -> Result<()> {
    match &arguments.model {
        Some(fmu) if names_an_fmu(fmu) => {
            let archive = Archive::open(fmu)?;
            list_variables(&archive.scene()?, out)?;
            Ok(writeln!(out, "\nBinaries for {}", archive.platforms())?)
        }
        Some(scene) => {
            let source = Source::scene(scene)?;
            list_variables(&Scene::parse(&source.text, &source.name)?, out)
        }
        None => list_stock(out),
    }
}

pub fn show(ShowArguments { name }: &ShowArguments, out: &mut dyn Write) -> Result<()> {
    let text = match names_an_fmu(name) {
        true => Archive::open(name)?.scene_text,
        false => Source::find("scene or soil", &[stock_scenes(), stock_soils()].concat(), name)?.text,
    };
    Ok(out.write_all(text.as_bytes())?)
}

fn list_stock(out: &mut dyn Write) -> Result<()> {
    writeln!(out, "Scenes")?;
    for (name, text) in stock_scenes() {
        writeln!(out, "  {name:<16} {}", Scene::parse(text, name)?.description())?;
    }
    writeln!(out, "\nSoils")?;
    for (name, text) in stock_soils() {
        writeln!(out, "  {name:<16} {}", Soil::parse(text, name)?.description())?;
    }
    Ok(())
}

fn list_variables(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    let width = scene.variables().iter().map(|variable| variable.name.len()).max().unwrap_or(0);
    writeln!(out, "{}: {}", scene.name(), scene.description())?;
    for (causality, heading) in GROUPS {
        writeln!(out, "\n{heading}")?;
        for variable in scene.variables().iter().filter(|variable| variable.causality == causality) {
            let Variable { name, unit, description, .. } = variable;
            let range = range_text(variable).map(|range| format!(" [{range}]")).unwrap_or_default();
            let (start, tunable) = (start_text(variable), tunable_text(variable));
            writeln!(out, "  {name:<width$} {start:>10} {unit:<6} {description}{range}{tunable}")?;
        }
    }
    Ok(())
}

/// A start value as people read it: a real is rounded to six digits.
pub fn start_text(variable: &Variable) -> String {
    match &variable.start {
        Some(Value::Real(real)) => number_text(*real),
        Some(other) => other.to_string(),
        None => String::new(),
    }
}

/// What follows the description of a tunable parameter.
pub fn tunable_text(variable: &Variable) -> &'static str {
    if variable.is_tunable { " (tunable)" } else { "" }
}

pub fn range_text(variable: &Variable) -> Option<String> {
    match (variable.min.map(number_text), variable.max.map(number_text)) {
        (Some(min), Some(max)) => Some(format!("{min} to {max}")),
        (Some(min), None) => Some(format!("at least {min}")),
        (None, Some(max)) => Some(format!("at most {max}")),
        (None, None) => None,
    }
}

fn number_text(real: f64) -> String {
    Value::Real(rounded(real)).to_string()
}

pub fn rounded(real: f64) -> f64 {
    format!("{real:.5e}").parse().unwrap_or(real)
}
