//! Turns a run into a verdict. Each verdict is decided here, once.

use std::collections::HashMap;

use anyhow::Result;

use super::oracle::{NoAnswer, Oracle};
use super::outcome::{Outcome, Run};
use super::script::Script;
use super::verdict::{CaseResult, Note, Terms, Verdict};
use crate::language::{Failure, FailureKind, rust};
use crate::problem::case::{Case, store};
use crate::problem::compare::Order;
use crate::problem::signature::{Answer, Input, Signature};
use crate::problem::value::json;

pub struct Grader<'a> {
    pub terms: &'a Terms,
    pub oracle: Option<Oracle<'a>>,
    checker: Option<Checker<'a>>,
    /// The inputs that the oracle was asked for in vain.
    unanswered: HashMap<Input, NoAnswer>,
}

pub(super) struct Checker<'a> {
    script: Script<'a>,
    /// A key's checker is known to accept the expected answer, so it need not be built for that.
    accepts_expected: bool,
}

type Decision = (Verdict, Option<Note>);

/// Sorting a longer answer, only for a note, would cost more than the check.
const REORDERED_BYTES: usize = 2 << 20;

impl<'a> Grader<'a> {
    pub(super) fn new(terms: &'a Terms, checker: Option<Checker<'a>>, oracle: Option<Oracle<'a>>) -> Self {
        Grader { terms, oracle, checker, unanswered: HashMap::new() }
    }

    /// Gives each case that has no expected answer the oracle's.
    pub fn complete(&mut self, cases: &mut [Case]) -> Result<()> {
        let Some(oracle) = &mut self.oracle else { return Ok(()) };
        let lacking: Vec<_> = cases.iter_mut().filter(|case| case.expected.is_none()).collect();
        let inputs: Vec<_> = lacking.iter().map(|case| case.input.clone()).collect();
        for (case, answer) in lacking.into_iter().zip(oracle.answers(&inputs)?) {
            match answer {
                Ok(answer) => case.expected = Some(answer),
                Err(why) => _ = self.unanswered.insert(case.input.clone(), why),
            }
        }
        Ok(())
    }

    /// From now on the checker rules on every answer, as it must where the checker itself is in question.
    pub fn always_check(&mut self) {
        if let Some(checker) = &mut self.checker {
            checker.accepts_expected = false;
        }
    }

    pub fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    pub fn grade(&mut self, case: &Case, run: Run) -> Result<CaseResult> {
        let mut answer = None;
        let (verdict, note) = match run.outcome {
            Outcome::Answered(sent) => self.grade_answer(case, answer.insert(sent))?,
            Outcome::Failed(failure) => (verdict_of(&failure), Some(Note::Failed(failure))),
            Outcome::TimedOut(clock, limit) => (Verdict::Tle, Some(Note::TimedOut(clock, limit))),
            Outcome::OutOfMemory(limit) => (Verdict::Mle, Some(Note::OutOfMemory(limit))),
            Outcome::Flooded => (Verdict::Ole, Some(Note::Flooded)),
        };
        let Run { time, memory, prints, .. } = run;
        Ok(CaseResult { case: case.clone(), verdict, time, memory, answer, prints, notes: note.into_iter().collect() })
    }

    /// Whether a canonical answer is right where `expected` is; `None` where nothing can tell.
    pub fn allows(&mut self, input: &Input, expected: &str, answer: &str) -> Result<Option<bool>> {
        if self.checker.is_none() && self.terms.comparison.equal(expected, answer) {
            return Ok(Some(true));
        }
        let (verdict, _) = self.compare(input, expected, answer)?;
        Ok(if verdict == Verdict::Unjudged { None } else { Some(verdict == Verdict::Ac) })
    }

    /// Makes `answer` canonical, and judges it.
    fn grade_answer(&mut self, case: &Case, answer: &mut String) -> Result<Decision> {
        let is_prefix = matches!(self.terms.signature, Signature::Function(_, Answer::Prefix(_)));
        if is_prefix || case.expected.as_ref() != Some(answer) {
            match self.terms.signature.read_answer(answer, &case.input) {
                Ok(canonical) => *answer = canonical,
                Err(why) => return Ok((Verdict::Wa, Some(Note::Misfit(why)))),
            }
        }
        let Some(expected) = &case.expected else { return self.grade_alone(&case.input, answer) };
        if is_prefix && !json::is_list(expected) {
            // The case gives the length alone.
            *answer = json::items(answer).count().to_string();
            return Ok((if answer == expected { Verdict::Ac } else { Verdict::Wa }, None));
        }
        let decision = self.compare(&case.input, expected, answer)?;
        if decision.1 == Some(Note::MayBeValid) && self.is_known_valid(case, answer)? {
            return Ok((Verdict::Ac, None));
        }
        Ok(decision)
    }

