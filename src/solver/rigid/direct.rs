//! The direct half of the split solve: one step of Newton's method on the nonsmooth contact law.
//!
//! The trial impulse q = p - u / W gives each contact a state, and the state gives it three equations:
//!
//! ```text
//! open      q_n <= 0            p = 0
//! sticking  |q_t| <= mu q_n     u = 0
//! sliding   otherwise           u_n = 0,   p_t = mu p_n q_t / |q_t|
//! ```
//!
//! For the normals this is a block pivot. The paper holds friction fixed meanwhile; here it is solved with them,
//! since otherwise a light body under a heavy one would still creep.

use nalgebra::{DMatrix, DVector, Matrix2, Matrix3};

use super::{Articulation, OwnMobility, mobility};
use crate::math::{Vec3, Vec6};
use crate::problem::RigidContact;

/// The matrix is dense. With more closed contacts than this, the sweeps work alone.
const MOST_CLOSED: usize = 64;
/// Redundant contacts with no softness would make it singular, so its diagonal is raised by this share.
const REGULARISATION: f64 = 1e-10;

/// The next impulses, unless there are too many or they have no solution.
pub(super) fn direct_step(
    contacts: &[RigidContact],
    mobilities: &[OwnMobility],
    twists: &[Vec6],
    bodies: &Articulation,
) -> Option<Vec<Vec3>> {
    let all = contacts.iter().zip(mobilities).map(|(contact, own)| Equations::new(contact, own, twists));
    let closed: Vec<_> = all.enumerate().filter_map(|(index, equations)| Some((index, equations?))).collect();
    if closed.len() > MOST_CLOSED {
        return None;
    }
    let mut places = vec![None; contacts.len()];
    closed.iter().enumerate().for_each(|(place, (index, _))| places[*index] = Some(3 * place));

    let size = 3 * closed.len();
    let (mut matrix, mut changes) = (DMatrix::zeros(size, size), DVector::zeros(size));
    for (row, (index, equations)) in (0..).step_by(3).zip(&closed) {
        let mut right = -equations.error;
        for (other, place) in contacts.iter().zip(&places) {
            if place.is_none() && other.impulse == Vec3::zeros() {
                continue;
            }
            let block = equations.by_slack * mobility(&contacts[*index], other, bodies);
            match *place {
                Some(column) => matrix.fixed_view_mut::<3, 3>(row, column).copy_from(&block),
                None => right += block * other.impulse,
            }
        }
        let own = &mobilities[*index];
        let softness = contacts[*index].softness
            + REGULARISATION * Vec3::new(own.of_normal.x, own.tangential, own.tangential);
        let mut diagonal = matrix.fixed_view_mut::<3, 3>(row, row);
        diagonal += equations.by_impulse + equations.by_slack * Matrix3::from_diagonal(&softness);
        changes.fixed_rows_mut::<3>(row).copy_from(&right);
    }
    let changes = solve_sparse(matrix, changes)?;
    let next = |(contact, place): (&RigidContact, Option<usize>)| {
        place.map_or(Vec3::zeros(), |row| contact.impulse + changes.fixed_rows::<3>(row))
    };
    Some(contacts.iter().zip(places).map(next).collect())
}

/// Gaussian elimination with row exchanges. Most contacts share no body, and unlike nalgebra's it skips the zeros.
fn solve_sparse(mut matrix: DMatrix<f64>, mut right: DVector<f64>) -> Option<DVector<f64>> {
    let size = right.len();
    let mut factors = Vec::new();
    for step in 0..size {
        let largest = step + matrix.column(step).rows_range(step..).iamax();
        matrix.columns_range_mut(step..).swap_rows(step, largest);
        right.swap_rows(step, largest);
        let pivot = Some(matrix[(step, step)]).filter(|pivot| pivot.is_normal())?;
        let below = (step + 1..size).map(|row| (row, matrix[(row, step)])).filter(|(_, entry)| *entry != 0.0);
        factors.clear();
        factors.extend(below.map(|(row, entry)| (row, entry / pivot)));
        for column in
            matrix.as_mut_slice().chunks_exact_mut(size).skip(step + 1).chain([right.as_mut_slice()])
        {
            let leading = column[step];
            if leading != 0.0 {
                factors.iter().for_each(|&(row, factor)| column[row] -= factor * leading);
            }
        }
    }
    matrix.solve_upper_triangular_mut(&mut right).then_some(right)
}

/// A closed contact's equations, as speeds: `error` + `by_impulse` dp + `by_slack` du = 0.
struct Equations {
    error: Vec3,
    by_impulse: Matrix3<f64>,
    by_slack: Matrix3<f64>,
}

impl Equations {
    fn new(contact: &RigidContact, own: &OwnMobility, twists: &[Vec6]) -> Option<Self> {
        let (slack, impulse) = (contact.slack(twists), contact.impulse);
        let pressing = Some(impulse.x - slack.x / own.of_normal.x).filter(|&pressing| pressing > 0.0)?;
        let (trial, limit) = (impulse.yz() - slack.yz() / own.tangential, contact.friction * pressing);
        let mut equations =
            Self { error: slack, by_impulse: Matrix3::zeros(), by_slack: Matrix3::identity() };
        if trial.norm() >= limit {
            let direction = trial.try_normalize(0.0).unwrap_or_default();
            let share = if limit > 0.0 { limit / trial.norm() } else { 0.0 };
            let turning = (Matrix2::identity() - direction * direction.transpose()) * share;
            let per_normal = contact.friction * direction;
            equations
                .error
                .fixed_rows_mut::<2>(1)
                .copy_from(&(own.tangential * (impulse.yz() - per_normal * impulse.x)));
            equations.by_impulse.fixed_view_mut::<2, 1>(1, 0).copy_from(&(-own.tangential * per_normal));
            equations
                .by_impulse
                .fixed_view_mut::<2, 2>(1, 1)
                .copy_from(&(own.tangential * (Matrix2::identity() - turning)));
            equations.by_slack.fixed_view_mut::<2, 2>(1, 1).copy_from(&turning);
        }
        Some(equations)
    }
}
