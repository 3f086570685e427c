//! The words for the journal's values, and for what is wrong with its lines.

use std::fmt::{self, Display, Formatter};

use crate::practice::journal::attempts::{InTheWay, NoSuchAttempt};
use crate::practice::journal::{Grade, LineFault, NoOffset, NotADate, State};
use crate::say;
use crate::system::locale::pick;

impl Display for Grade {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Grade::Again => pick("again", "重来"),
            Grade::Hard => pick("hard", "吃力"),
            Grade::Good => pick("good", "顺利"),
            Grade::Easy => pick("easy", "轻松"),
        })
    }
}

impl Display for State {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            State::New => pick("new", "未开始"),
            State::Started => pick("started", "尝试过"),
            State::Solved => pick("solved", "已解答"),
            State::Due => pick("due", "待复习"),
        })
    }
}

impl Display for LineFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            LineFault::Unreadable(error) => f.write_str(&super::io_error(error)),
            LineFault::NotUtf8 => say!(f, "the text is not UTF-8", "文本不是 UTF-8 编码"),
            LineFault::NoVerdict => say!(f, "missing field `verdict`", "缺少 `verdict` 字段"),
            LineFault::CutShort => say!(f, "the line is cut short", "这一行不完整"),
            LineFault::NotAnObject => say!(f, "the line is not a JSON object", "这一行不是 JSON 对象"),
            LineFault::Json(error) => f.write_str(&error.to_string().replace(" at line 1 column ", " at column ")),
        }
    }
}

impl Display for NoOffset {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        say!(
            f,
            "`at` is not a time with a UTC offset, such as 2027-01-01T21:04:11+08:00",
            "`at` 应是带时区的时间，例如 2027-01-01T21:04:11+08:00"
        )
    }
}

impl Display for NotADate {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let NotADate { text, today } = self;
        say!(
            f,
            "`{text}` is not a date; write it as {today}, or as `today` or `yesterday`",
            "`{text}` 不是日期；请写成 {today} 的形式，或写 `今天`、`昨天`"
        )
    }
}

impl Display for InTheWay {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        say!(f, "{} is in the way; try again", "{} 已被占用，请重试", self.0.display())
    }
}

impl Display for NoSuchAttempt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let NoSuchAttempt { problem, number, count } = self;
        match count {
            0 => say!(f, "{problem} has no attempts yet", "{problem} 还没有历史版本"),
            _ => say!(
                f,
                "there is no attempt {number}; they are numbered from 1 to {count}",
                "没有第 {number} 个历史版本，编号是 1 到 {count}"
            ),
        }
    }
}
