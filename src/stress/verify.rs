//! Checks a problem itself: its cases, its reference and its pitfalls must bear each other out.

use anyhow::{Result, anyhow};

use super::pitfall::Pitfall;
use crate::case::{Case, InvalidCase, Suite};
use crate::judge::{Judge, Judgement, Options, Verdict};
use crate::language::{CompileError, Source};
use crate::signature::Signature;

/// The reference may use this part of a limit, so that it passes on a far slower machine too.
pub const MARGIN: u32 = 4;

/// One thing that was checked.
pub struct Finding {
    pub subject: String,
    pub fact: Fact,
}

pub enum Fact {
    /// So many cases are valid.
    ValidCases(usize),
    NoCases,
    InvalidCase(InvalidCase),
    NoReference,
    /// The reference on the case files, and whether it stayed within the margin.
    Reference(Box<Judgement>, bool),
    /// A pitfall on the case files, and the verdict that it declares.
    Pitfall(Box<Judgement>, Verdict),
    /// A file cannot be used, and why.
    Unusable(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Sound,
    Unchecked,
    Faulty,
}

pub fn verify(judge: &Judge) -> Result<Vec<Finding>> {
    let reference = judge.reference()?;
    let signature = match (&reference, &judge.problem.signature) {
        (Some(reference), _) => judge.signature(reference)?,
        (None, Some(signature)) => Ok(signature.clone()),
        (None, None) => judge.signature(&judge.solution(None)?)?,
    };
    let signature = signature.map_err(|CompileError(why)| anyhow!("there is no signature to go by:\n{why}"))?;
    let Suite { cases, invalid } = judge.suite(&signature);
    let mut verifier = Verifier { judge, signature, cases, findings: Vec::new() };
    verifier.check_cases(invalid);
    match &reference {
        Some(reference) => verifier.check_reference(reference),
        None => verifier.note("reference", Ok(Fact::NoReference)),
    }
    for (name, pitfall) in Pitfall::all(judge.problem) {
        verifier.note(&name, pitfall.and_then(|pitfall| verifier.judge_pitfall(&pitfall)));
    }
    Ok(verifier.findings)
}

/// The worst that was found.
pub fn standing(findings: &[Finding]) -> Standing {
    findings.iter().map(|finding| finding.fact.standing()).max().unwrap_or(Standing::Unchecked)
}

impl Fact {
    pub fn standing(&self) -> Standing {
        match self {
            Fact::ValidCases(_) => Standing::Sound,
            Fact::Reference(judgement, true) if judgement.verdict == Verdict::Ac => Standing::Sound,
            Fact::Pitfall(judgement, declared) if judgement.verdict == *declared => Standing::Sound,
            Fact::NoReference => Standing::Unchecked,
            _ => Standing::Faulty,
        }
    }
}

struct Verifier<'a> {
    judge: &'a Judge<'a>,
    signature: Signature,
    cases: Vec<Case>,
    findings: Vec<Finding>,
}

impl Verifier<'_> {
    fn check_cases(&mut self, invalid: Vec<InvalidCase>) {
        if invalid.is_empty() {
            let count = self.cases.len();
            self.note("cases", Ok(if count == 0 { Fact::NoCases } else { Fact::ValidCases(count) }));
        }
        for case in invalid {
            self.note(&case.name.clone(), Ok(Fact::InvalidCase(case)));
        }
    }

    fn check_reference(&mut self, reference: &Source) {
        let limits = self.judge.limits(reference.language);
        let fact = self.run(reference, &self.cases).map(|judgement| {
            let has_margin =
                judgement.time() <= limits.cpu / MARGIN && judgement.memory() <= limits.memory / u64::from(MARGIN);
            Fact::Reference(Box::new(judgement), has_margin)
        });
        self.note("reference", fact);
    }

    fn judge_pitfall(&self, pitfall: &Pitfall) -> Result<Fact> {
        // The first failure decides and large cases run last, so most pitfalls need only the quicker build.
        let small = &self.cases[..self.cases.partition_point(|case| !case.is_large())];
        let mut judgement = self.run(&pitfall.source, if pitfall.is_too_slow() { &self.cases } else { small })?;
        if !judgement.verdict.is_failure() && judgement.cases.len() < self.cases.len() {
            judgement = self.run(&pitfall.source, &self.cases)?;
        }
        Ok(Fact::Pitfall(Box::new(judgement), pitfall.header.verdict))
    }

    fn run(&self, source: &Source, cases: &[Case]) -> Result<Judgement> {
        let suite = Suite { cases: cases.to_vec(), invalid: Vec::new() };
        self.judge.judge(source, &self.signature, suite, Options { terse: true, ..Options::default() })
    }

    fn note(&mut self, subject: &str, fact: Result<Fact>) {
        let fact = fact.unwrap_or_else(|error| Fact::Unusable(format!("{error:#}")));
        self.findings.push(Finding { subject: subject.to_owned(), fact });
    }
}
