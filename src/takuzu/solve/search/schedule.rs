//! Decides when the search restarts, forgets clauses and tries its counting arguments.
//!
//! A *run* is the work between two restarts. Only the speed of the search depends on this module.

/// The number of conflicts in a run.
const RUN: usize = 300;
/// Most queries end within this many runs. A longer one stops preferring zeros, and takes its cells
/// in a new random order after each restart.
const USUAL_RUNS: usize = 3;
/// When there are this many learned clauses, half are forgotten. The limit then grows, so the
/// search cannot go on forgetting and relearning the same clauses for ever.
const FIRST_CLAUSE_LIMIT: usize = 2000;
const CLAUSE_LIMIT_GROWTH: usize = 100;

#[derive(Default)]
pub struct Schedule {
    /// The number of runs that this query has finished.
    runs: usize,
    /// The number of conflicts in the current run.
    pub conflicts: usize,
    /// The value of `runs` when the counting arguments were last tried.
    attempted: usize,
    /// How often clauses have been forgotten.
    reductions: usize,
}

impl Schedule {
    pub fn start_query(&mut self) {
        (self.runs, self.conflicts, self.attempted) = (0, 0, 0);
    }

    /// Whether it is time to restart. If so, a new run begins.
    pub fn restarting(&mut self) -> bool {
        let is_due = self.conflicts >= RUN;
        if is_due {
            (self.runs, self.conflicts) = (self.runs + 1, 0);
        }
        is_due
    }

    /// Whether it is time to forget clauses. If so, the limit grows.
    pub fn reducing(&mut self, clauses: usize) -> bool {
        let is_due = clauses >= FIRST_CLAUSE_LIMIT + CLAUSE_LIMIT_GROWTH * self.reductions;
        self.reductions += usize::from(is_due);
        is_due
    }

    /// Whether to try the matching and the relaxation: once after each restart.
    pub fn refuting(&mut self) -> bool {
        let is_due = self.attempted < self.runs;
        self.attempted = self.runs;
        is_due
    }

    /// Whether this query is taking unusually long.
    pub fn is_stalling(&self) -> bool {
        self.runs >= USUAL_RUNS
    }
}
