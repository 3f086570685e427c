//! The words for what is wrong with a case's files.

use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;

use crate::problem::case::quota::{Excess, MAX_CASES, MAX_TOTAL_BYTES, QuotaFull};
use crate::problem::case::{CaseFault, UnreadCase, UnreadReason};
use crate::say;

impl Display for CaseFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            CaseFault::Unreadable(error) => say!(f, "cannot read it: {}", "无法读取：{}", super::io_error(error)),
            CaseFault::Syntax(error) => error.fmt(f),
            CaseFault::TooMany => Excess::Cases.fmt(f),
            CaseFault::NoInput(name) => {
                say!(f, "there is no input for it; wanted {name}.in", "缺少对应的输入文件 {name}.in")
            }
            CaseFault::SeveralInputs(paths) => {
                say!(
                    f,
                    "the case has several input files ({}); keep one",
                    "这个用例有多个输入文件（{}），请只保留一个",
                    file_names(paths)
                )
            }
            CaseFault::SeveralExpected(paths) => {
                say!(
                    f,
                    "the case has several expected files ({}); keep one",
                    "这个用例有多个预期结果文件（{}），请只保留一个",
                    file_names(paths)
                )
            }
            CaseFault::SharedFolder { folder, problems } => {
                say!(
                    f,
                    "cases/{folder} fits several problems; rename it to one of {}",
                    "cases/{folder} 对应多道题；请改名为以下之一：{}",
                    problems.join(", ")
                )
            }
        }
    }
}

impl Display for UnreadCase {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let path = self.path.display();
        match self.reason {
            UnreadReason::FitsNoProblem => say!(
                f,
                "{path} fits no problem, so its cases never run; rename it",
                "{path} 不对应任何题目，其中的用例不会运行；请改名"
            ),
            UnreadReason::InNoFolder => {
                say!(
                    f,
                    "{path} is not read; move it into a folder named for its problem, cases/PROBLEM/",
                    "未读取 {path}；请把它移到以题目命名的目录 cases/题目名/ 下"
                )
            }
            UnreadReason::BesideCases => say!(
                f,
                "{path} is not read; move it into the problem's cases/",
                "未读取 {path}；请把它移到题目的 cases/ 目录下"
            ),
            UnreadReason::UnknownName => {
                say!(
                    f,
                    "{path} is not read; name a case's input NAME.in, and its answer NAME.out",
                    "未读取 {path}；输入文件应命名为 NAME.in，答案文件为 NAME.out"
                )
            }
            UnreadReason::NotABundle => {
                say!(
                    f,
                    "{path} is not read; start each case with `input:`, and its answer with `output:`",
                    "未读取 {path}；每个用例应以 `input:` 开头，答案以 `output:` 开头"
                )
            }
            UnreadReason::NoOutput { line } => {
                say!(
                    f,
                    "the case at {path}:{line} is not read; give its answer after `output:`",
                    "未读取 {path}:{line} 处的用例；请在 `output:` 之后写上答案"
                )
            }
        }
    }
}

impl Display for Excess {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let limit = MAX_TOTAL_BYTES >> 20;
        match self {
            Excess::Cases => say!(
                f,
                "the problem has more than the limit of {MAX_CASES} cases; remove some",
                "本题的用例超过了 {MAX_CASES} 个的上限；请删除一些"
            ),
            Excess::Bytes { total, largest } => say!(
                f,
                "the problem's cases have {} MiB, past the limit of {limit} MiB; remove some (the largest is {largest})",
                "本题的用例共 {} MiB，超过了 {limit} MiB 的上限；请删除一些（最大的是 {largest}）",
                total.div_ceil(1 << 20)
            ),
            Excess::Expansion => say!(
                f,
                "the problem's cases together expand past the limit of {limit} MiB; remove some, or shorten their \
                 repeats",
                "本题的用例展开后合计超过了 {limit} MiB 的上限；请删除一些，或减少其中的重复次数"
            ),
        }
    }
}

impl Display for QuotaFull {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        say!(
            f,
            "the case is not saved, since a problem may have {MAX_CASES} cases and {} MiB of them; remove some first",
            "用例未保存：每道题最多 {MAX_CASES} 个用例，合计 {} MiB；请先删除一些",
            MAX_TOTAL_BYTES >> 20
        )
    }
}

fn file_names(paths: &[PathBuf]) -> String {
    let names: Vec<_> = paths.iter().map(|path| path.file_name().unwrap_or_default().to_string_lossy()).collect();
    names.join(", ")
}
