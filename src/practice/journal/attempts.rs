//! A problem's `attempts/`: earlier solutions, each kept once and never changed.
//!
//! A file is named by its time and fingerprint, so two clones never give one name to different code.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::civil::DateTime;
use xxhash_rust::xxh3::xxh3_64;

use super::{Event, History, Moment};
use crate::judge::Verdict;
use crate::language::{self, Language};
use crate::practice::solutions;
use crate::problem::Problem;
use crate::system::files::{self, FileError};

pub struct Attempt {
    pub path: PathBuf,
    pub language: &'static dyn Language,
}

/// An attempt as it is listed.
pub struct Annotated<'a> {
    pub number: usize,
    pub attempt: &'a Attempt,
    /// The last that it had.
    pub verdict: Option<Verdict>,
    pub examples_only: bool,
    /// Whether it is the solution now.
    pub is_present: bool,
}

/// Another file has the name that an attempt was to get.
#[derive(Debug)]
pub struct InTheWay(pub PathBuf);

#[derive(Debug)]
pub struct NoSuchAttempt {
    pub problem: String,
    pub number: usize,
    pub count: usize,
}

const STAMP: &str = "%Y-%m-%d-%H%M%S";

/// What the journal knows a piece of code by.
pub fn fingerprint(code: impl AsRef<[u8]>) -> String {
    format!("{:012x}", xxh3_64(code.as_ref()) >> 16)
}

/// Oldest first.
pub fn list(problem: &Problem) -> Vec<Attempt> {
    let mut attempts: Vec<_> = unordered(problem).collect();
    attempts.sort_by_cached_key(|attempt| {
        (attempt.kept_at(), attempt.path.metadata().and_then(|file| file.modified()).ok(), attempt.path.clone())
    });
    attempts
}

pub fn find(problem: &Problem, fingerprint: &str) -> Option<Attempt> {
    unordered(problem).find(|attempt| attempt.fingerprint() == fingerprint)
}

/// Numbers the attempts, and adds what `history`'s entries say of each.
pub fn annotate<'a>(problem: &Problem, all: &'a [Attempt], history: &History) -> Vec<Annotated<'a>> {
    let judged = history.entries.iter().filter(|entry| entry.verdict.is_some() || entry.event == Event::Accept);
    let latest: HashMap<_, _> = judged.map(|entry| (entry.source.as_deref(), entry)).collect();
    let solutions = solutions::by_time(&problem.dir);
    let present: Vec<_> = solutions.iter().flat_map(|file| fs::read(&file.path)).map(fingerprint).collect();
    let annotate = |(number, attempt): (usize, &'a Attempt)| {
        let entry = latest.get(&Some(attempt.fingerprint()));
        Annotated {
            number,
            attempt,
            verdict: entry.map(|entry| entry.verdict.unwrap_or(Verdict::Ac)),
            examples_only: entry.is_some_and(|entry| entry.examples_only),
            is_present: present.iter().any(|fingerprint| fingerprint == attempt.fingerprint()),
        }
    };
    (1..).zip(all).map(annotate).collect()
}

/// Keeps `code`, unless it is kept already, and gives its file.
pub fn keep(problem: &Problem, language: &dyn Language, code: &[u8]) -> Result<PathBuf> {
    let fingerprint = fingerprint(code);
    // The name is not proof: the user may have edited the file since.
    let holds_it = |path: &Path| fs::read(path).is_ok_and(|kept| kept == code);
    if let Some(kept) = unordered(problem).find(|kept| kept.fingerprint() == fingerprint && holds_it(&kept.path)) {
        return Ok(kept.path);
    }
    let name = format!("{}-{fingerprint}.{}", Moment::now().local().strftime(STAMP), language.extension());
    let path = problem.dir.join("attempts").join(name);
    ensure!(files::write_new(&path, code)? || holds_it(&path), InTheWay(path));
    Ok(path)
}

/// Makes `code` the solution. What was there is kept first, and its new file is given.
pub fn replace_solution(problem: &Problem, language: &dyn Language, code: &[u8]) -> Result<Option<PathBuf>> {
    let path = solutions::path(problem, language);
    let present = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read.with_context(|| FileError::Read(path.clone()))?,
    };
    let is_worth_keeping = present != code && !present.trim_ascii().is_empty();
    let kept = if is_worth_keeping { Some(keep(problem, language, &present)?) } else { None };
    files::write_atomic(&path, code)?;
    Ok(kept)
}

impl Attempt {
    /// `None` for a file that the user put there.
    pub fn kept_at(&self) -> Option<DateTime> {
        DateTime::strptime(STAMP, self.stem().rsplit_once('-')?.0).ok()
    }

    pub fn fingerprint(&self) -> &str {
        self.stem().rsplit('-').next().unwrap_or_default()
    }

    fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }
}

fn unordered(problem: &Problem) -> impl Iterator<Item = Attempt> {
    let entries = fs::read_dir(problem.dir.join("attempts")).into_iter().flatten().flatten();
    let paths = entries.filter(|entry| !files::is_hidden(&entry.file_name())).map(|entry| entry.path());
    paths.filter_map(|path| Some(Attempt { language: language::of(&path)?, path }))
}
