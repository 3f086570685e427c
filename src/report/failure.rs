//! One case in full: its input, how the answer differs, why, and what it printed.

use std::ptr;

use colored::Colorize;

use super::diff;
use super::row::Row;
use super::text;
use super::wording::note_text;
use crate::judge::{COUNTER_EXAMPLE, CaseResult, Judgement, Note, Prints, Terms, Verdict};
use crate::language::Failure;
use crate::practice::workspace::Workspace;
use crate::problem::case::InvalidCase;
use crate::problem::compare::Comparison;
use crate::problem::signature::{Input, Signature};
use crate::problem::value::json;
use crate::say;
use crate::site::ruling::Ruling;
use crate::system::locale::pick;

/// How many calls are shown before the one that went wrong.
const CALLS_BEFORE: usize = 8;
/// How many lines are shown of the start of the prints, and of their end.
const PRINTED_LINES: usize = 10;
/// The most lines of a note, or of the site's error.
const NOTE_LINES: usize = 20;

/// The columns of ojay's own longest label, in either language.
const NARROWEST_LABELS: usize = 8;

/// The cases of one judgement that are shown in full.
pub struct Blocks<'a> {
    pub workspace: &'a Workspace,
    pub judgement: &'a Judgement,
}

/// The columns of a block: a label, and what is left beside it.
#[derive(Clone, Copy)]
struct Columns {
    label: usize,
    room: usize,
}

pub fn block(workspace: &Workspace, judgement: &Judgement, result: &CaseResult) -> String {
    Blocks { workspace, judgement }.block(result, &[], PRINTED_LINES)
}

/// The test that the site failed: as a case where it could be read, else in the site's own text.
pub fn site_rows(ruling: &Ruling, test: Option<(&Terms, &CaseResult)>) -> String {
    let columns = Columns::of(test.map(|(terms, _)| terms));
    let room = columns.room;
    let raw =
        |label: &str, value: &str| Row::many(label, value.lines().take(NOTE_LINES).map(|line| text::fit(line, room)));
    let mut rows = match test {
        Some((terms, result)) => values(&terms.signature, &terms.comparison, result, room),
        None => raw(pick("input", "输入"), &ruling.input),
    };
    if test.is_none_or(|(_, result)| result.case.expected.is_none()) {
        rows.extend(raw(pick("expected", "预期结果"), &ruling.expected));
    }
    if test.is_none_or(|(_, result)| result.answer.is_none()) {
        rows.extend(raw(pick("answer", "输出"), &ruling.answer));
    }
    if !ruling.error.is_empty() {
        let error = text::wrap_message(&text::clean_lines(ruling.error.trim_end()), room);
        rows.extend(Row::many(pick("error", "错误"), error.into_iter().take(NOTE_LINES)));
    }
    rows.extend(Row::many(pick("printed", "标准输出"), printed(&ruling.prints, room, PRINTED_LINES)));
    columns.lines(rows).join("\n")
}

pub fn invalid_block(workspace: &Workspace, invalid: &InvalidCase) -> String {
    let message = text::wrap(&text::clean(&invalid.fault.to_string()), "  ", "  ");
    format!("{}\n{message}", title(&invalid.name, &place(workspace, invalid), Verdict::Invalid))
}

/// Where and why, on one line.
pub fn invalid_line(workspace: &Workspace, invalid: &InvalidCase) -> String {
    format!("{}: {}", place(workspace, invalid), invalid.fault)
}

impl<'a> Blocks<'a> {
    /// As many as fit in `rows`, with a blank line after each. The first is always there, and gives up prints to fit.
    pub fn within(&self, results: impl Iterator<Item = &'a CaseResult>, mut rows: usize) -> Vec<String> {
        let mut shown = Vec::new();
        let mut blocks = Vec::new();
        for result in results {
            let mut block = self.block(result, &shown, PRINTED_LINES);
            let mut printed_lines = PRINTED_LINES;
            while shown.is_empty() && text::height(&block) >= rows && printed_lines > 1 {
                printed_lines -= 1;
                block = self.block(result, &shown, printed_lines);
            }
            if !shown.is_empty() && text::height(&block) >= rows {
                break;
            }
            rows = rows.saturating_sub(text::height(&block) + 1);
            shown.push(result);
            blocks.push(block);
        }
        blocks
    }

