//! Counts and times of a search, for `--stats`.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

#[derive(Debug, Clone)]
pub struct Statistics {
    /// What presolve leaves: the cells, the components, and the cells of the largest.
    pub presolved: Option<[usize; 3]>,
    /// From the start to the end of each stage that has ended.
    pub stage_ends: Vec<Duration>,
    pub rounds: usize,
    pub cuts: usize,
    pub nodes: usize,
    pub conflicts: usize,
    pub windows: usize,
}

/// Collects the [`Statistics`] from all threads.
#[derive(Default)]
pub struct Recorder {
    pub presolved: OnceLock<[usize; 3]>,
    pub stage_ends: [OnceLock<Duration>; 3],
    pub rounds: Counter,
    pub cuts: Counter,
    pub counting_nodes: Counter,
    pub lp_nodes: Counter,
    pub conflicts: Counter,
    pub windows: Counter,
}

impl Recorder {
    pub fn statistics(&self) -> Statistics {
        Statistics {
            presolved: self.presolved.get().copied(),
            stage_ends: self
                .stage_ends
                .iter()
                .map_while(OnceLock::get)
                .copied()
                .collect(),
            rounds: self.rounds.get(),
            cuts: self.cuts.get(),
            nodes: self.counting_nodes.get() + self.lp_nodes.get(),
            conflicts: self.conflicts.get(),
            windows: self.windows.get(),
        }
    }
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
