//! The report of `new` on a folder of old solutions.

use std::collections::BTreeMap;
use std::path::PathBuf;

use colored::Colorize;

use super::import::row;
use super::{progress, text};
use crate::say;
use crate::site::import::collection::{Collected, ImportProgress, REVIEWS_A_DAY};
use crate::site::import::saved::Unplaced;
use crate::system::locale::pick;

/// Past this many, the files of a language that ojay does not judge share a row.
const MOST_LISTED: usize = 3;

pub fn follow(step: ImportProgress) {
    progress::show(|| match step {
        ImportProgress::Reading { done, total } => say!("{done} of {total} files read", "已读取 {done}/{total} 个文件"),
        ImportProgress::Writing { done, total } => {
            say!("{done} of {total} problems written", "已写入 {done}/{total} 道题")
        }
    });
}

pub fn print(collected: &Collected) {
    let Collected { solutions, attempts, known, cases, new_problems, without_key, reviews, unplaced } = collected;
    let problems = |count| text::counted(count, "problem", "道题");
    let files = |count| text::counted(count, "file", "个文件");
    let imported = text::counted(solutions + attempts, "solution", "份代码");
    let mut lines = vec![say!("Imported {imported}", "已导入 {imported}").bold().to_string()];
    let as_attempts = say!(
        "{attempts} of them, as the problem has a solution in that language",
        "其中 {attempts} 份，因为该题已有同一语言的代码"
    );
    let counts = [
        (new_problems, pick("new", "新增"), problems(*new_problems)),
        (cases, pick("cases", "用例"), text::count(*cases)),
        (attempts, pick("attempts", "历史版本"), as_attempts),
        (known, pick("skipped", "跳过"), say!("{} imported before", "{}此前已导入", files(*known))),
        (
            without_key,
            pick("cases only", "仅用例"),
            say!("{} with no hidden tests", "{}没有隐藏用例", problems(*without_key)),
        ),
    ];
    lines.extend(counts.iter().filter(|(count, ..)| **count > 0).map(|(_, label, value)| row(label, value)));
    if let (Some(first), Some(last)) = (reviews.first(), reviews.last()) {
        let days = say!(
            "{REVIEWS_A_DAY} a day at most, from {first} to {last}",
            "{first} 至 {last}，每天至多 {REVIEWS_A_DAY} 道"
        );
        lines.push(row(pick("reviews", "复习"), &days));
    }
    if solutions + attempts + known > 0 {
        lines.push(say!("Next: {}", "下一步：{}", "ojay check --all".bold()));
    }
    if !unplaced.is_empty() {
        lines.push(format!("\n{}", say!("Not placed: {}", "未能导入：{}", files(unplaced.len())).yellow()));
        lines.extend(table(unplaced));
    }
    if unplaced.iter().any(|(_, why)| matches!(why, Unplaced::NoProblem)) {
        let advice = pick(
            "If one is a solution, start its name with the problem's number and import again.",
            "如果其中有题解，请在文件名开头加上题号，再导入一次。",
        );
        lines.push(text::wrap(advice, "", ""));
    }
    super::line(&lines.join("\n"));
}

fn table(unplaced: &[(PathBuf, Unplaced)]) -> Vec<String> {
    let mut by_extension = BTreeMap::new();
    for (_, why) in unplaced {
        if let Unplaced::OtherLanguage(extension) = why {
            by_extension.entry(extension).or_insert((0, why)).0 += 1;
        }
    }
    by_extension.retain(|_, (count, _)| *count > MOST_LISTED);
    let is_folded = |why: &Unplaced| matches!(why, Unplaced::OtherLanguage(its) if by_extension.contains_key(its));
    let single = unplaced.iter().filter(|(_, why)| !is_folded(why));
    let mut rows: Vec<_> = single.map(|(path, why)| (text::clean(&path.to_string_lossy()).into_owned(), why)).collect();
    rows.extend(by_extension.iter().map(|(extension, &(count, why))| (format!("*.{extension} ({count})"), why)));
    let width = rows.iter().map(|(name, _)| text::width(name)).max().unwrap_or(0).min(text::columns() / 2);
    let indent = " ".repeat(width + 4);
    let line = |(name, why): &(String, &Unplaced)| {
        let why = why.to_string();
        if text::width(name) > width {
            format!("  {name}\n{}", text::wrap(&text::clean(&why), &indent, &indent))
        } else {
            text::wrap(&text::clean(&why), &format!("  {}  ", text::pad(name, width)), &indent)
        }
    };
    rows.iter().map(line).collect()
}
