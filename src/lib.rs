//! Deformable 3-D terrain, strongly coupled to multibody machines, behind the FMI 2.0 C ABI.
//!
//! # Conventions
//!
//! - SI units and radians. World axes: x forward, y left, z up; untouched ground lies at z = 0.
//! - Quaternions are scalar first and turn body axes into world axes. A wheel spins about its own y
//!   axis, positive when rolling forward.
//! - A twist is (velocity of the centre of mass, angular velocity) and a wrench is (force, torque
//!   about the centre of mass), both in world axes. An impulse is a force times the substep.
//! - Stress is positive in tension; pressure and compaction are positive in compression.
//! - A contact's normal points from the ground into the body, and its gap is positive when open.
//! - A *communication step* (the host's) is cut into *steps* (the machine's), and those into
//!   *substeps* (the soil's).
//!
//! # Layers
//!
//! A module imports only those above it in this table; `mechanism` and `soil` never import each other.
//!
//! | Module | Job |
//! |---|---|
//! | `math` | SIMD lanes, vectors, symmetric tensors, the instance's worker threads |
//! | `geometry` | Shapes, ray casts, distances, contact points, and a mesh's core and relief |
//! | `problem` | Plain data for the solver: masses, constraint rows, contacts |
//! | `mechanism` | Bodies, joints and drives |
//! | `soil` | The material law at one point, the terrain lattice and the solid |
//! | `contact` | Where bodies meet soil, and each other |
//! | `solver` | The joint factorisation, the contact sweeps and a solid's iteration |
//! | `world` | Model, state, scratch and the step |
//! | `scene` | Scene and soil files, compiled to a world |
//! | `ports` | The variable table and the model description |
//! | `fmu` | A safe instance with the standard's call-state machine |
//! | `abi` | The `fmi2*` exports |

mod abi;
pub mod contact;
pub mod fmu;
pub mod geometry;
pub mod math;
pub mod mechanism;
pub mod ports;
mod problem;
pub mod scene;
pub mod soil;
mod solver;
pub mod world;
