//! The bytes that a runtime has sent back, cut into lines.

use std::collections::VecDeque;

#[derive(Default)]
pub struct Replies {
    lines: VecDeque<Vec<u8>>,
    partial: Vec<u8>,
}

impl Replies {
    pub fn feed(&mut self, chunk: &[u8]) {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', chunk) {
            self.partial.extend_from_slice(&chunk[start..end]);
            self.lines.push_back(std::mem::take(&mut self.partial));
            start = end + 1;
        }
        self.partial.extend_from_slice(&chunk[start..]);
    }

    pub fn has_line(&self) -> bool {
        !self.lines.is_empty()
    }

    /// The length of the line that has not ended yet.
    pub fn pending(&self) -> usize {
        self.partial.len()
    }

    pub fn take(&mut self) -> Option<String> {
        let line = String::from_utf8(self.lines.pop_front()?);
        Some(line.unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
    }
}
