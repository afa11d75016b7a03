//! Where a body starts, or where a shape sits on its body.

use super::ANGLE;
use crate::math::{Pose, Vec3};
use crate::scene::error::SceneError;
use crate::scene::quantity::{Range, Reader, Vector};
use nalgebra::UnitQuaternion;

/// A position, and a turn by yaw about z, then pitch about the new y, then roll about the new x.
#[derive(Debug)]
pub(in crate::scene) struct PosePlan {
    position: Vector,
    roll_pitch_yaw: Vector,
}

impl PosePlan {
    pub const KEYS: &[&str] = &["position", "roll", "pitch", "yaw"];

    pub fn read(reader: &mut Reader, reach: Range) -> Result<Self, SceneError> {
        let [roll, pitch, yaw] = ["roll", "pitch", "yaw"].map(|key| reader.number_or(0.0, key, ANGLE));
        let position = reader.vector_or(Vec3::zeros(), "position", reach)?;
        Ok(Self { position, roll_pitch_yaw: Vector([roll?, pitch?, yaw?]) })
    }

    pub fn build(&self, variables: &[f64]) -> Result<Pose, SceneError> {
        let angles = self.roll_pitch_yaw.fixed(variables)?;
        let turn = UnitQuaternion::from_euler_angles(angles.x, angles.y, angles.z);
        Ok(Pose::from_parts(self.position.fixed(variables)?.into(), turn))
    }
}
