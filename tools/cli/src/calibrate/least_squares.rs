//! Levenberg-Marquardt within bounds, for residuals that are costly and slightly noisy.
//!
//! Points are evaluated in batches, which can run in parallel. The batches do not depend on the number of threads.

use anyhow::Result;
use nalgebra::{DMatrix, DVector};

pub type Vector = DVector<f64>;

/// The finite difference. The unknowns are of order 1, and a narrower one would measure the noise.
const DIFFERENCE: f64 = 0.25;
/// The most that an unknown changes in the bolder of an iteration's two trial steps, at first.
const FIRST_REACH: f64 = 1.5;
const MOST_ITERATIONS: usize = 8;
/// An iteration that leaves more than this share of the cost is the last.
const STALLED: f64 = 0.85;

pub trait Problem {
    /// The least and the greatest value of an unknown. It is held if they are equal.
    fn bounds(&self, unknown: usize) -> [f64; 2];
    fn residuals(&self, points: &[Vector]) -> Result<Vec<Vector>>;
    fn is_good_enough(&self, residuals: &Vector) -> bool;
}

/// Descends from a point.
pub fn minimise(problem: &impl Problem, start: Vector) -> Result<Vector> {
    let (mut point, mut residuals) = best(problem, vec![start])?;
    let mut reach = FIRST_REACH;
    for _ in 0..MOST_ITERATIONS {
        if problem.is_good_enough(&residuals) {
            break;
        }
        let (jacobian, cost) = (jacobian(problem, &point, &residuals)?, residuals.norm_squared());
        // Shorter pairs of steps are far cheaper than a new Jacobian.
        for _ in 0..3 {
            let trials =
                [reach, 0.5 * reach].map(|reach| step(problem, &point, &residuals, &jacobian, reach));
            let trial = best(problem, trials.into())?;
            if trial.1.norm_squared() < cost {
                reach = FIRST_REACH.min(3.0 * reach);
                (point, residuals) = trial;
                break;
            }
            reach /= 4.0;
        }
        if residuals.norm_squared() > STALLED * cost {
            break;
        }
    }
    Ok(point)
}

fn best(problem: &impl Problem, points: Vec<Vector>) -> Result<(Vector, Vector)> {
    let residuals = problem.residuals(&points)?;
    let pairs = points.into_iter().zip(residuals);
    Ok(pairs.min_by(|(_, a), (_, b)| a.norm().total_cmp(&b.norm())).expect("there is a point"))
}

/// The columns of held unknowns are 0.
fn jacobian(problem: &impl Problem, point: &Vector, residuals: &Vector) -> Result<DMatrix<f64>> {
    let probe = |unknown: usize| {
        let ([least, most], mut probe) = (problem.bounds(unknown), point.clone());
        let difference = if point[unknown] + DIFFERENCE <= most { DIFFERENCE } else { -DIFFERENCE };
        probe[unknown] = (point[unknown] + difference).clamp(least, most);
        (probe != *point).then_some((unknown, probe))
    };
    let (free, probes): (Vec<_>, Vec<_>) = (0..point.len()).filter_map(probe).unzip();
    let mut jacobian = DMatrix::zeros(residuals.len(), point.len());
    for ((unknown, probe), probed) in free.into_iter().zip(&probes).zip(problem.residuals(&probes)?) {
        jacobian.set_column(unknown, &((probed - residuals) / (probe[unknown] - point[unknown])));
    }
    Ok(jacobian)
}

/// The next point, under the least damping that changes no unknown by more than `reach`.
fn step(
    problem: &impl Problem,
    point: &Vector,
    residuals: &Vector,
    jacobian: &DMatrix<f64>,
    reach: f64,
) -> Vector {
    let mut dampings = (0..60).map(|doublings| 1e-6 * 2f64.powi(doublings));
    let within_reach = |damping| {
        damped_step(problem, point, residuals.clone(), jacobian.clone(), damping)
            .filter(|next| (next - point).amax() <= reach)
    };
    dampings.find_map(within_reach).unwrap_or_else(|| point.clone())
}

/// An unknown that would cross a bound is put on it, and the others are solved for again.
fn damped_step(
    problem: &impl Problem,
    point: &Vector,
    mut residuals: Vector,
    mut jacobian: DMatrix<f64>,
    damping: f64,
) -> Option<Vector> {
    let (mut base, size) = (point.clone(), point.len());
    loop {
        let normal = jacobian.tr_mul(&jacobian) + DMatrix::identity(size, size) * damping;
        let next = &base - normal.cholesky()?.solve(&jacobian.tr_mul(&residuals));
        let crossing = (0..size).find_map(|unknown| {
            let [least, most] = problem.bounds(unknown);
            let is_outside = next[unknown] < least || next[unknown] > most;
            is_outside.then(|| (unknown, next[unknown].clamp(least, most)))
        });
        let Some((unknown, bound)) = crossing else { return Some(next) };
        residuals += jacobian.column(unknown) * (bound - base[unknown]);
        jacobian.column_mut(unknown).fill(0.0);
        base[unknown] = bound;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fits a exp(b t) to 2 exp(-t), with b no less than a bound.
    struct Decay(f64);
    const TIMES: [f64; 4] = [0.0, 0.5, 1.0, 1.5];

    impl Problem for Decay {
        fn bounds(&self, unknown: usize) -> [f64; 2] {
            [[-9.0, 9.0], [self.0, 9.0]][unknown]
        }

        fn residuals(&self, points: &[Vector]) -> Result<Vec<Vector>> {
            let misfit = |at: &Vector| TIMES.map(|t| at[0] * (at[1] * t).exp() - 2.0 * (-t).exp());
            Ok(points.iter().map(|point| Vector::from_row_slice(&misfit(point))).collect())
        }

        fn is_good_enough(&self, residuals: &Vector) -> bool {
            residuals.amax() < 1e-4
        }
    }

    #[test]
    fn it_finds_the_minimum_inside_the_bounds_or_on_them() {
        let solve = |bound| minimise(&Decay(bound), Vector::from_row_slice(&[1.0, 0.0])).unwrap();
        let (free, bounded) = (solve(-9.0), solve(0.0));
        assert!((free[0] - 2.0).abs() < 1e-3 && (free[1] + 1.0).abs() < 1e-3, "{free}");
        // With b = 0, the best a is the data's mean.
        let mean = TIMES.iter().map(|t| 2.0 * (-t).exp()).sum::<f64>() / 4.0;
        assert!((bounded[0] - mean).abs() < 1e-3 && bounded[1] == 0.0, "{bounded}");
    }
}
