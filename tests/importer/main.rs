//! Tests that see only a packed `.fmu`, as an importer does.
//!
//! The `terrafmu` command packs it, and the `fmi` crate unzips and drives it. `host` holds what all the
//! tests share.

mod calls;
mod derivatives;
mod description;
mod errors;
mod host;
mod instances;
mod logging;
mod model_exchange;
mod raw;
mod states;
mod time;
mod tunable;
mod wheel;
