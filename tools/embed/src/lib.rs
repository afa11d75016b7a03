//! Embeds a dependency's shared library in the program that links it.
//!
//! Stable Cargo cannot depend on a `cdylib`. But for a crate of type `["cdylib", "rlib"]` one run of
//! rustc writes both files side by side, and Cargo names the `rlib` on the command line of whatever
//! depends on it. A procedural macro runs inside rustc, so it can read that command line. Nothing is
//! compiled twice, and the embedded library is the twin of the linked one, so it cannot be stale.

use std::path::{Path, PathBuf};
use std::{env, fs};

use proc_macro::TokenStream;

/// `shared_library!(dependency)` is the `&'static [u8]` of that dependency's `cdylib`.
///
/// It is empty where no program is made, as under `cargo check`, clippy or an editor.
#[proc_macro]
pub fn shared_library(dependency: TokenStream) -> TokenStream {
    let code = match locate(&dependency.to_string(), &compiler_arguments()) {
        Ok(Some(path)) => format!("::core::include_bytes!({path:?})"),
        Ok(None) => "&[]".to_owned(),
        Err(reason) => format!("::core::compile_error!({reason:?})"),
    };
    code.parse().expect("a macro call with one string literal is valid Rust")
}

/// Cargo moves a very long command line into an `@file` with one argument a line.
fn compiler_arguments() -> Vec<String> {
    let expand = |argument: String| match argument.strip_prefix('@').map(fs::read_to_string) {
        Some(Ok(lines)) => lines.lines().map(str::to_owned).collect(),
        _ => vec![argument],
    };
    env::args_os().map(|argument| argument.to_string_lossy().into_owned()).flat_map(expand).collect()
}

fn locate(dependency: &str, arguments: &[String]) -> Result<Option<PathBuf>, String> {
    let mut outputs = arguments.iter().filter_map(|argument| argument.strip_prefix("--emit="));
    if !outputs.any(|kinds| kinds.split(',').any(|kind| kind == "link")) {
        return Ok(None);
    }
    let (folder, stem) = arguments
        .iter()
        .filter_map(|argument| argument.strip_prefix(dependency)?.strip_prefix('='))
        .map(Path::new)
        .find_map(|rlib| {
            Some((rlib.parent()?, rlib.file_name()?.to_str()?.strip_prefix("lib")?.strip_suffix(".rlib")?))
        })
        .ok_or(format!("rustc was given no rlib for `{dependency}`"))?;
    [format!("lib{stem}.so"), format!("lib{stem}.dylib"), format!("{stem}.dll")]
        .into_iter()
        .find_map(|name| std::path::absolute(folder.join(name)).ok().filter(|path| path.is_file()))
        .map(Some)
        .ok_or(format!("no shared library lies beside the rlib of `{dependency}` in {}", folder.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn locate_in(command_line: &str) -> Result<Option<PathBuf>, String> {
        locate("engine", &command_line.split(' ').map(str::to_owned).collect::<Vec<_>>())
    }

    #[test]
    fn a_check_needs_no_library() {
        assert_eq!(locate_in("--emit=dep-info,metadata --extern engine=deps/libengine-1.rmeta"), Ok(None));
    }

    #[test]
    fn a_program_is_never_linked_without_the_library() {
        let missing = locate_in("--emit=dep-info,link --extern engine=nowhere/libengine.rlib");
        assert!(missing.unwrap_err().contains("nowhere"));
        let other_crate = locate_in("--emit=dep-info,link --extern engine_two=deps/libengine_two.rlib");
        assert!(other_crate.unwrap_err().contains("no rlib"));
    }
}
