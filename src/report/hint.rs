//! The report of `hint`: the lessons of the pitfalls that fit, the key's idea, or its answer.

use colored::Colorize;

use super::{advice, check, text};
use crate::judge::{Judgement, Verdict};
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::problem::bank::Key;
use crate::say;
use crate::stress::hint::{Evidence, Matches};
use crate::system::locale::pick;

/// The key's idea is shown only if no pitfall fits.
pub fn print(workspace: &Workspace, problem: &Problem, judgement: &Judgement, matches: &Matches, key: Option<&Key>) {
    let locale = workspace.settings.language;
    for (name, error) in &matches.passed_over {
        super::warning(&say!("the pitfall {name} is passed over: {}", "已跳过错解 {name}：{}", super::describe(error)));
    }
    let mut blocks = vec![check::heading(workspace, problem, &judgement.source)];
    for (pitfall, evidence) in &matches.fits {
        blocks.push(lesson(&pitfall.name, Some(reason(*evidence)), pitfall.lesson(locale)));
    }
    if (key.is_none() || matches.tried > 0)
        && let Some(remark) = remark(workspace, problem, judgement, matches)
    {
        blocks.push(text::wrap(&remark, "", ""));
    }
    if matches.fits.is_empty()
        && let Some(key) = key
    {
        let answer = say!(
            "`{} --answer` shows a whole solution, in Rust",
            "`{} --answer` 可查看完整的 Rust 解答",
            advice::command("hint", problem)
        );
        blocks.push(lesson(pick("The idea", "思路"), None, key.idea(locale)));
        blocks.push(text::wrap_commands(&answer).dimmed().to_string());
    }
    super::line(&blocks.join("\n\n"));
}

pub fn answer(workspace: &Workspace, problem: &Problem, code: &str) {
    let heading = text::clean(&problem.heading(workspace.settings.language)).bold();
    super::line(&format!("{heading}\n\n{}", text::clean_lines(code.trim_end())));
}

pub fn progress() {
    super::progress::show(|| say!("running the known mistakes", "正在运行常见错解"));
}

fn lesson(title: &str, aside: Option<String>, body: &str) -> String {
    let mut title = text::clean(title).yellow().bold().to_string();
    if let Some(aside) = aside {
        title += &format!("  {}", aside.dimmed());
    }
    format!("{}\n{}", text::wrap(&title, "", "  "), text::wrap(&text::clean_lines(body), "  ", "  "))
}

fn remark(workspace: &Workspace, problem: &Problem, judgement: &Judgement, matches: &Matches) -> Option<String> {
    let stress = advice::stress(workspace, problem, judgement);
    Some(match matches.fits.len() {
        0 if judgement.verdict == Verdict::Ac => say!(
            "No hint: the solution passes its {}, and nothing more was tried. `{stress}` looks for an input that fails.",
            "没有提示：代码通过了 {}，没有再试别的。`{stress}` 可以继续寻找反例。",
            text::counted(judgement.total(), "case", "个用例")
        ),
        0 if matches.tried == 0 => {
            say!(
                "No hint: this problem has no pitfalls. `{stress}` finds a small input that fails.",
                "没有提示：这道题没有收录常见错解。`{stress}` 可以找出一组出错的小规模输入。"
            )
        }
        0 => say!(
            "No known mistake fits: the solution behaves like none of {}. `{stress}` finds a small input that fails.",
            "代码的表现与收录的 {}都不同。`{stress}` 可以找出一组出错的小规模输入。",
            text::counted(matches.tried, "pitfall", "份常见错解")
        ),
        1 => return None,
        _ => say!("The cases cannot tell these mistakes apart.", "现有用例无法区分这几种错误。"),
    })
}

fn reason(evidence: Evidence) -> String {
    let count = |cases: usize| text::counted(cases, "case", "个用例");
    match evidence {
        Evidence::Answers(cases) => say!("gives your wrong answer on {}", "在 {}上与你的错误答案相同", count(cases)),
        Evidence::Crashes(cases) => say!("crashes as yours does on {}", "在 {}上与你的代码一样出错", count(cases)),
        Evidence::Overflows(cases) => {
            say!("overflows as yours does on {}", "在 {}上与你的代码一样溢出", count(cases))
        }
        Evidence::Inputs(cases) => {
            say!("fails just where yours does, on {}", "恰好在你出错的 {}上出错", count(cases))
        }
        Evidence::Pace => say!("is right, and slows down as yours does", "答案正确，但和你的代码一样会变慢"),
    }
}
