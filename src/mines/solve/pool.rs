//! A thread pool that lends its idle threads to whichever work can use them.
//!
//! How many threads a piece of work gets depends on chance, so its result must not depend on that.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread::{Builder, scope};

use crate::memory;

/// More threads add memory, and hardly any speed.
const MOST_THREADS: usize = 16;
/// Room for the deepest [tree](super::branch_and_bound), whatever the system's default.
const STACK: usize = 2 << 20;
/// Work on fewer cells is done before a thread could start.
const CELLS_PER_THREAD: usize = 200;

pub struct Pool {
    idle: AtomicUsize,
    /// How many helper threads have started.
    pub started: AtomicUsize,
}

/// All cores, but fewer under a cap on memory: each thread takes a stack, and a search of its own.
pub fn cores() -> usize {
    const CAP_PER_THREAD: usize = 32 << 20;
    let affordable = memory::cap().map_or(usize::MAX, |cap| cap / CAP_PER_THREAD);
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    cores.min(affordable).max(1)
}

pub fn thread() -> Builder {
    Builder::new().stack_size(STACK)
}

impl Pool {
    pub fn new(threads: usize) -> Self {
        Self {
            idle: AtomicUsize::new(threads.clamp(1, MOST_THREADS) - 1),
            started: AtomicUsize::new(0),
        }
    }

    /// Takes up to `wanted` idle threads, and returns how many it got.
    fn reserve(&self, wanted: usize) -> usize {
        let take = |idle: usize| Some(idle.saturating_sub(wanted));
        let idle = self.idle.fetch_update(SeqCst, SeqCst, take);
        idle.unwrap_or(0).min(wanted)
    }

    /// Runs `work` on this thread, and on up to `helpers` others if they are idle.
    pub fn share(&self, helpers: usize, work: impl Fn() + Sync) {
        let help = || {
            self.started.fetch_add(1, SeqCst);
            work();
            self.idle.fetch_add(1, SeqCst);
        };
        scope(|scope| {
            for _ in 0..self.reserve(helpers) {
                // If the system refuses a thread, the others do its share.
                let _ = thread().spawn_scoped(scope, help);
            }
            work();
        });
    }

    /// Does `work` on each item, starting with the first, and returns the results in order.
    pub fn map<T: Send, R: Send>(
        &self,
        items: Vec<T>,
        cells: impl Fn(&T) -> usize,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        let sizes = items.iter().map(cells);
        let (total, largest) = sizes.fold((0, 0), |(sum, most), size| (sum + size, size.max(most)));
        let helpers = ((total - largest) / CELLS_PER_THREAD).min(items.len().saturating_sub(1));
        let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
        let queue = Mutex::new(items.into_iter().zip(&mut results));
        let next = || queue.lock().expect("taking an item never panics").next();
        self.share(helpers, || {
            while let Some((item, result)) = next() {
                *result = Some(work(item));
            }
        });
        drop(queue);
        results.into_iter().flatten().collect()
    }
}
