//! What a host sees of a scene: the variable table, the GUID and `modelDescription.xml`.
//!
//! The table is [`Scene::variables`](crate::scene::Scene::variables). A variable's value reference is
//! its index there, whatever its type, so the description and the instance cannot disagree.

mod category;
mod description;
mod identity;
mod table;
mod units;

pub use category::LogCategory;
pub use description::model_description;
pub use identity::{Guid, model_identifier};
pub(crate) use table::look_up;
pub use table::{PortError, ValueReference, ValueType};
