//! When the verdict of a build that is ready sooner stands, in place of the optimised build's.

use std::time::Duration;

use super::verdict::{CaseResult, Verdict};
use crate::language::{Limits, Tier};

/// The unoptimised build gets no longer than these for a case, and for all the case files or small hidden tests.
const QUICK_CASE: Duration = Duration::from_millis(5);
pub const QUICK_TOTAL: Duration = Duration::from_millis(100);
/// It gives way to a build that is ready once it has run this long.
pub const QUICK_HEAD_START: Duration = Duration::from_millis(2);
/// A report shows a shorter time only as "less than this", which is true of the optimised build too.
const UNSHOWN: Duration = Duration::from_millis(1);
/// The light build gets this part of the time limit.
const LIGHT_SHARE: u32 = 16;

/// The limits past which a build of this tier is given up on.
pub fn patience(tier: Tier, limits: Limits) -> Limits {
    match tier {
        Tier::Quick => Limits { cpu: QUICK_CASE.min(limits.cpu), wall: QUICK_TOTAL.min(limits.wall), ..limits },
        Tier::Light => limits.with_cpu(limits.cpu / LIGHT_SHARE),
        _ => limits,
    }
}

/// Whether the optimised build would give this result too, and it may be shown as it is.
pub fn stands(tier: Tier, result: &CaseResult) -> bool {
    let has_answer = result.answer.is_some();
    match tier {
        Tier::Quick => has_answer && result.time < UNSHOWN,
        // How deep the stack goes is the optimiser's doing, but a panic is not.
        Tier::Light => {
            has_answer || (result.verdict == Verdict::Re && result.failure().is_some_and(|failure| !failure.is_death()))
        }
        _ => true,
    }
}
