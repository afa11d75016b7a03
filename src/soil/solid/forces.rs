//! A solid's share of one step: the impulses that follow from the velocities at its end.
//!
//! Stress is taken at the step's end, plastic flow and all, so the soil never resists with more than its
//! strength, whatever the step. For an elastic solid this is SPOOK's row (Eq. 9) with a damping time of one step,
//! without its term in the change of velocity: backward Euler.

use nalgebra::Matrix3;

use super::cell::{Residual, bound, cofactor, spread};
use super::kernel::Start;
use super::model::StrainPoint;
use super::spin::restore_spin;
use super::stress::{LEAST_VOLUME, Response};
use super::{Material, Solid, SolidModel};
use crate::math::tensor::{matrix, rows};
use crate::math::{Vec3, wide::vectorised};
use crate::problem::{Continuum, ContinuumProblem};

/// Forces that strain the solid by less than this are rounding.
const LEAST_STRAIN: f64 = 1e-7;
/// On the stiffness of a plane wave, for a lattice that is not even.
const INNER_MARGIN: f64 = 1.1;

/// Buffers that do not outlive a step.
#[derive(Default)]
pub(crate) struct SolidScratch {
    /// F at the step's start, by strain point.
    deformations: Vec<Matrix3<f64>>,
    /// The shear strength that a cell's residual modes count on, Pa.
    strengths: Vec<f64>,
    /// By batch.
    starts: Vec<Start>,
}

/// A solid during one step.
pub(crate) struct Forces<'a> {
    model: &'a SolidModel,
    solid: &'a mut Solid,
    scratch: &'a mut SolidScratch,
    step: f64,
}

impl SolidModel {
    /// The gradient of a field at a strain point.
    #[inline(always)]
    pub(super) fn gradient(&self, point: &StrainPoint, field: &[Vec3]) -> Matrix3<f64> {
        let mut columns = [Vec3::zeros(); 3];
        for each in self.neighbours(point) {
            let value = field[each.particle as usize];
            for (column, slope) in columns.iter_mut().zip(each.gradient.as_slice()) {
                *column += value * *slope;
            }
        }
        Matrix3::from_columns(&columns)
    }
}

impl<'a> Forces<'a> {
    /// Begins a step, and writes all of its problem but the touches.
    pub fn new(
        model: &'a SolidModel,
        solid: &'a mut Solid,
        scratch: &'a mut SolidScratch,
        step: f64,
        problem: &mut ContinuumProblem,
    ) -> Self {
        scratch.deformations.clear();
        scratch.deformations.extend(model.points.iter().map(|point| model.gradient(point, &solid.positions)));
        // Without a floor, the surface of sand flows on slopes that should stand.
        let floor = 2.0 * model.soil.density * model.gravity.norm() * model.spacing;
        scratch.strengths.clear();
        scratch.strengths.extend(solid.histories.iter().map(|history| match model.settings.material {
            Material::Elastic => f64::INFINITY,
            Material::Soil => model.law.shear_strength(history.point.pressure).max(0.0) + floor,
        }));
        let SolidScratch { deformations, strengths, starts } = scratch;
        starts.clear();
        starts.extend(model.batches.iter().map(|batch| batch.start(solid, deformations, strengths)));
        let forces = Self { model, solid, scratch, step };
        forces.write(problem);
        forces
    }

    fn write(&self, problem: &mut ContinuumProblem) {
        let (model, solid, step) = (self.model, &*self.solid, self.step);
        problem.tolerance = model.settings.tolerance;
        problem.least_impulse = LEAST_STRAIN * model.soil.youngs_modulus * model.spacing.powi(2) * step;
        problem.masses.clone_from(&model.masses);
        problem.velocities.clear();
        problem.velocities.extend(
            solid
                .velocities
                .iter()
                .zip(&solid.accelerations)
                .map(|(velocity, acceleration)| velocity + acceleration * step),
        );
        problem.free_velocities.clear();
        problem
            .free_velocities
            .extend(solid.velocities.iter().map(|velocity| velocity + model.gravity * step));
        self.bound_inertias(&mut problem.inertias);
        problem.freedoms.clear();
        problem.freedoms.resize(model.masses.len(), Vec3::repeat(1.0));
        for held in &model.faces.held {
            let shift = held.side.outward() * solid.loads[held.side.index()].displacement;
            let travel = model.positions[held.particle] + shift - solid.positions[held.particle];
            problem.velocities[held.particle][held.axis] = travel[held.axis] / step;
            problem.freedoms[held.particle][held.axis] = 0.0;
        }
    }

