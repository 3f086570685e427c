//! What came of running one case, before any verdict.

use std::time::Duration;

use super::prints::Prints;
use crate::language::Failure;

#[derive(Clone, Debug)]
pub struct Run {
    pub outcome: Outcome,
    /// CPU time.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    pub prints: Prints,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// With the JSON as it was sent; `Signature::read_answer` makes it canonical.
    Answered(String),
    Failed(Failure),
    /// With the limit.
    TimedOut(Clock, Duration),
    /// With the limit.
    OutOfMemory(u64),
    /// It printed, or answered, too much.
    Flooded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Cpu,
    Wall,
}

impl Outcome {
    pub fn is_over_limit(&self) -> bool {
        matches!(self, Outcome::TimedOut(..) | Outcome::OutOfMemory(_) | Outcome::Flooded)
    }
}

impl Run {
    pub(super) fn without_figures(outcome: Outcome) -> Run {
        Run { outcome, time: Duration::ZERO, memory: 0, prints: Prints::default() }
    }
}
