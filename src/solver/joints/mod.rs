//! The joints, solved directly with SPOOK (Nordberg and Servin 2018, Eq. 9).
//!
//! With h the substep, v the twists before it, u those of free flight, and lambda the rows' impulses:
//!
//! ```text
//! (G M^-1 G^T + Sigma) lambda = b - G u,      v' = u + M^-1 G^T lambda
//!
//! position row   b = Y (G v - 4 g / h)   Sigma = 4 Y epsilon / h^2   Y = 1 / (1 + 4 tau / h)
//! speed row      b = target              Sigma = gamma / h
//! ```
//!
//! g is the violation, epsilon the compliance, gamma the fluidity and tau the damping time.
//! A spring is a position row with a tau of its own. A stop that is still open has b = -g / h, so that it acts only in
//! the substep in which it would be passed. `pivoting` keeps impulses within their bounds.
//!
//! Unlike in the paper, one factorisation serves all the substeps of a step: G and M are frozen,
//! and g advances by h G v'. The system is then linear, so the effect of a contact impulse on every
//! body and row is a matrix, which is found once per step for each body that can be touched.

mod factor;
mod mobility;
mod pivoting;
mod residual;
#[cfg(test)]
mod tests;

use factor::Factor;
pub(crate) use factor::SingularJoints;
use nalgebra::Matrix6;

use crate::math::Vec6;
use crate::problem::{BodyId, JointProblem, RowLaw};

/// One row during a step.
#[derive(Clone, Copy, Default)]
struct Row {
    /// g, for a position row.
    violation: f64,
    /// G v.
    speed: f64,
    /// Lambda, summed over the step so far.
    impulse: f64,
    /// The same, before this substep.
    earlier_impulse: f64,
    /// b.
    target: f64,
    sigma: f64,
    /// The diagonal entry of G M^-1 G^T + Sigma.
    mobility: f64,
    /// The effort, if it is given or at a bound.
    given: Option<f64>,
}

impl Row {
    /// Lambda.
    fn substep_impulse(&self) -> f64 {
        self.impulse - self.earlier_impulse
    }

    /// G v' + Sigma lambda - b, which is zero where the row's law holds.
    fn slack(&self) -> f64 {
        self.speed + self.sigma * self.substep_impulse() - self.target
    }
}

/// What an impulse wrench on one body does, through the joints.
struct Response {
    /// Change of each body's twist.
    twists: Vec<Matrix6<f64>>,
    /// Change of each row's impulse.
    impulses: Vec<Vec6>,
}

/// The bodies' twists during a step, always in agreement with the joints.
///
/// This is scratch: `begin_step` overwrites every number that a step reads.
pub(crate) struct Articulation {
    problem: JointProblem,
    substep: f64,
    factor: Factor,
    /// M^-1 G^T, by block.
    block_responses: Vec<Vec6>,
    /// By body, for those that can be touched.
    responses: Vec<Option<Response>>,
    rows: Vec<Row>,
    twists: Vec<Vec6>,
    /// u, and the impulse wrenches that were applied in this substep.
    free_twists: Vec<Vec6>,
    pushes: Vec<Vec6>,
    /// The blocks of the rows whose effort is given.
    given_blocks: Vec<usize>,
    /// The largest of any substep in this step.
    residual: f64,
    /// The right side of a solve, and then its lambda.
    unknowns: Vec<f64>,
}

impl Articulation {
    /// Prepares for problems with the pattern of this one, and for impulses on the `touchable` bodies.
    pub fn new(
        problem: JointProblem,
        touchable: impl IntoIterator<Item = BodyId>,
    ) -> Result<Self, SingularJoints> {
        let (bodies, rows) = (problem.masses.len(), problem.rows.len());
        let mut responses: Vec<_> = (0..bodies).map(|_| None).collect();
        for body in touchable {
            responses[body.0] = Some(Response {
                twists: vec![Matrix6::zeros(); bodies],
                impulses: vec![Vec6::zeros(); rows],
            });
        }
        Ok(Self {
            substep: 0.0,
            factor: Factor::new(&problem)?,
            block_responses: vec![Vec6::zeros(); problem.blocks.len()],
            responses,
            rows: vec![Row::default(); rows],
            twists: vec![Vec6::zeros(); bodies],
            free_twists: vec![Vec6::zeros(); bodies],
            pushes: vec![Vec6::zeros(); bodies],
            given_blocks: Vec::with_capacity(problem.blocks.len()),
            residual: 0.0,
            unknowns: vec![0.0; rows],
            problem,
        })
    }

