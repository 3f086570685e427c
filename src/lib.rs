//! A LeetCode judge that runs on your own machine. `ARCHITECTURE.md` is the map.

pub mod cache;
pub mod case;
pub mod catalogue;
pub mod cli;
pub mod command;
pub mod compare;
pub mod config;
pub mod constraints;
pub mod editor;
pub mod files;
pub mod import;
pub mod journal;
pub mod judge;
pub mod language;
pub mod names;
pub mod parallel;
pub mod problem;
pub mod process;
pub mod report;
pub mod settings;
pub mod signature;
pub mod stress;
pub mod value;
pub mod workspace;
