//! The number of solutions.
//!
//! Visiting them is quick when there are few, however large the board. The [sweep] is quick when
//! few columns are open, however many solutions there are. The two take turns, and the first to
//! finish gives the answer.

mod automaton;
mod counts;
mod natural;
mod sweep;

pub use natural::Natural;
use sweep::Sweep;

use super::Level;
use super::solutions::{Order, Solutions};
use super::state::State;
use crate::takuzu::puzzle::Puzzle;
use crate::watch::{OutOfTime, Watch};

const FIRST_VISITS: usize = 2000;
/// A turn of visiting is kept well below the cost of the sweep's next row.
const FRONTIERS_PER_VISIT: usize = 32;

/// Time ran out after this many solutions were seen.
pub struct AtLeast(pub u64);

/// The number of solutions, or `limit` if that is less.
pub fn count(puzzle: &Puzzle, limit: Option<u64>, watch: &Watch) -> Result<Natural, AtLeast> {
    let mut visitor = Visitor {
        solutions: Solutions::new(puzzle, Order::Any, watch),
        seen: 0,
        limit,
        watch,
    };
    if visitor.finishes_within(FIRST_VISITS)? {
        return Ok(Natural::new(visitor.seen));
    }
    let mut state = State::new(puzzle);
    let can_sweep = !puzzle.distinct && state.propagate(Level::Medium).is_ok();
    let mut sweep = can_sweep.then(|| Sweep::new(&state)).flatten();
    loop {
        sweep = sweep.and_then(|sweep| sweep.advance(watch));
        if let Some(total) = sweep.as_ref().and_then(Sweep::total) {
            let reached = limit.filter(|&limit| total.to_u64().is_none_or(|total| total > limit));
            return Ok(reached.map_or(total, Natural::new));
        }
        let turn = sweep
            .as_ref()
            .map_or(usize::MAX, |sweep| sweep.frontiers() / FRONTIERS_PER_VISIT);
        if visitor.finishes_within(turn)? {
            return Ok(Natural::new(visitor.seen));
        }
    }
}

struct Visitor<'a> {
    solutions: Solutions<'a>,
    seen: u64,
    limit: Option<u64>,
    watch: &'a Watch,
}

impl Visitor<'_> {
    fn finishes_within(&mut self, visits: usize) -> Result<bool, AtLeast> {
        for _ in 0..visits {
            if Some(self.seen) == self.limit
                || !self
                    .solutions
                    .advance()
                    .map_err(|OutOfTime| AtLeast(self.seen))?
            {
                return Ok(true);
            }
            self.seen += 1;
            self.watch
                .report(|| format!("{} solutions so far", self.seen));
        }
        Ok(false)
    }
}
