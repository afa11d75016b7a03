//! An FMU file's description and scene. Reading them runs none of its code.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use terrafmu::ports::Guid;
use terrafmu::scene::Scene;
use zip::ZipArchive;

use super::description::Description;
use crate::files::{MIB, read_at_most};
use crate::pack::{DESCRIPTION_PATH, scene_path};

const MAX_ARCHIVE_BYTES: u64 = 1024 * MIB;
const MAX_TEXT_BYTES: u64 = 16 * MIB;

/// An FMU that any version of the tool packed, for any platform.
pub struct Archive<R> {
    pub description: Description,
    pub scene_path: String,
    pub scene_text: String,
    zip: ZipArchive<R>,
}

impl Archive<File> {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let file = File::open(path)?;
            let too_large = file.metadata()?.len() > MAX_ARCHIVE_BYTES;
            ensure!(!too_large, "it is larger than the limit of {} MiB", MAX_ARCHIVE_BYTES / MIB);
            Self::read(file)
        };
        open().with_context(|| format!("cannot open {}", path.display()))
    }
}

impl<R: Read + Seek> Archive<R> {
    pub fn read(source: R) -> Result<Self> {
        let mut zip = ZipArchive::new(source).context("it is not a zip archive, as an FMU must be")?;
        let xml = String::from_utf8(entry(&mut zip, DESCRIPTION_PATH, MAX_TEXT_BYTES)?);
        let description: Description =
            quick_xml::de::from_str(&xml.context(DESCRIPTION_PATH)?).context(DESCRIPTION_PATH)?;
        let maker = &description.generation_tool;
        ensure!(maker.starts_with("terrafmu "), "it was made by {maker:?}, not by terrafmu");
        let scene_path = scene_path(Guid::parse(&description.guid).context("its GUID is damaged")?);
        let scene_text = String::from_utf8(entry(&mut zip, &scene_path, MAX_TEXT_BYTES)?)?;
        Ok(Self { description, scene_path, scene_text, zip })
    }

    pub fn scene(&self) -> Result<Scene> {
        Ok(Scene::parse(&self.scene_text, &self.scene_path)?)
    }

    /// The folders in `binaries/`, as in `linux64 and win64`.
    pub fn platforms(&self) -> String {
        let folders = self.zip.file_names().flatten().filter_map(|name| {
            let (folder, file) = name.strip_prefix("binaries/")?.split_once('/')?;
            (!file.is_empty()).then(|| folder.escape_debug().to_string())
        });
        match Vec::from_iter(BTreeSet::from_iter(folders)).join(" and ") {
            list if list.is_empty() => "no platform".to_owned(),
            list => list,
        }
    }

    pub(super) fn holds(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    pub(super) fn entry(&mut self, name: &str, max_bytes: u64) -> Result<Vec<u8>> {
        entry(&mut self.zip, name, max_bytes)
    }
}

fn entry(zip: &mut ZipArchive<impl Read + Seek>, name: &str, max_bytes: u64) -> Result<Vec<u8>> {
    let file = zip.by_name(name).with_context(|| format!("it holds no readable {name}"))?;
    read_at_most(file, max_bytes).with_context(|| format!("cannot unpack {name}"))
}
