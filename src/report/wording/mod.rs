//! The words for the errors and warnings that other modules raise as plain values.
//!
//! Each file holds the `Display` of the values of one subject.

mod add;
mod case;
mod collection;
mod compile_error;
mod failure;
mod import;
mod journal;
mod judge;
mod misfit;
mod notation;
mod note;
mod plan;
mod practice;
mod refusal;
mod signature;
mod site;
mod stress;
mod submit;
mod system;
mod toolchain;

pub(super) use note::note_text;
pub(super) use system::io_error;
