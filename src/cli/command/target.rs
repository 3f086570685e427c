//! Which solution a command is about.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::judge::Judge;
use crate::language::{self, Language, Source};
use crate::practice::solutions;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::report;
use crate::site::import::saved;
use crate::system::paths;

/// The arguments that choose a solution.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Target {
    /// A folder name, id, alias or title, or a part of one [default: the one you stand in, or last edited]
    pub problem: Option<String>,
    /// Use this file in place of the problem's solution; its header or path may name the problem
    #[arg(long, value_name = "FILE", conflicts_with = "lang")]
    pub solution: Option<PathBuf>,
    /// Choose among solutions in several languages [default: your own, last edited]
    #[arg(long, value_name = "LANGUAGE")]
    pub lang: Option<String>,
}

impl Target {
    /// Takes a source file that stands where the problem's name should: `ojay check solution.py`.
    pub fn accept_file_name(&mut self, workspace: &Workspace) {
        let Target { problem: Some(name), solution: None, lang: None } = self else { return };
        let Some(language) = language::of(Path::new(name)) else { return };
        let Ok(named) = paths::without_parent_steps(workspace.here.join(name)) else { return };
        let Ok(path) = named.canonicalize() else { return };
        if !path.is_file() {
            return;
        }
        let problems = workspace.problems_dir().canonicalize().unwrap_or_default();
        let folder = path.strip_prefix(&problems).ok().and_then(|below| below.iter().next()?.to_str());
        self.problem = folder.map(str::to_owned);
        let solutions = folder.map(|folder| solutions::by_time(&problems.join(folder))).unwrap_or_default();
        if solutions.iter().any(|file| file.path == path) {
            self.lang = Some(language.name().to_owned());
        } else {
            self.solution = Some(named);
        }
    }

    /// The problem that is named; else the one that a `--solution` from outside `problems/` names; else the usual one.
    pub fn problem(&self, workspace: &Workspace) -> Result<Problem> {
        if let (None, Some(path)) = (&self.problem, &self.solution)
            && let Some(path) =
                [workspace.here.join(path), path.clone()].iter().find_map(|path| path.canonicalize().ok())
            && !path.starts_with(workspace.problems_dir().canonicalize()?)
            && let Some((problem, is_new)) = saved::problem_of(workspace, &path)?
        {
            if is_new {
                report::import::made_for_solution(workspace, &problem);
            }
            return Ok(problem);
        }
        workspace.problem(self.problem.as_deref())
    }

    pub fn language(&self) -> Result<Option<&'static dyn Language>> {
        self.lang.as_deref().map(language::named).transpose()
    }

    /// Whether `source` is the user's own work on the problem, which is what the journal is about.
    pub fn is_own(&self, source: &Source) -> bool {
        self.solution.is_none() && !source.is_shipped
    }

    pub fn source(&self, workspace: &Workspace, judge: &Judge) -> Result<Source> {
        match &self.solution {
            Some(path) => read_source(workspace, judge, path),
            None => {
                warn_of_unread_solutions(workspace, judge.problem);
                let mut source = solutions::require(workspace, judge.problem, self.language()?)?;
                source.is_chosen = self.lang.is_some();
                Ok(source)
            }
        }
    }
}

/// A source file named on the command line: from `-C`'s folder, else from the current one, else
/// from the problem's. Where there is no `reference.rs`, that name stands for the key's.
pub fn read_source(workspace: &Workspace, judge: &Judge, path: &Path) -> Result<Source> {
    let places = places_of(workspace, judge.problem, path);
    match (places.iter().find(|place| place.exists()), judge.key()) {
        (None, Some(key)) if path.ends_with("reference.rs") => Ok(Source::rust(&key.path, key.reference())),
        (found, _) => Source::read(found.unwrap_or(&places[0])),
    }
}

pub fn places_of(workspace: &Workspace, problem: &Problem, path: &Path) -> [PathBuf; 3] {
    let from_current = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    [workspace.here.join(path), from_current, problem.dir.join(path)]
}

pub fn warn_of_unread_solutions(workspace: &Workspace, problem: &Problem) {
    for unread in solutions::unread(workspace, problem) {
        report::warning(&unread.to_string());
    }
}
