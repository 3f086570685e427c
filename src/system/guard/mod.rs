//! What untrusted code, and a compiler that reads it, is kept from.
//!
//! On Linux, Landlock decides which files a process reaches, and seccomp refuses the calls that Landlock does
//! not see. A child inherits both, and neither needs root. macOS has a sandbox of its own, and Windows integrity levels.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod calls;
#[cfg(any(target_os = "linux", windows))]
mod environment;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod paths;
#[cfg(any(target_os = "macos", all(test, unix)))]
pub mod seatbelt;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;

#[cfg(target_os = "linux")]
pub use linux::gaps;
#[cfg(target_os = "macos")]
pub use macos::gaps;
#[cfg(windows)]
pub use windows::{gaps, lower, prepare};

/// What a guarded process may read besides the system's libraries and its scratch folder.
#[derive(Clone, Debug, Default)]
pub struct Guard {
    /// Files and whole folders. Those that do not exist are passed over.
    pub readable: Vec<PathBuf>,
    /// Whether it needs `/proc/self`. Such a process is started by a fork, which is slower.
    pub inspects_itself: bool,
}

/// A part of the guard that this machine cannot enforce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The system has no guard, or its sandbox does not start.
    Everything,
    /// Windows stops only changes.
    Reading,
    /// There is no Landlock.
    Files,
    /// There is no seccomp.
    Calls,
    /// Landlock is too old to stop signals.
    Signals,
}

impl Guard {
    pub fn reading(readable: Vec<PathBuf>) -> Guard {
        Guard { readable, inspects_itself: false }
    }
}