    /// A diagonal above M + h^2 K. A cell's stiffest mode is swelling, but within the lattice not all cells can swell
    /// at once, and the stiffest is a plane wave.
    fn bound_inertias(&self, inertias: &mut Vec<f64>) {
        let (model, squared_step) = (self.model, self.step * self.step);
        let lame = model.bulk_modulus - 2.0 / 3.0 * model.shear_modulus;
        inertias.clone_from(&model.masses);
        for (index, (point, stiffening)) in model.points.iter().zip(model.stiffening()).enumerate() {
            let (deformation, state) =
                (&self.scratch.deformations[index], &self.solid.histories[index].point);
            let (frame, scale, stress) = match model.settings.material {
                Material::Elastic => {
                    let stretch = bound(&(deformation.transpose() * deformation)).max(1.0);
                    (
                        Matrix3::identity(),
                        stretch,
                        bound(&matrix(&self.respond(index, &Matrix3::zeros()).stress)),
                    )
                }
                Material::Soil => {
                    let stress = state.pressure.abs() + state.deviator.second_invariant().sqrt();
                    (cofactor(deformation), deformation.determinant().max(LEAST_VOLUME).recip(), stress)
                }
            };
            let neighbours = model.neighbours(point);
            let spread = spread(neighbours.iter().map(|each| frame * each.gradient));
            let shearing = (2.0 * model.shear_modulus + stress) * bound(&spread);
            let moduli =
                [lame * spread.trace() + shearing, INNER_MARGIN * (lame * bound(&spread) + shearing)];
            let factor = squared_step * point.volume * scale * stiffening;
            for each in neighbours {
                let modulus = moduli[usize::from(model.is_inner[each.particle as usize])];
                inertias[each.particle as usize] += factor * modulus * (frame * each.gradient).norm();
            }
        }
        for Residual { particles, weights } in &model.residuals {
            // The four modes are all but orthogonal, so the stiffest counts.
            let norm = |mode: usize| weights.iter().map(|corner| corner[mode].powi(2)).sum::<f64>();
            let stiffest = (0..4).map(|mode| model.residual_stiffness[mode] * norm(mode)).fold(0.0, f64::max);
            let inertia = squared_step * stiffest;
            particles.iter().for_each(|&particle| inertias[particle as usize] += inertia);
        }
    }

    fn respond(&self, index: usize, change: &Matrix3<f64>) -> Response {
        let (before, start) = (&self.solid.histories[index], &self.scratch.deformations[index]);
        self.model.respond(&self.model.law, before, &rows(start), &rows(change))
    }

    /// The forces of a cell's residual modes after the step. What has slipped turns with the cell's `spin`.
    fn residual_forces(&self, cell: usize, velocities: &[Vec3], spin: &Matrix3<f64>) -> [Vec3; 4] {
        let (model, Residual { particles, weights }) = (self.model, &self.model.residuals[cell]);
        std::array::from_fn(|mode| {
            let [size, rate] = [&self.solid.positions[..], velocities].map(|field| {
                let parts =
                    particles.iter().zip(weights).map(|(&at, weights)| field[at as usize] * weights[mode]);
                parts.sum::<Vec3>()
            });
            let force = self.solid.residual_forces[cell][mode].zip_map(&rate, |before, rate| {
                model.residual_force(mode, before, rate * self.step, self.scratch.strengths[cell])
            });
            let slipped = force - (size + rate * self.step) * model.residual_stiffness[mode];
            force + spin * (slipped + spin * slipped * 0.5)
        })
    }

    /// Ends the step with the problem's solution.
    pub fn accept(self, problem: &ContinuumProblem) {
        let (model, velocities) = (self.model, &problem.velocities);
        let mut kept = std::mem::take(&mut self.solid.accelerations);
        kept.clone_from(velocities);
        if model.faces.held.is_empty() {
            let mut impulses = kept.clone();
            self.impulses(velocities, &mut impulses);
            restore_spin(problem, &self.solid.positions, &impulses, self.step, &mut kept);
        }
        self.solid.inverted = 0;
        for (index, point) in model.points.iter().enumerate() {
            let change = model.gradient(point, velocities) * self.step;
            let Response { history, motion, kept: relaxed, .. } = self.respond(index, &change);
            self.solid.histories[index] = history;
            self.solid.inverted +=
                u32::from((self.scratch.deformations[index] + change).determinant() <= 0.0);
            if index < model.residuals.len() {
                let spin = (matrix(&motion) - matrix(&motion).transpose()) * 0.5;
                self.solid.residual_forces[index] =
                    self.residual_forces(index, velocities, &spin).map(|force| force * relaxed);
            }
        }
        self.solid.accelerations = std::mem::replace(&mut self.solid.velocities, kept);
        for (before, now) in self.solid.accelerations.iter_mut().zip(velocities) {
            *before = (now - *before) / self.step;
        }
        for (position, velocity) in self.solid.positions.iter_mut().zip(velocities) {
            *position += velocity * self.step;
        }
        self.solid.reactions = model.faces.reactions(&problem.imbalances);
    }

    /// Finds the reactions of a solid that stays as it is over the step.
    pub fn rest(self) {
        let (model, still) = (self.model, vec![Vec3::zeros(); self.model.masses.len()]);
        let mut imbalances = still.clone();
        self.impulses(&still, &mut imbalances);
        for (imbalance, mass) in imbalances.iter_mut().zip(&model.masses) {
            *imbalance = -*imbalance - model.gravity * (mass * self.step);
        }
        self.solid.reactions = model.faces.reactions(&imbalances);
    }
}

impl Continuum for Forces<'_> {
    fn impulses(&self, velocities: &[Vec3], impulses: &mut [Vec3]) {
        let (model, step) = (self.model, self.step);
        let mut further = Vec::new();
        if model.settings.stabilisation > 0.0 {
            let stress = |(index, point)| {
                matrix(&self.respond(index, &(model.gradient(point, velocities) * step)).stress)
            };
            further =
                model.stabilising_stresses(&model.points.iter().enumerate().map(stress).collect::<Vec<_>>());
        }
        impulses.fill(Vec3::zeros());
        vectorised!(simd => model.add_impulses(simd, (&self.scratch.starts, &further), (velocities, step), impulses));
        let end = |particle: usize| self.solid.positions[particle] + velocities[particle] * step;
        model.faces.press(&self.solid.loads, end, step, impulses);
    }
}
