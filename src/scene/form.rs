//! The keys that give a shape its form and size.

use std::sync::Arc;

use super::error::{Place, SceneError};
use super::expression::Dependence;
use super::file::Field;
use super::quantity::{Quantity, Range, Reader, Vector};
use crate::geometry::{Hull, Mesh, MeshError, Shape};
use crate::math::Vec3;

const SIZE: Range = Range(1e-3, 100.0, "m");
const COORDINATE: Range = Range(-1e6, 1e6, "");
const SCALE: Range = Range(1e-6, 1e6, "");
const MOST_VERTICES: usize = 20_000;
const MOST_TRIANGLES: usize = 40_000;

/// A shape whose numbers are still expressions.
#[derive(Debug)]
pub(super) enum FormPlan {
    Cylinder { radius: Quantity, width: Quantity },
    Box { size: Box<Vector> },
    Sphere { radius: Quantity },
    Capsule { radius: Quantity, length: Quantity },
    Cone { radius: Quantity, height: Quantity },
    Hull(Vertices),
    Mesh(Vertices, Vec<[usize; 3]>),
}

/// The keys that give a form's size, and how to read them.
type FormReader = (&'static [&'static str], fn(&mut Reader) -> Result<FormPlan, SceneError>);

const FORMS: [(&str, FormReader); 7] = [
    (
        "cylinder",
        (&["radius", "width"], |reader| {
            Ok(FormPlan::Cylinder {
                radius: reader.number("radius", SIZE)?,
                width: reader.number("width", SIZE)?,
            })
        }),
    ),
    ("box", (&["size"], |reader| Ok(FormPlan::Box { size: Box::new(reader.vector("size", SIZE)?) }))),
    ("sphere", (&["radius"], |reader| Ok(FormPlan::Sphere { radius: reader.number("radius", SIZE)? }))),
    (
        "capsule",
        (&["radius", "length"], |reader| {
            Ok(FormPlan::Capsule {
                radius: reader.number("radius", SIZE)?,
                length: reader.number("length", SIZE)?,
            })
        }),
    ),
    (
        "cone",
        (&["radius", "height"], |reader| {
            Ok(FormPlan::Cone {
                radius: reader.number("radius", SIZE)?,
                height: reader.number("height", SIZE)?,
            })
        }),
    ),
    ("hull", (&["vertices", "file", "scale"], |reader| Vertices::read(reader).map(FormPlan::Hull))),
    (
        "mesh",
        (&["vertices", "triangles", "file", "scale"], |reader| {
            let vertices = Vertices::read(reader)?;
            let triangles =
                read_triangles(&lists(reader.table)?.require("triangles")?, vertices.points.len())?;
            Ok(FormPlan::Mesh(vertices, triangles))
        }),
    ),
];

impl FormPlan {
    /// Reads the form that the key `kind` names, from a table that may hold `other_keys` too.
    pub fn read(reader: &mut Reader, kind: &str, other_keys: &[&str]) -> Result<Self, SceneError> {
        let (size_keys, read_form) = reader.table.require(kind)?.choice(&FORMS)?;
        reader.table.allow(&[&[kind], size_keys, other_keys].concat())?;
        read_form(reader)
    }

    pub fn is_mesh(&self) -> bool {
        matches!(self, Self::Mesh(..))
    }

    pub fn build(&self, variables: &[f64]) -> Result<Shape, SceneError> {
        let value = |quantity: &Quantity| quantity.fixed(variables);
        Ok(match self {
            Self::Cylinder { radius, width } => {
                Shape::Cylinder { radius: value(radius)?, width: value(width)? }
            }
            Self::Box { size } => Shape::Box { size: size.fixed(variables)? },
            Self::Sphere { radius } => Shape::Sphere { radius: value(radius)? },
            Self::Capsule { radius, length } => {
                Shape::Capsule { radius: value(radius)?, length: value(length)? }
            }
            Self::Cone { radius, height } => Shape::Cone { radius: value(radius)?, height: value(height)? },
            Self::Hull(vertices) => {
                vertices.check_size(Shape::Hull(vertices.build(variables, Hull::new)?))?
            }
            Self::Mesh(vertices, triangles) => {
                Shape::Mesh(Arc::new(vertices.build(variables, |points| {
                    Mesh::new(triangles.iter().map(|triangle| triangle.map(|vertex| points[vertex])))
                })?))
            }
        })
    }
}

/// The points of a hull or a mesh.
#[derive(Debug)]
pub(super) struct Vertices {
    points: Vec<Vector>,
    scale: Quantity,
    place: Place,
    path: String,
}

impl Vertices {
    fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let list = lists(reader.table)?.require("vertices")?;
        let items = list.items("points [x, y, z]", MOST_VERTICES)?;
        let points =
            items.iter().map(|item| Vector::read(item, COORDINATE, Dependence::Parameters, reader.scope));
        Ok(Self {
            points: points.collect::<Result<_, _>>()?,
            scale: reader.number_or(1.0, "scale", SCALE)?,
            place: list.place(),
            path: reader.table.path.clone(),
        })
    }

    fn build<T>(
        &self,
        variables: &[f64],
        make: impl Fn(&[Vec3]) -> Result<T, MeshError>,
    ) -> Result<T, SceneError> {
        let scale = self.scale.fixed(variables)?;
        let points = self.points.iter().map(|point| Ok(point.fixed(variables)? * scale));
        make(&points.collect::<Result<Vec<_>, SceneError>>()?).map_err(|error| self.refuse(error))
    }

    /// Refuses a convex shape from these points whose size suggests a wrong unit.
    pub fn check_size(&self, shape: Shape) -> Result<Shape, SceneError> {
        let ([thinnest, _, longest], Range(least, most, _)) = (shape.sorted_extents(), SIZE);
        if thinnest < least || longest > most {
            return Err(self.refuse(format!(
                "the hull is {thinnest:.3e} m thick and {longest:.3e} m long, but both must be from \
                 {least} to {most} m; scale converts other units"
            )));
        }
        Ok(shape)
    }

    pub fn refuse(&self, problem: impl std::fmt::Display) -> SceneError {
        SceneError::File(self.place.clone(), format!("{}: {problem}", self.path))
    }
}

/// The table that holds a shape's lists: its own, or the one that the command has put in place of a file's name.
fn lists<'a>(shape: &Field<'a>) -> Result<Field<'a>, SceneError> {
    let Some(file) = shape.get("file") else { return Ok(shape.clone()) };
    if let Some(list) = shape.get("vertices").or(shape.get("triangles")) {
        Err(list.refuse("give either this or file, not both"))
    } else if file.text().is_ok() {
        Err(file.refuse("only the terrafmu command reads STL and OBJ files; pack the scene with it"))
    } else if file.value().is_some() {
        Err(file.expected("the name of an STL or OBJ file, in quotes"))
    } else {
        Ok(file)
    }
}

/// In the file, vertices count from 1.
fn read_triangles(list: &Field, vertices: usize) -> Result<Vec<[usize; 3]>, SceneError> {
    let index = |field: Field| match field.as_number() {
        Some(number) if number.fract() == 0.0 && (1.0..=vertices as f64).contains(&number) => {
            Ok(number as usize - 1)
        }
        _ => Err(field.expected(&format!("the number of a vertex, from 1 to {vertices}"))),
    };
    let triangle = |item: &Field| {
        let [a, b, c] = item.list(["first", "second", "third vertex"])?.map(index);
        Ok([a?, b?, c?])
    };
    list.items("triangles", MOST_TRIANGLES)?.iter().map(triangle).collect()
}
