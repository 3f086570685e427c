//! One case, as a driver sees it: take the arguments, start, call, stop, answer.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crate::system::Stopwatch;
use crate::{Decode, Encode, Reader, Tree, TreeNode, meter, nodes};

#[derive(Default)]
pub struct Call {
    reader: Reader,
    answer: String,
    stopwatch: Stopwatch,
    time: Duration,
    memory: usize,
    /// The methods that a design case has yet to call, the next one last.
    pending: Vec<usize>,
}

/// One more than the index of the design call that is running; 0 outside a design case.
static RUNNING: AtomicUsize = AtomicUsize::new(0);

pub(crate) fn running() -> Option<usize> {
    RUNNING.load(Relaxed).checked_sub(1)
}

impl Call {
    /// The next argument, as whichever type the solution takes.
    pub fn arg<T: Decode>(&mut self) -> T {
        T::decode(&mut self.reader)
    }

    /// The node of `root` whose value is the next argument.
    pub fn node<T: TreeNode>(&mut self, root: &Tree<T>) -> Tree<T> {
        nodes::find(root, self.arg())
    }

    pub fn start(&mut self) {
        meter::reset();
        self.stopwatch.restart();
    }

    pub fn stop(&mut self) {
        self.time = self.stopwatch.elapsed();
        self.memory = meter::peak();
    }

    /// Adds a value to the answer. A driver that adds several puts them in a list.
    pub fn answer(&mut self, value: &dyn Encode) {
        meter::pause(true);
        if !self.answer.is_empty() && !self.answer.ends_with('[') {
            self.answer.push(',');
        }
        value.encode(&mut self.answer);
        meter::pause(false);
    }

    pub fn open_list(&mut self) {
        self.answer.push('[');
    }

    pub fn close_list(&mut self) {
        self.answer.push(']');
    }

    /// Reads the calls of a design case, starts the clock, and moves to the constructor's arguments.
    pub fn construct(&mut self, methods: &[&str]) {
        let names: Vec<String> = self.arg();
        let index = |name: &String| methods.iter().position(|method| method == name).unwrap_or(methods.len());
        self.pending = names.iter().skip(1).rev().map(index).collect();
        drop(names);
        self.reader.open();
        self.reader.open();
        self.open_list();
        RUNNING.store(1, Relaxed);
        self.start();
    }

    /// Moves to the arguments of the next call, and gives its method. After the last, ends the case.
    pub fn next_method(&mut self) -> Option<usize> {
        self.reader.close();
        let method = self.pending.pop();
        if method.is_some() {
            self.reader.open();
            RUNNING.store(RUNNING.load(Relaxed) + 1, Relaxed);
        } else {
            self.stop();
            self.close_list();
        }
        method
    }

    /// Which step of a codec is asked for: 0 to encode, 1 to decode, 2 for both.
    pub fn codec_step(&mut self) -> usize {
        let step: String = self.arg();
        ["encode", "decode"].iter().position(|known| *known == step).unwrap_or(2)
    }

    /// Forgets the last case, and gives the buffer for the next request.
    pub(crate) fn begin(&mut self) -> &mut Vec<u8> {
        self.answer.clear();
        self.reader.refill()
    }

    pub(crate) fn run(&mut self, case: fn(&mut Call)) {
        self.reader.open();
        case(self);
    }

    pub(crate) fn reply(&self, line: &mut String) {
        line.clear();
        line.push_str("ok ");
        for figure in [self.time.as_nanos() as u64, self.memory as u64] {
            figure.encode(line);
            line.push(' ');
        }
        line.push_str(&self.answer);
        line.push('\n');
    }
}
