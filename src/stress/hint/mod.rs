//! Finds the pitfalls that a failing solution behaves like.
//!
//! A pitfall that is wrong is compared with the solution on some hundreds of short inputs, and one that is only
//! slow by how it slows down. Source code is never read, so the languages do not matter.

mod likeness;
mod probe;

use std::time::Duration;

use anyhow::Result;

use self::likeness::Likeness;
use super::pitfall::Pitfall;
use super::profile::Profile;
use crate::judge::{CaseResult, Judge, Judgement, Outcome, Setup};
use crate::language::{Role, Source, Tier};
use crate::system::parallel;

/// A solution, set against its problem's pitfalls.
#[derive(Default)]
pub struct Matches {
    /// The best fit, and any that are as good.
    pub fits: Vec<(Pitfall, Evidence)>,
    /// How many pitfalls were run.
    pub tried: usize,
    /// Those that could not be, each by name.
    pub passed_over: Vec<(String, anyhow::Error)>,
}

/// What shows that a solution has made a pitfall's mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// The same wrong answer, on this many cases.
    Answers(usize),
    /// The same kind of crash, on this many cases.
    Crashes(usize),
    /// An overflow, on this many of the same cases.
    Overflows(usize),
    /// Failures of any kind on just the same cases, of which there are this many.
    Inputs(usize),
    /// The same right answers, and the same slowing down as inputs grow.
    Pace,
}

/// How long a solution's growth is measured for.
const PACING: Duration = Duration::from_millis(600);

/// The part of the time limit that a pitfall must take where the solution ran out: Rust may be far quicker.
const SLOW: u32 = 20;

/// Only a solution that has failed is set against them.
pub fn matches(judge: &Judge, judgement: &Judgement) -> Result<Matches> {
    let mut matches = Matches::default();
    let (Some(terms), Some(failure)) = (&judgement.terms, judgement.first_failure()) else { return Ok(matches) };
    let setup = judge.setup(&terms.signature);
    let mut pitfalls = Vec::new();
    for (name, read) in Pitfall::all(judge.problem) {
        match read {
            Ok(pitfall) => pitfalls.push(pitfall),
            Err(error) => matches.passed_over.push((name, error)),
        }
    }
    if pitfalls.is_empty() {
        return Ok(matches);
    }
    let cases = probe::cases(&setup, judgement);
    // The check has just made this build.
    let built = setup.builder.runner(&judgement.source, Role::Solution(setup.signature()), Tier::Light)?;
    let results = probe::run(&setup, setup.builder.require(&judgement.source, built)?, &cases)?;
    let suspect = Suspect { setup: &setup, source: &judgement.source, failure, results };
    let mut found = Vec::new();
    parallel::for_each(&pitfalls, |pitfall| suspect.fit(pitfall), |_, fit| found.push(fit));

    matches.tried = pitfalls.len();
    let best = found.iter().flatten().flatten().map(|fit| fit.score).max();
    for (pitfall, fit) in pitfalls.into_iter().zip(found) {
        match fit {
            Ok(Some(fit)) if Some(fit.score) == best => matches.fits.push((pitfall, fit.evidence)),
            Ok(_) => {}
            Err(error) => matches.passed_over.push((pitfall.name, error)),
        }
    }
    Ok(matches)
}

/// The solution, and what it does.
struct Suspect<'a> {
    setup: &'a Setup<'a>,
    source: &'a Source,
    /// The first that `check` finds.
    failure: &'a CaseResult,
    /// On the probing cases.
    results: Vec<CaseResult>,
}

struct Fit {
    evidence: Evidence,
    score: usize,
}

impl Suspect<'_> {
    fn fit(&self, pitfall: &Pitfall) -> Result<Option<Fit>> {
        let is_wrong = |result: &CaseResult| result.verdict.is_failure() && !probe::is_over_limit(result);
        let is_only_slow = probe::is_over_limit(self.failure) && !self.results.iter().any(is_wrong);
        if !pitfall.is_too_slow() {
            return self.fails_like(pitfall);
        }
        // An overflow that leaves one language stuck in a loop stops another.
        if !probe::is_over_limit(self.failure) && !likeness::traps_overflow(self.failure) {
            return Ok(None);
        }
        let fit = self.fails_like(pitfall)?;
        if fit.is_none() && is_only_slow && self.keeps_pace(pitfall)? {
            return Ok(Some(Fit { evidence: Evidence::Pace, score: 0 }));
        }
        Ok(fit)
    }

    fn fails_like(&self, pitfall: &Pitfall) -> Result<Option<Fit>> {
        let setup = self.setup;
        // Only the unoptimised build stops at an overflow too.
        let traps = self.results.iter().any(likeness::traps_overflow) && pitfall.source.language.has_tier(Tier::Quick);
        let tier = if traps { Tier::Quick } else { Tier::Light };
        let built = setup.builder.runner(&pitfall.source, Role::Solution(setup.signature()), tier)?;
        let cases: Vec<_> = self.results.iter().map(|result| result.case.clone()).collect();
        let known = probe::run(setup, setup.builder.require(&pitfall.source, built)?, &cases)?;
        let likeness = Likeness::of(&setup.terms.comparison, &self.results, &known);
        Ok(likeness.evidence().map(|evidence| Fit { evidence, score: likeness.score() }))
    }

    /// Whether the pitfall is slow where the solution ran out, and both slow down alike as inputs grow.
    fn keeps_pace(&self, pitfall: &Pitfall) -> Result<bool> {
        let mut runner = self.setup.runner(&pitfall.source)?;
        runner.limits.cpu /= SLOW;
        if matches!(runner.run_one(&self.failure.case.input)?.outcome, Outcome::Answered(_)) {
            return Ok(false);
        }
        let Ok(mut sampler) = self.setup.sampler() else { return Ok(false) };
        let mut measure = |source| Profile::measure(&mut self.setup.runner(source)?, &mut sampler, PACING, &|_| ());
        let own = measure(self.source)?;
        let known = measure(&pitfall.source)?;
        // The pitfall may be in a quicker language, and then gets further.
        let is_no_slower = known.reached() * 2 >= own.reached();
        let is_alike = own.time_growth().zip(known.time_growth()).map_or(is_no_slower, |(own, known)| own == known);
        Ok(is_alike && own.slowed_down() == known.slowed_down())
    }
}
