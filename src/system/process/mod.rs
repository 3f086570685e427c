//! Child processes that cannot outlive ojay, and their use of the machine.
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
use std::thread;
use std::time::{Duration, Instant};

use super::exchange::{Exchange, Stream};
use super::guard::Guard;
#[cfg(target_os = "macos")]
use super::guard::seatbelt::Confined;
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

/// By how much [`Usage::cpu`] may jump, however little was used. Windows counts whole ticks of its timer.
pub const CPU_STEP: Duration = if cfg!(windows) { Duration::from_millis(16) } else { Duration::ZERO };

/// For how long a tool is waited for.
pub struct Patience<'a> {
    pub timeout: Duration,
    /// Once it is set, the tool is stopped.
    pub is_abandoned: Option<&'a AtomicBool>,
    /// What the tool writes to its errors once it has succeeded, and has only its memory left to free.
    pub last_line: Option<&'a str>,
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
        let command = &mut guard.around(command, Confined::Solution, scratch)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let group = Group::new()?;
        let mut child = spawn_solution(&group, in_scratch(command, scratch), scratch, guard)?;
        let pipes = match (child.stdin.take(), child.stdout.take(), child.stderr.take()) {
            (Some(stdin), Some(stdout), Some(stderr)) => Pipes { stdin, stdout, stderr },
            _ => unreachable!("all three were asked for"),
        };
        Ok((Process { child, group }, pipes))
    }

    pub fn usage(&self) -> Usage {
        system::usage(self.measured()).unwrap_or_default()
    }

    /// The most bytes that were ever resident, where the system tells.
    pub fn peak_resident(&self) -> Option<u64> {
        system::peak_resident(self.measured())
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

    #[cfg(unix)]
    fn measured(&self) -> &Child {
        &self.child
    }

    /// Windows has no `exec`, so a program that only starts another stays, and the whole job counts.
    #[cfg(windows)]
    fn measured(&self) -> &Group {
        &self.group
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

/// Lets ojay's other work go before this thread, and before the programs that it starts. Only on Linux has a thread a
/// priority of its own.
pub fn give_way() {
    // SAFETY: no memory is involved.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::nice(8)
    };
}

/// Runs a trusted tool to its end, and collects its output.
pub fn run(command: &mut Command, patience: &Patience) -> io::Result<Output> {
    collect(Process::spawn(captured(command))?, patience)
}

/// [`run`] for a tool that reads untrusted code. It runs in `scratch`, under the guard.
pub fn run_guarded(command: &mut Command, scratch: &Path, guard: &Guard, patience: &Patience) -> io::Result<Output> {
    #[cfg(target_os = "macos")]
    let command = &mut guard.around(command, Confined::Compiler, scratch)?;
    let group = Group::new()?;
    let child = spawn_guarded(&group, in_scratch(captured(command), scratch), scratch, guard)?;
    collect(Process { child, group }, patience)
}

#[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "only Linux guards as it starts"))]
fn spawn_guarded(group: &Group, command: &mut Command, scratch: &Path, guard: &Guard) -> io::Result<Child> {
    #[cfg(target_os = "linux")]
    return guard.spawn(command, scratch, group.id());
    #[cfg(not(target_os = "linux"))]
    return group.spawn(command);
}

#[cfg(unix)]
use spawn_guarded as spawn_solution;

/// On Windows a compiler is not guarded: Microsoft's tools find each other through the environment.
#[cfg(windows)]
fn spawn_solution(group: &Group, command: &mut Command, scratch: &Path, _guard: &Guard) -> io::Result<Child> {
    super::guard::prepare(command, scratch);
    group.spawn_detached(command, super::guard::lower)
}

fn in_scratch<'a>(command: &'a mut Command, scratch: &Path) -> &'a mut Command {
    command.current_dir(scratch).envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, scratch)))
}

fn captured(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

fn collect(mut tool: Process, patience: &Patience) -> io::Result<Output> {
    let (Some(stdout), Some(stderr)) = (tool.child.stdout.take(), tool.child.stderr.take()) else {
        unreachable!("both were asked for")
    };
    let mut exchange = Exchange::new(None, stdout, stderr);
    let mut output = Output { status: ExitStatus::default(), stdout: Vec::new(), stderr: Vec::new() };
    let started = Instant::now();
    while exchange.is_open() {
        exchange.receive(Duration::from_millis(1), |stream, chunk| match stream {
            Stream::Output => output.stdout.extend_from_slice(chunk),
            Stream::Error => output.stderr.extend_from_slice(chunk),
        });
        if patience.last_line.is_some_and(|line| output.stderr.ends_with(line.as_bytes())) {
            return Ok(output);
        }
        if patience.is_abandoned.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if started.elapsed() > patience.timeout {
            return Err(io::ErrorKind::TimedOut.into());
        }
        // A server that the tool started and left would keep the pipes open.
        if tool.has_ended() {
            tool.group.kill();
        }
    }
    Ok(Output { status: tool.child.wait()?, ..output })
}
