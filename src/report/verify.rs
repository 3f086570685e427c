//! The report of `verify`: a line for each thing checked, and the evidence for each fault.

use std::time::Duration;

use colored::{ColoredString, Colorize};

use super::{check, failure, text};
use crate::judge::{Judgement, MARGIN, Verdict};
use crate::practice::workspace::Workspace;
use crate::problem::value::json;
use crate::say;
use crate::stress::verify::{self, Fact, Finding, Soundness, TestStats};
use crate::system::locale::pick;

/// One problem. Where `brief`, only what is not sound is listed.
pub fn print(workspace: &Workspace, heading: &str, findings: &[Finding], brief: bool) {
    let heading = text::clean(heading);
    let heading =
        if brief { format!("{} {heading}", mark(verify::soundness(findings))) } else { heading.bold().to_string() };
    let is_listed = |finding: &&Finding| !brief || finding.fact.soundness() != Soundness::Sound;
    let listed: Vec<_> = findings.iter().filter(is_listed).collect();
    let widest = listed.iter().map(|finding| text::width(&finding.subject.to_string())).max().unwrap_or(0);
    let width = widest.min(text::columns() / 3);
    let mut lines = vec![heading];
    for Finding { subject, fact } in &listed {
        let start =
            format!("  {} {}  ", mark(fact.soundness()), text::pad(&text::fit(&subject.to_string(), width), width));
        lines.push(text::wrap(&text::clean_lines(&words(workspace, fact)), &start, &" ".repeat(width + 6)));
    }
    let evidence: Vec<_> = listed.iter().filter_map(|finding| evidence(workspace, &finding.fact)).collect();
    lines.extend(evidence.iter().map(|block| format!("\n{block}")));
    if brief && !evidence.is_empty() {
        lines.push(String::new());
    }
    super::line(&lines.join("\n"));
}

/// The last line.
pub fn summary(results: &[Soundness], elapsed: Duration) {
    let words = [
        (Soundness::Sound, pick("sound", "无误")),
        (Soundness::Unchecked, pick("not fully checked", "未完全校验")),
        (Soundness::Faulty, pick("faulty", "有误")),
    ];
    let counts = words.into_iter().filter_map(|(soundness, word)| {
        let is_counted =
            |&&found: &&Soundness| found == soundness || (found, soundness) == (Soundness::Remarked, Soundness::Sound);
        let count = results.iter().filter(is_counted).count();
        if count == 0 {
            return None;
        }
        Some(text::tint(&say!("{} {word}", "{}{word}", text::counted(count, "problem", "道题")), verdict(soundness)))
    });
    let counts: Vec<_> = counts.map(|count| count.bold().to_string()).collect();
    super::line(&format!("\n{} · {:.2} s", counts.join(pick(", ", "，")), elapsed.as_secs_f64()));
}

