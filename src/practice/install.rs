//! Brings a folder up to date with what ships, and never touches what its user wrote.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};

use super::access::Cannot;
use super::catalogue::Files;
use super::ledger::{self, Ledger};
use super::solutions;
use crate::problem::MANIFEST;
use crate::system::files;
use crate::system::process::Hold;

/// What [`install`] did.
#[derive(Debug, Default)]
pub struct Changes {
    pub new_problems: BTreeSet<String>,
    /// The files added outside the new problems.
    pub added: Vec<String>,
    pub refreshed: Vec<String>,
    /// Unedited files that no longer ship.
    pub removed: Vec<String>,
    /// Files with a newer version, which the user has edited.
    pub kept: Vec<String>,
    /// Problems of the user's own that have the name of a shipped one.
    pub own_problems: BTreeSet<String>,
}

/// What stands at a path now.
#[derive(Clone, Copy, PartialEq)]
enum FileState {
    Missing,
    Current,
    Outdated,
    Edited,
}

/// Writes `shipped` under `root`. With `withdraw`, what was written earlier and is not among them goes.
pub fn install(root: &Path, shipped: &Files, withdraw: bool) -> Result<Changes> {
    let mut folder =
        Folder { root, shipped, ledger: Ledger::open(root, ledger::CATALOGUE)?, changes: Changes::default() };
    folder.survey_problems();
    let mut paths: Vec<_> = shipped.keys().map(String::as_str).collect();
    if withdraw {
        paths.extend(folder.ledger.paths());
    }
    let mut units: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for path in paths {
        if !folder.changes.own_problems.iter().any(|own| belongs_to(path, own)) {
            units.entry(unit_of(path).to_owned()).or_default().insert(path.to_owned());
        }
    }
    // What was written before a failure is recorded all the same.
    let written = units.values().try_for_each(|paths| folder.update(paths));
    written.and(folder.ledger.save()).map(|()| folder.changes)
}

struct Folder<'a> {
    root: &'a Path,
    shipped: &'a Files,
    ledger: Ledger,
    changes: Changes,
}

impl Folder<'_> {
    /// Our cases and reference may not fit a problem that the user imported first, so it gets none.
    fn survey_problems(&mut self) {
        let written: BTreeSet<_> = self.ledger.paths().filter_map(problem_of).collect();
        for name in self.shipped.keys().filter_map(|path| problem_of(path)).collect::<BTreeSet<_>>() {
            let manifest = self.state(&format!("problems/{name}/{MANIFEST}"));
            let is_new = manifest == FileState::Missing && !solutions::exists(&self.root.join("problems").join(name));
            if is_new {
                self.changes.new_problems.insert(name.to_owned());
            } else if manifest != FileState::Current && !written.contains(name) {
                self.changes.own_problems.insert(name.to_owned());
            }
        }
    }

    /// Updates all the files of a unit, or none.
    fn update(&mut self, paths: &BTreeSet<String>) -> Result<()> {
        let states: Vec<_> = paths.iter().map(|path| self.state(path)).collect();
        let is_edited = states.contains(&FileState::Edited);
        let _whole_unit = Hold::new();
        // A kill or a full disk must not leave the old answer beside the new input, or beside none.
        if let ([FileState::Outdated, FileState::Outdated], Some(answer)) = (&states[..], paths.last()) {
            let answer = self.root.join(answer);
            fs::remove_file(&answer).with_context(|| Cannot::Remove(answer))?;
        }
        for (path, state) in paths.iter().zip(states) {
            let text = self.shipped.get(path).map(String::as_str);
            if state != FileState::Current && is_edited {
                let is_news = text.is_some_and(|text| !self.ledger.was_written(path, text));
                if is_news && state == FileState::Edited {
                    self.changes.kept.push(path.clone());
                }
                continue;
            }
            let target = self.root.join(path);
            match (state, text) {
                (FileState::Missing, Some(text)) => self.add(path, text)?,
                (FileState::Outdated, Some(text)) => {
                    files::write_atomic(&target, text)?;
                    self.changes.refreshed.push(path.clone());
                }
                (FileState::Outdated, None) => self.remove(path)?,
                _ => {}
            }
            self.ledger.record(path, text);
        }
        Ok(())
    }

    fn add(&mut self, path: &str, text: &str) -> Result<()> {
        let target = self.root.join(path);
        // Whoever solves in another language has deleted it on purpose.
        if target.ends_with("solution.rs") && target.parent().is_some_and(solutions::exists) {
            return Ok(());
        }
        if files::write_copy(&target, text)? {
            let is_counted = problem_of(path).is_some_and(|name| self.changes.new_problems.contains(name));
            if !is_counted {
                self.changes.added.push(path.to_owned());
            }
        }
        Ok(())
    }

    fn remove(&mut self, path: &str) -> Result<()> {
        let target = self.root.join(path);
        if target.exists() {
            fs::remove_file(&target).with_context(|| Cannot::Remove(target.clone()))?;
        }
        // Only a folder that is now empty goes, and never `problems/` itself.
        let depth = path.matches('/').count().saturating_sub(1);
        _ = target.ancestors().skip(1).take(depth).try_for_each(fs::remove_dir);
        self.changes.removed.push(path.to_owned());
        Ok(())
    }

    fn state(&self, path: &str) -> FileState {
        match files::load_text(&self.root.join(path)) {
            Err(error) if error.kind() == ErrorKind::NotFound => FileState::Missing,
            Ok(text) if self.shipped.get(path).is_some_and(|ours| ours.lines().eq(text.lines())) => FileState::Current,
            Ok(text) if self.ledger.was_written(path, &text) => FileState::Outdated,
            _ => FileState::Edited,
        }
    }
}

fn problem_of(path: &str) -> Option<&str> {
    Some(path.strip_prefix("problems/")?.split_once('/')?.0)
}

/// A shipped folder under `cases/` is named by the start of its problem's name.
fn belongs_to(path: &str, problem: &str) -> bool {
    let cases = path.strip_prefix("cases/").and_then(|rest| rest.split_once('/'));
    problem_of(path) == Some(problem) || cases.is_some_and(|(folder, _)| problem.starts_with(folder))
}

/// A case's input and answer change together: ours beside the user's would give a false verdict.
fn unit_of(path: &str) -> &str {
    path.strip_suffix(".in").or_else(|| path.strip_suffix(".out")).unwrap_or(path)
}
