//! One line on standard error that says what a slow command is doing, and leaves no trace.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::thread;
use std::time::Duration;

use super::text;
use crate::judge::Activity;
use crate::say;

/// A command that ends sooner never shows the line.
const REFRESH: Duration = Duration::from_millis(200);

struct StatusLine {
    wanted: String,
    is_drawn: bool,
}

static LINE: Mutex<StatusLine> = Mutex::new(StatusLine { wanted: String::new(), is_drawn: false });

/// Sets the line. It is cheap, and does nothing off a terminal.
pub fn show(status: impl FnOnce() -> String) {
    static ON_TERMINAL: OnceLock<bool> = OnceLock::new();
    let start = || {
        let on_terminal = io::stderr().is_terminal() && !super::is_dumb_terminal();
        if on_terminal {
            thread::spawn(draw_forever);
        }
        on_terminal
    };
    if *ON_TERMINAL.get_or_init(start) {
        line().wanted = status();
    }
}

pub fn clear() {
    let mut line = line();
    line.wanted.clear();
    if std::mem::take(&mut line.is_drawn) {
        _ = write!(io::stderr(), "\r\x1b[K");
    }
}

pub fn problems_done(done: usize, total: usize) {
    show(|| say!("{done} of {total} problems done", "已完成 {done} / {total} 道题"));
}

pub fn finding_problem() {
    show(|| say!("finding the problem", "正在查找题目"));
}

pub fn reading_plan() {
    show(|| say!("reading the plan", "正在读取学习计划"));
}

/// A judge's listener that shows all that it does.
pub fn follow(event: Activity) {
    match event {
        Activity::Running { name, index, total } => {
            show(|| say!("running {name} ({} of {total})", "正在运行 {name}（{} / {total}）", index + 1))
        }
        Activity::RunningHidden { index, total } => {
            show(|| say!("running the hidden tests ({index} of {total})", "正在运行隐藏用例（{index} / {total}）"))
        }
        Activity::Preparing(_) => follow_preparations(event),
    }
}

/// A judge's listener for a command with a line of its own. Steps that are done once get a line
/// that stays, on a terminal or not.
pub fn follow_preparations(event: Activity) {
    if let Activity::Preparing(step) = event {
        clear();
        _ = writeln!(io::stderr(), "{step}…");
    }
}

fn draw_forever() {
    loop {
        thread::sleep(REFRESH);
        let mut line = line();
        if !line.wanted.is_empty() {
            line.is_drawn = true;
            _ = write!(io::stderr(), "\r\x1b[K{}", text::fit(&line.wanted, text::columns() - 1));
        }
    }
}

fn line() -> MutexGuard<'static, StatusLine> {
    LINE.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
