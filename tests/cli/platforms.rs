//! An FMU's binaries lie where importers look, and one from elsewhere can be read but not run.

use std::env::consts::{DLL_EXTENSION, OS};
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::folder::{CART, Folder};

#[path = "../../tools/cli/build/platform.rs"]
mod platform;

/// Packs the cart, and copies it to `changed.fmu` with each entry's name and bytes passed through `change`.
fn pack_and_change(folder: &Folder, change: impl Fn(String, Vec<u8>) -> (String, Vec<u8>)) {
    folder.run("pack cart.toml -o cart.fmu");
    let mut original = ZipArchive::new(Cursor::new(folder.read("cart.fmu"))).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..original.len() {
        let (mut entry, mut bytes) = (original.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        let (name, bytes) = change(entry.name().unwrap().into_owned(), bytes);
        copy.start_file(name, SimpleFileOptions::default()).unwrap();
        copy.write_all(&bytes).unwrap();
    }
    folder.write("changed.fmu", copy.finish().unwrap().into_inner());
}

#[test]
fn each_target_gets_the_standards_folder_and_ending() {
    for (target, folder, library) in [
        ("x86_64-unknown-linux-gnu", "linux64", "libterrafmu.so"),
        ("aarch64-unknown-linux-gnu", "linux64", "libterrafmu.so"),
        ("i686-unknown-linux-gnu", "linux32", "libterrafmu.so"),
        ("x86_64-pc-windows-gnu", "win64", "terrafmu.dll"),
        ("x86_64-pc-windows-msvc", "win64", "terrafmu.dll"),
        ("i686-pc-windows-msvc", "win32", "terrafmu.dll"),
        ("x86_64-apple-darwin", "darwin64", "libterrafmu.dylib"),
        ("aarch64-apple-darwin", "darwin64", "libterrafmu.dylib"),
    ] {
        let platform = platform::Platform::of(target);
        assert_eq!((platform.folder, platform.library_name().as_str()), (folder, library));
        assert!(platform.code().contains(folder));
    }
}

#[test]
fn a_plain_build_packs_its_own_platform_and_says_so() {
    let folder = Folder::new();
    let platform = format!("{}{}", OS.replace("macos", "darwin").replace("windows", "win"), usize::BITS);
    assert_eq!(folder.run("pack cart.toml -o cart.fmu"), format!("Wrote cart.fmu, for {platform}\n"));
    assert!(folder.run("list cart.fmu").ends_with(&format!("Binaries for {platform}\n")));
    let archive = ZipArchive::new(Cursor::new(folder.read("cart.fmu"))).unwrap();
    assert!(archive.index_for_name(&format!("binaries/{platform}/terrafmu_cart.{DLL_EXTENSION}")).is_some());
}

#[test]
fn an_fmu_for_another_platform_is_shown_but_not_run() {
    let folder = Folder::new();
    pack_and_change(&folder, |name, bytes| match name.starts_with("binaries/") {
        true => ("binaries/win32/terrafmu_cart.dll".into(), Vec::new()),
        false => (name, bytes),
    });
    folder.refuse("run changed.fmu -o out", &["changed.fmu", "it is for win32", "terrafmu show"]);
    assert!(folder.run("list changed.fmu").ends_with("Binaries for win32\n"));
    assert_eq!(folder.run("show changed.fmu"), CART);
}

#[test]
fn an_fmu_of_another_version_is_shown_but_not_run() {
    let folder = Folder::new();
    pack_and_change(&folder, |name, bytes| match name == "modelDescription.xml" {
        true => {
            (name, String::from_utf8(bytes).unwrap().replace("Tool=\"terrafmu ", "Tool=\"terrafmu 9").into())
        }
        false => (name, bytes),
    });
    folder.refuse("run changed.fmu -o out", &["made by \"terrafmu 9", "terrafmu show"]);
    assert_eq!(folder.run("show changed.fmu"), CART);
}
