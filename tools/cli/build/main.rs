//! Writes what the tool carries: the list of the FMU's binaries, and the licence notices.
//!
//! The tool always carries the binary for its own target. `TERRAFMU_BINARIES` may name a folder with more:
//! one subfolder for each Rust target, holding the library as Cargo names it and any `NOTICE*` of its runtime.

mod notices;
mod platform;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use platform::Platform;

const MORE_BINARIES: &str = "TERRAFMU_BINARIES";

fn main() -> Result<()> {
    for manifest in ["Cargo.toml", "../../Cargo.toml", "../../Cargo.lock"] {
        println!("cargo::rerun-if-changed={manifest}");
    }
    let (own_target, out_dir) = (env::var("TARGET")?, PathBuf::from(env::var("OUT_DIR")?));
    let given = given_folders()?;
    fs::write(out_dir.join("native.rs"), Platform::of(&own_target).code())?;
    fs::write(out_dir.join("binaries.rs"), binaries_code(&own_target, &given)?)?;

    let targets: Vec<_> = given.keys().chain([&own_target]).map(String::as_str).collect();
    let runtimes: Vec<_> = given.values().map(PathBuf::as_path).collect();
    for (root, file) in [("terrafmu", "fmu-notices.txt"), ("terrafmu-cli", "tool-notices.txt")] {
        fs::write(out_dir.join(file), notices::gather(root, &targets, &runtimes)?)?;
    }
    Ok(())
}

/// The subfolders of `TERRAFMU_BINARIES`, by target.
fn given_folders() -> Result<BTreeMap<String, PathBuf>> {
    println!("cargo::rerun-if-env-changed={MORE_BINARIES}");
    let Some(root) = env::var_os(MORE_BINARIES) else { return Ok(BTreeMap::new()) };
    let root = Path::new(&root);
    ensure!(root.is_absolute() && root.is_dir(), "{MORE_BINARIES} is {root:?}, not a folder's absolute path");
    println!("cargo::rerun-if-changed={}", root.display());
    let mut folders = BTreeMap::new();
    for entry in fs::read_dir(root)? {
        let entry = entry?;
        if entry.path().is_dir() {
            folders.insert(entry.file_name().to_string_lossy().into_owned(), entry.path());
        }
    }
    Ok(folders)
}

/// A slice of `Binary`, sorted so that the tools for all platforms pack the same bytes.
fn binaries_code(own_target: &str, given: &BTreeMap<String, PathBuf>) -> Result<String> {
    let own_library = "terrafmu_embed::shared_library!(terrafmu)".to_owned();
    let mut binaries = BTreeMap::from([(Platform::of(own_target), own_library)]);
    for (target, folder) in given.iter().filter(|(target, _)| *target != own_target) {
        let platform = Platform::of(target);
        let library = folder.join(platform.library_name());
        fs::metadata(&library).with_context(|| format!("{MORE_BINARIES}: {}", library.display()))?;
        let earlier = binaries.insert(platform, format!("include_bytes!({library:?})"));
        ensure!(earlier.is_none(), "{MORE_BINARIES}: {target} is a second binary for {}", platform.folder);
    }
    let items = binaries
        .iter()
        .map(|(platform, bytes)| format!("Binary {{ platform: {}, bytes: {bytes} }},", platform.code()));
    Ok(format!("&[{}]", String::from_iter(items)))
}
