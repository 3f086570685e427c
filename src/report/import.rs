//! The reports of `new`, `add` and `accept`.

use std::io::{self, Write};

use colored::Colorize;

use super::advice::command;
use super::{shown, text};
use crate::judge::Judgement;
use crate::practice::workspace::Workspace;
use crate::problem::compare::Order;
use crate::problem::value::json;
use crate::problem::{MANIFEST, Problem};
use crate::say;
use crate::site::import::accept::Accepted;
use crate::site::import::adopt::Adopted;
use crate::site::import::folder::{Imported, Written};
use crate::site::import::record::{CaseChange, Recorded, Refuted};
use crate::site::import::source::PasteOf;
use crate::site::import::{Blueprint, SignatureSource};
use crate::system::locale::pick;

pub fn ask_for_paste(what: PasteOf) {
    let keys = if cfg!(windows) { pick("Ctrl-Z and Enter", "Ctrl-Z 和回车") } else { "Ctrl-D" };
    let request = match what {
        PasteOf::Problem => {
            say!("Paste the problem, then press {keys} on an empty line.", "请粘贴题目，然后在空行按 {keys}。")
        }
        PasteOf::Case => {
            say!("Paste the case, then press {keys} on an empty line.", "请粘贴用例，然后在空行按 {keys}。")
        }
    };
    _ = writeln!(io::stderr(), "{request}");
}

/// For each problem: what was worked out, what was not, and the next command.
pub fn problems(workspace: &Workspace, imported: &[Imported], adopted: &[Vec<Adopted>]) {
    let blocks: Vec<_> =
        imported.iter().zip(adopted).map(|(imported, code)| problem(workspace, imported, code)).collect();
    super::line(&blocks.join("\n\n"));
}

/// Says that `--solution` named a problem that the folder lacked. Standard output may be JSON.
pub fn made_for_solution(workspace: &Workspace, problem: &Problem) {
    let dir = shown(workspace, &problem.dir);
    let message = say!("Created {dir}, the problem that the file names.", "已按文件所指的题目创建 {dir}。");
    _ = writeln!(io::stderr(), "{message}");
}

/// One case of `add`.
pub fn case(workspace: &Workspace, recorded: &Recorded) {
    let path = shown(workspace, &recorded.path);
    super::line(&match &recorded.change {
        CaseChange::Added => say!("Added {path}", "已添加 {path}"),
        CaseChange::AddedDerived(answer) => {
            say!(
                "Added {path}, with the reference's answer: {}",
                "已添加 {path}，参考解给出的答案是 {}",
                text::fit(answer, 60)
            )
        }
        CaseChange::AddedUnanswered(None) => {
            say!(
                "Added {path} with no answer; it is UNJUDGED until you give one, or run `ojay accept`",
                "已添加 {path}，但没有预期结果；补上答案或运行 `ojay accept` 之前无法判定"
            )
        }
        CaseChange::AddedUnanswered(Some(why)) => {
            say!(
                "Added {path} with no answer, as the reference failed: {}",
                "已添加 {path}，但参考解出错，没有预期结果：{}",
                text::clean(&why.to_string())
            )
        }
        CaseChange::Duplicate => say!("Skipped: {path} is the same case", "已跳过：与 {path} 相同"),
        CaseChange::Answered => say!("Gave {path} this answer", "已为 {path} 补上答案"),
        CaseChange::AlsoValid => say!("Recorded a further valid answer for {path}", "已为 {path} 记下另一个正确答案"),
    });
    refuted(recorded);
}

/// Warns of a reference that the case shows to be wrong.
pub fn refuted(recorded: &Recorded) {
    let Some(Refuted { answer, is_of_key }) = &recorded.refuted else { return };
    let answer = json::excerpt(answer);
    super::warning(&if *is_of_key {
        say!(
            "ojay's reference answers {answer} here; if this case is right, the hidden tests may be wrong, and \
             `hidden = false` in {MANIFEST} turns them off",
            "ojay 的参考解在这里的答案是 {answer}；如果这个用例没错，隐藏用例就可能有误，可在 {MANIFEST} 中写上 `hidden = false` 关闭"
        )
    } else {
        say!(
            "the reference is wrong: it answers {answer} here; fix it, or delete it and run `ojay accept` on a right solution",
            "参考解有误：它在这里的答案是 {answer}；请修正它，或删除后对正确的代码运行 `ojay accept`"
        )
    });
}

pub fn next_check(problem: &Problem) {
    super::line(&say!("Next: {}", "下一步：{}", command("check", problem).bold()));
}

pub fn accepted(workspace: &Workspace, problem: &Problem, accepted: &Accepted) {
    let heading = text::clean(&problem.heading(workspace.settings.language)).bold();
    super::line(&say!("{heading} · accepted on the site", "{heading} · 已在力扣通过"));
    learnt(workspace, accepted);
}

