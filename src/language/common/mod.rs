//! What Java, Python and C++ share, and a further language can use.

pub mod braces;
pub mod breaks;
pub mod glue;
pub mod plan;
pub mod starter;
mod stubs;
pub mod tokens;
pub mod toolchain;
pub mod types;
