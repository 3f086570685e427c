//! Checks a problem's folder: its cases, its reference and its pitfalls.

use anyhow::{Context, Result};

use super::{Fact, Finding, Soundness, Subject, check_cases, check_reference};
use crate::inputs::stages::{SMALL, Stage};
use crate::judge::{self, GENERATOR, Judge, Judgement, Options, Sampler, SamplerError, Setup, Trial};
use crate::language::{Source, Tier};
use crate::problem::case::{Case, Suite};
use crate::problem::signature::Signature;
use crate::stress::hunt::Hunt;
use crate::stress::lane::Lane;
use crate::stress::pitfall::Pitfall;

/// Every run checks the same inputs, so that a problem that passes once always does.
const SEED: u64 = 0;
/// How many inputs of each small size and style are tried.
const SMALL_RUNS: usize = 40;
/// A too-slow pitfall gets this part of the time limit for a small input.
const PATIENCE: u32 = 20;

pub fn verify_folder(judge: &Judge, signature: &Signature) -> Result<Vec<Finding>> {
    let setup = judge.setup(signature);
    let Suite { cases, invalid, .. } = judge.suite(signature)?;
    let mut findings = check_cases(&setup, &cases, invalid)?;
    let reference = Finding::new(Subject::Reference, check_reference(&setup, &cases));
    let is_passing = reference.fact.soundness() == Soundness::Sound;
    findings.push(reference);
    let mut sampler = if is_passing { check_inputs(judge, &setup, &mut findings) } else { None };

    for (name, pitfall) in Pitfall::all(judge.problem) {
        let mut note = |fact| findings.push(Finding::new(Subject::Named(name.clone()), fact));
        match pitfall {
            Err(error) => note(Err(error)),
            Ok(pitfall) => {
                note(judge_pitfall(&setup, &cases, &pitfall));
                if pitfall.is_too_slow()
                    && let Some(sampler) = &mut sampler
                {
                    note(try_generated(&setup, Some(&pitfall.source), sampler));
                }
            }
        }
    }
    Ok(findings)
}

/// Gives the sampler, if it works and the reference survives it.
fn check_inputs<'a>(judge: &Judge, setup: &'a Setup, findings: &mut Vec<Finding>) -> Option<Sampler<'a>> {
    let tried = setup.sampler().and_then(|mut sampler| Ok((try_generated(setup, None, &mut sampler)?, sampler)));
    let (fact, sampler) = match tried {
        Ok((fact, sampler)) => (fact, Some(sampler)),
        Err(error) if judge.problem.dir.join(GENERATOR).exists() => (Fact::Unusable(error), None),
        Err(error) => (Fact::NotGenerated(error), None),
    };
    let caveats = sampler.iter().flat_map(|sampler| &sampler.caveats);
    findings
        .extend(caveats.map(|caveat| Finding { subject: Subject::Constraints, fact: Fact::Caveat(caveat.clone()) }));
    let works = fact.soundness() == Soundness::Sound;
    findings.push(Finding { subject: Subject::Inputs, fact });
    if works { sampler } else { None }
}

/// Holds the reference against a `slow` solution on small inputs; without one, runs it on the largest too.
fn try_generated(setup: &Setup, slow: Option<&Source>, sampler: &mut Sampler) -> Result<Fact> {
    let limit = sampler.size_limit()?;
    let mut stages = Vec::new();
    for stage in sampler.ladder()? {
        if stage.size <= SMALL {
            stages.push(Stage { runs: SMALL_RUNS.min(stage.runs), ..stage });
        } else if stage.size == limit && slow.is_none() {
            stages.push(Stage { runs: 1, ..stage });
        }
    }
    let (reference, role) = setup.reference()?.context(SamplerError::NoInput)?;
    let mut runner = setup.builder.require(&reference, setup.builder.runner(&reference, role, Tier::Optimised)?)?;
    // The slow one takes the trusted side, where running out of time is no failure.
    let trial =
        Trial { solution: &mut runner, oracle: slow.map(|slow| setup.oracle_of(slow)), grader: setup.grader()? };
    let is_certain = sampler.caveats.is_empty();
    let mut hunt = Hunt::new(Lane { trial, sampler }, SEED, &|_, _| ())?;
    if let Some(slow) = slow {
        hunt.allowance = setup.builder.limits(slow.language).cpu / PATIENCE;
    }
    if let Some(catch) = hunt.run_stages(&stages, 0)? {
        let (result, _) = hunt.reduce(catch)?;
        let judgement = judge::explained(setup, &reference, result, hunt.own.trial.solution)?;
        return Ok(Fact::Contradicted(Box::new(judgement), is_certain));
    }
    Ok(match hunt.tally.first_break {
        Some((input, why)) if is_certain => Fact::Crashed(input, why),
        _ if slow.is_some() => Fact::Agreed(hunt.tally.checked),
        _ if hunt.tally.runs == 0 => Fact::NotGenerated(anyhow::anyhow!(SamplerError::NoInput)),
        _ => Fact::Generated(hunt.tally.runs),
    })
}

fn judge_pitfall(setup: &Setup, cases: &[Case], pitfall: &Pitfall) -> Result<Fact> {
    let run = |cases: &[Case]| -> Result<Judgement> {
        let options = Options { terse: true, skip_hidden: true, ..Options::default() };
        judge::judge_suite(setup, &pitfall.source, Suite::of(cases.to_vec()), options)
    };
    // The first failure decides and large cases run last, so most pitfalls need only the quicker build.
    let small = &cases[..cases.partition_point(|case| !case.is_large())];
    let mut judgement = run(if pitfall.is_too_slow() { cases } else { small })?;
    if !judgement.verdict.is_failure() && judgement.cases.len() < cases.len() {
        judgement = run(cases)?;
    }
    Ok(Fact::Pitfall(Box::new(judgement), pitfall.header.verdict))
}
