//! One module a command: arguments in, exit code out.

pub mod accept;
pub mod add;
pub mod attempts;
pub mod check;
mod check_all;
mod check_args;
pub mod completions;
pub mod debug;
pub mod diary;
pub mod grade;
pub mod hint;
pub mod init;
pub mod list;
pub mod log;
pub mod login;
pub mod new;
pub mod note;
pub mod profile;
pub mod show;
pub mod start;
pub mod stats;
pub mod stress;
pub mod submit;
mod target;
pub mod today;
pub mod verify;
mod watch;

use std::path::PathBuf;

use anyhow::Result;

pub use self::target::Target;
use self::target::{places_of, read_source, warn_of_unread_solutions};
use crate::judge::Verdict;
use crate::practice::journal::{Entry, History, Standing};
use crate::practice::settings;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::report;
use crate::system::locale::Locale;

/// The exit codes. An error is `CannotJudge`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Accepted, or the command did its job.
    Success = 0,
    /// The solution failed, a counter-example was found, or a problem has a fault.
    Failed = 1,
    CannotJudge = 2,
}

/// What every command is given.
pub struct Context {
    /// The current folder, or the one given with `-C`.
    pub here: PathBuf,
    /// The practice folder around it, if that opens.
    found: Option<Workspace>,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Exit {
        match verdict {
            Verdict::Ac => Exit::Success,
            _ if verdict.is_failure() => Exit::Failed,
            _ => Exit::CannotJudge,
        }
    }
}

impl Context {
    pub fn new(here: PathBuf) -> Context {
        Context { found: Workspace::find(&here).ok(), here }
    }

    /// The practice folder. Each call gives a fresh one, which sees the problems that were added since the last.
    pub fn workspace(&self) -> Result<Workspace> {
        self.found.clone().map_or_else(|| Workspace::find(&self.here), Ok)
    }

    /// The user's language, even where a faulty setting keeps the folder from opening.
    pub fn language(&self) -> Locale {
        match &self.found {
            Some(workspace) => workspace.settings.language,
            None => settings::chosen_language(&self.here).unwrap_or_default(),
        }
    }
}

/// Reads the journal, keeping the entries that `wanted` picks, and warns of any line that it skips.
fn read_history(workspace: &Workspace, wanted: impl Fn(&Entry) -> bool + Sync) -> History {
    let history = History::read(workspace, wanted);
    report::journal::faults(workspace, &history.faults);
    history
}

/// Every problem in learning order. One whose `problem.toml` is faulty is warned of, and still there.
fn read_standings<'a>(workspace: &Workspace, history: &'a History) -> Vec<Standing<'a>> {
    let problems = workspace.problems().into_iter().zip(workspace.sorted_names()).map(|(loaded, name)| {
        loaded.unwrap_or_else(|error| {
            report::warning(&report::describe(&error));
            Problem::bare(name, workspace.problems_dir().join(name))
        })
    });
    Standing::in_learning_order(problems, history)
}
