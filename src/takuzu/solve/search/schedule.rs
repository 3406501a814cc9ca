//! Luby restarts, and when the search uses each of its other techniques. Only its speed depends on this.

/// The conflicts in the shortest run between two restarts.
const RUN_UNIT: usize = 300;
/// The relaxation's steps for each conflict of the last run, which takes about as long.
const STEPS_PER_CONFLICT: usize = 3;
/// The relaxation's margin after the shortest run. A wide one converges soon, to a blunter cut.
const WIDEST_MARGIN: f32 = 0.03;
/// Most queries end within so many runs. The others stop insisting on zeros, and vary their order.
const USUAL_RUNS: usize = 3;
/// The learned clauses are halved at this number, which then grows.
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
        let is_due = self.conflicts >= RUN_UNIT * luby(self.runs + 1);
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

    pub fn relaxation_steps(&self) -> usize {
        STEPS_PER_CONFLICT * RUN_UNIT * luby(self.runs)
    }

    /// It shrinks as the runs grow, so that the cut comes ever closer to the exact LP's.
    pub fn relaxation_margin(&self) -> f32 {
        WIDEST_MARGIN / (luby(self.runs) as f32).powi(2)
    }

    pub fn is_stalling(&self) -> bool {
        self.runs >= USUAL_RUNS
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, ...: the lengths of the runs, from run 1 on.
fn luby(mut run: usize) -> usize {
    while !(run + 1).is_power_of_two() {
        run -= (1 << run.ilog2()) - 1;
    }
    run.div_ceil(2)
}
