//! The words for compilers and interpreters that are missing, old or failing.

use std::fmt::{self, Display, Formatter};

use crate::language::{NoDebugger, Preparation, Tool, ToolError, Unchecked, UnknownLanguage};
use crate::say;
use crate::system::locale::pick;

impl Display for ToolError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            ToolError::NotOnPath { tool, name } => {
                say!(f, "`{name}` is not on PATH; install {}", "PATH 中找不到 `{name}`；请安装 {}", needed(*tool))
            }
            ToolError::BadSetting { chosen } => {
                say!(f, "`{chosen}`, which ojay.toml names, cannot be run", "无法运行 ojay.toml 指定的 `{chosen}`")
            }
            ToolError::Unrecognised { tool, path } => {
                say!(
                    f,
                    "{} does not work for {}; install {}",
                    "{} 不能用于 {}；请安装 {}",
                    path.display(),
                    language(*tool),
                    needed(*tool)
                )
            }
            ToolError::TooOld { tool, path, version } => {
                say!(
                    f,
                    "{} is {} {version}; install {}",
                    "{} 是 {} {version}，版本过旧；请安装 {}",
                    path.display(),
                    language(*tool),
                    needed(*tool)
                )
            }
            ToolError::CannotRun { path } => say!(f, "cannot run {}", "无法运行 {}", path.display()),
            ToolError::Failed { path, said } => {
                say!(f, "{} failed: {}", "{} 运行失败：{}", path.display(), said.trim_end())
            }
            ToolError::CompilerFailed { tool, said } => {
                say!(f, "the {} compiler failed: {}", "{} 编译器运行失败：{}", language(*tool), said.trim_end())
            }
            ToolError::NeedsClang { shown_as, line, said } => say!(
                f,
                "{shown_as}:{line}: g++ cannot compile this, though the site may: {said}\n\
                 to use clang, set `cpp = \"clang++\"` under [compilers] in ojay.toml",
                "{shown_as}:{line}: g++ 无法编译这段代码，但力扣也许可以：{said}\n如需改用 clang，请在 ojay.toml 的 [compilers] 下设置 `cpp = \"clang++\"`"
            ),
            ToolError::CannotBuildRuntime(tool) => {
                say!(
                    f,
                    "cannot build the {} runtime, which needs {}",
                    "无法构建 {} 运行环境，需要 {}",
                    language(*tool),
                    needed(*tool)
                )
            }
            ToolError::CannotFetchCrate { name, version } => {
                say!(
                    f,
                    "the solution uses {name} {version}, which cargo must download once; is the network down?",
                    "代码用到了 {name} {version}，cargo 首次使用时需要下载；请检查网络"
                )
            }
            ToolError::UnreadableRust { shown_as } => say!(
                f,
                "rustc accepts {shown_as}, but ojay cannot read it",
                "rustc 能编译 {shown_as}，但 ojay 无法解析它"
            ),
            ToolError::CannotStart { path } => say!(f, "cannot start {}", "无法启动 {}", path.display()),
        }
    }
}

impl Display for Preparation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Preparation::Runtime(tool) => {
                say!(f, "building the {} runtime, once", "正在构建 {} 运行环境（仅首次）", language(*tool))
            }
            Preparation::Collections => {
                say!(f, "building Rust's collections, once", "正在构建 Rust 的常用容器（仅首次）")
            }
            Preparation::Crate { name, version } => {
                say!(f, "building {name} {version} through cargo, once", "正在用 cargo 构建 {name} {version}（仅首次）")
            }
        }
    }
}

impl Display for Unchecked {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Unchecked::MemoryAccess => pick(
                "AddressSanitizer does not work with this compiler, so an access out of bounds or after `delete` is \
                 not checked; on the site it is a Runtime Error",
                "本机编译器无法使用 AddressSanitizer，因此不检查越界访问和 `delete` 之后的访问；这些在力扣上是执行出错",
            ),
            Unchecked::KindOfUndefinedBehaviour => pick(
                "UndefinedBehaviorSanitizer's library does not work with this compiler, so signed overflow and its \
                 like stop the solution without saying which it was",
                "本机编译器无法使用 UndefinedBehaviorSanitizer 的库，因此有符号溢出等未定义行为只会终止程序，不会指出具体是哪一种",
            ),
        })
    }
}

impl Display for UnknownLanguage {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let UnknownLanguage { name, known, nearest } = self;
        let known = known.join(", ");
        match nearest {
            Some(nearest) => say!(
                f,
                "`{name}` is not one of {known}; did you mean `{nearest}`?",
                "`{name}` 不是支持的语言（{known}）；是不是 `{nearest}`？"
            ),
            None => say!(f, "`{name}` is not one of {known}", "`{name}` 不是支持的语言（{known}）"),
        }
    }
}

impl Display for NoDebugger {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            NoDebugger::Native => {
                say!(f, "neither gdb nor lldb is on PATH; install one", "PATH 中找不到 gdb 或 lldb；请安装其中之一")
            }
            NoDebugger::Jdb(path) => say!(
                f,
                "this JDK has no debugger at {}; install a whole one",
                "这个 JDK 缺少调试器 {}；请安装完整的 JDK",
                path.display()
            ),
        }
    }
}

fn language(tool: Tool) -> &'static str {
    match tool {
        Tool::Rustc => "Rust",
        Tool::Javac => "Java",
        Tool::Python => "Python",
        Tool::Cpp => "C++",
    }
}

fn needed(tool: Tool) -> &'static str {
    match tool {
        Tool::Rustc => pick("Rust 1.85 or later from https://rustup.rs", "Rust 1.85 或更高版本（https://rustup.rs）"),
        Tool::Javac => pick(
            "a JDK, version 17 or later, such as Temurin from https://adoptium.net",
            "JDK 17 或更高版本，例如 Temurin（https://adoptium.net）",
        ),
        Tool::Python => {
            pick("Python 3.10 or later from https://www.python.org", "Python 3.10 或更高版本（https://www.python.org）")
        }
        Tool::Cpp => pick("g++ 11 or clang++ 14, or later", "g++ 11、clang++ 14 或更高版本"),
    }
}
