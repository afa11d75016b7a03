//! The sparse solver against Eq. 9 written out as one dense saddle-point system, and against Eq. 10 solved by trying
//! every state of every bounded row.

use nalgebra::{DMatrix, DVector, Matrix3};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::problem::{BoundState, InverseMass};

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
        (-1e-3..1e-3, 1e-8..1e-5, prop_oneof![Just(0.0), 0.0..1.0])
            .prop_map(|(violation, compliance, damping)| RowLaw::Spring { violation, compliance, damping }),
        (-1e-3..1e-3, 1e-8..1e-5).prop_map(|(gap, compliance)| RowLaw::Stop { gap, compliance }),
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

/// Up to `most` rows get bounds: those of a stop, or of a motor. Each starts from any state.
fn bounded_problem(most: usize) -> impl Strategy<Value = JointProblem> {
    let state = prop::sample::select(&[BoundState::Lower, BoundState::Between, BoundState::Upper][..]);
    let effort = prop_oneof![1 => Just(0.0), 9 => 0.0..1000.0];
    (problem(), prop::collection::vec((effort, state), 1..=most)).prop_map(|(mut problem, bounds)| {
        for (row, (effort, state)) in bounds.into_iter().enumerate().take(problem.rows.len()) {
            match problem.rows[row] {
                RowLaw::Effort(_) => continue,
                RowLaw::Stop { .. } => problem.bound(row, [0.0, f64::INFINITY]),
                _ => problem.bound(row, [-effort, effort]),
            }
            problem.bounds.last_mut().unwrap().guess(state);
        }
        problem
    })
}

fn dense_substep(problem: &JointProblem, twists: &[Vec6], impulse: &Vec6) -> DVector<f64> {
    let (matrix, right) = dense_system(problem, twists, impulse);
    matrix.full_piv_lu().solve(&right).unwrap()
}

/// The solution for the one choice of states that breaks no inequality.
fn enumerate(problem: &JointProblem, twists: &[Vec6], impulse: &Vec6) -> DVector<f64> {
    let (matrix, right) = dense_system(problem, twists, impulse);
    let try_choice = |choice: usize| {
        // 0 and 1 are the bounds, and 2 is between them.
        let states = problem.bounds.iter().enumerate().map(|(index, bound)| {
            (
                6 * BODIES + bound.row,
                bound.efforts.map(|effort| effort * SUBSTEP),
                choice / 3usize.pow(index as u32) % 3,
            )
        });
        let (mut pinned, mut pinned_right) = (matrix.clone(), right.clone());
        for (at, impulses, state) in states.clone().filter(|&(_, _, state)| state < 2) {
            pinned.row_mut(at).fill(0.0);
            (pinned[(at, at)], pinned_right[at]) = (1.0, Some(impulses[state]).filter(|it| it.is_finite())?);
        }
        let solution = pinned.lu().solve(&pinned_right)?;
        let slack = &matrix * &solution - &right;
        let holds = |(at, [least, most], state): (usize, [f64; 2], usize)| {
            [slack[at] >= 0.0, slack[at] <= 0.0, (least..=most).contains(&solution[at])][state]
        };
        states.clone().all(holds).then_some(solution)
    };
    (0..3usize.pow(problem.bounds.len() as u32)).find_map(try_choice).unwrap()
}

/// A substep in which `impulse` acts on body 0, up to the residual.
fn struck(problem: &JointProblem, twists: &[Vec6], impulse: &Vec6) -> Articulation {
    let mut articulation = Articulation::new(problem.clone(), [BodyId(0)]).unwrap();
    articulation.begin_step(twists, SUBSTEP).unwrap();
    articulation.begin_substep(twists.iter().copied());
    articulation.apply(BodyId(0), impulse);
    articulation
}

fn residual(mut articulation: Articulation) -> f64 {
    articulation.end_substep();
    articulation.residual()
}

