//! Scene and soil files, and the simulation that a scene describes.
//!
//! [`Scene::parse`] compiles a file once. [`Simulation::new`] puts numbers to its parameters and
//! builds a world. The formats are described in `docs/scenes.md` and `docs/soils.md`.

mod advice;
mod built_in;
mod declarations;
mod definition;
mod error;
mod expression;
mod file;
mod form;
mod host;
mod machine;
mod names;
mod quantity;
mod roads;
mod rut;
mod scope;
mod sensor;
mod simulation;
mod soil;
mod solid;
mod start;
mod stock;
mod variable;
mod wheels;

pub use definition::{Experiment, Scene, with_start_values};
pub use error::{Place, SceneError};
pub use file::LARGEST_FILE;
pub use simulation::{Derivatives, Simulation, Snapshot};
pub use soil::Soil;
pub use stock::{stock_scenes, stock_soils};
pub use variable::{Causality, Value, Variable};
pub use wheels::{EACH_WHEEL, for_wheel, with_wheels};
