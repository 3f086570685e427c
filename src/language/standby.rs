//! Programs that were started ahead of need, for a language whose virtual machine is slow to start.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use crate::system::exchange::Exchange;
use crate::system::process::Process;

/// A running program.
pub struct Started {
    pub process: Process,
    pub exchange: Exchange,
    /// The only folder that it can change. It comes after `process`, so that it is removed last.
    pub scratch: TempDir,
}

/// Each with its recipe. They outlast a judge, since `--watch` starts them before it has one.
static WAITING: Mutex<Vec<(String, Started)>> = Mutex::new(Vec::new());

/// Ends those that were never needed.
pub fn dismiss_standby() {
    waiting().clear();
}

pub(super) fn keep(recipe: String, started: Started) {
    waiting().push((recipe, started));
}

pub(super) fn count(recipe: &str) -> usize {
    waiting().iter().filter(|(known, _)| known == recipe).count()
}

/// The one that has waited longest, among those that are alive and still have their folder.
pub(super) fn take(recipe: &str) -> Option<Started> {
    let mut waiting = waiting();
    waiting.retain_mut(|(_, started)| !started.process.has_ended() && started.scratch.path().exists());
    let at = waiting.iter().position(|(known, _)| known == recipe)?;
    Some(waiting.remove(at).1)
}

fn waiting() -> MutexGuard<'static, Vec<(String, Started)>> {
    WAITING.lock().unwrap_or_else(PoisonError::into_inner)
}
