//! Finds the soil whose plate test follows a target, at the default spacing and at half of it.
//!
//! The search runs at the default spacing. A run at half of it gives the ratio between the two curves, which
//! changes little with the soil. The search then goes on with both curves, and a second such run checks it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use anyhow::Result;

use super::least_squares::{Problem, Vector, minimise};
use super::plate::PlateTest;
use super::soil_file::{self, Number};
use super::target::Target;
use super::unknowns::{Freedom, Unknowns};

/// The largest relative error of pressure with which a target counts as met.
pub const TOLERANCE: f64 = 0.15;
/// Beyond this error the fit is given more freedom. The rest of the tolerance is left for other rates of loading.
const ACCEPTED: f64 = 0.12;
/// A start whose misfit is above this is not worth a descent, if more freedom is to be had.
const HOPELESS: f64 = 0.4;
/// Below this residual the search ends, as the lattice's ripple is nearly as large.
const RIPPLE: f64 = 0.07;
/// Below this error a fit needs neither a second start nor a correction.
const CLOSE_ENOUGH: f64 = 0.1;
/// More freedom must lower the error by this much, or it is taken back.
const WORTHWHILE: f64 = 0.02;
/// Errors beyond this one weigh more than their square, as it is the largest that counts.
const LARGE: f64 = 0.1;
/// In the choice of a start, how much its curve's level counts beside its shape. The level is the easier to mend.
const LEVEL_WEIGHT: f64 = 0.15;

pub struct Fit {
    pub numbers: Vec<Number>,
    pub freedom: Freedom,
    /// Pa.
    pub cohesion: f64,
    /// At the default spacing and at half of it, Pa.
    pub pressures: [Vec<f64>; 2],
    pub worst_error: f64,
}

pub fn fit(test: &PlateTest, target: &Target, unknowns: &Unknowns) -> Result<Fit> {
    let refinement = vec![1.0; target.sinkages.len()];
    let mut search = Search { test, target, unknowns, refinement, curves: RefCell::default() };
    let rough = search.first()?;
    let mut fit = search.verify(&rough)?;
    if fit.worst_error > CLOSE_ENOUGH {
        let [coarse, fine] = &fit.pressures;
        search.refinement = fine.iter().zip(coarse).map(|(fine, coarse)| fine / coarse).collect();
        let corrected = search.widen(search.descend(rough.freedom, rough.point.clone())?)?;
        if corrected.point != rough.point {
            fit = std::cmp::min_by(fit, search.verify(&corrected)?, |a, b| {
                a.worst_error.total_cmp(&b.worst_error)
            });
        }
    }
    test.finish();
    Ok(fit)
}

struct Candidate {
    point: Vector,
    freedom: Freedom,
    worst_error: f64,
}

impl Candidate {
    fn or_better(self, other: Self) -> Self {
        if other.worst_error < self.worst_error { other } else { self }
    }
}

struct Search<'a> {
    test: &'a PlateTest,
    target: &'a Target,
    unknowns: &'a Unknowns,
    /// The pressures at half the spacing over those at the default one.
    refinement: Vec<f64>,
    /// The tests that have been run, by the text of their soil.
    curves: RefCell<BTreeMap<String, Vec<f64>>>,
}

