//! rustc's errors in its own words, with everything about the driver taken out.

use anyhow::{Result, bail};
use serde::Deserialize;

use super::toolchain::SOURCE;
use crate::language::{CompileError, Job, OlderTool, Tool, ToolError};
use crate::problem::signature::outline::EntryError;

/// What rustc says of the comment that ends a starter, in a file that is compiled with no driver after it.
const TRAILING_COMMENT: &str = "expected item after doc comment";
const MISMATCHED_TYPES: &str = "E0308";

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    code: Option<ErrorCode>,
    message: String,
    rendered: String,
    spans: Vec<SourceSpan>,
}

#[derive(Deserialize)]
struct ErrorCode {
    code: String,
}

#[derive(Deserialize)]
struct SourceSpan {
    file_name: String,
    line_start: usize,
    is_primary: bool,
    label: Option<String>,
}

/// Reads rustc's JSON output. It fails if no error has a place in the source, since then the
/// compiler itself did: a full disk, a missing linker.
pub fn explain(said: &str, job: &Job, mismatch: Option<&EntryError>, older: Option<OlderTool>) -> Result<CompileError> {
    let last_line = job.source.text.lines().count();
    let all = said.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
    let errors: Vec<_> = all.filter(|diagnostic| diagnostic.level == "error").collect();
    let placed = errors.iter().filter(|error| !error.spans.is_empty());
    let is_in_driver = |span: &SourceSpan| span.is_primary && span.file_name == SOURCE && span.line_start > last_line;
    let (in_driver, mut in_source): (Vec<_>, Vec<_>) = placed.partition(|error| error.spans.iter().any(is_in_driver));

    if in_source.iter().any(|error| error.message != TRAILING_COMMENT) {
        in_source.retain(|error| error.message != TRAILING_COMMENT);
    }
    if !in_source.is_empty() {
        let render = |error: &Diagnostic| {
            let text = without_our_modules(&without_driver(&error.rendered, last_line));
            text.replace(&format!("{SOURCE}:"), &format!("{}:", job.shown_as))
        };
        let errors = in_source.into_iter().map(render).collect();
        return Ok(CompileError::Compiler { errors, older: older.map(Box::new) });
    }
    if let Some(error) = in_driver.first() {
        return Ok(error.as_refusal(mismatch));
    }
    let rendered: String = errors.iter().map(|error| error.rendered.as_str()).collect();
    let said = if rendered.is_empty() { said.to_owned() } else { rendered };
    bail!(ToolError::CompilerFailed { tool: Tool::Rustc, said })
}

impl Diagnostic {
    /// Why the site could not call the source, given an error in the driver.
    fn as_refusal(&self, mismatch: Option<&EntryError>) -> CompileError {
        // Types are compared only once a function is found, which may be where an outline does not look.
        let is_found = self.code.as_ref().is_some_and(|code| code.code == MISMATCHED_TYPES);
        if !is_found && let Some(mismatch) = mismatch {
            return CompileError::Entry(mismatch.clone());
        }
        if let Some(ty) = self.foreign_type() {
            return CompileError::ForeignType(ty.to_owned());
        }
        let label = self.spans.iter().find(|span| span.is_primary).and_then(|span| span.label.as_deref());
        let words = label.map_or_else(|| self.message.clone(), |label| format!("{}: {label}", self.message));
        CompileError::Uncallable(without_our_modules(&words))
    }

    /// The `T` of "the trait bound `T: Encode` is not satisfied", or the same of `Decode`.
    fn foreign_type(&self) -> Option<&str> {
        let (ty, bound) = self.message.split('`').nth(1)?.rsplit_once(": ")?;
        if bound.ends_with("Encode") || bound.ends_with("Decode") { Some(ty) } else { None }
    }
}

fn without_our_modules(text: &str) -> String {
    text.replace("ojay_prelude::", "").replace("ojay_warm::", "")
}

/// Drops each quoted line past the user's last, with the marks under it, and each note about one.
fn without_driver(rendered: &str, last: usize) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let mut is_dropping = false;
    for line in rendered.trim_end().lines() {
        let text = line.trim_start();
        // The nodes may have been compiled ahead of time, from files that the user has never seen.
        if text.starts_with("--> prelude/") {
            kept.pop();
            continue;
        }
        let place = text
            .strip_prefix("--> ")
            .and_then(|place| place.strip_prefix(SOURCE)?.split(':').nth(1)?.parse::<usize>().ok());
        let quoted = text.split(' ').next().and_then(|number| number.parse::<usize>().ok());
        match (place, quoted) {
            (Some(number), _) if number > last => {
                kept.pop();
                is_dropping = true;
            }
            (_, Some(number)) => is_dropping = number > last,
            _ if !text.starts_with(['|', '.']) => is_dropping = false,
            _ => {}
        }
        if !is_dropping {
            kept.push(line);
        } else if let Some(at) = line.find(" + use ") {
            // rustc would put a missing import beside the driver's.
            kept.push(&line[at..]);
        }
    }
    while kept.last().is_some_and(|line| matches!(line.trim(), "..." | "|")) {
        kept.pop();
    }
    kept.join("\n")
}