    /// The problem, with the present states of its bounded rows.
    pub fn problem(&self) -> &JointProblem {
        &self.problem
    }

    /// The problem, to be rewritten before `begin_step`.
    pub fn problem_mut(&mut self) -> &mut JointProblem {
        &mut self.problem
    }

    /// Factors the problem for substeps of length `substep`, which start from `twists`.
    pub fn begin_step(&mut self, twists: &[Vec6], substep: f64) -> Result<(), SingularJoints> {
        self.substep = substep;
        for (response, block) in self.block_responses.iter_mut().zip(&self.problem.blocks) {
            *response = self.problem.masses[block.body.0].times(&block.jacobian);
        }
        let upsilon = self.upsilon();
        let sigma = |compliance: f64, damping: f64| 4.0 * upsilon(damping) * compliance / (substep * substep);
        for (row, law) in self.rows.iter_mut().zip(&self.problem.rows) {
            let (violation, sigma, given) = match *law {
                RowLaw::Position { violation, compliance } | RowLaw::Stop { gap: violation, compliance } => {
                    (violation, sigma(compliance, 1.0), None)
                }
                RowLaw::Spring { violation, compliance, damping } => {
                    (violation, sigma(compliance, damping), None)
                }
                RowLaw::Speed { fluidity, .. } => (0.0, fluidity / substep, None),
                RowLaw::Effort(effort) => (0.0, 1.0, Some(effort)),
            };
            *row = Row { violation, sigma, given, ..Row::default() };
        }
        self.refactor()?;
        self.find_responses();
        self.residual = 0.0;
        self.twists.copy_from_slice(twists);
        self.measure_row_speeds();
        Ok(())
    }

    /// Solves the joints and drives without contact, given the twists of free flight.
    ///
    /// Bounded rows keep their states until `revise_bounds` or `settle_bounds`.
    pub fn begin_substep(&mut self, free_twists: impl Iterator<Item = Vec6>) {
        let (substep, upsilon) = (self.substep, self.upsilon());
        for (twist, free) in self.free_twists.iter_mut().zip(free_twists) {
            *twist = free;
        }
        for (row, law) in self.rows.iter_mut().zip(&self.problem.rows) {
            row.earlier_impulse = row.impulse;
            row.target = match *law {
                RowLaw::Stop { .. } if row.violation > 0.0 => -row.violation / substep,
                RowLaw::Position { .. } | RowLaw::Stop { .. } => {
                    upsilon(1.0) * (row.speed - 4.0 * row.violation / substep)
                }
                RowLaw::Spring { damping, .. } => {
                    upsilon(damping) * (row.speed - 4.0 * row.violation / substep)
                }
                RowLaw::Speed { target, .. } => target,
                RowLaw::Effort(_) => 0.0,
            };
        }
        self.pushes.fill(Vec6::zeros());
        self.twists.copy_from_slice(&self.free_twists);
        self.solve_rows();
    }

    /// Takes the residual, and advances the violations with the substep's final twists.
    pub fn end_substep(&mut self) {
        self.measure_row_speeds();
        let Self { problem, rows, free_twists, twists, pushes, .. } = self;
        let of_bodies = residual::of_bodies(problem, rows, [free_twists, twists], pushes);
        self.residual = self.residual.max(of_bodies).max(residual::of_rows(problem, rows, self.substep));
        for row in &mut self.rows {
            row.violation += self.substep * row.speed;
        }
    }

    /// The largest residual of any substep since the step began, m/s or rad/s.
    pub fn residual(&self) -> f64 {
        self.residual
    }

    /// A body's present twist.
    pub fn twist(&self, body: BodyId) -> Vec6 {
        self.twists[body.0]
    }

    /// Every body's present twist.
    pub fn twists(&self) -> &[Vec6] {
        &self.twists
    }

    /// A touchable body's change of twist per unit of impulse wrench on itself.
    ///
    /// It is symmetric, and all but zero in the directions that joints and stiff drives hold.
    pub fn mobility(&self, body: BodyId) -> &Matrix6<f64> {
        &self.responses[body.0].as_ref().expect("the body was declared touchable").twists[body.0]
    }

