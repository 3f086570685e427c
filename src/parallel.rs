//! Work spread over the machine's cores.

use std::num::NonZero;
use std::thread;

/// The stack of any thread that reads values, which may nest a thousand deep.
pub const STACK_BYTES: usize = 32 << 20;

/// Fewer items than this are not worth a thread.
const LEAST_SHARE: usize = 64;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Maps many cheap items, keeping their order.
pub fn map<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let share = |items: &[T]| items.iter().map(&work).collect::<Vec<U>>();
    if items.len() <= LEAST_SHARE {
        return share(items);
    }
    let size = items.len().div_ceil(cores()).max(LEAST_SHARE);
    thread::scope(|scope| {
        let others: Vec<_> = items[size..].chunks(size).map(|items| spawn(scope, move || share(items))).collect();
        let mut results = share(&items[..size]);
        results.extend(others.into_iter().flat_map(join));
        results
    })
}

/// Starts a scoped thread with a stack of [`STACK_BYTES`].
pub fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> thread::ScopedJoinHandle<'scope, T> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).expect("the system starts a thread")
}

/// Waits for a thread, passing its panic on.
pub fn join<T>(handle: thread::ScopedJoinHandle<'_, T>) -> T {
    handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
