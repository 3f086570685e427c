//! Lines to a process, and whatever it writes back, without either side ever waiting for the other to read.

#[cfg(unix)]
#[path = "unix.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;

pub use system::Exchange;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Error,
}

/// The most that is read or written at once, which is what a pipe holds.
const CHUNK_BYTES: usize = 64 << 10;
