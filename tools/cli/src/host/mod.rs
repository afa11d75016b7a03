//! A small FMI 2.0 importer. `run` and `bench` reach the engine only through it, as any host would.

mod archive;
mod description;
mod functions;
mod instance;
mod unpacked;

pub use archive::Archive;
pub use instance::Instance;
pub use unpacked::Unpacked;
