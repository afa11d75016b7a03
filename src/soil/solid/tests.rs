//! The solid's forces, against geometry and finite differences.

use nalgebra::{Matrix3, Rotation3};
use proptest::prelude::*;

use super::*;
use crate::geometry::Shape;
use crate::math::{Pose, Vec3};
use crate::problem::{Continuum, ContinuumProblem};
use crate::soil::material::SoilParameters;

const SOIL: SoilParameters = SoilParameters::REFERENCE;

fn build(settings: SolidSettings) -> SolidModel {
    SolidModel::new(settings, &SOIL, Vec3::zeros(), &[]).unwrap()
}

fn cube(material: Material, placement: Placement, basis: Basis, stabilisation: f64) -> SolidModel {
    let free = SolidSettings::new(Shape::Box { size: Vec3::repeat(1.0) }, Pose::identity(), 1.0 / 3.0);
    build(SolidSettings { material, placement, basis, stabilisation, ..free })
}

fn cubes(material: Material) -> [SolidModel; 4] {
    [
        cube(material, Placement::Between, Basis::Linear, 0.0),
        cube(material, Placement::Between, Basis::Quadratic, 0.0),
        cube(material, Placement::Particles, Basis::Linear, 0.0),
        cube(material, Placement::Particles, Basis::Quadratic, 100.0),
    ]
}

/// The forces after one step of a second that takes the particles to `ends`.
fn forces(model: &SolidModel, ends: &[Vec3]) -> Vec<Vec3> {
    let (mut solid, mut scratch) = (Solid::new(model), SolidScratch::default());
    let velocities: Vec<_> = ends.iter().zip(&model.positions).map(|(end, start)| end - start).collect();
    let mut impulses = velocities.clone();
    Forces::new(model, &mut solid, &mut scratch, 1.0, &mut ContinuumProblem::default())
        .impulses(&velocities, &mut impulses);
    impulses
}

/// Eqs. 14 and 28, and the springs on the fit's residual.
fn energy(model: &SolidModel, ends: &[Vec3]) -> f64 {
    let (shear, lame) = (SOIL.shear_modulus(), SOIL.bulk_modulus() - 2.0 / 3.0 * SOIL.shear_modulus());
    let strain = |point| {
        let deformation = model.gradient(point, ends);
        (deformation.transpose() * deformation - Matrix3::identity()) * 0.5
    };
    let strains: Vec<_> = model.points.iter().map(strain).collect();
    let stress = |at: usize| Matrix3::identity() * (lame * strains[at].trace()) + strains[at] * (2.0 * shear);
    let mut energy = 0.0;
    for (index, point) in model.points.iter().enumerate() {
        energy += 0.5 * point.volume * stress(index).dot(&strains[index]);
        if model.settings.stabilisation > 0.0 {
            let divergence: Vec3 = model
                .neighbours(point)
                .iter()
                .map(|each| stress(each.particle as usize) * each.gradient)
                .sum();
            let violation = divergence * (model.influence_radius() / SOIL.youngs_modulus);
            energy += 0.5
                * model.settings.stabilisation
                * point.volume
                * SOIL.youngs_modulus
                * violation.norm_squared();
        }
    }
    for (cell, mode) in model.residuals.iter().flat_map(|cell| (0..4).map(move |mode| (cell, mode))) {
        let size: Vec3 = (0..8).map(|at| ends[cell.particles[at] as usize] * cell.weights[at][mode]).sum();
        energy += 0.5 * model.residual_stiffness[mode] * size.norm_squared();
    }
    energy
}

fn largest(forces: &[Vec3]) -> f64 {
    forces.iter().map(Vec3::norm).fold(0.0, f64::max)
}

fn vector(reach: f64) -> impl Strategy<Value = Vec3> {
    proptest::array::uniform3(-reach..reach).prop_map(Vec3::from)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_rigid_motion_raises_no_force(turn in vector(1.0), shift in vector(5.0)) {
        for model in [Material::Elastic, Material::Soil].into_iter().flat_map(cubes) {
            let ends: Vec<_> = model.positions.iter().map(|at| Rotation3::new(turn) * at + shift).collect();
            prop_assert!(largest(&forces(&model, &ends)) < 1e-9 * SOIL.youngs_modulus);
        }
    }

    #[test]
    fn the_forces_are_the_energys_slope(moves in proptest::collection::vec(vector(0.05), 64), at in 0..64usize) {
        for model in cubes(Material::Elastic) {
            let mut ends: Vec<_> = model.positions.iter().zip(&moves).map(|(start, by)| start * 1.1 + by).collect();
            let exact = forces(&model, &ends);
            for axis in 0..3 {
                let [behind, ahead, _] = [-1e-6, 2e-6, -1e-6].map(|by| {
                    ends[at][axis] += by;
                    energy(&model, &ends)
                });
                prop_assert!(((behind - ahead) / 2e-6 - exact[at][axis]).abs() < 1e-7 * largest(&exact));
            }
        }
    }
}

#[test]
fn a_quadratic_basis_finds_the_gradient_of_a_quadratic_field_at_the_boundary_too() {
    let model = cube(Material::Elastic, Placement::Particles, Basis::Quadratic, 0.0);
    let field: Vec<_> = model.positions.iter().map(|at| Vec3::x() * (at.x * at.y + at.z * at.z)).collect();
    for point in &model.points {
        let (found, at) = (model.gradient(point, &field).row(0).transpose(), point.position);
        assert!((found - Vec3::new(at.y, at.x, 2.0 * at.z)).norm() < 1e-9, "{at}");
    }
}

#[test]
fn a_lattice_cell_has_the_gradients_of_moving_least_squares() {
    let corners: [Vec3; 8] = std::array::from_fn(|at| Vec3::from_fn(|axis, _| (at >> axis & 1) as f64 - 0.5));
    let fitted = mls::gradients(&corners, 1.0, Basis::Linear).unwrap();
    assert!(cell::fit(&corners).1.iter().zip(fitted).all(|(own, fitted)| (own - fitted).norm() < 1e-12));
}

#[test]
fn a_uniform_strain_leaves_the_inside_of_a_tilted_cylinder_in_balance() {
    let (shape, pose) =
        (Shape::Cylinder { radius: 0.5, width: 1.0 }, Pose::rotation(Vec3::new(0.3, 0.2, 0.4)));
    let model = build(SolidSettings { material: Material::Elastic, ..SolidSettings::new(shape, pose, 0.1) });
    let deformation = Matrix3::new(1.1, 0.05, 0.0, -0.02, 0.95, 0.03, 0.04, 0.0, 1.02);
    let forces = forces(&model, &model.positions.iter().map(|at| deformation * at).collect::<Vec<_>>());
    let mut cells = vec![0; forces.len()];
    model.residuals.iter().flat_map(|cell| cell.particles).for_each(|at| cells[at as usize] += 1);
    let inside: Vec<_> =
        forces.iter().zip(cells).filter(|(_, cells)| *cells == 8).map(|(force, _)| *force).collect();
    assert!(inside.len() > 300 && largest(&inside) < 1e-11 * largest(&forces));
}
