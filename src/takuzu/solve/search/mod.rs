//! Finds some solution, or proves that there is none, by learning from contradictions.
//!
//! Decide a cell and propagate. On a contradiction, [learn] which few cells caused it, remember
//! that as one of the [clauses], and jump back to where that clause first forces a cell. Plain
//! backtracking would meet the same contradiction again under every unrelated decision. A search
//! that drags on restarts now and then, and gives the [relaxation](relax) a turn.

mod choice;
mod clauses;
mod learn;
mod relax;

use choice::Chooser;
use clauses::Clauses;
use relax::{Finding, Relaxation};

use super::Level;
use super::marks::indices;
use super::pigeonhole;
use super::state::{Fact, Reason, State};
use crate::grid::Grid;
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::Cells;
use crate::watch::{OutOfTime, Watch};

/// The contradictions in a run between two restarts, times [`luby`].
const RUN_UNIT: usize = 100;
/// The relaxation's work for each of those, which takes about as long.
const RELAXATION_WORK: usize = 2000;

/// What it learns stays true as long as its board only gains cells.
pub struct Search {
    clauses: Clauses,
    chooser: Chooser,
    /// The trail index of each standing decision.
    decisions: Vec<usize>,
    /// For each filled cell its trail index plus one, or 0 if it depends on no decision.
    ages: Grid<u32>,
    /// The length of the trail that the clauses have seen.
    seen: usize,
}

impl Search {
    pub fn new(state: &State) -> Self {
        let (rows, cols) = (state.rows.len(), state.cols.len());
        Self {
            clauses: Clauses::new(rows, cols),
            chooser: Chooser::new(rows, cols),
            decisions: Vec::new(),
            ages: Grid::from_cells(cols, vec![0; rows * cols]),
            seen: state.trail.len(),
        }
    }

    /// A solution of `state` in which `wish` holds. If there is none but there are others, the
    /// state gains the opposite of `wish`. It may gain more cells that all its solutions share.
    pub fn solve(
        &mut self,
        state: &mut State,
        wish: Option<Fact>,
        watch: &Watch,
    ) -> Result<Option<Cells>, OutOfTime> {
        watch.check()?;
        let (mut run, mut conflicts) = (1, 0);
        let (mut relaxation, mut relaxation_work) = (None, 0);
        let solution = loop {
            if let Err(conflict) = self.propagate(state) {
                if self.decisions.is_empty() {
                    break None;
                }
                watch.check()?;
                self.learn(state, conflict);
                conflicts += 1;
            } else if conflicts >= RUN_UNIT * luby(run) {
                self.backjump(state, 0);
                self.clauses.tidy(state);
                watch.report(|| format!("searching, {} cells open", state.empty_cells().count()));
                (run, relaxation_work, conflicts) = (run + 1, RELAXATION_WORK * conflicts, 0);
            } else if let Some(wish) = wish.filter(|&wish| state.holds(wish) != Some(true)) {
                match state.holds(wish) {
                    None => self.decide(state, wish),
                    Some(_) => break None,
                }
            } else if relaxation_work > 0 {
                let relaxation = relaxation.get_or_insert_with(|| Relaxation::new(state));
                let work = std::mem::take(&mut relaxation_work);
                if pigeonhole::refutes(state) || self.refutes(relaxation, work, watch)? {
                    let Some(wish) = wish.filter(|_| !self.decisions.is_empty()) else {
                        break None;
                    };
                    self.backjump(state, 0);
                    state.assign(wish.opposite(), Reason::Assumed);
                }
            } else {
                let eager = wish
                    .filter(|_| run == 1)
                    .and_then(|wish| next_zero(state, wish));
                match eager.or_else(|| self.chooser.choose(state)) {
                    Some(fact) => self.decide(state, fact),
                    None => break Some(state.cells()),
                }
            }
        };
        self.backjump(state, 0);
        Ok(solution)
    }

    /// The lines and the clauses in turn, until neither has anything to add.
    fn propagate(&mut self, state: &mut State) -> Result<(), Reason> {
        let mut outcome = state.propagate(Level::Medium);
        while let Some(&(fact, _)) = state.trail.get(self.seen) {
            self.seen += 1;
            self.ages[fact.position()] = if self.decisions.is_empty() {
                0
            } else {
                self.seen as u32
            };
            outcome = outcome.and_then(|()| self.clauses.propagate(fact.opposite(), state));
            if self.seen == state.trail.len() {
                outcome = outcome.and_then(|()| state.propagate(Level::Medium));
            }
        }
        outcome
    }

    fn decide(&mut self, state: &mut State, fact: Fact) {
        self.decisions.push(state.trail.len());
        state.assign(fact, Reason::Assumed);
    }

    /// Takes back all but the first `depth` decisions.
    fn backjump(&mut self, state: &mut State, depth: usize) {
        let Some(&length) = self.decisions.get(depth) else {
            return;
        };
        for &(fact, _) in &state.trail[length..] {
            self.chooser.favour(fact);
        }
        state.undo(length);
        self.decisions.truncate(depth);
        self.seen = length;
    }

    /// Works on the relaxation. Fractions that complete the board are a good guess at a solution,
    /// so the search goes on from there.
    fn refutes(
        &mut self,
        relaxation: &mut Relaxation,
        work: usize,
        watch: &Watch,
    ) -> Result<bool, OutOfTime> {
        let finding = relaxation.descend(work, watch)?;
        if finding == Some(Finding::Possible) {
            relaxation
                .rounded()
                .for_each(|fact| self.chooser.favour(fact));
        }
        Ok(finding == Some(Finding::Impossible))
    }
}

/// Whoever wishes for a 0 will next wish for one further along its row. Trying those zeros at once
/// saves most of these searches.
fn next_zero(state: &State, wish: Fact) -> Option<Fact> {
    let (row, _) = wish.position();
    let col = indices(state.rows[row].empty).next()?;
    (wish.digit == Digit::Zero).then(|| Fact::new((row, col), Digit::Zero))
}

/// 1, 1, 2, 1, 1, 2, 4, 1, ...: the lengths of runs between restarts, from run 1 on.
fn luby(mut run: usize) -> usize {
    while !(run + 1).is_power_of_two() {
        run -= (1 << run.ilog2()) - 1;
    }
    run.div_ceil(2)
}
