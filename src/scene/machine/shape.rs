//! The `[shapes]` table.

use super::{OFFSET, find_body, pose::PosePlan};
use crate::mechanism::BodyId;
use crate::scene::error::SceneError;
use crate::scene::form::FormPlan;
use crate::scene::quantity::{FRICTION, Quantity, Reader};
use crate::world::Collider;

const DEFAULT_FRICTION: f64 = 0.6;

#[derive(Debug)]
pub(super) struct ShapePlan {
    body: BodyId,
    form: FormPlan,
    pose: PosePlan,
    friction: Quantity,
}

impl ShapePlan {
    pub fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let form = FormPlan::read(reader, "type", &[&["body", "friction"], PosePlan::KEYS].concat())?;
        if form.is_mesh() {
            return Err(reader.table.refuse("a mesh cannot move; use one or more hulls"));
        }
        Ok(Self {
            body: find_body(&reader.table.require("body")?, reader.scope)?,
            form,
            pose: PosePlan::read(reader, OFFSET)?,
            friction: reader.number_or(DEFAULT_FRICTION, "friction", FRICTION)?,
        })
    }

    pub fn build(&self, variables: &[f64]) -> Result<Collider, SceneError> {
        let shape = self.form.build(variables)?;
        let (body_from_shape, friction) = (self.pose.build(variables)?, self.friction.fixed(variables)?);
        Ok(Collider { body: self.body, shape, body_from_shape, friction })
    }
}
