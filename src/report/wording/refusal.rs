//! The words with which the commands of the practice folder refuse.

use std::fmt::{self, Display, Formatter};

use crate::practice::refusal::Refusal;
use crate::say;

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::EmptyDay { day, nearest } => {
                say!(
                    f,
                    "nothing was checked or noted on {day}; try `ojay diary {nearest}`",
                    "{day} 没有评测或笔记；试试 `ojay diary {nearest}`"
                )
            }
            Refusal::EmptyJournal => say!(
                f,
                "nothing has been checked yet; `ojay today` suggests a problem",
                "还没有评测记录；`ojay today` 会推荐一道题"
            ),
            Refusal::PostExists(path) => say!(
                f,
                "{} exists, and is not an unedited post of ojay's; remove it, or choose another name",
                "{} 已存在，且不是 ojay 生成后未改动的日记；请删除它，或换个文件名",
                path.display()
            ),
            Refusal::NotAHeatMap(path) => {
                say!(
                    f,
                    "{} is not a heat map of ojay's; choose another name",
                    "{} 不是 ojay 生成的热力图；请换个文件名",
                    path.display()
                )
            }
            Refusal::NothingToGrade(problem) => {
                say!(
                    f,
                    "{problem} has no solve to grade; `ojay list --state solved` shows those that have",
                    "{problem} 还没有解出，无法自评；`ojay list --state 已解答` 可列出解出的题"
                )
            }
            Refusal::UnknownTopic { topic, nearest: Some(nearest) } => {
                say!(
                    f,
                    "no problem has the topic `{topic}`; did you mean `{nearest}`?",
                    "没有题目带有标签 `{topic}`；是不是 `{nearest}`？"
                )
            }
            Refusal::UnknownTopic { topic, nearest: None } => {
                say!(
                    f,
                    "no problem has the topic `{topic}`; `ojay list` shows their topics",
                    "没有题目带有标签 `{topic}`；`ojay list` 会列出各题的标签"
                )
            }
            Refusal::SinceAfterUntil => {
                say!(f, "--since is after --until; swap them", "--since 晚于 --until；请对调一下")
            }
            Refusal::EmptyNote => say!(
                f,
                "the note is empty; put its words after the problem's name",
                "笔记是空的；请把内容写在题目名之后"
            ),
            Refusal::NoSignature(manifest) => say!(
                f,
                "there is nothing to make a starter from; give {} a line such as\n  \
                 signature = \"twoSum(nums: integer[], target: integer) -> integer[]\"",
                "缺少函数签名，无法生成代码模板；请在 {} 中加一行，例如\n  signature = \"twoSum(nums: integer[], target: integer) -> integer[]\"",
                manifest.display()
            ),
            Refusal::NoStarter(language) => {
                say!(
                    f,
                    "this problem has no starter in {language}; choose another with --lang",
                    "这道题没有 {language} 的代码模板；请用 --lang 换一种语言"
                )
            }
            Refusal::NothingStarted => say!(
                f,
                "no problem has been started, so there is nothing to judge",
                "还没有开始任何题目，没有可评测的代码"
            ),
            Refusal::NoCaseToDebug => say!(f, "the problem has no case to run", "这道题没有可运行的用例"),
            Refusal::InvalidCaseToDebug(line) => f.write_str(line),
            Refusal::CannotStartDebugger => say!(f, "cannot start the debugger", "无法启动调试器"),
            Refusal::CannotFindItself => say!(f, "cannot find ojay's own program", "找不到 ojay 自身的可执行文件"),
            Refusal::CannotRun(path) => say!(f, "cannot run {}", "无法运行 {}", path.display()),
            Refusal::CannotReadKeys => say!(f, "cannot read keys from the terminal", "无法从终端读取按键"),
        }
    }
}
