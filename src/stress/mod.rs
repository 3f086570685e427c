//! What lies beyond a check: a long search for a failing input, measured growth, known mistakes, and checking a
//! problem itself. Each command's work gives a plain outcome.

pub mod counter_example;
pub mod extent;
pub mod growth;
pub mod hint;
mod hunt;
mod lane;
pub mod pitfall;
pub mod profile;
pub mod survey;
pub mod verify;
