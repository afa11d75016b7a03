//! The `[shapes]` table, and the rule for which shapes touch each other.

use super::{OFFSET, WORLD, find_body, pose::PosePlan};
use crate::mechanism::BodyId;
use crate::scene::error::SceneError;
use crate::scene::file::Field;
use crate::scene::form::FormPlan;
use crate::scene::quantity::{FRICTION, POSITION, Quantity, Range, Reader};
use crate::world::{Collider, CollisionModel, Obstacle, ShapePair};

const DEFAULT_FRICTION: f64 = 0.6;
const RESTITUTION: Range = Range(0.0, 1.0, "");

#[derive(Debug)]
pub(super) struct ShapePlan {
    /// None if it is static.
    body: Option<BodyId>,
    form: FormPlan,
    pose: PosePlan,
    friction: Quantity,
    restitution: Quantity,
    collides: bool,
}

/// Whether a shape's table puts it on no body.
pub(super) fn is_static(table: &Field) -> bool {
    matches!(table.optional_text("body"), Ok(Some(WORLD)))
}

impl ShapePlan {
    pub fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let (table, is_static) = (reader.table, is_static(reader.table));
        let moving_keys: &[&str] = if is_static { &[] } else { &["collides"] };
        let keys = [&["body", "friction", "restitution"], moving_keys, PosePlan::KEYS].concat();
        let form = FormPlan::read(reader, "type", &keys)?;
        let body = (!is_static).then(|| find_body(&table.require("body")?, reader.scope)).transpose()?;
        if form.is_mesh() && !is_static {
            return Err(table.refuse(format!("a mesh cannot move; write body = \"{WORLD}\", or use hulls")));
        }
        let as_boolean = |field: Field| {
            field.value().and_then(toml_edit::Value::as_bool).ok_or_else(|| field.expected("true or false"))
        };
        Ok(Self {
            body,
            form,
            pose: PosePlan::read(reader, if is_static { POSITION } else { OFFSET })?,
            friction: reader.number_or(DEFAULT_FRICTION, "friction", FRICTION)?,
            restitution: reader.number_or(0.0, "restitution", RESTITUTION)?,
            collides: table.get("collides").map_or(Ok(is_static), as_boolean)?,
        })
    }

    /// None if it is static.
    pub fn collider(&self, variables: &[f64]) -> Option<Result<Collider, SceneError>> {
        self.body.map(|body| {
            let (shape, body_from_shape) = (self.form.build(variables)?, self.pose.build(variables)?);
            Ok(Collider { body, shape, body_from_shape, friction: self.friction.fixed(variables)? })
        })
    }

    fn touches(&self, other: &Self, joined: &[[BodyId; 2]]) -> bool {
        let are_joined = |a, b| joined.contains(&[a, b]) || joined.contains(&[b, a]);
        (self.collides || other.collides)
            && self.body != other.body
            && !self.body.zip(other.body).is_some_and(|(a, b)| are_joined(a, b))
    }
}

/// From shapes with the static ones last, and the pairs of bodies that share a joint.
pub(super) fn collisions(
    shapes: &[ShapePlan],
    joined: &[[BodyId; 2]],
    variables: &[f64],
) -> Result<CollisionModel, SceneError> {
    let mut model = CollisionModel::default();
    let mut surfaces = Vec::new();
    for (second, shape) in shapes.iter().enumerate() {
        let (friction, restitution) = (shape.friction.fixed(variables)?, shape.restitution.fixed(variables)?);
        surfaces.push((friction, restitution));
        if shape.body.is_none() {
            model.obstacles.push(Obstacle::new(
                shape.form.build(variables)?,
                shape.pose.build(variables)?,
                friction,
            ));
        }
        model.pairs.extend((0..second).filter(|&first| shapes[first].touches(shape, joined)).map(|first| {
            ShapePair {
                shapes: [first, second],
                friction: (surfaces[first].0 * friction).sqrt(),
                restitution: surfaces[first].1.max(restitution),
            }
        }));
    }
    Ok(model)
}
