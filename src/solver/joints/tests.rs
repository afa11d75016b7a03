//! The sparse solver against Eq. 9 written out as one dense saddle-point system.

use nalgebra::{DMatrix, DVector, Matrix3};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::problem::InverseMass;

const BODIES: usize = 4;
const SUBSTEP: f64 = 1e-3;
const DAMPING_TIME: f64 = 1e-2;

fn vec6() -> impl Strategy<Value = Vec6> {
    prop::array::uniform6(-1.0..1.0).prop_map(Vec6::from)
}

fn inverse_mass() -> impl Strategy<Value = InverseMass> {
    (0.1..10.0, prop::array::uniform9(-1.0..1.0)).prop_map(|(linear, entries)| {
        let root = Matrix3::from_column_slice(&entries);
        InverseMass {
            linear: nalgebra::Vector3::repeat(linear),
            angular: root * root.transpose() + 0.1 * Matrix3::identity(),
        }
    })
}

fn law() -> impl Strategy<Value = RowLaw> {
    prop_oneof![
        (-1e-3..1e-3, 1e-8..1e-5)
            .prop_map(|(violation, compliance)| RowLaw::Position { violation, compliance }),
        (-1e-3..1e-3, 1e-8..1e-5)
            .prop_map(|(violation, compliance)| RowLaw::Spring { violation, compliance }),
        (-1.0..1.0, 1e-6..1e-2).prop_map(|(target, fluidity)| RowLaw::Speed { target, fluidity }),
        (-100.0..100.0).prop_map(RowLaw::Effort),
    ]
}

/// From no rows to more than there are degrees of freedom. A row that draws one body twice ties it to the world.
fn problem() -> impl Strategy<Value = JointProblem> {
    let row = (law(), 0..BODIES, vec6(), 0..BODIES, vec6());
    (prop::collection::vec(inverse_mass(), BODIES), prop::collection::vec(row, 0..40)).prop_map(
        |(masses, rows)| {
            let mut problem = JointProblem { masses, damping_time: DAMPING_TIME, ..Default::default() };
            for (law, first, on_first, second, on_second) in rows {
                let other = (first != second).then_some((BodyId(second), on_second));
                problem.push_row(law, std::iter::once((BodyId(first), on_first)).chain(other));
            }
            problem
        },
    )
}

/// The new twists, stacked, and then the rows' impulses, with `impulse` acting on body 0.
fn dense_substep(problem: &JointProblem, twists: &[Vec6], impulse: &Vec6) -> DVector<f64> {
    let (freedoms, rows) = (6 * BODIES, problem.rows.len());
    let mut inverse_mass = DMatrix::zeros(freedoms, freedoms);
    for (body, mass) in problem.masses.iter().enumerate() {
        inverse_mass.fixed_view_mut::<3, 3>(6 * body, 6 * body).set_diagonal(&mass.linear);
        inverse_mass.fixed_view_mut::<3, 3>(6 * body + 3, 6 * body + 3).copy_from(&mass.angular);
    }
    let mass = inverse_mass.try_inverse().unwrap();
    let mut jacobian = DMatrix::zeros(rows, freedoms);
    for block in &problem.blocks {
        jacobian.fixed_view_mut::<1, 6>(block.row, 6 * block.body.0).copy_from(&block.jacobian.transpose());
    }
    let before = DVector::from_iterator(freedoms, twists.iter().flatten().copied());
    let speeds = &jacobian * &before;

    let mut matrix = DMatrix::zeros(freedoms + rows, freedoms + rows);
    matrix.view_mut((0, 0), (freedoms, freedoms)).copy_from(&mass);
    matrix.view_mut((0, freedoms), (freedoms, rows)).copy_from(&-jacobian.transpose());
    matrix.view_mut((freedoms, 0), (rows, freedoms)).copy_from(&jacobian);
    let mut right = (mass * before).resize_vertically(freedoms + rows, 0.0);
    right.fixed_rows_mut::<6>(0).axpy(1.0, impulse, 1.0);
    let damping = 1.0 + 4.0 * DAMPING_TIME / SUBSTEP;
    for (row, law) in problem.rows.iter().enumerate() {
        let at = freedoms + row;
        (matrix[(at, at)], right[at]) = match *law {
            RowLaw::Position { violation, compliance } => (
                4.0 * compliance / (SUBSTEP * SUBSTEP * damping),
                (speeds[row] - 4.0 * violation / SUBSTEP) / damping,
            ),
            RowLaw::Spring { violation, compliance } => {
                (4.0 * compliance / (SUBSTEP * SUBSTEP), speeds[row] - 4.0 * violation / SUBSTEP)
            }
            RowLaw::Speed { target, fluidity } => (fluidity / SUBSTEP, target),
            RowLaw::Effort(effort) => {
                matrix.row_mut(at).fill(0.0);
                (1.0, effort * SUBSTEP)
            }
        };
    }
    matrix.full_piv_lu().solve(&right).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_substep_with_an_impulse_matches_the_dense_system(
        problem in problem(),
        twists in prop::collection::vec(vec6(), BODIES),
        impulse in vec6(),
    ) {
        let untouched = dense_substep(&problem, &twists, &Vec6::zeros());
        let struck = dense_substep(&problem, &twists, &impulse);
        // The condition number stays under 1e6, which leaves ten digits.
        let tolerance = 1e-9 * (1.0 + struck.amax());

        let mut articulation = Articulation::new(problem.clone(), [BodyId(0)]).unwrap();
        articulation.begin_step(&twists, SUBSTEP).unwrap();
        articulation.begin_substep(twists.iter().copied());
        articulation.apply(BodyId(0), &impulse);

        for body in 0..BODIES {
            prop_assert!((articulation.twist(BodyId(body)) - struck.fixed_rows::<6>(6 * body)).amax() < tolerance);
        }
        for row in 0..problem.rows.len() {
            prop_assert!((articulation.row_impulse(row) - struck[6 * BODIES + row]).abs() < tolerance);
        }
        let change = struck.fixed_rows::<6>(0) - untouched.fixed_rows::<6>(0);
        prop_assert!((articulation.mobility(BodyId(0)) * impulse - change).amax() < tolerance);
    }
}
