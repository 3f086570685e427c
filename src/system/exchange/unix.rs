//! Linux and macOS: one thread polls all three pipes. Waking a thread for each would cost more than a small case.
#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::Arc;
use std::time::Duration;

use super::{CHUNK_BYTES, Stream};

pub struct Exchange {
    /// Each pipe is `None` once the process has closed it.
    input: Option<File>,
    outputs: [Option<File>; 2],
    queue: VecDeque<Arc<String>>,
    /// Lines that have left the queue, and how many of their bytes have been written.
    outgoing: Vec<u8>,
    written: usize,
    incoming: Vec<u8>,
}

impl Exchange {
    pub fn new(stdin: Option<ChildStdin>, stdout: ChildStdout, stderr: ChildStderr) -> Exchange {
        if let Some(stdin) = &stdin {
            // SAFETY: no memory is involved, and the descriptor is open.
            unsafe { libc::fcntl(stdin.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) };
        }
        Exchange {
            input: stdin.map(OwnedFd::from).map(File::from),
            outputs: [OwnedFd::from(stdout), OwnedFd::from(stderr)].map(|pipe| Some(File::from(pipe))),
            queue: VecDeque::new(),
            outgoing: Vec::new(),
            written: 0,
            incoming: vec![0; CHUNK_BYTES],
        }
    }

    /// What does not fit in the pipe is written during [`Self::receive`].
    pub fn send(&mut self, lines: impl Iterator<Item = Arc<String>>) {
        self.queue.extend(lines);
        self.write();
    }

    /// Whether more may come.
    pub fn is_open(&self) -> bool {
        self.outputs.iter().any(Option::is_some)
    }

    /// Waits up to `timeout` for a pipe to be ready, and gives `each` what has come.
    pub fn receive(&mut self, timeout: Duration, mut each: impl FnMut(Stream, &[u8])) {
        let watch = |pipe: &Option<File>, events| libc::pollfd {
            fd: pipe.as_ref().map_or(-1, File::as_raw_fd),
            events,
            revents: 0,
        };
        let has_unsent = self.written < self.outgoing.len();
        let mut watched = [
            watch(&self.outputs[0], libc::POLLIN),
            watch(&self.outputs[1], libc::POLLIN),
            watch(if has_unsent { &self.input } else { &None }, libc::POLLOUT),
        ];
        let millis = timeout.as_millis().try_into().unwrap_or(libc::c_int::MAX);
        // SAFETY: the pointer and the count are those of a live array.
        unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as libc::nfds_t, millis) };
        if watched[2].revents != 0 {
            self.write();
        }
        for (at, stream) in [Stream::Output, Stream::Error].into_iter().enumerate() {
            if watched[at].revents != 0
                && let Some(pipe) = &mut self.outputs[at]
            {
                match pipe.read(&mut self.incoming) {
                    Ok(read @ 1..) => each(stream, &self.incoming[..read]),
                    _ => self.outputs[at] = None,
                }
            }
        }
    }

    /// Writes until the pipe is full, or nothing is left.
    fn write(&mut self) {
        while self.written < self.outgoing.len() || self.refill() {
            let Some(pipe) = &mut self.input else { return };
            match pipe.write(&self.outgoing[self.written..]) {
                Ok(count) => self.written += count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                Err(_) => self.input = None,
            }
        }
    }

    /// Gives whether there was a line left.
    fn refill(&mut self) -> bool {
        self.outgoing.clear();
        self.written = 0;
        while self.outgoing.len() < CHUNK_BYTES
            && let Some(line) = self.queue.pop_front()
        {
            self.outgoing.reserve(line.len() + 1);
            self.outgoing.extend_from_slice(line.as_bytes());
            self.outgoing.push(b'\n');
        }
        !self.outgoing.is_empty()
    }
}
