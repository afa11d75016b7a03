//! A safe FMI 2.0 instance: the call-state machine, steps and samples, saved states and logging.
//!
//! It knows nothing of C. `docs/fmu.md` describes the same behaviour from the host's side.

mod calls;
mod clock;
mod envelope;
mod error;
mod instance;
mod location;
mod log;
mod model;
mod sampler;
mod state;

pub use calls::{Interface, Phase};
pub use clock::MAX_STEP;
pub(crate) use envelope::check_state_size;
pub use envelope::{MAX_STATE_BYTES, StateError};
pub use error::Error;
pub use instance::Instance;
pub use log::Log;
pub use model::Model;
pub use state::{SavedState, simulation_from_state};
