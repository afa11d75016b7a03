//! Joints and their drives, as constraint rows.
//!
//! A joint holds a frame on its child to a frame on its parent. The two coincide at the start, and
//! their z axis is the free one. With d an axis of the parent's frame, p the frames' origins and x
//! the centres of mass, the rows are
//!
//! ```text
//! linear    g = d . (p_child - p_parent)   G_child = (d, (p_child - x_child) x d)
//!                                          G_parent = -(d, (p_child - x_parent) x d)
//! angular   g = d . misalignment           G_child = (0, d) = -G_parent
//! ```
//!
//! The directions belong to the parent, so the rows of a spinning wheel hold still over a step.

use std::f64::consts::{PI, TAU};

use nalgebra::{Unit, UnitQuaternion};

use super::{Body, MechanismState};
use crate::math::{Pose, Vec3, Vec6};
use crate::problem::{BodyId, JointProblem, RowLaw, join};

/// A joint's place in the mechanism's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JointId(pub usize);

/// The motion that a joint leaves free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JointKind {
    /// Turning about the axis.
    Hinge,
    /// Sliding along the axis.
    Prismatic,
    /// None.
    Fixed,
}

/// What a drive's target means. A positive one moves the child along, or about, the axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    /// The joint's speed, m/s or rad/s.
    Speed,
    /// The joint's position, m or rad, which it follows with a lag of two steps.
    Position,
    /// A force or torque, N or N m.
    Effort,
}

/// A joint between two bodies, or between a body and the world. Its position is 0 at the start.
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
    /// The free axis, in the child's axes.
    pub axis: Unit<Vec3>,
    /// How far it and its drive give way under load, m/N and rad/(N m).
    pub compliance: f64,
    /// Viscous damping of the free motion, N s/m or N m s/rad.
    pub damping: f64,
    /// Of a spring on the free motion that is slack at the start, N/m or N m/rad.
    pub stiffness: f64,
    /// What moves the free axis. A fixed joint ignores it.
    pub drive: Option<Drive>,
}

/// Weaker springs and dampers get no row: they do nothing, and their inverse may overflow.
const WEAKEST: f64 = 1e-30;

/// One of the six relative motions, by its axis in the joint's frame.
#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Along(usize),
    About(usize),
}

impl Motion {
    const ALL: [Self; 6] =
        [Self::Along(0), Self::Along(1), Self::Along(2), Self::About(0), Self::About(1), Self::About(2)];
}

/// A joint with its frame fixed in both bodies.
#[derive(Clone, Debug)]
pub(super) struct MountedJoint {
    joint: Joint,
    parent_from_frame: Pose,
    child_from_frame: Pose,
}

impl MountedJoint {
    pub fn new(joint: Joint, bodies: &[Body]) -> Self {
        let turn = UnitQuaternion::rotation_between_axis(&Vec3::z_axis(), &joint.axis)
            .unwrap_or_else(|| UnitQuaternion::from_axis_angle(&Vec3::x_axis(), PI));
        let child_from_frame = Pose::from_parts(joint.anchor.into(), turn);
        let world_from_parent = joint.parent.map_or_else(Pose::identity, |body| bodies[body.0].start_pose);
        let world_from_frame = bodies[joint.child.0].start_pose * child_from_frame;
        Self { joint, parent_from_frame: world_from_parent.inv_mul(&world_from_frame), child_from_frame }
    }

    /// The joint as it lies in the world.
    pub fn placed(&self, state: &MechanismState) -> PlacedJoint<'_> {
        let parent = self.joint.parent.map_or_else(Pose::identity, |body| *state.pose(body));
        let child = state.pose(self.joint.child);
        let (parent_frame, child_frame) = (parent * self.parent_from_frame, child * self.child_from_frame);
        PlacedJoint {
            joint: &self.joint,
            world_from_frame: parent_frame.rotation,
            offset: parent_frame.inv_mul(&child_frame),
            parent_arm: child_frame.translation.vector - parent.translation.vector,
            child_arm: child_frame.translation.vector - child.translation.vector,
        }
    }
}

