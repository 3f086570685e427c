//! One problem's entries, played in order: when it was solved, and what each solve took.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::{Day, Entry, Event, Grade};
use crate::practice::settings::Settings;

#[derive(Debug, Default)]
pub struct Progress {
    /// The first solve, each review since, and their repeats in other languages.
    pub solves: Vec<Solve>,
    /// The work since the last solve.
    pub effort: Effort,
    /// The last day with a check, an `accept` or a `start`.
    pub last_day: Option<Day>,
    /// When on that day, as [`super::Moment::second`].
    pub last_second: i64,
    /// The code whose import, or AC on the examples alone, a later case undid.
    withdrawn: HashSet<u64>,
    /// The clock's start and its last sign of life, in seconds.
    clock: Option<(i64, i64)>,
    /// The language of the last `start`.
    started_in: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Solve {
    pub day: Day,
    /// As [`super::Moment::second`].
    pub second: i64,
    pub effort: Effort,
    /// No code for it has yet passed more than the examples.
    pub examples_only: bool,
    /// What the user gave with `grade`.
    pub chosen: Option<Grade>,
    /// It is not the first, nor the day's solve once more in another language.
    pub is_review: bool,
    pub(super) language: Option<u64>,
    /// For an old solution that was imported, the day of its first review.
    pub imported: Option<Day>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Effort {
    /// It began with `start`.
    #[serde(skip)]
    pub from_blank: bool,
    /// Unknown without `start`, or after a long break.
    pub minutes: Option<u32>,
    pub failed_attempts: u32,
    pub hint_used: bool,
}

/// What matters here of an entry: small, since ten years of them are held at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Milestone {
    second: i64,
    day: Day,
    kind: MilestoneKind,
    source: Option<u64>,
    language: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum MilestoneKind {
    Passed {
        examples_only: bool,
    },
    AcceptedBySite,
    Imported {
        due: Option<Day>,
    },
    Broke {
        counts: bool,
    },
    /// A check that proves nothing, such as a compile error.
    Tried,
    Start,
    Restore,
    Hint,
    Grade(Grade),
}

/// With nothing logged for this long, the user was away, and the clock says nothing of their work.
const BREAK_SECONDS: i64 = 3 * 3600;

impl Progress {
    pub(super) fn replay(mut milestones: Vec<Milestone>) -> Progress {
        milestones.sort_by_key(|milestone| milestone.second);
        let mut progress = Progress { withdrawn: withdrawn(&milestones), ..Progress::default() };
        let mut accepted = HashSet::new();
        for milestone in milestones {
            progress.take(milestone, &mut accepted);
        }
        progress
    }

    pub fn is_withdrawn(&self, entry: &Entry) -> bool {
        entry.examples_only && entry.source.as_deref().is_some_and(|source| self.withdrawn.contains(&key(source)))
    }

    /// The first solve and the reviews.
    pub fn times_solved(&self) -> usize {
        self.solves.len().min(1) + self.reviews()
    }

    pub fn reviews(&self) -> usize {
        self.solves.iter().filter(|solve| solve.is_review).count()
    }

    /// The solve that an accepted entry made, if it made one.
    pub fn solve_by(&self, entry: &Entry) -> Option<&Solve> {
        let at = self.solves.partition_point(|solve| solve.second <= entry.at.second()).checked_sub(1)?;
        let is_it = self.solves[at].second == entry.at.second() && entry.is_accepted() && !self.is_withdrawn(entry);
        if is_it { Some(&self.solves[at]) } else { None }
    }

    fn take(&mut self, milestone: Milestone, accepted: &mut HashSet<u64>) {
        if let MilestoneKind::Grade(grade) = milestone.kind {
            if let Some(solve) = self.solves.last_mut() {
                solve.chosen = Some(grade);
            }
            return;
        }
        // It says nothing of the work done here, and checking its code again is no review.
        if let MilestoneKind::Imported { due } = milestone.kind {
            accepted.extend(milestone.source);
            let is_withdrawn = milestone.source.is_some_and(|code| self.withdrawn.contains(&code));
            if due.is_some() && self.solves.is_empty() && !is_withdrawn {
                let Milestone { day, second, .. } = milestone;
                let effort = Effort::default();
                self.solves.push(Solve {
                    day,
                    second,
                    effort,
                    examples_only: false,
                    chosen: None,
                    is_review: false,
                    language: milestone.language,
                    imported: due,
                });
            }
            return;
        }
        // Tinkering with solved code is not held against its next review.
        let is_fresh = self.last_day != Some(milestone.day) || milestone.kind == MilestoneKind::Start;
        if is_fresh && !self.solves.is_empty() && !self.effort.from_blank {
            self.effort = Effort::default();
        }
        self.last_day = Some(milestone.day);
        self.last_second = milestone.second;
        let running = self.clock.filter(|(_, alive)| milestone.second - alive <= BREAK_SECONDS);
        self.clock = running.map(|(started, _)| (started, milestone.second));
        match milestone.kind {
            MilestoneKind::Start => {
                self.effort.from_blank = true;
                self.clock = Some((milestone.second, milestone.second));
                self.started_in = milestone.language;
            }
            MilestoneKind::Restore => {
                self.effort.from_blank = false;
                self.clock = None;
            }
            MilestoneKind::Hint => self.effort.hint_used = true,
            MilestoneKind::Broke { counts } => self.effort.failed_attempts += u32::from(counts),
            MilestoneKind::Passed { examples_only: true }
                if milestone.source.is_some_and(|code| self.withdrawn.contains(&code)) => {}
            MilestoneKind::Passed { .. } | MilestoneKind::AcceptedBySite => {
                let is_new_code = milestone.source.is_none_or(|code| accepted.insert(code));
                // `start` leaves the solutions in other languages, and checking one of them again is no review.
                let is_other_language =
                    self.started_in.zip(milestone.language).is_some_and(|(started, this)| started != this);
                if is_new_code || !is_other_language || !self.effort.from_blank {
                    self.pass(milestone, is_new_code);
                }
            }
            MilestoneKind::Tried | MilestoneKind::Grade(_) | MilestoneKind::Imported { .. } => {}
        }
    }

    /// Checking old code again is no review, and nor is polishing today's.
    fn pass(&mut self, milestone: Milestone, is_new_code: bool) {
        let examples_only = milestone.kind == MilestoneKind::Passed { examples_only: true };
        let minutes = self.clock.take().map(|(started, now)| ((now - started + 30) / 60) as u32);
        let effort = Effort { minutes, ..std::mem::take(&mut self.effort) };
        let mut of_day = self.solves.iter().rev().take_while(|solve| solve.day == milestone.day).peekable();
        let is_translation = of_day.peek().is_some() && of_day.all(|solve| solve.language != milestone.language);
        let is_review = !self.solves.is_empty() && !is_translation;
        match self.solves.last_mut() {
            Some(last) if !effort.from_blank && (!is_new_code || last.day >= milestone.day) => {
                last.examples_only &= examples_only;
            }
            _ => self.solves.push(Solve {
                day: milestone.day,
                second: milestone.second,
                effort,
                examples_only,
                chosen: None,
                is_review,
                language: milestone.language,
                imported: None,
            }),
        }
    }
}

impl Effort {
    pub fn is_first_try(self) -> bool {
        self.failed_attempts == 0 && !self.hint_used
    }
}

impl Milestone {
    pub(super) fn of(entry: &Entry, settings: &Settings) -> Option<Milestone> {
        let kind = match entry.event {
            Event::Check if entry.is_accepted() => MilestoneKind::Passed { examples_only: entry.examples_only },
            Event::Check if entry.is_broken() => MilestoneKind::Broke { counts: !entry.watched },
            Event::Check => MilestoneKind::Tried,
            Event::CounterExample => MilestoneKind::Broke { counts: false },
            Event::Accept => MilestoneKind::AcceptedBySite,
            Event::Import => MilestoneKind::Imported { due: entry.due },
            Event::Start => MilestoneKind::Start,
            Event::Restore => MilestoneKind::Restore,
            Event::Hint => MilestoneKind::Hint,
            Event::Grade => MilestoneKind::Grade(entry.grade?),
            Event::Note | Event::Profile | Event::Unknown => return None,
        };
        let source = entry.source.as_deref().map(key);
        let language = entry.language.as_deref().map(key);
        Some(Milestone { second: entry.at.second(), day: entry.at.day(settings), kind, source, language })
    }
}

/// The code that passed the examples alone or was imported, was last seen to fail, and the site never accepted.
fn withdrawn(milestones: &[Milestone]) -> HashSet<u64> {
    let mut is_failing = HashMap::new();
    let mut confirmed = HashSet::new();
    for milestone in milestones {
        match (milestone.kind, milestone.source) {
            (MilestoneKind::Passed { examples_only: true }, Some(code)) => _ = is_failing.insert(code, false),
            (MilestoneKind::Imported { due: Some(_) }, Some(code)) => _ = is_failing.entry(code).or_insert(false),
            (MilestoneKind::Passed { .. } | MilestoneKind::Broke { .. }, Some(code)) => {
                if let Some(failing) = is_failing.get_mut(&code) {
                    *failing = matches!(milestone.kind, MilestoneKind::Broke { .. });
                }
            }
            (MilestoneKind::AcceptedBySite, Some(code)) => _ = confirmed.insert(code),
            _ => {}
        }
    }
    is_failing
        .into_iter()
        .filter(|(code, failing)| *failing && !confirmed.contains(code))
        .map(|(code, _)| code)
        .collect()
}

fn key(text: &str) -> u64 {
    xxh3_64(text.as_bytes())
}
