//! Scene and soil files, as users write them, and the simulations that they describe.

mod allocation;
mod collisions;
mod joint_bounds;
mod joint_kinds;
mod mechanics;
mod ports;
mod repetition;
mod roads;
mod run;
mod scene_files;
mod shapes;
mod soil_files;
mod solid;
mod start_values;
mod tunable;
mod verification;
mod wheel_rig;
