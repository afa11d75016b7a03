//! Joints. Each locks some of the six motions between two bodies, and has up to two *freedoms*: coordinates of
//! the motion that is left, which can be sprung, damped, limited and driven.

mod geometry;
mod rows;
#[cfg(test)]
mod tests;

pub(super) use geometry::MountedJoint;
use nalgebra::Unit;
pub(crate) use rows::JointRows;

use super::Body;
use crate::math::{Pose, Vec3};
use crate::problem::BodyId;

/// The most freedoms of one joint.
pub const FREEDOMS: usize = 2;

/// One freedom of one joint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreedomId {
    /// The joint's place in the mechanism's list.
    pub joint: usize,
    /// The freedom's place in the joint.
    pub index: usize,
}

/// The motion that a joint leaves free, and its freedoms in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JointKind {
    /// Turning about the axis.
    Hinge,
    /// Sliding along the axis.
    Prismatic,
    /// Sliding along the axis, and turning about it.
    Cylindrical,
    /// Turning about the axis, which stays with the parent, and about a second, which stays with the child.
    Universal {
        /// Square to the first, in the child's axes.
        second_axis: Unit<Vec3>,
    },
    /// The swing of the child's axis away from the parent's, and the twist about it.
    Ball {
        /// Of all turning, N m s/rad.
        damping: f64,
    },
    /// The distance between two anchors. It locks nothing; a drive to position 0 makes it a rod.
    Distance {
        /// In the parent's axes, m.
        parent_anchor: Vec3,
    },
    /// None.
    Fixed,
}

/// What a drive's target means. A positive one raises the freedom's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    /// The speed, m/s or rad/s.
    Speed,
    /// The position, m or rad, which it follows with a lag of two steps.
    Position,
    /// A force or torque, N or N m.
    Effort,
}

/// What a drive is asked for over one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DriveTarget {
    /// A speed, a position or an effort.
    pub value: f64,
    /// The most that a limited drive exerts in either direction, N or N m; not negative.
    pub most_effort: f64,
}

/// What acts on one freedom. Its position is 0 at the start. Units are m and N, or rad and N m.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Freedom {
    /// Effort per speed.
    pub damping: f64,
    /// Effort per position, of a spring that is slack at the start.
    pub stiffness: f64,
    /// The least and the greatest position.
    pub limits: [Option<f64>; 2],
    /// How far a limit gives way per effort.
    pub limit_compliance: f64,
    /// What moves it.
    pub drive: Option<Drive>,
    /// Whether a drive of speed or position keeps to its target's `most_effort`.
    pub is_drive_limited: bool,
}

/// A joint between two bodies, or between a body and the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    /// The motion that it leaves free.
    pub kind: JointKind,
    /// The body that carries it, or `None` for the world.
    pub parent: Option<BodyId>,
    /// The body that it carries.
    pub child: BodyId,
    /// Where it sits, in the child's axes, m.
    pub anchor: Vec3,
    /// In the child's axes.
    pub axis: Unit<Vec3>,
    /// How far it and its drives give way under load, m/N and rad/(N m).
    pub compliance: f64,
    /// Whether the stiffness that tension gives is part of the solve.
    pub has_geometric_stiffness: bool,
    /// Those that its kind lacks are ignored.
    pub freedoms: [Freedom; FREEDOMS],
}

impl Joint {
    /// The distance between its anchors at the start, m. Only a distance joint has any.
    pub fn start_length(&self, bodies: &[Body]) -> f64 {
        let JointKind::Distance { parent_anchor } = self.kind else { return 0.0 };
        let on_parent = self.parent_start(bodies).transform_point(&parent_anchor.into());
        (bodies[self.child.0].start_pose.transform_point(&self.anchor.into()) - on_parent).norm()
    }

    fn parent_start(&self, bodies: &[Body]) -> Pose {
        self.parent.map_or_else(Pose::identity, |body| bodies[body.0].start_pose)
    }

    fn freedom_count(&self) -> usize {
        match self.kind {
            JointKind::Fixed => 0,
            JointKind::Hinge | JointKind::Prismatic | JointKind::Distance { .. } => 1,
            JointKind::Cylindrical | JointKind::Universal { .. } | JointKind::Ball { .. } => 2,
        }
    }
}
