//! Scenes that name STL and OBJ files, and the example on the page about shapes.

use std::fs;

use crate::folder::Folder;

const SHAPES: &str = include_str!("../../docs/shapes.md");

/// A tetrahedron that is dropped on another, four times as large and upside down.
const SCENE: &str = r#"version = 1
name = "stones"
experiment = { stopTime = 1, stepSize = 0.25 }
bodies.stone = { mass = 2, inertia = [0.1, 0.1, 0.1], position = [0.5, -0.5, 10.1] }
shapes.stone = { body = "stone", type = "hull", file = "my stone.stl", scale = 0.001, position = [-0.1, -0.1, -0.05] }
outputs.z = { value = "position(stone, z)", unit = "m", description = "Height" }
[shapes.rock]
body = "world"
type = "mesh"
file = "my stone.stl"
scale = 0.004
roll = "180 deg"
position = [0, 0, 10]
"#;

/// With edges of 500 mm along the axes.
fn tetrahedron() -> [[[f32; 3]; 3]; 4] {
    let [o, x, y, z] = [[0.0; 3], [500.0, 0.0, 0.0], [0.0, 500.0, 0.0], [0.0, 0.0, 500.0]];
    [[o, y, x], [o, x, z], [o, z, y], [x, y, z]]
}

fn as_text() -> Vec<u8> {
    let facets = tetrahedron().map(|corners| {
        let vertices = corners.map(|[x, y, z]| format!("   vertex {x:e} {y:e} {z:e}\r\n")).concat();
        format!(" facet normal 0 0 0\r\n  outer loop\r\n{vertices}  endloop\r\n endfacet\r\n")
    });
    format!("solid stone\r\n{}endsolid stone\r\n", facets.concat()).into_bytes()
}

/// Some CAD programs begin a binary file with `solid` too.
fn as_binary() -> Vec<u8> {
    let mut bytes = [format!("{:80}", "solid stone").as_bytes(), &4u32.to_le_bytes()].concat();
    for corners in tetrahedron() {
        bytes.extend([0.0f32; 3].iter().chain(corners.as_flattened()).flat_map(|x| x.to_le_bytes()));
        bytes.extend([0; 2]);
    }
    bytes
}

fn folder_with(stl: &[u8]) -> Folder {
    let folder = Folder::new();
    fs::create_dir(folder.path("site")).unwrap();
    folder.write("site/stones.toml", SCENE);
    folder.write("site/my stone.stl", stl);
    folder
}

#[test]
fn an_fmu_carries_the_meshes_of_text_and_binary_files_alike() {
    let [from_text, from_binary] = [as_text(), as_binary()].map(|stl| {
        let folder = folder_with(&stl);
        folder.run("pack site/stones.toml -o stones.fmu");
        fs::remove_dir_all(folder.path("site")).unwrap();
        folder.run("run stones.fmu -o out");
        folder.column("out/result.csv", "z")
    });
    assert_eq!(from_text, from_binary);
    assert!((from_text[4] - 10.05).abs() < 1e-6, "{from_text:?}");
}

#[test]
fn a_missing_or_broken_file_is_named() {
    let folder = folder_with(&as_binary()[..200]);
    folder.refuse("list site/stones.toml", &["stones.toml:10:", "my stone.stl", "whole binary STL"]);
    folder.write("site/stones.toml", SCENE.replace("my stone", "other"));
    folder.refuse("list site/stones.toml", &["stones.toml:10:", "other.stl"]);
    folder.write("site/my stone.stl", as_text());
    folder.write("site/stones.toml", SCENE.replace("roll", "rol"));
    folder.refuse("list site/stones.toml", &["stones.toml:12:", "did you mean roll?"]);
    folder.write("site/stones.toml", SCENE.to_owned() + "vertices = [[0, 0, 0]]");
    folder.refuse("list site/stones.toml", &["shapes.rock.vertices", "not both"]);
}

/// The tetrahedron, in two objects and with every form of corner.
const OBJ: &str = "\u{feff}v 0 0 0 # origin\r\nmtllib no such.mtl\r\no base\r\nv 500 0 0 0.5 0.5 0.5\r\nv 0 5e2 0\r\n\
    vt 0\r\nvn 0 0 -1\r\nusemtl\r\ns off\r\nf 1/1/1 3/1/1 2/1/1\r\no top\r\nv 0 0 500\r\nl 1 2\r\n\
    f -4//1 -3//1 -1//1\r\ng side\r\nf\t1/1 4/1 \\\r\n 3/1\r\nf 2 3 4";