/// What the problem has gained from an accepted solution.
pub fn learnt(workspace: &Workspace, accepted: &Accepted) {
    let mut lines = Vec::new();
    match accepted.reference.as_ref().map(|path| shown(workspace, path)) {
        Some(path) if accepted.is_new_reference => lines
            .push(row(pick("reference", "参考解"), &say!("{path} is now this solution", "已把这份代码存为 {path}"))),
        Some(path) => {
            lines.push(row(
                pick("reference", "参考解"),
                &say!(
                    "{path} was there, and is left alone; to replace it, delete it first",
                    "{path} 已存在，未作改动；要替换请先删除它"
                ),
            ));
        }
        None => {}
    }
    if accepted.answers > 0 {
        lines.push(row(
            pick("answers", "答案"),
            &say!(
                "recorded for {}",
                "已为 {}补上",
                text::counted(accepted.answers, "unjudged case", "个无法判定的用例")
            ),
        ));
    }
    if let Some(signature) = &accepted.confirmed {
        lines.push(row(
            pick("signature", "函数签名"),
            &say!("{signature}, in place of the guess", "{signature}，取代了之前的推测"),
        ));
    }
    lines.iter().for_each(|line| super::line(line));
}

/// Shows the hidden test that a solution fails although the site accepted it.
pub fn overruled(workspace: &Workspace, judgement: &Judgement) {
    if let Some(failure) = judgement.hidden_failure() {
        let advice = pick(
            "The site's word stands. But the solution fails this hidden test, which the site may lack:",
            "以力扣的结果为准。但代码没有通过下面这个隐藏用例，力扣可能没有测到：",
        );
        super::line(&format!(
            "\n{}\n\n{}",
            text::wrap(advice, "", ""),
            super::failure::block(workspace, judgement, failure)
        ));
    }
}

fn problem(workspace: &Workspace, imported: &Imported, adopted: &[Adopted]) -> String {
    let Imported { problem, blueprint, is_new, written, warnings } = imported;
    let heading = text::clean(&problem.heading(workspace.settings.language)).bold();
    let dir = shown(workspace, &problem.dir);
    let title = if *is_new {
        format!("{heading} · {dir}")
    } else {
        say!("{heading} · {dir} was there already", "{heading} · {dir} 已存在")
    };
    let mut lines = vec![title];
    if adopted.is_empty() || !written.files.is_empty() || written.cases > 0 {
        lines.push(row(pick("added", "新增"), &added(written)));
    }
    if written.has_manifest {
        lines.extend(findings(blueprint));
    }

    for Adopted { path, is_solution, repair } in adopted {
        let label = if *is_solution { pick("solution", "代码") } else { pick("attempt", "历史版本") };
        lines.push(row(label, &shown(workspace, path)));
        lines.extend(repair.as_ref().map(|repair| text::caveat_line(&repair.to_string())));
    }
    lines.extend(warnings.iter().map(|warning| text::caveat_line(&warning.to_string())));
    let check = command("check", problem).bold();
    lines.push(match &written.starter {
        Some(file) => say!("Write {dir}/{file}, then run: {check}", "写好 {dir}/{file} 后运行：{check}"),
        None => say!("Next: {check}", "下一步：{check}"),
    });
    lines.join("\n")
}

fn added(written: &Written) -> String {
    let mut added = written.files.clone();
    if written.cases > 0 {
        added.insert(0, text::counted(written.cases, "case", "个用例"));
    }
    if added.is_empty() { say!("nothing", "无") } else { added.join(pick(", ", "，")) }
}

fn findings(blueprint: &Blueprint) -> Vec<String> {
    let manifest = &blueprint.manifest;
    let Some((signature, source)) = manifest.signature.as_ref().zip(blueprint.source) else { return Vec::new() };
    let signature = match source {
        SignatureSource::Bank => say!("{signature}, from the hidden tests", "{signature}，来自隐藏用例"),
        SignatureSource::Site => say!("{signature}, from the site", "{signature}，来自力扣"),
        SignatureSource::Code { language, .. } => {
            say!("{signature}, from the {language} code", "{signature}，来自 {language} 代码")
        }
        SignatureSource::Examples => say!("{signature}, guessed from the examples", "{signature}，根据示例推测"),
        SignatureSource::Manifest => say!("{signature}, from {MANIFEST}", "{signature}，来自 {MANIFEST}"),
    };
    let order = match manifest.compare.unwrap_or_default() {
        Order::Exact => pick("exact", "完全一致"),
        Order::AnyOrder => pick("any-order", "任意顺序（any-order）"),
        Order::AnyOrderNested => pick("any-order-nested", "内外层均可任意顺序（any-order-nested）"),
        Order::AnyValid => pick("any-valid", "答案不唯一（any-valid）"),
    };
    let mut compare = vec![order.to_owned()];
    compare.extend(manifest.tolerance.map(|tolerance| say!("within {tolerance:e}", "误差不超过 {tolerance:e}")));
    compare.extend(blueprint.evidence.as_ref().map(|words| say!("from “{}”", "依据“{}”", text::fit(words, 140))));
    let mut rows = vec![
        row(pick("signature", "函数签名"), &signature),
        row(pick("compare", "比较方式"), &compare.join(pick(", ", "，"))),
    ];
    if !manifest.constraints.is_empty() {
        let mut parts = vec![text::counted(manifest.constraints.len(), "line", "条")];
        parts.extend(
            blueprint
                .flattened
                .restored
                .iter()
                .map(|(flat, power)| say!("{flat} read as {power}", "{flat} 按 {power} 理解")),
        );
        rows.push(row(pick("constraints", "约束"), &parts.join(pick(", ", "，"))));
    }
    rows
}

pub(super) fn row(label: &str, value: &str) -> String {
    text::wrap(&text::clean(value), &format!("  {}", text::pad(label, 13)), &" ".repeat(15))
}