impl Search<'_> {
    /// Starts with the least freedom under which some soil bears the target at all.
    fn first(&self) -> Result<Candidate> {
        let mut shortfall = 1.0;
        for freedom in [Freedom::Compaction, Freedom::Flow] {
            let curve = self.curve(&self.unknowns.firmest(freedom))?;
            let share = 1.0 + self.target.errors(&curve).fold(f64::INFINITY, f64::min);
            if share >= 1.0 - ACCEPTED {
                return self.widen(self.explore(freedom, self.unknowns.starts(freedom))?);
            }
            shortfall = share.max(1e-3).recip();
        }
        // Friction bears a part of the load, so cohesion must grow by more than the shortfall.
        let strengthened = |point| self.unknowns.strengthened(point, 2.0 * shortfall);
        self.explore(
            Freedom::Strength,
            self.unknowns.starts(Freedom::Compaction).into_iter().map(strengthened).collect(),
        )
    }

    /// Gives more freedom for as long as the error is too large.
    fn widen(&self, mut best: Candidate) -> Result<Candidate> {
        for freedom in [Freedom::Flow, Freedom::Strength] {
            if best.worst_error > ACCEPTED && freedom > best.freedom {
                let freer = self.explore(freedom, self.starts_beyond(&best, freedom))?;
                if freer.worst_error < best.worst_error - WORTHWHILE {
                    best = freer;
                }
            }
        }
        Ok(best)
    }

    /// Where to start with more freedom: near the best soil so far, and afresh.
    fn starts_beyond(&self, best: &Candidate, freedom: Freedom) -> Vec<Vector> {
        let mut starts = self.unknowns.starts(freedom);
        starts.push(best.point.clone());
        if freedom == Freedom::Flow {
            starts.push(Unknowns::dilating(best.point.clone()));
        } else {
            let scaled =
                |factor| starts.iter().map(move |point| self.unknowns.strengthened(point.clone(), factor));
            starts = [0.3, 2.0, 4.0].into_iter().flat_map(scaled).collect();
            starts.push(best.point.clone());
        }
        starts
    }

    /// Descends from the most promising start. When no freedom is left, the next one gets its turn too.
    fn explore(&self, freedom: Freedom, starts: Vec<Vector>) -> Result<Candidate> {
        let misfits = self.curves(&starts)?.into_iter().map(|curve| {
            let errors = Vector::from_iterator(curve.len(), self.log_errors(&curve));
            errors.variance().sqrt() + LEVEL_WEIGHT * errors.mean().abs()
        });
        let mut ranked: Vec<_> = misfits.zip(starts).collect();
        ranked.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        let (misfit, start) = ranked.remove(0);
        if misfit > HOPELESS && freedom < Freedom::Strength {
            return self.judge(freedom, start);
        }
        let best = self.descend(freedom, start)?;
        if best.worst_error > CLOSE_ENOUGH && freedom == Freedom::Strength {
            return Ok(best.or_better(self.descend(freedom, ranked.remove(0).1)?));
        }
        Ok(best)
    }

    /// Those of the curve midway between the two spacings.
    fn log_errors(&self, curve: &[f64]) -> impl Iterator<Item = f64> {
        let ratios = self.target.errors(curve).zip(&self.refinement);
        ratios.map(|(error, refinement)| ((1.0 + error) * refinement.sqrt()).max(1e-6).ln())
    }

    fn descend(&self, freedom: Freedom, start: Vector) -> Result<Candidate> {
        self.judge(freedom, minimise(&Stage { search: self, freedom, start: &start }, start.clone())?)
    }

    fn judge(&self, freedom: Freedom, point: Vector) -> Result<Candidate> {
        let coarse = self.curve(&point)?;
        let fine: Vec<_> =
            coarse.iter().zip(&self.refinement).map(|(pressure, ratio)| pressure * ratio).collect();
        let worst_error = self.target.worst_error(&coarse).max(self.target.worst_error(&fine));
        Ok(Candidate { point, freedom, worst_error })
    }

    fn verify(&self, Candidate { point, freedom, .. }: &Candidate) -> Result<Fit> {
        let numbers = self.unknowns.numbers(point);
        let pressures = [self.curve(point)?, self.test.run_finely(&soil_file::soil(&numbers)?)?];
        let worst_error = self.target.worst_error(&pressures[0]).max(self.target.worst_error(&pressures[1]));
        Ok(Fit {
            numbers,
            freedom: *freedom,
            cohesion: self.unknowns.cohesion(point),
            pressures,
            worst_error,
        })
    }

    fn curve(&self, point: &Vector) -> Result<Vec<f64>> {
        Ok(self.curves(std::slice::from_ref(point))?.remove(0))
    }

    /// The pressures at the default spacing. No soil is tested twice.
    fn curves(&self, points: &[Vector]) -> Result<Vec<Vec<f64>>> {
        let mut curves = self.curves.borrow_mut();
        let soils = points.iter().map(|point| self.unknowns.numbers(point));
        let soils: Vec<_> = soils.map(|numbers| (soil_file::lines(&numbers), numbers)).collect();
        let new: BTreeMap<_, _> = soils
            .iter()
            .filter(|(text, _)| !curves.contains_key(text))
            .map(|(text, numbers)| (text, numbers))
            .collect();
        let new_soils = new.values().map(|numbers| soil_file::soil(numbers)).collect::<Result<Vec<_>>>()?;
        curves.extend(new.into_keys().cloned().zip(self.test.run_each(&new_soils)?));
        Ok(soils.iter().map(|(text, _)| curves[text].clone()).collect())
    }
}

/// The search under one freedom. Its residuals are the logarithmic errors midway between the two spacings, and then
/// the priors.
struct Stage<'a> {
    search: &'a Search<'a>,
    start: &'a Vector,
    freedom: Freedom,
}

impl Problem for Stage<'_> {
    fn bounds(&self, unknown: usize) -> [f64; 2] {
        self.search.unknowns.bounds(unknown, self.freedom, self.start)
    }

    fn residuals(&self, points: &[Vector]) -> Result<Vec<Vector>> {
        let residuals = |(point, curve): (&Vector, Vec<f64>)| {
            let errors =
                self.search.log_errors(&curve).map(|error| error * (1.0 + error.abs() / LARGE).sqrt());
            Vector::from_vec(errors.chain(Unknowns::priors(point)).collect())
        };
        Ok(points.iter().zip(self.search.curves(points)?).map(residuals).collect())
    }

    fn is_good_enough(&self, residuals: &Vector) -> bool {
        residuals.amax() < RIPPLE
    }
}
