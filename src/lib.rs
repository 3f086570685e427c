//! A LeetCode judge that runs on your own machine. `ARCHITECTURE.md` is the map.
//!
//! Only what the binary, the tests and the benchmarks use is public.

pub mod cli;
pub mod inputs;
mod judge;
pub mod language;
#[cfg(test)]
mod mangled;
pub mod practice;
pub mod problem;
pub mod report;
mod site;
mod stress;
pub mod system;

// For the benchmark, which measures a solution's own time.
pub use judge::{HiddenTests, Outcome};
