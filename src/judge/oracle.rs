//! The right answer to an input, from a solution that is trusted. Every command asks here.

use std::ops::ControlFlow;

use anyhow::Result;

use super::domain::{Breach, Domain};
use super::outcome::{Outcome, Run};
use super::runner::Runner;
use super::script::Script;
use crate::language::{CompileError, Source};
use crate::problem::signature::{Input, Misfit, Signature};

pub struct Oracle<'a> {
    script: Script<'a>,
    signature: &'a Signature,
    /// Where set, [`Self::answers`] gives none for an input outside it.
    domain: Option<Domain<'a>>,
}

/// Why a trusted program gave no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum NoAnswer {
    DoesNotCompile(CompileError),
    /// It crashed, or passed a limit.
    Ended(Box<Outcome>),
    /// What it gave is not of the signature's type.
    Misfit(Misfit),
    /// It had passed a limit on an earlier input.
    NotAsked,
    /// The problem does not allow the input.
    Outside(Breach),
}

impl<'a> Oracle<'a> {
    pub(super) fn new(script: Script<'a>, signature: &'a Signature, domain: Option<Domain<'a>>) -> Self {
        Oracle { script, signature, domain }
    }

    pub fn source(&self) -> &Source {
        &self.script.source
    }

    /// That it does not compile is an error.
    pub fn runner(&mut self) -> Result<&mut Runner> {
        self.script.runner()
    }

    /// The canonical answer to each input, whoever wrote it.
    pub fn answers(&mut self, inputs: &[Input]) -> Result<Vec<Result<String, NoAnswer>>> {
        if inputs.is_empty() {
            return Ok(Vec::new());
        }
        if let Err(error) = self.script.built()? {
            return Ok(vec![Err(NoAnswer::DoesNotCompile(error)); inputs.len()]);
        }
        let mut answers = vec![Err(NoAnswer::NotAsked); inputs.len()];
        let mut allowed = Vec::new();
        for (index, input) in inputs.iter().enumerate() {
            match self.domain.as_mut().map(|domain| domain.breach(input)).transpose()?.flatten() {
                Some(breach) => answers[index] = Err(NoAnswer::Outside(breach)),
                None => allowed.push(index),
            }
        }
        let asked: Vec<_> = allowed.iter().map(|&index| inputs[index].clone()).collect();
        for (index, run) in allowed.into_iter().zip(self.run(&asked, |_| true)?) {
            answers[index] = self.read(&inputs[index], &run);
        }
        Ok(answers)
    }

    pub fn answer(&mut self, input: &Input) -> Result<Result<String, NoAnswer>> {
        Ok(self.answers(std::slice::from_ref(input))?.remove(0))
    }

    /// Runs inputs that are known to be allowed, in order. It stops after a run that passes a limit, since the next
    /// would too, or of which `goes_on` says no.
    pub fn run(&mut self, inputs: &[Input], mut goes_on: impl FnMut(&Run) -> bool) -> Result<Vec<Run>> {
        let mut runs = Vec::with_capacity(inputs.len());
        self.script.runner()?.run(inputs, |index, run| {
            let stops = !goes_on(&run) || run.outcome.is_over_limit();
            runs.push(run);
            // Breaking off costs a new process.
            Ok(if stops && index + 1 < inputs.len() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(runs)
    }

    /// The canonical answer in one of its runs.
    pub fn read(&self, input: &Input, run: &Run) -> Result<String, NoAnswer> {
        match &run.outcome {
            Outcome::Answered(sent) => self.signature.read_answer(sent, input).map_err(NoAnswer::Misfit),
            ended => Err(NoAnswer::Ended(Box::new(ended.clone()))),
        }
    }
}
