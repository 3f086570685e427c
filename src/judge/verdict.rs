//! What judging gives: a verdict for each case, with its evidence, and one for the whole.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::domain::Breach;
use super::oracle::NoAnswer;
use super::outcome::{Clock, Outcome};
use super::prints::Prints;
use crate::language::{CompileError, Failure, Source, Unchecked};
use crate::problem::Manifest;
use crate::problem::case::{Case, InvalidCase, UnreadCase};
use crate::problem::compare::Comparison;
use crate::problem::signature::{Misfit, Signature};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
    Unjudged,
    Invalid,
    Skipped,
    NotStarted,
}

/// One solution on a set of cases.
#[derive(Clone)]
pub struct Judgement {
    pub source: Source,
    pub verdict: Verdict,
    /// In the order that they ran.
    pub cases: Vec<CaseResult>,
    pub invalid: Vec<InvalidCase>,
    pub compile_error: Option<CompileError>,
    /// `None` if no case ran.
    pub terms: Option<Terms>,
    /// `None` where there are no hidden tests. One that failed is the last of `cases`.
    pub hidden: Option<HiddenScore>,
    /// Why the key's hidden tests could not be made.
    pub hidden_error: Option<Arc<anyhow::Error>>,
    /// The signature of a key that was not used, since the problem's does not fit it.
    pub unused_key: Option<Signature>,
    /// Whether the problem has a key or pitfalls, for `hint` to go by.
    pub has_hint: bool,
    /// Whether the problem has a reference, for `stress` to go by.
    pub has_reference: bool,
    /// Whether every case was to run, and not one alone.
    pub is_whole: bool,
    /// The method that was called, where the signature is a guess.
    pub chosen_entry: Option<String>,
    /// What looks like cases and did not run, with paths from the practice folder.
    pub unread: Vec<UnreadCase>,
    /// What the site would have looked for in these runs too.
    pub unchecked: Vec<Unchecked>,
}

/// What cases are judged by.
#[derive(Clone, Debug)]
pub struct Terms {
    pub signature: Signature,
    pub comparison: Comparison,
}

/// How far a solution came through the hidden tests.
#[derive(Clone, Copy, Debug, Default)]
pub struct HiddenScore {
    pub passed: usize,
    pub total: usize,
    /// The CPU time of the slowest that passed.
    pub time: Duration,
    /// The bytes of the one that needed most.
    pub memory: u64,
}

#[derive(Clone, Debug)]
pub struct CaseResult {
    /// Its `expected` is the reference's answer where the case has none of its own.
    pub case: Case,
    pub verdict: Verdict,
    /// CPU time.
    pub time: Duration,
    /// In bytes, beyond the input.
    pub memory: u64,
    /// Canonical JSON; or, if it does not fit the signature, as the runtime sent it.
    pub answer: Option<String>,
    pub prints: Prints,
    pub notes: Vec<Note>,
}

/// Something to say about a case.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// A crash, a broken rule or a failed allocation.
    Failed(Failure),
    TimedOut(Clock, Duration),
    /// With the limit, in bytes.
    OutOfMemory(u64),
    Flooded,
    /// An integer overflowed before the case went wrong.
    Overflow(Failure),
    LeftoverState,
    OnlyOrderDiffers,
    /// The answer is not of the signature's type, and why.
    Misfit(Misfit),
    /// What the checker said against the answer.
    Rejected(String),
    /// What the checker did in place of a ruling.
    CheckerFailed(Outcome),
    ReferenceFailed(NoAnswer),
    /// The problem does not allow the input.
    BreaksConstraint(Breach),
    NoExpected,
    MayBeValid,
    Random,
}

impl Verdict {
    /// Whether it is the solution's fault.
    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Ac | Verdict::Unjudged | Verdict::Invalid | Verdict::Skipped)
    }

    /// As JSON and the journal have it.
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Ac => "AC",
            Verdict::Wa => "WA",
            Verdict::Tle => "TLE",
            Verdict::Mle => "MLE",
            Verdict::Ole => "OLE",
            Verdict::Re => "RE",
            Verdict::Ce => "CE",
            Verdict::Unjudged => "UNJUDGED",
            Verdict::Invalid => "INVALID",
            Verdict::Skipped => "SKIPPED",
            Verdict::NotStarted => "NOT_STARTED",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl Terms {
    pub(super) fn of(manifest: &Manifest, signature: &Signature) -> Terms {
        Terms { signature: signature.clone(), comparison: manifest.comparison(signature) }
    }
}

