//! Where bodies meet the soil, and each other.
//!
//! `tread` scales a shape and its lugs to the lattice, `placed` puts it there, and `footprint` lays it over the columns. `touch`, `road`, `tyre` and
//! `lugs` find the points at which they meet, and `maker` makes contacts of those under a `law`, in one `meeting` for each
//! shape. `gather` hands the sites around them to the solver, `shedding` moves soil out of the body, and `band` along it. `ground` runs them.
//! `collisions` makes the contacts between shapes. `solid` finds those with a solid that takes the terrain's place.

mod band;
mod collider;
mod collisions;
mod footprint;
mod gather;
mod ground;
mod law;
mod lugs;
mod maker;
mod meeting;
mod placed;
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
