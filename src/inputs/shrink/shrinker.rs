//! The simplest failing input so far, and the test that a candidate must pass to replace it.

use std::time::Instant;

use anyhow::Result;

use super::parts::{self, Weight};
use crate::problem::constraints::Constraints;
use crate::problem::value::Value;

pub struct Shrinker<'a> {
    pub best: Vec<Value>,
    pub weight: Weight,
    pub constraints: Constraints,
    pub still_fails: &'a mut dyn FnMut(&[Value]) -> Result<bool>,
    pub deadline: Instant,
    pub redraws: usize,
}

pub enum Stop {
    OutOfTime,
    Failed(anyhow::Error),
}

pub type Step<T = ()> = Result<T, Stop>;

impl Shrinker<'_> {
    /// Takes `candidate` as the best if it is simpler, valid, and fails.
    pub fn offer(&mut self, candidate: Vec<Value>) -> Step<bool> {
        if Instant::now() >= self.deadline {
            return Err(Stop::OutOfTime);
        }
        let weight = parts::weight(&candidate);
        let is_better = weight < self.weight
            && self.constraints.allows(&candidate)
            && (self.still_fails)(&candidate).map_err(Stop::Failed)?;
        if is_better {
            self.best = candidate;
            self.weight = weight;
        }
        Ok(is_better)
    }

    /// Offers the best input with one change.
    pub fn offer_with(&mut self, change: impl FnOnce(&mut Vec<Value>)) -> Step<bool> {
        let mut candidate = self.best.clone();
        change(&mut candidate);
        self.offer(candidate)
    }
}
