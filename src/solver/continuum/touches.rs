//! Projected Gauss-Seidel sweeps over the touches of one pass. A body answers each impulse at once through its
//! mobility, which takes in its joints.

use nalgebra::{Matrix3, Matrix6x3};

use crate::math::{Vec3, Vec6};
use crate::problem::{Touch, join};
use crate::solver::Articulation;

/// The most sweeps in a pass. Only a body that is light beside the solid it touches needs many.
const MOST_SWEEPS: usize = 40;
/// Nothing gives way where a held particle meets a held body. It counts as this, 1/kg.
const LEAST_MOBILITY: f64 = 1e-12;

/// How a touch answers an impulse.
struct Answer {
    /// The body's change of twist.
    twist: Matrix6x3<f64>,
    /// The change of the relative velocity per impulse along the normal.
    pressed: Vec3,
    /// The mass felt along the normal, and a lower bound of that across it.
    masses: [f64; 2],
}

#[derive(Default)]
pub(super) struct Touches {
    answers: Vec<Answer>,
    /// In which a body's touches are visited, and the state of the generator that shuffles it.
    order: Vec<usize>,
    seed: u64,
}

fn wrench(touch: &Touch, impulse: &Vec3) -> Vec6 {
    join(impulse, &touch.arm.cross(impulse))
}

/// Gives the solid the opposite of an impulse on the body.
#[inline(always)]
fn push_back(touch: &Touch, impulse: &Vec3, velocities: &mut [Vec3], mobilities: &[Vec3]) {
    for (at, share) in touch.shares() {
        velocities[at] -= (impulse * share).component_mul(&mobilities[at]);
    }
}

impl Touches {
    /// Gives the bodies the first guesses.
    pub fn begin(&mut self, touches: &[Touch], mobilities: &[Vec3], bodies: &mut Articulation) {
        self.seed = 0;
        for group in touches.chunk_by(|a, b| a.body == b.body) {
            if let Some(body) = group[0].body {
                bodies.apply(body, &group.iter().map(|touch| wrench(touch, &touch.impulse)).sum());
            }
        }
        self.weigh(touches, mobilities, bodies);
    }

    /// Finds how each touch answers, for particles of these mobilities.
    pub fn weigh(&mut self, touches: &[Touch], mobilities: &[Vec3], bodies: &Articulation) {
        self.answers.clear();
        self.answers.extend(touches.iter().map(|touch| {
            let lever =
                Matrix6x3::from_columns(&[Vec3::x(), Vec3::y(), Vec3::z()].map(|unit| wrench(touch, &unit)));
            let twist = touch.body.map_or_default(|body| bodies.mobility(body) * lever);
            let solid: Vec3 = touch.shares().map(|(at, share)| mobilities[at] * (share * share)).sum();
            let mobility =
                lever.transpose() * twist + Matrix3::from_diagonal(&solid.add_scalar(touch.softness));
            let plane = Matrix3::identity() - touch.normal * touch.normal.transpose();
            let (pressed, across) = (mobility * touch.normal, plane * mobility * plane);
            // The larger of the two eigenvalues in the plane.
            let mean = 0.5 * across.trace();
            let largest = mean + (0.5 * across.norm_squared() - mean * mean).max(0.0).sqrt();
            let masses = [pressed.dot(&touch.normal), largest].map(|each| each.max(LEAST_MOBILITY).recip());
            Answer { twist, pressed, masses }
        }));
    }

    /// In a fixed order, the many touches of a light body would pass an error round and round.
    fn shuffle(&mut self, count: usize) {
        self.order.clear();
        for index in 0..count {
            self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            self.order.push(index);
            self.order.swap(index, (((self.seed >> 32) * (index as u64 + 1)) >> 32) as usize);
        }
    }

    /// Gives the particles the present impulses, and sweeps until those change by less than `accuracy`, N s.
    pub fn solve(
        &mut self,
        touches: &mut [Touch],
        (velocities, mobilities): (&mut [Vec3], &[Vec3]),
        bodies: &mut Articulation,
        accuracy: f64,
    ) {
        touches.iter().for_each(|touch| push_back(touch, &touch.impulse, velocities, mobilities));
        for _ in 0..MOST_SWEEPS {
            let (mut squares, mut first) = (0.0, 0);
            for group in touches.chunk_by_mut(|a, b| a.body == b.body) {
                let body = group[0].body;
                let (mut twist, mut gathered) =
                    (body.map_or_default(|body| bodies.twist(body)), Vec6::zeros());
                self.shuffle(group.len());
                for &index in &self.order {
                    let (touch, answer) = (&mut group[index], &self.answers[first + index]);
                    let change = improved(touch, answer, &twist, velocities) - touch.impulse;
                    if change != Vec3::zeros() {
                        touch.impulse += change;
                        push_back(touch, &change, velocities, mobilities);
                        twist += answer.twist * change;
                        gathered += wrench(touch, &change);
                        squares += change.norm_squared();
                    }
                }
                if let Some(body) = body {
                    bodies.apply(body, &gathered);
                }
                first += group.len();
            }
            if squares <= accuracy * accuracy {
                break;
            }
        }
    }
}

/// The normal impulse that meets the least speed, and then the friction that best stops the sliding.
#[inline(always)]
fn improved(touch: &Touch, answer: &Answer, twist: &Vec6, velocities: &[Vec3]) -> Vec3 {
    let relative = touch.parting(twist, velocities);
    let pressed = touch.impulse.dot(&touch.normal);
    let pressing = pressed + (touch.least_speed - relative.dot(&touch.normal)) * answer.masses[0];
    if pressing <= 0.0 {
        return Vec3::zeros();
    }
    let trial = touch.impulse - (relative + answer.pressed * (pressing - pressed)) * answer.masses[1];
    let across = trial - touch.normal * trial.dot(&touch.normal);
    touch.normal * pressing + across.cap_magnitude(touch.friction * pressing)
}
