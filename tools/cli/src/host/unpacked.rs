//! An FMU, unpacked and loaded.

use std::fs;
use std::io::{Read, Seek};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use tempfile::TempDir;
use terrafmu::ports::model_identifier;
use terrafmu::scene::Scene;

use super::Archive;
use super::description::Description;
use super::functions::Functions;
use crate::files::{MIB, cannot_write};
use crate::pack::NATIVE;

const MAX_BINARY_BYTES: u64 = 512 * MIB;
const ESCAPED_IN_URI: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_');

/// An FMU that this version of the tool packed.
pub struct Unpacked {
    pub scene: Scene,
    pub scene_text: String,
    pub description: Description,
    /// Comes before the folder, as Windows cannot delete a library that is still loaded.
    pub(super) functions: Functions,
    folder: TempDir,
}

impl Unpacked {
    pub fn open(path: &Path) -> Result<Self> {
        Self::load(Archive::open(path)?).with_context(|| format!("cannot run {}", path.display()))
    }

    pub fn read(source: impl Read + Seek) -> Result<Self> {
        Self::load(Archive::read(source)?)
    }

    /// Unpacks only the scene and the binary, under names that do not come from the archive.
    fn load(mut archive: Archive<impl Read + Seek>) -> Result<Self> {
        const REMEDY: &str = "`terrafmu show` prints its scene, which this tool can run";
        let (theirs, ours) =
            (&archive.description.generation_tool, concat!("terrafmu ", env!("CARGO_PKG_VERSION")));
        ensure!(theirs == ours, "it was made by {theirs:?}, and this is {ours:?}; {REMEDY}");

        let scene = archive.scene()?;
        let binary_path = NATIVE.binary_path(&model_identifier(&scene));
        ensure!(
            archive.holds(&binary_path),
            "it is for {}, and has no {binary_path}; {REMEDY}",
            archive.platforms()
        );
        let binary = archive.entry(&binary_path, MAX_BINARY_BYTES)?;
        let Archive { description, scene_path, scene_text, .. } = archive;

        let folder = TempDir::with_prefix("terrafmu-").context("cannot make a temporary folder")?;
        for (name, bytes) in [(&scene_path, scene_text.as_bytes()), (&binary_path, &binary)] {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs::write(&path, bytes).with_context(|| cannot_write(&path))?;
        }
        let functions = Functions::load(&folder.path().join(binary_path))?;
        Ok(Self { scene, scene_text, description, functions, folder })
    }

    pub(super) fn resource_uri(&self) -> String {
        let path =
            self.folder.path().join("resources").to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), ESCAPED_IN_URI))
    }
}
