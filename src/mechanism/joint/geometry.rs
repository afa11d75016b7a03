//! A joint's violations and positions, and their Jacobians.
//!
//! A joint holds a frame on its child to a frame on its parent. The two coincide at the start, and z is
//! their axis. With p the frames' origins and x the centres of mass, a motion in direction d has
//!
//! ```text
//! along d   G_child = (d, (p_child - x_child) x d)    G_parent = -(d, (p_child - x_parent) x d)
//! about d   G_child = (0, d)                          G_parent = -(0, d)
//! ```
//!
//! With a the parent's z, and b and c the child's x and z:
//!
//! ```text
//! universal   a . b = 0         about b x a
//! swing       angle(a, c)       about a x c, normalised
//! twist       2 atan(q_z / q_w) about (a + c) / (1 + a . c)     q is the rotation between the frames
//! ```
//!
//! Other directions are axes of the parent's frame, so the rows of a spinning wheel hold still over a step.
//! A distance joint's frames lie apart, and there the parent's lever reaches its own frame.

use std::f64::consts::{PI, TAU};

use nalgebra::UnitQuaternion;

use super::{Joint, JointKind};
use crate::math::{Pose, Vec3, Vec6};
use crate::mechanism::{Body, MechanismState, state::JointState};
use crate::problem::{BodyId, join};

/// A vector shorter than this has no direction, and any will do.
const SHORTEST: f64 = 1e-12;
/// The least 1 + a . c. Twist has no meaning at a swing of half a turn.
const LEAST_ALIGNMENT: f64 = 1e-6;
/// A joint with more compliance than this, m/N, is meant to give way.
const STIFF: f64 = 1e-8;

/// A motion of the child against the parent, by its direction in world axes.
#[derive(Clone, Copy)]
pub(super) enum Motion {
    Along(Vec3),
    About(Vec3),
}

/// A joint with its frame fixed in both bodies.
#[derive(Clone, Debug)]
pub(in crate::mechanism) struct MountedJoint {
    joint: Joint,
    parent_from_frame: Pose,
    child_from_frame: Pose,
    start_length: f64,
}

impl MountedJoint {
    pub fn new(joint: Joint, bodies: &[Body]) -> Self {
        let turn = match joint.kind {
            JointKind::Universal { second_axis } => {
                UnitQuaternion::face_towards(&joint.axis, &joint.axis.cross(&second_axis))
            }
            _ => turn_z_to(&joint.axis),
        };
        let child_from_frame = Pose::from_parts(joint.anchor.into(), turn);
        let parent_from_frame = match joint.kind {
            JointKind::Distance { parent_anchor } => parent_anchor.into(),
            _ => joint.parent_start(bodies).inv_mul(&(bodies[joint.child.0].start_pose * child_from_frame)),
        };
        Self { joint, parent_from_frame, child_from_frame, start_length: joint.start_length(bodies) }
    }

    /// The joint as it lies in the world.
    pub fn placed(&self, state: &MechanismState) -> PlacedJoint<'_> {
        let parent = self.joint.parent.map_or_else(Pose::identity, |body| *state.pose(body));
        let child = state.pose(self.joint.child);
        let (parent_frame, child_frame) = (parent * self.parent_from_frame, child * self.child_from_frame);
        let reached =
            if matches!(self.joint.kind, JointKind::Distance { .. }) { &parent_frame } else { &child_frame };
        PlacedJoint {
            joint: &self.joint,
            start_length: self.start_length,
            world_from_frame: parent_frame.rotation,
            offset: parent_frame.inv_mul(&child_frame),
            parent_arm: reached.translation.vector - parent.translation.vector,
            child_arm: child_frame.translation.vector - child.translation.vector,
        }
    }
}

/// A joint's geometry at one instant.
pub(in crate::mechanism) struct PlacedJoint<'a> {
    pub(super) joint: &'a Joint,
    start_length: f64,
    world_from_frame: UnitQuaternion<f64>,
    /// The child's frame as the parent's frame sees it.
    offset: Pose,
    pub(super) parent_arm: Vec3,
    pub(super) child_arm: Vec3,
}

