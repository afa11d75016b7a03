//! The bodies, shapes and joints of a scene, as plans that parameters turn into a mechanism.

use nalgebra::{Unit, UnitQuaternion};

use super::error::SceneError;
use super::expression::{Dependence, Expression};
use super::file::Field;
use super::host::{self, HostPlan};
use super::names::{PartNames, Parts};
use super::quantity::{FRICTION, POSITION, Quantity, Range, Reader, SPIN, VELOCITY, Vector};
use super::scope::Scope;
use super::variable::{RADIAN, Variable};
use crate::geometry::Shape;
use crate::math::{Pose, Vec3};
use crate::mechanism::{Body, BodyId, Controls, Drive, Joint, JointKind, Mechanism, Port};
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
const OFFSET: Range = Range(-100.0, 100.0, "m");
const SIZE: Range = Range(1e-3, 100.0, "m");
const ANGLE: Range = Range(-1e9, 1e9, RADIAN);
const DIRECTION: Range = Range(-1e6, 1e6, "");
const COMPLIANCE: Range = Range(0.0, 1.0, "m/N or rad/(N.m)");
const DAMPING: Range = Range(0.0, 1e12, "N.s/m or N.m.s/rad");
const STIFFNESS: Range = Range(0.0, 1e12, "N/m or N.m/rad");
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

    /// Adds the inputs of the bodies with `host = true` to the table.
    pub fn declare_inputs(&self, table: &mut Vec<Variable>, scope: &mut Scope) -> Result<(), SceneError> {
        self.whole_ports().try_for_each(|(body, _)| host::declare_inputs(body, table, scope))
    }

    /// Adds their outputs, and returns the expressions.
    pub fn declare_outputs(
        &self,
        table: &mut Vec<Variable>,
        scope: &mut Scope,
    ) -> Result<Vec<Expression>, SceneError> {
        let mut outputs = Vec::new();
        self.whole_ports().try_for_each(|port| host::declare_outputs(port, table, scope, &mut outputs))?;
        Ok(outputs)
    }

    fn whole_ports(&self) -> impl Iterator<Item = (&Field<'a>, BodyId)> {
        self.bodies.iter().zip((0..).map(BodyId)).filter(|(body, _)| host::is_whole(body))
    }

    pub fn read(&self, table: &[Variable], scope: &mut Scope) -> Result<MachinePlan, SceneError> {
        let mut ports = Vec::new();
        for (index, body) in self.bodies.iter().enumerate() {
            let plan = HostPlan::read(body, table, scope)?;
            ports.extend(plan.map(|plan| PortPlan { name: body.key.clone(), body: BodyId(index), plan }));
        }
        let joints = read_each(&self.joints, scope, JointPlan::read)?;
        for (joint, table) in joints.iter().zip(&self.joints) {
            let holds = |port: &&PortPlan| port.body == joint.child || Some(port.body) == joint.parent;
            if let Some(PortPlan { name, .. }) = ports.iter().find(holds) {
                return Err(table.refuse(format!("the host moves {name}, so no joint may hold it")));
            }
        }
        Ok(MachinePlan {
            bodies: read_each(&self.bodies, scope, BodyPlan::read)?,
            shapes: read_each(&self.shapes, scope, ShapePlan::read)?,
            joints,
            ports,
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
    pub ports: Vec<PortPlan>,
}

/// A body that the host moves.
#[derive(Debug)]
pub(super) struct PortPlan {
    pub name: String,
    body: BodyId,
    pub plan: HostPlan,
}

impl MachinePlan {
    pub fn mechanism(&self, variables: &[f64], colliders: &[Collider]) -> Result<Mechanism, SceneError> {
        let port = |&PortPlan { body, ref plan, .. }| Port {
            body,
            hosting: plan.hosting(),
            is_round: colliders.iter().all(|collider| collider.body != body || collider.is_round()),
        };
        Ok(Mechanism::new(
            self.bodies.iter().map(|body| body.build(variables)).collect::<Result<_, _>>()?,
            self.joints.iter().map(|joint| joint.build(variables)).collect::<Result<_, _>>()?,
            self.ports.iter().map(port).collect(),
        ))
    }

    /// The ports' inputs, by index, with the values that leave their bodies as they start.
    pub fn port_starts(&self, variables: &[f64]) -> Result<Vec<(usize, f64)>, SceneError> {
        let mut starts = Vec::new();
        for port in &self.ports {
            starts.extend(port.plan.start_from(&self.bodies[port.body.0].build(variables)?));
        }
        Ok(starts)
    }

    pub fn colliders(&self, variables: &[f64]) -> Result<Vec<Collider>, SceneError> {
        self.shapes.iter().map(|shape| shape.build(variables)).collect()
    }

    /// Fills in the load of each body that has one, and the target of each joint that has a drive.
    pub fn write_controls(
        &self,
        variables: &[f64],
        time: f64,
        controls: &mut Controls,
    ) -> Result<(), SceneError> {
        for (load, body) in controls.loads.iter_mut().zip(&self.bodies) {
            let [force, torque] = body.load.each_ref().map(|half| {
                half.as_ref().map_or(Ok(Vec3::zeros()), |vector| vector.evaluate(variables, time))
            });
            *load = join(&force?, &torque?);
        }
        for (target, joint) in controls.drive_targets.iter_mut().zip(&self.joints) {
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
        let angles = self.roll_pitch_yaw.fixed(variables)?;
        let turn = UnitQuaternion::from_euler_angles(angles.x, angles.y, angles.z);
        Ok(Pose::from_parts(self.position.fixed(variables)?.into(), turn))
    }
}

#[derive(Debug)]
struct BodyPlan {
    mass: Quantity,
    inertia: Vector,
    pose: PosePlan,
    velocity: Vector,
    angular_velocity: Vector,
    damping: Vector,
    /// Force and torque.
    load: [Option<Vector>; 2],
}

impl BodyPlan {
    fn read(reader: &mut Reader) -> Result<Self, SceneError> {
        let table = reader.table;
        // What acts on a body of the host's is the host's affair.
        let load_keys: &[&str] = if host::is_whole(table) { &[] } else { &["force", "torque", "damping"] };
        let keys = ["mass", "inertia", "velocity", "angularVelocity", host::KEY];
        table.allow(&[&keys, load_keys, PosePlan::KEYS].concat())?;
        let [force, torque] = ["force", "torque"].map(|key| {
            table
                .get(key)
                .map(|field| Vector::read(&field, EFFORT, Dependence::Inputs, reader.scope))
                .transpose()
        });
        Ok(Self {
            mass: reader.number("mass", MASS)?,
            inertia: reader.vector("inertia", INERTIA)?,
            pose: PosePlan::read(reader, POSITION)?,
            velocity: reader.vector_or(Vec3::zeros(), "velocity", VELOCITY)?,
            angular_velocity: reader.vector_or(Vec3::zeros(), "angularVelocity", SPIN)?,
            damping: reader.vector_or(Vec3::zeros(), "damping", DAMPING)?,
            load: [force?, torque?],
        })
    }

    fn build(&self, variables: &[f64]) -> Result<Body, SceneError> {
        Ok(Body {
            mass: self.mass.fixed(variables)?,
            inertia: self.inertia.fixed(variables)?,
            damping: self.damping.fixed(variables)?,
            start_pose: self.pose.build(variables)?,
            start_twist: join(&self.velocity.fixed(variables)?, &self.angular_velocity.fixed(variables)?),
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
            FormPlan::Box { size } => Shape::Box { size: size.fixed(variables)? },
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
    stiffness: Quantity,
    drive: Option<(Drive, Quantity)>,
}

impl JointPlan {
    const KINDS: [(&str, JointKind); 3] =
        [("hinge", JointKind::Hinge), ("prismatic", JointKind::Prismatic), ("fixed", JointKind::Fixed)];

    fn read(reader: &mut Reader) -> Result<Self, SceneError> {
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

    fn build(&self, variables: &[f64]) -> Result<Joint, SceneError> {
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

fn find_body(field: &Field, scope: &Scope) -> Result<BodyId, SceneError> {
    scope.parts.bodies.find(&field.text_with_names()?).map(BodyId).map_err(|message| field.refuse(message))
}
