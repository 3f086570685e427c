//! The report of `check`: a line for each case, the first failures in full, and the verdict.

use std::time::Duration;

use colored::Colorize;

use super::failure::Blocks;
use super::{advice, failure, table, text};
use crate::judge::{CaseResult, Judgement, MOST_EXPLAINED, Verdict};
use crate::language::{CompileError, Source};
use crate::practice::solutions;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::say;
use crate::system::locale::pick;
use crate::system::paths;

const MOST_INVALID: usize = 10;
/// For the shell's prompt, and a word from the journal.
const SPARE_ROWS: usize = 2;

pub fn print(workspace: &Workspace, problem: &Problem, judgement: &Judgement, elapsed: Duration) {
    let mut head = vec![heading(workspace, problem, &judgement.source)];
    if let Some(entry) = &judgement.chosen_entry {
        head[0] += &text::clean(&say!(" · calls `{entry}`", " · 调用 `{entry}`")).dimmed().to_string();
    }
    head.extend(table::lines(judgement));
    let mut blocks = vec![head.join("\n")];
    blocks.extend(judgement.compile_error.as_ref().map(compile_error));

    let invalid = judgement.invalid.iter().take(MOST_INVALID);
    let mut tail: Vec<_> = invalid.map(|invalid| failure::invalid_block(workspace, invalid)).collect();
    tail.extend(remarks(workspace, problem, judgement).iter().map(|remark| text::clean(remark).yellow().to_string()));
    if judgement.verdict == Verdict::NotStarted {
        let file = super::shown(workspace, &judgement.source.path);
        let unsaved = say!("{file} is still the starter; is it saved?", "{file} 还是空白模板；保存了吗？");
        tail.push(text::wrap_message(&unsaved, text::columns()).join("\n").yellow().to_string());
    }
    tail.push(verdict_line(workspace, problem, judgement, elapsed));

    // A report that scrolls would take its first failure off the screen. One case alone is shown whole.
    let used: usize = blocks.iter().chain(&tail).map(|block| text::height(block) + 1).sum();
    let rows = if judgement.cases.len() > 1 { text::rows() } else { None };
    let room = rows.map_or(usize::MAX, |rows| rows.saturating_sub(used + SPARE_ROWS - 1));
    blocks.extend(Blocks { workspace, judgement }.within(shown_in_full(judgement), room));
    blocks.extend(tail);
    super::line(&blocks.join("\n\n"));
}

/// A compiler's message, harmless and with its errors stressed.
pub fn compile_error(error: &CompileError) -> String {
    let is_error = |line: &str| line.starts_with("error") || line.starts_with("错误");
    let stress = |line: &str| if is_error(line) { line.red().bold().to_string() } else { line.to_owned() };
    text::clean_lines(&error.to_string()).lines().map(stress).collect::<Vec<_>>().join("\n")
}

/// What is worth saying about the check as a whole.
pub fn remarks(workspace: &Workspace, problem: &Problem, judgement: &Judgement) -> Vec<String> {
    let mut remarks: Vec<_> = judgement.unread.iter().map(ToString::to_string).collect();
    if judgement.verdict == Verdict::Unjudged && judgement.total() == 0 && judgement.compile_error.is_none() {
        remarks.push(say!(
            "there are no cases; put NAME.in and NAME.out in cases/{}/",
            "没有用例；请把 NAME.in 和 NAME.out 放进 cases/{}/",
            problem.name
        ));
    }
    remarks.extend(judgement.unchecked.iter().map(ToString::to_string));
    if let Some(error) = &judgement.hidden_error {
        remarks.push(say!(
            "only the case files ran, since the hidden tests could not be made: {}",
            "无法生成隐藏用例，只运行了用例文件：{}",
            super::describe(error)
        ));
    }
    if let Some(signature) = &judgement.unused_key {
        remarks.push(say!(
            "the hidden tests did not run: the signature here does not fit theirs, {signature}",
            "隐藏用例没有运行：这里的函数签名与它们的 {signature} 不符"
        ));
    }
    if judgement.verdict != Verdict::NotStarted && judgement.source.is_shipped {
        remarks.push(say!(
            "this solution came with ojay and is not logged; `{}` writes a blank",
            "这是 ojay 自带的解答，不计入练习记录；`{}` 可生成空白模板",
            advice::command("start", problem)
        ));
    }
    if judgement.is_on_examples_only() {
        let stress = advice::stress(workspace, problem, judgement);
        remarks.push(say!(
            "accepted on the examples only; `{stress}` looks further",
            "只通过了示例；可用 `{stress}` 进一步对拍"
        ));
    }
    remarks
}