    fn compare(&mut self, input: &Input, expected: &str, answer: &str) -> Result<Decision> {
        let comparison = &self.terms.comparison;
        if let Some(checker) = &mut self.checker {
            if checker.accepts_expected && !comparison.random && answer == expected {
                return Ok((Verdict::Ac, None));
            }
            return checker.rule(input, expected, answer);
        }
        if comparison.random {
            return Ok((Verdict::Unjudged, Some(Note::Random)));
        }
        if comparison.equal(expected, answer) {
            return Ok((Verdict::Ac, None));
        }
        if comparison.order == Order::AnyValid {
            return Ok((Verdict::Unjudged, Some(Note::MayBeValid)));
        }
        let may_be_reordered = answer.len() == expected.len() && answer.len() < REORDERED_BYTES;
        if may_be_reordered && comparison.equal_but_for_order(expected, answer) {
            return Ok((Verdict::Wa, Some(Note::OnlyOrderDiffers)));
        }
        Ok((Verdict::Wa, None))
    }

    /// With no expected answer, a checker is given the answer in its place. It can then refuse the answer, but its
    /// approval counts only if it never looks at the expected one.
    fn grade_alone(&mut self, input: &Input, answer: &str) -> Result<Decision> {
        let note = match self.unanswered.get(input) {
            // A checker, too, may say anything about such an input.
            Some(why @ NoAnswer::Outside(_)) => {
                return Ok((Verdict::Unjudged, Some(Note::ReferenceFailed(why.clone()))));
            }
            Some(why) => Note::ReferenceFailed(why.clone()),
            None if self.terms.comparison.random && self.checker.is_none() => Note::Random,
            None => Note::NoExpected,
        };
        if let Some(checker) = &mut self.checker {
            let decision = checker.rule(input, answer, answer)?;
            if decision.0 != Verdict::Ac || !checker.reads_expected() {
                return Ok(decision);
            }
        }
        Ok((Verdict::Unjudged, Some(note)))
    }

    /// Where several answers are valid, one that the site took is among them, and so is the oracle's.
    fn is_known_valid(&mut self, case: &Case, answer: &str) -> Result<bool> {
        let Terms { signature, comparison } = self.terms;
        // A generated case has the oracle's answer already.
        let Some(path) = &case.path else { return Ok(false) };
        let recorded = store::valid_answers(path, &case.input);
        let mut valid = recorded.iter().filter_map(|text| signature.read_expected(text, &case.input).ok());
        if valid.any(|valid| comparison.equal(&valid, answer)) {
            return Ok(true);
        }
        let Some(oracle) = &mut self.oracle else { return Ok(false) };
        Ok(oracle.answer(&case.input)?.is_ok_and(|trusted| comparison.equal(&trusted, answer)))
    }
}

impl<'a> Checker<'a> {
    pub fn new(mut script: Script<'a>) -> Result<Self> {
        if !script.is_from_key {
            // Its author should hear of a compile error, whatever the solution does.
            script.runner()?;
        }
        Ok(Checker { accepts_expected: script.is_from_key, script })
    }

    fn reads_expected(&self) -> bool {
        rust::checker_reads_expected(&self.script.source.text)
    }

    fn rule(&mut self, input: &Input, expected: &str, answer: &str) -> Result<Decision> {
        let request = Input::from_json(json::list(input.arguments().chain([expected, answer])));
        Ok(match self.script.runner()?.run_one(&request)?.outcome {
            Outcome::Answered(said) if said == "null" => (Verdict::Ac, None),
            Outcome::Answered(why) if json::is_string(&why) => {
                (Verdict::Wa, Some(Note::Rejected(json::unquote(&why).into_owned())))
            }
            other => (Verdict::Unjudged, Some(Note::CheckerFailed(other))),
        })
    }
}

fn verdict_of(failure: &Failure) -> Verdict {
    match failure.kind() {
        FailureKind::Memory => Verdict::Mle,
        FailureKind::Rule => Verdict::Wa,
        // The site would not have compiled the call.
        FailureKind::Unfit | FailureKind::Syntax => Verdict::Ce,
        // The site's newer version has what the code asked for.
        FailureKind::Crash if failure.older.is_some() => Verdict::Unjudged,
        FailureKind::Crash | FailureKind::Overflow | FailureKind::Broken => Verdict::Re,
    }
}
