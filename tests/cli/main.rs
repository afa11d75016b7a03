//! The `terrafmu` command, run as a user runs it.

mod folder;
mod manual;
mod options;
mod refusals;
#[cfg(unix)]
mod writing;