/// The unknowns are the new twists, stacked, and then the rows' impulses. `impulse` acts on body 0.
fn dense_system(problem: &JointProblem, twists: &[Vec6], impulse: &Vec6) -> (DMatrix<f64>, DVector<f64>) {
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
            RowLaw::Stop { gap, compliance } if gap > 0.0 => {
                (4.0 * compliance / (SUBSTEP * SUBSTEP * damping), -gap / SUBSTEP)
            }
            RowLaw::Position { violation, compliance } | RowLaw::Stop { gap: violation, compliance } => (
                4.0 * compliance / (SUBSTEP * SUBSTEP * damping),
                (speeds[row] - 4.0 * violation / SUBSTEP) / damping,
            ),
            RowLaw::Spring { violation, compliance, damping: share } => {
                let damping = 1.0 + share * (damping - 1.0);
                (
                    4.0 * compliance / (SUBSTEP * SUBSTEP * damping),
                    (speeds[row] - 4.0 * violation / SUBSTEP) / damping,
                )
            }
            RowLaw::Speed { target, fluidity } => (fluidity / SUBSTEP, target),
            RowLaw::Effort(effort) => {
                matrix.row_mut(at).fill(0.0);
                (1.0, effort * SUBSTEP)
            }
        };
    }
    (matrix, right)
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

        let articulation = self::struck(&problem, &twists, &impulse);
        for body in 0..BODIES {
            prop_assert!((articulation.twist(BodyId(body)) - struck.fixed_rows::<6>(6 * body)).amax() < tolerance);
        }
        for row in 0..problem.rows.len() {
            prop_assert!((articulation.row_impulse(row) - struck[6 * BODIES + row]).abs() < tolerance);
        }
        let change = struck.fixed_rows::<6>(0) - untouched.fixed_rows::<6>(0);
        prop_assert!((articulation.mobility(BodyId(0)) * impulse - change).amax() < tolerance);
        prop_assert!(residual(articulation) < tolerance);
    }

    #[test]
    fn pivoting_finds_what_enumeration_finds(
        problem in bounded_problem(6),
        twists in prop::collection::vec(vec6(), BODIES),
        impulse in vec6(),
    ) {
        let expected = enumerate(&problem, &twists, &impulse);
        let tolerance = 1e-9 * (1.0 + expected.amax());
        let mut articulation = struck(&problem, &twists, &impulse);
        articulation.settle_bounds().unwrap();
        for body in 0..BODIES {
            prop_assert!((articulation.twist(BodyId(body)) - expected.fixed_rows::<6>(6 * body)).amax() < tolerance);
        }
        for row in 0..problem.rows.len() {
            prop_assert!((articulation.row_impulse(row) - expected[6 * BODIES + row]).abs() < tolerance);
        }
        prop_assert!(residual(articulation) < tolerance);

        // The first guess is wrong just when the residual says so.
        let guessed = struck(&problem, &twists, &impulse);
        let is_wrong = (0..problem.rows.len())
            .any(|row| (guessed.row_impulse(row) - expected[6 * BODIES + row]).abs() > tolerance);
        prop_assert_eq!(residual(guessed) > tolerance, is_wrong);
    }

    #[test]
    fn the_residual_sees_a_twist_that_no_impulse_explains(
        problem in problem(),
        twists in prop::collection::vec(vec6(), BODIES),
    ) {
        let mut articulation = struck(&problem, &twists, &Vec6::zeros());
        articulation.twists[1].x += 1e-3;
        prop_assert!((0.999e-3..1.001e-3).contains(&residual(articulation)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(2), ..Default::default() })]

    #[test]
    fn pivoting_converges_with_more_bounded_rows_than_freedoms_and_a_mass_ratio_of_a_million(
        mut problem in bounded_problem(40),
        twists in prop::collection::vec(vec6(), BODIES),
        impulse in vec6(),
    ) {
        problem.masses[1].linear *= 1e-6;
        problem.masses[1].angular *= 1e-6;
        let mut articulation = struck(&problem, &twists, &impulse);
        articulation.settle_bounds().unwrap();
        let residual = residual(articulation);
        prop_assert!(residual < 1e-7, "{residual}");
    }
}
