//! Runs a built program on inputs. Cases share a process, as on the site, and a case that ends its
//! process gets the rest a new one.

use std::ops::ControlFlow;
use std::sync::Arc;

use anyhow::Result;

use super::worker::{Outcome, Run, Worker};
use crate::language::{Language, Limits, Program, Role, Source, Unchecked};
use crate::problem::signature::{Input, Signature};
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
}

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
        Runner { limits, program, language: source.language, source_lines, cache, mode, workers: [None, None] }
    }

    pub(super) fn unchecked(&self) -> &[Unchecked] {
        &self.program.unchecked
    }

    /// Runs the inputs in order, giving each index and run to `each` until it breaks. They are all
    /// sent at once, so a batch is far quicker than its cases one by one. The process stays for the
    /// next call, unless `each` broke off.
    pub fn run(&mut self, inputs: &[Input], mut each: impl FnMut(usize, Run) -> Result<ControlFlow<()>>) -> Result<()> {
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
            let flow = run.and_then(|run| each(index, run));
            if !matches!(flow, Ok(ControlFlow::Continue(()))) {
                self.restart();
                return flow.map(drop);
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
        self.program.env.push(("OJAY_COUNT", "1".into()));
        self.restart();
    }

    /// From now on glibc keeps freed memory. Giving it back costs a step at some size, which bends a curve.
    pub fn keep_heap(&mut self) {
        let tunables = "glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=67108864";
        self.program.env.push(("GLIBC_TUNABLES", tunables.into()));
        self.restart();
    }

    /// Makes the next case the first of a new process.
    pub fn restart(&mut self) {
        self.workers = [None, None];
    }

    fn encode_and_decode(&mut self, input: &Input) -> Result<Run> {
        let encoded = self.step(0, "encode", input.arguments().next().unwrap_or(""))?;
        let Outcome::Answered(sent) = &encoded.outcome else { return Ok(encoded) };
        // Requests have one spelling of each value, where replies need not.
        let text = crate::problem::value::notation::parse(sent).ok().and_then(|mut items| items.pop());
        let mut decoded = self.step(1, "decode", text.as_ref().map_or(sent, |item| &item.json))?;
        decoded.time += encoded.time;
        decoded.memory = decoded.memory.max(encoded.memory);
        decoded.prints.text.insert_str(0, &encoded.prints.text);
        decoded.prints.bytes += encoded.prints.bytes;
        Ok(decoded)
    }

    fn step(&mut self, worker: usize, step: &str, value: &str) -> Result<Run> {
        let request = Input::from_json(format!("[\"{step}\",{value}]"));
        self.ask(worker, std::slice::from_ref(&request), &request)
    }

    /// Sends `unsent`, and waits for the run of `input`.
    fn ask(&mut self, worker: usize, unsent: &[Input], input: &Input) -> Result<Run> {
        let slot = &mut self.workers[worker];
        let worker = match slot {
            Some(worker) => worker,
            None => slot.insert(Worker::start(&self.program, self.language, self.limits, self.cache.scratch()?)?),
        };
        if !unsent.is_empty() {
            worker.send(unsent);
        }
        let mut run = worker.next(input, self.limits)?;
        if worker.is_stopped() {
            *slot = None;
        }
        if let Outcome::Failed(failure) = &mut run.outcome {
            // Any later line is the driver's.
            failure.line = failure.line.filter(|&line| line <= self.source_lines);
        }
        Ok(run)
    }
}