    /// A note that one of the cases `above` has is not repeated.
    fn block(&self, result: &CaseResult, above: &[&CaseResult], printed_lines: usize) -> String {
        let Blocks { workspace, judgement } = self;
        let path = result.case.path.as_ref().map(|path| workspace.relative(path).display().to_string());
        let columns = Columns::of(judgement.terms.as_ref());
        let mut rows = Vec::new();
        if result.verdict != Verdict::Ac
            && let Some(terms) = &judgement.terms
        {
            rows.extend(values(&terms.signature, &terms.comparison, result, columns.room));
        }
        for note in &result.notes {
            match above.iter().find(|earlier| earlier.notes.contains(note)) {
                None => rows.extend(self.note(result, note, columns.room)),
                Some(earlier) if matches!(note, Note::Failed(_)) => {
                    rows.push(Row::new(
                        pick("error", "错误"),
                        text::fit(&say!("as in {}", "同 {}", earlier.case.name), columns.room),
                    ));
                }
                Some(_) => {}
            }
        }
        rows.extend(Row::many(pick("printed", "标准输出"), printed(&result.prints, columns.room, printed_lines)));
        let name =
            if result.case.name == COUNTER_EXAMPLE { pick(COUNTER_EXAMPLE, "反例") } else { &result.case.name };
        let mut lines = vec![title(name, &path.unwrap_or_default(), result.verdict)];
        lines.extend(columns.lines(rows));
        lines.join("\n")
    }

    fn note(&self, result: &CaseResult, note: &Note, room: usize) -> Vec<Row> {
        let source = &self.judgement.source;
        let solution = self.workspace.relative(&source.path).display().to_string();
        let is_error = matches!(note, Note::Failed(_));
        let message = text::wrap_message(&text::clean_lines(&note_text(note, &solution)), room);
        let mut rows = Row::many(
            if is_error { pick("error", "错误") } else { pick("note", "说明") },
            message.into_iter().take(NOTE_LINES),
        );
        if let Note::Failed(Failure { line: Some(line), .. }) | Note::Overflow(Failure { line: Some(line), .. }) = note
            && let Some(code) = source.text.lines().nth(line.wrapping_sub(1))
        {
            let code = text::fit(code.trim(), room.saturating_sub(7));
            rows.push(Row::new("", format!("{} {code}", format!("{line} |").dimmed())));
        }
        let others = self.judgement.cases.iter().filter(|other| !ptr::eq(*other, result) && other.notes.contains(note));
        let names: Vec<_> = others.map(|other| other.case.name.as_str()).collect();
        if !is_error && !names.is_empty() {
            rows.push(Row::new(
                "",
                text::fit(&say!("also for {}", "{} 也是如此", names.join(", ")), room).dimmed().to_string(),
            ));
        }
        rows
    }
}

impl Columns {
    fn of(terms: Option<&Terms>) -> Columns {
        let params = terms.iter().flat_map(|terms| terms.signature.case_params());
        let label = params.map(|param| param.name.len()).max().unwrap_or(0).clamp(NARROWEST_LABELS, 16);
        Columns { label, room: text::columns() - label - 4 }
    }

    fn lines(self, rows: Vec<Row>) -> Vec<String> {
        let line = |Row { label, text }| {
            format!("  {}  {text}", text::pad(&text::fit(&label, self.label), self.label).dimmed())
        };
        rows.into_iter().map(line).collect()
    }
}

/// `cases/a/b.in:3:7`.
fn place(workspace: &Workspace, invalid: &InvalidCase) -> String {
    let path = workspace.relative(&invalid.path).display().to_string();
    match invalid.position {
        Some((line, column)) => format!("{path}:{line}:{column}"),
        None => path,
    }
}

