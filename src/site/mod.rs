//! LeetCode itself: asking it, submitting to it, and making problems of what comes from it.

pub mod account;
pub mod client;
pub mod import;
pub mod link;
pub mod lists;
pub mod locate;
#[cfg(test)]
mod properties;
pub mod ruling;
pub mod session;
pub mod study_plan;
pub mod submission;
