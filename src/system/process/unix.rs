//! Process groups that die with ojay, on Linux and macOS.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, Once, PoisonError};

use super::ending::Ending;

/// A process group, led by a watcher that kills it when ojay's end of a pipe closes. That happens
/// however ojay dies, and reaches grandchildren, which the parent-death signal does not.
pub struct Group {
    watcher: Child,
}

impl Group {
    pub fn new() -> io::Result<Group> {
        static LIMITS: Once = Once::new();
        LIMITS.call_once(|| {
            // Children inherit it: dumping an overflowed stack would take longer than the check.
            // SAFETY: the pointer is to a live `rlimit`.
            unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
            #[cfg(target_os = "macos")]
            super::system::allow_more_files();
        });
        let mut watcher = Command::new("/bin/sh");
        watcher.args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"]).env_clear().process_group(0);
        watcher.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Group { watcher: spawn(&mut watcher)? })
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        spawn(command.process_group(self.id()))
    }

    pub fn kill(&self) {
        // SAFETY: no memory is involved, and the id is ours until the watcher is reaped, after `drop`.
        unsafe { libc::killpg(self.id(), libc::SIGKILL) };
    }

    pub fn id(&self) -> libc::pid_t {
        self.watcher.id() as libc::pid_t
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        reap_later(&self.watcher);
    }
}

/// macOS makes a pipe and marks it private in two steps. A child that another thread started between
/// them would hold the pipe open, and its reader would wait for that child too.
fn spawn(command: &mut Command) -> io::Result<Child> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = if cfg!(target_os = "macos") { ONE_AT_A_TIME.lock().ok() } else { None };
    command.spawn()
}

/// For a child that has been killed and not yet waited for. Taking its memory apart is not worth a wait.
pub fn reap_later(child: &Child) {
    static DYING: Mutex<Vec<libc::pid_t>> = Mutex::new(Vec::new());
    let mut dying = DYING.lock().unwrap_or_else(PoisonError::into_inner);
    dying.push(child.id() as libc::pid_t);
    // SAFETY: no status is asked for, so no memory is involved.
    dying.retain(|&id| unsafe { libc::waitpid(id, std::ptr::null_mut(), libc::WNOHANG) } == 0);
}

pub fn ending(status: ExitStatus) -> Ending {
    match status.signal() {
        None => Ending::Exited(status.code().unwrap_or_default()),
        Some(libc::SIGSEGV | libc::SIGBUS) => Ending::BadMemoryAccess,
        Some(libc::SIGABRT) => Ending::Aborted,
        Some(libc::SIGFPE) => Ending::DividedByZero,
        Some(libc::SIGILL | libc::SIGTRAP) => Ending::IllegalInstruction,
        Some(signal) => Ending::Signal(signal),
    }
}

/// Gives the terminal to an interactive program, in place of ojay. Returns only on failure.
pub fn hand_over(command: &mut Command) -> io::Error {
    command.exec()
}
