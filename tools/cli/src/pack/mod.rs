//! `terrafmu pack`: a scene, its description, the binary and a documentation page in one archive.

mod documentation;
mod payload;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use terrafmu::ports::{Guid, model_description, model_identifier};
use terrafmu::scene::{Scene, Simulation, with_start_values, with_wheels};
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::catalog::Source;
use crate::files::write_atomically;
use crate::start_values::StartValues;
pub use payload::{NATIVE, TOOL_NOTICES};

pub const DESCRIPTION_PATH: &str = "modelDescription.xml";
/// Within `documentation/`.
const NOTICES_PATH: &str = "licenses/third-party.txt";

#[derive(clap::Args)]
pub struct Arguments {
    /// A stock scene's name or a scene file
    scene: PathBuf,
    /// The FMU to write
    #[arg(short, long, value_name = "X.fmu")]
    output: PathBuf,
    #[command(flatten)]
    start_values: StartValues,
}

pub fn execute(Arguments { scene, output, start_values }: &Arguments, out: &mut dyn Write) -> Result<()> {
    ensure!(names_an_fmu(output), "-o {}: the name of an FMU must end in .fmu", output.display());
    ensure!(!names_an_fmu(scene), "{} is an FMU already; pack takes a scene", scene.display());
    write_atomically(output, &pack(scene, start_values)?)?;
    Ok(writeln!(out, "Wrote {}, for {}", output.display(), payload::platforms())?)
}

pub fn names_an_fmu(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("fmu"))
}

pub fn scene_path(guid: Guid) -> String {
    format!("resources/{}", guid.scene_file_name())
}

/// The bytes of the FMU, which depend on nothing but the arguments and the build of this tool.
pub fn pack(name_or_file: &Path, start_values: &StartValues) -> Result<Vec<u8>> {
    let (scene, scene_text) = compile(name_or_file, start_values)?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    each_file(&scene, &scene_text, |name, permissions, bytes| {
        // Readers ignore the permissions in an archive that says it was made on Windows.
        let options = SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT).system(System::Unix);
        zip.start_file(name, options.unix_permissions(permissions))?;
        Ok(zip.write_all(bytes)?)
    })?;
    Ok(zip.finish()?.into_inner())
}

/// A scene that can start from these values, and its text with them written in.
pub fn compile(name_or_file: &Path, start_values: &StartValues) -> Result<(Arc<Scene>, String)> {
    let mut source = Source::scene(name_or_file)?;
    if let Some(count) = start_values.wheels {
        source.text =
            with_wheels(&source.text, &source.name, count).with_context(|| format!("--wheels {count}"))?;
    }
    let original = Scene::parse(&source.text, &source.name)?;
    let changes = start_values.resolve(&original)?.into_iter();
    let changes: Vec<_> =
        changes.map(|(index, value)| (original.variables()[index].name.clone(), value)).collect();
    let text = with_start_values(&source.text, &changes)?;
    let scene = Arc::new(Scene::parse(&text, &source.name)?);
    Simulation::new(&scene, &scene.start_values())
        .with_context(|| format!("{} cannot start from these values", source.name))?;
    if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build, so its FMUs are very slow; build with --release");
    }
    Ok((scene, text))
}

/// Gives `add` the path, permissions and bytes of each file in a scene's FMU.
pub fn each_file(
    scene: &Scene,
    scene_text: &str,
    mut add: impl FnMut(&str, u32, &[u8]) -> Result<()>,
) -> Result<()> {
    let guid = Guid::of(scene_text);
    add(DESCRIPTION_PATH, 0o644, model_description(scene, guid).as_bytes())?;
    add(&scene_path(guid), 0o644, scene_text.as_bytes())?;
    for binary in payload::BINARIES {
        add(&binary.platform.binary_path(&model_identifier(scene)), 0o755, binary.bytes)?;
    }
    add("documentation/index.html", 0o644, documentation::page(scene).as_bytes())?;
    add(&format!("documentation/{NOTICES_PATH}"), 0o644, payload::FMU_NOTICES.as_bytes())
}
