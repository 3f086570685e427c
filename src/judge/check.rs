//! One solution on a suite of cases and then the hidden tests: which build runs them, and in what order.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::builder::Activity;
use super::explain::Explainer;
use super::grader::Grader;
use super::hidden::run::{Reached, TestRun};
use super::hidden::{HiddenTests, Presenter};
use super::outcome::Outcome;
use super::runner::Runner;
use super::setup::Setup;
use super::tiers::{self, QUICK_HEAD_START, QUICK_TOTAL};
use super::verdict::{CaseResult, HiddenScore, Judgement};
use crate::language::{Built, CompileError, Limits, Role, Source, Tier};
use crate::problem::case::{Case, Suite};
use crate::system::{parallel, process};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Run only the case with this name.
    pub case: Option<&'a str>,
    /// Run the cases after a timeout too.
    pub keep_going: bool,
    /// Only the verdicts are wanted: skip the builds and runs that explain or shrink a failure.
    pub terse: bool,
    pub skip_hidden: bool,
}

/// Judges `source` on any cases, such as one that `stress` found.
pub fn judge_suite(setup: &Setup, source: &Source, suite: Suite, options: Options) -> Result<Judgement> {
    let key = if options.skip_hidden { None } else { setup.key };
    let of_key = key.map(|key| Setup::of_key(setup.builder, key));
    let check =
        Check { of_key: of_key.as_ref(), ..Check::new(setup, source, Role::Solution(setup.signature()), options) };
    let mut judgement = check.run(suite.cases)?;
    judgement.invalid = suite.invalid;
    judgement.decide();
    Ok(judgement)
}

/// Judges the problem's reference, if it has one, and with it the checker.
pub fn judge_reference(setup: &Setup, cases: &[Case]) -> Result<Option<Judgement>> {
    let Some((source, role)) = setup.reference()? else { return Ok(None) };
    let options = Options { terse: true, skip_hidden: true, ..Options::default() };
    let check = Check { is_reference: true, ..Check::new(setup, &source, role, options) };
    let mut judgement = check.run(cases.to_vec())?;
    judgement.decide();
    Ok(Some(judgement))
}

struct Check<'a> {
    setup: &'a Setup<'a>,
    /// Of the key alone, where there are hidden tests to run.
    of_key: Option<&'a Setup<'a>>,
    source: &'a Source,
    role: Role<'a>,
    options: Options<'a>,
    /// Then the checker is in question too, and the time must be the optimised build's.
    is_reference: bool,
    /// Stops the build that is made beside the quick one.
    is_abandoned: AtomicBool,
    is_second_ready: AtomicBool,
}

/// What is made ready while the solution compiles.
struct Prepared<'a> {
    cases: Vec<Case>,
    grader: Grader<'a>,
    hidden: Option<Result<Hidden<'a>, Arc<anyhow::Error>>>,
}

struct Hidden<'a> {
    tests: TestRun<'a>,
    presenter: Presenter<'a>,
}

impl<'a> Check<'a> {
    fn new(setup: &'a Setup<'a>, source: &'a Source, role: Role<'a>, options: Options<'a>) -> Self {
        let is_abandoned = AtomicBool::new(false);
        let is_second_ready = AtomicBool::new(false);
        Check { setup, of_key: None, source, role, options, is_reference: false, is_abandoned, is_second_ready }
    }

    fn run(&self, cases: Vec<Case>) -> Result<Judgement> {
        let has_quick = self.source.language.has_tier(Tier::Quick);
        let tries_quick = has_quick && !cases.iter().any(Case::is_large);
        let second = if self.is_reference { Tier::Optimised } else { Tier::Light };
        let build_second = || {
            if tries_quick {
                process::give_way();
            }
            let built = self.setup.builder.runner_unless(&self.is_abandoned, self.source, self.role, second);
            self.is_second_ready.store(true, Relaxed);
            built
        };
        thread::scope(|scope| {
            // Only an optimised build can pass hidden tests or large cases, so then it starts at once.
            let is_needed = !tries_quick || self.of_key.is_some();
            let early = if is_needed { Some(parallel::spawn(scope, build_second)) } else { None };
            let prepared = parallel::spawn(scope, || self.prepare(cases, tries_quick));
            // Even with large cases the quick build is made: it explains a failure, and is ready first.
            let quick =
                if tries_quick || (has_quick && !self.options.terse) { Some(self.build(Tier::Quick)?) } else { None };
            let prepared = parallel::join(prepared);
            if let Some(Err(error)) = quick {
                self.is_abandoned.store(true, Relaxed);
                return self.rejected(error);
            }
            let mut prepared = prepared?;
            if tries_quick
                && let Some(Ok(mut runner)) = quick
                && let Some(judgement) = self.judge(&mut runner, Tier::Quick, &mut prepared)?
            {
                self.is_abandoned.store(true, Relaxed);
                return Ok(judgement);
            }
            let mut built = match early.map(parallel::join) {
                Some(built) if !self.is_abandoned.load(Relaxed) => built?,
                _ => self.build(second)?,
            };
            if let Some(light) = built.as_mut().ok().filter(|runner| runner.is_light()) {
                if let Some(judgement) = self.judge(light, Tier::Light, &mut prepared)? {
                    return Ok(judgement);
                }
                light.restart();
                built = self.build(Tier::Optimised)?;
            }
            match built {
                Ok(mut runner) => {
                    Ok(self.judge(&mut runner, Tier::Optimised, &mut prepared)?.expect("its verdicts always stand"))
                }
                Err(error) => self.rejected(error),
            }
        })
    }

