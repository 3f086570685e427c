//! The words for what goes wrong with the cache, files, settings and processes, and for gaps in the guard.

use std::fmt::{self, Display, Formatter};
use std::io::{self, ErrorKind};

use crate::say;
use crate::system::cache::CacheError;
use crate::system::config::{ConfigError, ConfigMistake, UnknownName};
use crate::system::files::{FileError, NotText};
use crate::system::guard::Gap;
use crate::system::locale::pick;
use crate::system::process::Ending;

impl Display for CacheError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            CacheError::NoFolder => {
                say!(f, "there is no cache folder; set OJAY_CACHE", "找不到缓存目录；请设置 OJAY_CACHE")
            }
            CacheError::BadSize => say!(f, "OJAY_CACHE_MB is not a whole number", "OJAY_CACHE_MB 应为整数"),
            CacheError::DiskFull { root } => say!(
                f,
                "the disk is full, so ojay cannot write to its cache in {}; free some space, or set OJAY_CACHE to a \
                 folder on another disk",
                "磁盘已满，无法写入缓存目录 {}；请清理空间，或把 OJAY_CACHE 设到其他磁盘",
                root.display()
            ),
            CacheError::Unwritable { root, cause } => {
                let cause = io_error(cause);
                say!(
                    f,
                    "cannot write to the cache in {}: {cause}; OJAY_CACHE chooses another folder",
                    "无法写入缓存目录 {}：{cause}；可用 OJAY_CACHE 另选目录",
                    root.display()
                )
            }
            CacheError::NotExecutable { program } => say!(
                f,
                "the cache is on a disk that lets no program run, such as {}; OJAY_CACHE chooses another folder",
                "缓存所在的磁盘不允许运行程序（如 {}）；可用 OJAY_CACHE 另选目录",
                program.display()
            ),
            CacheError::Removed => {
                say!(f, "the cache was removed while it was in use; try again", "缓存在使用中被删除了；请重试")
            }
        }
    }
}

impl Display for Gap {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Gap::Everything => pick(
                "no sandbox can be started here, so a solution can read and change your files and use the network: read \
                 code before you run it",
                "本机无法启动沙箱，代码可以读写你的文件、访问网络，运行前请先读一遍",
            ),
            Gap::Reading => pick(
                "on Windows a solution can read your files and use the network, so read code before you run it",
                "在 Windows 上，代码可以读取你的文件、访问网络，运行前请先读一遍",
            ),
            Gap::Files => pick(
                "this kernel has no Landlock (Linux 5.13), so a solution can read and change your files: read code \
                 before you run it",
                "内核不支持 Landlock（需要 Linux 5.13），代码可以读写你的文件，运行前请先读一遍",
            ),
            Gap::Calls => pick(
                "this kernel has no seccomp, so a solution can use the network, change your files' permissions and \
                 leave processes running: read code before you run it",
                "内核不支持 seccomp，代码可以访问网络、修改文件权限、留下后台进程，运行前请先读一遍",
            ),
            Gap::Signals => pick(
                "this kernel's Landlock is older than Linux 6.12, so a solution can stop your other programs",
                "内核的 Landlock 早于 Linux 6.12，代码可以终止你的其他程序",
            ),
        })
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            FileError::Read(path) => say!(f, "cannot read {}", "无法读取 {}", path.display()),
            FileError::Write(path) => say!(f, "cannot write {}", "无法写入 {}", path.display()),
        }
    }
}

impl Display for NotText {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            NotText::TooLarge => pick("the file is larger than the limit of 64 MiB", "文件超过了 64 MiB 的上限"),
            NotText::NotUtf8 => pick("the text is not UTF-8; save it as UTF-8", "文本不是 UTF-8 编码；请另存为 UTF-8"),
        })
    }
}

impl Display for ConfigError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let ConfigError { path, line, column, mistake } = self;
        write!(f, "{}:{line}:{column}: {mistake}", path.display())
    }
}

