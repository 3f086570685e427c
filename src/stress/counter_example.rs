//! The work of `stress`: hunts for an input that a solution fails, shrinks it, and says what that amounts to.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::hunt::Hunt;
use super::lane::{Lane, OnProgress};
use crate::judge::{self, Caveat, Judge, Judgement, Options, Reduction, Setup, Tally, Trial, Verdict};
use crate::language::Source;
use crate::problem::case::Suite;
use crate::system::parallel;

pub struct HuntOptions<'a> {
    pub solution: &'a Source,
    /// Judges the answers, in place of the problem's reference.
    pub against: Option<&'a Source>,
    pub runs: Option<usize>,
    pub seed: u64,
    pub on_progress: OnProgress<'a>,
}

pub struct HuntOutcome {
    pub seed: u64,
    pub tally: Tally,
    /// The largest size that was run.
    pub reached: usize,
    /// The size from which the reference was too slow.
    pub outgrown_from: Option<usize>,
    pub inputs: InputSource,
    pub reference: Option<Reference>,
    pub caveats: Vec<Caveat>,
    /// The lines of the constraints that were not understood.
    pub unread: Vec<String>,
    pub found: Option<CounterExample>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputSource {
    Constraints,
    Generator,
    Key,
}

#[derive(Clone, Debug)]
pub enum Reference {
    File(PathBuf),
    Key,
}

pub struct CounterExample {
    /// Of its one case.
    pub judgement: Judgement,
    pub reduction: Reduction,
}

/// The file that should judge the answers fails a case itself.
#[derive(Debug)]
pub struct WrongReference {
    pub path: String,
    pub case: String,
}

/// Each lane has a solution's process and an oracle's, and more would gain little.
const MOST_LANES: usize = 4;

/// The inner error is the judgement of a solution that turns out not to be runnable.
pub fn find(judge: &Judge, setup: &Setup, request: &HuntOptions) -> Result<Result<HuntOutcome, Box<Judgement>>> {
    let mut sampler = setup.sampler()?;
    let mut runner = setup.runner(request.solution)?;
    let oracle = match request.against {
        Some(source) => Some(setup.oracle_of(source)),
        None => setup.oracle()?,
    };
    let trusted = oracle.as_ref().map(|oracle| oracle.source().clone());
    // Any oracle but a key's may be a brute force, which must meet the sizes in order.
    let takes_any_order = trusted.as_ref().is_none_or(|trusted| setup.is_from_key(trusted));
    let lanes = if takes_any_order { parallel::cores().min(MOST_LANES) } else { 1 };
    let mut helpers = Vec::new();
    for _ in 1..lanes {
        helpers.push((runner.twin(), setup.sampler()?));
    }
    runner.start_spare();
    let trial = Trial { solution: &mut runner, oracle, grader: setup.grader()? };
    let mut hunt = Hunt::new(Lane { trial, sampler: &mut sampler }, request.seed, request.on_progress)?;
    for (solution, sampler) in &mut helpers {
        let trial = Trial { solution, oracle: setup.oracle()?, grader: setup.grader()? };
        hunt.helpers.push(Lane { trial, sampler });
    }

    let mut found = None;
    if let Some(catch) = hunt.run(request.runs)? {
        if catch.result.verdict == Verdict::Ce {
            let suite = Suite::of(vec![catch.result.case]);
            let options = Options { skip_hidden: true, ..Options::default() };
            return Ok(Err(Box::new(judge::judge_suite(setup, request.solution, suite, options)?)));
        }
        // A key is pinned by cases of its own, where a folder's may be wrong.
        if let Some(trusted) = trusted.as_ref().filter(|trusted| !setup.is_from_key(trusted))
            && catch.result.verdict == Verdict::Wa
            && let Some(case) = hunt.own.trial.refute_oracle(&judge.suite(setup.signature())?.cases)?
        {
            bail!(WrongReference { path: judge.builder.shown(&trusted.path), case: case.name.clone() });
        }
        let (result, reduction) = hunt.reduce(catch)?;
        let judgement = judge::explained(setup, request.solution, result, hunt.own.trial.solution)?;
        found = Some(CounterExample { judgement, reduction });
    }

    let inputs = match hunt.own.sampler.key {
        Some(_) => InputSource::Key,
        None if hunt.own.sampler.is_scripted() => InputSource::Generator,
        None => InputSource::Constraints,
    };
    Ok(Ok(HuntOutcome {
        seed: request.seed,
        reached: hunt.reached,
        outgrown_from: hunt.outgrown_from(),
        inputs,
        reference: trusted
            .map(|source| if setup.is_from_key(&source) { Reference::Key } else { Reference::File(source.path) }),
        caveats: hunt.own.sampler.caveats.clone(),
        unread: hunt.own.sampler.domain.constraints.unread().to_vec(),
        tally: hunt.tally,
        found,
    }))
}

impl HuntOutcome {
    /// Finding nothing is no success where no answer was judged, or where some differed and nothing could judge them.
    pub fn verdict(&self) -> Verdict {
        match &self.found {
            Some(found) => found.judgement.verdict,
            None if self.tally.checked == 0 || self.tally.undecided > 0 => Verdict::Unjudged,
            None => Verdict::Ac,
        }
    }

    /// Whether a failing input may be one that the problem does not allow.
    pub fn is_uncertain(&self) -> bool {
        !self.caveats.is_empty()
    }
}
