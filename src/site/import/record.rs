//! Adds a case of the user's, weighing its answer against what the problem has already.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::panel::{self, Pasted};
use crate::judge::{self, Breach, Grader, Judge, NoAnswer, Setup};
use crate::language::CompileError;
use crate::practice::solutions;
use crate::problem::case::quota::Quota;
use crate::problem::case::store::{self, Expected};
use crate::problem::case::{Case, Suite};
use crate::problem::signature::{Misfit, Signature};
use crate::problem::value::json;
use crate::problem::value::notation::SyntaxError;

/// What came of one case.
#[derive(Clone, Debug)]
pub struct Recorded {
    /// The input file.
    pub path: PathBuf,
    pub change: CaseChange,
    pub refuted: Option<Refuted>,
}

/// The reference's answer, where the given one shows it to be wrong.
#[derive(Clone, Debug)]
pub struct Refuted {
    pub answer: String,
    /// The reference is the key's, which the user cannot edit.
    pub is_of_key: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CaseChange {
    Added,
    /// With the reference's answer.
    AddedDerived(String),
    /// With why the reference gave no answer, where there is one.
    AddedUnanswered(Option<NoAnswer>),
    Duplicate,
    /// The case was there, with no answer or with a derived one.
    Answered,
    /// The case was there with another answer, and both are valid.
    AlsoValid,
}

/// Why a case is not added.
#[derive(Debug)]
pub enum AddError {
    /// With the answer of the key's reference.
    KeyDisagrees(String),
    NoSignature,
    UnreadableSolution(CompileError),
    /// `--expected` was given for a paste of this many cases.
    OneAnswerFor(usize),
    CutShort(CasePart),
    Misfit {
        part: CasePart,
        signature: Signature,
        line: usize,
        column: usize,
        misfit: Misfit,
    },
    /// The reference would have to answer an input that is not allowed.
    Unanswerable(Breach),
    /// The answers are excerpts.
    Contradicts {
        file: String,
        known: String,
        given: String,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum CasePart {
    Input,
    Expected,
}

#[derive(Debug)]
pub enum AddWarning {
    AnswerCutShort,
    Breach(Breach),
}

impl Recorded {
    /// As `--case` takes it.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }
}

/// The signature that `check` would judge by.
pub fn signature(judge: &Judge) -> Result<Signature> {
    let Some(source) = solutions::find(judge.problem, None)?.or(judge::own_reference(judge.problem)?) else {
        return judge.known_signature().cloned().context(AddError::NoSignature);
    };
    match judge.signature(&source)? {
        Ok(signature) => Ok(signature),
        Err(error) => bail!(AddError::UnreadableSolution(error)),
    }
}

/// The pasted cases, each checked against the signature.
pub fn fit(pasted: &[Pasted], signature: &Signature) -> Result<Vec<Case>> {
    let refusal = |part, text: &str, error: SyntaxError<Misfit>| {
        if panel::is_cut_short(text) {
            return anyhow!(AddError::CutShort(part));
        }
        let (line, column) = error.position(text);
        anyhow!(AddError::Misfit { part, signature: signature.clone(), line, column, misfit: error.cause })
    };
    let mut cases = Vec::new();
    for Pasted { input: text, expected, .. } in pasted {
        let input = signature.read_input(text).map_err(|error| refusal(CasePart::Input, text, error))?;
        let read = |text: &String| {
            signature.read_expected(text, &input).map_err(|error| refusal(CasePart::Expected, text, error))
        };
        let expected = expected.as_ref().map(read).transpose()?;
        cases.push(Case { name: String::new(), path: None, expected, input });
    }
    Ok(cases)
}

/// What to tell the user before `cases` are added. Outside the constraints the reference may answer
/// anything, and a right solution would then fail, so such a case needs an answer of its own.
pub fn warnings(setup: &Setup, pasted: &[Pasted], cases: &[Case]) -> Result<Vec<AddWarning>> {
    let mut warnings = Vec::new();
    if pasted.iter().any(|pasted| pasted.lost_answer && pasted.expected.is_none()) {
        warnings.push(AddWarning::AnswerCutShort);
    }
    let mut domain = setup.domain();
    for case in cases {
        let Some(breach) = domain.breach(&case.input)? else { continue };
        ensure!(case.expected.is_some() || setup.reference()?.is_none(), AddError::Unanswerable(breach));
        warnings.push(AddWarning::Breach(breach));
    }
    Ok(warnings)
}

/// Refuses an answer that was typed, where the key's reference has another. It is far likelier to be a slip than the
/// key is to be wrong, and every right solution would fail on it.
pub fn refuse_slip(judge: &Judge, setup: &Setup, grader: &mut Grader, typed: &Case) -> Result<()> {
    if judge::own_reference(judge.problem)?.is_some() || setup.domain().breach(&typed.input)?.is_some() {
        return Ok(());
    }
    let derived = ask_oracle(grader, typed)?.and_then(Result::ok);
    match refuted(judge, grader, typed, derived)? {
        Some(Refuted { answer, .. }) => bail!(AddError::KeyDisagrees(json::excerpt(&answer).into_owned())),
        None => Ok(()),
    }
}

/// Records `new` unless it is among `known`, which it then joins.
pub fn add(judge: &Judge, grader: &mut Grader, dir: &Path, known: &mut Suite, new: Case) -> Result<Recorded> {
    if let Some(old) = known.cases.iter_mut().find(|old| old.input == new.input) {
        return update(judge, grader, old, &new, &mut known.quota);
    }
    let trusted = ask_oracle(grader, &new)?;
    let (expected, change) = match (&new.expected, &trusted) {
        (Some(given), _) => (Some(Expected::Given(given)), CaseChange::Added),
        (None, Some(Ok(derived))) => (Some(Expected::Derived(derived)), CaseChange::AddedDerived(derived.clone())),
        (None, failed) => (None, CaseChange::AddedUnanswered(failed.clone().and_then(Result::err))),
    };
    let path = store::add(dir, "case", &new.input, expected, &mut known.quota)?;
    let refuted = refuted(judge, grader, &new, trusted.and_then(Result::ok))?;
    known.cases.push(Case { path: Some(path.clone()), ..new });
    Ok(Recorded { path, change, refuted })
}

fn update(judge: &Judge, grader: &mut Grader, old: &mut Case, new: &Case, quota: &mut Quota) -> Result<Recorded> {
    let path = old.path.clone().unwrap_or_default();
    let done = |change, refuted| Ok(Recorded { path: path.clone(), change, refuted });
    let Some(given) = &new.expected else { return done(CaseChange::Duplicate, None) };
    let files = judge.case_files().iter().find(|files| files.input == path);
    let answer_file = files.and_then(|files| files.expected.clone()).unwrap_or_else(|| store::expected_path(&path));
    if let Some(known) = &old.expected
        && !store::is_derived(&answer_file)
    {
        if grader.terms.comparison.equal(known, given) {
            return done(CaseChange::Duplicate, None);
        }
        let is_added = match grader.allows(&old.input, known, given)? {
            Some(true) => false,
            None => store::add_valid(&path, &old.input, given)?,
            Some(false) => bail!(AddError::Contradicts {
                file: judge.builder.shown(&answer_file),
                known: json::excerpt(known).into_owned(),
                given: json::excerpt(given).into_owned(),
            }),
        };
        return done(if is_added { CaseChange::AlsoValid } else { CaseChange::Duplicate }, None);
    }
    let derived = match old.expected.replace(given.clone()) {
        None => ask_oracle(grader, new)?.and_then(Result::ok),
        derived => derived,
    };
    let is_same =
        answer_file.exists() && derived.as_ref().is_some_and(|derived| grader.terms.comparison.equal(derived, given));
    store::set_expected(&answer_file, Expected::Given(given), quota)?;
    done(if is_same { CaseChange::Duplicate } else { CaseChange::Answered }, refuted(judge, grader, new, derived)?)
}

fn ask_oracle(grader: &mut Grader, case: &Case) -> Result<Option<Result<String, NoAnswer>>> {
    grader.oracle.as_mut().map(|oracle| oracle.answer(&case.input)).transpose()
}

fn refuted(judge: &Judge, grader: &mut Grader, case: &Case, derived: Option<String>) -> Result<Option<Refuted>> {
    let Some((given, answer)) = case.expected.as_ref().zip(derived) else { return Ok(None) };
    if grader.allows(&case.input, given, &answer)? != Some(false) {
        return Ok(None);
    }
    Ok(Some(Refuted { answer, is_of_key: judge::own_reference(judge.problem)?.is_none() }))
}
