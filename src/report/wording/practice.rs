//! The words for what goes wrong in a practice folder.

use std::fmt::{self, Display, Formatter};

use crate::language::UnknownExtension;
use crate::practice::access::Cannot;
use crate::practice::catalogue::CheckoutGone;
use crate::practice::current::NoProblems;
use crate::practice::editor::{EditorError, EditorFault};
use crate::practice::settings::{self, BadSetting};
use crate::practice::solutions::{NoSolution, UnreadSolution};
use crate::practice::workspace::{LookupError, NotAPracticeFolder};
use crate::say;

/// Of the problems that a name fits.
const MOST_NAMED: usize = 12;

impl Display for NoSolution {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let NoSolution { dir, problem, extension, asked_for } = self;
        let option = asked_for.map(|language| format!(" --lang {language}")).unwrap_or_default();
        say!(
            f,
            "{} has no solution.{extension}; `ojay start {problem}{option}` writes one",
            "{} 下没有 solution.{extension}；运行 `ojay start {problem}{option}` 即可创建",
            dir.display()
        )
    }
}

impl Display for UnreadSolution {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let path = self.path.display();
        match self.extension {
            Some(extension) => say!(
                f,
                "{path} is not judged; if it is your solution, name it solution.{extension}",
                "{path} 不会被评测；如果这是你的解答，请改名为 solution.{extension}"
            ),
            None => say!(
                f,
                "{path} is not judged; ojay judges Rust, Java, Python and C++",
                "{path} 不会被评测；ojay 只支持 Rust、Java、Python 和 C++"
            ),
        }
    }
}

impl Display for UnknownExtension {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        say!(
            f,
            "{} is not in a language that ojay judges; wanted a .rs, .java, .py or .cpp file",
            "ojay 不支持 {} 的语言；文件应以 .rs、.java、.py 或 .cpp 结尾",
            self.0.display()
        )
    }
}

impl Display for NoProblems {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        say!(
            f,
            "there are no problems yet; add one with `ojay start 1` or `ojay new`",
            "还没有题目；用 `ojay start 1` 或 `ojay new` 添加一道"
        )
    }
}

impl Display for NotAPracticeFolder {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        say!(
            f,
            "{} is not in a practice folder; run `ojay init` to make one",
            "{} 不在练习目录中；运行 `ojay init` 创建一个",
            self.0.display()
        )
    }
}

impl Display for LookupError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            LookupError::Unknown { name, is_in_bank: true, .. } => say!(
                f,
                "`{name}` is not in this folder yet; `ojay start {name}` brings it in",
                "`{name}` 还不在练习目录中；运行 `ojay start {name}` 即可获取"
            ),
            LookupError::Unknown { name, nearest: Some(nearest), .. } => {
                say!(
                    f,
                    "no problem is called `{name}`; did you mean `{nearest}`?",
                    "没有名为 `{name}` 的题目；是不是 `{nearest}`？"
                )
            }
            LookupError::Unknown { name, nearest: None, .. } => say!(
                f,
                "no problem is called `{name}`; see `ojay list`",
                "练习目录中没有名为 `{name}` 的题目；请用 `ojay list` 查看，或用 `ojay start` 获取"
            ),
            LookupError::Ambiguous { name, problems } => {
                let named = problems[..problems.len().min(MOST_NAMED)].join("\n  ");
                let more = if problems.len() > MOST_NAMED { "\n  …" } else { "" };
                say!(f, "`{name}` fits several problems:\n  {named}{more}", "`{name}` 匹配到多道题：\n  {named}{more}")
            }
            LookupError::Unreadable { name } => {
                say!(f, "`{name}` may be a problem that cannot be read", "`{name}` 可能是一道无法读取的题目")
            }
        }
    }
}

impl Display for BadSetting {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            BadSetting::DayStartsAt(path) => say!(
                f,
                "{}: day_starts_at is an hour from 0 to 23",
                "{}：day_starts_at 应为 0 到 23 的整点",
                path.display()
            ),
            BadSetting::SolutionLanguage => write!(f, "{}: solution_language", settings::FILE),
        }
    }
}

impl Display for EditorError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let command = &self.command;
        let file = settings::FILE;
        match &self.cause {
            EditorFault::OpenQuote => say!(
                f,
                "the editor `{command}` has an open quote; set `editor` in {file}",
                "编辑器命令 `{command}` 的引号没有闭合；请修改 {file} 中的 `editor`"
            ),
            EditorFault::NotFound => say!(
                f,
                "cannot find the editor `{command}`; set `editor` in {file}",
                "找不到编辑器 `{command}`；请在 {file} 中设置 `editor`"
            ),
            EditorFault::CannotRun(error) => {
                let error = super::io_error(error);
                say!(f, "cannot run the editor `{command}`: {error}", "无法运行编辑器 `{command}`：{error}")
            }
            EditorFault::Failed(status) => {
                say!(f, "the editor `{command}` failed ({status})", "编辑器 `{command}` 异常退出（{status}）")
            }
        }
    }
}

impl Display for CheckoutGone {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        say!(
            f,
            "a dev build reads the catalogue from {}; `cargo install` makes one that carries it",
            "开发版要从 {} 读取自带题目；用 `cargo install` 安装的版本则已内置",
            self.0
        )
    }
}

impl Display for Cannot {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Cannot::Open(path) => say!(f, "cannot open {}", "无法打开 {}", path.display()),
            Cannot::Remove(path) => say!(f, "cannot remove {}", "无法删除 {}", path.display()),
            Cannot::MakeFolder(path) => say!(f, "cannot make the folder {}", "无法创建目录 {}", path.display()),
        }
    }
}
