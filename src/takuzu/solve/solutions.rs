//! Lists the solutions one at a time, in reading order, by backtracking.
//!
//! It fills the first empty cell with a 0, and remembers to try a 1 there later. Plain backtracking
//! can spend ages below a choice that leaves no solution. To avoid that, it holds a *witness*: some
//! solution that agrees with the board so far, which the [`Search`] has found.
//!
//! Where the witness has a 0, that 0 is known to be safe. Where it has a 1, the search is asked for
//! a solution with a 0 there. If there is one, it becomes the new witness. If not, the cell is 1.

use super::level::Level;
use super::pigeonhole;
use super::progress::Progress;
use super::search::Search;
use super::state::{Literal, Reason, State};
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::{Cells, Puzzle};
use crate::watch::{OutOfTime, Watch};

/// With at most this many empty cells, plain backtracking is done before a search could be set up.
const FEW_CELLS: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// The first cell where two solutions differ is 0 in the earlier one.
    Reading,
    /// Whichever order is quickest.
    Any,
}

pub struct Solutions<'a> {
    state: State,
    order: Order,
    /// The number of cells that the givens leave empty.
    open_cells: usize,
    /// The stack of choices that are still to be tried.
    branches: Vec<Branch>,
    /// Whether a solution is known to exist. It may have been seen only as a witness.
    pub solvable: bool,
    watch: &'a Watch,
}

/// A subtree that is still to be visited.
struct Branch {
    /// The length of the trail at the moment of the choice.
    trail_length: usize,
    /// The digit to try. It is `None` for the root of the tree, which is the puzzle as given.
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

    /// Whether another solution follows the last one. A waiting branch with a witness proves that
    /// at once.
    pub fn has_more(mut self) -> Result<bool, OutOfTime> {
        Ok(self.branches.iter().any(|branch| branch.witness.is_some()) || self.advance()?)
    }

    /// Fills cells with the help of witnesses until few are left. Returns false if this subtree has
    /// no solution.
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
            // A 0 in the witness could be taken without a search. But until the first branch is
            // opened we ask about the 1 as well, which tells whether the solution is unique.
            let follows_witness = self.order == Order::Any
                || (literal.digit == Digit::Zero && !self.branches.is_empty());
            if follows_witness {
                decide(search.state(), &mut self.branches, literal, None);
            } else if let Some(mut other) = search.solve(Some(literal.opposite()))? {
                // Both digits lead to a solution. We go on with the 0, and keep the 1 for later.
                if literal.digit == Digit::One {
                    std::mem::swap(&mut witness, &mut other);
                }
                let zero = Literal::new(position, Digit::Zero);
                decide(search.state(), &mut self.branches, zero, Some(other));
            }
            // If the other digit has no solution, the search has filled in the witness's digit.
        }
        Ok(true)
    }

    /// Fills the rest of the board, with a 0 wherever there is a choice. Returns false on a
    /// conflict.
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

/// Fills in `literal`, and remembers to try its opposite later. `witness` is a solution with that
/// opposite, if one is known. Returns false on a conflict.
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

/// After this many conflicts in a row, it pays to try the [`pigeonhole`] argument at every branch.
fn is_stalling(conflicts: usize) -> bool {
    conflicts >= 200
}
