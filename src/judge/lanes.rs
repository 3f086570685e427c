//! Numbered jobs on several threads, with the outcome that running them in order would have.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use anyhow::Result;

use crate::system::parallel;

/// One job, which is given up once an earlier one has failed.
#[derive(Clone)]
pub struct Turn {
    pub job: usize,
    first_failure: Arc<AtomicUsize>,
}

impl Turn {
    pub fn is_wanted(&self) -> bool {
        self.job <= self.first_failure.load(Relaxed)
    }
}

/// Each lane does the jobs that come with it, on a thread of its own. Gives what came of them in the order of their
/// numbers, up to the first that `is_failure`. An error is given only if no failure comes before it.
pub fn in_lanes<L: Send, T: Send>(
    lanes: Vec<(L, impl Iterator<Item = usize> + Send)>,
    work: impl Fn(&mut L, &Turn) -> Result<T> + Sync,
    is_failure: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let first_failure = Arc::new(AtomicUsize::new(usize::MAX));
    let run_lane = |(mut lane, jobs): (L, _)| {
        let mut done = Vec::new();
        for job in jobs {
            let turn = Turn { job, first_failure: first_failure.clone() };
            if turn.is_wanted() {
                let outcome = work(&mut lane, &turn);
                if outcome.as_ref().map_or(true, &is_failure) {
                    first_failure.fetch_min(job, Relaxed);
                }
                done.push((job, outcome));
            }
        }
        done
    };
    let mut lanes = lanes.into_iter();
    let own = lanes.next();
    let mut done = thread::scope(|scope| {
        let others: Vec<_> = lanes.map(|lane| parallel::spawn(scope, || run_lane(lane))).collect();
        let mut done = own.map(run_lane).unwrap_or_default();
        done.extend(others.into_iter().flat_map(parallel::join));
        done
    });
    done.retain(|(job, _)| *job <= first_failure.load(Relaxed));
    done.sort_by_key(|(job, _)| *job);
    done.into_iter().map(|(_, outcome)| outcome).collect()
}

#[cfg(test)]
mod tests {
    use anyhow::ensure;

    use super::*;

    #[test]
    fn the_earliest_failure_counts_though_a_later_one_comes_first() {
        let lanes = || vec![((), vec![0, 1, 2, 3].into_iter()), ((), vec![9, 4].into_iter())];
        let work = |(): &mut (), turn: &Turn| {
            while turn.job == 0 && (Turn { job: 10, ..turn.clone() }).is_wanted() {
                thread::yield_now();
            }
            ensure!(turn.job != 9, "job 9");
            Ok(turn.job)
        };
        assert_eq!(in_lanes(lanes(), work, |&job| job == 2).unwrap(), [0, 1, 2]);
        assert_eq!(in_lanes(lanes(), work, |_| false).unwrap_err().to_string(), "job 9");
    }
}
