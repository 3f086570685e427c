//! Learns from a solution that the site accepted: it becomes the reference, and its answers valid.

use std::path::PathBuf;

use anyhow::Result;
use toml_edit::{DocumentMut, Item, Value};

use crate::judge::{self, Judge, Judgement, Note, Verdict};
use crate::problem::case::store::{self, Expected};
use crate::problem::compare::Order;
use crate::problem::signature::Signature;
use crate::problem::{Guess, MANIFEST, Problem};
use crate::system::files;

#[derive(Clone, Debug)]
pub struct Accepted {
    /// `None` where the problem's key judges instead.
    pub reference: Option<PathBuf>,
    /// Whether the solution became the reference.
    pub is_new_reference: bool,
    /// How many unjudged cases now take its answer.
    pub answers: usize,
    /// The solution's signature, where it replaced a guess.
    pub confirmed: Option<Signature>,
}

/// A solution that fails here.
#[derive(Debug)]
pub struct NotAccepted {
    pub verdict: Verdict,
    pub cause: LikelyCause,
}

/// What is most likely wrong, if the site did accept a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LikelyCause {
    /// It is not what was submitted. No force records it.
    SolutionFile,
    Order,
    Limit,
    CaseOrComparison,
}

/// Why the solution is not to be recorded. A wrong reference would give false verdicts from then on.
pub fn refusal(judgement: &Judgement, is_forced: bool) -> Option<NotAccepted> {
    let verdict = judgement.verdict;
    let is_reordered = judgement.cases.iter().any(|result| result.notes.contains(&Note::OnlyOrderDiffers));
    let cause = match verdict {
        _ if verdict == Verdict::NotStarted || judgement.compile_error.is_some() => LikelyCause::SolutionFile,
        _ if is_forced || !verdict.is_failure() => return None,
        // The site's word stands against a hidden test.
        _ if !judgement.case_files().any(|result| result.verdict.is_failure()) => return None,
        _ if is_reordered => LikelyCause::Order,
        Verdict::Tle | Verdict::Mle => LikelyCause::Limit,
        _ => LikelyCause::CaseOrComparison,
    };
    Some(NotAccepted { verdict, cause })
}

pub fn record(judge: &Judge, judgement: &Judgement) -> Result<Accepted> {
    let problem = judge.problem;
    let source = &judgement.source;
    // First, since with a reference a second run finds no case unjudged.
    let answers = record_answers(judge, judgement)?;
    let mut is_new_reference = false;
    let reference = match judge::own_reference(problem)? {
        Some(existing) => Some(existing.path),
        None if judgement.hidden.is_some() => None,
        None => {
            let path = problem.dir.join("reference").with_extension(source.language.extension());
            is_new_reference = files::write_new(&path, &source.text)?;
            Some(path)
        }
    };
    let mut confirmed = None;
    if let Some(terms) = &judgement.terms
        && source.language.appearance().has_exact_types
        && problem.is_unconfirmed(Guess::Signature)
        && terms.signature.can_be_declared()
    {
        confirm(problem, &terms.signature)?;
        confirmed = Some(terms.signature.clone());
    }
    Ok(Accepted { reference, is_new_reference, answers, confirmed })
}

/// Gives the solution's answers to the cases that could not judge them, and counts those.
fn record_answers(judge: &Judge, judgement: &Judgement) -> Result<usize> {
    let Some(terms) = &judgement.terms else { return Ok(0) };
    let mut quota = judge.suite(&terms.signature)?.quota;
    let mut answers = 0;
    for result in judgement.cases.iter().filter(|result| !result.verdict.is_failure()) {
        let Some((path, answer)) = result.case.path.as_ref().zip(result.answer.as_ref()) else { continue };
        if result.notes.contains(&Note::MayBeValid) {
            answers += usize::from(store::add_valid(path, &result.case.input, answer)?);
        } else if result.case.expected.is_none() && !result.notes.contains(&Note::Random) {
            store::set_expected(&store::expected_path(path), Expected::Derived(answer), &mut quota)?;
            answers += 1;
        }
    }
    Ok(answers)
}

/// Declares the signature, keeping the user's comments and layout. It is literal from then on, so
/// what its names told is written down with it.
fn confirm(problem: &Problem, signature: &Signature) -> Result<()> {
    let path = problem.dir.join(MANIFEST);
    let mut document: DocumentMut = files::read_text(&path)?.parse()?;
    let mut text = Value::from(signature.to_string());
    if let Some(old) = document.get("signature").and_then(Item::as_value) {
        *text.decor_mut() = old.decor().clone();
    }
    document["signature"] = Item::Value(text);
    let comparison = problem.manifest.comparison(signature);
    if comparison.order == Order::AnyOrder {
        document.entry("compare").or_insert(toml_edit::value("any-order"));
    }
    if comparison.random {
        document.entry("random").or_insert(toml_edit::value(true));
    }
    if let Some(unconfirmed) = document.get_mut("unconfirmed").and_then(Item::as_array_mut) {
        unconfirmed.retain(|key| key.as_str() != Some("signature"));
        unconfirmed.fmt();
    }
    files::write_atomic(&path, document.to_string())
}
