//! Backtracking in reading order, with the [`Search`] as an oracle: every solution, one at a time.
//!
//! It fills the first empty cell, and leaves a branch open for the other digit. It never enters a
//! large subtree without solutions, because it holds a *witness*: a solution that agrees with the
//! board so far. Following the witness is free. To take a 0 where the witness has a 1, it asks the
//! search for a new one, and if there is none the cell is 1.

use super::level::Level;
use super::pigeonhole;
use super::progress::Progress;
use super::search::Search;
use super::state::{Literal, Reason, State};
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::{Cells, Puzzle};
use crate::watch::{OutOfTime, Watch};

/// Plain backtracking fills so few empty cells sooner than a search is set up.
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
    branches: Vec<Branch>,
    /// Whether a solution was seen, if only as a witness.
    pub solvable: bool,
    watch: &'a Watch,
}

/// A subtree that is still to be visited.
struct Branch {
    trail_length: usize,
    /// `None` for the puzzle as given.
    literal: Option<Literal>,
    witness: Option<Cells>,
}

impl<'a> Solutions<'a> {
    pub fn new(puzzle: &Puzzle, order: Order, watch: &'a Watch) -> Self {
        let state = State::new(puzzle);
        Self {
            open_cells: puzzle.empty_cells(),
            state,
            order,
            branches: vec![Branch {
                trail_length: 0,
                literal: None,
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
        let mut conflicts = 0;
        while let Some(branch) = self.branches.pop() {
            if let Some(literal) = branch.literal {
                self.state.undo(branch.trail_length);
                self.state.assign(literal, Reason::Assumed);
            }
            if self.state.propagate(Level::Medium).is_ok()
                && !(is_stalling(conflicts) && pigeonhole::refutes(&self.state))
                && self.follow_witnesses(branch.witness)?
                && self.try_zeros()
            {
                self.solvable = true;
                return Ok(true);
            }
            conflicts += 1;
        }
        Ok(false)
    }

    /// Whether another solution follows the last one.
    pub fn has_more(mut self) -> Result<bool, OutOfTime> {
        Ok(self.branches.iter().any(|branch| branch.witness.is_some()) || self.advance()?)
    }

    /// Descends until few cells are left. False if this subtree has no solution.
    fn follow_witnesses(&mut self, mut witness: Option<Cells>) -> Result<bool, OutOfTime> {
        let is_nearly_full = |state: &State| self.open_cells - state.trail.len() <= FEW_CELLS;
        if is_nearly_full(&self.state) {
            return Ok(true);
        }
        let mut search = Search::new(&mut self.state, self.watch);
        if witness.is_none() {
            witness = search.solve(None)?;
        }
        let Some(mut witness) = witness else {
            return Ok(false);
        };
        self.solvable = true;

        while !is_nearly_full(search.state())
            && let Some(position) = search.state().first_empty()
        {
            self.watch.report(|| Progress::Solving(position.0));
            let literal = Literal::new(position, witness[position].expect("a witness is full"));
            // Up to the first branch a 0 is questioned too, which tells if the solution is unique.
            if self.order == Order::Any
                || (literal.digit == Digit::Zero && !self.branches.is_empty())
            {
                decide(search.state(), &mut self.branches, literal, None);
            } else if let Some(mut other) = search.solve(Some(literal.opposite()))? {
                if literal.digit == Digit::One {
                    std::mem::swap(&mut witness, &mut other);
                }
                let zero = Literal::new(position, Digit::Zero);
                decide(search.state(), &mut self.branches, zero, Some(other));
            }
        }
        Ok(true)
    }

    /// Fills the rest of the board with a 0 wherever there is a choice. False on a conflict.
    fn try_zeros(&mut self) -> bool {
        while let Some(position) = self.state.first_empty() {
            let zero = Literal::new(position, Digit::Zero);
            if !decide(&mut self.state, &mut self.branches, zero, None) {
                return false;
            }
        }
        true
    }
}

/// Takes `literal`, and opens a branch for its opposite, with that one's `witness`. False on a conflict.
fn decide(
    state: &mut State,
    branches: &mut Vec<Branch>,
    literal: Literal,
    witness: Option<Cells>,
) -> bool {
    branches.push(Branch {
        trail_length: state.trail.len(),
        literal: Some(literal.opposite()),
        witness,
    });
    state.assign(literal, Reason::Assumed);
    state.propagate(Level::Medium).is_ok()
}

/// After so many `conflicts` in a row, it pays to try the matching at every branch.
fn is_stalling(conflicts: usize) -> bool {
    conflicts >= 200
}
