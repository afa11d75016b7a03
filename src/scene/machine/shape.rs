//! The `[shapes]` table, and the rule for which shapes touch each other.

use super::tread::{LUGS, LugPlan, TYRE, TyrePlan};
use super::{OFFSET, WORLD, find_body, pose::PosePlan};
use crate::geometry::{Relief, Shape, SplitMesh, split_relief};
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
    lugs: Option<LugPlan>,
    pub tyre: Option<TyrePlan>,
}

/// Whether a shape's table puts it on no body.
pub(super) fn is_static(table: &Field) -> bool {
    matches!(table.optional_text("body"), Ok(Some(WORLD)))
}

impl ShapePlan {
    pub fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let (table, is_static) = (reader.table, is_static(reader.table));
        let moving_keys: &[&str] = if is_static { &[] } else { &["collides", LUGS, TYRE] };
        let keys = [&["body", "friction", "restitution"], moving_keys, PosePlan::KEYS].concat();
        let form = FormPlan::read(reader, "type", &keys)?;
        let body = (!is_static).then(|| find_body(&table.require("body")?, reader.scope)).transpose()?;
        let is_cylinder = matches!(form, FormPlan::Cylinder { .. });
        if let Some(lugs) = table.get(LUGS).filter(|_| !is_cylinder) {
            return Err(lugs.refuse("only a cylinder can be given lugs; a mesh brings its own"));
        } else if let Some(tyre) = table.get(TYRE).filter(|_| !is_cylinder && !form.is_mesh()) {
            return Err(tyre.refuse("only a cylinder, or the mesh of a wheel, can be a tyre"));
        }
        let lugs =
            table.get(LUGS).map(|table| LugPlan::read(&mut Reader { table: &table, scope: reader.scope }));
        let tyre =
            table.get(TYRE).map(|table| TyrePlan::read(&mut Reader { table: &table, scope: reader.scope }));
        let as_boolean = |field: Field| {
            field.value().and_then(toml_edit::Value::as_bool).ok_or_else(|| field.expected("true or false"))
        };
        Ok(Self {
            body,
            form,
            lugs: lugs.transpose()?,
            tyre: tyre.transpose()?,
            pose: PosePlan::read(reader, if is_static { POSITION } else { OFFSET })?,
            friction: reader.number_or(DEFAULT_FRICTION, "friction", FRICTION)?,
            restitution: reader.number_or(0.0, "restitution", RESTITUTION)?,
            collides: table.get("collides").map_or(Ok(is_static), as_boolean)?,
        })
    }

    /// None if it is static.
    pub fn collider(&self, variables: &[f64]) -> Option<Result<Collider, SceneError>> {
        self.body.map(|body| {
            let (mut shape, mut body_from_shape) = (self.form.build(variables)?, self.pose.build(variables)?);
            let mut relief = self.lugs.as_ref().map_or(Ok(None), |lugs| lugs.build(variables, &shape))?;
            if let (Shape::Mesh(mesh), FormPlan::Mesh(vertices, _)) = (&shape, &self.form) {
                let SplitMesh { core, relief: triangles, mesh_from_core } =
                    split_relief(mesh).map_err(|error| vertices.refuse(error))?;
                relief = Relief::new(&core, triangles);
                (shape, body_from_shape) = (vertices.check_size(core)?, body_from_shape * mesh_from_core);
            }
            let tyre = self.tyre.as_ref().map(|tyre| tyre.build(variables, &shape)).transpose()?;
            Ok(Collider {
                body,
                shape,
                body_from_shape,
                friction: self.friction.fixed(variables)?,
                relief,
                tyre,
            })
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
