//! Counts solutions with two methods that take turns in a [race] (an algorithm portfolio).
//!
//! One is enumeration, which visits the solutions one by one. It is quick when there are few,
//! however large the board is. The other counts in bulk: it is the [transfer] matrix method, or
//! [meet] in the middle if the lines must be distinct. It is quick when few columns have empty
//! cells, however many solutions there are. Both are exact, so the first to finish gives the
//! answer.

mod automaton;
mod halves;
mod meet;
mod natural;
mod race;
#[cfg(test)]
mod tests;
mod transfer;

use natural::Natural;
use race::{Race, Stop};

use super::level::Level;
use super::solutions::{Order, Solutions};
use super::state::State;
use crate::takuzu::puzzle::Puzzle;
use crate::watch::Watch;

/// Time ran out after this many solutions were counted.
pub struct AtLeast(pub u64);

/// The number of solutions, or `limit` if that is less.
pub fn count(puzzle: &Puzzle, limit: Option<u64>, watch: &Watch) -> Result<Natural, AtLeast> {
    let race = Race::start(Solutions::new(puzzle, Order::Any, watch), limit, watch);
    let total = match race.and_then(|race| count_in_bulk(puzzle, race)) {
        Ok(total) => total,
        Err(Stop::Counted(total)) => Natural::new(total),
        Err(Stop::OutOfTime(so_far)) => return Err(AtLeast(so_far)),
    };
    // A total that does not fit in 64 bits is over every limit.
    let is_over = |limit| total.to_u64().is_none_or(|total| total > limit);
    Ok(match limit {
        Some(limit) if is_over(limit) => Natural::new(limit),
        _ => total,
    })
}

/// Runs the bulk method. It fails with a [`Stop`] if enumeration finishes first, or time runs out.
fn count_in_bulk(puzzle: &Puzzle, mut race: Race) -> Result<Natural, Stop> {
    let mut state = State::new(puzzle);
    state.propagate(Level::Medium).or(Err(Stop::Counted(0)))?;
    // Both bulk methods take time exponential in the number of columns, so a wide board is
    // transposed.
    let (mut rows, mut cols) = (&state.rows, &state.cols);
    if cols.len() > rows.len() {
        (rows, cols) = (cols, rows);
    }
    let total = if puzzle.distinct {
        meet::count(rows, cols.len(), meet::BATCH, &mut race)?.map(Natural::new)
    } else {
        transfer::count(rows, cols, &mut race)?
    };
    // If the board is too large for the bulk method, enumeration goes on alone.
    total.ok_or_else(|| race.finish())
}
