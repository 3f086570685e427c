//! `submit --json`: one object, whatever came of it.

use std::fmt::Display;

use serde::Serialize;

use super::SubmitReport;
use crate::judge::Verdict;
use crate::report::import;
use crate::report::json::{self, CheckObject};
use crate::site::import::record::Recorded;
use crate::site::link::host;
use crate::site::ruling::{Measure, Ruling};

/// All but `check` is the site's word.
#[derive(Serialize)]
struct SubmitObject<'a> {
    problem: &'a str,
    site: &'a str,
    verdict: Option<Verdict>,
    url: Option<&'a str>,
    passed: Option<usize>,
    total: Option<usize>,
    time: Option<&'a Measure>,
    memory: Option<&'a Measure>,
    failure: Option<FailureObject<'a>>,
    /// The compiler's or the runtime's words; with no verdict, why there is none.
    error: Option<String>,
    check: CheckObject<'a>,
}

#[derive(Serialize)]
struct FailureObject<'a> {
    input: &'a str,
    expected: &'a str,
    answer: &'a str,
    case: Option<String>,
}

impl SubmitReport<'_> {
    pub fn json(&self, ruling: &Ruling, saved: Option<&Recorded>) {
        saved.into_iter().for_each(import::refuted);
        let failure = if ruling.has_failed_test() {
            Some(FailureObject {
                input: &ruling.input,
                expected: &ruling.expected,
                answer: &ruling.answer,
                case: saved.map(Recorded::name),
            })
        } else {
            None
        };
        json::print(&SubmitObject {
            verdict: Some(ruling.verdict),
            url: Some(&ruling.url),
            passed: ruling.score.map(|(passed, _)| passed),
            total: ruling.score.map(|(_, total)| total),
            time: ruling.time.as_ref(),
            memory: ruling.memory.as_ref(),
            failure,
            error: if ruling.error.is_empty() { None } else { Some(ruling.error.clone()) },
            ..self.object()
        });
    }

    pub fn json_without_verdict(&self, why: &dyn Display, url: Option<&str>) {
        json::print(&SubmitObject { url, error: Some(why.to_string()), ..self.object() });
    }

    /// With nothing from the site.
    fn object(&self) -> SubmitObject<'_> {
        SubmitObject {
            problem: &self.problem.name,
            site: host(self.site),
            verdict: None,
            url: None,
            passed: None,
            total: None,
            time: None,
            memory: None,
            failure: None,
            error: None,
            check: CheckObject::new(self.workspace, self.problem, self.judgement),
        }
    }
}
