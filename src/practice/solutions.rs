//! Which file of a problem is the user's solution. Nothing else looks for one.
//!
//! A clone does not keep file times, so they only choose among files of the same [`Authorship`].

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::catalogue;
use super::workspace::Workspace;
use crate::language::{self, Language, Source};
use crate::problem::{self, Problem};
use crate::system::files;

/// A `solution.*` in a language that ojay judges, not yet read.
#[derive(Clone)]
pub struct SolutionFile {
    pub path: PathBuf,
    pub language: &'static dyn Language,
    pub modified: SystemTime,
}

/// How much of a file is the user's work, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Authorship {
    ShippedStarter,
    ShippedSolution,
    /// A blank that the user asked for or pasted.
    Starter,
    Own,
}

/// A file that looks like a solution, and is not judged.
#[derive(Debug)]
pub struct UnreadSolution {
    pub path: PathBuf,
    /// The extension under which it would be; `None` if ojay does not judge its language.
    pub extension: Option<&'static str>,
}

#[derive(Debug)]
pub struct NoSolution {
    pub dir: PathBuf,
    pub problem: String,
    pub extension: &'static str,
    /// The language's name, where one was asked for.
    pub asked_for: Option<&'static str>,
}

const STEM: &str = "solution";
/// The source files of a problem that have another job.
const OTHER_STEMS: [&str; 4] = ["reference", "brute", "checker", "generator"];
/// Other extensions of the languages that ojay judges.
const SYNONYMS: [(&str, &str); 6] =
    [("cc", "cpp"), ("cxx", "cpp"), ("c++", "cpp"), ("py3", "py"), ("python", "py"), ("rust", "rs")];
/// The site's other languages.
pub const NOT_JUDGED: [&str; 14] =
    ["c", "cs", "dart", "erl", "ex", "go", "js", "kt", "php", "rb", "rkt", "scala", "swift", "ts"];

/// The solutions in a problem's folder, the one to judge first.
pub fn list(dir: &Path) -> Vec<SolutionFile> {
    let mut found = by_time(dir);
    if found.len() > 1 {
        found.sort_by_cached_key(|file| Reverse(file.authorship()));
    }
    found
}

/// The solutions in a problem's folder, the last written first. It reads none of them.
pub fn by_time(dir: &Path) -> Vec<SolutionFile> {
    let named = problem::files_named(dir, STEM).into_iter();
    named.filter_map(|(modified, path)| Some(SolutionFile { language: language::of(&path)?, path, modified })).collect()
}

pub fn exists(dir: &Path) -> bool {
    !by_time(dir).is_empty()
}

/// The solution in `language`; else the first of [`list`].
pub fn find(problem: &Problem, language: Option<&dyn Language>) -> Result<Option<Source>> {
    first(problem, language).map(|file| file.read()).transpose()
}

/// [`find`], where having none is an error.
pub fn require(workspace: &Workspace, problem: &Problem, language: Option<&dyn Language>) -> Result<Source> {
    find(problem, language)?.with_context(|| NoSolution {
        dir: workspace.relative(&problem.dir),
        problem: problem.name.clone(),
        extension: language.unwrap_or(language::LANGUAGES[0]).extension(),
        asked_for: language.map(|language| language.name()),
    })
}

/// Whether a path is that of a problem's solution, going by its name alone.
pub fn is_solution_of(problem: &Problem, path: &Path) -> bool {
    path.parent() == Some(&problem.dir) && path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(STEM))
}

/// The problem's solution file in a language, whether or not it exists.
pub fn path(problem: &Problem, language: &dyn Language) -> PathBuf {
    match first(problem, Some(language)) {
        Some(file) => file.path,
        None => problem.dir.join(STEM).with_extension(language.extension()),
    }
}

/// The files that the user may take for the solution. A draft under a name of its own, such as
/// `greedy.py`, is left out once the user has worked on a real solution since.
pub fn unread(workspace: &Workspace, problem: &Problem) -> Vec<UnreadSolution> {
    let is_superseded = |path: &Path| {
        let Ok(modified) = path.metadata().and_then(|file| file.modified()) else { return false };
        by_time(&problem.dir).iter().any(|file| file.modified >= modified && file.authorship() == Authorship::Own)
    };
    let mut found = Vec::new();
    for entry in fs::read_dir(&problem.dir).into_iter().flatten().flatten() {
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // Notepad saves `solution.py` as `solution.py.txt`.
        let Some((stem, ending)) = name.strip_suffix(".txt").unwrap_or(&name).rsplit_once('.') else { continue };
        let extension = language_of_extension(ending).map(|language| language.extension());
        let is_code = extension.is_some() || NOT_JUDGED.contains(&ending);
        let is_read = stem == STEM && language::of(&path).is_some() && path.exists();
        if !is_code || is_read || OTHER_STEMS.contains(&stem) || files::is_hidden(&entry.file_name()) {
            continue;
        }
        let is_misnamed = extension.is_some() && [STEM, "main"].contains(&stem);
        if is_misnamed || !is_superseded(&path) {
            found.push(UnreadSolution { path: workspace.relative(&path), extension });
        }
    }
    found.sort_by(|a, b| a.path.cmp(&b.path));
    found
}

impl SolutionFile {
    pub fn read(&self) -> Result<Source> {
        let mut source = Source::read(&self.path)?;
        let problem = self.path.parent().and_then(Path::file_name).unwrap_or_default();
        source.is_shipped = catalogue::is_shipped(&problem.to_string_lossy(), &source.text);
        Ok(source)
    }

    pub fn is_shipped(&self) -> bool {
        self.authorship() <= Authorship::ShippedSolution
    }

    /// A file that cannot be read is the user's own, so that its fault is what gets reported.
    pub fn authorship(&self) -> Authorship {
        let Ok(source) = self.read() else { return Authorship::Own };
        match (source.is_shipped, source.is_starter()) {
            (true, true) => Authorship::ShippedStarter,
            (true, false) => Authorship::ShippedSolution,
            (false, true) => Authorship::Starter,
            (false, false) => Authorship::Own,
        }
    }
}

fn first(problem: &Problem, language: Option<&dyn Language>) -> Option<SolutionFile> {
    let is_wanted = |file: &SolutionFile| language.is_none_or(|wanted| wanted.name() == file.language.name());
    list(&problem.dir).into_iter().find(is_wanted)
}

/// The language of an extension in lower case: its usual one, or another such as `cc`.
pub fn language_of_extension(ending: &str) -> Option<&'static dyn Language> {
    let usual = SYNONYMS.iter().find(|(synonym, _)| *synonym == ending).map_or(ending, |(_, usual)| usual);
    language::LANGUAGES.iter().copied().find(|language| language.extension() == usual)
}
