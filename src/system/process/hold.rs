//! Puts off Ctrl-C and its like for a moment, so that a write is finished or undone before ojay ends.

use std::sync::Once;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;

/// While one lives, on any thread, a signal that asks ojay to end waits. Never keep one while waiting for something else.
#[must_use]
pub struct Hold(());

/// The number of holds, and in the top byte the signal that has come. One word, so that a handler needs no lock.
static STATE: AtomicU32 = AtomicU32::new(0);
const SIGNAL_SHIFT: u32 = 24;
const COUNT: u32 = (1 << SIGNAL_SHIFT) - 1;

static CAUGHT: Once = Once::new();

impl Hold {
    pub fn new() -> Hold {
        CAUGHT.call_once(system::catch);
        let before = STATE.fetch_add(1, SeqCst);
        if before > COUNT && before & COUNT == 0 {
            system::end(before >> SIGNAL_SHIFT);
            wait_for_end();
        }
        Hold(())
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let after = STATE.fetch_sub(1, SeqCst) - 1;
        if after > COUNT && after & COUNT == 0 {
            system::end(after >> SIGNAL_SHIFT);
            wait_for_end();
        }
    }
}

/// For a command that handles these signals itself, and ends in its own time.
pub(super) fn leave_signals_alone() {
    CAUGHT.call_once(|| {});
}

fn arrive(signal: u32) {
    let noted = STATE.fetch_update(SeqCst, SeqCst, |state| Some(state & COUNT | signal << SIGNAL_SHIFT));
    if noted.is_ok_and(|before| before & COUNT == 0) {
        system::end(signal);
    }
}

fn wait_for_end() -> ! {
    loop {
        thread::park();
    }
}

#[cfg(unix)]
mod system {
    use libc::{SIG_DFL, c_int, sighandler_t};

    pub fn catch() {
        extern "C" fn handler(signal: c_int) {
            super::arrive(signal as u32);
        }
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
            // SAFETY: zeros are a valid `sigaction`, and the handler does only what a handler may.
            unsafe {
                let mut present: libc::sigaction = std::mem::zeroed();
                libc::sigaction(signal, std::ptr::null(), &mut present);
                // `nohup` has one ignored, and so it stays.
                if present.sa_sigaction == SIG_DFL {
                    libc::signal(signal, handler as extern "C" fn(c_int) as sighandler_t);
                }
            }
        }
    }

    /// By the signal itself, since only then does a shell stop its loop.
    pub fn end(signal: u32) {
        // SAFETY: no memory is involved, and both may be called in a signal handler.
        unsafe {
            libc::signal(signal as c_int, SIG_DFL);
            libc::raise(signal as c_int);
        }
    }
}

#[cfg(windows)]
mod system {
    use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

    pub fn catch() {
        /// It has a thread of its own. When the console closes, its return would end ojay.
        extern "system" fn handler(_event: u32) -> i32 {
            super::arrive(1);
            super::wait_for_end()
        }
        // SAFETY: the handler has the type that Windows calls it with.
        unsafe { SetConsoleCtrlHandler(Some(handler), 1) };
    }

    pub fn end(_signal: u32) {
        std::process::exit(STATUS_CONTROL_C_EXIT);
    }
}