fn folder_with_obj(obj: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write("stones.toml", SCENE.replace("my stone.stl", "stone.OBJ"));
    folder.write("stone.OBJ", obj);
    folder
}

/// The corners of each triangle of the packed scene's rock.
fn packed_triangles(folder: &Folder) -> Vec<[[f64; 3]; 3]> {
    folder.run("pack stones.toml -o stones.fmu");
    let scene: toml_edit::DocumentMut = folder.run("show stones.fmu").parse().unwrap();
    let list = |key| scene["shapes"]["rock"]["file"][key].to_string();
    let vertices: Vec<[f64; 3]> = serde_json::from_str(&list("vertices")).unwrap();
    let triangles: Vec<[usize; 3]> = serde_json::from_str(&list("triangles")).unwrap();
    triangles.iter().map(|corners| corners.map(|corner| vertices[corner - 1])).collect()
}

#[test]
fn an_obj_file_gives_its_triangles_whatever_else_it_holds() {
    let expected = tetrahedron().map(|corners| corners.map(|corner| corner.map(f64::from)));
    assert_eq!(packed_triangles(&folder_with_obj(OBJ)), expected);
    let with_latin_1 = [OBJ.as_bytes(), b"\n# H\xe5kan"].concat();
    assert_eq!(packed_triangles(&folder_with_obj(with_latin_1)), expected);
}

#[test]
fn a_concave_polygon_keeps_its_area_and_its_side() {
    // An L of 3 m2 in z = 0, from a corner whose fan would cover the notch, and a dart of 1 m2 in x = 0.
    let vertices = "v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 0 2 0\nv 0 .5 .5\nv 0 0 2\n";
    let vertices = vertices.replace('2', "2000").replace('1', "1000").replace(".5", "500");
    for (faces, side) in [("f 1 2 3 4 5 6\nf 7 8 9 6", 1.0), ("f 1 6 5 4 3 2\nf 7 6 9 8", -1.0)] {
        let mut areas = [0.0; 2];
        for triangle in packed_triangles(&folder_with_obj(vertices.clone() + faces)) {
            let [a, b, c] = triangle.map(terrafmu::math::Vec3::from);
            let normal = (b - a).cross(&(c - a)) * side / 2e6;
            assert!(normal.min() >= 0.0, "{triangle:?} is turned over");
            areas = [areas[0] + normal.z, areas[1] + normal.x];
        }
        assert_eq!(areas, [3.0, 1.0]);
    }
}

#[test]
fn a_broken_obj_file_is_named_with_its_fault() {
    for (from, to, fault) in [
        ("5e2", "0,5", "line 5: a vertex needs three numbers"),
        ("5e2", "nan", "not a finite number"),
        ("f 2 3 4", "f 2 3 x", "line 18: a face needs"),
        ("f 2 3 4", "f 2 3", "line 18: a face needs"),
        ("f 2 3 4", "f 2 3 5", "a vertex that the file does not have"),
        ("f 2 3 4", "f 0 1 2", "a vertex that the file does not have"),
        ("f 2 3 4", "f 1 2 -5", "a vertex that the file does not have"),
        ("\nf", "\nsurf", "no face"),
    ] {
        folder_with_obj(OBJ.replace(from, to))
            .refuse("list stones.toml", &["stones.toml:10:", "stone.OBJ", fault]);
    }
}

#[test]
fn the_manuals_wheel_drives_up_its_ramp() {
    let ramp = SHAPES.split_once("## Meshes").unwrap().1.split("```").nth(1).unwrap();
    let folder = Folder::new();
    folder.write("ramp.toml", folder.run("show wheel-rig") + ramp.strip_prefix("toml").unwrap());
    folder.run("run ramp.toml -o out --stop-time 3");
    let [travel, sinkage] =
        ["travel", "sinkage"].map(|name| folder.column("out/result.csv", name).pop().unwrap());
    // The axle runs parallel to the slope of 0.1, one radius from it.
    let lowest_point = 0.1 * (travel - 2.0) + 0.5 * (1.01f64.sqrt() - 1.0);
    assert!((sinkage + lowest_point).abs() < 1e-5, "{sinkage} m at {travel} m");
}
