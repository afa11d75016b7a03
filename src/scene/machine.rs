//! The bodies, shapes and joints of a scene, as plans that parameters turn into a mechanism.

use nalgebra::{Unit, UnitQuaternion};

use super::error::SceneError;
use super::expression::Dependence;
use super::file::Field;
use super::names::{PartNames, Parts};
use super::quantity::{Quantity, Range, Reader, Vector};
use super::scope::Scope;
use super::variable::RADIAN;
use crate::geometry::Shape;
use crate::math::{Pose, Vec3};
use crate::mechanism::{Body, BodyId, Drive, Joint, JointKind, Mechanism};
use crate::problem::join;
use crate::world::Collider;

const MOST_BODIES: usize = 256;
const MOST_SHAPES: usize = 256;
const MOST_JOINTS: usize = 512;

/// The parent of a joint that is carried by no body.
const WORLD: &str = "world";
/// Half a micrometre under 5 kN: rigid to the eye, and enough to share loads among redundant joints.
const DEFAULT_COMPLIANCE: f64 = 1e-10;
const DEFAULT_FRICTION: f64 = 0.6;

const MASS: Range = Range(1e-6, 1e9, "kg");
const INERTIA: Range = Range(1e-12, 1e12, "kg.m2");
const POSITION: Range = Range(-1e6, 1e6, "m");
const OFFSET: Range = Range(-100.0, 100.0, "m");
const SIZE: Range = Range(1e-3, 100.0, "m");
const ANGLE: Range = Range(-1e9, 1e9, RADIAN);
const VELOCITY: Range = Range(-1e3, 1e3, "m/s");
const SPIN: Range = Range(-1e6, 1e6, "rad/s");
const DIRECTION: Range = Range(-1e6, 1e6, "");
const FRICTION: Range = Range(0.0, 10.0, "");
const COMPLIANCE: Range = Range(0.0, 1.0, "m/N or rad/(N.m)");
const DAMPING: Range = Range(0.0, 1e12, "N.s/m or N.m.s/rad");
const EFFORT: Range = Range(-1e12, 1e12, "N or N.m");

/// The tables that describe a machine.
pub(super) struct MachineTables<'a> {
    bodies: Vec<Field<'a>>,
    shapes: Vec<Field<'a>>,
    joints: Vec<Field<'a>>,
}

impl<'a> MachineTables<'a> {
    pub fn new(root: &Field<'a>) -> Result<Self, SceneError> {
        let bodies = root.section("bodies", MOST_BODIES, Field::has_properties)?;
        if bodies.is_empty() {
            return Err(root.refuse("a scene needs at least one [bodies.NAME] table"));
        }
        if let Some(body) = bodies.iter().find(|body| body.key == WORLD) {
            return Err(body.refuse(format!("the name {WORLD} is kept for what does not move")));
        }
        Ok(Self {
            bodies,
            shapes: root.section("shapes", MOST_SHAPES, Field::has_properties)?,
            joints: root.section("joints", MOST_JOINTS, Field::has_properties)?,
        })
    }

    pub fn names(&self) -> Result<Parts, SceneError> {
        Ok(Parts {
            bodies: PartNames::new("body", &self.bodies)?,
            shapes: PartNames::new("shape", &self.shapes)?,
            joints: PartNames::new("joint", &self.joints)?,
        })
    }

    pub fn read(&self, scope: &mut Scope) -> Result<MachinePlan, SceneError> {
        Ok(MachinePlan {
            bodies: read_each(&self.bodies, scope, BodyPlan::read)?,
            shapes: read_each(&self.shapes, scope, ShapePlan::read)?,
            joints: read_each(&self.joints, scope, JointPlan::read)?,
        })
    }
}

fn read_each<Plan>(
    tables: &[Field],
    scope: &mut Scope,
    read: fn(&mut Reader) -> Result<Plan, SceneError>,
) -> Result<Vec<Plan>, SceneError> {
    tables.iter().map(|table| read(&mut Reader { table, scope })).collect()
}

/// A machine whose numbers are still expressions.
#[derive(Debug)]
pub(super) struct MachinePlan {
    bodies: Vec<BodyPlan>,
    shapes: Vec<ShapePlan>,
    joints: Vec<JointPlan>,
}

impl MachinePlan {
    pub fn mechanism(&self, variables: &[f64]) -> Result<Mechanism, SceneError> {
        Ok(Mechanism::new(
            self.bodies.iter().map(|body| body.build(variables)).collect::<Result<_, _>>()?,
            self.joints.iter().map(|joint| joint.build(variables)).collect::<Result<_, _>>()?,
        ))
    }

    pub fn colliders(&self, variables: &[f64]) -> Result<Vec<Collider>, SceneError> {
        self.shapes.iter().map(|shape| shape.build(variables)).collect()
    }

    /// Fills in the target of each joint that has a drive.
    pub fn drive_targets(&self, variables: &[f64], time: f64, targets: &mut [f64]) -> Result<(), SceneError> {
        for (target, joint) in targets.iter_mut().zip(&self.joints) {
            if let Some((_, quantity)) = &joint.drive {
                *target = quantity.evaluate(variables, time)?;
            }
        }
        Ok(())
    }
}

