//! The `[joints]` table.

use super::{ANGLE, DAMPING, EFFORT, OFFSET, WORLD, find_body};
use crate::math::Vec3;
use crate::mechanism::{BodyId, Drive, Joint, JointKind};
use crate::scene::error::SceneError;
use crate::scene::expression::Dependence;
use crate::scene::file::Field;
use crate::scene::quantity::{POSITION, Quantity, Range, Reader, SPIN, VELOCITY, Vector};
use crate::scene::scope::Scope;
use nalgebra::Unit;

/// Half a micrometre under 5 kN: rigid to the eye, and enough to share loads among redundant joints.
const DEFAULT_COMPLIANCE: f64 = 1e-10;
const DIRECTION: Range = Range(-1e6, 1e6, "");
const COMPLIANCE: Range = Range(0.0, 1.0, "m/N or rad/(N.m)");
const STIFFNESS: Range = Range(0.0, 1e12, "N/m or N.m/rad");

#[derive(Debug)]
pub(super) struct JointPlan {
    kind: JointKind,
    pub parent: Option<BodyId>,
    pub child: BodyId,
    anchor: Vector,
    axis: Vector,
    compliance: Quantity,
    damping: Quantity,
    stiffness: Quantity,
    pub drive: Option<(Drive, Quantity)>,
}

impl JointPlan {
    const KINDS: [(&str, JointKind); 3] =
        [("hinge", JointKind::Hinge), ("prismatic", JointKind::Prismatic), ("fixed", JointKind::Fixed)];

    pub fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let table = reader.table;
        let kind = table.require("type")?.choice(&Self::KINDS)?;
        let free_axis_keys: &[&str] =
            if kind == JointKind::Fixed { &[] } else { &["axis", "damping", "stiffness", "drive"] };
        table.allow(&[&["type", "parent", "child", "anchor", "compliance"], free_axis_keys].concat())?;

        let child = find_body(&table.require("child")?, reader.scope)?;
        let parent_field = table.require("parent")?;
        let parent =
            (parent_field.text()? != WORLD).then(|| find_body(&parent_field, reader.scope)).transpose()?;
        if parent == Some(child) {
            return Err(parent_field.refuse("a body cannot be joined to itself"));
        }
        Ok(Self {
            kind,
            parent,
            child,
            anchor: reader.vector_or(Vec3::zeros(), "anchor", OFFSET)?,
            axis: match kind {
                JointKind::Fixed => reader.vector_or(Vec3::z(), "axis", DIRECTION)?,
                JointKind::Hinge | JointKind::Prismatic => reader.vector("axis", DIRECTION)?,
            },
            compliance: reader.number_or(DEFAULT_COMPLIANCE, "compliance", COMPLIANCE)?,
            damping: reader.number_or(0.0, "damping", DAMPING)?,
            stiffness: reader.number_or(0.0, "stiffness", STIFFNESS)?,
            drive: table.get("drive").map(|drive| read_drive(&drive, kind, reader.scope)).transpose()?,
        })
    }

    pub fn build(&self, variables: &[f64]) -> Result<Joint, SceneError> {
        let axis = Unit::try_new(self.axis.fixed(variables)?, 1e-9);
        Ok(Joint {
            kind: self.kind,
            parent: self.parent,
            child: self.child,
            anchor: self.anchor.fixed(variables)?,
            axis: axis
                .ok_or_else(|| self.axis.0[0].refuse("and the other two are all 0, which is no direction"))?,
            compliance: self.compliance.fixed(variables)?,
            damping: self.damping.fixed(variables)?,
            stiffness: self.stiffness.fixed(variables)?,
            drive: self.drive.as_ref().map(|(drive, _)| *drive),
        })
    }
}

fn read_drive(table: &Field, joint: JointKind, scope: &mut Scope) -> Result<(Drive, Quantity), SceneError> {
    table.allow(&["speed", "position", "effort"])?;
    let entries = table.entries()?;
    let [target] = entries.as_slice() else {
        return Err(table.refuse("give exactly one of speed, position and effort"));
    };
    let is_hinge = joint == JointKind::Hinge;
    let (drive, range) = match target.key.as_str() {
        "speed" => (Drive::Speed, if is_hinge { SPIN } else { VELOCITY }),
        "position" => (Drive::Position, if is_hinge { ANGLE } else { POSITION }),
        _ => (Drive::Effort, EFFORT),
    };
    Ok((drive, Quantity::read(target, range, Dependence::Inputs, scope)?))
}
