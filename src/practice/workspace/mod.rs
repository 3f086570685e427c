//! The practice folder: its root, its settings, and the problems in it.

mod cases;
mod lookup;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, bail};

pub use cases::{CaseEntry, case_entries};
pub use lookup::LookupError;

use crate::judge::{Judge, Listener};
use crate::practice::access::Cannot;
use crate::practice::settings::{self, Settings};
use crate::problem::{Problem, case};
use crate::system::locale::Locale;
use crate::system::names::natural_order;
use crate::system::{files, paths};

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
    /// Where the user stands: the current folder, or the one given with `-C`.
    pub here: PathBuf,
    pub settings: Settings,
    names: OnceLock<Vec<String>>,
    manifests: OnceLock<Vec<String>>,
}

#[derive(Debug)]
pub struct NotAPracticeFolder(pub PathBuf);

impl Workspace {
    /// Opens the nearest folder, from `here` upward, that holds `problems/`.
    pub fn find(here: &Path) -> Result<Workspace> {
        let here = std::path::absolute(here)?;
        fs::read_dir(&here).with_context(|| Cannot::Open(here.clone()))?;
        // Walking upward would go wrong at a `..`.
        let here = paths::without_parent_steps(here)?;
        let Some(root) = here.ancestors().find(|dir| dir.join("problems").is_dir()) else {
            bail!(NotAPracticeFolder(here));
        };
        // It would pass for a folder with no problems.
        fs::read_dir(root.join("problems")).with_context(|| Cannot::Open(root.join("problems")))?;
        let settings = Settings::load(root)?;
        Ok(Workspace { root: root.to_owned(), settings, here, names: OnceLock::new(), manifests: OnceLock::new() })
    }

    /// A judge for one of its problems.
    pub fn judge<'a>(&'a self, problem: &'a Problem, listener: Listener<'a>) -> Result<Judge<'a>> {
        Judge::new(problem, self.case_folders(problem), &self.root, &self.settings.compilers, listener)
    }

    /// The language of a blank `notes.md`. What is stored follows the folder's setting, and never the machine's locale.
    pub fn notes_language(&self) -> Locale {
        settings::chosen_language(&self.root).unwrap_or(Locale::En)
    }

    pub fn problems_dir(&self) -> PathBuf {
        self.root.join("problems")
    }

    /// Where the user's own cases are.
    pub fn cases_dir(&self) -> PathBuf {
        self.root.join(case::DIR)
    }

    /// Loads a problem by its exact folder name.
    pub fn load(&self, folder: &str) -> Result<Problem> {
        Problem::load(&self.problems_dir().join(folder))
    }

    /// Every problem in natural order of folder name; one that cannot be loaded is its error.
    pub fn problems(&self) -> Vec<Result<Problem>> {
        crate::system::parallel::map(&self.sorted_names(), |name| self.load(name))
    }

    /// The folder names of all problems, in natural order.
    pub fn sorted_names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.names().iter().map(String::as_str).collect();
        names.sort_by(|a, b| natural_order(a, b));
        names
    }

    /// The folder names of all problems, in no order.
    pub fn names(&self) -> &[String] {
        self.names.get_or_init(|| folders(&self.problems_dir()))
    }

    /// A path as reports show it: from the root, where it lies under it.
    pub fn relative(&self, path: &Path) -> PathBuf {
        paths::relative(path, &self.root)
    }
}

/// The names of the folders in `dir` that are not hidden.
pub fn folders(dir: &Path) -> Vec<String> {
    let is_folder = |entry: &fs::DirEntry| {
        entry.file_type().is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()))
    };
    let names = fs::read_dir(dir).into_iter().flatten().flatten().filter(is_folder).map(|entry| entry.file_name());
    names.filter(|name| !files::is_hidden(name)).filter_map(|name| name.into_string().ok()).collect()
}
