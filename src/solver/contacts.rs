//! Projected Gauss-Seidel sweeps over the contacts between bodies and soil.
//!
//! With w the body's velocity against the soil's at the point, each visit sets
//!
//! normal impulse n <- max(0, n - m (w_n - least speed)), tangential impulse t <- t - m w_t, cut to |t| <= mu n.
//!
//! A fixed point of this is the exact Coulomb cone with maximal dissipation, for any positive m. Here m is a
//! lower bound of the mass that the point feels. It is exact for the soil's part, which is by far the lighter.
//! On rigid ground it is the body's own.
//! A body answers each impulse at once through its mobility, which takes in its joints.

use nalgebra::{Matrix3, Vector3, Vector4};

use super::Articulation;
use crate::problem::{BodyId, Contact, ContactProblem, Particle, join};

/// For each sweep of a substep, the factor on the soil's mobility. Two suffice after the last substep's impulses.
///
/// Neighbouring points share particles, so in a plain sweep an even change of load would overshoot by 60 %, and the
/// ground would seem soft. With the first factor one sweep meets such a change exactly.
const CROWDING: [f32; 2] = [2.5, 1.0];
/// Nothing can give way where a body that its joints hold fast meets rigid ground. It counts as this, 1/kg.
const LEAST_MOBILITY: f32 = 1e-9;

/// The body whose contacts are being visited, and the impulse that the others have not felt yet.
struct Visited {
    body: BodyId,
    velocity: Vector3<f32>,
    spin: Vector3<f32>,
    /// The mobility's blocks: velocity per force, velocity per torque, spin per force, spin per torque.
    mobility: [Matrix3<f32>; 4],
    /// Bounds of the largest eigenvalues of the first and the last block.
    largest: [f32; 2],
    force: Vector3<f32>,
    torque: Vector3<f32>,
}

impl Visited {
    fn new(bodies: &Articulation, body: BodyId) -> Self {
        let (twist, mobility) = (bodies.twist(body).cast::<f32>(), bodies.mobility(body).cast::<f32>());
        let mobility = [(0, 0), (0, 3), (3, 0), (3, 3)]
            .map(|(row, column)| mobility.fixed_view::<3, 3>(row, column).into_owned());
        Self {
            body,
            velocity: twist.fixed_rows::<3>(0).into(),
            spin: twist.fixed_rows::<3>(3).into(),
            mobility,
            largest: [mobility[0].norm(), mobility[3].norm()],
            force: Vector3::zeros(),
            torque: Vector3::zeros(),
        }
    }

    /// Hands the gathered impulse to the whole mechanism.
    fn leave(self, bodies: &mut Articulation) {
        bodies.apply(self.body, &join(&self.force.cast(), &self.torque.cast()));
    }

    /// Applies an impulse to the body and its opposite to the soil.
    #[inline(always)]
    fn push(&mut self, particles: &mut [Particle], contact: &Contact, impulse: Vector3<f32>) {
        let torque = contact.arm.cross(&impulse);
        self.velocity += self.mobility[0] * impulse + self.mobility[1] * torque;
        self.spin += self.mobility[2] * impulse + self.mobility[3] * torque;
        self.force += impulse;
        self.torque += torque;
        let impulse = impulse.push(0.0);
        for (&index, weight) in contact.particles.iter().zip(contact.weights) {
            let particle = &mut particles[index as usize];
            particle.velocity -= impulse * (weight * particle.inverse_mass);
        }
    }

    /// The point's speed per impulse along the normal, and a bound of that across it, with no soil to give way.
    #[cold]
    fn own_mobilities(&self, contact: &Contact) -> [f32; 2] {
        let lever = contact.arm.cross_matrix();
        let [by_force, by_torque] =
            [0, 1].map(|column| self.mobility[column] - lever * self.mobility[column + 2]);
        let mobility = by_force + by_torque * lever;
        let pushed = mobility * contact.normal;
        let along = pushed.dot(&contact.normal);
        // Both impulses change at once, so each makes room for what the other does to it.
        let coupling = (pushed - contact.normal * along).norm();
        [along, mobility.trace() - along].map(|mobility| (mobility + coupling).max(LEAST_MOBILITY))
    }

    #[inline(always)]
    fn visit(&mut self, particles: &mut [Particle], contact: &mut Contact, crowding: f32) {
        let mut soil_velocity = Vector4::zeros();
        let mut soil_mobility = 0.0;
        for (&index, weight) in contact.particles.iter().zip(contact.weights) {
            let particle = &particles[index as usize];
            soil_velocity += particle.velocity * weight;
            soil_mobility += weight * weight * particle.inverse_mass;
        }
        let [normal_mobility, tangential_mobility] = if soil_mobility > 0.0 {
            [crowding * soil_mobility
                + 2.0 * (self.largest[0] + self.largest[1] * contact.arm.norm_squared()); 2]
        } else {
            self.own_mobilities(contact)
        };
        let velocity = self.velocity + self.spin.cross(&contact.arm) - soil_velocity.xyz();
        let (pressed, leaving) = (contact.impulse.dot(&contact.normal), velocity.dot(&contact.normal));
        let pressing = ((pressed * normal_mobility + contact.least_speed - leaving)
            / (normal_mobility + contact.softness[0]))
            .max(0.0)
            .min(contact.most_impulse);
        let sliding = velocity + (contact.impulse - contact.relaxed) * contact.softness[1];
        let trial = contact.impulse - sliding * (tangential_mobility + contact.softness[1]).recip();
        let mut tangential = trial - contact.normal * trial.dot(&contact.normal);
        let squared = tangential.norm_squared();
        let limit = contact.friction * pressing;
        if squared > limit * limit {
            tangential *= limit / squared.sqrt();
        }
        let impulse = contact.normal * pressing + tangential;
        self.push(particles, contact, impulse - contact.impulse);
        contact.impulse = impulse;
    }
}

/// Applies the contacts' first guesses, and improves them.
pub(crate) fn solve_contacts(problem: &mut ContactProblem, bodies: &mut Articulation) {
    run_passes(problem, bodies, 0);
}

/// Improves impulses that have been applied.
pub(super) fn sweep_again(problem: &mut ContactProblem, bodies: &mut Articulation) {
    run_passes(problem, bodies, 1);
}

/// Pass 0 applies the impulses, and the others are sweeps.
fn run_passes(problem: &mut ContactProblem, bodies: &mut Articulation, first_pass: usize) {
    let ContactProblem { particles, contacts, groups } = problem;
    let Some(first) = groups.first() else { return };
    let mut visited = Visited::new(bodies, first.body);
    for pass in first_pass..=CROWDING.len() {
        // Turning at each end keeps the sweeps from favouring one side.
        let backwards = pass % 2 == 1;
        for index in 0..groups.len() {
            let group = &groups[if backwards { groups.len() - 1 - index } else { index }];
            if group.body != visited.body {
                visited.leave(bodies);
                visited = Visited::new(bodies, group.body);
            }
            let contacts = contacts[group.contacts.clone()].iter_mut();
            match pass {
                0 => contacts.for_each(|contact| visited.push(particles, contact, contact.impulse)),
                _ if backwards => {
                    contacts.rev().for_each(|contact| visited.visit(particles, contact, CROWDING[pass - 1]))
                }
                _ => contacts.for_each(|contact| visited.visit(particles, contact, CROWDING[pass - 1])),
            }
        }
    }
    visited.leave(bodies);
}
