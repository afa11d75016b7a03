//! The impulses of the solid's stress, a batch of strain points at a time. Every pass of a step runs this.

use nalgebra::Matrix3;

use super::batch::Batch;
use super::stress::History;
use super::{Solid, SolidModel};
use crate::math::precise::{Pack, Precise};
use crate::math::tensor::{Tensor, tensor};
use crate::math::wide::Simd;
use crate::math::{Lanes, Vec3};
use crate::soil::material::Point;

/// A batch's state at the start of a step.
pub(super) struct Start {
    /// F.
    deformation: Tensor<Pack>,
    history: History<Pack>,
    /// By component and mode, N.
    residual_forces: [[Pack; 4]; 3],
    /// Pa.
    strength: Pack,
}

impl Batch {
    fn pack(&self, value: impl Fn(usize) -> f64) -> Pack {
        Pack(self.points.map(value))
    }

    /// The lists are by strain point.
    pub fn start(&self, solid: &Solid, deformations: &[Matrix3<f64>], strengths: &[f64]) -> Start {
        let field = |field| self.pack(|at| *solid.histories[at].point.field(field));
        let force = |axis, mode: usize| {
            self.pack(|at| solid.residual_forces.get(at).map_or(0.0, |forces| forces[mode][axis]))
        };
        Start {
            deformation: tensor!(|i, j| self.pack(|at| deformations[at][(i, j)])),
            history: History {
                point: Point::from_fields(std::array::from_fn(field)),
                opening: self.pack(|at| solid.histories[at].opening),
            },
            residual_forces: std::array::from_fn(|axis| std::array::from_fn(|mode| force(axis, mode))),
            strength: self.pack(|at| strengths[at]),
        }
    }
}

impl SolidModel {
    /// Adds the impulses of a step at these velocities. `further` is empty, or a stress to add at each strain point.
    #[inline(always)]
    pub(super) fn add_impulses<S: Simd>(
        &self,
        simd: S,
        (starts, further): (&[Start], &[Matrix3<f64>]),
        (velocities, step): (&[Vec3], f64),
        impulses: &mut [Vec3],
    ) {
        let law = self.law.map(
            #[inline(always)]
            |constant| Precise::splat(simd, constant),
        );
        for (batch, start) in self.batches.iter().zip(starts) {
            let mut modes = batch.modes(simd, velocities, step);
            let point = start.history.point.map(
                #[inline(always)]
                |pack| pack.load(simd),
            );
            let before = History { point, opening: start.history.opening.load(simd) };
            let deformation = tensor!(|i, j| start.deformation[i][j].load(simd));
            let mut response = self.respond(&law, &before, &deformation, &tensor!(|i, j| modes[i][j]));
            if !further.is_empty() {
                response.stress =
                    tensor!(|i, j| response.stress[i][j] + batch.pack(|at| further[at][(i, j)]).load(simd));
            }
            let (nominal, volume) = (self.nominal(&response), batch.volumes.load(simd));
            let strength = start.strength.load(simd).only(volume.exceeds(0.0));
            for (axis, modes) in modes.iter_mut().enumerate() {
                for column in 0..3 {
                    modes[column] = nominal[axis][column] * volume;
                }
                for (mode, before) in start.residual_forces[axis].iter().enumerate() {
                    modes[3 + mode] = self.residual_force(mode, before.load(simd), modes[3 + mode], strength);
                }
            }
            batch.pull(simd, &modes, step, impulses);
        }
    }
}
