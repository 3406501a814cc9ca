//! A thread pool that lends its idle threads to whichever work can use them.
//!
//! How many threads a piece of work gets depends on chance, so its result must not depend on that.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering::SeqCst};
use std::thread::{Builder, scope};

use crate::memory;

/// More threads add memory, and hardly any speed.
pub const MOST_THREADS: usize = 16;
/// A stack of this size has room for any search, whatever the system's default is.
const STACK: usize = 2 << 20;
/// Work on fewer cells is done before a thread could start.
const CELLS_PER_THREAD: usize = 200;

pub struct Pool {
    /// How many more threads may start. It is below zero for a moment if too many are running.
    idle: AtomicIsize,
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
            idle: AtomicIsize::new(threads.clamp(1, MOST_THREADS) as isize - 1),
            started: AtomicUsize::new(0),
        }
    }

    /// Repeats `step` while it is true, on this thread and on up to `helpers` others as they fall
    /// idle.
    pub fn share(&self, mut helpers: usize, step: impl Fn() -> bool + Sync) {
        // A thread that runs out of steps falls idle, so that other work can use its core. Only the
        // last one keeps its place, because the caller goes on in it.
        let working = AtomicUsize::new(1);
        let end = || {
            if working.fetch_sub(1, SeqCst) > 1 {
                self.idle.fetch_add(1, SeqCst);
            }
        };
        let help = || {
            self.started.fetch_add(1, SeqCst);
            while step() {}
            end();
        };
        let take = |idle: isize| (idle > 0).then_some(idle - 1);
        scope(|scope| {
            loop {
                while helpers > 0 && self.idle.fetch_update(SeqCst, SeqCst, take).is_ok() {
                    helpers -= 1;
                    working.fetch_add(1, SeqCst);
                    // If the system refuses a thread, the others do its share.
                    if thread().spawn_scoped(scope, help).is_err() {
                        working.fetch_sub(1, SeqCst);
                    }
                }
                if !step() {
                    return end();
                }
            }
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
        // This thread takes the largest item, so only the others can be worth a helper.
        let helpers = ((total - largest) / CELLS_PER_THREAD).min(items.len().saturating_sub(1));
        let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
        let queue = Mutex::new(items.into_iter().zip(&mut results));
        let next = || queue.lock().expect("taking an item never panics").next();
        let fill = |(item, result): (T, &mut Option<R>)| *result = Some(work(item));
        self.share(helpers, || next().map(fill).is_some());
        drop(queue);
        results.into_iter().flatten().collect()
    }
}
