//! Finds out why a case failed, where another run can tell: an overflow, state left over from an
//! earlier case, or an input that the problem does not allow. It adds notes, and changes no verdict.

use std::time::Duration;

use anyhow::Result;

use super::grader::Grader;
use super::outcome::Outcome;
use super::runner::Runner;
use super::setup::Setup;
use super::verdict::{CaseResult, Judgement, Note, Verdict};
use crate::language::{Failure, FailureKind, Role, Source, Tier};
use crate::problem::signature::Input;

/// How many failed cases are explained, and shown in full.
pub const MOST_EXPLAINED: usize = 3;

/// An overflow that makes a loop endless comes early.
const ENDLESS_LOOP_TIME: Duration = Duration::from_millis(100);
/// How many times slower unoptimised code is.
const UNOPTIMISED: u32 = 30;

pub(super) struct Explainer<'a> {
    pub setup: &'a Setup<'a>,
    pub source: &'a Source,
    /// Of the build that failed.
    pub tier: Tier,
}

/// The judgement of one case that `runner` has failed, with what more can be found out about it.
pub fn explained(setup: &Setup, source: &Source, result: CaseResult, runner: &mut Runner) -> Result<Judgement> {
    let mut judgement = Judgement { cases: vec![result], ..Judgement::under(source, &setup.terms) };
    let explainer = Explainer { setup, source, tier: Tier::Optimised };
    explainer.explain(&mut judgement.cases, runner, &mut setup.grader()?)?;
    judgement.decide();
    Ok(judgement)
}

impl Explainer<'_> {
    pub fn explain(&self, results: &mut [CaseResult], runner: &mut Runner, grader: &mut Grader) -> Result<()> {
        let can_see_overflow = self.tier != Tier::Quick && self.source.language.has_tier(Tier::Quick);
        let failed = results.iter_mut().enumerate().filter(|(_, result)| result.verdict.is_failure());
        for (index, result) in failed.take(MOST_EXPLAINED) {
            // A generated case has been tried alone.
            let is_file = result.case.path.is_some();
            if is_file && index > 0 && result.verdict != Verdict::Tle && passes_alone(result, runner, grader)? {
                result.notes.push(Note::LeftoverState);
            } else if can_see_overflow && result.verdict != Verdict::Ole {
                self.look_for_overflow(result)?;
            }
        }
        self.note_breaches(results);
        Ok(())
    }

    /// Notes the failed cases that the problem does not allow. Past the explained failures it goes on only while all
    /// are such cases, so that a report can say so.
    fn note_breaches(&self, results: &mut [CaseResult]) {
        let failed = results.iter_mut().filter(|result| result.verdict.is_failure() && result.case.path.is_some());
        let mut domain = None;
        let mut have_all = true;
        for (count, result) in failed.enumerate() {
            if count >= MOST_EXPLAINED && !have_all {
                break;
            }
            let breach = domain.get_or_insert_with(|| self.setup.domain()).breach(&result.case.input);
            // A predicate that cannot be built costs only this note.
            let breach = breach.ok().flatten();
            have_all &= breach.is_some();
            result.notes.extend(breach.map(Note::BreaksConstraint));
        }
    }

    /// Also finds the user's line for a crash inside the standard library.
    fn look_for_overflow(&self, result: &mut CaseResult) -> Result<()> {
        let time = match result.verdict {
            Verdict::Tle => ENDLESS_LOOP_TIME,
            Verdict::Re => Duration::MAX,
            _ => ENDLESS_LOOP_TIME + result.time * UNOPTIMISED,
        };
        let rerun = |tier| self.failure_in(tier, &result.case.input, time);
        let Some(mut failure) = rerun(Tier::Quick)? else { return Ok(()) };
        let is_same = |crash: &Failure| crash.is_same(&failure);
        let is_overflow = failure.kind() == FailureKind::Overflow;
        // A death, such as a stack overflow, leaves no trace to read.
        let lacks_line =
            result.failure().is_some_and(|crash| crash.line.is_none() && is_same(crash) && !crash.is_death());
        if failure.line.is_none() && (is_overflow || lacks_line) && self.source.language.has_tier(Tier::Traced) {
            failure.line = rerun(Tier::Traced)?.and_then(|traced| traced.line);
        }
        if is_overflow {
            result.notes.push(Note::Overflow(failure));
        } else if lacks_line && let Some(Note::Failed(crash)) = result.notes.first_mut() {
            crash.line = failure.line;
        }
        Ok(())
    }

    fn failure_in(&self, tier: Tier, input: &Input, time: Duration) -> Result<Option<Failure>> {
        let role = Role::Solution(self.setup.signature());
        let Ok(mut runner) = self.setup.builder.runner(self.source, role, tier)? else { return Ok(None) };
        // Reading a trace takes time of its own.
        if tier == Tier::Quick {
            runner.limits.cpu = runner.limits.cpu.min(time);
            runner.limits.wall = runner.limits.cpu;
        }
        Ok(match runner.run_one(input)?.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        })
    }
}

/// It must pass several times, so that luck with a hash map's order is not taken for state.
fn passes_alone(result: &CaseResult, runner: &mut Runner, grader: &mut Grader) -> Result<bool> {
    let tries = if result.time < Duration::from_millis(50) { 5 } else { 1 };
    for _ in 0..tries {
        runner.restart();
        let run = runner.run_one(&result.case.input)?;
        if grader.grade(&result.case, run)?.verdict != Verdict::Ac {
            return Ok(false);
        }
    }
    Ok(true)
}
