//! A study plan: problems in the order to solve them, from a list that ships or from the user's own.

mod lines;
mod pace;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail};

pub use pace::{BadFinishBy, Pace, finish_by};

use self::lines::PlanEntry;
use super::directory::{Directory, Listed, letters};
use super::journal::{History, Standing};
use crate::problem::Problem;
use crate::system::{files, names};

/// Each plan's name, and its text.
pub const SHIPPED: [(&str, &str); 4] = [
    ("hot-100", include_str!("shipped/hot-100.txt")),
    ("top-interview-150", include_str!("shipped/top-interview-150.txt")),
    ("neetcode-150", include_str!("shipped/neetcode-150.txt")),
    ("blind-75", include_str!("shipped/blind-75.txt")),
];

/// A plan as it is written.
pub struct PlanText {
    pub name: String,
    pub text: String,
}

pub struct StudyPlan<'a> {
    pub name: String,
    /// In the plan's order, each problem once.
    pub standings: Vec<Standing<'a>>,
    /// What is left out, since it names no known problem.
    pub unknown: Vec<UnknownEntry>,
    /// Whether the directory knew every entry.
    pub is_resolved: bool,
}

#[derive(Debug)]
pub struct UnknownEntry {
    pub plan: String,
    /// Counted from 1.
    pub line: usize,
    pub text: String,
}

#[derive(Debug)]
pub enum PlanError {
    Unknown { name: String, nearest: Option<&'static str> },
    Empty(String),
    NoneChosen,
}

/// What to make of a number or a link that the directory lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unlisted {
    /// The site's list is not at hand, so it may well be a problem.
    Keep,
    LeaveOut,
}

impl PlanText {
    /// The file of this name in the first of `folders` that has one, or else the plan that ships.
    pub fn read(name: &str, folders: &[&Path]) -> Result<PlanText> {
        if let Some(path) = folders.iter().map(|folder| folder.join(name)).find(|path| path.is_file()) {
            return Ok(PlanText { name: name.to_owned(), text: files::with_line_feeds(&files::read_text(&path)?) });
        }
        match SHIPPED.iter().find(|(shipped, _)| letters(shipped) == letters(name)) {
            Some(&(name, text)) => Ok(PlanText { name: name.to_owned(), text: text.to_owned() }),
            None => {
                let nearest = names::nearest(name, SHIPPED.map(|(name, _)| name));
                bail!(PlanError::Unknown { name: name.to_owned(), nearest })
            }
        }
    }

    /// Its numbers, if it has nothing else, as with the plans that ship.
    pub fn only_numbers(&self) -> Option<HashSet<u32>> {
        self.text.split_whitespace().map(|word| word.parse().ok()).collect()
    }
}

impl<'a> StudyPlan<'a> {
    pub fn new(written: &PlanText, directory: &Directory, unlisted: Unlisted, history: &'a History) -> Self {
        let mut plan =
            StudyPlan { name: written.name.clone(), standings: Vec::new(), unknown: Vec::new(), is_resolved: true };
        let mut seen = HashSet::new();
        let mut add = |listed: Listed| {
            if seen.insert(listed.problem.name.clone()) {
                plan.standings.push(Standing::of_listed(listed, history));
            }
        };
        for (line, text) in (1..).zip(written.text.lines()) {
            for entry in lines::read(text, directory) {
                plan.is_resolved &= matches!(entry, PlanEntry::Known(_));
                match entry {
                    PlanEntry::Known(listed) => add(listed.clone()),
                    PlanEntry::Unlisted(name) if unlisted == Unlisted::Keep => {
                        let problem = Problem::bare(&name, Default::default());
                        add(Listed { problem, is_premium: false });
                    }
                    PlanEntry::Unlisted(text) | PlanEntry::Unknown(text) => {
                        plan.unknown.push(UnknownEntry { plan: plan.name.clone(), line, text });
                    }
                }
            }
        }
        plan
    }

    pub fn solved(&self) -> usize {
        self.standings.iter().filter(|standing| standing.is_solved()).count()
    }

    /// The premium problems that are passed over.
    pub fn premium(&self) -> usize {
        self.standings.len() - self.solved() - self.left().count()
    }

    /// What is still to be solved.
    pub fn left(&self) -> impl Iterator<Item = &Standing<'a>> {
        self.standings.iter().filter(|standing| !standing.is_solved() && !standing.is_premium)
    }
}
