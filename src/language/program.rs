//! A built program, and starting it under the guard.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::debugger::Debuggee;
use super::tool::ToolError;
use super::{Language, Limits};
use crate::system::cache::CacheError;
use crate::system::guard::Guard;
use crate::system::process::{Pipes, Process};

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub executable: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    /// Opens its own build, its runtime and its toolchain to it.
    pub guard: Guard,
    /// Only in a debug build.
    pub debuggee: Option<Debuggee>,
    pub unchecked: Vec<Unchecked>,
}

/// What the site would find in a run, and this machine's toolchain cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unchecked {
    /// There is no AddressSanitizer.
    MemoryAccess,
    /// UndefinedBehaviorSanitizer can only stop the program.
    KindOfUndefinedBehaviour,
}

impl Program {
    /// Starts it in `scratch`, the only folder that it can change.
    pub fn start(&self, language: &dyn Language, limits: Limits, scratch: &Path) -> Result<(Process, Pipes)> {
        // Endless recursion must overflow the stack before it reaches the memory limit.
        let stack = (limits.memory / 4 * 3).min(1 << 30);
        let mut command = Command::new(&self.executable);
        command.args(language.limit_args(limits)).args(&self.args);
        command.env("OJAY_STACK", stack.to_string());
        command.env("OJAY_MEMORY", limits.memory.to_string());
        self.spawn(&mut command, scratch)
    }

    /// [`Self::start`] for a program that has no runtime to be told its limits.
    pub(super) fn start_plainly(&self, scratch: &Path) -> Result<(Process, Pipes)> {
        self.spawn(&mut Command::new(&self.executable), scratch)
    }

    fn spawn(&self, command: &mut Command, scratch: &Path) -> Result<(Process, Pipes)> {
        command.envs(self.env.iter().cloned());
        let started = Process::spawn_guarded(command, scratch, &self.guard);
        let is_refused = started.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied);
        if is_refused && which::which(&self.executable).is_err() {
            bail!(CacheError::NotExecutable { program: self.executable.clone() });
        }
        started.with_context(|| ToolError::CannotStart { path: self.executable.clone() })
    }
}
