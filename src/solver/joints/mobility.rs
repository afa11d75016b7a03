//! How an impulse on one body moves another.

use nalgebra::Matrix6;

use super::Articulation;
use crate::problem::BodyId;

impl Articulation {
    /// The change of twist of `moved` per unit of impulse wrench on the touchable body `pushed`.
    pub fn mobility_between(&self, moved: BodyId, pushed: BodyId) -> &Matrix6<f64> {
        &self.responses[pushed.0].as_ref().expect("the body was declared touchable").twists[moved.0]
    }
}
