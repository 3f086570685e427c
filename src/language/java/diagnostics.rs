//! javac's errors in its own words, quoting the file as the user has it.

use std::num::NonZeroUsize;

use anyhow::{Result, ensure};

use super::jdk::{IMPORTS, SOURCE};
use crate::language::{CompileError, Job, OlderTool, Tool, ToolError};

/// The runtime has that package, so javac could not read the runtime.
const NO_RUNTIME: &str = "package javafx.util does not exist";

/// Fails if no error has a place in the source, since then the compiler itself did.
pub fn explain(said: &str, job: &Job, older: Option<OlderTool>) -> Result<CompileError> {
    let mut errors: Vec<String> = Vec::new();
    let mut lines = said.lines().peekable();
    while let Some(line) = lines.next() {
        let Some((number, message)) = error_in(line) else { continue };
        let mut error = format!("{}:{number}: error: {message}", job.shown_as);
        while let Some(line) = lines.next_if(|line| error_in(line).is_none() && !is_summary(line)) {
            error.push('\n');
            // The quoted line is the one above the caret.
            if let Some(caret) = lines.next_if(|next| next.trim() == "^") {
                let added = if number == 1 { IMPORTS.len() } else { 0 };
                let quoted = job.source.text.lines().nth(number - 1).unwrap_or_default();
                error += &format!("{quoted}\n{}", caret.get(added..).unwrap_or("^"));
            } else {
                error += line;
            }
        }
        errors.push(error);
    }
    let lacks_runtime = said.lines().any(|line| error_in(line) == Some((1, NO_RUNTIME)));
    ensure!(
        !errors.is_empty() && !lacks_runtime,
        ToolError::CompilerFailed { tool: Tool::Javac, said: said.to_owned() }
    );
    Ok(CompileError::Compiler { errors, older: older.map(Box::new) })
}

fn error_in(line: &str) -> Option<(usize, &str)> {
    let (number, message) = line.strip_prefix(SOURCE)?.strip_prefix(':')?.split_once(": error: ")?;
    Some((number.parse::<NonZeroUsize>().ok()?.get(), message))
}

fn is_summary(line: &str) -> bool {
    let is_count = line.split_once(" error").is_some_and(|(count, _)| count.parse::<u32>().is_ok());
    is_count || line.starts_with("Note: ") || line.starts_with(SOURCE)
}
