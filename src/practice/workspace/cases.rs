//! Which of the folders under `cases/` are a problem's.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Workspace;
use crate::problem::Problem;
use crate::problem::case::{self, CaseFolders};
use crate::system::files;

impl Workspace {
    pub fn case_folders(&self, problem: &Problem) -> CaseFolders {
        let mut found = CaseFolders::default();
        for entry in case_entries(&self.root) {
            let name = entry.path.file_name().unwrap_or_default().to_string_lossy();
            if entry.is_file {
                found.loose.push(entry.path);
            } else if self.is_folder_of(problem, &name) || entry.path.parent() == Some(&self.root) {
                found.own.push(entry.path);
            } else if !self.problems_dir().join(&*name).is_dir() {
                match self.matches_for(&name, problem) {
                    fits if fits.is_empty() => found.strays.push(entry.path),
                    fits if !fits.contains(&problem.name.as_str()) => {}
                    fits if fits.len() == 1 => found.own.push(entry.path),
                    fits => found.shared.push((entry.path, fits.into_iter().map(str::to_owned).collect())),
                }
            }
        }
        found
    }

    /// On macOS and Windows, a name in another letter case is the same folder.
    fn is_folder_of(&self, problem: &Problem, name: &str) -> bool {
        let is_same = || self.problems_dir().join(name).canonicalize().ok() == problem.dir.canonicalize().ok();
        name == problem.name || (name.eq_ignore_ascii_case(&problem.name) && is_same())
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct CaseEntry {
    path: PathBuf,
    is_file: bool,
}

/// What lies directly under `cases/`, in order. If that cannot be read, it is the entry itself: it
/// may hold cases of any problem, so each must meet the fault.
pub fn case_entries(root: &Path) -> Vec<CaseEntry> {
    let mut found = Vec::new();
    for dir in fs::read_dir(root).into_iter().flatten().flatten() {
        if dir.file_name().eq_ignore_ascii_case(case::DIR) {
            match entries(&dir.path()) {
                Ok(entries) => found.extend(entries),
                Err(_) => found.push(CaseEntry { path: dir.path(), is_file: false }),
            }
        }
    }
    found.sort();
    found
}

fn entries(dir: &Path) -> io::Result<Vec<CaseEntry>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        if !files::is_hidden(&entry.file_name()) {
            let is_file = !entry.file_type()?.is_dir() && entry.path().is_file();
            found.push(CaseEntry { path: entry.path(), is_file });
        }
    }
    Ok(found)
}
