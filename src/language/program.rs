//! A built program, and starting it under the guard.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::debugger::Debuggee;
use super::standby::{self, Started};
use super::tool::ToolError;
use super::{Language, Limits};
use crate::system::cache::{Cache, CacheError};
use crate::system::exchange::Exchange;
use crate::system::files;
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
    /// Whether it is a [`Tier::Light`](super::Tier::Light) build. Asking for one may give the optimised build instead.
    pub is_light: bool,
    /// A build that the program reads from its own folder, at its first request. So it can start before there is one.
    pub late_files: Option<PathBuf>,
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
    /// The same program, with its runtime told these limits.
    pub fn under(&self, language: &dyn Language, limits: Limits) -> Program {
        // Endless recursion must overflow the stack before it reaches the memory limit.
        let stack = (limits.memory / 4 * 3).min(1 << 30);
        let mut program = self.clone();
        program.args.splice(..0, language.limit_args(limits).into_iter().map(OsString::from));
        program.env.push(("OJAY_STACK", stack.to_string().into()));
        program.env.push(("OJAY_MEMORY", limits.memory.to_string().into()));
        program
    }

    /// Starts it in a folder of its own, or takes one that stands by.
    pub fn start(&self, cache: &Cache) -> Result<Started> {
        let started = standby::take(&self.recipe()).map_or_else(|| self.start_anew(cache), Ok)?;
        if let Some(build) = &self.late_files {
            files::copy_files(build, started.scratch.path()).map_err(|cause| cache.unwritable(cause))?;
        }
        Ok(started)
    }

    /// Starts as many as it takes to have `count` standing by.
    pub(super) fn stand_by(
        &self,
        cache: &Cache,
        count: usize,
        prepare: impl Fn(&mut Started) -> Result<()>,
    ) -> Result<()> {
        for _ in standby::count(&self.recipe())..count {
            let mut started = self.start_anew(cache)?;
            prepare(&mut started)?;
            standby::keep(self.recipe(), started);
        }
        Ok(())
    }

    /// Two programs with the same recipe can stand in for each other.
    fn recipe(&self) -> String {
        format!("{:?}", (&self.executable, &self.args, &self.env, &self.guard))
    }

    fn start_anew(&self, cache: &Cache) -> Result<Started> {
        let scratch = cache.scratch()?;
        let (process, pipes) = self.start_in(scratch.path())?;
        Ok(Started { process, exchange: Exchange::new(Some(pipes.stdin), pipes.stdout, pipes.stderr), scratch })
    }

    pub(super) fn start_in(&self, scratch: &Path) -> Result<(Process, Pipes)> {
        let mut command = Command::new(&self.executable);
        command.args(&self.args).envs(self.env.iter().cloned());
        let started = Process::spawn_guarded(&mut command, scratch, &self.guard);
        let is_refused = started.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied);
        if is_refused && which::which(&self.executable).is_err() {
            bail!(CacheError::NotExecutable { program: self.executable.clone() });
        }
        started.with_context(|| ToolError::CannotStart { path: self.executable.clone() })
    }
}
