//! Jacobians against central differences.

use nalgebra::UnitQuaternion;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::geometry::{Motion, PlacedJoint, across};
use super::*;
use crate::math::Vec6;
use crate::mechanism::{Mechanism, MechanismState, body::advance_pose};

/// The difference's error is about 1e-10 from truncation and as much from rounding.
const INTERVAL: f64 = 1e-5;
const TOLERANCE: f64 = 1e-7;

fn vec3() -> impl Strategy<Value = Vec3> {
    prop::array::uniform3(-1.0..1.0).prop_map(Vec3::from)
}

fn body() -> impl Strategy<Value = Body> {
    (vec3(), vec3(), prop::array::uniform6(-1.0..1.0)).prop_map(|(position, turn, twist)| Body {
        mass: 1.0,
        inertia: Vec3::repeat(1.0),
        damping: Vec3::zeros(),
        start_pose: Pose::new(position, 2.0 * turn),
        start_twist: Vec6::from(twist),
    })
}

/// The child's motion, in its own axes at the start, that gives the freedoms these positions.
fn free_motion(joint: &Joint, [first, second]: [f64; 2]) -> Pose {
    let turn = |axis: &Vec3, angle: f64| UnitQuaternion::from_scaled_axis(axis * angle);
    let about_anchor = |turn| Pose::rotation_wrt_point(turn, joint.anchor.into());
    let slide = Pose::from(*joint.axis * first);
    match joint.kind {
        JointKind::Hinge => about_anchor(turn(&joint.axis, first)),
        JointKind::Prismatic => slide,
        JointKind::Cylindrical => slide * about_anchor(turn(&joint.axis, second)),
        JointKind::Universal { second_axis } => {
            about_anchor(turn(&joint.axis, first) * turn(&second_axis, second))
        }
        JointKind::Ball { .. } => {
            about_anchor(turn(&across(&joint.axis)[0], first) * turn(&joint.axis, second))
        }
        JointKind::Distance { .. } | JointKind::Fixed => Pose::identity(),
    }
}

/// Each lock's violation and each freedom's position, with its motion.
fn coordinates(placed: &PlacedJoint) -> Vec<(f64, Motion)> {
    let mut all = Vec::new();
    placed.for_each_lock(|violation, motion| all.push((violation, motion)));
    all.extend(
        (0..placed.joint.freedom_count()).map(|index| (placed.position(index, 0.0), placed.motion(index))),
    );
    all
}

fn moved(state: &MechanismState, duration: f64) -> MechanismState {
    let mut moved = state.clone();
    moved.poses.iter_mut().zip(&state.twists).for_each(|(pose, twist)| advance_pose(pose, twist, duration));
    moved
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_joint_measures_its_freedoms_and_its_jacobians_are_their_rates(
        bodies in [body(), body()],
        [anchor, parent_anchor, axis] in [vec3(), vec3(), vec3()],
        positions in [0.1..2.5, -3.0..3.0],
    ) {
        let axis = Unit::new_normalize(axis);
        let second_axis = Unit::new_normalize(axis.cross(&anchor));
        let kinds_and_locks = [
            (JointKind::Hinge, 5),
            (JointKind::Prismatic, 5),
            (JointKind::Cylindrical, 4),
            (JointKind::Universal { second_axis }, 4),
            (JointKind::Ball { damping: 0.0 }, 3),
            (JointKind::Distance { parent_anchor }, 0),
            (JointKind::Fixed, 6),
        ];
        for (kind, locks) in kinds_and_locks {
            let joint = Joint {
                kind,
                parent: Some(BodyId(0)),
                child: BodyId(1),
                anchor,
                axis,
                compliance: 0.0,
                has_geometric_stiffness: false,
                freedoms: Default::default(),
            };
            let mechanism = Mechanism::new(bodies.to_vec(), vec![joint], Vec::new());
            let mut state = mechanism.start_state();
            state.poses[1] *= free_motion(&joint, positions);
            let placed = mechanism.joints[0].placed(&state);
            let [before, after] = [-INTERVAL, INTERVAL]
                .map(|duration| coordinates(&mechanism.joints[0].placed(&moved(&state, duration))));

            prop_assert_eq!(before.len(), locks + joint.freedom_count());
            for (index, (value, motion)) in coordinates(&placed).into_iter().enumerate() {
                let expected = if index < locks || locks == 0 { 0.0 } else { positions[index - locks] };
                prop_assert!((value - expected).abs() < 1e-12, "{kind:?} {index}: {value}, not {expected}");
                let rate = (after[index].0 - before[index].0) / (2.0 * INTERVAL);
                prop_assert!((placed.speed(motion, &state) - rate).abs() < TOLERANCE, "{kind:?} {index}");
            }
        }
    }
}
