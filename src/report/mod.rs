//! Everything that ojay prints. Reports build text; this module writes it.

mod advice;
pub(crate) mod attempts;
pub(crate) mod check;
pub(crate) mod collection;
pub(crate) mod diary;
mod diff;
pub(crate) mod failure;
mod grid;
pub(crate) mod heat_map;
pub(crate) mod hint;
pub(crate) mod import;
pub(crate) mod init;
pub(crate) mod journal;
pub(crate) mod json;
pub(crate) mod list;
pub(crate) mod log;
pub(crate) mod login;
mod markdown;
mod plot;
pub(crate) mod profile;
pub(crate) mod progress;
mod row;
mod sequence;
pub(crate) mod statement;
pub(crate) mod stats;
pub(crate) mod stress;
pub(crate) mod study_plan;
pub(crate) mod submit;
mod table;
pub(crate) mod text;
pub(crate) mod today;
pub mod topic;
mod tree;
pub(crate) mod usage;
pub(crate) mod verify;
pub(crate) mod watch;
mod wording;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use colored::Colorize;

use crate::practice::workspace::Workspace;
use crate::say;
use crate::system::locale::pick;

/// The value of `--color`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Color {
    #[default]
    Auto,
    Always,
    Never,
}

pub fn set_color(color: Color) {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let forced = is_set("CLICOLOR_FORCE") && std::env::var_os("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    colored::control::set_override(match color {
        Color::Always => true,
        Color::Never => false,
        Color::Auto => !is_set("NO_COLOR") && (forced || (io::stdout().is_terminal() && !is_dumb_terminal())),
    });
    #[cfg(windows)]
    let _ = colored::control::set_virtual_terminal(true);
}

pub fn has_color() -> bool {
    colored::control::SHOULD_COLORIZE.should_colorize()
}

/// Writes to standard output. A reader that has left, as `head` does, is no error: the command
/// still finishes, and its exit code stays true.
pub fn print(text: &str) {
    progress::clear();
    let mut stdout = io::stdout().lock();
    if let Err(error) = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush())
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        to_stderr(
            pick("error:", "错误：").red().bold(),
            &say!("cannot write the output: {error}", "无法写出结果：{error}"),
        );
        std::process::exit(2);
    }
}

/// [`print`], and a line break.
pub fn line(text: &str) {
    print(&format!("{text}\n"));
}

pub fn warning(message: &str) {
    to_stderr(pick("warning:", "警告：").yellow().bold(), message);
}

pub fn error(error: &anyhow::Error) {
    to_stderr(pick("error:", "错误：").red().bold(), &describe(error));
}

/// An error and its causes, on one line.
pub fn describe(error: &anyhow::Error) -> String {
    let words = |cause: &(dyn std::error::Error + 'static)| match cause.downcast_ref() {
        Some(error) => wording::io_error(error),
        None => cause.to_string(),
    };
    error.chain().map(words).collect::<Vec<_>>().join(pick(": ", "："))
}

fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

fn to_stderr(label: colored::ColoredString, message: &str) {
    progress::clear();
    let message = format!("{label}{}{}", pick(" ", ""), text::clean_lines(message));
    // In a log, a message stays on its line.
    let message = if io::stderr().is_terminal() { text::wrap_commands(&message) } else { message };
    _ = writeln!(io::stderr(), "{message}");
}

/// A path from the root of the practice folder, safe to print.
fn shown(workspace: &Workspace, path: &Path) -> String {
    text::clean(&workspace.relative(path).to_string_lossy()).into_owned()
}
