//! Every solution, one at a time.
//!
//! The walk fills the first empty cell, and leaves a fork behind for the other digit. It never
//! enters a large dead end, because it holds a *witness*: a solution that agrees with the board so
//! far. Following the witness is free. To take a 0 where the witness has a 1, it asks the
//! [`Search`] for a new one, and if there is none the cell is 1.

use super::Level;
use super::search::Search;
use super::state::{Fact, Reason, State};
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::{Cells, Puzzle};
use crate::watch::{OutOfTime, Watch};

/// So few empty cells are tried out sooner than a search is set up.
const FEW_CELLS: usize = 64;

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
    witness: Option<Box<Cells>>,
}

impl<'a> Solutions<'a> {
    pub fn new(puzzle: &Puzzle, order: Order, watch: &'a Watch) -> Self {
        let state = State::new(puzzle);
        Self {
            open_cells: state
                .rows
                .iter()
                .map(|row| row.empty.count_ones() as usize)
                .sum(),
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
        while let Some(fork) = self.forks.pop() {
            if let Some(fact) = fork.fact {
                self.state.undo(fork.trail_length);
                self.state.assign(fact, Reason::Assumed);
            }
            if self.state.propagate(Level::Medium).is_ok()
                && self.follow_witnesses(fork.witness)?
                && self.try_zeros()
            {
                self.solvable = true;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether another solution follows the last one.
    pub fn has_more(mut self) -> Result<bool, OutOfTime> {
        Ok(self.forks.iter().any(|fork| fork.witness.is_some()) || self.advance()?)
    }

    /// Walks on until few cells are left. False if no solution lies this way.
    fn follow_witnesses(&mut self, witness: Option<Box<Cells>>) -> Result<bool, OutOfTime> {
        if self.is_nearly_full() {
            return Ok(true);
        }
        let mut search = Search::new(&self.state);
        let witness = match witness {
            Some(witness) => Some(*witness),
            None => search.solve(&mut self.state, None, self.watch)?,
        };
        let Some(mut witness) = witness else {
            return Ok(false);
        };
        self.solvable = true;

        while !self.is_nearly_full() {
            let position = self
                .state
                .empty_cells()
                .next()
                .expect("the board is not full");
            self.watch
                .report(|| format!("solving row {}", position.0 + 1));
            let mut fact = Fact::new(position, witness[position].expect("a witness is full"));
            let wants_other =
                self.order == Order::Reading && (fact.digit == Digit::One || self.forks.is_empty());
            let mut spare = None;
            if wants_other {
                let Some(other) =
                    search.solve(&mut self.state, Some(fact.opposite()), self.watch)?
                else {
                    continue;
                };
                spare = Some(Box::new(other));
                if let (Digit::One, Some(other)) = (fact.digit, &mut spare) {
                    std::mem::swap(&mut witness, other);
                    fact = fact.opposite();
                }
            }
            let consistent = self.take(fact, spare);
            debug_assert!(consistent, "the witness completes the board");
        }
        Ok(true)
    }

    /// Fills the rest of the board with a 0 wherever there is a choice. False at a dead end.
    fn try_zeros(&mut self) -> bool {
        loop {
            let Some(position) = self.state.empty_cells().next() else {
                return true;
            };
            if !self.take(Fact::new(position, Digit::Zero), None) {
                return false;
            }
        }
    }

    /// Takes `fact`, and leaves a fork for its opposite. False on a contradiction.
    fn take(&mut self, fact: Fact, witness: Option<Box<Cells>>) -> bool {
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
