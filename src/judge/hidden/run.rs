//! Runs a solution on the hidden tests: the small ones in order, and then the large ones in two processes.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;

use super::choose::is_large;
use crate::judge::builder::{Activity, Listener};
use crate::judge::grader::Grader;
use crate::judge::lanes::{Turn, in_lanes};
use crate::judge::runner::Runner;
use crate::judge::setup::Setup;
use crate::judge::verdict::{CaseResult, HiddenScore, Verdict};
use crate::problem::case::Case;

/// How far a solution came, and the test that it did not pass, if it came to one.
#[derive(Default)]
pub struct Reached {
    pub score: HiddenScore,
    pub failure: Option<CaseResult>,
}

/// Is told the CPU time that the tests have taken so far.
pub type GivesUp<'a> = &'a dyn Fn(Duration) -> bool;

const NEVER: GivesUp = &|_| false;
/// Batches start at this size and double, so that few tests are still under way when one fails.
const FIRST_BATCH: usize = 16;

/// A key's tests, and what judges them. It outlasts a build, so that a checker starts once.
pub struct TestRun<'a> {
    /// Of the key alone.
    setup: &'a Setup<'a>,
    tests: Vec<Case>,
    /// One for each process.
    graders: [Grader<'a>; 2],
}

impl<'a> TestRun<'a> {
    pub fn new(setup: &'a Setup<'a>, tests: Vec<Case>) -> Result<Self> {
        Ok(TestRun { setup, tests, graders: [setup.grader()?, setup.grader()?] })
    }

    pub fn total(&self) -> usize {
        self.tests.len()
    }

    /// Runs the tests up to the first that is not accepted.
    pub fn all(&mut self, runner: &mut Runner) -> Result<Reached> {
        // The spare process takes half of the large tests, or confirms a failure.
        runner.start_spare();
        let progress = Progress::new(self.setup, &self.tests);
        let (small, large) = split(&self.tests);
        let mut reached = progress.run(&mut self.graders[0], small, runner, NEVER)?;
        if reached.failure.is_none() && !large.is_empty() {
            for later in progress.run_in_two(&mut self.graders, large, runner)? {
                reached.add(later);
            }
        }
        Ok(reached)
    }

    /// [`Self::all`] for the small tests alone. It is for the unoptimised build, so the score has no time.
    pub fn small(&mut self, runner: &mut Runner, gives_up: GivesUp) -> Result<Reached> {
        let progress = Progress::new(self.setup, &self.tests);
        let mut reached = progress.run(&mut self.graders[0], split(&self.tests).0, runner, gives_up)?;
        reached.score.time = Duration::ZERO;
        Ok(reached)
    }
}

fn split(tests: &[Case]) -> (&[Case], &[Case]) {
    tests.split_at(tests.partition_point(|test| !is_large(&test.input)))
}

/// One build's way through the tests.
struct Progress<'a> {
    listener: Listener<'a>,
    total: usize,
    passed: AtomicUsize,
}

impl<'a> Progress<'a> {
    fn new(setup: &Setup<'a>, tests: &[Case]) -> Self {
        Progress { listener: setup.builder.listener, total: tests.len(), passed: AtomicUsize::new(0) }
    }

    /// Each process takes every other test, on any machine, so that state left over shows in the same way.
    fn run_in_two(&self, graders: &mut [Grader; 2], tests: &[Case], runner: &mut Runner) -> Result<Vec<Reached>> {
        let mut twin = runner.twin();
        let jobs = [0, 1].map(|first| (first..tests.len()).step_by(2));
        let lanes = [runner, &mut twin].into_iter().zip(graders).zip(jobs).collect();
        let work = |(runner, grader): &mut (&mut Runner, &mut Grader), turn: &Turn| {
            runner.set_turn(Some(turn));
            let reached = self.run(grader, &tests[turn.job..=turn.job], runner, NEVER);
            runner.set_turn(None);
            reached
        };
        in_lanes(lanes, work, |reached| reached.failure.is_some())
    }

    fn run(&self, grader: &mut Grader, tests: &[Case], runner: &mut Runner, gives_up: GivesUp) -> Result<Reached> {
        let mut score = HiddenScore { total: self.total, ..HiddenScore::default() };
        let mut failure = None;
        let mut spent = Duration::ZERO;
        while score.passed < tests.len() && failure.is_none() && !gives_up(spent) {
            let batch = &tests[score.passed..tests.len().min(2 * score.passed + FIRST_BATCH)];
            let inputs: Vec<_> = batch.iter().map(|test| test.input.clone()).collect();
            let is_new_process = !runner.has_process();
            let mut may_be_leak = false;
            runner.run(&inputs, |index, run| {
                let result = grader.grade(&batch[index], run)?;
                if result.verdict != Verdict::Ac {
                    // What a solution leaks over hundreds of tests is not the fault of the last, which runs again.
                    may_be_leak = result.verdict == Verdict::Mle && (index > 0 || !is_new_process);
                    if !may_be_leak {
                        failure = Some(result);
                    }
                    return Ok(ControlFlow::Break(()));
                }
                score.passed += 1;
                score.time = score.time.max(result.time);
                score.memory = score.memory.max(result.memory);
                spent += result.time;
                let index = self.passed.fetch_add(1, Relaxed) + 1;
                (self.listener)(Activity::RunningHidden { index, total: self.total });
                Ok(if gives_up(spent) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            })?;
            if may_be_leak {
                // A codec's encoder outlives its decoder.
                runner.restart();
            }
        }
        Ok(Reached { score, failure })
    }
}

impl Reached {
    fn add(&mut self, later: Reached) {
        self.score.passed += later.score.passed;
        self.score.time = self.score.time.max(later.score.time);
        self.score.memory = self.score.memory.max(later.score.memory);
        self.failure = later.failure;
    }
}