/// A position, and a turn by yaw about z, then pitch about the new y, then roll about the new x.
#[derive(Debug)]
struct PosePlan {
    position: Vector,
    roll_pitch_yaw: Vector,
}

impl PosePlan {
    const KEYS: &[&str] = &["position", "roll", "pitch", "yaw"];

    fn read(reader: &mut Reader, reach: Range) -> Result<Self, SceneError> {
        let [roll, pitch, yaw] = ["roll", "pitch", "yaw"].map(|key| reader.number_or(0.0, key, ANGLE));
        let position = reader.vector_or(Vec3::zeros(), "position", reach)?;
        Ok(Self { position, roll_pitch_yaw: Vector([roll?, pitch?, yaw?]) })
    }

    fn build(&self, variables: &[f64]) -> Result<Pose, SceneError> {
        let angles = self.roll_pitch_yaw.evaluate(variables)?;
        let turn = UnitQuaternion::from_euler_angles(angles.x, angles.y, angles.z);
        Ok(Pose::from_parts(self.position.evaluate(variables)?.into(), turn))
    }
}

#[derive(Debug)]
struct BodyPlan {
    mass: Quantity,
    inertia: Vector,
    pose: PosePlan,
    velocity: Vector,
    angular_velocity: Vector,
}

impl BodyPlan {
    fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        reader
            .table
            .allow(&[&["mass", "inertia", "velocity", "angularVelocity"], PosePlan::KEYS].concat())?;
        Ok(Self {
            mass: reader.number("mass", MASS)?,
            inertia: reader.vector("inertia", INERTIA)?,
            pose: PosePlan::read(reader, POSITION)?,
            velocity: reader.vector_or(Vec3::zeros(), "velocity", VELOCITY)?,
            angular_velocity: reader.vector_or(Vec3::zeros(), "angularVelocity", SPIN)?,
        })
    }

    fn build(&self, variables: &[f64]) -> Result<Body, SceneError> {
        Ok(Body {
            mass: self.mass.fixed(variables)?,
            inertia: self.inertia.evaluate(variables)?,
            start_pose: self.pose.build(variables)?,
            start_twist: join(
                &self.velocity.evaluate(variables)?,
                &self.angular_velocity.evaluate(variables)?,
            ),
        })
    }
}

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
struct ShapePlan {
    body: BodyId,
    form: FormPlan,
    pose: PosePlan,
    friction: Quantity,
}

impl ShapePlan {
    fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let (size_keys, read_form) = reader.table.require("type")?.choice(&FORMS)?;
        reader.table.allow(&[&["type", "body", "friction"], size_keys, PosePlan::KEYS].concat())?;
        Ok(Self {
            body: find_body(&reader.table.require("body")?, reader.scope)?,
            form: read_form(reader)?,
            pose: PosePlan::read(reader, OFFSET)?,
            friction: reader.number_or(DEFAULT_FRICTION, "friction", FRICTION)?,
        })
    }

    fn build(&self, variables: &[f64]) -> Result<Collider, SceneError> {
        let shape = match &self.form {
            FormPlan::Cylinder { radius, width } => {
                Shape::Cylinder { radius: radius.fixed(variables)?, width: width.fixed(variables)? }
            }
            FormPlan::Box { size } => Shape::Box { size: size.evaluate(variables)? },
            FormPlan::Sphere { radius } => Shape::Sphere { radius: radius.fixed(variables)? },
        };
        let (body_from_shape, friction) = (self.pose.build(variables)?, self.friction.fixed(variables)?);
        Ok(Collider { body: self.body, shape, body_from_shape, friction })
    }
}

#[derive(Debug)]
struct JointPlan {
    kind: JointKind,
    parent: Option<BodyId>,
    child: BodyId,
    anchor: Vector,
    axis: Vector,
    compliance: Quantity,
    damping: Quantity,
    drive: Option<(Drive, Quantity)>,
}

impl JointPlan {
    const KINDS: [(&str, JointKind); 3] =
        [("hinge", JointKind::Hinge), ("prismatic", JointKind::Prismatic), ("fixed", JointKind::Fixed)];

    fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let table = reader.table;
        let kind = table.require("type")?.choice(&Self::KINDS)?;
        let free_axis_keys: &[&str] =
            if kind == JointKind::Fixed { &[] } else { &["axis", "damping", "drive"] };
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
            drive: table.get("drive").map(|drive| read_drive(&drive, kind, reader.scope)).transpose()?,
        })
    }

    fn build(&self, variables: &[f64]) -> Result<Joint, SceneError> {
        let axis = Unit::try_new(self.axis.evaluate(variables)?, 1e-9);
        Ok(Joint {
            kind: self.kind,
            parent: self.parent,
            child: self.child,
            anchor: self.anchor.evaluate(variables)?,
            axis: axis
                .ok_or_else(|| self.axis.0[0].refuse("and the other two are all 0, which is no direction"))?,
            compliance: self.compliance.fixed(variables)?,
            damping: self.damping.fixed(variables)?,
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

fn find_body(field: &Field, scope: &Scope) -> Result<BodyId, SceneError> {
    scope.parts.bodies.find(field.text()?).map(BodyId).map_err(|message| field.refuse(message))
}
