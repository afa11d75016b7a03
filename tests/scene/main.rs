//! Scene and soil files, as users write them, and the simulations that they describe.

mod run;
mod wheel_rig;