impl Display for ConfigMistake {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            ConfigMistake::UnknownKey(UnknownName { name, nearest: Some(nearest), .. }) => {
                say!(
                    f,
                    "unknown key `{name}`; did you mean `{nearest}`?",
                    "未知的配置项 `{name}`；是不是 `{nearest}`？"
                )
            }
            ConfigMistake::UnknownKey(UnknownName { name, known, .. }) => {
                say!(
                    f,
                    "unknown key `{name}`, expected one of `{}`",
                    "未知的配置项 `{name}`，可用的有 `{}`",
                    known.join("`, `")
                )
            }
            ConfigMistake::UnknownValue(UnknownName { name, nearest: Some(nearest), .. }) => {
                say!(f, "unknown value `{name}`; did you mean `{nearest}`?", "未知的值 `{name}`；是不是 `{nearest}`？")
            }
            ConfigMistake::UnknownValue(UnknownName { name, known, .. }) => {
                say!(
                    f,
                    "unknown value `{name}`, expected one of `{}`",
                    "未知的值 `{name}`，可用的有 `{}`",
                    known.join("`, `")
                )
            }
            ConfigMistake::NotWholeNumber => {
                say!(f, "expected a whole number in range, without quotes", "应为范围内的整数，不加引号")
            }
            ConfigMistake::Backslash => say!(
                f,
                "between double quotes a backslash is an escape; put a path in single quotes, or write it with `/`",
                "双引号中的反斜杠是转义符；路径请用单引号括起，或改用 `/`"
            ),
            ConfigMistake::WidePunctuation(words, c) => say!(
                f,
                "{words}; this line has `{c}` (U+{:04X}) where TOML takes only ASCII punctuation",
                "这一行有 `{c}`（U+{:04X}），而 TOML 只接受半角标点（{words}）",
                u32::from(*c)
            ),
            ConfigMistake::Other(words) => say!(f, "{words}", "格式有误（{words}）"),
        }
    }
}

impl Display for Ending {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Exited(code) => say!(
                f,
                "the solution exited with code {code} without an answer",
                "程序还没返回结果就退出了，退出码为 {code}"
            ),
            Ending::BadMemoryAccess => {
                say!(
                    f,
                    "the solution touched memory that is not its own (segmentation fault)",
                    "程序访问了非法内存（段错误）"
                )
            }
            Ending::Aborted => say!(f, "the solution aborted", "程序异常终止"),
            Ending::DividedByZero => say!(f, "the solution divided by zero (SIGFPE)", "发生了除零错误（SIGFPE）"),
            Ending::IllegalInstruction => {
                say!(
                    f,
                    "the solution reached code that must never run (illegal instruction)",
                    "程序执行到了不可达的代码（非法指令）"
                )
            }
            Ending::StackOverflow => say!(f, "the solution had a stack overflow", "程序栈溢出"),
            Ending::Signal(signal) => say!(f, "the solution was killed by signal {signal}", "程序被信号 {signal} 终止"),
            Ending::Status(code) => {
                say!(f, "the solution crashed with status {code:#x}", "程序崩溃，状态码为 {code:#x}")
            }
        }
    }
}

/// The operating system speaks English, so its commonest errors are put into Chinese here.
pub fn io_error(error: &io::Error) -> String {
    let zh = match error.kind() {
        ErrorKind::NotFound => "文件或目录不存在",
        ErrorKind::PermissionDenied => "没有权限",
        ErrorKind::AlreadyExists => "文件已存在",
        ErrorKind::NotADirectory => "不是目录",
        ErrorKind::IsADirectory => "这是一个目录",
        ErrorKind::ReadOnlyFilesystem => "文件系统是只读的",
        ErrorKind::StorageFull => "磁盘已满",
        ErrorKind::InvalidFilename => "文件名过长或不合法",
        _ => return error.to_string(),
    };
    say!("{error}", "{zh}")
}
