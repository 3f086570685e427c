//! What lies beyond a problem's case files: known mistakes, generated inputs, and measured growth.

pub mod hint;
pub mod pitfall;
pub mod verify;

pub mod generate;
pub mod shrink;