/// One problem of `check --all`.
pub fn summary_line(workspace: &Workspace, problem: &Problem, judgement: &Judgement) {
    let verdict = judgement.verdict;
    // The verdict, the score and the name of a failed case come first, and take up to 50 columns.
    let name_width = text::columns().saturating_sub(50).clamp(16, 44);
    let detail = match judgement.first_failure() {
        Some(failed) => say!("at {}", "用例 {}", text::fit(&failed.case.name, 24)),
        None if verdict == Verdict::Ac => text::duration(judgement.time()),
        None => String::new(),
    };
    let name = text::pad(&text::fit(&problem.heading(workspace.settings.language), name_width), name_width);
    let code = text::tint(&text::pad(verdict.label(), 8), verdict);
    let (passed, total) = judgement.score();
    let passed = format!("{passed}/{total}");
    super::line(format!("{} {name} {code} {passed:>7}  {}", text::mark(verdict), detail.dimmed()).trim_end());
}

/// The end of `check --all`.
pub fn summary(verdicts: &[Verdict], not_started: usize, elapsed: Duration) {
    let among = |test: fn(Verdict) -> bool| verdicts.iter().filter(|&&verdict| test(verdict)).count();
    let accepted = among(|verdict| verdict == Verdict::Ac);
    let failed = among(Verdict::is_failure);
    let counts = [
        (failed, pick("failed", "道未通过")),
        (verdicts.len() - accepted - failed, pick("unjudged", "道无法判定")),
        (not_started, pick("not started", "道未开始")),
    ];
    let others = counts
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| say!(", {} {what}", "，{} {what}", text::count(count)));
    let line = say!("{} accepted{}", "{} 道通过{}", text::count(accepted), others.collect::<String>());
    super::line(&format!("\n{} · {:.2} s", line.bold(), elapsed.as_secs_f64()));
}

/// The problem, the language and, where it is not a solution of the problem, the file.
pub fn heading(workspace: &Workspace, problem: &Problem, source: &Source) -> String {
    let file = if solutions::is_solution_of(problem, &source.path) {
        String::new()
    } else {
        let base = if source.path.starts_with(&problem.dir) { &problem.dir } else { &workspace.root };
        format!(" · {}", paths::relative(&source.path, base).display())
    };
    let title = problem.heading(workspace.settings.language);
    format!("{}{}", text::clean(&title).bold(), text::clean(&format!(" · {}{file}", source.language.name())).dimmed())
}

/// How many passed, where any ran.
pub(super) fn score(judgement: &Judgement) -> Option<String> {
    judgement.terms.as_ref()?;
    let (passed, total) = judgement.score();
    let passed = text::count(passed);
    let total = text::count(total);
    Some(match judgement.verdict {
        Verdict::Ac if judgement.has_passed_hidden() => {
            say!("{passed} of {total} passed, hidden tests included", "{passed} / {total} 个用例通过，含隐藏用例")
        }
        Verdict::Ac => {
            say!("{passed} of {total} passed, without hidden tests", "{passed} / {total} 个用例通过，不含隐藏用例")
        }
        _ => say!("{passed} of {total} passed", "{passed} / {total} 个用例通过"),
    })
}

/// The first failures; else the first that were not judged; else the first that printed something.
fn shown_in_full(judgement: &Judgement) -> impl Iterator<Item = &CaseResult> {
    let tests: [fn(&CaseResult) -> bool; 3] = [
        |result| result.verdict.is_failure(),
        |result| result.verdict == Verdict::Unjudged,
        |result| !result.prints.text.is_empty(),
    ];
    let test = tests.into_iter().find(|test| judgement.cases.iter().any(test)).unwrap_or(tests[0]);
    judgement.cases.iter().filter(move |result| test(result)).take(MOST_EXPLAINED)
}

fn verdict_line(workspace: &Workspace, problem: &Problem, judgement: &Judgement, elapsed: Duration) -> String {
    let verdict = judgement.verdict;
    let title = text::tint(verdict.title(), verdict).bold();
    let time = format!("{:.2} s", elapsed.as_secs_f64());
    let line = match score(judgement) {
        Some(score) => format!("{title}  {score} · {time}"),
        None => format!("{title}  {time}"),
    };
    match advice::after_check(workspace, problem, judgement) {
        Some(next) => format!("{line}\n{next}"),
        None => line,
    }
}