    /// Where the check `has_time`, it gets ready for a failure too.
    fn prepare(&self, mut cases: Vec<Case>, has_time: bool) -> Result<Prepared<'a>> {
        let mut grader = self.setup.grader()?;
        if self.is_reference {
            grader.always_check();
        }
        grader.complete(&mut cases)?;
        let hidden = self.of_key.map(|setup| {
            let tests = HiddenTests::of(setup.builder, setup.key.expect("it is a key's")).map_err(Arc::new)?.cases;
            let mut presenter = Presenter::new(setup);
            if has_time && !self.options.terse {
                presenter.get_ready();
            }
            Ok(Hidden { tests: TestRun::new(setup, tests).map_err(Arc::new)?, presenter })
        });
        Ok(Prepared { cases, grader, hidden })
    }

    fn build(&self, tier: Tier) -> Result<Built<Runner>> {
        self.setup.builder.runner(self.source, self.role, tier)
    }

    /// `None` where the verdict of this build does not stand.
    fn judge(&self, runner: &mut Runner, tier: Tier, prepared: &mut Prepared) -> Result<Option<Judgement>> {
        let limits = runner.limits;
        runner.limits = tiers::patience(tier, limits);
        let Some(mut results) = self.run_cases(runner, tier, prepared)? else { return Ok(None) };
        let mut judgement = Judgement::under(self.source, &self.setup.terms);
        judgement.unchecked = runner.unchecked().to_vec();
        match &mut prepared.hidden {
            Some(Ok(hidden)) if results.iter().any(|result| result.verdict.is_failure()) => {
                judgement.hidden = Some(HiddenScore { total: hidden.tests.total(), ..HiddenScore::default() });
            }
            Some(Ok(hidden)) => {
                let Some(reached) = self.run_hidden(hidden, runner, tier, limits)? else { return Ok(None) };
                judgement.hidden = Some(reached.score);
                results.extend(reached.failure);
            }
            Some(Err(error)) => judgement.hidden_error = Some(error.clone()),
            None => {}
        }
        runner.limits = limits;

        // Only a run shows a syntax error in Python, or that the solution's types cannot hold a case.
        let mut failures = results.iter().filter_map(CaseResult::failure);
        if let Some(error) = failures.find_map(|failure| failure.refusal(self.setup.signature())) {
            return Ok(Some(Judgement::rejected(self.source, error)));
        }
        if !self.options.terse {
            let explainer = Explainer { setup: self.setup, source: self.source, tier };
            explainer.explain(&mut results, runner, &mut prepared.grader)?;
        }
        Ok(Some(Judgement { cases: results, ..judgement }))
    }

    /// `None` where the verdict of this build does not stand.
    fn run_cases(&self, runner: &mut Runner, tier: Tier, prepared: &mut Prepared) -> Result<Option<Vec<CaseResult>>> {
        let Prepared { cases, grader, .. } = prepared;
        let announce = |index: usize| {
            if let Some(case) = cases.get(index) {
                (self.setup.builder.listener)(Activity::Running { name: &case.name, index, total: cases.len() });
            }
        };
        let inputs: Vec<_> = cases.iter().map(|case| case.input.clone()).collect();
        let mut results = Vec::with_capacity(cases.len());
        let mut total = Duration::ZERO;
        let mut stands = true;
        announce(0);
        runner.run(&inputs, |index, run| {
            total += run.time;
            let has_timed_out = matches!(run.outcome, Outcome::TimedOut(..));
            let result = grader.grade(&cases[index], run)?;
            stands = tiers::stands(tier, &result) && (tier != Tier::Quick || total <= QUICK_TOTAL);
            let stops = !stands || (has_timed_out && !self.options.keep_going);
            results.push(result);
            announce(index + 1);
            Ok(if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        results.extend(cases[results.len()..].iter().map(CaseResult::skipped));
        Ok(if stands { Some(results) } else { None })
    }

    /// `None` where the verdict of this build does not stand. A failure is shrunk under the whole `limits`.
    fn run_hidden(
        &self,
        hidden: &mut Hidden,
        runner: &mut Runner,
        tier: Tier,
        limits: Limits,
    ) -> Result<Option<Reached>> {
        let gives_up = |spent| spent > if self.is_second_ready.load(Relaxed) { QUICK_HEAD_START } else { QUICK_TOTAL };
        let reached = match tier {
            Tier::Quick => hidden.tests.small(runner, &gives_up)?,
            _ => hidden.tests.all(runner)?,
        };
        let failure = match reached.failure {
            Some(failure) if tiers::stands(tier, &failure) => failure,
            // The quick build has not run the large tests.
            None if tier != Tier::Quick => return Ok(Some(reached)),
            _ => return Ok(None),
        };
        // Shrinking needs the cores more.
        self.is_abandoned.store(true, Relaxed);
        runner.limits = limits;
        let shown = hidden.presenter.present(failure, runner, !self.options.terse)?;
        if !tiers::stands(tier, &shown) {
            return Ok(None);
        }
        Ok(Some(Reached { score: reached.score, failure: Some(shown) }))
    }

    /// A file with no entry point to call may have errors of its own, which come first.
    fn rejected(&self, mut error: CompileError) -> Result<Judgement> {
        if matches!(error, CompileError::Entry(_)) {
            error = self.setup.builder.build(self.source, Role::Bare, Tier::Optimised)?.err().unwrap_or(error);
        }
        Ok(Judgement::rejected(self.source, error))
    }
}
