//! Reading users' files within a size limit, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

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
    let write = || -> Result<()> {
        let folder = path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Opened here so that it gets the permissions of an ordinary file, not of a private one.
        let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map_err(|failure| failure.error)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
