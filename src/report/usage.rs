//! The help, and a mistake on the command line in Chinese. In English, clap has its own words for those.

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use colored::Colorize;

use super::text;

pub fn mistake_in_chinese(error: &clap::Error) {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::Strings(words)) => words.join("、"),
        Some(value) => value.to_string(),
        None => String::new(),
    };
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let other = context(ContextKind::PriorArg);
    let mut message = match error.kind() {
        ErrorKind::InvalidSubcommand => format!("没有 `{}` 这个命令", context(ContextKind::InvalidSubcommand)),
        ErrorKind::UnknownArgument => format!("无法识别的参数 `{argument}`"),
        ErrorKind::MissingRequiredArgument => format!("缺少参数 {argument}"),
        ErrorKind::InvalidValue if value.is_empty() => format!("`{argument}` 需要一个值"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => format!("`{value}` 不是 `{argument}` 的有效值"),
        ErrorKind::ArgumentConflict if argument == other => format!("`{argument}` 只能出现一次"),
        ErrorKind::ArgumentConflict => format!("`{argument}` 不能与 `{other}` 同时使用"),
        ErrorKind::TooManyValues => format!("`{argument}` 多了一个值 `{value}`"),
        ErrorKind::TooFewValues | ErrorKind::WrongNumberOfValues => format!("`{argument}` 的值个数不对"),
        ErrorKind::InvalidUtf8 => "参数不是有效的 UTF-8".to_owned(),
        _ => "命令行有误".to_owned(),
    };
    let valid = context(ContextKind::ValidValue);
    if !valid.is_empty() {
        message += &format!("；可选值：{valid}");
    }
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    if let Some(nearest) = suggestions.map(context).iter().find(|nearest| !nearest.is_empty()) {
        message += &format!("；是不是 `{nearest}`？");
    }
    super::to_stderr("错误：".red().bold(), &format!("{message}\n加上 `--help` 可查看用法。"));
}

/// Prints a page of help. clap cannot break Chinese, so a line that is too long is broken here, under its description.
pub fn help(page: &StyledStr) {
    let page = if super::has_color() { page.ansi().to_string() } else { page.to_string() };
    let columns = text::columns();
    let fitted = |line: &str| {
        let is_example = line.starts_with("  ojay ") && !line.trim().contains("  ");
        if is_example || text::width(line) <= columns {
            return line.to_owned();
        }
        let (name, about) = line.split_at(line.rfind("  ").map_or(0, |gap| gap + 2));
        let indent = text::width(name);
        let lines = text::wrap_message(about, columns.saturating_sub(indent).max(16));
        format!("{name}{}", lines.join(&format!("\n{}", " ".repeat(indent))))
    };
    super::line(&page.lines().map(fitted).collect::<Vec<_>>().join("\n"));
}
