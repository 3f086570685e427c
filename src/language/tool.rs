//! Running a compiler or an interpreter, and what can go wrong with one.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::standby::Started;
use crate::system::exchange::Stream;
use crate::system::guard::Guard;
use crate::system::process::{self, Patience};

/// A key of `[compilers]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    Rustc,
    Javac,
    Python,
    Cpp,
}

/// Why nothing can be built. None is the source's fault.
#[derive(Debug)]
pub enum ToolError {
    NotOnPath {
        tool: Tool,
        name: &'static str,
    },
    /// What the settings name is no program.
    BadSetting {
        chosen: String,
    },
    /// It ran, but did not answer as that tool does.
    Unrecognised {
        tool: Tool,
        path: PathBuf,
    },
    TooOld {
        tool: Tool,
        path: PathBuf,
        version: String,
    },
    CannotRun {
        path: PathBuf,
    },
    Failed {
        path: PathBuf,
        said: String,
    },
    /// It refused a source, but found no fault in it.
    CompilerFailed {
        tool: Tool,
        said: String,
    },
    /// g++ has no way to compile what the site's clang may.
    NeedsClang {
        shown_as: String,
        line: usize,
        said: String,
    },
    CannotBuildRuntime(Tool),
    CannotFetchCrate {
        name: &'static str,
        version: &'static str,
    },
    /// rustc takes a file that ojay's own parser does not.
    UnreadableRust {
        shown_as: String,
    },
    CannotStart {
        path: PathBuf,
    },
}

const TIMEOUT: Duration = Duration::from_secs(300);
pub const PATIENCE: Patience = Patience { timeout: TIMEOUT, is_abandoned: None, last_line: None };

/// How the C library, and Windows, say that a disk or a quota is full.
const DISK_FULL: [&str; 3] = ["no space left on device", "quota exceeded", "not enough space on the disk"];

/// Runs a compiler on a source in `dir`, under the guard. An error means that it could not do its
/// work, not that it refused the source.
pub fn compile(command: &mut Command, dir: &Path, guard: &Guard) -> Result<Output> {
    compile_with(&PATIENCE, command, dir, guard)
}

/// [`compile`], with other reasons to stop waiting.
pub fn compile_with(patience: &Patience, command: &mut Command, dir: &Path, guard: &Guard) -> Result<Output> {
    let output = process::run_guarded(command, dir, guard, patience);
    finished(command, output)
}

/// [`compile`] for a step whose failure cannot be the source's fault. Gives its standard output.
pub fn run_step(command: &mut Command, dir: &Path, guard: &Guard) -> Result<String> {
    let output = compile(command, dir, guard)?;
    ensure_success(command, &output)?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// All that the compiler at `path` writes to its output and to its errors, until it closes both.
pub fn collect_output(started: &mut Started, path: &Path) -> Result<(Vec<u8>, Vec<u8>)> {
    let deadline = Instant::now() + TIMEOUT;
    let mut output = Vec::new();
    let mut errors = Vec::new();
    while started.exchange.is_open() {
        ensure!(Instant::now() < deadline, ToolError::CannotRun { path: path.to_owned() });
        started.exchange.receive(TIMEOUT, |stream, chunk| match stream {
            Stream::Output => output.extend_from_slice(chunk),
            Stream::Error => errors.extend_from_slice(chunk),
        });
    }
    ensure_room(&String::from_utf8_lossy(&errors))?;
    Ok((output, errors))
}

/// Runs a tool, unguarded, on nothing but ojay's own files. Gives all that it printed.
pub fn run_trusted(command: &mut Command) -> Result<String> {
    let output = process::run(command, &PATIENCE);
    let output = finished(command, output)?;
    ensure_success(command, &output)?;
    Ok(printed(&output))
}

fn finished(command: &Command, output: io::Result<Output>) -> Result<Output> {
    let output = output.with_context(|| ToolError::CannotRun { path: command.get_program().into() })?;
    if !output.status.success() {
        ensure_room(&printed(&output))?;
    }
    Ok(output)
}

/// g++ and javac give a failed write a line of the source, as if that were at fault.
fn ensure_room(said: &str) -> Result<()> {
    let said = said.to_lowercase();
    if DISK_FULL.iter().any(|words| said.contains(words)) {
        bail!(io::Error::from(io::ErrorKind::StorageFull));
    }
    Ok(())
}

fn ensure_success(command: &Command, output: &Output) -> Result<()> {
    ensure!(output.status.success(), ToolError::Failed { path: command.get_program().into(), said: printed(output) });
    Ok(())
}

fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}
