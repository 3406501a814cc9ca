//! Every solution, one at a time.
//!
//! The walk fills the first empty cell, and leaves a fork behind for the other digit. It never
//! enters a large dead end, because it holds a *witness*: a solution that agrees with the board so
//! far. Following the witness is free. To take a 0 where the witness has a 1, it asks the
//! [`Search`] for a new one, and if there is none the cell is 1.

use super::Level;
use super::pigeonhole;
use super::search::Search;
use super::state::{Fact, Reason, State};
use crate::takuzu::cell::{Digit, Position};
use crate::takuzu::puzzle::{Cells, Puzzle};
use crate::watch::{OutOfTime, Watch};

/// So few empty cells are tried out sooner than a search is set up.
const FEW_CELLS: usize = 64;
/// After so many dead ends in a row, it pays to look for a pigeonhole refutation at every fork.
const MANY_DEAD_ENDS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// The first cell where two solutions differ is 0 in the earlier one.
    Reading,
    /// Whatever comes soonest.
    Any,
}

pub struct Solutions<'a> {
    state: State,
    order: Order,
    /// The cells that the givens leave empty.
    open_cells: usize,
    forks: Vec<Fork>,
    /// Whether a solution was seen, if only as a witness.
    pub solvable: bool,
    watch: &'a Watch,
}

/// A way that is still to be walked.
struct Fork {
    trail_length: usize,
    /// `None` for the puzzle as given.
    fact: Option<Fact>,
    witness: Option<Cells>,
}

impl<'a> Solutions<'a> {
    pub fn new(puzzle: &Puzzle, order: Order, watch: &'a Watch) -> Self {
        let state = State::new(puzzle);
        Self {
            open_cells: puzzle.empty_cells(),
            state,
            order,
            forks: vec![Fork {
                trail_length: 0,
                fact: None,
                witness: None,
            }],
            solvable: false,
            watch,
        }
    }

    pub fn next(&mut self) -> Result<Option<Cells>, OutOfTime> {
        Ok(self.advance()?.then(|| self.state.cells()))
    }

    /// Moves on to the next solution, if there is one.
    pub fn advance(&mut self) -> Result<bool, OutOfTime> {
        self.watch.check()?;
        let mut dead_ends = 0;
        while let Some(fork) = self.forks.pop() {
            if let Some(fact) = fork.fact {
                self.state.undo(fork.trail_length);
                self.state.assign(fact, Reason::Assumed);
            }
            if self.state.propagate(Level::Medium).is_ok()
                && (dead_ends < MANY_DEAD_ENDS || !pigeonhole::refutes(&self.state))
                && self.follow_witnesses(fork.witness)?
                && self.try_zeros()
            {
                self.solvable = true;
                return Ok(true);
            }
            dead_ends += 1;
        }
        Ok(false)
    }

    /// Whether another solution follows the last one.
    pub fn has_more(mut self) -> Result<bool, OutOfTime> {
        Ok(self.forks.iter().any(|fork| fork.witness.is_some()) || self.advance()?)
    }

    /// Walks on until few cells are left. False if no solution lies this way.
    fn follow_witnesses(&mut self, mut witness: Option<Cells>) -> Result<bool, OutOfTime> {
        if self.is_nearly_full() {
            return Ok(true);
        }
        let mut search = Search::new(&self.state);
        if witness.is_none() {
            witness = search.solve(&mut self.state, None, self.watch)?;
        }
        let Some(mut witness) = witness else {
            return Ok(false);
        };
        self.solvable = true;

        while let Some(position) = self.first_empty().filter(|_| !self.is_nearly_full()) {
            self.watch
                .report(|| format!("solving row {}", position.0 + 1));
            let fact = Fact::new(position, witness[position].expect("a witness is full"));
            // Up to the first fork a 0 is questioned too, which tells if the solution is unique.
            if self.order == Order::Any || (fact.digit == Digit::Zero && !self.forks.is_empty()) {
                self.take(fact, None);
            } else if let Some(mut other) =
                search.solve(&mut self.state, Some(fact.opposite()), self.watch)?
            {
                if fact.digit == Digit::One {
                    std::mem::swap(&mut witness, &mut other);
                }
                self.take(Fact::new(position, Digit::Zero), Some(other));
            }
        }
        Ok(true)
    }

    /// Fills the rest of the board with a 0 wherever there is a choice. False at a dead end.
    fn try_zeros(&mut self) -> bool {
        while let Some(position) = self.first_empty() {
            if !self.take(Fact::new(position, Digit::Zero), None) {
                return false;
            }
        }
        true
    }

    fn first_empty(&self) -> Option<Position> {
        self.state.empty_cells().next()
    }

    /// Takes `fact`, and leaves a fork for its opposite. False on a contradiction.
    fn take(&mut self, fact: Fact, witness: Option<Cells>) -> bool {
        self.forks.push(Fork {
            trail_length: self.state.trail.len(),
            fact: Some(fact.opposite()),
            witness,
        });
        self.state.assign(fact, Reason::Assumed);
        self.state.propagate(Level::Medium).is_ok()
    }

    fn is_nearly_full(&self) -> bool {
        self.open_cells - self.state.trail.len() <= FEW_CELLS
    }
}