impl PlacedJoint<'_> {
    /// Visits each motion that the joint locks, with its violation.
    pub(super) fn for_each_lock(&self, mut visit: impl FnMut(f64, Motion)) {
        let turn = self.offset.rotation;
        let tilt = || Vec3::z().cross(&(turn * Vec3::z()));
        let (slides, turns, misalignment) = match self.joint.kind {
            JointKind::Hinge => (3, 2, tilt()),
            JointKind::Cylindrical => (2, 2, tilt()),
            JointKind::Prismatic => (2, 3, turn.scaled_axis()),
            JointKind::Fixed => (3, 3, turn.scaled_axis()),
            JointKind::Universal { .. } | JointKind::Ball { .. } => (3, 0, Vec3::zeros()),
            JointKind::Distance { .. } => return,
        };
        let axes = [0, 1, 2].map(|axis| self.world_from_frame * Vec3::ith(axis, 1.0));
        (0..slides).for_each(|axis| visit(self.offset.translation.vector[axis], Motion::Along(axes[axis])));
        (0..turns).for_each(|axis| visit(misalignment[axis], Motion::About(axes[axis])));
        if let JointKind::Universal { .. } = self.joint.kind {
            let second = turn * Vec3::x();
            visit(second.z, Motion::About(self.world_from_frame * second.cross(&Vec3::z())));
        }
    }

    /// The motion of a freedom that the joint has.
    pub(super) fn motion(&self, freedom: usize) -> Motion {
        let along = |direction: Vec3| Motion::Along(self.world_from_frame * direction);
        let about = |direction: Vec3| Motion::About(self.world_from_frame * direction);
        let unit = |vector: Vec3| vector.try_normalize(SHORTEST).unwrap_or_else(Vec3::x);
        let turn = self.offset.rotation;
        match (self.joint.kind, freedom) {
            (JointKind::Prismatic, _) | (JointKind::Cylindrical, 0) => along(Vec3::z()),
            (JointKind::Distance { .. }, _) => along(unit(self.offset.translation.vector)),
            (JointKind::Universal { .. }, 1) => about(turn * Vec3::x()),
            (JointKind::Ball { .. }, 0) => about(unit(Vec3::z().cross(&(turn * Vec3::z())))),
            (JointKind::Ball { .. }, _) => {
                let halfway = Vec3::z() + turn * Vec3::z();
                about(halfway / halfway.z.max(LEAST_ALIGNMENT))
            }
            _ => about(Vec3::z()),
        }
    }

    /// A freedom's position. An angle is taken in the turn that is nearest to `estimate`.
    pub(super) fn position(&self, freedom: usize, estimate: f64) -> f64 {
        let turn = self.offset.rotation;
        let angle = match (self.joint.kind, freedom) {
            (JointKind::Prismatic, _) | (JointKind::Cylindrical, 0) => return self.offset.translation.z,
            (JointKind::Distance { .. }, _) => return self.length() - self.start_length,
            (JointKind::Ball { .. }, 0) => return 2.0 * turn.i.hypot(turn.j).atan2(turn.k.hypot(turn.w)),
            (JointKind::Universal { .. }, 0) => {
                let second = turn * Vec3::x();
                second.y.atan2(second.x)
            }
            (JointKind::Universal { .. }, _) => {
                let first = turn.inverse_transform_vector(&Vec3::z());
                first.y.atan2(first.z)
            }
            _ => 2.0 * turn.k.atan2(turn.w),
        };
        angle + TAU * ((estimate - angle) / TAU).round()
    }

    /// The freedoms' positions and speeds, `duration` after they were as `before`.
    pub fn measure(&self, state: &MechanismState, before: &JointState, duration: f64) -> JointState {
        let mut now = JointState::default();
        for (index, freedom) in now.freedoms.iter_mut().enumerate().take(self.joint.freedom_count()) {
            freedom.speed = self.speed(self.motion(index), state);
            freedom.position =
                self.position(index, before.freedoms[index].position + duration * freedom.speed);
        }
        now
    }

    /// How far a stiff joint has come apart, m or rad. Of a distance joint it is what a step adds to its length,
    /// because its line is held.
    pub fn drift(&self, state: &MechanismState, step: f64) -> f64 {
        let mut drift = 0f64;
        self.for_each_lock(|violation, _| drift = drift.max(violation.abs()));
        if let (JointKind::Distance { .. }, Motion::Along(line)) = (self.joint.kind, self.motion(0)) {
            let [first, second] = across(&line).map(|direction| self.speed(Motion::Along(direction), state));
            drift = self.length().hypot(step * first.hypot(second)) - self.length();
        }
        if self.joint.compliance > STIFF { 0.0 } else { drift }
    }

    /// G v.
    pub(super) fn speed(&self, motion: Motion, state: &MechanismState) -> f64 {
        self.blocks(motion).map(|(body, jacobian)| jacobian.dot(state.twist(body))).sum()
    }

    /// Between the frames' origins, m.
    pub(super) fn length(&self) -> f64 {
        self.offset.translation.vector.norm()
    }

    /// A motion's row of G.
    pub(super) fn blocks(&self, motion: Motion) -> impl Iterator<Item = (BodyId, Vec6)> + Clone + use<> {
        let jacobian = |arm: &Vec3| match motion {
            Motion::Along(direction) => join(&direction, &arm.cross(&direction)),
            Motion::About(direction) => join(&Vec3::zeros(), &direction),
        };
        let parent = self.joint.parent.map(|body| (body, -jacobian(&self.parent_arm)));
        std::iter::once((self.joint.child, jacobian(&self.child_arm))).chain(parent)
    }
}

/// Two unit vectors that are square to `vector` and to each other.
pub(super) fn across(vector: &Vec3) -> [Vec3; 2] {
    let turn = turn_z_to(&nalgebra::Unit::try_new(*vector, SHORTEST).unwrap_or_else(Vec3::z_axis));
    [turn * Vec3::x(), turn * Vec3::y()]
}

fn turn_z_to(axis: &nalgebra::Unit<Vec3>) -> UnitQuaternion<f64> {
    UnitQuaternion::rotation_between_axis(&Vec3::z_axis(), axis)
        .unwrap_or_else(|| UnitQuaternion::from_axis_angle(&Vec3::x_axis(), PI))
}
