//! Runs a solution and the oracle on the same inputs, until their answers differ.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::grader::Grader;
use super::oracle::{NoAnswer, Oracle};
use super::outcome::{Outcome, Run};
use super::runner::Runner;
use super::verdict::{CaseResult, Verdict};
use crate::problem::case::Case;
use crate::problem::signature::Input;

/// The name of a generated case, until it is saved.
pub const COUNTER_EXAMPLE: &str = "counter-example";

pub struct Trial<'a> {
    pub solution: &'a mut Runner,
    pub oracle: Option<Oracle<'a>>,
    pub grader: Grader<'a>,
}

/// What has been run so far.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub runs: usize,
    /// The runs whose answer was judged.
    pub checked: usize,
    /// The answers that differ from the reference's, where nothing can say whether they are valid.
    pub undecided: usize,
    /// The inputs that the reference ran out of time or memory on.
    pub beyond_reference: usize,
    /// The inputs that the reference crashed on, which are passed over.
    pub broke_reference: usize,
    pub first_break: Option<(Input, NoAnswer)>,
    /// The solution's slowest run that ended.
    pub slowest: Duration,
}

/// What a series of runs may still use. The run that overdraws it is finished, and is the last.
pub struct Budget {
    pub cpu: Duration,
    /// Of inputs and answers.
    pub bytes: usize,
    /// For a solution that waits, and so uses no CPU time.
    pub deadline: Instant,
}

/// What a crash costs: the next input needs a new process.
const RESTART: Duration = Duration::from_millis(20);

impl Trial<'_> {
    /// Runs inputs in order, as far as `budget` goes, and gives the first that the solution fails.
    /// Unless `checked`, the oracle is left out.
    pub fn run(
        &mut self,
        inputs: &[Input],
        checked: bool,
        budget: &mut Budget,
        tally: &mut Tally,
    ) -> Result<Option<CaseResult>> {
        let mut trusted = Vec::new();
        let mut inputs = inputs;
        if checked && let Some(oracle) = &mut self.oracle {
            trusted = oracle.run(inputs, |run| budget.spend_on_oracle(run))?;
            inputs = &inputs[..trusted.len()];
        }
        let mut referee = Referee { oracle: self.oracle.as_ref(), grader: &mut self.grader, tally };
        let mut failure = None;
        // The oracle's spending has already cut the batch, and must not cut it again.
        let mut own = Budget { cpu: budget.cpu.max(RESTART), bytes: usize::MAX, ..*budget };
        self.solution.run(inputs, |index, run| {
            budget.spend(&inputs[index], &run);
            own.spend(&inputs[index], &run);
            failure = referee.compare(&inputs[index], trusted.get(index), run)?;
            let stops = index + 1 < inputs.len() && (failure.is_some() || own.is_spent());
            Ok(if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(failure)
    }

    /// The failure of the solution on one input, if it fails.
    pub fn run_one(&mut self, input: &Input, checked: bool) -> Result<Option<CaseResult>> {
        self.run(std::slice::from_ref(input), checked, &mut Budget::new(Duration::ZERO, 0), &mut Tally::default())
    }

    /// The first small case that the oracle answers wrongly.
    pub fn refute_oracle<'c>(&mut self, cases: &'c [Case]) -> Result<Option<&'c Case>> {
        let Some(oracle) = &mut self.oracle else { return Ok(None) };
        let small: Vec<_> = cases.iter().filter(|case| !case.is_large() && case.expected.is_some()).collect();
        let inputs: Vec<_> = small.iter().map(|case| case.input.clone()).collect();
        for (case, run) in small.into_iter().zip(oracle.run(&inputs, |_| true)?) {
            if self.grader.grade(case, run)?.verdict == Verdict::Wa {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }
}

/// Sets a solution's run against the oracle's, and keeps the tally.
struct Referee<'r, 'a> {
    oracle: Option<&'r Oracle<'a>>,
    grader: &'r mut Grader<'a>,
    tally: &'r mut Tally,
}

impl Referee<'_, '_> {
    fn compare(&mut self, input: &Input, trusted: Option<&Run>, run: Run) -> Result<Option<CaseResult>> {
        let is_answered = matches!(run.outcome, Outcome::Answered(_));
        self.tally.runs += 1;
        if is_answered {
            self.tally.slowest = self.tally.slowest.max(run.time);
        }
        let expected = match self.oracle.zip(trusted) {
            // Nearly every run ends here, without either answer being read.
            Some((_, trusted))
                if is_answered && trusted.outcome == run.outcome && !self.grader.terms.comparison.random =>
            {
                self.tally.checked += 1;
                return Ok(None);
            }
            Some((_, trusted)) if trusted.outcome.is_over_limit() => {
                self.tally.beyond_reference += 1;
                None
            }
            Some((oracle, trusted)) => match oracle.read(input, trusted) {
                Ok(expected) => Some(expected),
                // The input may be invalid, so nothing can be held against the solution.
                Err(why) => {
                    self.tally.broke_reference += 1;
                    self.tally.first_break.get_or_insert((input.clone(), why));
                    return Ok(None);
                }
            },
            None => None,
        };
        if expected.is_none() && is_answered && !self.grader.has_checker() {
            return Ok(None);
        }
        let case = Case { name: COUNTER_EXAMPLE.to_owned(), path: None, input: input.clone(), expected };
        let result = self.grader.grade(&case, run)?;
        match result.verdict {
            Verdict::Unjudged if case.expected.is_some() => self.tally.undecided += 1,
            Verdict::Unjudged => {}
            _ if is_answered || case.expected.is_some() => self.tally.checked += 1,
            _ => {}
        }
        Ok(if result.verdict.is_failure() { Some(result) } else { None })
    }
}

impl Tally {
    pub fn add(&mut self, later: Tally) {
        self.runs += later.runs;
        self.checked += later.checked;
        self.undecided += later.undecided;
        self.beyond_reference += later.beyond_reference;
        self.broke_reference += later.broke_reference;
        self.first_break = self.first_break.take().or(later.first_break);
        self.slowest = self.slowest.max(later.slowest);
    }
}

impl Budget {
    pub fn new(cpu: Duration, bytes: usize) -> Budget {
        Budget { cpu, bytes, deadline: Instant::now() + cpu.saturating_mul(20) }
    }

    pub fn is_spent(&self) -> bool {
        self.bytes == 0 || !self.has_time()
    }

    fn has_time(&self) -> bool {
        !self.cpu.is_zero() && Instant::now() < self.deadline
    }

    fn spend(&mut self, input: &Input, run: &Run) {
        let answer = if let Outcome::Answered(sent) = &run.outcome { sent.len() } else { 0 };
        self.cpu = self.cpu.saturating_sub(run.time);
        self.bytes = self.bytes.saturating_sub(input.json().len() + answer);
    }

    /// Gives whether there is time for more.
    fn spend_on_oracle(&mut self, run: &Run) -> bool {
        let restart = if matches!(run.outcome, Outcome::Failed(_)) { RESTART } else { Duration::ZERO };
        self.cpu = self.cpu.saturating_sub(run.time + restart);
        self.has_time()
    }
}
