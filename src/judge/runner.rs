//! Runs a built program on inputs. Cases share a process, as on the site, and a case that ends its
//! process gets the rest a new one.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use anyhow::Result;

use super::lanes::Turn;
use super::outcome::{Outcome, Run};
use super::worker::Worker;
use crate::language::{Language, Limits, Program, Role, Source, Started, Unchecked};
use crate::problem::signature::{Input, Signature};
use crate::problem::value::notation;
use crate::system::cache::Cache;

pub struct Runner {
    /// For each case from now on. A change of `memory` needs a [`Self::restart`] to reach the stack.
    pub limits: Limits,
    program: Program,
    language: &'static dyn Language,
    source_lines: usize,
    cache: Arc<Cache>,
    mode: Mode,
    /// The second is a codec's decoder.
    workers: [Option<Worker>; 2],
    spare: Spare,
    turn: Option<Turn>,
}

/// A process that is being started ahead of need, with the limit on memory that it is told.
#[derive(Default)]
struct Spare(Option<(u64, JoinHandle<Result<Started>>)>);

#[derive(Clone, Copy)]
enum Mode {
    Plain,
    /// A codec whose one object does both steps.
    RoundTrip,
    /// A codec that decodes in another process.
    Apart,
}

impl Runner {
    pub(super) fn new(program: Program, source: &Source, role: Role, limits: Limits, cache: Arc<Cache>) -> Self {
        let mode = match role {
            Role::Solution(Signature::Codec(codec)) if codec.may_remember() => Mode::RoundTrip,
            Role::Solution(Signature::Codec(_)) => Mode::Apart,
            _ => Mode::Plain,
        };
        let source_lines = source.text.lines().count();
        Runner {
            limits,
            program,
            language: source.language,
            source_lines,
            cache,
            mode,
            workers: [None, None],
            spare: Spare::default(),
            turn: None,
        }
    }

    /// Another runner of the same program. It takes the spare process, if there is one.
    pub fn twin(&mut self) -> Runner {
        Runner {
            program: self.program.clone(),
            cache: self.cache.clone(),
            workers: [None, None],
            spare: std::mem::take(&mut self.spare),
            turn: None,
            ..*self
        }
    }

    /// Starts the next new process now, without waiting for it.
    pub fn start_spare(&mut self) {
        if self.spare.0.is_none() {
            let program = self.program.under(self.language, self.limits);
            let cache = self.cache.clone();
            self.spare.0 = Some((self.limits.memory, thread::spawn(move || program.start(&cache))));
        }
    }

    /// Until it is unset, a run ends early, with an error, once `turn` is not wanted.
    pub fn set_turn(&mut self, turn: Option<&Turn>) {
        self.turn = turn.cloned();
    }

    /// Whether the next case would follow others in its process.
    pub(super) fn has_process(&self) -> bool {
        self.workers[0].is_some()
    }

    pub(super) fn is_light(&self) -> bool {
        self.program.is_light
    }

    pub(super) fn unchecked(&self) -> &[Unchecked] {
        &self.program.unchecked
    }

    /// Runs the inputs in order, giving each index and run to `each` until it breaks. They are all
    /// sent at once, so a batch is far quicker than its cases one by one. The process stays for the
    /// next call, unless `each` broke off and the rest are slow to end.
    pub fn run(&mut self, inputs: &[Input], mut each: impl FnMut(usize, Run) -> Result<ControlFlow<()>>) -> Result<()> {
        self.workers[0].take_if(|worker| !worker.settle());
        let mut sent = false;
        for (index, input) in inputs.iter().enumerate() {
            let run = match self.mode {
                Mode::Plain => {
                    let unsent = if sent && self.workers[0].is_some() { &[] } else { &inputs[index..] };
                    sent = true;
                    self.ask(0, unsent, input)
                }
                Mode::RoundTrip => self.step(0, "both", input.arguments().next().unwrap_or("")),
                Mode::Apart => self.encode_and_decode(input),
            };
            match run.and_then(|run| each(index, run)) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => break,
                Err(error) => {
                    self.restart();
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    pub fn run_one(&mut self, input: &Input) -> Result<Run> {
        let mut only = None;
        self.run(std::slice::from_ref(input), |_, run| {
            only = Some(run);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(only.expect("every input is run"))
    }

    /// From now on memory is counted exactly, where the runtime would otherwise estimate it.
    pub fn count_memory(&mut self) {
        self.set_variable("OJAY_COUNT", "1");
    }

    /// From now on glibc keeps freed memory. Giving it back costs a step at some size, which bends a curve.
    pub fn keep_heap(&mut self) {
        let tunables = "glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=67108864";
        self.set_variable("GLIBC_TUNABLES", tunables);
    }

    /// From now on replies may come several at a time. Prints, a death or a timeout may then be blamed on an
    /// earlier case.
    pub(super) fn batch_replies(&mut self) {
        self.set_variable("OJAY_BATCH", "1");
    }

    /// Makes the next case the first of a new process.
    pub fn restart(&mut self) {
        self.workers = [None, None];
    }

    fn set_variable(&mut self, name: &'static str, value: &str) {
        self.program.env.push((name, value.into()));
        self.spare = Spare::default();
        self.restart();
    }

    fn start_worker(&mut self) -> Result<Worker> {
        let started = match self.spare.take(self.limits) {
            Some(started) => started?,
            None => self.program.under(self.language, self.limits).start(&self.cache)?,
        };
        Ok(Worker::new(started, self.language))
    }

    fn encode_and_decode(&mut self, input: &Input) -> Result<Run> {
        let encoded = self.step(0, "encode", input.arguments().next().unwrap_or(""))?;
        let Outcome::Answered(sent) = &encoded.outcome else { return Ok(encoded) };
        // Requests have one spelling of each value, where replies need not.
        let text = notation::parse(sent).ok().and_then(|mut items| items.pop());
        let mut decoded = self.step(1, "decode", text.as_ref().map_or(sent, |item| &item.json))?;
        decoded.time += encoded.time;
        decoded.memory = decoded.memory.max(encoded.memory);
        decoded.prints.text.insert_str(0, &encoded.prints.text);
        decoded.prints.bytes += encoded.prints.bytes;
        Ok(decoded)
    }

    fn step(&mut self, slot: usize, step: &str, value: &str) -> Result<Run> {
        let request = Input::from_json(format!("[\"{step}\",{value}]"));
        self.ask(slot, std::slice::from_ref(&request), &request)
    }

    /// Sends `unsent`, and waits for the run of `input`.
    fn ask(&mut self, slot: usize, unsent: &[Input], input: &Input) -> Result<Run> {
        if self.workers[slot].is_none() {
            self.workers[slot] = Some(self.start_worker()?);
        }
        let worker = self.workers[slot].as_mut().expect("it has just started");
        if !unsent.is_empty() {
            worker.send(unsent);
        }
        let mut run = worker.next(input, self.limits, self.turn.as_ref())?;
        self.workers[slot].take_if(|worker| worker.is_stopped());
        if let Outcome::Failed(failure) = &mut run.outcome {
            // Any later line is the driver's.
            failure.line = failure.line.filter(|&line| line <= self.source_lines);
        }
        Ok(run)
    }
}

impl Spare {
    fn take(&mut self, limits: Limits) -> Option<Result<Started>> {
        let (memory, starting) = self.0.take()?;
        let started = starting.join().ok()?;
        if memory == limits.memory { Some(started) } else { None }
    }
}

/// Waits for the start, so that the process and its folder go too.
impl Drop for Spare {
    fn drop(&mut self) {
        if let Some((_, starting)) = self.0.take() {
            _ = starting.join();
        }
    }
}
