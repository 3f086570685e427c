//! Drives the real binary and the real compilers. One test program, since each costs a link.

mod accept;
mod add;
#[cfg(unix)]
mod analyzer;
mod cache;
mod cases;
mod diary;
#[cfg(unix)]
mod editor;
mod guards;
mod init;
mod journal;
mod lookup;
mod new;
mod notation;
mod pastes;
mod report;
mod reviews;
mod shapes;
mod site;
mod sources;
pub mod support;
#[cfg(unix)]
pub mod terminal;
mod verdicts;
#[cfg(unix)]
mod watch;

mod cpp;
mod hint;
mod java;
mod languages;
mod python;
mod tls;
mod verify;
mod profile;
mod stress;
