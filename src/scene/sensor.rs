//! What outputs can measure.

use serde::{Deserialize, Serialize};

use super::error::quoted;
use super::names::Parts;
use super::rut::Trail;
use super::solid::SolidSensor;
use crate::math::{Pose, Vec3, Vec6};
use crate::mechanism::{BodyId, FreedomId};
use crate::problem::split;
use crate::world::{Collider, World};

/// Each sensor's name and arguments.
const SIGNATURES: [(&str, &str); 22] = [
    ("groundForce", "shape, axis"),
    ("groundTorque", "shape, axis"),
    ("driveEffort", "joint"),
    ("limitEffort", "joint"),
    ("jointPosition", "joint"),
    ("jointSpeed", "joint"),
    ("position", "body, x|y|z"),
    ("orientation", "body, w|x|y|z"),
    ("velocity", "body, axis"),
    ("angularVelocity", "body, axis"),
    ("sinkage", "shape"),
    ("rutDepth", "shape"),
    ("slip", "shape"),
    ("groundHeight", "shape"),
    ("deflection", "shape"),
    ("contactArea", "shape"),
    ("soilStress", "shape, parameter"),
    ("faceForce", "side, x|y|z"),
    ("faceShift", "side, x|y|z"),
    ("facePressure", "side"),
    ("faceArea", "side"),
    ("solid", "volume|particles|residual|passes"),
];

/// Slower than this, m/s, a wheel is at rest and has no slip.
const RESTING_SPEED: f64 = 5e-3;

/// A direction: an axis of the world or of a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Axis {
    body: Option<BodyId>,
    index: usize,
}

impl Axis {
    /// Reads `z` or `chassis.z`.
    fn parse(text: &str, parts: &Parts) -> Result<Self, String> {
        match text.rsplit_once('.') {
            Some((body, axis)) => {
                Ok(Self { body: Some(BodyId(parts.bodies.find(body)?)), index: coordinate(axis)? })
            }
            None => Ok(Self { body: None, index: coordinate(text)? }),
        }
    }

    fn direction(self, world: &World) -> Vec3 {
        let unit = Vec3::ith(self.index, 1.0);
        self.body.map_or(unit, |body| world.mechanism_state().pose(body).rotation * unit)
    }
}

fn coordinate(text: &str) -> Result<usize, String> {
    let index = ["x", "y", "z"].iter().position(|&axis| axis == text);
    index.ok_or_else(|| format!("{} is not an axis; use x, y or z", quoted(text)))
}

/// One half of a twist or a wrench.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Half {
    Linear,
    Angular,
}

impl Half {
    fn of(self, both: &Vec6) -> Vec3 {
        let (linear, angular) = split(both);
        if self == Self::Linear { linear } else { angular }
    }
}

/// One number that can be read from a world. Shapes are indices of colliders.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sensor {
    /// The ground's mean force or torque on a shape.
    Ground(usize, Half, Axis),
    /// The same on all of a body's shapes, about its centre and along an axis of the world.
    GroundOnBody(BodyId, Half, usize),
    /// A drive's mean effort.
    DriveEffort(FreedomId),
    /// The limits' mean effort.
    LimitEffort(FreedomId),
    JointPosition(FreedomId),
    JointSpeed(FreedomId),
    Position(BodyId, usize),
    /// A component of the quaternion, scalar first.
    Orientation(BodyId, usize),
    Twist(BodyId, Half, Axis),
    /// How far a shape's lowest point is below the original surface.
    Sinkage(usize),
    RutDepth(usize),
    Slip(usize),
    /// Under a shape's centre.
    GroundHeight(usize),
    Deflection(usize),
    ContactArea(usize),
    /// Under a shape, at the depth that a variable gives.
    SoilStress(usize, usize),
    Solid(SolidSensor),
}

/// What a sensor keeps from step to step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Memory {
    Nothing,
    /// The mean over the last communication step.
    Mean(f64),
    Trail(Trail),
}

impl Memory {
    /// Whether this could have come from the same sensor as `other`.
    pub fn can_replace(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Nothing, Self::Nothing) => true,
            (Self::Mean(mean), Self::Mean(_)) => mean.is_finite(),
            (Self::Trail(trail), Self::Trail(_)) => trail.is_valid(),
            _ => false,
        }
    }

    pub fn begin_communication_step(&mut self) {
        if let Self::Mean(mean) = self {
            *mean = 0.0;
        }
    }
}

