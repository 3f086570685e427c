//! One thread's part of a hunt: it draws the inputs of a stage, and runs the solution and the oracle on them.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

use crate::inputs::stages::{self, LEAST_RUNS, SMALL, Stage, Style};
use crate::judge::{Budget, CaseResult, Sampler, Tally, Trial, Turn, Verdict};

pub struct Lane<'h, 'a> {
    pub trial: Trial<'h>,
    pub sampler: &'h mut Sampler<'a>,
}

/// What all lanes of a hunt go by.
pub struct Common<'h> {
    pub seed: u64,
    pub on_progress: OnProgress<'h>,
    /// The runs so far, in all lanes.
    pub runs: AtomicUsize,
    /// The first stage of each style that the oracle was too slow for.
    pub outgrown: Mutex<Vec<Stage>>,
}

/// Is told the runs so far, and the present size.
pub type OnProgress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// What came of one stage.
#[derive(Default)]
pub struct StageOutcome {
    pub tally: Tally,
    /// Its size, if any input was run.
    pub reached: usize,
    pub failure: Option<CaseResult>,
}

/// The CPU time of the programs in one stage. Only a slow solution or oracle reaches it.
pub const STAGE_TIME: Duration = Duration::from_millis(300);
/// The most inputs that are sent at once.
const BATCH: usize = 1024;

impl Lane<'_, '_> {
    /// Each `round` has inputs of its own.
    pub fn run_stage(&mut self, common: &Common, stage: &Stage, round: u64, turn: &Turn) -> Result<StageOutcome> {
        let mut outcome = StageOutcome::default();
        let mut rng = stages::rng(common.seed, stage.style, stage.size, round);
        let mut budget = Budget::new(STAGE_TIME, stage.bytes);
        let mut drawn = 0;
        while drawn < stage.runs && (drawn == 0 || !budget.is_spent()) && turn.is_wanted() {
            let count = batch_size(stage, drawn, &budget);
            let batch = self.sampler.draw(stage.style, stage.size, count, &mut rng)?;
            drawn += count;
            // A key's predicate may refuse a few inputs by chance.
            if batch.is_empty() && self.sampler.key.is_some() && count <= LEAST_RUNS && stage.size <= SMALL {
                continue;
            }
            if batch.is_empty() {
                break;
            }
            outcome.reached = stage.size;
            (common.on_progress)(common.runs.fetch_add(batch.len(), Relaxed), stage.size);
            let beyond = outcome.tally.beyond_reference;
            let failure = self.trial.run(&batch, common.is_checked(stage), &mut budget, &mut outcome.tally)?;
            if outcome.tally.beyond_reference > beyond {
                common.outgrown().push(*stage);
                budget = Budget::new(STAGE_TIME, stage.bytes);
            }
            if let Some(failure) = failure
                && !self.is_leak(&failure)?
            {
                return Ok(StageOutcome { failure: Some(failure), ..outcome });
            }
        }
        Ok(outcome)
    }

    /// The inputs that a key has chosen itself, at the limits.
    pub fn run_extremes(&mut self, common: &Common) -> Result<StageOutcome> {
        let mut outcome = StageOutcome::default();
        for input in self.sampler.extremes()? {
            let mut budget = Budget::new(STAGE_TIME, usize::MAX);
            let is_checked = common.outgrown().is_empty();
            if let Some(failure) = self.trial.run(&[input], is_checked, &mut budget, &mut outcome.tally)?
                && !self.is_leak(&failure)?
            {
                return Ok(StageOutcome { failure: Some(failure), ..outcome });
            }
        }
        Ok(outcome)
    }

    /// What a solution leaks over thousands of inputs is not the fault of the last.
    fn is_leak(&mut self, failure: &CaseResult) -> Result<bool> {
        Ok(failure.verdict == Verdict::Mle && self.trial.run_one(&failure.case.input, false)?.is_none())
    }
}

impl Common<'_> {
    pub fn outgrown(&self) -> MutexGuard<'_, Vec<Stage>> {
        self.outgrown.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Modest inputs are the easiest, so an oracle that is too slow for them is too slow for any.
    pub fn is_checked(&self, stage: &Stage) -> bool {
        let covers =
            |slow: &Stage| slow.size <= stage.size && (slow.style == Style::Modest || stage.style != Style::Modest);
        !self.outgrown().iter().any(covers)
    }
}

/// Batches start small and grow, since only the inputs so far tell how large the next will be.
fn batch_size(stage: &Stage, drawn: usize, budget: &Budget) -> usize {
    let affordable = (budget.bytes * drawn).div_ceil((stage.bytes - budget.bytes).max(1));
    affordable.min(8 * drawn).clamp(LEAST_RUNS, BATCH).min(stage.runs - drawn)
}
