//! The compiler's errors in its own words, each placed in the user's file. One inside the standard
//! library is placed at the user's line that led there.

use anyhow::{Result, bail};

use super::compiler::{DRIVER, SOURCE};
use super::headers::NODE_CLASSES;
use super::parse;
use crate::language::{Built, CompileError, Job, OlderTool, Tool, ToolError};
use crate::problem::signature::outline::EntryError;

/// A template's name can fill a screen.
const MOST_CHARACTERS: usize = 400;
/// Parts of the errors about a call whose method was found: it is out of reach, or has other types.
const FOUND: [&str; 7] = ["private", "protected", "inaccessible", "conver", "bind", "initializ", "void value"];

/// A line that starts `FILE:LINE:COLUMN:`, with the code that is quoted under it.
struct Remark<'a> {
    file: &'a str,
    line: usize,
    text: &'a str,
    quoted: String,
}

/// Fails if no error has a place, since then the compiler itself did: a full disk, a missing library.
pub fn explain(said: &str, job: &Job, mismatch: Option<&EntryError>, older: Option<OlderTool>) -> Result<CompileError> {
    let remarks = remarks(said);
    if let Some((name, line)) = redefinition(&remarks) {
        return Ok(CompileError::Redefinition { name, shown_as: job.shown_as.to_owned(), line });
    }
    let errors = in_source(&remarks, job);
    if !errors.is_empty() {
        return Ok(CompileError::Compiler { errors, older: older.map(Box::new) });
    }
    if let Some((file, words)) = remarks.iter().find_map(|remark| Some((remark.file, remark.error()?))) {
        let is_found = FOUND.iter().any(|part| words.contains(part));
        return Ok(match mismatch {
            _ if file != DRIVER && older.is_some() => {
                CompileError::Compiler { errors: vec![words], older: older.map(Box::new) }
            }
            _ if file != DRIVER => CompileError::InLibrary(words),
            Some(mismatch) if !is_found => CompileError::Entry(mismatch.clone()),
            _ => CompileError::Uncallable(words),
        });
    }
    if let Some(name) = undefined(said) {
        return Ok(CompileError::Undefined(name.to_owned()));
    }
    if let Some(remark) = remarks.iter().find(|remark| remark.gives_up()) {
        let shown_as = job.shown_as.to_owned();
        bail!(ToolError::NeedsClang { shown_as, line: remark.line, said: remark.text.to_owned() });
    }
    bail!(ToolError::CompilerFailed { tool: Tool::Cpp, said: said.to_owned() })
}

/// g++ lets an array of variable length have an initialiser, which the site's clang refuses.
pub fn check_warnings(said: &str, job: &Job) -> Built<()> {
    for remark in remarks(said).iter().filter(|remark| remark.file == SOURCE && remark.text.ends_with("[-Wvla]")) {
        if let Some(name) = remark.text.split('\'').nth(1)
            && let Some(code) = job.source.text.lines().nth(remark.line.wrapping_sub(1))
            && parse::initialises_array(code, name)
        {
            return Err(CompileError::InitialisedArray { shown_as: job.shown_as.to_owned(), line: remark.line });
        }
    }
    Ok(())
}

fn remarks(said: &str) -> Vec<Remark<'_>> {
    let mut remarks: Vec<Remark> = Vec::new();
    for line in said.lines() {
        match (Remark::read(line), remarks.last_mut()) {
            (Some(remark), _) => remarks.push(remark),
            (None, Some(last)) if last.quoted.matches('\n').count() < 2 && !last.quoted.ends_with('^') => {
                last.quoted += &format!("\n{line}");
            }
            _ => {}
        }
    }
    remarks
}

/// The name and the line of a definition that clashes with one of the driver's.
fn redefinition(remarks: &[Remark]) -> Option<(&'static str, usize)> {
    remarks.windows(2).find_map(|pair| {
        let [second, first] = pair else { return None };
        let is_given = first.file == DRIVER || first.file.contains("given/");
        if second.file != SOURCE || !is_given || !first.text.contains("previous") {
            return None;
        }
        let words = second.error()?;
        let mut names = NODE_CLASSES.into_iter().map(|(class, _)| class).chain(["main"]);
        Some((names.find(|name| words.contains(name))?, second.line))
    })
}

/// Each error in the user's file, and the first for each of its lines that leads to one in a library.
fn in_source(remarks: &[Remark], job: &Job) -> Vec<String> {
    let mut errors = Vec::new();
    let mut lines_shown = Vec::new();
    for (at, remark) in remarks.iter().enumerate() {
        let Some(words) = remark.error() else { continue };
        let place = match remark.file {
            SOURCE => Some(remark),
            DRIVER => None,
            _ => origin(remarks, at).filter(|place| !lines_shown.contains(&place.line)),
        };
        if let Some(place) = place {
            lines_shown.push(place.line);
            errors.push(format!("{}:{}: error: {words}{}", job.shown_as, place.line, place.quote(job)));
        }
    }
    errors
}

/// The user's line that led to an error in a template. g++ gives the steps before the error, and clang after it.
fn origin<'r, 'a>(remarks: &'r [Remark<'a>], at: usize) -> Option<&'r Remark<'a>> {
    let is_step = |remark: &&Remark| remark.error().is_none() && !remark.text.starts_with("warning: ");
    let before = remarks[..at].iter().rev().take_while(is_step).filter(|step| step.text.contains("required from"));
    let after = remarks[at + 1..].iter().take_while(is_step);
    before.chain(after).find(|step| step.file == SOURCE)
}

/// What the linker found declared and never defined, such as a static member.
fn undefined(said: &str) -> Option<&str> {
    let gnu = said.split_once("undefined reference to ").and_then(|(_, rest)| rest.lines().next());
    let apple = || said.split_once(", referenced from:")?.0.lines().last();
    let name = gnu.or_else(apple)?.trim().trim_matches(['`', '\'', '"']);
    // A sanitizer's missing library is no fault of the source's.
    if name.contains("__asan") || name.contains("__ubsan") { None } else { Some(name) }
}

impl<'a> Remark<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let (place, text) = line.split_once(": ")?;
        let mut parts = place.rsplitn(3, ':');
        let _column: usize = parts.next()?.parse().ok()?;
        let line = parts.next()?.parse().ok()?;
        let file = parts.next()?.trim_start_matches("./");
        Some(Remark { file, line, text, quoted: String::new() })
    }

    fn error(&self) -> Option<String> {
        let words = self.text.strip_prefix("error: ").or_else(|| self.text.strip_prefix("fatal error: "))?;
        Some(words.chars().take(MOST_CHARACTERS).collect())
    }

    /// Whether g++ says that it has no way to compile the code.
    fn gives_up(&self) -> bool {
        self.text.starts_with("sorry, ") || self.text.starts_with("internal compiler error")
    }

    /// The compiler's quotation where it made one, with its caret.
    fn quote(&self, job: &Job) -> String {
        if self.quoted.contains('^') {
            return self.quoted.clone();
        }
        let code = job.source.text.lines().nth(self.line.wrapping_sub(1));
        code.map_or_else(String::new, |code| format!("\n{:>5} | {code}", self.line))
    }
}
