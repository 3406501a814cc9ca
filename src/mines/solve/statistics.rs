//! Counts and times of a search, collected from all threads for `--stats`.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

#[derive(Default)]
pub struct Statistics {
    /// What presolve leaves: the cells, the components, and the cells of the largest.
    pub presolved: OnceLock<[usize; 3]>,
    /// For each stage that has ended, the time from the start of the first stage to its end.
    pub stage_ends: [OnceLock<Duration>; 3],
    pub rounds: Counter,
    pub cuts: Counter,
    pub counting_nodes: Counter,
    pub lp_nodes: Counter,
    pub conflicts: Counter,
    pub hard_cells: Counter,
    pub work: Counter,
}

#[derive(Default)]
pub struct Counter(AtomicUsize);

impl Counter {
    pub fn add(&self, times: usize) {
        self.0.fetch_add(times, Relaxed);
    }

    pub fn get(&self) -> usize {
        self.0.load(Relaxed)
    }
}
