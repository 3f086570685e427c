//! The site's verdict on a submission, and the case that it failed.

use std::time::Duration;

use anyhow::Result;
use serde_json::Value;

use super::import::panel;
use crate::judge::{CaseResult, Prints, Setup, Verdict};
use crate::problem::case::Case;

/// The site does not cut a line that is shorter than this in its middle.
const LONG_LINE: usize = 100;

/// What the site leaves out is empty.
#[derive(Debug)]
pub struct Ruling {
    pub verdict: Verdict,
    /// The submission's page.
    pub url: String,
    /// How many of the site's tests passed, and of how many.
    pub score: Option<(usize, usize)>,
    pub time: Option<Measure>,
    pub memory: Option<Measure>,
    /// The compiler's or the runtime's words.
    pub error: String,
    /// Of the test that failed, with one argument to a line.
    pub input: String,
    pub expected: String,
    pub answer: String,
    pub prints: Prints,
}

#[derive(Debug, serde::Serialize)]
pub struct Measure {
    /// With its unit: `3 ms`.
    pub amount: String,
    /// The share of other people's solutions that did worse, in percent.
    pub beats: Option<f64>,
}

/// The test that a submission failed.
pub struct FailedTest {
    pub result: CaseResult,
    /// The site's expected answer was cut short or unreadable, and is left out.
    pub lost_answer: bool,
}

/// Why the site's failing input is not a case.
#[derive(Debug)]
pub enum UnsavedInput {
    CutShort,
    /// It does not fit the signature. A contest hides its tests so.
    Unreadable,
}

impl Ruling {
    /// Reads the reply of a finished submission. `None` if its status is no verdict on the solution.
    pub(super) fn read(reply: &Value, url: &str) -> Option<Ruling> {
        let verdict = match reply["status_code"].as_i64()? {
            10 => Verdict::Ac,
            11 => Verdict::Wa,
            12 => Verdict::Mle,
            13 => Verdict::Ole,
            14 => Verdict::Tle,
            15 => Verdict::Re,
            20 => Verdict::Ce,
            _ => return None,
        };
        let text = |field: &str| reply[field].as_str().unwrap_or_default().to_owned();
        let count = |field: &str| usize::try_from(reply[field].as_u64()?).ok();
        let measure = |amount: &str, beats: &str| match reply[amount].as_str()? {
            "" | "N/A" => None,
            amount => Some(Measure { amount: amount.to_owned(), beats: reply[beats].as_f64() }),
        };
        let errors = ["full_compile_error", "compile_error", "full_runtime_error", "runtime_error"].map(text);
        let printed = text("std_output");
        Some(Ruling {
            verdict,
            url: url.to_owned(),
            score: count("total_correct").zip(count("total_testcases")),
            time: measure("status_runtime", "runtime_percentile"),
            memory: measure("status_memory", "memory_percentile"),
            error: errors.into_iter().find(|error| !error.is_empty()).unwrap_or_default(),
            input: text("last_testcase"),
            expected: text("expected_output"),
            answer: text("code_output"),
            prints: Prints { bytes: printed.len() as u64, text: printed },
        })
    }

    pub fn has_failed_test(&self) -> bool {
        self.verdict != Verdict::Ac && !self.input.is_empty()
    }

    /// Only whole values are taken: a case made of a part would give false verdicts from then on.
    pub fn failed_test(&self, setup: &Setup) -> Result<Result<FailedTest, UnsavedInput>> {
        let signature = setup.signature();
        let input = match signature.read_input(&self.input) {
            Ok(input) => input,
            Err(_) if panel::is_cut_short(&self.input) => return Ok(Err(UnsavedInput::CutShort)),
            Err(_) => return Ok(Err(UnsavedInput::Unreadable)),
        };
        let has_dots = self.input.contains("...") || self.input.contains('…');
        if has_cut_string(&self.input) || (has_dots && setup.domain().breach(&input)?.is_some()) {
            return Ok(Err(UnsavedInput::CutShort));
        }
        let read = |text: &str| {
            if text.is_empty() || has_cut_string(text) { None } else { signature.read_expected(text, &input).ok() }
        };
        let expected = read(&self.expected);
        let answer = read(&self.answer);
        let lost_answer = expected.is_none() && !self.expected.is_empty();
        let result = CaseResult {
            case: Case { name: String::new(), path: None, input, expected },
            verdict: self.verdict,
            time: Duration::ZERO,
            memory: 0,
            answer,
            prints: self.prints.clone(),
            notes: Vec::new(),
        };
        Ok(Ok(FailedTest { result, lost_answer }))
    }
}

/// A string that is cut may keep its quotes, and then only an ellipsis tells. A maze has other dots too.
fn has_cut_string(text: &str) -> bool {
    text.lines().any(|line| {
        let has_ellipsis = line.contains('…') || (line.contains("...") && line.matches('.').count() == 3);
        has_ellipsis && (line.len() >= LONG_LINE || line.ends_with("...\"") || line.ends_with("…\""))
    })
}
