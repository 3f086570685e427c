//! Looks for an input that a solution fails, from the smallest size to the largest.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::lane::{Common, Lane, OnProgress, STAGE_TIME, StageOutcome};
use crate::inputs::stages::{self, LEAST_RUNS, SMALL, Stage};
use crate::judge::{self, CaseResult, MARGIN, Reduction, Sampler, SamplerError, Search, Tally, Turn};
use crate::problem::signature::Input;

pub struct Hunt<'h, 'a> {
    pub own: Lane<'h, 'a>,
    /// Each takes stages on a thread of its own. They run out of order then, so the oracle must be quick at any size.
    pub helpers: Vec<Lane<'h, 'a>>,
    pub tally: Tally,
    /// The largest size that was run.
    pub reached: usize,
    /// The CPU time that the oracle gets for the largest input: at first, what a sound one may need.
    pub allowance: Duration,
    common: Common<'h>,
}

/// An input that the solution fails, as it was generated.
pub struct Catch {
    pub result: CaseResult,
    size: usize,
}

/// Stages to run in order, and whether a key's extremes follow them.
struct Climb<'s> {
    stages: &'s [Stage],
    has_extremes: bool,
    round: u64,
}

/// Constraints that give no input for this long are taken to allow none.
const FRUITLESS: Duration = Duration::from_secs(2);
/// With the last try and its confirmation, shrinking then ends within ten seconds.
const SHRINKING: Duration = Duration::from_secs(6);
const REDRAWS: usize = 3000;
/// Most mistakes show at once, so helpers start only past this size.
const ALONE_UP_TO: usize = 2;

impl<'h, 'a> Hunt<'h, 'a> {
    pub fn new(mut own: Lane<'h, 'a>, seed: u64, on_progress: OnProgress<'h>) -> Result<Self> {
        let allowance = match &mut own.trial.oracle {
            Some(oracle) => oracle.runner()?.limits.cpu / MARGIN,
            None => Duration::ZERO,
        };
        let common = Common { seed, on_progress, runs: AtomicUsize::new(0), outgrown: Default::default() };
        Ok(Hunt { own, helpers: Vec::new(), tally: Tally::default(), reached: 0, allowance, common })
    }

    /// Climbs to the size limit. With `runs` it makes exactly so many, and those that the climb
    /// leaves over are small.
    pub fn run(&mut self, runs: Option<usize>) -> Result<Option<Catch>> {
        let ladder = self.own.sampler.ladder()?;
        let mut stages = ladder.clone();
        stages::share_out(&mut stages, runs.unwrap_or(usize::MAX));
        let mut catch = self.climb(&Climb { stages: &stages, has_extremes: runs.is_none(), round: 0 })?;
        if catch.is_none()
            && let Some(total) = runs
        {
            catch = self.run_small(&ladder, total)?;
        }
        ensure!(self.tally.runs > 0, SamplerError::NoInput);
        Ok(catch)
    }

    /// Runs stages in order. Each `round` has inputs of its own.
    pub fn run_stages(&mut self, stages: &[Stage], round: u64) -> Result<Option<Catch>> {
        self.climb(&Climb { stages, has_extremes: false, round })
    }

    /// The size from which the oracle was too slow.
    pub fn outgrown_from(&self) -> Option<usize> {
        self.common.outgrown().iter().map(|stage| stage.size).min()
    }

    pub fn reduce(&mut self, catch: Catch) -> Result<(CaseResult, Reduction)> {
        if !self.helpers.is_empty()
            && let Some(oracle) = &mut self.own.trial.oracle
        {
            // The catch may be of a later stage than this oracle has come to.
            let runner = oracle.runner()?;
            runner.limits = runner.limits.with_cpu(self.allowance);
        }
        self.helpers.clear();
        let Lane { trial, sampler } = &mut self.own;
        judge::reduce(trial, catch.result, self.tally.slowest, SHRINKING, |search| {
            if sampler.is_opaque() {
                draw_smaller(search, sampler, catch.size, self.common.seed)
            } else {
                judge::edit_down(search, &mut sampler.domain, REDRAWS)
            }
        })
    }

