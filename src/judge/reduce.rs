//! Turns a failure into the smallest that is still valid and fails in the same way.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::MARGIN;
use super::domain::Domain;
use super::trial::Trial;
use super::verdict::{CaseResult, Note, Verdict};
use crate::inputs::shrink::shrink;
use crate::problem::signature::Input;

/// An input that runs for this part of the time limit is taken to run for ever, until confirmed.
const ENDLESS: u32 = 40;
/// A failure may come by chance, such as a hash map's order. It gets so many tries to come again.
const TRIES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reduction {
    Shrunk,
    /// A solution that slows as inputs grow: a smaller input would only be nearer the limit.
    TooSlow,
    /// It fails only after other inputs, so no one case can show it.
    PassesAlone,
}

/// The search for a smaller input that fails as the original does.
pub struct Search<'s, 'a> {
    pub original: &'s CaseResult,
    pub deadline: Instant,
    trial: &'s mut Trial<'a>,
}

/// `find_smaller` has about `time`. `slowest` is the solution's slowest run that ended.
pub fn reduce(
    trial: &mut Trial,
    mut original: CaseResult,
    slowest: Duration,
    time: Duration,
    find_smaller: impl FnOnce(Search) -> Result<Input>,
) -> Result<(CaseResult, Reduction)> {
    let started = Instant::now();
    let limits = trial.solution.limits;
    let is_timeout = original.verdict == Verdict::Tle;
    if is_timeout && slowest > limits.cpu / ENDLESS {
        return Ok((original, Reduction::TooSlow));
    }
    // It gets ready to confirm the result while the search goes on.
    trial.solution.start_spare();

    // A stack or a heap takes a while to fill.
    let cpu_limit =
        if is_timeout { limits.cpu / ENDLESS } else { (original.time * 2).clamp(limits.cpu / MARGIN, limits.cpu) };
    // Confirming a timeout takes the whole limit.
    let deadline = started + if is_timeout { time.saturating_sub(limits.cpu).min(time / 2) } else { time };
    trial.solution.limits = limits.with_cpu(cpu_limit);
    let smallest = find_smaller(Search { original: &original, deadline, trial });
    trial.solution.limits = limits;
    let smallest = smallest?;
    if smallest != original.case.input {
        match fails_alone(trial, &original, &smallest)? {
            Some(confirmed) => return Ok((confirmed, Reduction::Shrunk)),
            None if is_timeout => return Ok((original, Reduction::TooSlow)),
            None => {}
        }
    }
    if !is_timeout && fails_alone(trial, &original, &original.case.input)?.is_none() {
        original.notes.push(Note::LeftoverState);
        return Ok((original, Reduction::PassesAlone));
    }
    Ok((original, Reduction::Shrunk))
}

/// Cuts and simplifies the original, keeping to what the problem allows.
pub fn edit_down(mut search: Search, domain: &mut Domain, redraws: usize) -> Result<Input> {
    let constraints = domain.constraints;
    let values = search.original.case.input.values();
    let deadline = search.deadline;
    // Each pass offers many inputs of the last one again. The solution passed those, or they would have been kept.
    let mut tried = HashSet::new();
    let still_fails = |values: &[_]| {
        let input = Input::from_values(values);
        let is_new = tried.insert(xxh3_64(input.json().as_bytes()));
        Ok(is_new && domain.keeps_promises(&input)? && search.fails(&input)?)
    };
    Ok(Input::from_values(&shrink(values, constraints, still_fails, deadline, redraws)?))
}

impl Search<'_, '_> {
    /// Whether the solution fails on `input` as on the original.
    pub fn fails(&mut self, input: &Input) -> Result<bool> {
        // An oracle that could not answer the original would only spend the time on timeouts.
        let failure = self.trial.run_one(input, self.original.case.expected.is_some())?;
        Ok(failure.is_some_and(|failure| is_alike(&failure, self.original)))
    }
}

/// In a process that has seen no other input, as a saved case may be run.
fn fails_alone(trial: &mut Trial, original: &CaseResult, input: &Input) -> Result<Option<CaseResult>> {
    let is_cheap = matches!(original.verdict, Verdict::Wa | Verdict::Re) && original.time < Duration::from_millis(100);
    let tries = if is_cheap { TRIES } else { 1 };
    for _ in 0..tries {
        trial.solution.restart();
        if let Some(result) = trial.run_one(input, true)?.filter(|result| is_alike(result, original)) {
            return Ok(Some(result));
        }
    }
    Ok(None)
}

fn is_alike(a: &CaseResult, b: &CaseResult) -> bool {
    let place = |result: &CaseResult| result.failure().map(|failure| (failure.kind(), failure.line));
    a.verdict == b.verdict && place(a) == place(b)
}
