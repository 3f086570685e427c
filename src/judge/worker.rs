//! One process of a built program: sends it requests, reads its replies, and holds it to its limits.

use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::lanes::Turn;
use super::meter::{Meter, TICK};
use super::outcome::{Clock, Outcome, Run};
use super::prints::{Prints, Splitter};
use super::replies::Replies;
use crate::language::failure::Cause;
use crate::language::{Failure, FailureKind, Language, Limits, Started};
use crate::problem::signature::Input;
use crate::problem::value::notation;
use crate::system::cache;
use crate::system::exchange::{Exchange, Stream};
use crate::system::process::Process;

/// A fault of the code that runs beside a solution, and so of ojay.
#[derive(Debug)]
pub enum RuntimeError {
    /// With what it said.
    DidNotStart(String),
    UnreadableReply,
    Failed(Box<Failure>),
}

pub struct Worker {
    process: Process,
    language: &'static dyn Language,
    exchange: Exchange,
    /// The requests that have been sent, and whose runs have not been given yet.
    unanswered: usize,
    replies: Replies,
    prints: Splitter,
    is_ready: bool,
    is_stopped: bool,
    // After `process`, so that nothing is writing to it when it is removed.
    scratch: TempDir,
}

const START_TIME: Duration = Duration::from_secs(60);
/// How long a stopped process's pipes are read. Only a child that left the group keeps them open.
const DRAIN_TIME: Duration = Duration::from_secs(1);
/// How long the requests that nobody waits for any more may take, before a new process is the quicker way.
const SETTLING_TIME: Duration = Duration::from_millis(10);
/// With so many small requests under way, replies are left to gather. Waking for each costs more than its case.
const GATHERING_FROM: usize = 32;
const SMALL_REQUEST_BYTES: usize = 1 << 10;
/// No case is answered sooner.
const LEAST_CASE_TIME: Duration = Duration::from_micros(1);
/// From this figure on, a case's heap may be mostly untouched, and is checked against the system's.
const LARGE_HEAP: u64 = 16 << 20;

impl Worker {
    pub fn new(started: Started, language: &'static dyn Language) -> Worker {
        let Started { process, exchange, scratch } = started;
        Worker {
            process,
            language,
            exchange,
            unanswered: 0,
            replies: Replies::default(),
            prints: Splitter::default(),
            is_ready: false,
            is_stopped: false,
            scratch,
        }
    }

    /// Queues requests. Each is for one call of [`Self::next`], or else for [`Self::settle`].
    pub fn send(&mut self, inputs: &[Input]) {
        self.unanswered += inputs.len();
        // If the process has gone, `next` finds out how.
        self.exchange.send(inputs.iter().map(Input::shared_json));
    }

    /// Passes over the runs that are still to come. Gives whether the process is then ready for more.
    pub fn settle(&mut self) -> bool {
        let started = Instant::now();
        while self.unanswered > 0 {
            if self.has_run() {
                self.unanswered -= 1;
                self.prints.take();
                if !self.replies.take().is_some_and(|reply| reply.starts_with("ok ")) {
                    return false;
                }
            } else if self.exchange.is_open() && started.elapsed() < SETTLING_TIME {
                self.receive(TICK);
            } else {
                return false;
            }
        }
        true
    }

    /// Whether the process has ended, so that later requests need another.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Waits for the oldest request, which is `input`, to be answered or to pass a limit. It ends early, with an
    /// error, once `turn` is not wanted.
    pub fn next(&mut self, input: &Input, limits: Limits, turn: Option<&Turn>) -> Result<Run> {
        if !self.is_ready {
            self.await_ready()?;
        }
        let overrun = self.watch(input, limits, turn)?;
        self.unanswered -= 1;
        let flooded = self.prints.is_flooded();
        let prints = self.prints.take();
        // A reply that was already on its way outranks what was measured from outside.
        let mut run = match (self.replies.take(), overrun) {
            (Some(reply), _) => self.read_reply(&reply, prints, limits)?,
            (None, Some(overrun)) => Run { prints, ..overrun },
            (None, None) => self.read_death(prints)?,
        };
        if flooded {
            run.outcome = Outcome::Flooded;
        }
        if !matches!(run.outcome, Outcome::Answered(_)) {
            self.is_stopped = true;
            ensure!(self.scratch.path().exists(), cache::CacheError::Removed);
        }
        Ok(run)
    }

