//! The bodies, shapes and joints of a scene, as plans that parameters turn into a mechanism.

mod body;
mod freedom;
mod joint;
mod pose;
mod shape;
mod tread;

use body::BodyPlan;
use joint::JointPlan;
pub(super) use pose::PosePlan;
use shape::ShapePlan;

use crate::math::Vec3;
use crate::mechanism::{BodyId, Controls, Mechanism, Port};
use crate::problem::join;
use crate::scene::error::SceneError;
use crate::scene::expression::Expression;
use crate::scene::file::Field;
use crate::scene::host::{self, HostPlan};
use crate::scene::names::{PartNames, Parts};
use crate::scene::quantity::{Range, Reader};
use crate::scene::scope::Scope;
use crate::scene::variable::{RADIAN, Variable};
use crate::world::{Collider, CollisionModel};

const MOST_BODIES: usize = 256;
const MOST_SHAPES: usize = 256;
const MOST_JOINTS: usize = 512;

/// What carries a joint or a shape that no body carries.
const WORLD: &str = "world";

const OFFSET: Range = Range(-100.0, 100.0, "m");
const ANGLE: Range = Range(-1e9, 1e9, RADIAN);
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
        if bodies.is_empty() && root.get(super::solid::SECTION).is_none() {
            return Err(root.refuse("a scene needs at least one [bodies.NAME] table, or a [solid]"));
        }
        if let Some(body) = bodies.iter().find(|body| body.key == WORLD) {
            return Err(body.refuse(format!("the name {WORLD} is kept for what does not move")));
        }
        let mut shapes = root.section("shapes", MOST_SHAPES, Field::has_properties)?;
        shapes.sort_by_key(shape::is_static);
        Ok(Self { bodies, shapes, joints: root.section("joints", MOST_JOINTS, Field::has_properties)? })
    }

    pub fn names(&self) -> Result<Parts, SceneError> {
        Ok(Parts {
            moving_shapes: self.shapes.partition_point(|table| !shape::is_static(table)),
            bodies: PartNames::new("body", &self.bodies)?,
            shapes: PartNames::new("shape", &self.shapes)?,
            joints: PartNames::new("joint", &self.joints)?,
            freedoms: self.joints.iter().map(joint::freedom_names).collect::<Result<_, _>>()?,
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
    pub body: BodyId,
    pub plan: HostPlan,
}

impl MachinePlan {
    pub fn mechanism(&self, variables: &[f64], colliders: &[Collider]) -> Result<Mechanism, SceneError> {
        let port = |&PortPlan { body, ref plan, .. }| Port {
            body,
            hosting: plan.hosting(),
            is_round: colliders.iter().all(|collider| collider.body != body || collider.is_round()),
        };
        let bodies: Vec<_> =
            self.bodies.iter().map(|body| body.build(variables)).collect::<Result<_, _>>()?;
        let joints =
            self.joints.iter().map(|joint| joint.build(variables, &bodies)).collect::<Result<_, _>>()?;
        Ok(Mechanism::new(bodies, joints, self.ports.iter().map(port).collect()))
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
        self.shapes.iter().filter_map(|shape| shape.collider(variables)).collect()
    }

    pub fn collisions(&self, variables: &[f64]) -> Result<CollisionModel, SceneError> {
        let joined: Vec<_> =
            self.joints.iter().filter_map(|joint| Some([joint.parent?, joint.child])).collect();
        shape::collisions(&self.shapes, &joined, variables)
    }

    /// Each tyre's collider and its pressure, Pa.
    pub fn pressures(
        &self,
        variables: &[f64],
        time: f64,
    ) -> impl Iterator<Item = (usize, Result<f64, SceneError>)> {
        let tyres =
            self.shapes.iter().enumerate().filter_map(|(index, shape)| Some((index, shape.tyre.as_ref()?)));
        tyres.map(move |(index, tyre)| (index, tyre.pressure.evaluate(variables, time)))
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
        for (targets, joint) in controls.drive_targets.iter_mut().zip(&self.joints) {
            for (target, freedom) in targets.iter_mut().zip(&joint.freedoms) {
                *target = freedom.drive_target(variables, time)?;
            }
        }
        Ok(())
    }
}

fn find_body(field: &Field, scope: &Scope) -> Result<BodyId, SceneError> {
    scope.parts.bodies.find(&field.text_with_names()?).map(BodyId).map_err(|message| field.refuse(message))
}
