//! A real pseudo-terminal, with a program running in it as it would under a shell.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::null_mut;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// Only a test that has failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Terminal {
    child: Child,
    keyboard: File,
    /// Held open, so that the terminal keeps its modes after the program has ended.
    device: File,
    first_modes: Modes,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

type Modes = [libc::tcflag_t; 3];

impl Terminal {
    pub fn run(mut command: Command) -> Terminal {
        let (keyboard, device) = open();
        let first_modes = modes(&device);
        let stream = || device.try_clone().unwrap();
        command.stdin(stream()).stdout(stream()).stderr(stream()).env("TERM", "xterm");
        // SAFETY: both calls may be made between fork and exec, and touch no memory.
        let take_over = || match unsafe { libc::setsid() == -1 || libc::ioctl(0, libc::TIOCSCTTY as _, 0) == -1 } {
            true => Err(io::Error::last_os_error()),
            false => Ok(()),
        };
        // SAFETY: as above.
        let child = unsafe { command.pre_exec(take_over) }.spawn().unwrap();
        Terminal { child, output: chunks(keyboard.try_clone().unwrap()), keyboard, device, first_modes, unread: vec![] }
    }

    pub fn press(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for `text`, and gives all that came since the last wait, up to its end.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        loop {
            if let Some(at) = self.unread.windows(text.len()).position(|window| window == text.as_bytes()) {
                return String::from_utf8_lossy(self.unread.drain(..at + text.len()).as_slice()).into_owned();
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(chunk) => self.unread.extend(chunk),
                Err(_) => panic!("wanted {text:?} in {:?}", String::from_utf8_lossy(&self.unread)),
            }
        }
    }

    pub fn signal(&self, signal: libc::c_int) {
        // SAFETY: no memory is involved, and the id is our child's until it is waited for.
        assert_eq!(unsafe { libc::kill(self.child.id() as libc::pid_t, signal) }, 0);
    }

    /// Waits for the program to end, and gives its exit code.
    pub fn end(&mut self) -> Option<i32> {
        eventually("the program ends", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().code()
    }

    pub fn has_first_modes(&self) -> bool {
        modes(&self.device) == self.first_modes
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

fn open() -> (File, File) {
    let mut ours = 0;
    let mut theirs = 0;
    // SAFETY: `openpty` fills in two new descriptors, which the files then own.
    unsafe {
        assert_eq!(libc::openpty(&mut ours, &mut theirs, null_mut(), null_mut(), null_mut()), 0);
        // Copies are closed on exec, which the originals are not.
        let copy = |descriptor| File::from_raw_fd(descriptor).try_clone().unwrap();
        (copy(ours), copy(theirs))
    }
}

fn modes(device: &File) -> Modes {
    // SAFETY: `termios` is plain data, which `tcgetattr` fills in.
    unsafe {
        let mut modes: libc::termios = mem::zeroed();
        assert_eq!(libc::tcgetattr(device.as_raw_fd(), &mut modes), 0);
        [modes.c_iflag, modes.c_oflag, modes.c_lflag]
    }
}

fn chunks(mut screen: File) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(read @ 1..) = screen.read(&mut buffer) {
            _ = sender.send(buffer[..read].to_vec());
        }
    });
    chunks
}