/// A joint's geometry at one instant.
pub(super) struct PlacedJoint<'a> {
    joint: &'a Joint,
    world_from_frame: UnitQuaternion<f64>,
    /// The child's frame as the parent's frame sees it.
    offset: Pose,
    parent_arm: Vec3,
    child_arm: Vec3,
}

impl PlacedJoint<'_> {
    /// Writes the rows, and returns that of the drive. `position` counts whole turns.
    pub fn write_rows(&self, position: f64, target: f64, problem: &mut JointProblem) -> Option<usize> {
        let Joint { compliance, damping, stiffness, drive, .. } = *self.joint;
        let misalignment = self.misalignment();
        for motion in Motion::ALL.into_iter().filter(|&motion| Some(motion) != self.free_motion()) {
            let violation = match motion {
                Motion::Along(axis) => self.offset.translation.vector[axis],
                Motion::About(axis) => misalignment[axis],
            };
            problem.push_row(RowLaw::Position { violation, compliance }, self.blocks(motion));
        }

        let free = self.free_motion()?;
        if damping > WEAKEST {
            problem.push_row(RowLaw::Speed { target: 0.0, fluidity: damping.recip() }, self.blocks(free));
        }
        if stiffness > WEAKEST {
            let spring = RowLaw::Spring { violation: position, compliance: stiffness.recip() };
            problem.push_row(spring, self.blocks(free));
        }
        let law = match drive? {
            Drive::Speed => RowLaw::Speed { target, fluidity: compliance / problem.damping_time },
            Drive::Position => RowLaw::Position { violation: position - target, compliance },
            Drive::Effort => RowLaw::Effort(target),
        };
        Some(problem.push_row(law, self.blocks(free)))
    }

    /// The position along the free axis; for a hinge, in the turn that is nearest to `estimate`.
    pub fn position(&self, estimate: f64) -> f64 {
        match self.joint.kind {
            JointKind::Hinge => {
                let angle = 2.0 * self.offset.rotation.k.atan2(self.offset.rotation.w);
                angle + TAU * ((estimate - angle) / TAU).round()
            }
            JointKind::Prismatic => self.offset.translation.z,
            JointKind::Fixed => 0.0,
        }
    }

    /// The speed along the free axis.
    pub fn speed(&self, state: &MechanismState) -> f64 {
        self.free_motion().map_or(0.0, |free| {
            self.blocks(free).map(|(body, jacobian)| jacobian.dot(state.twist(body))).sum()
        })
    }

    fn free_motion(&self) -> Option<Motion> {
        match self.joint.kind {
            JointKind::Hinge => Some(Motion::About(2)),
            JointKind::Prismatic => Some(Motion::Along(2)),
            JointKind::Fixed => None,
        }
    }

    /// The small rotation by which the child is out of line, in the parent's frame.
    fn misalignment(&self) -> Vec3 {
        match self.joint.kind {
            JointKind::Hinge => Vec3::z().cross(&(self.offset.rotation * Vec3::z())),
            JointKind::Prismatic | JointKind::Fixed => self.offset.rotation.scaled_axis(),
        }
    }

    fn blocks(&self, motion: Motion) -> impl Iterator<Item = (BodyId, Vec6)> {
        let (Motion::Along(axis) | Motion::About(axis)) = motion;
        let direction = self.world_from_frame * Vec3::ith(axis, 1.0);
        let jacobian = |arm: &Vec3| match motion {
            Motion::Along(_) => join(&direction, &arm.cross(&direction)),
            Motion::About(_) => join(&Vec3::zeros(), &direction),
        };
        let parent = self.joint.parent.map(|body| (body, -jacobian(&self.parent_arm)));
        std::iter::once((self.joint.child, jacobian(&self.child_arm))).chain(parent)
    }
}
