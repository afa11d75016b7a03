//! The `[joints]` table.

use nalgebra::Unit;

use super::freedom::{COMPLIANCE, FreedomPlan, Measure};
use super::{DAMPING, OFFSET, WORLD, find_body};
use crate::math::Vec3;
use crate::mechanism::{Body, BodyId, FREEDOMS, Joint, JointKind};
use crate::scene::error::{SceneError, readable};
use crate::scene::file::Field;
use crate::scene::quantity::{POSITION, Quantity, Range, Reader, Vector};

/// Half a micrometre under 5 kN: rigid to the eye, and enough to share loads among redundant joints.
const DEFAULT_COMPLIANCE: f64 = 1e-10;
const DIRECTION: Range = Range(-1e6, 1e6, "");
/// The largest cosine between a universal joint's axes. It allows for directions of three digits.
const MOST_SKEW: f64 = 2e-3;
/// Of a distance joint at the start, m.
const LEAST_LENGTH: f64 = 1e-3;
const GEOMETRIC_STIFFNESS: &str = "geometricStiffness";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Type {
    Hinge,
    Prismatic,
    Cylindrical,
    Universal,
    Ball,
    Distance,
    Fixed,
}

impl Type {
    fn read(table: &Field) -> Result<Self, SceneError> {
        table.require("type")?.choice(&[
            ("hinge", Self::Hinge),
            ("prismatic", Self::Prismatic),
            ("cylindrical", Self::Cylindrical),
            ("universal", Self::Universal),
            ("ball", Self::Ball),
            ("distance", Self::Distance),
            ("fixed", Self::Fixed),
        ])
    }

    /// Each freedom's table. The keys of a sole freedom stand in the joint's own.
    fn freedoms(self) -> &'static [(&'static str, Measure)] {
        match self {
            Self::Hinge => &[("", Measure::Angle)],
            Self::Prismatic | Self::Distance => &[("", Measure::Length)],
            Self::Cylindrical => &[("slide", Measure::Length), ("turn", Measure::Angle)],
            Self::Universal => &[("first", Measure::Angle), ("second", Measure::Angle)],
            Self::Ball => &[("swing", Measure::Swing), ("twist", Measure::Angle)],
            Self::Fixed => &[],
        }
    }

    fn keys(self) -> Vec<&'static str> {
        let mut keys = vec!["type", "parent", "child", "anchor", "compliance"];
        keys.extend_from_slice(match self {
            Self::Hinge => &["axis", GEOMETRIC_STIFFNESS],
            Self::Prismatic | Self::Cylindrical => &["axis"],
            Self::Universal => &["axis", "secondAxis", GEOMETRIC_STIFFNESS],
            Self::Ball => &["axis", "damping", GEOMETRIC_STIFFNESS],
            Self::Distance => &["parentAnchor", GEOMETRIC_STIFFNESS],
            Self::Fixed => &[],
        });
        match self.freedoms() {
            [(_, sole)] => keys.extend(sole.keys()),
            several => keys.extend(several.iter().map(|freedom| freedom.0)),
        }
        keys
    }
}

/// The names by which sensors tell a joint's freedoms apart; none if it has fewer than two.
pub(super) fn freedom_names(table: &Field) -> Result<Vec<&'static str>, SceneError> {
    Ok(Type::read(table)?
        .freedoms()
        .iter()
        .map(|freedom| freedom.0)
        .filter(|name| !name.is_empty())
        .collect())
}

#[derive(Debug)]
enum KindPlan {
    Known(JointKind),
    Universal { second_axis: Vector },
    Ball { damping: Quantity },
    Distance { parent_anchor: Vector },
}

#[derive(Debug)]
pub(super) struct JointPlan {
    kind: KindPlan,
    pub parent: Option<BodyId>,
    pub child: BodyId,
    anchor: Vector,
    axis: Vector,
    compliance: Quantity,
    has_geometric_stiffness: bool,
    pub freedoms: [FreedomPlan; FREEDOMS],
}

impl JointPlan {
    pub fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let table = reader.table;
        let kind = Type::read(table)?;
        table.allow(&kind.keys())?;