impl Judgement {
    /// A judgement with no case run.
    pub(super) fn bare(source: &Source, verdict: Verdict) -> Judgement {
        Judgement {
            source: source.clone(),
            verdict,
            cases: Vec::new(),
            invalid: Vec::new(),
            compile_error: None,
            terms: None,
            hidden: None,
            hidden_error: None,
            unused_key: None,
            has_hint: false,
            has_reference: false,
            is_whole: false,
            chosen_entry: None,
            unread: Vec::new(),
            unchecked: Vec::new(),
        }
    }

    /// A judgement that waits for its cases.
    pub(super) fn under(source: &Source, terms: &Terms) -> Judgement {
        Judgement { terms: Some(terms.clone()), ..Judgement::bare(source, Verdict::Unjudged) }
    }

    pub(super) fn rejected(source: &Source, error: CompileError) -> Judgement {
        // The site's newer compiler may well take the code.
        let is_too_old = matches!(error, CompileError::Compiler { older: Some(_), .. });
        let verdict = if is_too_old { Verdict::Unjudged } else { Verdict::Ce };
        Judgement { compile_error: Some(error), ..Judgement::bare(source, verdict) }
    }

    /// The first failed case decides. With none failed, anything that was not judged keeps it from
    /// being accepted, and so does having run nothing.
    pub(super) fn decide(&mut self) {
        let has_run = !self.cases.is_empty() || self.has_passed_hidden();
        self.verdict = match self.first_failure() {
            _ if self.compile_error.is_some() => self.verdict,
            Some(failed) => failed.verdict,
            None if !self.invalid.is_empty() => Verdict::Invalid,
            None if has_run && self.passed() == self.cases.len() => Verdict::Ac,
            None => Verdict::Unjudged,
        };
    }

    /// The hidden test that was not accepted.
    pub fn hidden_failure(&self) -> Option<&CaseResult> {
        self.hidden?;
        self.cases.last().filter(|result| result.case.path.is_none())
    }

    /// The results but for that one.
    pub fn case_files(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().take(self.cases.len() - self.hidden_failure().iter().count())
    }

    pub fn has_passed_hidden(&self) -> bool {
        self.hidden.is_some_and(|score| score.total > 0 && score.passed == score.total)
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|result| result.verdict.is_failure())
    }

    /// Whether it was accepted with no case but the statement's examples, which proves little.
    pub fn is_on_examples_only(&self) -> bool {
        self.verdict == Verdict::Ac
            && !self.has_passed_hidden()
            && self.cases.iter().all(|result| result.case.is_example())
    }

    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|result| result.verdict == Verdict::Ac).count()
    }

    /// How many case files and hidden tests passed, and how many there are.
    pub fn score(&self) -> (usize, usize) {
        let hidden = self.hidden.unwrap_or_default();
        (self.passed() + hidden.passed, self.case_files().count() + self.invalid.len() + hidden.total)
    }

    pub fn total(&self) -> usize {
        self.cases.len() + self.invalid.len()
    }

    /// The CPU time of the slowest case or hidden test.
    pub fn time(&self) -> Duration {
        self.cases.iter().map(|result| result.time).fold(self.hidden.unwrap_or_default().time, Ord::max)
    }

    /// The bytes of the case or hidden test that needed most.
    pub fn memory(&self) -> u64 {
        self.cases.iter().map(|result| result.memory).fold(self.hidden.unwrap_or_default().memory, Ord::max)
    }
}

impl CaseResult {
    pub(super) fn skipped(case: &Case) -> CaseResult {
        CaseResult {
            case: case.clone(),
            verdict: Verdict::Skipped,
            time: Duration::ZERO,
            memory: 0,
            answer: None,
            prints: Prints::default(),
            notes: Vec::new(),
        }
    }

    /// The crash or broken rule that ended the case.
    pub fn failure(&self) -> Option<&Failure> {
        self.notes.iter().find_map(|note| match note {
            Note::Failed(failure) => Some(failure),
            _ => None,
        })
    }
}
