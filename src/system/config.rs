//! Reading the TOML files that users edit, with errors that name the place and the likely fix.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use serde::de::DeserializeOwned;

use crate::system::{files, names};

#[derive(Debug)]
pub struct ConfigError {
    pub path: PathBuf,
    pub line: usize,
    pub column: usize,
    pub mistake: ConfigMistake,
}

#[derive(Debug)]
pub enum ConfigMistake {
    UnknownKey(UnknownName),
    UnknownValue(UnknownName),
    NotWholeNumber,
    /// As in a Windows path between double quotes.
    Backslash,
    /// With the parser's words, and a character that an input method types in place of an ASCII one.
    WidePunctuation(String, char),
    /// With the parser's words.
    Other(String),
}

#[derive(Debug)]
pub struct UnknownName {
    pub name: String,
    pub known: Vec<String>,
    pub nearest: Option<String>,
}

/// Reads a TOML file. A missing one gives the defaults.
pub fn read<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    let Some(text) = files::read_optional(path)? else { return Ok(T::default()) };
    parse(&text, path)
}

/// Reads the text of a TOML file. Errors name `path`.
pub fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
        let line_start = before.rsplit('\n').next().unwrap_or("");
        anyhow!(ConfigError {
            path: path.to_owned(),
            line: before.matches('\n').count() + 1,
            column: line_start.chars().count() + 1,
            mistake: classify(error.message(), line_start, after.lines().next().unwrap_or("")),
        })
    })
}

/// serde gives only words, such as: unknown field `x`, expected one of `a`, `b`.
fn classify(message: &str, line_start: &str, rest_of_line: &str) -> ConfigMistake {
    let unknown = || {
        let mut quoted = message.split('`').skip(1).step_by(2);
        let name = quoted.next().unwrap_or_default();
        let nearest = names::nearest(name, quoted.clone()).map(str::to_owned);
        UnknownName { name: name.to_owned(), known: quoted.map(str::to_owned).collect(), nearest }
    };
    let is_wide =
        |c: &char| matches!(c, '！'..='～' | '“' | '”' | '‘' | '’' | '【' | '】' | '\u{3000}' | '\u{A0}' | '\u{200B}');
    if message.starts_with("unknown field `") {
        ConfigMistake::UnknownKey(unknown())
    } else if message.starts_with("unknown variant `") {
        ConfigMistake::UnknownValue(unknown())
    } else if line_start.contains('\\') && line_start.matches('"').count() == 1 {
        ConfigMistake::Backslash
    } else if let Some(wide) = rest_of_line.chars().find(is_wide) {
        ConfigMistake::WidePunctuation(message.to_owned(), wide)
    } else if matches!(message.rsplit_once("expected "), Some((_, "u8" | "u32" | "u64"))) {
        ConfigMistake::NotWholeNumber
    } else {
        ConfigMistake::Other(message.to_owned())
    }
}
