//! An FMU file, unpacked and loaded.

use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use tempfile::TempDir;
use terrafmu::ports::{Guid, model_identifier};
use terrafmu::scene::Scene;
use zip::ZipArchive;

use super::description::Description;
use super::functions::Functions;
use crate::files::{MIB, cannot_write, read_at_most};
use crate::pack::{DESCRIPTION_PATH, Platform, scene_path};

const MAX_ARCHIVE_BYTES: u64 = 1024 * MIB;
const MAX_BINARY_BYTES: u64 = 512 * MIB;
const MAX_TEXT_BYTES: u64 = 16 * MIB;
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
        let open = || {
            let file = File::open(path)?;
            let too_large = file.metadata()?.len() > MAX_ARCHIVE_BYTES;
            ensure!(!too_large, "it is larger than the limit of {} MiB", MAX_ARCHIVE_BYTES / MIB);
            Self::read(file)
        };
        open().with_context(|| format!("cannot open {}", path.display()))
    }

    /// Unpacks only the scene and the binary, under names that do not come from the archive.
    pub fn read(source: impl Read + Seek) -> Result<Self> {
        let mut archive = ZipArchive::new(source).context("it is not a zip archive, as an FMU must be")?;
        let xml = String::from_utf8(entry(&mut archive, DESCRIPTION_PATH, MAX_TEXT_BYTES)?);
        let description: Description =
            quick_xml::de::from_str(&xml.context(DESCRIPTION_PATH)?).context(DESCRIPTION_PATH)?;
        let (theirs, ours) = (&description.generation_tool, concat!("terrafmu ", env!("CARGO_PKG_VERSION")));
        ensure!(theirs == ours, "it was made by {theirs:?}, and this tool runs only the FMUs of {ours:?}");

        let guid = Guid::parse(&description.guid).context("its GUID is damaged")?;
        let scene_path = scene_path(guid);
        let scene_text = String::from_utf8(entry(&mut archive, &scene_path, MAX_TEXT_BYTES)?)?;
        let scene = Scene::parse(&scene_text, &scene_path)?;
        let binary_path = Platform::NATIVE.binary_path(&model_identifier(&scene));
        let binary = entry(&mut archive, &binary_path, MAX_BINARY_BYTES)?;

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

fn entry(archive: &mut ZipArchive<impl Read + Seek>, name: &str, max_bytes: u64) -> Result<Vec<u8>> {
    let file = archive.by_name(name).with_context(|| format!("it holds no readable {name}"))?;
    read_at_most(file, max_bytes).with_context(|| format!("cannot unpack {name}"))
}
