//! `--json`: one object a line, and nothing else on standard output.

use std::time::Duration;

use serde::Serialize;

use super::{failure, wording};
use crate::judge::{CaseResult, Judgement, Verdict};
use crate::practice::workspace::Workspace;
use crate::problem::Problem;

#[derive(Serialize)]
pub struct CheckObject<'a> {
    problem: &'a str,
    language: &'a str,
    verdict: Verdict,
    solution: String,
    passed: usize,
    total: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<&'a str>,
    hidden: Option<Hidden>,
    cases: Vec<CaseObject<'a>>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Hidden {
    passed: usize,
    total: usize,
}

#[derive(Serialize)]
pub struct CaseObject<'a> {
    name: &'a str,
    verdict: Verdict,
    time_ms: f64,
    memory_bytes: u64,
    answer: Option<&'a str>,
    expected: Option<&'a str>,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    prints: &'a str,
}

/// A check's report: as one JSON object, or else as text.
pub fn print_check_as(
    as_json: bool,
    workspace: &Workspace,
    problem: &Problem,
    judgement: &Judgement,
    elapsed: Duration,
) {
    if as_json {
        print(&CheckObject::new(workspace, problem, judgement));
    } else {
        super::check::print(workspace, problem, judgement, elapsed);
    }
}

/// Prints one object on one line.
pub fn print(object: &impl Serialize) {
    let mut line = serde_json::to_string(object).expect("reports have only string keys");
    // JSON allows these bare, and a terminal would obey them.
    let is_obeyed = |c: char| matches!(c, '\u{7F}'..='\u{9F}');
    if !line.is_ascii() && line.contains(is_obeyed) {
        line =
            line.chars().map(|c| if is_obeyed(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() }).collect();
    }
    line.push('\n');
    super::print(&line);
}

impl<'a> CheckObject<'a> {
    pub fn new(workspace: &Workspace, problem: &'a Problem, judgement: &'a Judgement) -> Self {
        let solution = workspace.relative(&judgement.source.path).display().to_string();
        let invalid = judgement.invalid.iter().map(|invalid| CaseObject {
            name: &invalid.name,
            verdict: Verdict::Invalid,
            time_ms: 0.0,
            memory_bytes: 0,
            answer: None,
            expected: None,
            notes: vec![failure::invalid_line(workspace, invalid)],
            prints: "",
        });
        CheckObject {
            problem: &problem.name,
            language: judgement.source.language.name(),
            verdict: judgement.verdict,
            passed: judgement.passed(),
            total: judgement.total(),
            entry: judgement.chosen_entry.as_deref(),
            error: judgement.compile_error.as_ref().map(ToString::to_string),
            hidden: judgement.hidden.map(|score| Hidden { passed: score.passed, total: score.total }),
            cases: judgement.cases.iter().map(|result| CaseObject::new(result, &solution)).chain(invalid).collect(),
            notes: super::check::remarks(workspace, problem, judgement),
            solution,
        }
    }
}

impl<'a> CaseObject<'a> {
    /// `solution` is the path that notes give for the source.
    pub fn new(result: &'a CaseResult, solution: &str) -> Self {
        CaseObject {
            name: &result.case.name,
            verdict: result.verdict,
            time_ms: result.time.as_micros() as f64 / 1000.0,
            memory_bytes: result.memory,
            answer: result.answer.as_deref(),
            expected: result.case.expected.as_deref(),
            notes: result.notes.iter().map(|note| wording::note_text(note, solution)).collect(),
            prints: &result.prints.text,
        }
    }
}

/// A problem of `check --all` that could not be judged at all.
pub fn unjudged(problem: &str, error: &anyhow::Error) {
    print(&serde_json::json!({
        "problem": problem, "language": null, "verdict": Verdict::Unjudged, "error": format!("{error:#}"), "cases": [],
    }));
}