impl Sensor {
    pub fn names() -> impl Iterator<Item = &'static str> {
        SIGNATURES.iter().map(|signature| signature.0)
    }

    /// The sensor that `name(arguments)` means. `variable` finds a parameter or an input.
    pub fn parse(
        name: &str,
        arguments: &[&str],
        parts: &Parts,
        variable: impl Fn(&str) -> Result<usize, String>,
    ) -> Result<Self, String> {
        let body = |name| parts.bodies.find(name).map(BodyId);
        let joint = |name| parts.find_freedom(name, arguments.get(1).copied());
        let shape = |name| match parts.shapes.find(name)? {
            index if index < parts.moving_shapes => Ok(index),
            _ => Err(format!("{name} is static; a sensor needs a shape on a body")),
        };
        let axis = |text| Axis::parse(text, parts);
        Ok(match (name, arguments) {
            ("groundForce", &[on, along]) => Self::Ground(shape(on)?, Half::Linear, axis(along)?),
            ("groundTorque", &[on, about]) => Self::Ground(shape(on)?, Half::Angular, axis(about)?),
            ("driveEffort", &[of] | &[of, _]) => Self::DriveEffort(joint(of)?),
            ("limitEffort", &[of] | &[of, _]) => Self::LimitEffort(joint(of)?),
            ("jointPosition", &[of] | &[of, _]) => Self::JointPosition(joint(of)?),
            ("jointSpeed", &[of] | &[of, _]) => Self::JointSpeed(joint(of)?),
            ("position", &[of, along]) => Self::Position(body(of)?, coordinate(along)?),
            ("orientation", &[of, "w"]) => Self::Orientation(body(of)?, 0),
            ("orientation", &[of, along]) => Self::Orientation(body(of)?, 1 + coordinate(along)?),
            ("velocity", &[of, along]) => Self::Twist(body(of)?, Half::Linear, axis(along)?),
            ("angularVelocity", &[of, about]) => Self::Twist(body(of)?, Half::Angular, axis(about)?),
            ("sinkage", &[of]) => Self::Sinkage(shape(of)?),
            ("rutDepth", &[of]) => Self::RutDepth(shape(of)?),
            ("slip", &[of]) => Self::Slip(shape(of)?),
            ("groundHeight", &[under]) => Self::GroundHeight(shape(under)?),
            ("deflection", &[of]) => Self::Deflection(shape(of)?),
            ("contactArea", &[of]) => Self::ContactArea(shape(of)?),
            ("soilStress", &[under, depth]) => Self::SoilStress(shape(under)?, variable(depth)?),
            ("faceForce", &[on, along]) => {
                Self::Solid(SolidSensor::Force(SolidSensor::side(on)?, coordinate(along)?))
            }
            ("faceShift", &[of, along]) => {
                Self::Solid(SolidSensor::Shift(SolidSensor::side(of)?, coordinate(along)?))
            }
            ("facePressure", &[on]) => Self::Solid(SolidSensor::Pressure(SolidSensor::side(on)?)),
            ("faceArea", &[of]) => Self::Solid(SolidSensor::Area(SolidSensor::side(of)?)),
            ("solid", &[measure]) => Self::Solid(SolidSensor::whole(measure)?),
            _ => {
                let wanted =
                    SIGNATURES.iter().find(|signature| signature.0 == name).map_or("", |found| found.1);
                return Err(format!("{name} is written {name}({wanted})"));
            }
        })
    }

    /// Its memory before the first step.
    pub fn start(self, world: &World) -> Memory {
        let colliders = world.colliders();
        match self {
            Self::Ground(..) | Self::GroundOnBody(..) | Self::DriveEffort(_) | Self::LimitEffort(_) => {
                Memory::Mean(0.0)
            }
            Self::RutDepth(shape) => Memory::Trail(Trail::new(&world_from_shape(world, &colliders[shape]))),
            Self::Solid(sensor) if sensor.has_memory() => {
                Memory::Mean(world.solid().map_or(0.0, |solid| sensor.read(solid)))
            }
            _ => Memory::Nothing,
        }
    }

    /// Takes note of a step that was part of a communication step of length `period`.
    pub fn record(self, memory: &mut Memory, world: &World, period: f64) {
        let colliders = world.colliders();
        match (self, memory) {
            (Self::Ground(shape, half, axis), Memory::Mean(mean)) => {
                *mean += half.of(&world.ground_impulse(shape)).dot(&axis.direction(world)) / period;
            }
            (Self::GroundOnBody(body, half, axis), Memory::Mean(mean)) => {
                *mean += half.of(&world.ground_impulse_on_body(body))[axis] / period;
            }
            (Self::DriveEffort(joint), Memory::Mean(mean)) => {
                *mean += world.mechanism_state().freedom(joint).drive_impulse / period;
            }
            (Self::LimitEffort(joint), Memory::Mean(mean)) => {
                *mean += world.mechanism_state().freedom(joint).limit_impulse / period;
            }
            (Self::RutDepth(shape), Memory::Trail(trail)) => {
                trail.follow(&colliders[shape].shape, &world_from_shape(world, &colliders[shape]));
            }
            (Self::Solid(sensor), Memory::Mean(memory)) => {
                if let Some(solid) = world.solid() {
                    sensor.record(memory, solid, period);
                }
            }
            _ => {}
        }
    }

    pub fn read(self, memory: &Memory, world: &World, variables: &[f64]) -> f64 {
        let (machine, colliders) = (world.mechanism_state(), world.colliders());
        match (self, memory) {
            (_, Memory::Mean(mean)) => *mean,
            (Self::JointPosition(joint), _) => machine.freedom(joint).position,
            (Self::JointSpeed(joint), _) => machine.freedom(joint).speed,
            (Self::Position(body, axis), _) => machine.pose(body).translation.vector[axis],
            (Self::Orientation(body, component), _) => {
                let turn = machine.pose(body).rotation;
                [turn.w, turn.i, turn.j, turn.k][component]
            }
            (Self::Twist(body, half, axis), _) => half.of(machine.twist(body)).dot(&axis.direction(world)),
            (Self::Sinkage(shape), _) => world.sinkage(&colliders[shape]) - world.imprint(shape).rise,
            (Self::Deflection(shape), _) => world.imprint(shape).deflection,
            (Self::ContactArea(shape), _) => world.imprint(shape).area,
            (Self::SoilStress(shape, depth), _) => world.soil_stress(&colliders[shape], variables[depth]),
            (Self::Solid(sensor), _) => world.solid().map_or(0.0, |solid| sensor.read(solid)),
            (Self::Slip(shape), _) => slip(world, &colliders[shape]),
            (Self::GroundHeight(shape), _) => {
                let centre = world_from_shape(world, &colliders[shape]).translation;
                world.surface_height(centre.x, centre.y)
            }
            (Self::RutDepth(shape), Memory::Trail(trail)) => {
                let pose = world_from_shape(world, &colliders[shape]);
                trail.rut_depth(&colliders[shape].shape, &pose, world.spacing(), |x, y| {
                    world.surface_height(x, y)
                })
            }
            (
                Self::Ground(..)
                | Self::GroundOnBody(..)
                | Self::DriveEffort(_)
                | Self::LimitEffort(_)
                | Self::RutDepth(_),
                _,
            ) => {
                unreachable!("a sensor keeps the kind of memory that it started with")
            }
        }
    }
}

fn world_from_shape(world: &World, collider: &Collider) -> Pose {
    world.mechanism_state().pose(collider.body) * collider.body_from_shape
}

/// (omega r - v) / max(|omega r|, |v|), for a shape that rolls about its y axis. A host's own twist is used.
fn slip(world: &World, collider: &Collider) -> f64 {
    let machine = world.mechanism_state();
    let reported =
        world.mechanism().port_index(collider.body).map(|port| machine.coupling().reported_twist(port));
    let (velocity, omega) = split(reported.unwrap_or(machine.twist(collider.body)));
    let pose = world_from_shape(world, collider);
    let (axle, arm) =
        (pose.rotation * Vec3::y(), pose.translation.vector - machine.pose(collider.body).translation.vector);
    let forward = axle.cross(&Vec3::z()).try_normalize(1e-9).unwrap_or_default();
    let speed = (velocity + omega.cross(&arm)).dot(&forward);
    let rim_speed = omega.dot(&axle) * collider.shape.reach(&Vec3::z());
    let faster = rim_speed.abs().max(speed.abs());
    if faster < RESTING_SPEED { 0.0 } else { (rim_speed - speed) / faster }
}