    /// A job is the index of a stage, or one past the last for the extremes.
    fn climb(&mut self, climb: &Climb) -> Result<Option<Catch>> {
        let started = Instant::now();
        let end = climb.stages.len() + usize::from(climb.has_extremes);
        if self.helpers.is_empty() {
            return self.run_jobs(climb, vec![Box::new(0..end)], started);
        }
        let is_alone = |stage: &Stage| climb.round == 0 && stage.size <= ALONE_UP_TO;
        let shared_from = climb.stages.partition_point(is_alone);
        if let Some(catch) = self.run_jobs(climb, vec![Box::new(0..shared_from)], started)? {
            return Ok(Some(catch));
        }
        // The largest inputs take as long as all the rest, so one helper starts with them.
        let largest_from = climb.stages.len().saturating_sub(1).max(shared_from);
        let next = AtomicUsize::new(shared_from);
        let shared = || std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&job| job < largest_from);
        let mut jobs: Vec<Jobs> = vec![Box::new(shared()), Box::new((largest_from..end).chain(shared()))];
        jobs.resize_with(self.helpers.len() + 1, || Box::new(shared()));
        self.run_jobs(climb, jobs, started)
    }

    /// `jobs` has those of each lane.
    fn run_jobs(&mut self, climb: &Climb, jobs: Vec<Jobs>, started: Instant) -> Result<Option<Catch>> {
        let common = &self.common;
        let allowance = self.allowance;
        let work = |lane: &mut &mut Lane, turn: &Turn| {
            if common.runs.load(Relaxed) == 0 && started.elapsed() > FRUITLESS {
                return Ok(StageOutcome::default());
            }
            if let Some(oracle) = &mut lane.trial.oracle {
                let runner = oracle.runner()?;
                runner.limits = runner.limits.with_cpu(climb.share_of(allowance, turn.job));
            }
            lane.trial.solution.set_turn(Some(turn));
            let outcome = match climb.stages.get(turn.job) {
                Some(stage) => lane.run_stage(common, stage, climb.round, turn),
                None => lane.run_extremes(common),
            };
            lane.trial.solution.set_turn(None);
            outcome
        };
        let lanes = [&mut self.own].into_iter().chain(&mut self.helpers).zip(jobs).collect();
        for outcome in judge::in_lanes(lanes, work, |outcome| outcome.failure.is_some())? {
            self.tally.add(outcome.tally);
            self.reached = self.reached.max(outcome.reached);
            if let Some(result) = outcome.failure {
                let size = if outcome.reached > 0 { outcome.reached } else { self.reached };
                return Ok(Some(Catch { result, size }));
            }
        }
        Ok(None)
    }

    fn run_small(&mut self, ladder: &[Stage], total: usize) -> Result<Option<Catch>> {
        for round in 1.. {
            let before = self.tally.runs;
            let mut stages = self.small_stages(ladder);
            stages::share_out(&mut stages, total.saturating_sub(before));
            let catch = self.run_stages(&stages, round)?;
            if catch.is_some() || self.tally.runs == before {
                return Ok(catch);
            }
        }
        Ok(None)
    }

    /// Those that the oracle can answer, if there are any.
    fn small_stages(&self, ladder: &[Stage]) -> Vec<Stage> {
        let small = ladder.iter().filter(|stage| stage.size <= SMALL.max(ladder[0].size));
        let checked: Vec<_> = small.clone().filter(|stage| self.common.is_checked(stage)).copied().collect();
        if checked.is_empty() { small.copied().collect() } else { checked }
    }
}

type Jobs<'j> = Box<dyn Iterator<Item = usize> + Send + 'j>;

impl Climb<'_> {
    /// Each size gets its share of the oracle's `allowance`, so that a brute force is given up on sooner.
    fn share_of(&self, allowance: Duration, job: usize) -> Duration {
        let (Some(stage), Some(largest)) = (self.stages.get(job), self.stages.last()) else { return allowance };
        allowance.mul_f64(stage.size as f64 / largest.size as f64).max(STAGE_TIME).min(allowance)
    }
}

/// Editing an input could break what only its script guarantees, so the script is asked for more.
fn draw_smaller(mut search: Search, sampler: &mut Sampler, size: usize, seed: u64) -> Result<Input> {
    let mut best = search.original.case.input.clone();
    for stage in stages::ladder(size, true) {
        let count = (stage.bytes / best.json().len()).clamp(LEAST_RUNS, stage.runs);
        let mut rng = stages::rng(seed, stage.style, stage.size, u64::MAX);
        let mut drawn = sampler.draw(stage.style, stage.size, count, &mut rng)?;
        drawn.retain(|input| input.json().len() < best.json().len());
        drawn.sort_by(|a, b| (a.json().len(), a.json()).cmp(&(b.json().len(), b.json())));
        drawn.dedup();
        for input in drawn {
            if Instant::now() >= search.deadline {
                return Ok(best);
            }
            if search.fails(&input)? {
                best = input;
                break;
            }
        }
    }
    Ok(best)
}
