//! The files of a run. They replace an earlier run's only when this one has succeeded.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files::{Draft, cannot_write};

pub struct Results {
    /// Where the rows go during the run, and stay if it fails or is stopped.
    pub partial_table: PathBuf,
    /// The picture of a run that failed.
    pub partial_picture: PathBuf,
    table: PathBuf,
    picture: PathBuf,
    fmu: PathBuf,
}

impl Results {
    /// Makes the folder, and clears away the picture of an earlier failure.
    pub fn prepare(folder: &Path, model_identifier: &str, input: Option<&Path>) -> Result<Self> {
        let results = Self {
            partial_table: folder.join("partial.csv"),
            partial_picture: folder.join("partial.png"),
            table: folder.join("result.csv"),
            picture: folder.join("result.png"),
            fmu: folder.join(format!("{model_identifier}.fmu")),
        };
        let input = input.and_then(|input| input.canonicalize().ok());
        for table in [&results.table, &results.partial_table] {
            let is_input = input.is_some() && table.canonicalize().ok() == input;
            ensure!(
                !is_input,
                "the run would overwrite its input, {}; give -o another folder",
                table.display()
            );
        }
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        match fs::remove_file(&results.partial_picture) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            removed => removed.with_context(|| cannot_write(&results.partial_picture))?,
        }
        Ok(results)
    }

    /// Writes everything before it renames anything, and returns the files' paths.
    pub fn publish(&self, picture: &[u8], fmu: Option<&[u8]>) -> Result<Vec<&Path>> {
        let files: Vec<_> = [(self.picture.as_path(), picture)]
            .into_iter()
            .chain(fmu.map(|fmu| (self.fmu.as_path(), fmu)))
            .collect();
        let drafts = files.iter().map(|(path, bytes)| Draft::new(path, bytes)).collect::<Result<Vec<_>>>()?;
        fs::rename(&self.partial_table, &self.table).with_context(|| {
            format!("{}; the rows are in {}", cannot_write(&self.table), self.partial_table.display())
        })?;
        drafts.into_iter().try_for_each(Draft::publish)?;
        Ok([self.table.as_path()].into_iter().chain(files.iter().map(|file| file.0)).collect())
    }
}
