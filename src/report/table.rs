//! The top of a check's report: a row for each case, and one for the hidden tests.

use colored::Colorize;

use super::text;
use crate::judge::{CaseResult, Judgement, Note, Verdict};
use crate::say;

/// With more cases than this, those that passed are counted and not listed.
const MOST_LISTED: usize = 30;
/// Where something failed, the rows leave room on the screen for the first failure.
const MOST_LISTED_FAILURES: usize = 4;

struct CaseRow {
    name: String,
    verdict: Verdict,
    figures: Option<String>,
}

pub fn lines(judgement: &Judgement) -> Vec<String> {
    let ran = judgement.case_files().map(|result| CaseRow {
        name: result.case.name.clone(),
        verdict: result.verdict,
        figures: figures(result),
    });
    let invalid = judgement.invalid.iter().map(|case| CaseRow {
        name: case.name.clone(),
        verdict: Verdict::Invalid,
        figures: None,
    });
    let mut listed: Vec<_> = ran.chain(invalid).collect();

    let has_failed = judgement.verdict.is_failure();
    let mut passed = 0;
    let mut folded = Vec::new();
    if has_failed || listed.len() > MOST_LISTED {
        passed = listed.extract_if(.., |row| row.verdict == Verdict::Ac).count();
        folded.extend(listed.extract_if(.., |row| row.verdict == Verdict::Skipped));
    }
    let most = if has_failed { MOST_LISTED_FAILURES } else { MOST_LISTED };
    if listed.len() > most + 1 {
        folded.splice(..0, listed.drain(most..));
    }

    let mut lines = Vec::new();
    if passed > 0 {
        lines.push(count_line(Verdict::Ac, &text::counted(passed, "case", "个用例")));
    }
    let hidden = hidden_row(judgement);
    // Under a list of cases that passed, its figures go in their columns.
    let is_aligned = passed == 0 && folded.is_empty() && judgement.has_passed_hidden();
    if is_aligned {
        listed.extend(hidden);
        return aligned(&listed);
    }
    lines.extend(aligned(&listed));
    while let Some(verdict) = folded.first().map(|row| row.verdict) {
        let count = folded.extract_if(.., |row| row.verdict == verdict).count();
        let is_listed_too = listed.iter().any(|row| row.verdict == verdict);
        let (en, zh) = if is_listed_too { ("more case", "个其他用例") } else { ("case", "个用例") };
        lines.push(count_line(verdict, &text::counted(count, en, zh)));
    }
    lines.extend(aligned(hidden.as_slice()));
    lines
}

fn aligned(rows: &[CaseRow]) -> Vec<String> {
    let room = text::columns().saturating_sub(30).max(18);
    let name_width = rows.iter().map(|row| text::width(&text::fit(&row.name, room))).max().unwrap_or(0);
    let code_width = rows.iter().map(|row| text::width(row.verdict.label())).max().unwrap_or(0).max(3);
    let line = |CaseRow { name, verdict, figures }: &CaseRow| {
        let start = format!("  {} {}", text::mark(*verdict), text::pad(&text::fit(name, room), name_width));
        match figures {
            Some(figures) => {
                format!(
                    "{start}  {} {}",
                    text::tint(&text::pad(verdict.label(), code_width), *verdict),
                    figures.dimmed()
                )
            }
            None => format!("{start}  {}", text::tint(verdict.label(), *verdict)),
        }
    };
    rows.iter().map(line).collect()
}

fn count_line(verdict: Verdict, cases: &str) -> String {
    format!("  {} {cases}  {}", text::mark(verdict), text::tint(verdict.label(), verdict))
}

/// All hidden tests take one line.
fn hidden_row(judgement: &Judgement) -> Option<CaseRow> {
    let score = judgement.hidden?;
    let (verdict, figures) = match judgement.hidden_failure() {
        Some(failed) => (failed.verdict, Some(say!("after {} passed", "此前通过 {} 个", text::count(score.passed)))),
        None if judgement.has_passed_hidden() => {
            (Verdict::Ac, Some(time_and_memory(text::duration(score.time), score.memory)))
        }
        None => (Verdict::Skipped, None),
    };
    Some(CaseRow { name: text::counted(score.total, "hidden test", "个隐藏用例"), verdict, figures })
}

fn time_and_memory(time: String, memory: u64) -> String {
    if memory < 1024 { format!("{time:>7}") } else { format!("{time:>7} {:>9}", text::bytes(memory)) }
}

fn figures(result: &CaseResult) -> Option<String> {
    let time = match result.notes.first() {
        Some(Note::TimedOut(_, limit)) => format!(">{}", text::duration(*limit)),
        _ if result.answer.is_some() || result.verdict == Verdict::Mle => text::duration(result.time),
        _ => return None,
    };
    Some(time_and_memory(time, result.memory))
}
