//! Drives the real binary and the real compilers. One test program, since each costs a link.

mod accept;
mod add;
#[cfg(unix)]
mod analyzer;
mod cache;
mod cases;
mod chinese;
mod clones;
mod collection;
mod constraints;
mod cpp;
#[cfg(target_os = "linux")]
mod cpp_toolchains;
#[cfg(unix)]
mod debug;
mod diary;
mod docs;
#[cfg(unix)]
mod editor;
mod entry;
mod generated;
mod guards;
mod hidden;
mod hint;
mod init;
#[cfg(unix)]
mod interrupts;
mod java;
mod journal;
mod languages;
mod listing_server;
#[cfg(target_os = "linux")]
mod login;
mod lookup;
mod new;
mod notation;
mod pastes;
mod plans;
mod posts;
mod profile;
mod protocol;
mod python;
#[cfg(unix)]
mod quick;
mod quota;
mod report;
mod reviews;
mod screen;
#[cfg(target_os = "linux")]
mod server;
mod shapes;
mod site;
mod slips;
mod solutions;
mod sources;
mod start;
mod stored;
mod stress;
#[cfg(target_os = "linux")]
mod submit;
pub mod support;
#[cfg(unix)]
pub mod terminal;
mod tls;
#[cfg(unix)]
mod transcripts;
mod verdicts;
mod verify;
#[cfg(unix)]
mod watch;
