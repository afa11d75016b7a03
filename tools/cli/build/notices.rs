//! Gathers the licence notices of the crates that are linked into the FMU's binary and into the tool.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const NOTICE_PREFIXES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
const STANDARD_LIBRARY: &str = "The Rust standard library: MIT OR Apache-2.0; \
    The Rust Project Contributors; https://github.com/rust-lang/rust";

/// The notices of what `root` links in when it is built for any of the targets, and those in `runtimes`.
pub fn gather(root: &str, targets: &[&str], runtimes: &[&Path]) -> Result<String> {
    let metadata = cargo(&["metadata", "--format-version=1"], "--filter-platform", targets)?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"].as_array().context("cargo metadata lists no packages")?;
    let linked = linked_crates(root, targets)?;
    let third_party = packages.iter().filter(|package| {
        let id = format!("{} v{}", text(package, "name"), text(package, "version"));
        !package["source"].is_null() && linked.contains(&id)
    });
    notices(third_party, runtimes)
}

fn cargo(arguments: &[&str], target_option: &str, targets: &[&str]) -> Result<String> {
    let targets = targets.iter().flat_map(|target| [target_option, target]);
    let output = Command::new(env::var("CARGO")?).args(arguments).args(targets).output()?;
    ensure!(output.status.success(), "cargo {}: {}", arguments[0], String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// Each as `name vVERSION`. Unlike `cargo metadata`, `cargo tree` leaves out what no feature turns on.
fn linked_crates(root: &str, targets: &[&str]) -> Result<BTreeSet<String>> {
    let arguments = ["tree", "--package", root, "--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = cargo(&arguments, "--target", targets)?;
    Ok(tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect())
}

fn text<'a>(package: &'a Value, key: &str) -> &'a str {
    package[key].as_str().unwrap_or_default()
}

/// A list of the crates, then each distinct notice once, headed by the crates that carry it.
fn notices<'a>(packages: impl Iterator<Item = &'a Value>, runtimes: &[&'a Path]) -> Result<String> {
    let mut summaries = BTreeSet::new();
    let mut sources: Vec<_> = runtimes.iter().map(|&folder| ("the C runtime", folder)).collect();
    for package in packages {
        let name = text(package, "name");
        let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let mut facts = vec![text(package, "license")];
        facts.extend(authors.chain([text(package, "repository")]));
        facts.retain(|fact| !fact.is_empty());
        summaries.insert(format!("{name}: {}", facts.join("; ")));

        let folder = Path::new(text(package, "manifest_path")).parent().context("a crate has no folder")?;
        sources.push((name, folder));
    }
    let mut carriers = BTreeMap::<String, BTreeSet<&str>>::new();
    for (name, folder) in sources {
        for file in notice_files(folder)? {
            let notice = String::from_utf8_lossy(&fs::read(file)?).trim_end().replace("\r\n", "\n");
            carriers.entry(notice).or_default().insert(name);
        }
    }
    let mut all = format!("This binary contains the following third-party software.\n\n{STANDARD_LIBRARY}\n");
    for summary in summaries {
        writeln!(all, "{summary}")?;
    }
    for (notice, names) in carriers {
        writeln!(all, "\n{}\nFrom {}:\n\n{notice}", "=".repeat(80), Vec::from_iter(names).join(", "))?;
    }
    Ok(all)
}

/// Subfolders count too: that is where bundled fonts and borrowed code keep their notices.
fn notice_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_dir() {
            files.extend(notice_files(&path)?);
        } else if NOTICE_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) && !name.ends_with(".RS") {
            files.push(path);
        }
    }
    Ok(files)
}
