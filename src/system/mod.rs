//! The machine: processes and their guard, the cache, files and threads. Nothing here knows of problems.

pub(crate) mod cache;
pub(crate) mod config;
pub(crate) mod desktop;
pub(crate) mod exchange;
pub mod files;
pub mod guard;
pub mod locale;
pub(crate) mod names;
pub mod parallel;
pub(crate) mod paths;
pub(crate) mod process;
pub(crate) mod rename;
pub(crate) mod staging;
#[cfg(windows)]
mod win32;