    /// Applies an impulse wrench to a touchable body, and through the joints to all the others.
    pub fn apply(&mut self, body: BodyId, impulse: &Vec6) {
        let response = self.responses[body.0].as_ref().expect("the body was declared touchable");
        for (twist, change) in self.twists.iter_mut().zip(&response.twists) {
            *twist += change * impulse;
        }
        for (row, change) in self.rows.iter_mut().zip(&response.impulses) {
            row.impulse += change.dot(impulse);
        }
        self.pushes[body.0] += impulse;
    }

    /// A row's impulse since the step began.
    pub fn row_impulse(&self, row: usize) -> f64 {
        self.rows[row].impulse
    }

    /// Y, for a share of the damping time.
    fn upsilon(&self) -> impl Fn(f64) -> f64 + use<> {
        let ratio = 4.0 * self.problem.damping_time / self.substep;
        move |share| (1.0 + share * ratio).recip()
    }

    fn measure_row_speeds(&mut self) {
        for row in &mut self.rows {
            row.speed = 0.0;
        }
        for block in &self.problem.blocks {
            self.rows[block.row].speed += block.jacobian.dot(&self.twists[block.body.0]);
        }
    }

    /// Factors the problem with its bounded rows in their present states.
    fn refactor(&mut self) -> Result<(), SingularJoints> {
        for bound in &self.problem.bounds {
            self.rows[bound.row].given = bound.reached();
        }
        let is_given = |&block: &usize| self.rows[self.problem.blocks[block].row].given.is_some();
        self.given_blocks.clear();
        self.given_blocks.extend((0..self.problem.blocks.len()).filter(is_given));
        self.factor.update(&self.problem, &self.block_responses, &mut self.rows)
    }

    /// Solves the substep again, with the impulses that were applied.
    fn solve_anew(&mut self) {
        for (body, twist) in self.twists.iter_mut().enumerate() {
            *twist = self.free_twists[body] + self.problem.masses[body].times(&self.pushes[body]);
        }
        self.solve_rows();
    }

    /// Turns u into v' in `twists`, and gives each row its impulse.
    fn solve_rows(&mut self) {
        let given_impulse = |row: &Row, substep: f64| row.given.map(|effort| substep * effort);
        for &index in &self.given_blocks {
            let block = &self.problem.blocks[index];
            let impulse = given_impulse(&self.rows[block.row], self.substep).unwrap_or(0.0);
            self.twists[block.body.0] += impulse * self.block_responses[index];
        }
        for (unknown, row) in self.unknowns.iter_mut().zip(&self.rows) {
            *unknown = row.target;
        }
        self.enforce_rows();
        for (row, &impulse) in self.rows.iter_mut().zip(&self.unknowns) {
            row.impulse = row.earlier_impulse + given_impulse(row, self.substep).unwrap_or(impulse);
        }
    }

    /// Turns b into lambda in `unknowns`, and u into v' in `twists`. Rows of given effort get no lambda.
    fn enforce_rows(&mut self) {
        for block in &self.problem.blocks {
            self.unknowns[block.row] -= block.jacobian.dot(&self.twists[block.body.0]);
        }
        for &block in &self.given_blocks {
            self.unknowns[self.problem.blocks[block].row] = 0.0;
        }
        self.factor.solve(&mut self.unknowns);
        for (block, response) in self.problem.blocks.iter().zip(&self.block_responses) {
            self.twists[block.body.0] += self.unknowns[block.row] * response;
        }
    }

    /// Strikes each touchable body, at rest, with the six unit impulses. This overwrites the twists.
    fn find_responses(&mut self) {
        for body in 0..self.responses.len() {
            let Some(mut response) = self.responses[body].take() else { continue };
            for axis in 0..6 {
                self.twists.fill(Vec6::zeros());
                self.twists[body] = self.problem.masses[body].times(&Vec6::ith(axis, 1.0));
                self.unknowns.fill(0.0);
                self.enforce_rows();
                for (change, twist) in response.twists.iter_mut().zip(&self.twists) {
                    change.set_column(axis, twist);
                }
                for (change, &impulse) in response.impulses.iter_mut().zip(&self.unknowns) {
                    change[axis] = impulse;
                }
            }
            self.responses[body] = Some(response);
        }
    }
}
