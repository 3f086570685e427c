//! Measures one running case from outside, to stop it as it passes a limit.
//!
//! For a case that ends, the runtime's own figure decides. So the clocks here err on the solution's
//! side: they start at the first measurement, and allow for decoding the input.

use std::time::{Duration, Instant};

use super::outcome::{Clock, Outcome, Run};
use super::prints::Prints;
use crate::language::Limits;
use crate::problem::signature::Input;
use crate::system::process::{CPU_STEP, Process};

/// How often a running case is measured. A solution fills a few megabytes in this time.
pub const TICK: Duration = Duration::from_millis(2);

/// Time for the slowest runtime to decode a byte of input.
const DECODING: Duration = Duration::from_nanos(200);

pub struct Meter {
    limits: Limits,
    allowance: Duration,
    last: Instant,
    first: Option<Baseline>,
}

struct Baseline {
    at: Instant,
    cpu: Duration,
    queued: Duration,
}

impl Meter {
    pub fn new(input: &Input, limits: Limits) -> Meter {
        let decoding = DECODING.saturating_mul(input.json().len().try_into().unwrap_or(u32::MAX));
        Meter { limits, allowance: limits.cpu / 50 + decoding + CPU_STEP, last: Instant::now(), first: None }
    }

    pub fn is_due(&self) -> bool {
        self.last.elapsed() >= TICK
    }

    /// The limit that the case has passed, if any, with its figures.
    pub fn measure(&mut self, process: &Process) -> Option<Run> {
        self.last = Instant::now();
        let limits = self.limits;
        let usage = process.usage();
        let first =
            self.first.get_or_insert_with(|| Baseline { at: self.last, cpu: usage.cpu, queued: process.time_queued() });
        let time = usage.cpu.saturating_sub(first.cpu);
        let wall = self.last - first.at;
        let wall_limit = limits.wall + self.allowance;
        let (outcome, memory) = if usage.resident > limits.memory + limits.overhead {
            (Outcome::OutOfMemory(limits.memory), usage.resident - limits.overhead)
        } else if time > limits.cpu + self.allowance {
            (Outcome::TimedOut(Clock::Cpu, limits.cpu), 0)
        // Waiting for a core on a busy machine is not the solution's doing.
        } else if wall > wall_limit && wall > wall_limit + process.time_queued().saturating_sub(first.queued) {
            (Outcome::TimedOut(Clock::Wall, limits.wall), 0)
        } else {
            return None;
        };
        Some(Run { outcome, time, memory, prints: Prints::default() })
    }
}