fn words(workspace: &Workspace, fact: &Fact) -> String {
    match fact {
        Fact::ValidCases(count) => say!("{} valid", "{} 个有效", text::count(*count)),
        Fact::NoCases => say!(
            "there are none; put NAME.in and NAME.out in the problem's cases/",
            "没有用例；请把 NAME.in 和 NAME.out 放进题目的 cases/ 目录"
        ),
        Fact::InvalidCase(case) => failure::invalid_line(workspace, case),
        Fact::Forbidden(case, breach) => match &case.path {
            Some(path) => format!("{}: {breach}", workspace.relative(path).display()),
            None => breach.to_string(),
        },
        Fact::NoReference => say!(
            "there is none, so the expected answers are unchecked; add reference.rs",
            "没有参考解，预期结果未经核对；请添加 reference.rs"
        ),
        Fact::Reference(judgement, _) if judgement.verdict != Verdict::Ac => outcome(judgement),
        Fact::Reference(judgement, has_margin) => {
            let figures = say!(
                "AC in {} and {}",
                "AC，用时 {}，内存 {}",
                text::duration(judgement.time()),
                text::bytes(judgement.memory())
            );
            if *has_margin {
                figures
            } else {
                say!("{figures}, which is more than 1/{MARGIN} of a limit", "{figures}，超过了限制的 1/{MARGIN}")
            }
        }
        Fact::Pitfall(judgement, declared) if judgement.verdict == *declared => outcome(judgement),
        Fact::Pitfall(judgement, declared) if judgement.verdict == Verdict::Ac => {
            say!(
                "declares {declared}, but passes, in {} at most; add a case that it fails",
                "声明为 {declared}，却通过了，最长用时 {}；请添加一个它过不了的用例",
                text::duration(judgement.time())
            )
        }
        Fact::Pitfall(judgement, declared) => {
            say!("declares {declared}, but gets {}", "声明为 {declared}，实际是 {}", outcome(judgement))
        }
        Fact::Agreed(0) => say!("it answered no generated input in time", "在所有生成的输入上都超时了"),
        Fact::Generated(count) => {
            say!("the reference answers {} generated ones", "参考解算出了 {} 组生成输入的答案", text::count(*count))
        }
        Fact::Agreed(count) => say!(
            "agrees with the reference on {}",
            "在 {}上与参考解一致",
            text::counted(*count, "small input", "组小规模输入")
        ),
        Fact::Contradicted(judgement, is_certain) => {
            let caveat =
                if *is_certain { "" } else { pick(", which may be invalid", "（该输入可能不合题意）") };
            if judgement.verdict == Verdict::Wa && judgement.cases[0].case.expected.is_some() {
                say!(
                    "disagrees with the reference on a generated input{caveat}; `expected` is the pitfall's",
                    "在一组生成的输入上与参考解不一致{caveat}；“预期结果”是这份错解的输出"
                )
            } else {
                say!(
                    "the reference gets {} on a generated input{caveat}",
                    "参考解在一组生成的输入上得到 {}{caveat}",
                    judgement.verdict
                )
            }
        }
        Fact::Crashed(input, why) => {
            say!("it fails on the input {}: {why}", "在输入 {} 上出错：{why}", json::excerpt(input.json()))
        }
        Fact::Caveat(caveat) => caveat.to_string(),
        Fact::HiddenTests(stats) => test_stats(stats),
        Fact::Key(fault) => fault.to_string(),
        Fact::NotGenerated(error) | Fact::Unusable(error) => super::describe(error),
    }
}

fn test_stats(stats: &TestStats) -> String {
    say!(
        "{} of {}, the longest input {}; {}, the commonest in {:.0}%; the reference takes {}",
        "{}共 {}，最长的输入 {}；{}，最常见的占 {:.0}%；参考解用时 {}",
        text::counted(stats.count, "test", "个用例"),
        text::bytes(stats.bytes as u64),
        text::bytes(stats.longest_input as u64),
        text::counted(stats.different_answers, "different answer", "种不同答案"),
        stats.commonest_share * 100.0,
        text::duration(stats.time)
    )
}

fn outcome(judgement: &Judgement) -> String {
    match judgement.first_failure() {
        Some(failed) => say!("{} at {}", "{}，用例 {}", judgement.verdict, failed.case.name),
        None => judgement.verdict.to_string(),
    }
}

fn evidence(workspace: &Workspace, fact: &Fact) -> Option<String> {
    let (Fact::Reference(judgement, _) | Fact::Pitfall(judgement, _) | Fact::Contradicted(judgement, _)) = fact else {
        return None;
    };
    if fact.soundness() == Soundness::Sound {
        return None;
    }
    let unjudged = || judgement.cases.iter().find(|result| result.verdict == Verdict::Unjudged);
    let case = judgement.first_failure().or_else(unjudged).map(|result| failure::block(workspace, judgement, result));
    case.or_else(|| judgement.compile_error.as_ref().map(check::compile_error))
}

fn mark(soundness: Soundness) -> ColoredString {
    text::mark(verdict(soundness))
}

/// The verdict whose colour and sign a soundness borrows.
fn verdict(soundness: Soundness) -> Verdict {
    match soundness {
        Soundness::Sound => Verdict::Ac,
        Soundness::Remarked | Soundness::Unchecked => Verdict::Unjudged,
        Soundness::Faulty => Verdict::Wa,
    }
}
