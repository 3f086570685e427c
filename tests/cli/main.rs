//! Drives the real binary and the real compilers. One test program, since each costs a link.

mod cache;
mod cases;
mod guards;
mod lookup;
mod notation;
mod report;
mod shapes;
mod sources;
pub mod support;
mod verdicts;

mod hint;
mod languages;
mod python;
mod verify;
