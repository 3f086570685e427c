//! Runs a solution on the hidden tests: the small ones in order, and then the large ones in two processes.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;

use super::choose::is_large;
use crate::judge::builder::Activity;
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

/// Runs the tests up to the first that is not accepted.
pub fn all(setup: &Setup, tests: &[Case], runner: &mut Runner) -> Result<Reached> {
    // The spare process takes half of the large tests, or confirms a failure.
    runner.start_spare();
    let test_run = TestRun::new(setup, tests);
    let (small, large) = split(tests);
    let mut reached = test_run.run(small, runner, NEVER)?;
    if reached.failure.is_none() && !large.is_empty() {
        for later in test_run.run_in_two(large, runner)? {
            reached.add(later);
        }
    }
    Ok(reached)
}

/// [`all`] for the small tests alone. It is for the unoptimised build, so the score has no time.
pub fn small(setup: &Setup, tests: &[Case], runner: &mut Runner, gives_up: GivesUp) -> Result<Reached> {
    let mut reached = TestRun::new(setup, tests).run(split(tests).0, runner, gives_up)?;
    reached.score.time = Duration::ZERO;
    Ok(reached)
}

fn split(tests: &[Case]) -> (&[Case], &[Case]) {
    tests.split_at(tests.partition_point(|test| !is_large(&test.input)))
}

struct TestRun<'a> {
    setup: &'a Setup<'a>,
    total: usize,
    passed: AtomicUsize,
}

impl<'a> TestRun<'a> {
    fn new(setup: &'a Setup<'a>, tests: &[Case]) -> Self {
        TestRun { setup, total: tests.len(), passed: AtomicUsize::new(0) }
    }

    fn run(&self, tests: &[Case], runner: &mut Runner, gives_up: GivesUp) -> Result<Reached> {
        self.run_with(&mut self.setup.grader()?, tests, runner, gives_up)
    }

    /// Each process takes every other test, on any machine, so that state left over shows in the same way.
    fn run_in_two(&self, tests: &[Case], runner: &mut Runner) -> Result<Vec<Reached>> {
        let mut twin = runner.twin();
        let lane = |runner, first| anyhow::Ok(((runner, self.setup.grader()?), (first..tests.len()).step_by(2)));
        let lanes = vec![lane(runner, 0)?, lane(&mut twin, 1)?];
        let work = |(runner, grader): &mut (&mut Runner, Grader), turn: &Turn| {
            runner.set_turn(Some(turn));
            let reached = self.run_with(grader, &tests[turn.job..=turn.job], runner, NEVER);
            runner.set_turn(None);
            reached
        };
        in_lanes(lanes, work, |reached| reached.failure.is_some())
    }

    fn run_with(&self, grader: &mut Grader, tests: &[Case], runner: &mut Runner, gives_up: GivesUp) -> Result<Reached> {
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
                (self.setup.builder.listener)(Activity::RunningHidden { index, total: self.total });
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
