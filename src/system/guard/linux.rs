//! Starts a process under the guard.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::{io, thread};

use super::{Gap, Guard, calls, environment, paths};
use crate::system::parallel;

/// The only variables that are passed on: those that find programs and their libraries.
const PASSED_ON: [&str; 4] = ["PATH", "LD_LIBRARY_PATH", "NIX_LD", "NIX_LD_LIBRARY_PATH"];

pub fn gaps() -> Vec<Gap> {
    let mut gaps = Vec::from_iter(paths::gap());
    if !calls::is_supported() {
        gaps.push(Gap::Calls);
    }
    gaps
}

impl Guard {
    /// Starts `command` in the process group `group`, which it cannot leave.
    pub fn spawn(&self, command: &mut Command, scratch: &Path, group: libc::pid_t) -> io::Result<Child> {
        environment::keep_only(command.env("HOME", scratch), &PASSED_ON);
        keep_descriptors_back();
        command.process_group(group);
        let rules = paths::rules(&self.readable, scratch).map_err(io::Error::other)?;
        let filter = calls::filter(group).map_err(io::Error::other)?;
        if self.inspects_itself {
            // A rule names a folder that exists, and the child's own in `/proc` does not until it runs.
            let mut rules = Some(rules);
            let restrict = move || {
                rules.take().map_or(Ok(()), paths::enforce_with_own_process)?;
                calls::enforce(&filter)
            };
            // SAFETY: the closure only makes system calls. It takes no lock and allocates nothing.
            return unsafe { command.pre_exec(restrict) }.spawn();
        }
        // A thread gives up its rights and the child inherits that, so `posix_spawn` can start it.
        let spawn = || {
            paths::enforce(rules)?;
            calls::enforce(&filter)?;
            command.spawn()
        };
        thread::scope(|scope| parallel::join(scope.spawn(spawn)))
    }
}

/// A file or socket that ojay's own parent left open would be a way round the guard.
fn keep_descriptors_back() {
    // SAFETY: no memory is involved, and no descriptor is closed in this process.
    unsafe { libc::syscall(libc::SYS_close_range, 3, libc::c_uint::MAX, libc::CLOSE_RANGE_CLOEXEC) };
}
