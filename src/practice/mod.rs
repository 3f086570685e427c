//! The user's practice folder: its problems, its settings, its journal, and what ojay writes there.

pub(crate) mod access;
pub mod catalogue;
pub(crate) mod current;
pub(crate) mod directory;
pub(crate) mod editor;
pub mod install;
pub(crate) mod journal;
mod ledger;
#[cfg(test)]
mod properties;
pub(crate) mod refusal;
pub(crate) mod settings;
pub mod solutions;
pub(crate) mod study_plan;
pub mod workspace;
