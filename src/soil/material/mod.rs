//! The soil law at one material point: linear elasticity inside a capped Drucker-Prager surface
//! (Nordberg and Servin, *Particle-based solid for nonsmooth multidomain dynamics*, 2018, Eqs. 17-19).
//!
//! It is written over [`Lanes`](crate::math::Lanes), so the same code serves one `f64` point and
//! sixteen `f32` cells. `surface` says which stresses the soil can bear, and `flow` returns a trial
//! stress to them.

mod flow;
mod law;
mod parameters;
mod rest;
mod surface;
#[cfg(test)]
mod tests;

pub use law::{Law, Point};
pub use parameters::SoilParameters;
pub(crate) use rest::at_rest;
