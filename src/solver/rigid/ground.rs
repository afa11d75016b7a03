//! A body that lies between the ground and another shape.
//!
//! The ground's sweeps take such a body to be free. If it is light and its load is heavy, they pass that load on so
//! slowly that the pair would shake. So its contacts with rigid ground join the solve between shapes, and that solve
//! and the soil's sweeps take turns until they agree.

use super::{Articulation, improve};
use crate::math::Vec3;
use crate::problem::{BodyId, Contact, ContactProblem, RigidContact, RigidProblem};
use crate::solver::contacts::sweep_again;

/// They agree when the solve between shapes changes the velocity at no point on the soil by more than this, m/s.
const AGREEMENT: f64 = 1e-4;
const MOST_TURNS: usize = 128;

/// Improves the impulses that were applied, until they meet the law. The ground has had its first sweeps.
pub(crate) fn solve_rigid_contacts(
    rigid: &mut RigidProblem,
    ground: &mut ContactProblem,
    bodies: &mut Articulation,
) {
    let count = rigid.contacts.len();
    if count == 0 {
        return;
    }
    let (mut on_soil, mut on_firm) = (Vec::new(), Vec::new());
    for group in &ground.groups {
        let is_between = rigid.contacts.iter().flat_map(RigidContact::sides).any(|side| side.0 == group.body);
        for index in group.contacts.clone() {
            let contact = &ground.contacts[index];
            if contact.weights != [0.0; 8] || contact.most_impulse.is_finite() {
                on_soil.push((group.body, index));
            } else if is_between {
                on_firm.push((group.body, index));
            }
        }
    }
    for turn in 1.. {
        let before = bodies.twists().to_vec();
        rigid.contacts.extend(on_firm.iter().map(|&(body, index)| as_rigid(body, &ground.contacts[index])));
        improve(&mut rigid.contacts, bodies);
        for (solved, &(_, index)) in rigid.contacts.drain(count..).zip(&on_firm) {
            ground.contacts[index].impulse = solved.axes.tr_mul(&solved.impulse).cast();
        }
        let change_at = |&(body, index): &(BodyId, usize)| {
            let (contact, change) = (&ground.contacts[index], bodies.twist(body) - before[body.0]);
            (change.xyz() + change.fixed_rows::<3>(3).cross(&contact.arm.cast())).norm()
        };
        let change = on_soil.iter().map(change_at).fold(0.0, f64::max);
        if change < AGREEMENT {
            return;
        } else if turn == MOST_TURNS {
            rigid.unsettled = rigid.unsettled.max(change);
            return;
        }
        sweep_again(ground, bodies);
    }
}

fn as_rigid(body: BodyId, contact: &Contact) -> RigidContact {
    let axes = RigidContact::axes_about(&contact.normal.cast().normalize());
    let [along, across] = contact.softness.map(f64::from);
    RigidContact {
        sides: [Some((body, RigidContact::jacobian(&axes, &contact.arm.cast()))), None],
        axes,
        gap: 0.0,
        least_speed: contact.least_speed.into(),
        softness: Vec3::new(along, across, across),
        relaxed: (axes * contact.relaxed.cast()).component_mul(&Vec3::new(0.0, 1.0, 1.0)),
        friction: contact.friction.into(),
        restitution: 0.0,
        impulse: axes * contact.impulse.cast(),
        impact: Vec3::zeros(),
    }
}
