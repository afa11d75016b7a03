//! The `[shapes]` table.

use super::{OFFSET, find_body, pose::PosePlan};
use crate::geometry::Shape;
use crate::mechanism::BodyId;
use crate::scene::error::SceneError;
use crate::scene::quantity::{FRICTION, Quantity, Range, Reader, Vector};
use crate::world::Collider;

const DEFAULT_FRICTION: f64 = 0.6;
const SIZE: Range = Range(1e-3, 100.0, "m");

#[derive(Debug)]
enum FormPlan {
    Cylinder { radius: Quantity, width: Quantity },
    Box { size: Box<Vector> },
    Sphere { radius: Quantity },
}

/// The keys that give a form's size, and how to read them.
type FormReader = (&'static [&'static str], fn(&mut Reader) -> Result<FormPlan, SceneError>);

const FORMS: [(&str, FormReader); 3] = [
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
];

#[derive(Debug)]
pub(super) struct ShapePlan {
    body: BodyId,
    form: FormPlan,
    pose: PosePlan,
    friction: Quantity,
}

impl ShapePlan {
    pub fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let (size_keys, read_form) = reader.table.require("type")?.choice(&FORMS)?;
        reader.table.allow(&[&["type", "body", "friction"], size_keys, PosePlan::KEYS].concat())?;
        Ok(Self {
            body: find_body(&reader.table.require("body")?, reader.scope)?,
            form: read_form(reader)?,
            pose: PosePlan::read(reader, OFFSET)?,
            friction: reader.number_or(DEFAULT_FRICTION, "friction", FRICTION)?,
        })
    }

    pub fn build(&self, variables: &[f64]) -> Result<Collider, SceneError> {
        let shape = match &self.form {
            FormPlan::Cylinder { radius, width } => {
                Shape::Cylinder { radius: radius.fixed(variables)?, width: width.fixed(variables)? }
            }
            FormPlan::Box { size } => Shape::Box { size: size.fixed(variables)? },
            FormPlan::Sphere { radius } => Shape::Sphere { radius: radius.fixed(variables)? },
        };
        let (body_from_shape, friction) = (self.pose.build(variables)?, self.friction.fixed(variables)?);
        Ok(Collider { body: self.body, shape, body_from_shape, friction })
    }
}
