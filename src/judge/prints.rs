//! What a solution prints: cut into cases at the runtime's marks, and kept at a bounded size.

use std::collections::VecDeque;
use std::fmt::Write;

use memchr::memmem;

/// A case that prints more than this is stopped.
pub const MAX_BYTES: u64 = 16 << 20;

const MARK: &[u8] = b"\0ojay\0\n";
const HEAD_BYTES: usize = 4 << 10;
/// Long enough for a sanitizer's report.
const TAIL_BYTES: usize = 16 << 10;

/// The start and the end of what one case printed. Bytes that are not UTF-8 are written as `\xFF`.
#[derive(Clone, Debug, Default)]
pub struct Prints {
    pub text: String,
    /// How much it printed in all.
    pub bytes: u64,
}

/// Cuts one process's stream of prints into cases.
#[derive(Default)]
pub struct Splitter {
    ended: VecDeque<Capture>,
    current: Capture,
    /// The end of the last chunk, which may be the start of a mark.
    held: Vec<u8>,
}

#[derive(Default)]
struct Capture {
    head: Vec<u8>,
    tail: Vec<u8>,
    bytes: u64,
}

impl Splitter {
    pub fn feed(&mut self, chunk: &[u8]) {
        self.held.extend_from_slice(chunk);
        let mut start = 0;
        for mark in memmem::find_iter(&self.held, MARK) {
            self.current.push(&self.held[start..mark]);
            self.ended.push_back(std::mem::take(&mut self.current));
            start = mark + MARK.len();
        }
        let rest = &self.held[start..];
        let partial = (1..MARK.len()).rev().find(|&len| rest.ends_with(&MARK[..len])).unwrap_or(0);
        self.current.push(&rest[..rest.len() - partial]);
        self.held.drain(..self.held.len() - partial);
    }

    /// Whether the oldest case's prints are all here.
    pub fn has_ended(&self) -> bool {
        !self.ended.is_empty()
    }

    /// Whether the oldest case has printed anything.
    pub fn has_begun(&self) -> bool {
        self.ended.front().unwrap_or(&self.current).bytes > 0
    }

    /// Whether the oldest case has printed too much.
    pub fn is_flooded(&self) -> bool {
        self.ended.front().unwrap_or(&self.current).bytes > MAX_BYTES
    }

    /// Takes the oldest case's prints, as far as they go.
    pub fn take(&mut self) -> Prints {
        self.ended.pop_front().unwrap_or_else(|| std::mem::take(&mut self.current)).into_prints()
    }
}

impl Capture {
    fn push(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len() as u64;
        let (head, rest) = bytes.split_at(bytes.len().min(HEAD_BYTES - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(rest);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
    }

    fn into_prints(mut self) -> Prints {
        let left_out = self.bytes - (self.head.len() + self.tail.len()) as u64;
        if left_out > 0 {
            self.head.extend(crate::say!("\n… {left_out} bytes left out …\n", "\n… 省略 {left_out} 字节 …\n").bytes());
        }
        self.head.append(&mut self.tail);
        let mut text = String::new();
        for chunk in self.head.utf8_chunks() {
            text.push_str(chunk.valid());
            chunk.invalid().iter().for_each(|byte| _ = write!(text, "\\x{byte:02X}"));
        }
        Prints { text, bytes: self.bytes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_found_wherever_the_chunks_break() {
        let stream = b"a\0b\xFF\0ojay\0\n\0ojay\0\nlast";
        for size in 1..stream.len() {
            let mut splitter = Splitter::default();
            stream.chunks(size).for_each(|chunk| splitter.feed(chunk));
            assert_eq!([(); 3].map(|()| splitter.take().text), ["a\0b\\xFF", "", "last"]);
        }
    }
}
