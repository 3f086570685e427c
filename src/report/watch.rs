//! The screen of `check --watch`: the latest report, and under it a line with the keys.

use std::io::{self, IsTerminal};
use std::panic;

use anyhow::{Context, Result};
use colored::Colorize;
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::{print, text};
use crate::practice::journal::Moment;
use crate::practice::refusal::Refusal;
use crate::say;
use crate::system::locale::pick;

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
const CLEAR_LINE: &str = "\r\x1b[K";

/// The line of keys, for a wide screen and for a narrow one.
fn keys() -> [&'static str; 2] {
    pick(
        ["r reruns · h hints · s stresses · S submits · q quits", "r rerun h hint s stress S submit q quit"],
        ["r 重跑 · h 提示 · s 对拍 · S 提交 · q 退出", "r重跑 h提示 s对拍 S提交 q退出"],
    )
}

/// What a watch can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Check,
    Hint,
    Stress,
    Submit,
}

/// Dropping it gives the terminal back as it was, with the last report still on it.
pub struct Screen {
    mode: ScreenMode,
    /// What is running, or else what the report is of.
    task: Task,
    /// When it ended.
    ended: Option<Moment>,
    /// Whether files have changed since it began.
    is_outdated: bool,
}

#[derive(PartialEq)]
enum ScreenMode {
    /// A terminal, in raw mode. Each report replaces the one before.
    Live,
    /// Reports follow one another.
    Log,
    Json,
}

impl Screen {
    pub fn open(json: bool) -> Result<Screen> {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal() && !super::is_dumb_terminal();
        let mode = if json {
            ScreenMode::Json
        } else if is_interactive {
            ScreenMode::Live
        } else {
            ScreenMode::Log
        };
        let screen = Screen { mode, task: Task::Check, ended: None, is_outdated: false };
        if screen.is_live() {
            // A release does not unwind, so nothing is dropped.
            let report_panic = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                _ = disable_raw_mode();
                report_panic(info);
            }));
        }
        screen.take_terminal()?;
        Ok(screen)
    }

    pub fn is_live(&self) -> bool {
        self.mode == ScreenMode::Live
    }

    /// The old report stays until there is a new one, so that nothing flickers.
    pub fn running(&mut self, task: Task) {
        self.task = task;
        self.ended = None;
        self.is_outdated = false;
        if self.is_live() {
            print(&self.footer());
        }
    }

    pub fn outdated(&mut self) {
        self.is_outdated = true;
        if self.is_live() {
            print(&self.footer());
        }
    }

    /// Shows what a command printed, which it has already made harmless.
    pub fn show(&mut self, report: &str) {
        self.ended = Some(Moment::now());
        print(&match self.mode {
            ScreenMode::Live => format!("{CLEAR_SCREEN}{}\r\n{}", report.replace('\n', "\r\n"), self.footer()),
            ScreenMode::Log => {
                format!("{report}\n{}\n\n", say!("{} · Ctrl-C quits", "{} · Ctrl-C 退出", self.status()).dimmed())
            }
            ScreenMode::Json => report.to_owned(),
        });
    }

    /// Gives the terminal back for as long as `away` takes.
    pub fn lend(&self, away: impl FnOnce()) -> Result<()> {
        self.restore_terminal();
        away();
        self.take_terminal()?;
        print(&self.footer());
        Ok(())
    }

    fn status(&self) -> String {
        match (self.ended, self.task) {
            (None, Task::Check) => say!("checking…", "正在评测…"),
            (None, Task::Hint) => say!("finding a hint…", "正在查找提示…"),
            (None, Task::Stress) => say!("stressing…", "正在对拍…"),
            (None, Task::Submit) => say!("submitting…", "正在提交…"),
            (Some(_), _) if self.is_outdated => say!("files have changed", "文件已改动"),
            // Two reports may be the same; the time shows that a save was seen.
            (Some(ended), Task::Check) => {
                ended.local().strftime(pick("checked at %H:%M:%S", "评测于 %H:%M:%S")).to_string()
            }
            (Some(ended), _) => ended.local().strftime(pick("done at %H:%M:%S", "完成于 %H:%M:%S")).to_string(),
        }
    }

    /// One line, so that it can be drawn again. Where the status and the keys do not both fit, they take turns.
    fn footer(&self) -> String {
        let room = text::columns() - 1;
        let status = self.status();
        let fitting =
            keys().into_iter().map(|keys| format!("{status} · {keys}")).find(|line| text::width(line) <= room);
        let alone = if self.ended.is_some() { keys()[1] } else { &status };
        let line = fitting.unwrap_or_else(|| text::fit(alone, room));
        format!("{CLEAR_LINE}{}", line.dimmed())
    }

    fn take_terminal(&self) -> Result<()> {
        if self.is_live() { enable_raw_mode().context(Refusal::CannotReadKeys) } else { Ok(()) }
    }

    fn restore_terminal(&self) {
        if self.is_live() {
            // First, since a print that fails ends the process.
            _ = disable_raw_mode();
            print(CLEAR_LINE);
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.restore_terminal();
    }
}
