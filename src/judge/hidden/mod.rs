//! A key's hidden tests: kept in the cache, run after the case files, and shrunk where one fails.

mod choose;
mod present;
pub(super) mod run;
mod store;

pub(super) use present::Presenter;
pub(super) use store::recall;
pub use store::{HiddenTests, UnansweredTest};
