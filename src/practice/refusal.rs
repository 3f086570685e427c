//! Why a command of the practice folder will not do as it was asked.
//!
//! The commands raise these. They stand here because `report`, which words them, is below `cli`.

use std::path::PathBuf;

use super::journal::Day;

#[derive(Debug)]
pub enum Refusal {
    /// With the nearest day of practice.
    EmptyDay {
        day: Day,
        nearest: Day,
    },
    EmptyJournal,
    PostExists(PathBuf),
    NotAHeatMap(PathBuf),
    /// With the problem's name.
    NothingToGrade(String),
    UnknownTopic {
        topic: String,
        nearest: Option<String>,
    },
    SinceAfterUntil,
    EmptyNote,
    /// With the manifest that should give one.
    NoSignature(PathBuf),
    /// With the language's name.
    NoStarter(&'static str),
    NothingStarted,
    NoCaseToDebug,
    /// With where and why.
    InvalidCaseToDebug(String),
    CannotStartDebugger,
    CannotFindItself,
    CannotRun(PathBuf),
    CannotReadKeys,
}
