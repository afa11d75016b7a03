//! Reading users' files within a size limit, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub const MIB: u64 = 1 << 20;

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces.
pub fn read_text(path: &Path, max_bytes: u64) -> Result<String> {
    let bytes = File::open(path)
        .map_err(anyhow::Error::from)
        .and_then(|file| read_at_most(file, max_bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub fn read_at_most(source: impl Read, max_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(max_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= max_bytes, "it is larger than the limit of {} MiB", max_bytes / MIB);
    Ok(bytes)
}

/// Makes the file's folder if need be. An earlier file stays as it is until the new one is complete.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    Draft::new(path, bytes)?.publish()
}

/// A complete file that has yet to take its name. It is deleted if it is dropped.
pub struct Draft<'a> {
    file: NamedTempFile,
    path: &'a Path,
}

impl<'a> Draft<'a> {
    pub fn new(path: &'a Path, bytes: &[u8]) -> Result<Self> {
        let write = || -> io::Result<_> {
            let folder = path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."));
            fs::create_dir_all(folder)?;
            // Opened here so that it gets the permissions of an ordinary file, not of a private one.
            let mut file = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
            file.as_file_mut().write_all(bytes)?;
            file.as_file().sync_all()?;
            Ok(Self { file, path })
        };
        write().with_context(|| cannot_write(path))
    }

    pub fn publish(self) -> Result<()> {
        let renamed = self.file.persist(self.path).map(drop).map_err(|failure| failure.error);
        renamed.with_context(|| cannot_write(self.path))
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
