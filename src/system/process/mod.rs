//! Child processes that cannot outlive ojay, and their use of the machine.
//!
//! All of ojay's own unsafe and per-system code is under this module and `guard`.
#![allow(unsafe_code)]

mod ending;
mod hold;
pub(crate) mod signals;
#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod system;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;
#[cfg(unix)]
mod unix;

use std::io;
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Output, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use super::guard::Guard;
#[cfg(target_os = "macos")]
use super::guard::seatbelt::Subject;
pub use ending::Ending;
pub(crate) use hold::Hold;
#[cfg(windows)]
use system::Group;
#[cfg(windows)]
pub use system::{ending, hand_over};
#[cfg(unix)]
use unix::Group;
#[cfg(unix)]
pub use unix::{ending, hand_over};

/// A running program. Dropping it kills the program and everything that it started.
pub struct Process {
    child: Child,
    group: Group,
}

pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

/// What a process has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes now.
    pub resident: u64,
}

impl Process {
    /// Starts a trusted program.
    pub fn spawn(command: &mut Command) -> io::Result<Process> {
        let group = Group::new()?;
        Ok(Process { child: group.spawn(command)?, group })
    }

    /// Starts untrusted code in `scratch`, under the guard.
    pub fn spawn_guarded(command: &mut Command, scratch: &Path, guard: &Guard) -> io::Result<(Process, Pipes)> {
        #[cfg(target_os = "macos")]
        let command = &mut guard.around(command, Subject::Solution, scratch)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let group = Group::new()?;
        let mut child = spawn_guarded(&group, command, scratch, guard)?;
        let pipes = match (child.stdin.take(), child.stdout.take(), child.stderr.take()) {
            (Some(stdin), Some(stdout), Some(stderr)) => Pipes { stdin, stdout, stderr },
            _ => unreachable!("all three were asked for"),
        };
        Ok((Process { child, group }, pipes))
    }

    pub fn usage(&self) -> Usage {
        system::usage(&self.child).unwrap_or_default()
    }

    /// The most bytes that were ever resident, where the system tells.
    pub fn peak_resident(&self) -> Option<u64> {
        system::peak_resident(&self.child)
    }

    /// How long the process has been ready to run while others had the cores.
    pub fn time_queued(&self) -> Duration {
        system::time_queued(&self.child)
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Asks the program to end, where the system can, and gives it a moment to do so.
    pub fn stop(mut self, patience: Duration) {
        if !self.has_ended() && signals::ask_to_end(&self.child) {
            self.wait_for(patience);
        }
    }

    /// Waits until the program has ended, but for no longer than `patience`.
    pub fn wait_for(&mut self, patience: Duration) {
        let started = Instant::now();
        while !self.has_ended() && started.elapsed() < patience {
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Kills whatever still runs, and gives the program's own exit status.
    pub fn end(&mut self) -> io::Result<ExitStatus> {
        self.group.kill();
        // The program may have left its group.
        _ = self.child.kill();
        self.child.wait()
    }
}

impl Drop for Process {
    #[cfg(unix)]
    fn drop(&mut self) {
        if !self.has_ended() {
            // The program may have left its group, which is killed next.
            _ = self.child.kill();
            unix::reap_later(&self.child);
        }
    }

    /// Until it has ended, its folder cannot be removed.
    #[cfg(windows)]
    fn drop(&mut self) {
        _ = self.end();
    }
}

/// Runs a trusted tool to its end, and collects its output.
pub fn run(command: &mut Command, timeout: Duration) -> io::Result<Output> {
    let group = Group::new()?;
    collect(group.spawn(captured(command))?, timeout, &AtomicBool::new(false))
}

/// [`run`] for a tool that reads untrusted code. It runs in `scratch`, under the guard.
pub fn run_guarded(
    command: &mut Command,
    scratch: &Path,
    guard: &Guard,
    timeout: Duration,
    is_abandoned: &AtomicBool,
) -> io::Result<Output> {
    #[cfg(target_os = "macos")]
    let command = &mut guard.around(command, Subject::Compiler, scratch)?;
    let group = Group::new()?;
    collect(spawn_guarded(&group, captured(command), scratch, guard)?, timeout, is_abandoned)
}

#[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "only Linux guards as it starts"))]
fn spawn_guarded(group: &Group, command: &mut Command, scratch: &Path, guard: &Guard) -> io::Result<Child> {
    command.current_dir(scratch).envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, scratch)));
    #[cfg(target_os = "linux")]
    return guard.spawn(command, scratch, group.id());
    #[cfg(not(target_os = "linux"))]
    return group.spawn(command);
}

fn captured(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

fn collect(child: Child, timeout: Duration, is_abandoned: &AtomicBool) -> io::Result<Output> {
    let (sender, output) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait_with_output()));
    let started = Instant::now();
    while started.elapsed() < timeout {
        if let Ok(output) = output.recv_timeout(Duration::from_millis(1)) {
            return output;
        }
        if is_abandoned.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        }
    }
    Err(io::ErrorKind::TimedOut.into())
}
