//! Where bodies meet the soil, and each other.
//!
//! `footprint` lays a shape over the lattice, `touch`, `road`, `tyre` and `lugs` find the points at which they meet, and `meeting`
//! makes contacts of those under a `law`. `gather` hands the sites around them to the solver, and `shedding` moves
//! soil out of the body. `ground` runs them. `collisions` makes the contacts between shapes.
//! `solid` finds those with a solid that takes the terrain's place.

mod collider;
mod collisions;
mod footprint;
mod gather;
mod ground;
mod law;
mod lugs;
mod meeting;
mod road;
mod shedding;
mod solid;
mod touch;
mod tread;
mod tyre;

pub use collider::{Collider, GroundError};
pub(crate) use collider::{GroundModel, Motion};
pub use collisions::{CollisionModel, Obstacle, ShapePair};
pub(crate) use collisions::{CollisionScratch, Collisions, MovingShapes};
pub(crate) use ground::{Ground, GroundScratch};
pub use meeting::Imprint;
pub(crate) use solid::{Intruder, Touching};
pub use tyre::Tyre;
