//! Windows: a thread for each pipe, since an anonymous pipe cannot be polled.

use std::io::{BufWriter, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use super::{CHUNK_BYTES, Stream};

pub struct Exchange {
    lines: Sender<Vec<Arc<String>>>,
    chunks: Receiver<(Stream, Vec<u8>)>,
    is_open: bool,
}

/// Bounded, so that a flood waits in the pipe and not in ojay's memory.
const WAITING_CHUNKS: usize = 16;

impl Exchange {
    pub fn new(stdin: Option<ChildStdin>, stdout: ChildStdout, stderr: ChildStderr) -> Exchange {
        let (sender, chunks) = mpsc::sync_channel(WAITING_CHUNKS);
        forward(stdout, Stream::Output, sender.clone());
        forward(stderr, Stream::Error, sender);
        let (lines, batches) = mpsc::channel::<Vec<Arc<String>>>();
        if let Some(stdin) = stdin {
            let mut input = BufWriter::with_capacity(CHUNK_BYTES, stdin);
            thread::spawn(move || {
                batches.iter().try_for_each(|batch| {
                    batch.iter().try_for_each(|line| writeln!(input, "{line}"))?;
                    input.flush()
                })
            });
        }
        Exchange { lines, chunks, is_open: true }
    }

    pub fn send(&mut self, lines: impl Iterator<Item = Arc<String>>) {
        // If the process has gone, its outputs close too.
        _ = self.lines.send(lines.collect());
    }

    /// Whether more may come.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Waits up to `timeout`, and gives `each` what has come.
    pub fn receive(&mut self, timeout: Duration, mut each: impl FnMut(Stream, &[u8])) {
        match self.chunks.recv_timeout(timeout) {
            Ok((stream, chunk)) => each(stream, &chunk),
            Err(RecvTimeoutError::Disconnected) => self.is_open = false,
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
}

fn forward(mut pipe: impl Read + Send + 'static, stream: Stream, sender: SyncSender<(Stream, Vec<u8>)>) {
    thread::spawn(move || {
        let mut buffer = vec![0; CHUNK_BYTES];
        while let Ok(read @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..read].to_vec())).is_err() {
                break;
            }
        }
    });
}
