//! Contacts that act on each other, through their bodies or through joints.
//!
//! A projected Gauss-Seidel sweep sets, for each contact in turn and with W its own mobility,
//!
//! ```text
//! p_n <- max(0, p_n - u_n / W_n),   and then   p_t <- p_t - u_t / W_t,  cut to |p_t| <= mu p_n
//! ```
//!
//! Its fixed point is the exact Coulomb cone. Sweeps soon tell which contacts press, stick or slide, but pass a heavy
//! load through a light body very slowly. The direct solve does that.

use super::{Articulation, OwnMobility, direct::direct_step, residual::largest_error};
use crate::math::{Vec3, Vec6};
use crate::problem::{BodyId, RigidContact};

/// The residual at which a solve ends, m/s.
const TOLERANCE: f64 = 1e-6;
/// Beyond this residual, m/s, rounding would part the twists from the impulses.
const DIVERGED: f64 = 1e7;
/// A round is up to this many sweeps,
const SWEEPS: usize = 20;
/// and then up to this many direct steps.
const DIRECT_STEPS: usize = 20;
const MOST_ROUNDS: usize = 24;
/// A direct step costs about the square of the number of contacts. One solve spends no more than this on them.
const DIRECT_BUDGET: usize = 400_000;
/// Direct steps can go in circles. So from round to round they take each contact to bear so many times its own mass,
/// as it does under a heavy body. That changes their path, and not the solution.
const LOADINGS: [f64; 4] = [1.0, 10.0, 100.0, 1000.0];

/// Solves the contacts. `twists` holds what their impulses have done, before and after.
pub(super) fn solve_islands(contacts: &mut [RigidContact], twists: &mut [Vec6], bodies: &Articulation) {
    let mut touched: Vec<_> = contacts.iter().flat_map(RigidContact::sides).map(|side| side.0.0).collect();
    touched.sort_unstable();
    touched.dedup();
    let mut linked = vec![Vec::new(); twists.len()];
    for &body in &touched {
        let is_moved = |other: &usize| {
            bodies.mobility_between(BodyId(*other), BodyId(body)).iter().any(|&entry| entry != 0.0)
        };
        linked[body] = touched.iter().copied().filter(is_moved).collect();
    }

    let mut labels: Vec<_> = (0..twists.len()).collect();
    let of_contact = |contact: &RigidContact| {
        contact.sides.map(|side| side.or(contact.sides[0]).map_or(0, |side| side.0.0))
    };
    let by_joints = touched.iter().flat_map(|&body| linked[body].iter().map(move |&other| [body, other]));
    for pair in contacts.iter().map(of_contact).chain(by_joints) {
        let [kept, dropped] = pair.map(|body| labels[body]);
        if kept != dropped {
            labels.iter_mut().filter(|label| **label == dropped).for_each(|label| *label = kept);
        }
    }
    let label = |contact: &RigidContact| labels[of_contact(contact)[0]];
    let mut order: Vec<_> = (0..contacts.len()).map(|index| (label(&contacts[index]), index)).collect();
    order.sort_unstable();
    for members in order.chunk_by(|a, b| a.0 == b.0) {
        let own: Vec<_> = members.iter().map(|&(_, index)| contacts[index]).collect();
        let mobilities = own.iter().map(|contact| OwnMobility::new(contact, bodies)).collect();
        let mut island = Island { contacts: own, mobilities, twists, linked: &linked, bodies };
        island.solve();
        for (&(_, index), contact) in members.iter().zip(island.contacts) {
            contacts[index].impulse = contact.impulse;
        }
    }
}

struct Island<'a> {
    contacts: Vec<RigidContact>,
    mobilities: Vec<OwnMobility>,
    /// By body. Only those that are touched are kept up to date.
    twists: &'a mut [Vec6],
    /// By body: the touched bodies that move when it is pushed.
    linked: &'a [Vec<usize>],
    bodies: &'a Articulation,
}

/// The best impulses so far.
struct Best {
    residual: f64,
    impulses: Vec<Vec3>,
    twists: Vec<Vec6>,
}

impl Island<'_> {
    /// If it does not converge, it ends with the best impulses that any round found.
    fn solve(&mut self) {
        let mut steps_left = DIRECT_BUDGET / self.contacts.len().pow(2);
        let mut best: Option<Best> = None;
        for loading in LOADINGS.into_iter().cycle().take(MOST_ROUNDS) {
            for _ in 0..SWEEPS {
                self.sweep();
                if self.residual() < TOLERANCE {
                    return;
                }
            }
            let found = self.solve_directly(loading, &mut steps_left);
            self.go_to(&found);
            if found.residual < TOLERANCE {
                return;
            }
            best = best.filter(|best| best.residual < found.residual).or(Some(found));
        }
        best.iter().for_each(|best| self.go_to(best));
    }

    fn sweep(&mut self) {
        for index in 0..self.contacts.len() {
            let (contact, own) = (&self.contacts[index], self.mobilities[index]);
            let slack = contact.slack(self.twists);
            let normal = (contact.impulse.x - slack.x / own.of_normal.x).max(0.0);
            let sliding = (slack + own.of_normal * (normal - contact.impulse.x)).yz();
            let friction =
                (contact.impulse.yz() - sliding / own.tangential).cap_magnitude(contact.friction * normal);
            self.set_impulse(index, Vec3::new(normal, friction.x, friction.y));
        }
    }

    /// Direct steps need not lower the residual one by one, so this returns the best of them.
    fn solve_directly(&mut self, loading: f64, steps_left: &mut usize) -> Best {
        let loaded = |own: &OwnMobility| OwnMobility {
            of_normal: own.of_normal / loading,
            tangential: own.tangential / loading,
        };
        let mobilities: Vec<_> = self.mobilities.iter().map(loaded).collect();
        let mut best = self.as_best(self.residual());
        for _ in 0..DIRECT_STEPS.min(*steps_left) {
            let Some(impulses) = direct_step(&self.contacts, &mobilities, self.twists, self.bodies) else {
                break;
            };
            *steps_left -= 1;
            impulses.into_iter().enumerate().for_each(|(index, impulse)| self.set_impulse(index, impulse));
            let residual = self.residual();
            if residual < best.residual {
                best = self.as_best(residual);
            }
            if !(TOLERANCE..DIVERGED).contains(&residual) {
                break;
            }
        }
        best
    }

    fn go_to(&mut self, best: &Best) {
        self.twists.copy_from_slice(&best.twists);
        self.contacts
            .iter_mut()
            .zip(&best.impulses)
            .for_each(|(contact, impulse)| contact.impulse = *impulse);
    }

    fn as_best(&self, residual: f64) -> Best {
        Best {
            residual,
            impulses: self.contacts.iter().map(|contact| contact.impulse).collect(),
            twists: self.twists.to_vec(),
        }
    }

    fn residual(&self) -> f64 {
        largest_error(self.contacts.iter().zip(self.mobilities.iter().copied()), self.twists)
    }

    fn set_impulse(&mut self, index: usize, impulse: Vec3) {
        let contact = &mut self.contacts[index];
        let change = impulse - std::mem::replace(&mut contact.impulse, impulse);
        if change == Vec3::zeros() {
            return;
        }
        for (body, jacobian) in contact.sides() {
            let wrench = jacobian.tr_mul(&change);
            for &other in &self.linked[body.0] {
                self.twists[other] += self.bodies.mobility_between(BodyId(other), *body) * wrench;
            }
        }
    }
}
