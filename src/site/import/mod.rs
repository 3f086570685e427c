//! Making problems and cases out of what the site shows.
//!
//! [`source`] reads a paste, a file or a reply into drafts; a [`Blueprint`] works out what a draft
//! leaves unsaid; and [`folder`] writes it. [`panel`] and [`record`] do the same for single cases.
//! [`saved`] reads one old solution into a draft, and [`collection`] takes in a folder of them.

/// A regular expression, compiled when it is first used.
macro_rules! pattern {
    ($text:expr) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("the pattern is valid"));
        &*COMPILED
    }};
}

pub mod accept;
pub mod adopt;
mod blueprint;
pub mod bring;
mod cases;
mod clues;
mod code;
pub mod collection;
mod comments;
mod comparison;
mod dates;
mod document;
mod draft;
mod example;
mod exponent;
pub mod folder;
mod header;
mod html;
mod identity;
mod infer;
mod label;
mod leetgo;
mod mentions;
mod metadata;
mod name;
pub mod panel;
mod phrases;
mod post;
#[cfg(test)]
mod properties;
mod provenance;
pub mod record;
mod reply;
pub mod saved;
mod sections;
pub mod source;
mod statement;
mod typeset;

pub use blueprint::{Blueprint, BlueprintError};
pub use document::{MAX_BYTES, TextError};
pub use example::UnreadExample;
pub use html::{UnreadableHtml, fence_for};
pub use name::{FolderNaming, NameError};
pub use provenance::SignatureSource;
pub use reply::ReplyError;
