//! Problems by any name that people give them, whether or not the folder has them.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::problem::{Difficulty, Manifest, Problem, bank};
use crate::system::names::half_width;

#[derive(Default)]
pub struct Directory {
    entries: Vec<Listed>,
    by_id: HashMap<String, usize>,
    by_slug: HashMap<String, usize>,
    by_title: HashMap<String, usize>,
}

/// A problem that the folder lacks has no `dir`, and its slug as its name.
#[derive(Clone, Debug)]
pub struct Listed {
    pub problem: Problem,
    /// Never so for a problem of the folder, which the user evidently can read.
    pub is_premium: bool,
}

/// A row of the site's list of problems.
#[derive(Debug, Deserialize, Serialize)]
pub struct SiteProblem {
    pub id: String,
    pub slug: String,
    pub title: String,
    pub title_zh: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub is_premium: bool,
}

/// The premium problems of the plans that ship, which have no keys.
const PREMIUM: &str = include_str!("premium.json");

/// The site's longest title has about 100 bytes, and its longest number 4 digits.
const MAX_NAME_BYTES: usize = 500;
const MAX_ID_DIGITS: usize = 8;

impl Directory {
    /// These problems of the folder, and then all that ojay knows without the site.
    pub fn new(present: impl IntoIterator<Item = Problem>) -> Result<Directory> {
        Ok(Directory::of(present.into_iter().chain(bank::problems()?)))
    }

    /// [`Directory::new`], for looking up these numbers alone. It spares reading the whole bank.
    pub fn for_numbers(present: impl IntoIterator<Item = Problem>, numbers: &HashSet<u32>) -> Result<Directory> {
        Ok(Directory::of(present.into_iter().chain(bank::problems_numbered(|number| numbers.contains(&number))?)))
    }

    /// Of two problems with one title, the one that was added first keeps it.
    pub fn extend(&mut self, rows: Vec<SiteProblem>) {
        for SiteProblem { id, slug, title, title_zh, difficulty, is_premium } in rows {
            let manifest = Manifest { id: Some(id), title: Some(title), title_zh, difficulty, ..Manifest::default() };
            let problem = Problem { manifest, ..Problem::bare(&slug, Default::default()) };
            self.add(Listed { problem, is_premium });
        }
    }

    /// By its number, slug or whole title, or by both as in `139. Word Break`.
    pub fn find(&self, name: &str) -> Option<&Listed> {
        self.position(name).map(|at| &self.entries[at])
    }

    pub fn with_slug(&self, slug: &str) -> Option<&Listed> {
        self.by_slug.get(&slug.to_lowercase()).map(|&at| &self.entries[at])
    }

    /// The problems that the folder lacks.
    pub fn absent(&self) -> impl Iterator<Item = &Listed> {
        self.entries.iter().filter(|listed| listed.problem.dir.as_os_str().is_empty())
    }

    fn of(problems: impl Iterator<Item = Problem>) -> Directory {
        let mut directory = Directory::default();
        for problem in problems {
            directory.add(Listed { problem, is_premium: false });
        }
        directory.extend(serde_json::from_str(PREMIUM).expect("the list that ships is valid"));
        directory
    }

    fn position(&self, name: &str) -> Option<usize> {
        if name.len() > MAX_NAME_BYTES {
            return None;
        }
        if let Some(&at) = self.by_id.get(&id_key(name)).or(self.by_title.get(&letters(name))) {
            return Some(at);
        }
        // Titles have digits too, so the number may end at any of them.
        let digits = name.match_indices(char::is_numeric).take(MAX_ID_DIGITS);
        let mut splits = digits.map(|(at, digit)| name.split_at(at + digit.len()));
        let numbered = splits.find_map(|(id, title)| {
            let at = *self.by_id.get(&id_key(id))?;
            let is_its_title = titles(&self.entries[at].problem).any(|known| letters(known) == letters(title));
            if is_its_title { Some(at) } else { None }
        });
        numbered.or_else(|| self.position(without_ordinal(name)?))
    }

    fn add(&mut self, listed: Listed) {
        let problem = &listed.problem;
        let id = problem.manifest.id.as_deref().map(id_key);
        let slug = problem.manifest.slug().unwrap_or(&problem.name).to_lowercase();
        let same_id = id.as_ref().and_then(|id| self.by_id.get(id));
        let unnumbered = self.by_slug.get(&slug).filter(|&&at| self.entries[at].problem.manifest.id.is_none());
        let at = same_id.or(unnumbered).copied().unwrap_or(self.entries.len());

        if let Some(id) = id {
            self.by_id.entry(id).or_insert(at);
        }
        for title in titles(problem).map(letters).filter(|title| !title.is_empty()) {
            self.by_title.entry(title).or_insert(at);
        }
        self.by_slug.entry(slug).or_insert(at);
        if at == self.entries.len() {
            self.entries.push(listed);
        }
    }
}

/// A problem's name, slug and titles.
pub fn titles(problem: &Problem) -> impl Iterator<Item = &str> {
    let manifest = &problem.manifest;
    let names = [Some(problem.name.as_str()), manifest.slug(), manifest.title.as_deref(), manifest.title_zh.as_deref()];
    names.into_iter().flatten()
}

/// What counts in a name: its letters and digits, in lower case.
pub fn letters(name: &str) -> String {
    name.chars().map(half_width).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Reads `139`, `0139`, `#139` and `139.`, in an input method's wide digits too.
pub fn number(name: &str) -> Option<u32> {
    let name: String = name.chars().map(half_width).collect();
    name.trim().trim_start_matches('#').trim_end_matches('.').parse().ok()
}

/// An id in one spelling, so that `LCR 088` and `lcr88` are equal.
fn id_key(id: &str) -> String {
    let chars: Vec<_> = id.to_lowercase().chars().map(half_width).collect();
    let class = |c: &char| (c.is_alphanumeric(), c.is_ascii_digit());
    let runs = chars.chunk_by(|a, b| class(a) == class(b)).filter(|run| run[0].is_alphanumeric());
    let runs: Vec<String> = runs.map(|run| run.iter().skip_while(|&&c| c == '0').collect()).collect();
    runs.join(" ")
}

/// What follows the `2.` of a numbered list.
pub fn without_ordinal(line: &str) -> Option<&str> {
    let (ordinal, rest) = line.split_once(['.', ')', '、'])?;
    let is_decimal = rest.starts_with(|c: char| c.is_ascii_digit());
    if number(ordinal).is_none() || is_decimal || rest.trim().is_empty() { None } else { Some(rest.trim()) }
}
