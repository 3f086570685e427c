//! The top of `--help`: the day's commands, and then all of them by task. clap has no groups of subcommands.

use std::fmt::Write;
use std::process::ExitCode;

use clap::Command;
use clap::error::ErrorKind;

use super::command::Exit;
use super::help_zh;
use crate::report::{self, Color};
use crate::system::locale::{Locale, pick};

/// A command line, and what it does in English and in Chinese.
const DAY: [(&str, &str, &str); 5] = [
    ("ojay", "what is due today, and what to do next", "今天该复习什么，接下来做什么"),
    ("ojay start 139", "bring a problem in, and begin it", "获取一道题，开始作答"),
    ("ojay check", "judge it here, hidden tests included", "在本地评测，含隐藏用例"),
    ("ojay submit", "get the site's verdict", "提交到力扣"),
    ("ojay diary", "write up the day", "生成今天的刷题日记"),
];

/// A command that is in no group goes into the last.
const GROUPS: [(&str, &str, &[&str]); 6] = [
    ("Choose", "选题", &["today", "list", "show", "start"]),
    ("Solve", "解题", &["check", "submit", "add", "accept"]),
    ("Get unstuck", "排错", &["hint", "stress", "debug", "profile"]),
    ("Look back", "回顾", &["diary", "note", "grade", "attempts", "log", "stats"]),
    ("Bring problems in", "导入题目", &["new", "verify"]),
    ("Set up", "设置", &["init", "login", "completions"]),
];

/// Prints the help, or the mistake, that parsing ended in. The help is built only here, so other runs do not pay for it.
pub fn explain(cli: Command, error: &clap::Error) -> ExitCode {
    if error.kind() == ErrorKind::DisplayHelp {
        let help = grouped(translated(cli)).try_get_matches().expect_err("the same words ask for help again");
        report::set_color(Color::Auto);
        report::usage::help(&help.render());
        return ExitCode::SUCCESS;
    }
    if Locale::current() == Locale::En || error.kind() == ErrorKind::DisplayVersion {
        error.exit();
    }
    report::usage::mistake_in_chinese(error);
    ExitCode::from(Exit::CannotJudge as u8)
}

pub fn translated(cli: Command) -> Command {
    match Locale::current() {
        Locale::En => cli,
        Locale::Zh => help_zh::translate(cli),
    }
}

fn grouped(cli: Command) -> Command {
    let header = cli.get_styles().get_header();
    let literal = cli.get_styles().get_literal();
    let row = |name: &str, width: usize, about: &str| format!("  {literal}{name:width$}{literal:#}  {about}\n");
    let heading = |en: &str, zh: &str| format!("{header}{}{header:#}", crate::say!("{en}:", "{zh}："));
    let mut template = format!("{{about}}\n\n{}\n", heading("The day", "每天的流程"));
    template.extend(DAY.map(|(line, en, zh)| row(line, 14, pick(en, zh))));
    _ = writeln!(template, "\n{}{}{{usage}}", heading("Usage", "用法"), pick(" ", ""));

    let is_grouped = |name: &str| GROUPS.iter().any(|(.., names)| names.contains(&name));
    let others = cli.get_subcommands().filter(|command| !is_grouped(command.get_name()));
    let mut groups =
        GROUPS.map(|(.., names)| Vec::from_iter(names.iter().filter_map(|name| cli.find_subcommand(name))));
    groups[GROUPS.len() - 1].extend(others);
    for ((en, zh, _), commands) in GROUPS.iter().zip(groups) {
        _ = writeln!(template, "\n{}", heading(en, zh));
        for command in commands {
            template += &row(command.get_name(), 11, &command.get_about().unwrap_or_default().to_string());
        }
    }
    _ = write!(template, "\n{}\n{{options}}{{after-help}}", heading("Options", "选项"));
    cli.help_template(template)
}
