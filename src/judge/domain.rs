//! Which inputs a problem allows: those that keep to its constraints, and to its key's predicate.

use std::ops::ControlFlow;

use anyhow::Result;

use super::outcome::Outcome;
use super::script::Script;
use crate::problem::constraints::Constraints;
use crate::problem::signature::Input;

pub struct Domain<'a> {
    pub constraints: &'a Constraints,
    predicate: Option<Script<'a>>,
}

/// What an input goes against.
#[derive(Clone, Debug, PartialEq)]
pub enum Breach {
    /// This line of the constraints.
    Line(String),
    /// A promise of the statement that only the key's predicate tests.
    Promise,
}

impl<'a> Domain<'a> {
    pub(super) fn new(constraints: &'a Constraints, predicate: Option<Script<'a>>) -> Self {
        Domain { constraints, predicate }
    }

    /// Starts the predicate ahead of need.
    pub(super) fn start(&mut self) -> Result<()> {
        if let Some(predicate) = &mut self.predicate {
            predicate.runner()?.start_spare();
        }
        Ok(())
    }

    pub fn breach(&mut self, input: &Input) -> Result<Option<Breach>> {
        if let Some(line) = self.constraints.breach(input) {
            return Ok(Some(Breach::Line(line.to_owned())));
        }
        Ok(if self.keeps_promises(input)? { None } else { Some(Breach::Promise) })
    }

    /// Whether the predicate allows an input that keeps to the constraints.
    pub fn keeps_promises(&mut self, input: &Input) -> Result<bool> {
        Ok(self.ask(std::slice::from_ref(input))?.iter().all(is_yes))
    }

    /// What the predicate says to each input; nothing where there is no predicate.
    pub(super) fn ask(&mut self, inputs: &[Input]) -> Result<Vec<Outcome>> {
        let mut outcomes = Vec::new();
        if let Some(predicate) = &mut self.predicate {
            predicate.runner()?.run(inputs, |_, run| {
                outcomes.push(run.outcome);
                Ok(ControlFlow::Continue(()))
            })?;
        }
        Ok(outcomes)
    }
}

pub(super) fn is_yes(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Answered(said) if said == "true")
}
