//! The shapes that meet the ground, and the lattice that suits them.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use super::{
    Tyre,
    law::Give,
    tread::{MOST_FACETS, Tread},
};
use crate::{
    geometry::{Relief, Shape},
    math::{Pose, Vec3, Vec6},
    mechanism::{BodyId, Hosting, Mechanism, MechanismState},
    problem::{join, split},
    soil::{
        material::SoilParameters,
        terrain::{Road, TerrainError, TerrainModel, TerrainSettings},
    },
};

/// The default spacing puts at least this many cells across a shape,
const CELLS_ACROSS: f64 = 7.5;
/// this many across the diameter of a round one,
const CELLS_PER_DIAMETER: f64 = 25.0;
/// and this many down to firm ground.
const CELLS_DEEP: f64 = 4.0;
/// A shape that is fewer cells thick than this could slip between the columns.
const LEAST_CELLS_THICK: f64 = 1.5;
/// The most cells along a shape.
const MOST_CELLS_LONG: f64 = 1000.0;
/// How far from the origin a shape may go, m.
const FURTHEST: f64 = 2e5;
/// The fastest that any point of a shape may move, m/s.
const FASTEST: f64 = 300.0;
/// The furthest that any point of a shape moves in a substep, in spacings.
const TRAVEL_PER_SUBSTEP: f64 = 0.5;

/// A shape on a body that meets the ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Collider {
    /// The body that carries it.
    pub body: BodyId,
    /// Its form and size. It is convex.
    pub shape: Shape,
    /// Where it sits on the body.
    pub body_from_shape: Pose,
    /// Coulomb friction against the ground.
    pub friction: f64,
    /// Lugs or grousers that stand out from the shape.
    pub relief: Option<Relief>,
    /// What a cylinder becomes when it is inflated.
    pub tyre: Option<Tyre>,
}

/// Why the ground cannot be made for these shapes, or cannot follow them.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum GroundError {
    #[error(transparent)]
    Terrain(#[from] TerrainError),
    #[error(
        "terrain.spacing = {spacing} m does not suit the shapes' sizes; it must be {finest:.4} to {coarsest:.4} m"
    )]
    Spacing { spacing: f64, finest: f64, coarsest: f64 },
    #[error(
        "at a spacing of {spacing} m, a shape's lugs cover over {MOST_FACETS} cells; raise terrain.spacing"
    )]
    TooManyFacets { spacing: f64 },
    #[error("a shape is {distance:.4e} m from the origin; the limit is {FURTHEST} m")]
    TooFar { distance: f64 },
    #[error("a shape's surface moves at {speed:.4e} m/s; the limit is {FASTEST} m/s")]
    TooFast { speed: f64 },
}

/// Where a collider is and how it moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub world_from_shape: Pose,
    /// Of its body.
    pub centre_of_mass: Vec3,
    /// Of its centre, m/s.
    pub velocity: Vec3,
    /// rad/s.
    pub spin: Vec3,
    /// About that of its fastest point, m/s.
    pub surface_speed: f64,
    /// Of rigid ground under it.
    pub give: Give,
    /// In its tyre, Pa. At 0 it is rigid.
    pub pressure: f64,
}

impl Collider {
    /// What meets roads and other shapes.
    pub(crate) fn outline(&self) -> &Shape {
        self.relief.as_ref().map_or(&self.shape, |relief| &relief.outline)
    }

    /// A wrench about the shape's centre, taken about its body's centre of mass.
    pub(crate) fn about_body(&self, mechanism: &MechanismState, wrench: &Vec6) -> Vec6 {
        let arm = mechanism.pose(self.body).rotation * self.body_from_shape.translation.vector;
        let (force, torque) = split(wrench);
        join(&force, &(torque + arm.cross(&force)))
    }

