//! `terrafmu modelica`: a Modelica package that holds a scene's FMU, unpacked, and calls it.

mod members;
mod package;
mod syntax;

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use terrafmu::ports::Guid;

use crate::files::{Draft, write_atomically};
use crate::pack;
use crate::start_values::StartValues;
use package::{MARK, is_reserved, package};

const LOADER: &str = include_str!("templates/terrafmu.c");
const LONGEST_NAME: usize = 64;

#[derive(clap::Args)]
pub struct Arguments {
    /// A stock scene's name or a scene file
    scene: PathBuf,
    /// The folder in which to make the package's own
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The package's name
    #[arg(long, default_value = "Terrafmu")]
    name: String,
    #[command(flatten)]
    start_values: StartValues,
}

pub fn execute(
    Arguments { scene, output, name, start_values }: &Arguments,
    out: &mut dyn Write,
) -> Result<()> {
    check_name(name)?;
    ensure!(!pack::names_an_fmu(scene), "{} is an FMU; modelica takes a scene", scene.display());
    let folder = output.join(name);
    let path = folder.join("package.mo");
    ensure!(
        !path.exists() || is_ours(&path),
        "{} was not written by terrafmu, so it is kept; choose another -o or --name",
        path.display()
    );
    let (scene, scene_text) = pack::compile(scene, start_values)?;
    let package = package(name, &scene, Guid::of(&scene_text));

    let draft = Draft::new(&path, package.text.as_bytes())?;
    write_atomically(&folder.join("Resources/Include/terrafmu.c"), LOADER.as_bytes())?;
    pack::each_file(&scene, &scene_text, |name, _, bytes| {
        write_atomically(&folder.join("Resources/Fmu").join(name), bytes)
    })?;
    draft.publish()?;
    let classes = syntax::list(package.classes.iter().map(|class| format!("{name}.{class}")));
    Ok(writeln!(out, "Wrote {}, with {classes}", path.display())?)
}

fn check_name(name: &str) -> Result<()> {
    ensure!(
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(syntax::is_in_word)
            && name.len() <= LONGEST_NAME,
        "--name {name}: a package's name is up to {LONGEST_NAME} ASCII letters, digits and underscores, and begins with a letter"
    );
    ensure!(
        !is_reserved(name),
        "--name {name}: Modelica or the package itself uses that name; choose another"
    );
    Ok(())
}

fn is_ours(path: &Path) -> bool {
    let mut start = [0; MARK.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == MARK.as_bytes()
}
