//! A small FMI 2.0 importer. `run` and `bench` reach the engine only through it, as any host would.

mod archive;
mod description;
mod functions;
mod instance;

pub use archive::Unpacked;
pub use instance::Instance;
