//! What several commands say of the journal: its warnings, and the words for a solve or a day.

use std::path::Path;

use colored::Colorize;

use super::text;
use crate::practice::journal::record::Change;
use crate::practice::journal::{Day, Effort, Faults, Review};
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::say;
use crate::system::locale::pick;

/// A journal that cannot be written is a warning: the command's own result stands.
pub fn or_warn<T: Default>(recorded: anyhow::Result<T>) -> T {
    recorded.unwrap_or_else(|error| {
        super::warning(&say!("the journal is incomplete: {}", "练习记录不完整：{}", super::describe(&error)));
        T::default()
    })
}

pub fn faults(workspace: &Workspace, faults: &Faults) {
    for bad in &faults.first {
        let line = bad.line.map(|line| format!(":{line}")).unwrap_or_default();
        super::warning(&say!(
            "{}{line}: skipped: {}",
            "{}{line}: 已跳过：{}",
            workspace.relative(&bad.path).display(),
            bad.fault
        ));
    }
    if faults.count > faults.first.len() {
        let more = text::counted(faults.count - faults.first.len(), "more line", "行");
        super::warning(&say!(
            "skipped {more} of the journal; fix or delete those above to see them",
            "练习记录中还跳过了 {more}；修正或删除上面几行后即可看到"
        ));
    }
}

/// What a new entry changed, where that is news.
pub fn change(problem: &Problem, change: Change) {
    let news = match change {
        Change::None => return,
        Change::Solved(spent) => say!(
            "Solved: {}. `ojay diary` writes up the day.",
            "已解答：{}。`ojay diary` 可生成今天的日记。",
            effort(spent)
        ),
        Change::Withdrawn => say!(
            "This code's AC on the examples of {} is withdrawn.",
            "这份代码此前只通过了 {} 的示例，那次通过记录已撤销。",
            problem.name
        ),
    };
    super::line(&text::wrap(&text::clean(&news), "", ""));
}

pub fn graded(heading: &str, review: &Review, today: Day) {
    let grade = review.grade;
    let due = review.due;
    let review = if due < today {
        say!("review due since {due}", "{due} 起待复习")
    } else {
        say!("review {} ({due})", "{}复习（{due}）", when(due, today))
    };
    super::line(&facts(&[text::clean(heading).bold().to_string(), say!("graded {grade}", "自评{grade}"), review]));
}

pub fn noted(heading: &str, is_pitfall: bool) {
    let kind = if is_pitfall { pick("pitfall", "易错点") } else { pick("remark", "笔记") };
    super::line(&say!("Noted a {kind} on {}.", "已为 {} 记下一条{kind}。", text::clean(heading).bold()));
}

pub fn wrote(file: &Path) {
    super::line(&say!("Wrote {}.", "已写入 {}。", text::clean(&file.to_string_lossy())));
}

/// `23 min, 2 failed attempts, a hint`.
pub(super) fn effort(effort: Effort) -> String {
    let mut parts = Vec::new();
    match effort.minutes {
        Some(0) => parts.push(say!("<1 min", "不到 1 分钟")),
        Some(minutes) => parts.push(say!("{minutes} min", "{minutes} 分钟")),
        None => {}
    }
    if effort.is_first_try() {
        parts.push(say!("first try", "一次通过"));
    }
    if effort.failed_attempts > 0 {
        parts.push(text::counted(effort.failed_attempts as usize, "failed attempt", "次未通过"));
    }
    if effort.hint_used {
        parts.push(say!("a hint", "看过提示"));
    }
    parts.join(pick(", ", "，"))
}

/// `tomorrow`, `in 3 days`, `3 days ago`.
pub(super) fn when(day: Day, today: Day) -> String {
    match day - today {
        0 => say!("today", "今天"),
        1 => say!("tomorrow", "明天"),
        -1 => say!("yesterday", "昨天"),
        ahead @ 2.. => say!("in {ahead} days", "{ahead} 天后"),
        behind => say!("{} days ago", "{} 天前", -behind),
    }
}

/// Joins facts with dots, and breaks the line only between them.
pub(super) fn facts(facts: &[String]) -> String {
    let mut lines = Vec::<String>::new();
    let columns = text::columns();
    for fact in facts {
        match lines.last_mut() {
            Some(line) if text::width(line) + 3 + text::width(fact) <= columns => *line += &format!(" · {fact}"),
            _ => lines.push(fact.clone()),
        }
    }
    lines.join("\n")
}