    /// Whether turning its body about y leaves it as it is.
    pub(crate) fn is_round(&self) -> bool {
        let is_on_axle = |vector: Vec3| vector.xz().norm() < 1e-9;
        is_on_axle(self.body_from_shape.translation.vector)
            && match self.shape {
                Shape::Cylinder { .. } | Shape::Capsule { .. } => {
                    is_on_axle(self.body_from_shape.rotation * Vec3::y())
                }
                Shape::Cone { .. } => is_on_axle(self.body_from_shape.rotation * Vec3::z()),
                Shape::Sphere { .. } => true,
                Shape::Box { .. } | Shape::Hull(_) | Shape::Mesh(_) => false,
            }
    }

    fn motion(&self, mechanism: &MechanismState, give: Give, pressure: f64) -> Motion {
        let (pose, (velocity, omega)) = (mechanism.pose(self.body), split(mechanism.twist(self.body)));
        let world_from_shape = pose * self.body_from_shape;
        let centre_of_mass = pose.translation.vector;
        let velocity = velocity + omega.cross(&(world_from_shape.translation.vector - centre_of_mass));
        Motion {
            world_from_shape,
            centre_of_mass,
            velocity,
            surface_speed: velocity.norm() + omega.norm() * self.outline().longest_reach(),
            spin: omega,
            give,
            pressure,
        }
    }

    /// No force that is held over a step can stop a body at once, so under a body of the host's, rigid ground
    /// gives as much as the step needs.
    fn give(&self, mechanism: &Mechanism, state: &MechanismState) -> Give {
        let Some(port) = mechanism.port_index(self.body) else { return Give::ROAD };
        let (body, (time, softness)) =
            (&mechanism.bodies()[self.body.0], state.coupling().give_of_rigid_ground());
        let along = if mechanism.ports()[port].hosting == Hosting::Whole { body.mass.recip() } else { 0.0 };
        let across = body.mass.recip() + self.shape.reach(&Vec3::z()).powi(2) / body.inertia.y;
        let compliances = [0, 1].map(|way| Give::ROAD.compliances[way] + softness * [along, across][way]);
        Give { compliances, time }
    }

    /// The width of its contact with the ground, at most, m.
    pub(super) fn breadth(&self) -> f64 {
        let [thinnest, middle, _] = self.shape.sorted_extents();
        match self.shape {
            Shape::Cylinder { radius, width } => width.min(2.0 * radius),
            Shape::Box { .. } | Shape::Cone { .. } | Shape::Hull(_) | Shape::Mesh(_) => middle,
            Shape::Capsule { radius, length } => radius + length.min(radius),
            Shape::Sphere { .. } => 0.5 * thinnest,
        }
    }

    fn default_spacing(&self) -> f64 {
        let curve = match self.shape {
            // It stands on its flat end.
            Shape::Cylinder { .. } if (self.body_from_shape.rotation * Vec3::y()).z.abs() > 0.9 => {
                f64::INFINITY
            }
            Shape::Cylinder { radius, .. } | Shape::Sphere { radius } | Shape::Capsule { radius, .. } => {
                2.0 * radius / CELLS_PER_DIAMETER
            }
            Shape::Box { .. } | Shape::Cone { .. } | Shape::Hull(_) | Shape::Mesh(_) => f64::INFINITY,
        };
        (self.breadth() / CELLS_ACROSS).min(curve).min(self.shape.sorted_extents()[0] / LEAST_CELLS_THICK)
    }

    /// How far from its contact the soil is awake, m. Soil fails within about a breadth of the contact. Its
    /// elastic give reaches further, but dies out over a distance of the order of the depth. A dilation angle psi
    /// stretches the failure to Prandtl's tan(45 deg + psi / 2) exp(pi / 2 tan psi) breadths, if the soil is deep enough.
    fn reach(&self, depth: f64, dilation_angle: f64) -> f64 {
        let breadth = self.breadth();
        let prandtl = (FRAC_PI_4 + 0.5 * dilation_angle).tan() * (FRAC_PI_2 * dilation_angle.tan()).exp();
        let failure = (1.25 * prandtl * breadth).min(2.5 * depth);
        (0.5 * breadth + (0.9 * depth).clamp(0.5 * breadth, 2.5 * breadth)).max(failure)
    }
}

