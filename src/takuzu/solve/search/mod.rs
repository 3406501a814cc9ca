//! Finds some solution, or proves that there is none, by learning from contradictions.
//!
//! Decide a cell and propagate. On a contradiction, [learn] which few cells caused it, remember
//! that as one of the [clauses], and jump back to where that clause first forces a cell. Plain
//! backtracking would meet the same contradiction again under every unrelated decision.

mod agenda;
mod clauses;
mod learn;

use agenda::Agenda;
use clauses::Clauses;

use super::Level;
use super::state::{Fact, Reason, State};
use crate::rng::Rng;
use crate::takuzu::cell::{Digit, Position};
use crate::takuzu::puzzle::Cells;
use crate::watch::{OutOfTime, Watch};

/// The contradictions between two restarts, times [`luby`].
const RESTART_UNIT: usize = 100;
/// The clauses that are kept before the first clear-out, and how many more after each.
const FIRST_CLAUSES: usize = 2000;
const MORE_CLAUSES: usize = 100;

/// What it learns stays true as long as its board only gains cells.
pub struct Search {
    cols: usize,
    clauses: Clauses,
    most_clauses: usize,
    agenda: Agenda,
    /// The trail index of each standing decision.
    decisions: Vec<usize>,
    /// For each filled cell its trail index plus one, or 0 if it depends on no decision.
    ages: Vec<u32>,
    /// The length of the trail that the clauses have seen.
    seen: usize,
    /// The digit that each cell held last.
    last_digits: Vec<Option<Digit>>,
    rng: Rng,
}

impl Search {
    pub fn new(state: &State) -> Self {
        let (rows, cols) = (state.rows.len(), state.cols.len());
        Self {
            cols,
            clauses: Clauses::new(rows, cols),
            most_clauses: FIRST_CLAUSES,
            agenda: Agenda::new(rows * cols),
            decisions: Vec::new(),
            ages: vec![0; rows * cols],
            seen: state.trail.len(),
            last_digits: vec![None; rows * cols],
            rng: Rng::new(0),
        }
    }

    /// A solution of `state` in which `wish` holds. The state may gain cells that all its
    /// solutions share. If it has none, it is left in no useful shape.
    pub fn solve(
        &mut self,
        state: &mut State,
        wish: Option<Fact>,
        watch: &Watch,
    ) -> Result<Option<Cells>, OutOfTime> {
        let (mut run, mut conflicts) = (1, 0);
        let solution = loop {
            if let Err(conflict) = self.propagate(state) {
                if self.decisions.is_empty() {
                    break None;
                }
                watch.check()?;
                self.learn(state, conflict);
                conflicts += 1;
            } else if conflicts >= RESTART_UNIT * luby(run) {
                (run, conflicts) = (run + 1, 0);
                self.backjump(state, 0);
            } else if self.decisions.is_empty() && self.clauses.all.len() > self.most_clauses {
                self.clauses.reduce(state);
                self.most_clauses += MORE_CLAUSES;
            } else if wish.is_some_and(|wish| state.holds(wish) == Some(false)) {
                break None;
            } else if let Some(fact) = wish
                .filter(|&wish| state.holds(wish).is_none())
                .or_else(|| self.choose(state))
            {
                self.decisions.push(state.trail.len());
                state.assign(fact, Reason::Assumed);
            } else {
                break Some(state.cells());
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
            let cell = self.cell(fact.position());
            self.ages[cell] = if self.decisions.is_empty() {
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

    fn learn(&mut self, state: &mut State, conflict: Reason) {
        let clause = self.analyse(state, conflict);
        let forced = clause.facts[0];
        let (depth, reason) = match clause.facts.get(1) {
            Some(&second) => (
                self.depth(self.trail_index(second)),
                self.clauses.add(clause),
            ),
            None => (0, Reason::Assumed),
        };
        self.backjump(state, depth);
        state.assign(forced, reason);
    }

    /// Takes back all but the first `depth` decisions.
    fn backjump(&mut self, state: &mut State, depth: usize) {
        let Some(&length) = self.decisions.get(depth) else {
            return;
        };
        for (fact, _) in &state.trail[length..] {
            let cell = self.cell(fact.position());
            self.last_digits[cell] = Some(fact.digit);
            self.agenda.insert(cell);
        }
        state.undo(length);
        self.decisions.truncate(depth);
        self.seen = length;
    }

    /// The most active empty cell, with the digit that it held last, or else the one that its row
    /// and column are short of.
    fn choose(&mut self, state: &State) -> Option<Fact> {
        let mut cells = std::iter::from_fn(|| self.agenda.pop())
            .map(|cell| (cell / self.cols, cell % self.cols));
        let (row, col) = cells.find(|&position| state.get(position).is_none())?;
        let digit = self.last_digits[self.cell((row, col))].unwrap_or_else(|| {
            let lean = state.rows[row].lean() + state.cols[col].lean();
            Digit::BOTH[if lean == 0.0 {
                self.rng.below(2)
            } else {
                usize::from(lean > 0.0)
            }]
        });
        Some(Fact::new((row, col), digit))
    }

    fn cell(&self, (row, col): Position) -> usize {
        row * self.cols + col
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, ...: the lengths of runs between restarts, from run 1 on.
fn luby(mut run: usize) -> usize {
    while !(run + 1).is_power_of_two() {
        run -= (1 << run.ilog2()) - 1;
    }
    run.div_ceil(2)
}