fn title(name: &str, path: &str, verdict: Verdict) -> String {
    let gap = match text::width(path) {
        0 => "",
        width if text::width(name) + width + 2 <= text::columns() => "  ",
        _ => "\n  ",
    };
    format!("{}{gap}{}", text::tint(&text::clean(name), verdict).bold(), text::clean(path).dimmed())
}

fn values(signature: &Signature, comparison: &Comparison, result: &CaseResult, room: usize) -> Vec<Row> {
    let input = &result.case.input;
    let expected = result.case.expected.as_deref();
    let answer = result.answer.as_deref();
    let by_checker = result.notes.iter().any(|note| matches!(note, Note::Rejected(_) | Note::Misfit(_)));
    // The site may fail an answer that is equal by the comparison here.
    let differs = |(expected, answer): &(&str, &str)| !comparison.equal(expected, answer);
    let compared =
        if result.verdict == Verdict::Wa && !by_checker { expected.zip(answer).filter(differs) } else { None };
    if let Signature::Design(_) = signature {
        let comparison = comparison.for_item();
        let mut results = compared
            .into_iter()
            .flat_map(|(expected, answer)| json::items(expected).zip(json::items(answer)).enumerate());
        if let Some((index, (expected, answer))) =
            results.find(|(_, (expected, answer))| !comparison.equal(expected, answer))
        {
            return [
                calls(input, index, result.answer.as_deref(), room),
                diff::rows(&comparison, expected, answer, room),
            ]
            .concat();
        }
        if let Some(index) = result.failure().and_then(|failure| failure.call) {
            return calls(input, index, None, room);
        }
    }
    let params = signature.case_params();
    let mut rows: Vec<_> = params
        .iter()
        .zip(input.arguments())
        .map(|(param, value)| Row::new(&param.name, diff::preview(value, room)))
        .collect();
    match compared {
        Some((expected, answer)) => rows.extend(diff::rows(comparison, expected, answer, room)),
        None => {
            let known = [(pick("expected", "预期结果"), expected), (pick("answer", "输出"), answer)].into_iter();
            rows.extend(known.filter_map(|(label, value)| Some(Row::new(label, diff::preview(value?, room)))));
        }
    }
    rows
}

/// The constructor, and the calls that led to call `last`, with their results.
fn calls(input: &Input, last: usize, answer: Option<&str>, room: usize) -> Vec<Row> {
    let mut parts = input.arguments().map(json::items);
    let (Some(names), Some(arguments)) = (parts.next(), parts.next()) else { return Vec::new() };
    let results = json::items(answer.unwrap_or("")).map(Some).chain(std::iter::repeat(None));
    let first = last.saturating_sub(CALLS_BEFORE).max(1);
    let mut rows = Vec::new();
    for (index, ((name, arguments), result)) in names.zip(arguments).zip(results).enumerate().take(last + 1) {
        if index == 1 && first > 1 {
            rows.push(Row::new("", format!("… {} …", text::counted(first - 1, "call", "次调用")).dimmed().to_string()));
        }
        if index == 0 || index >= first {
            let call = text::fit(
                &format!("{}({})", json::unquote(name), json::excerpt(&arguments[1..arguments.len() - 1])),
                room - 2,
            );
            let line = match result.filter(|result| *result != "null") {
                _ if index == last => format!("{} {}", call.red(), "✗".red()),
                Some(result) => text::fit(&format!("{call} → {}", json::excerpt(result)), room),
                None => call,
            };
            rows.push(Row::new(&say!("call {}", "调用 {}", index + 1), line));
        }
    }
    rows
}

/// The first and the last lines.
fn printed(prints: &Prints, room: usize, each_end: usize) -> Vec<String> {
    let mut lines: Vec<_> = prints.text.lines().map(|line| text::fit(&line.replace('\t', "    "), 4 * room)).collect();
    if lines.len() > 2 * each_end + 1 {
        let gap = say!("… {} in all …", "… 共 {} …", text::bytes(prints.bytes)).dimmed().to_string();
        lines.splice(each_end..lines.len() - each_end, [gap]);
    }
    lines
}
