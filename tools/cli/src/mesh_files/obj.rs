//! Wavefront OBJ files. Only vertices and faces reach the parser, so it never hears of another file.

use anyhow::{Result, anyhow, ensure};
use earcut::Earcut;
use terrafmu::math::Vec3;
use tobj::{LoadError, LoadOptions};

use super::{NOT_FINITE, Surface};

const BAD_VERTEX: &str = "a vertex needs three numbers with decimal points, as in `v 0.5 0 1`";
const BAD_FACE: &str = "a face needs the numbers of three or more vertices, as in `f 1 2 3`";

pub fn read(bytes: &[u8]) -> Result<Surface> {
    let (lines, text) = vertices_and_faces(&encoding_rs::UTF_8.decode(bytes).0)?;
    let mut unread = text.as_bytes();
    let loaded = tobj::load_obj_buf(&mut unread, &LoadOptions::default(), |_| Err(LoadError::OpenFileFailed));
    let last_line = || lines[text[..text.len() - unread.len()].lines().count() - 1];
    let (models, _) = loaded.map_err(|error| match error {
        LoadError::PositionParseError => anyhow!("line {}: {BAD_VERTEX}", last_line()),
        LoadError::FaceParseError => anyhow!("line {}: {BAD_FACE}", last_line()),
        LoadError::FaceVertexOutOfBounds => {
            anyhow!("a face names a vertex that the file does not have; they count from 1")
        }
        other => other.into(),
    })?;
    // Without `o` and `g`, all the faces are one model.
    let mesh = models.into_iter().map(|model| model.mesh).find(|mesh| !mesh.indices.is_empty());
    let mesh = mesh.ok_or_else(|| anyhow!("it holds no face (`f`); export it as a polygon mesh"))?;
    ensure!(mesh.positions.iter().all(|x| x.is_finite()), NOT_FINITE);

    let mut surface = Surface { vertices: mesh.positions.as_chunks().0.to_vec(), triangles: Vec::new() };
    let (mut corners, mut counts) =
        (mesh.indices.iter().map(|&index| index as usize), mesh.face_arities.iter());
    while corners.len() > 0 {
        // There are no counts if every face is a triangle.
        let face: Vec<_> = corners.by_ref().take(counts.next().map_or(3, |&count| count as usize)).collect();
        surface.triangles.extend(triangulate(&face, &surface.vertices));
    }
    Ok(surface)
}

/// The `v` and `f` statements, one to a line and without comments or colours, and the line on which each began.
fn vertices_and_faces(text: &str) -> Result<(Vec<usize>, String)> {
    let (mut numbers, mut kept) = (Vec::new(), String::new());
    let text = text.replace("\r\n", "\n");
    let mut lines =
        (1..).zip(text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or(line).trim_end()));
    while let Some((number, first)) = lines.next() {
        let mut words: Vec<_> = first.split_whitespace().collect();
        let Some(&keyword @ ("v" | "f")) = words.first() else { continue };
        while let Some(before) = words.last().and_then(|word| word.strip_suffix('\\')) {
            words.pop();
            words.extend(
                before.split_whitespace().chain(lines.next().unwrap_or_default().1.split_whitespace()),
            );
        }
        ensure!(words.len() > 3, "line {number}: {}", if keyword == "v" { BAD_VERTEX } else { BAD_FACE });
        words.truncate(if keyword == "v" { 4 } else { words.len() });
        numbers.push(number);
        kept += &(words.join(" ") + "\n");
    }
    Ok((numbers, kept))
}

/// Triangles that cover a polygon and face the same way. A fan would also cover a concave one's notches.
fn triangulate(face: &[usize], vertices: &[[f32; 3]]) -> Vec<[usize; 3]> {
    if let Ok(triangle) = face.try_into() {
        return vec![triangle];
    }
    let point = |corner: usize| Vec3::from(vertices[face[corner]].map(f64::from));
    let area_normal = |[a, b, c]: [usize; 3]| (point(b) - point(a)).cross(&(point(c) - point(a)));
    let normal: Vec3 = (2..face.len()).map(|last| area_normal([0, last - 1, last])).sum();
    let flat = (0..face.len()).map(|corner| [1, 2].map(|step| point(corner)[(normal.iamax() + step) % 3]));
    let mut corners = Vec::<usize>::new();
    Earcut::new().earcut(flat, &[], &mut corners);
    let turned = |&[a, b, c]: &[usize; 3]| {
        if area_normal([a, b, c])[normal.iamax()] * normal[normal.iamax()] < 0.0 {
            [a, c, b]
        } else {
            [a, b, c]
        }
    };
    corners.as_chunks().0.iter().map(|triangle| turned(triangle).map(|corner| face[corner])).collect()
}
