//! The stages of a hunt: which sizes, in which order, and how much of each.

use std::time::Duration;

use fastrand::Rng;

use super::inputs::Style;
use super::trial::Budget;

/// Inputs of one style and size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub style: Style,
    pub size: usize,
    /// The most inputs.
    pub runs: usize,
    /// The most text, once there have been [`LEAST_RUNS`].
    pub bytes: usize,
}

/// Up to this size, inputs are small: cheap to run, and easy to read.
pub const SMALL: usize = 8;

/// However large its inputs, a stage has so many.
pub const LEAST_RUNS: usize = 3;

/// Past the last, sizes double. They are close at first so that a brute force over bit masks runs
/// out of time before its mask overflows and its answers go wrong.
const SIZES: [usize; 16] = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 24, 28, 32, 45, 64];

const STAGE_BYTES: usize = 192 << 10;
/// Overflows and timeouts need the largest inputs, and of the right kind.
const LAST_BYTES: usize = 6 << 20;

/// The CPU time of the programs in one stage. Only a slow solution or reference reaches it.
pub const STAGE_TIME: Duration = Duration::from_millis(300);

/// Every stage from the smallest size to `limit`. A script has a single style.
pub fn ladder(limit: usize, is_scripted: bool) -> Vec<Stage> {
    let doubled = std::iter::successors(Some(128_usize), |size| size.checked_mul(2));
    let mut stages = Vec::new();
    for size in SIZES.into_iter().chain(doubled).take_while(|&size| size < limit).chain([limit]) {
        let runs = if size == 1 {
            200
        } else if size <= SMALL {
            2000
        } else {
            1000
        };
        let bytes = if size == limit && is_scripted { LAST_BYTES } else { STAGE_BYTES };
        if !is_scripted && size <= 64 {
            stages.push(Stage { style: Style::Modest, size, runs, bytes });
        }
        stages.push(Stage { style: Style::Varied, size, runs, bytes });
    }
    if !is_scripted {
        stages.push(Stage { style: Style::Largest, size: limit, runs: 1000, bytes: LAST_BYTES });
    }
    stages
}

/// Cuts the stages down to `total` runs at most, evenly, so that the last still has one.
pub fn share_out(stages: &mut Vec<Stage>, total: usize) {
    let count = stages.len();
    let before = |index: usize| (total as u128 * index as u128 / count as u128) as usize;
    for (index, stage) in stages.iter_mut().enumerate() {
        stage.runs = stage.runs.min(before(index + 1) - before(index));
    }
    stages.retain(|stage| stage.runs > 0);
}

impl Stage {
    pub fn budget(&self) -> Budget {
        Budget::new(STAGE_TIME, self.bytes)
    }

    /// A stream of its own, so that its inputs do not depend on how far other stages got.
    pub fn rng(&self, seed: u64, round: usize) -> Rng {
        let parts = [seed, self.style as u64, self.size as u64, round as u64];
        Rng::with_seed(xxhash_rust::xxh3::xxh3_64(parts.map(u64::to_le_bytes).as_flattened()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ladder_climbs_to_the_limit_however_few_the_runs() {
        for limit in [1, 7, 200, 100_000, usize::MAX] {
            for total in [1, 5, 100, usize::MAX] {
                let mut stages = ladder(limit, false);
                share_out(&mut stages, total);
                assert!(stages.is_sorted_by_key(|stage| stage.size));
                assert_eq!(stages.last().unwrap().size, limit);
                assert!(stages.iter().map(|stage| stage.runs).sum::<usize>() <= total);
            }
        }
    }
}