/// The terrain and the shapes that can touch it.
#[derive(Clone, Debug)]
pub(crate) struct GroundModel {
    pub terrain: TerrainModel,
    pub colliders: Vec<Collider>,
    /// How far soil is awake around each collider's contact, in spacings.
    pub reaches: Vec<f64>,
    /// By collider.
    pub treads: Vec<Tread>,
}

impl GroundModel {
    /// The spacing that is asked for, or else one that suits the shapes, m.
    pub fn spacing(settings: &TerrainSettings, colliders: &[Collider]) -> f64 {
        if settings.spacing > 0.0 {
            return settings.spacing;
        }
        colliders.iter().map(Collider::default_spacing).fold(settings.depth / CELLS_DEEP, f64::min)
    }

    pub fn new(
        soil: &SoilParameters,
        settings: &TerrainSettings,
        roads: &[Road],
        gravity: Vec3,
        colliders: Vec<Collider>,
    ) -> Result<Self, GroundError> {
        let spacing = Self::spacing(settings, &colliders);
        let extents = || colliders.iter().map(|collider| collider.shape.sorted_extents());
        let finest = extents().map(|[_, _, longest]| longest / MOST_CELLS_LONG).fold(0.0, f64::max);
        let coarsest =
            extents().map(|[thinnest, _, _]| thinnest / LEAST_CELLS_THICK).fold(f64::INFINITY, f64::min);
        if !(finest..=coarsest).contains(&spacing) {
            let finest = finest.max(TerrainSettings::FINEST_SPACING);
            return Err(GroundError::Spacing { spacing, finest, coarsest });
        }
        // A tile is awake when its centre is in reach, and the columns under a body must be well inside.
        let reach = |collider: &Collider| {
            (settings.active_scale * collider.reach(settings.depth, soil.dilation_angle) / spacing).max(5.0)
        };
        Ok(Self {
            terrain: TerrainModel::new(soil, settings, spacing, gravity)?.paved(roads),
            reaches: colliders.iter().map(reach).collect(),
            treads: colliders
                .iter()
                .map(|collider| {
                    Tread::new(&collider.shape, collider.relief.as_ref(), spacing)
                        .ok_or(GroundError::TooManyFacets { spacing })
                })
                .collect::<Result<_, _>>()?,
            colliders,
        })
    }

    /// For shapes that meet a solid and not the terrain, which then bears no weight and never wakes.
    pub fn unused(soil: &SoilParameters, depth: f64, colliders: Vec<Collider>) -> Result<Self, GroundError> {
        let settings = TerrainSettings { spacing: depth, depth, active_scale: 1.0 };
        Ok(Self { colliders, ..Self::new(soil, &settings, &[], Vec3::zeros(), Vec::new())? })
    }

    /// Finds the colliders' motions, and checks them against the limits.
    pub fn measure(
        &self,
        mechanism: &Mechanism,
        (state, pressures): (&MechanismState, &[f64]),
        motions: &mut Vec<Motion>,
    ) -> Result<(), GroundError> {
        motions.clear();
        motions.extend(
            self.colliders.iter().zip(pressures).map(|(collider, &pressure)| {
                collider.motion(state, collider.give(mechanism, state), pressure)
            }),
        );
        for motion in motions {
            let distance = motion.world_from_shape.translation.vector.norm();
            if motion.surface_speed > FASTEST {
                return Err(GroundError::TooFast { speed: motion.surface_speed });
            } else if distance > FURTHEST {
                return Err(GroundError::TooFar { distance });
            }
        }
        Ok(())
    }

    /// The longest substep that suits the soil and these motions, s.
    pub fn longest_substep(&self, motions: &[Motion]) -> f64 {
        let travel = TRAVEL_PER_SUBSTEP * self.terrain.spacing;
        motions
            .iter()
            .map(|motion| (travel / motion.surface_speed).min(self.terrain.max_substep))
            .fold(f64::INFINITY, f64::min)
    }
}