        let child = find_body(&table.require("child")?, reader.scope)?;
        let parent_field = table.require("parent")?;
        let parent =
            (parent_field.text()? != WORLD).then(|| find_body(&parent_field, reader.scope)).transpose()?;
        if parent == Some(child) {
            return Err(parent_field.refuse("a body cannot be joined to itself"));
        }
        let is_true = |field: Field| {
            field.value().and_then(|value| value.as_bool()).ok_or_else(|| field.expected("true or false"))
        };
        let swivels = matches!(kind, Type::Hinge | Type::Universal | Type::Ball | Type::Distance);
        Ok(Self {
            kind: match kind {
                Type::Hinge => KindPlan::Known(JointKind::Hinge),
                Type::Prismatic => KindPlan::Known(JointKind::Prismatic),
                Type::Cylindrical => KindPlan::Known(JointKind::Cylindrical),
                Type::Fixed => KindPlan::Known(JointKind::Fixed),
                Type::Universal => {
                    KindPlan::Universal { second_axis: reader.vector("secondAxis", DIRECTION)? }
                }
                Type::Ball => KindPlan::Ball { damping: reader.number_or(0.0, "damping", DAMPING)? },
                Type::Distance => {
                    KindPlan::Distance { parent_anchor: reader.vector("parentAnchor", POSITION)? }
                }
            },
            parent,
            child,
            anchor: reader.vector_or(Vec3::zeros(), "anchor", OFFSET)?,
            axis: match kind {
                Type::Fixed | Type::Ball | Type::Distance => {
                    reader.vector_or(Vec3::z(), "axis", DIRECTION)?
                }
                _ => reader.vector("axis", DIRECTION)?,
            },
            compliance: reader.number_or(DEFAULT_COMPLIANCE, "compliance", COMPLIANCE)?,
            has_geometric_stiffness: table.get(GEOMETRIC_STIFFNESS).map_or(Ok(swivels), is_true)?,
            freedoms: read_freedoms(reader, kind)?,
        })
    }

    pub fn build(&self, variables: &[f64], bodies: &[Body]) -> Result<Joint, SceneError> {
        let (axis, compliance) = (direction(&self.axis, variables)?, self.compliance.fixed(variables)?);
        let [first, second] = self.freedoms.each_ref().map(|freedom| freedom.build(variables, compliance));
        let joint = Joint {
            kind: self.kind.build(variables, &axis)?,
            parent: self.parent,
            child: self.child,
            anchor: self.anchor.fixed(variables)?,
            axis,
            compliance,
            has_geometric_stiffness: self.has_geometric_stiffness,
            freedoms: [first?, second?],
        };
        match (&self.kind, joint.start_length(bodies)) {
            (KindPlan::Distance { parent_anchor }, length) if length < LEAST_LENGTH => Err(parent_anchor.0
                [0]
            .refuse(&format!(
                "and the other two lie {} m from the anchor, but must be at least {LEAST_LENGTH} m from it",
                readable(length)
            ))),
            _ => Ok(joint),
        }
    }
}

impl KindPlan {
    fn build(&self, variables: &[f64], axis: &Vec3) -> Result<JointKind, SceneError> {
        Ok(match self {
            Self::Known(kind) => *kind,
            Self::Ball { damping } => JointKind::Ball { damping: damping.fixed(variables)? },
            Self::Distance { parent_anchor } => {
                JointKind::Distance { parent_anchor: parent_anchor.fixed(variables)? }
            }
            Self::Universal { second_axis: plan } => {
                let second_axis = direction(plan, variables)?;
                if second_axis.dot(axis).abs() > MOST_SKEW {
                    let degrees = readable((second_axis.angle(axis).to_degrees() * 10.0).round() / 10.0);
                    let problem =
                        format!("and the other two point {degrees} deg from axis, but must be at 90 deg");
                    return Err(plan.0[0].refuse(&problem));
                }
                JointKind::Universal { second_axis }
            }
        })
    }
}

fn read_freedoms(reader: &mut Reader, kind: Type) -> Result<[FreedomPlan; FREEDOMS], SceneError> {
    let mut plans: [FreedomPlan; FREEDOMS] = Default::default();
    for (plan, &(name, measure)) in plans.iter_mut().zip(kind.freedoms()) {
        if kind == Type::Distance && measure.keys().iter().all(|key| reader.table.get(key).is_none()) {
            *plan = FreedomPlan::rod();
        } else if name.is_empty() {
            *plan = FreedomPlan::read(reader, measure)?;
        } else if let Some(table) = reader.table.get(name) {
            table.allow(measure.keys())?;
            *plan = FreedomPlan::read(&mut Reader { table: &table, scope: reader.scope }, measure)?;
        }
    }
    Ok(plans)
}

fn direction(plan: &Vector, variables: &[f64]) -> Result<Unit<Vec3>, SceneError> {
    Unit::try_new(plan.fixed(variables)?, 1e-9)
        .ok_or_else(|| plan.0[0].refuse("and the other two are all 0, which is no direction"))
}
