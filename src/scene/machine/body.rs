//! The `[bodies]` table.

use super::{DAMPING, EFFORT, pose::PosePlan};
use crate::math::Vec3;
use crate::mechanism::Body;
use crate::problem::join;
use crate::scene::error::SceneError;
use crate::scene::expression::Dependence;
use crate::scene::host;
use crate::scene::quantity::{POSITION, Quantity, Range, Reader, SPIN, VELOCITY, Vector};

const MASS: Range = Range(1e-6, 1e9, "kg");
const INERTIA: Range = Range(1e-12, 1e12, "kg.m2");

#[derive(Debug)]
pub(super) struct BodyPlan {
    mass: Quantity,
    inertia: Vector,
    pose: PosePlan,
    velocity: Vector,
    angular_velocity: Vector,
    damping: Vector,
    /// Force and torque.
    pub load: [Option<Vector>; 2],
}

impl BodyPlan {
    pub fn read(reader: &mut Reader) -> Result<Self, SceneError> {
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

    pub fn build(&self, variables: &[f64]) -> Result<Body, SceneError> {
        Ok(Body {
            mass: self.mass.fixed(variables)?,
            inertia: self.inertia.fixed(variables)?,
            damping: self.damping.fixed(variables)?,
            start_pose: self.pose.build(variables)?,
            start_twist: join(&self.velocity.fixed(variables)?, &self.angular_velocity.fixed(variables)?),
        })
    }
}
