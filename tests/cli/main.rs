//! The `terrafmu` command, run as a user runs it.

mod calibration;
mod folder;
mod manual;
mod meshes;
mod modelica;
mod options;
mod platforms;
mod refusals;
#[cfg(unix)]
mod writing;
