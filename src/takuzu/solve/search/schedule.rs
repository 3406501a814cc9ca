//! Restarts at fixed intervals, and when the search uses its other techniques. Only its speed
//! depends on this.

/// The conflicts between two restarts.
const RUN: usize = 300;
/// Most queries end within so many runs. The others stop insisting on zeros, and vary their order.
const USUAL_RUNS: usize = 3;
/// The learned clauses are halved at this number. It then grows, so that every search ends.
const FIRST_CLAUSE_LIMIT: usize = 2000;
const CLAUSE_LIMIT_GROWTH: usize = 100;

#[derive(Default)]
pub struct Schedule {
    /// The finished runs of this query, and the conflicts since the last.
    runs: usize,
    pub conflicts: usize,
    /// The runs that were finished at the last refutation attempt.
    attempted: usize,
    reductions: usize,
}

impl Schedule {
    pub fn start_query(&mut self) {
        (self.runs, self.conflicts, self.attempted) = (0, 0, 0);
    }

    pub fn restarting(&mut self) -> bool {
        let is_due = self.conflicts >= RUN;
        if is_due {
            (self.runs, self.conflicts) = (self.runs + 1, 0);
        }
        is_due
    }

    pub fn reducing(&mut self, clauses: usize) -> bool {
        let is_due = clauses >= FIRST_CLAUSE_LIMIT + CLAUSE_LIMIT_GROWTH * self.reductions;
        self.reductions += usize::from(is_due);
        is_due
    }

    /// Whether to try the matching and the relaxation: once after each restart.
    pub fn refuting(&mut self) -> bool {
        std::mem::replace(&mut self.attempted, self.runs) < self.runs
    }

    pub fn is_stalling(&self) -> bool {
        self.runs >= USUAL_RUNS
    }
}
