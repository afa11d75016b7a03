//! The soil law at one material point.

mod parameters;

pub use parameters::SoilParameters;
