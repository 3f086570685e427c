//! The work of `profile`: the growths that can be named, and how near the limits a solution comes.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::extent::{self, Extent};
use super::growth::Growth;
use super::profile::Profile;
use crate::inputs::stages::Style;
use crate::judge::{self, CaseResult, Caveat, HiddenTests, Judge, Judgement, Outcome, Run, Runner};
use crate::judge::{Sampler, SamplerError, Setup, Verdict};
use crate::language::{Gauge, Limits, Source};
use crate::problem::case::Case;
use crate::problem::signature::Input;

pub struct Survey {
    pub profile: Profile,
    pub time: Option<Growth>,
    pub memory: Option<Growth>,
    /// Of the largest input that was measured.
    pub extents: Vec<Extent>,
    /// The slowest of all inputs that were tried; or the one that the solution crashed on.
    pub worst: CaseResult,
    pub worst_source: WorstSource,
    /// Whether that is so much slower that the measured inputs must have missed the worst case.
    pub is_unrepresentative: bool,
    /// Whether the inputs that were tried include ones made to hurt slow solutions.
    pub has_hidden_tests: bool,
    pub limits: Limits,
    pub caveats: Vec<Caveat>,
    /// Passing a limit is a measurement like any other. A crash leaves nothing to measure.
    pub crash: Option<Judgement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorstSource {
    /// At the size limit, and of the kind that was measured.
    Largest,
    Generated,
    Hidden,
    File,
}

/// With the two seconds that the largest input may take, this keeps the command within five.
const MEASURING: Duration = Duration::from_millis(1800);
/// An input that costs this many times the largest measured one is of another kind.
const OUTLIER: u32 = 30;
/// A time up to this may be mostly a wait for a core, which Windows counts, so it is measured again.
const HICCUP: Duration = Duration::from_millis(20);
/// Without hidden tests, further inputs at the size limit are tried, up to so many and so much text.
const FURTHER_INPUTS: usize = 1000;
const FURTHER_BYTES: usize = 1 << 20;

pub fn survey(judge: &Judge, setup: &Setup, source: &Source, on_size: &dyn Fn(usize)) -> Result<Survey> {
    let mut sampler = setup.sampler()?;
    let mut runner = setup.runner(source)?;
    let mut profile = Profile::measure(&mut runner, &mut sampler, MEASURING, on_size)?;
    let first = match profile.crashed_on.clone() {
        Some(input) => (WorstSource::Generated, unnamed(input)),
        None => (WorstSource::Largest, unnamed(profile.largest_input(&mut sampler)?.context(SamplerError::NoInput)?)),
    };
    let mut candidates = vec![first];
    candidates.extend(judge.suite(setup.signature())?.cases.into_iter().map(|case| (WorstSource::File, case)));
    match setup.key {
        Some(key) => {
            let largest_first = HiddenTests::of(setup.builder, key)?.cases.into_iter().rev();
            candidates.extend(largest_first.map(|case| (WorstSource::Hidden, case)));
        }
        None => {
            candidates.extend(further(&mut sampler)?.into_iter().map(|input| (WorstSource::Generated, unnamed(input))))
        }
    }
    on_size(profile.size_limit);
    let (index, run) = slowest(&mut runner, candidates.iter().map(|(_, case)| case.input.clone()).collect())?;
    let (worst_source, case) = candidates.swap_remove(index);
    // Answers are not judged here.
    let mut worst = setup.grader()?.grade(&Case { expected: None, ..case }, run)?;
    if worst.answer.is_some() {
        worst.verdict = Verdict::Unjudged;
    }

    let gauge = source.language.gauge();
    let has_crashed = worst.verdict.is_failure() && !matches!(worst.verdict, Verdict::Tle | Verdict::Mle);
    let crash = if has_crashed { Some(judge::explained(setup, source, worst.clone(), &mut runner)?) } else { None };
    if gauge == Gauge::Resident && !has_crashed {
        profile.count_memory(&mut runner)?;
    }

    let last = profile.points.last();
    let is_other = worst_source != WorstSource::Largest;
    // The wall clock may have stopped it.
    let worst_time = if worst.verdict == Verdict::Tle { worst.time.max(runner.limits.cpu) } else { worst.time };
    let dwarfs = |time: Duration| worst_time > (time * OUTLIER).max(Duration::from_micros(200));
    let is_unrepresentative = is_other && last.is_some_and(|last| dwarfs(last.time()));
    let needs_more = |memory: u64| worst.memory > (memory + 8) * u64::from(OUTLIER);
    let hides_memory = is_other && gauge != Gauge::Resident && last.is_some_and(|last| needs_more(last.memory()));
    Ok(Survey {
        time: if is_unrepresentative { None } else { profile.time_growth() },
        memory: if is_unrepresentative || hides_memory { None } else { profile.memory_growth() },
        extents: last.map_or_else(Vec::new, |last| extent::of(setup.signature(), last.fullest_input())),
        profile,
        worst,
        worst_source,
        is_unrepresentative,
        has_hidden_tests: setup.key.is_some(),
        limits: runner.limits,
        caveats: sampler.caveats,
        crash,
    })
}

impl Survey {
    pub fn time_formula(&self) -> Option<&'static str> {
        self.time.map(|growth| match growth {
            Growth::Constant => "O(1) ~ O(log n)",
            Growth::Linear => "O(n) ~ O(n log n)",
            _ => growth.formula(),
        })
    }

    /// Whether the extent kept up with the size, and so is part of what n stands for.
    pub fn grows(&self, extent: &Extent) -> bool {
        let size = self.profile.reached();
        extent.value.abs_diff(size) <= size / 8
    }

    pub fn memory_formula(&self) -> Option<&'static str> {
        self.memory.map(Growth::formula)
    }
}

fn unnamed(input: Input) -> Case {
    Case { name: "generated".to_owned(), path: None, input, expected: None }
}

/// Where time depends on the values, only a rare input shows the worst case.
fn further(sampler: &mut Sampler) -> Result<Vec<Input>> {
    let limit = sampler.size_limit()?;
    let mut rng = Rng::with_seed(0);
    let mut inputs = Vec::new();
    let mut bytes = 0;
    while inputs.len() < FURTHER_INPUTS && bytes < FURTHER_BYTES {
        let Some(input) = sampler.draw(Style::Largest, limit, 1, &mut rng)?.pop() else { break };
        bytes += input.json().len();
        inputs.push(input);
    }
    Ok(inputs)
}

/// The first input that ends without an answer, or else the slowest.
fn slowest(runner: &mut Runner, inputs: Vec<Input>) -> Result<(usize, Run)> {
    let is_answered = |run: &Run| matches!(run.outcome, Outcome::Answered(_));
    let mut runs = Vec::new();
    let mut spent = Duration::ZERO;
    runner.run(&inputs, |_, run| {
        spent += run.time;
        let goes_on = is_answered(&run) && spent < MEASURING / 3;
        runs.push(run);
        Ok(if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })?;
    if let Some(failed) = runs.iter().position(|run| !is_answered(run)) {
        return Ok((failed, runs.swap_remove(failed)));
    }
    let mut repeated = HashSet::new();
    loop {
        let slower = |slowest: usize, at: usize| if runs[at].time > runs[slowest].time * 2 { at } else { slowest };
        let slowest = (0..runs.len()).fold(0, slower);
        if runs[slowest].time > HICCUP || !repeated.insert(slowest) {
            return Ok((slowest, runs.swap_remove(slowest)));
        }
        let again = runner.run_one(&inputs[slowest])?;
        if is_answered(&again) && again.time < runs[slowest].time {
            runs[slowest] = again;
        }
    }
}
