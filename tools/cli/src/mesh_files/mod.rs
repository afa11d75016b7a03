//! The STL and OBJ files that a scene names. An FMU carries only its scene's text, so their numbers are written
//! into that.

mod obj;

use std::fs::File;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use terrafmu::scene::LARGEST_FILE;
use toml_edit::{Document, Item, TableLike, Value};

use crate::files::{MIB, read_at_most};

const LARGEST_MESH_FILE: u64 = 16 * MIB;
const NOT_FINITE: &str = "a coordinate is not a finite number";

struct Surface {
    vertices: Vec<[f32; 3]>,
    /// Their corners count from 0.
    triangles: Vec<[usize; 3]>,
}

/// The text of the scene at `path`, with a table in place of each `file = "NAME"`. No line moves.
pub fn with_meshes(text: &str, path: &Path) -> Result<String> {
    // What is not TOML is left for the scene's reader to explain.
    let Ok(document) = Document::parse(text) else { return Ok(text.to_owned()) };
    let mut names = Vec::new();
    find_names(document.as_table(), &mut names);
    let mut places: Vec<_> = names.iter().filter_map(|name| Some((name.span()?, name.as_str()?))).collect();
    places.sort_by_key(|(span, _)| span.start);

    let mut filled = text.to_owned();
    for (span, name) in places.into_iter().rev() {
        let (line, file) = (1 + text[..span.start].matches('\n').count(), path.with_file_name(name));
        let place = || format!("{}:{line}: cannot use {}", path.display(), file.display());
        filled.replace_range(span, &as_table(&file).with_context(place)?);
        let limit = LARGEST_FILE as u64 / MIB;
        ensure!(
            filled.len() <= LARGEST_FILE,
            "{}: it takes the scene past {limit} MiB; use fewer triangles",
            place()
        );
    }
    Ok(filled)
}

/// Adds the `file` of every table that has a `type`.
fn find_names<'a>(table: &'a dyn TableLike, names: &mut Vec<&'a Value>) {
    names.extend(table.get("file").and_then(Item::as_value).filter(|_| table.contains_key("type")));
    table.iter().filter_map(|(_, item)| item.as_table_like()).for_each(|inner| find_names(inner, names));
}

fn as_table(path: &Path) -> Result<String> {
    let is_obj = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("obj"));
    let bytes = read_at_most(File::open(path)?, LARGEST_MESH_FILE)?;
    let Surface { vertices, triangles } = if is_obj { obj::read(&bytes)? } else { read_stl(&bytes)? };
    ensure!(!triangles.is_empty(), "it holds no triangle");
    ensure!(vertices.as_flattened().iter().all(|x| x.is_finite()), NOT_FINITE);
    let triangles: Vec<_> = triangles.iter().map(|corners| corners.map(|index| index + 1)).collect();
    Ok(format!("{{vertices={vertices:?},triangles={triangles:?}}}").replace(' ', ""))
}

fn read_stl(bytes: &[u8]) -> Result<Surface> {
    let mesh = stl_io::read_stl(&mut Cursor::new(bytes)).context(
        "it is neither a whole binary STL file nor a text one that begins with `solid NAME`, and its name does \
         not end in .obj",
    )?;
    Ok(Surface {
        vertices: mesh.vertices.iter().map(|vertex| vertex.0).collect(),
        triangles: mesh.faces.iter().map(|face| face.vertices).collect(),
    })
}
