//! The words for what `add` and `accept` refuse.

use std::fmt::{self, Display, Formatter};

use crate::say;
use crate::site::import::accept::{LikelyCause, NotAccepted};
use crate::site::import::record::{AddError, AddWarning, CasePart};

impl Display for AddError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::KeyDisagrees(answer) => say!(
                f,
                "nothing was added: ojay's reference answers {answer}; leave `--expected` out, or, if the site says \
                 otherwise, paste its result into `ojay add`",
                "未添加：ojay 的参考解给出的答案是 {answer}；请去掉 `--expected`；如果力扣的答案确实不同，请把它的结果粘贴给 `ojay add`"
            ),
            Self::NoSignature => {
                say!(
                    f,
                    "there is no signature to check the case against; set `signature` in problem.toml",
                    "没有函数签名，无法校验用例；请在 problem.toml 中设置 `signature`"
                )
            }
            Self::UnreadableSolution(error) => say!(
                f,
                "there is no signature to check the case against; set `signature` in problem.toml, \
                 or fix the solution:\n{error}",
                "没有函数签名，无法校验用例；请在 problem.toml 中设置 `signature`，或先修正代码：\n{error}"
            ),
            Self::OneAnswerFor(cases) => say!(
                f,
                "the paste has {cases} cases, and `--expected` answers one",
                "粘贴的内容里有 {cases} 个用例，而 `--expected` 只能对应一个"
            ),
            Self::CutShort(CasePart::Input) => say!(
                f,
                "the input is cut short, as the site does with long values; \
                 use the copy button beside it, or \"Use Testcase\", and copy it whole",
                "输入不完整（力扣会截断过长的值）；请点旁边的复制按钮或“添加到测试用例”，复制完整内容"
            ),
            Self::CutShort(CasePart::Expected) => say!(
                f,
                "the expected answer is cut short, as the site does with long values; \
                 copy it whole, or give the input alone",
                "预期结果不完整（力扣会截断过长的值）；请复制完整内容，或只提供输入"
            ),
            Self::Misfit { part: CasePart::Input, signature, line, column, misfit } => {
                say!(
                    f,
                    "the input does not fit {signature}\n  line {line}, column {column}: {misfit}",
                    "输入与 {signature} 不符\n  第 {line} 行第 {column} 列：{misfit}"
                )
            }
            Self::Misfit { part: CasePart::Expected, signature, line, column, misfit } => {
                say!(
                    f,
                    "the expected answer does not fit {signature}\n  line {line}, column {column}: {misfit}",
                    "预期结果与 {signature} 不符\n  第 {line} 行第 {column} 列：{misfit}"
                )
            }
            Self::Unanswerable(breach) => {
                say!(
                    f,
                    "{breach}, so the reference cannot answer it; to add it all the same, give `--expected`",
                    "{breach}，参考解无法作答；仍要添加，请给出 `--expected`"
                )
            }
            Self::Contradicts { file, known, given } => {
                say!(
                    f,
                    "{file} gives {known} for this input, and not {given}; edit that file if it is wrong",
                    "这组输入在 {file} 中的答案是 {known}，不是 {given}；如果是文件有误，请直接修改它"
                )
            }
        }
    }
}

impl Display for AddWarning {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::AnswerCutShort => say!(
                f,
                "the site has cut the expected answer short, so it is left out",
                "预期结果被力扣截断了，因此没有保存"
            ),
            Self::Breach(breach) => write!(f, "{breach}"),
        }
    }
}

impl Display for NotAccepted {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let verdict = self.verdict;
        match self.cause {
            LikelyCause::SolutionFile => say!(
                f,
                "nothing was recorded, as the solution gets {verdict} here; \
                 put the code that the site accepted in the solution file",
                "代码在本地的结果是 {verdict}，未作记录；请把在力扣通过的那份代码放进 solution 文件"
            ),
            LikelyCause::Order => say!(
                f,
                "nothing was recorded, as the solution gets {verdict} here; \
                 if the site takes any order, set `compare = \"any-order\"` in problem.toml",
                "代码在本地的结果是 {verdict}，未作记录；如果题目允许任意顺序，请在 problem.toml 中设置 `compare = \"any-order\"`"
            ),
            LikelyCause::Limit => say!(
                f,
                "nothing was recorded, as the solution gets {verdict} here; \
                 if this is the code that the site accepted, raise the limit in problem.toml, or use `--force`",
                "代码在本地的结果是 {verdict}，未作记录；如果它确实在力扣通过了，请在 problem.toml 中放宽限制，或加上 `--force`"
            ),
            LikelyCause::CaseOrComparison => say!(
                f,
                "nothing was recorded, as the solution gets {verdict} here; \
                 if this is the code that the site accepted, fix the case or `compare` in problem.toml, or use `--force`",
                "代码在本地的结果是 {verdict}，未作记录；如果它确实在力扣通过了，请修正用例或 problem.toml 中的 `compare`，或加上 `--force`"
            ),
        }
    }
}
