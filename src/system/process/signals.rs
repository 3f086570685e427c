//! Signals, for a command that has taken the terminal and must give it back.

use std::process::Child;

use super::hold;

/// Calls `handler`, on a thread of its own, in place of dying by any signal that asks ojay to end.
pub fn on_end(handler: impl FnMut() + Send + 'static) -> Result<(), ctrlc::Error> {
    hold::leave_signals_alone();
    ctrlc::set_handler(handler)?;
    #[cfg(unix)]
    {
        // `ctrlc` leaves this one out.
        extern "C" fn pass_on(_: libc::c_int) {
            // SAFETY: `raise` may be called in a signal handler.
            unsafe { libc::raise(libc::SIGTERM) };
        }
        // SAFETY: the handler has the type that `signal` calls it with.
        unsafe { libc::signal(libc::SIGQUIT, pass_on as extern "C" fn(libc::c_int) as libc::sighandler_t) };
    }
    Ok(())
}

/// Whether the child, which must not have been waited for, could be asked.
#[cfg(unix)]
pub(super) fn ask_to_end(child: &Child) -> bool {
    // SAFETY: no memory is involved.
    unsafe { libc::kill(child.id() as libc::pid_t, libc::SIGTERM) == 0 }
}

#[cfg(windows)]
pub(super) fn ask_to_end(_child: &Child) -> bool {
    false
}

/// Stops ojay as Ctrl-Z does, and returns only when the shell resumes it. Sent to the process and
/// not to this thread, the signal could arrive after the return.
pub fn suspend() {
    // SAFETY: no memory is involved.
    #[cfg(unix)]
    unsafe {
        libc::raise(libc::SIGTSTP)
    };
}