    fn await_ready(&mut self) -> Result<()> {
        let started = Instant::now();
        while !self.replies.has_line() && self.exchange.is_open() && started.elapsed() < START_TIME {
            self.receive(START_TIME);
        }
        match self.replies.take() {
            Some(line) if line == "ready" => self.is_ready = true,
            line => {
                line.as_deref().map(read_failure).transpose()?;
                bail!(RuntimeError::DidNotStart(line.unwrap_or_default() + self.prints.take().text.trim_end()))
            }
        }
        Ok(())
    }

    /// Reads until the case has ended. If it passes a limit first, stops it and says which.
    fn watch(&mut self, input: &Input, limits: Limits, turn: Option<&Turn>) -> Result<Option<Run>> {
        let mut meter = None;
        while !self.has_run() {
            ensure!(turn.is_none_or(Turn::is_wanted), io::Error::from(io::ErrorKind::Interrupted));
            let meter = meter.get_or_insert_with(|| Meter::new(input, limits));
            if self.prints.is_flooded() || self.replies.pending() > 2 * notation::MAX_BYTES {
                self.stop()?;
                return Ok(Some(Run::without_figures(Outcome::Flooded)));
            }
            if !self.exchange.is_open() || meter.is_due() {
                let overrun = meter.measure(&self.process);
                if overrun.is_some() || self.process.has_ended() {
                    self.stop()?;
                    return Ok(overrun);
                }
            }
            if !self.exchange.is_open() {
                thread::sleep(TICK / 8);
                continue;
            }
            if self.unanswered >= GATHERING_FROM && input.json().len() < SMALL_REQUEST_BYTES && !self.is_midway() {
                thread::sleep((LEAST_CASE_TIME * self.unanswered as u32).min(TICK / 2));
            }
            self.receive(TICK);
        }
        Ok(None)
    }

    /// Whether the oldest request's reply and prints are both here.
    fn has_run(&self) -> bool {
        self.replies.has_line() && self.prints.has_ended()
    }

    /// Whether the case has sent a part of its reply or its prints, so that the process may be waiting to send more.
    fn is_midway(&self) -> bool {
        self.replies.has_line() || self.replies.pending() > 0 || self.prints.has_begun()
    }

    fn stop(&mut self) -> Result<()> {
        self.is_stopped = true;
        self.process.end()?;
        let started = Instant::now();
        while self.exchange.is_open() && started.elapsed() < DRAIN_TIME {
            self.receive(DRAIN_TIME);
        }
        Ok(())
    }

    fn receive(&mut self, timeout: Duration) {
        self.exchange.receive(timeout, |stream, chunk| match stream {
            Stream::Output => self.replies.feed(chunk),
            Stream::Error => self.prints.feed(chunk),
        });
    }

    fn read_reply(&self, reply: &str, mut prints: Prints, limits: Limits) -> Result<Run> {
        if let Some(failure) = read_failure(reply)? {
            // The reply says why already, but what the system printed is not the solution's.
            self.language.explain(&mut prints.text);
            return Ok(Run { prints, ..Run::without_figures(Outcome::Failed(failure)) });
        }
        let parse = || {
            let mut parts = reply.strip_prefix("ok ")?.splitn(3, ' ');
            Some((Duration::from_nanos(parts.next()?.parse().ok()?), parts.next()?.parse::<u64>().ok()?, parts.next()?))
        };
        let (time, mut memory, answer) = parse().context(RuntimeError::UnreadableReply)?;
        let resident = if memory >= LARGE_HEAP.min(limits.memory) { self.process.peak_resident() } else { None };
        memory = memory.min(resident.unwrap_or(u64::MAX));
        let outcome = if time > limits.cpu {
            Outcome::TimedOut(Clock::Cpu, limits.cpu)
        } else if resident.is_some() && memory > limits.memory {
            Outcome::OutOfMemory(limits.memory)
        } else {
            Outcome::Answered(answer.to_owned())
        };
        Ok(Run { outcome, time, memory, prints })
    }

    fn read_death(&mut self, mut prints: Prints) -> Result<Run> {
        let status = self.process.end()?;
        let unexplained = || Failure::new(Cause::of_death(status));
        let failure = self.language.explain(&mut prints.text).unwrap_or_else(unexplained);
        Ok(Run { prints, ..Run::without_figures(Outcome::Failed(failure)) })
    }
}

/// The solution's failure, if that is what the reply is. The runtime's own is an error.
fn read_failure(reply: &str) -> Result<Option<Failure>> {
    let Some(details) = reply.strip_prefix("fail ") else { return Ok(None) };
    let failure: Failure = serde_json::from_str(details).context(RuntimeError::UnreadableReply)?;
    ensure!(failure.kind() != FailureKind::Broken, RuntimeError::Failed(Box::new(failure)));
    Ok(Some(failure))
}
