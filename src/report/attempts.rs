//! The reports of `start` and `attempts`: what was kept, and how two solutions differ.

use std::path::Path;
use std::time::Duration;

use colored::Colorize;
use serde_json::json;
use similar::{ChangeTag, TextDiff};

use super::{advice, shown, text};
use crate::practice::journal::attempts::Annotated;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::say;
use crate::system::locale::pick;

pub fn started(workspace: &Workspace, problem: &Problem, solution: &Path, kept: Option<&Path>, is_timed: bool) {
    let clock = if is_timed { pick("The clock is running. ", "开始计时。") } else { "" };
    let next = say!("{clock}Write {}, then:", "{clock}写好 {} 后运行：", shown(workspace, solution));
    let command = advice::command("check", problem);
    super::line(&format!("\n{}{}\n  {command}", keeping(workspace, kept), wrap(&next).bold()));
}

pub fn restored(workspace: &Workspace, number: usize, solution: &Path, kept: Option<&Path>) {
    super::line(&say!(
        "{}Attempt {number} is now {}.",
        "{}已把第 {number} 个历史版本恢复为 {}。",
        keeping(workspace, kept),
        shown(workspace, solution)
    ));
}

pub fn list(workspace: &Workspace, problem: &Problem, all: &[Annotated]) {
    let mut lines = vec![text::clean(&problem.heading(workspace.settings.language)).bold().to_string()];
    for listed in all {
        let kept_at = match listed.attempt.kept_at() {
            Some(time) => time.strftime("%Y-%m-%d %H:%M").to_string(),
            None => shown(workspace, &listed.attempt.path),
        };
        let verdict = listed
            .verdict
            .map_or(pick("not judged", "未评测").dimmed(), |verdict| text::tint(verdict.label(), verdict));
        let mut line = format!("{:>3}  {kept_at}  {}  {verdict}", listed.number, listed.attempt.language.name());
        if listed.examples_only {
            line += pick("  examples only", "  仅示例");
        }
        if listed.is_present {
            line += pick("  present", "  当前");
        }
        lines.push(line);
    }
    let next = match all.iter().rfind(|listed| !listed.is_present).map(|listed| listed.number) {
        Some(last) => {
            say!("--diff {last} compares, --restore {last} brings back", "--diff {last} 对比，--restore {last} 恢复")
        }
        None if all.is_empty() => say!(
            "No attempts yet: `start` keeps one, and so does each new AC.",
            "还没有历史版本：每次 `start` 和每份新通过的代码都会留下一个。"
        ),
        None => return super::line(&lines.join("\n")),
    };
    super::line(&format!("{}\n\n{}", lines.join("\n"), wrap(&next).dimmed()));
}

pub fn json(workspace: &Workspace, all: &[Annotated]) {
    for listed in all {
        super::json::print(&json!({
            "number": listed.number,
            "file": workspace.relative(&listed.attempt.path).to_string_lossy(),
            "language": listed.attempt.language.name(),
            "kept_at": listed.attempt.kept_at(),
            "verdict": listed.verdict,
            "present": listed.is_present,
        }));
    }
}

/// Each side is a file and its text.
pub fn diff(workspace: &Workspace, old: (&Path, &str), new: (&Path, &str)) {
    let [old_text, new_text] = [old.1, new.1].map(|code| text::clean_lines(code) + "\n");
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&old_text, &new_text);
    let mut lines = Vec::new();
    for hunk in diff.unified_diff().iter_hunks() {
        lines.push(hunk.header().to_string().cyan().to_string());
        lines.extend(hunk.iter_changes().map(|change| {
            let line = change.value().trim_end_matches('\n');
            match change.tag() {
                ChangeTag::Equal => format!(" {line}"),
                ChangeTag::Delete => format!("-{line}").red().to_string(),
                ChangeTag::Insert => format!("+{line}").green().to_string(),
            }
        }));
    }
    if lines.is_empty() {
        return super::line(pick("They read the same.", "两份代码相同。"));
    }
    let names = format!("--- {}\n+++ {}", shown(workspace, old.0), shown(workspace, new.0));
    super::line(&format!("{}\n{}", names.bold(), lines.join("\n")));
}

fn keeping(workspace: &Workspace, kept: Option<&Path>) -> String {
    kept.map(|path| wrap(&say!("The old solution is kept as {}", "原来的代码已存为 {}", shown(workspace, path))) + "\n")
        .unwrap_or_default()
}

/// Breaks only at spaces, so that a path can be clicked or copied.
fn wrap(sentence: &str) -> String {
    text::wrap_message(sentence, text::columns()).join("\n")
}
