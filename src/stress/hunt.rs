//! Looks for an input that a solution fails, from the smallest size to the largest.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::inputs::{Inputs, NO_INPUT, Style};
use super::plan::{self, LEAST_RUNS, SMALL, STAGE_TIME, Stage};
use super::trial::{Budget, Tally, Trial};
use super::verify::MARGIN;
use crate::judge::{CaseResult, Verdict};
use crate::language::Limits;

pub struct Hunt<'h, 'a> {
    pub trial: &'h mut Trial<'a>,
    pub inputs: &'h mut Inputs<'a>,
    pub seed: u64,
    pub tally: Tally,
    /// The largest size that was run.
    pub reached: usize,
    /// The first stage of each style that the reference was too slow for.
    pub outgrown: Vec<Stage>,
    /// The CPU time that the reference gets for the largest input: at first, what a sound one may need.
    pub allowance: Duration,
    on_progress: &'h dyn Fn(&Tally, usize),
}

/// An input that the solution fails, as it was generated.
pub struct Catch {
    pub result: CaseResult,
    pub size: usize,
}

/// The most inputs that are sent at once.
const BATCH: usize = 1024;
/// Constraints that give no input for this long are taken to allow none.
const FRUITLESS: Duration = Duration::from_secs(2);

impl<'h, 'a> Hunt<'h, 'a> {
    /// `on_progress` is told the tally and the present size.
    pub fn new(
        trial: &'h mut Trial<'a>,
        inputs: &'h mut Inputs<'a>,
        seed: u64,
        on_progress: &'h dyn Fn(&Tally, usize),
    ) -> Self {
        let allowance = trial.reference.as_ref().map_or(Duration::ZERO, |reference| reference.limits.cpu / MARGIN);
        Hunt { trial, inputs, seed, tally: Tally::default(), reached: 0, outgrown: Vec::new(), allowance, on_progress }
    }

    /// Climbs to the size limit. With `runs` it makes exactly so many, and those that the climb
    /// leaves over are small.
    pub fn run(&mut self, runs: Option<usize>) -> Result<Option<Catch>> {
        let ladder = plan::ladder(self.inputs.size_limit()?, self.inputs.is_scripted());
        let mut climb = ladder.clone();
        plan::share_out(&mut climb, runs.unwrap_or(usize::MAX));
        if let Some(catch) = self.run_stages(&climb, 0)? {
            return Ok(Some(catch));
        }
        let total = runs.unwrap_or(0);
        for round in 1.. {
            let before = self.tally.runs;
            let mut stages = self.small_stages(&ladder);
            plan::share_out(&mut stages, total.saturating_sub(before));
            let catch = self.run_stages(&stages, round)?;
            if catch.is_some() {
                return Ok(catch);
            } else if self.tally.runs == before {
                break;
            }
        }
        ensure!(self.tally.runs > 0, NO_INPUT);
        Ok(None)
    }

    /// Runs stages in order. Each `round` has inputs of its own.
    pub fn run_stages(&mut self, stages: &[Stage], round: usize) -> Result<Option<Catch>> {
        let largest = stages.last().map_or(1, |stage| stage.size);
        let started = Instant::now();
        for stage in stages {
            if self.tally.runs == 0 && started.elapsed() > FRUITLESS {
                break;
            }
            // Each size gets its share of the allowance, so that a brute force is given up on sooner.
            let share = self.allowance.mul_f64(stage.size as f64 / largest as f64);
            if let Some(reference) = &mut self.trial.reference {
                reference.limits = with_cpu(reference.limits, share.max(STAGE_TIME).min(self.allowance));
            }
            if let Some(result) = self.run_stage(stage, round)? {
                return Ok(Some(Catch { result, size: stage.size }));
            }
        }
        Ok(None)
    }

    fn run_stage(&mut self, stage: &Stage, round: usize) -> Result<Option<CaseResult>> {
        let (mut rng, mut budget) = (stage.rng(self.seed, round), stage.budget());
        let mut drawn = 0;
        while drawn < stage.runs && (drawn == 0 || !budget.is_spent()) {
            let count = batch_size(stage, drawn, &budget);
            let batch = self.inputs.draw(stage.style, stage.size, count, &mut rng)?;
            if batch.is_empty() {
                break;
            }
            drawn += count;
            self.reached = self.reached.max(stage.size);
            (self.on_progress)(&self.tally, stage.size);
            let (checked, beyond) = (self.is_checked(stage), self.tally.beyond_reference);
            let failure = self.trial.run(&batch, checked, &mut budget, &mut self.tally)?;
            if self.tally.beyond_reference > beyond {
                self.outgrown.push(*stage);
                budget = stage.budget();
            }
            match failure {
                // What a solution leaks over thousands of inputs is not the fault of the last.
                Some(failure)
                    if failure.verdict == Verdict::Mle && self.trial.run_one(&failure.case.input, false)?.is_none() => {
                }
                Some(failure) => return Ok(Some(failure)),
                None => {}
            }
        }
        Ok(None)
    }

    /// Modest inputs are the easiest, so a reference that is too slow for them is too slow for any.
    fn is_checked(&self, stage: &Stage) -> bool {
        let covers =
            |slow: &Stage| slow.size <= stage.size && (slow.style == Style::Modest || stage.style != Style::Modest);
        !self.outgrown.iter().any(covers)
    }

    /// Those that the reference can answer, if there are any.
    fn small_stages(&self, ladder: &[Stage]) -> Vec<Stage> {
        let small = ladder.iter().filter(|stage| stage.size <= SMALL.max(ladder[0].size));
        let checked: Vec<_> = small.clone().filter(|stage| self.is_checked(stage)).copied().collect();
        if checked.is_empty() { small.copied().collect() } else { checked }
    }
}

/// `limits` with another CPU time, and the wall time that goes with it.
pub fn with_cpu(limits: Limits, cpu: Duration) -> Limits {
    Limits { overhead: limits.overhead, ..Limits::new(cpu, limits.memory) }
}

/// Batches start small and grow, since only the inputs so far tell how large the next will be.
fn batch_size(stage: &Stage, drawn: usize, budget: &Budget) -> usize {
    let affordable = (budget.bytes * drawn).div_ceil((stage.bytes - budget.bytes).max(1));
    affordable.min(8 * drawn).clamp(LEAST_RUNS, BATCH).min(stage.runs - drawn)
}
