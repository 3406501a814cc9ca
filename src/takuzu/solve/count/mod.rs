//! Counts solutions by a portfolio: plain enumeration, in a [race] with a method that counts many
//! at once. That is the [transfer] matrix method, or [meet] in the middle if lines must differ.
//!
//! Enumeration is quick when there are few solutions, however large the board. The others are quick
//! when few columns are open. Each is exact, so the first to finish gives the answer.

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
    let total = match race.and_then(|race| run_rival(puzzle, race)) {
        Ok(total) => total,
        Err(Stop::Counted(total)) => Natural::new(total),
        Err(Stop::OutOfTime(so_far)) => return Err(AtLeast(so_far)),
    };
    let reached = limit.filter(|&limit| total.to_u64().is_none_or(|total| total > limit));
    Ok(reached.map_or(total, Natural::new))
}

fn run_rival(puzzle: &Puzzle, mut race: Race) -> Result<Natural, Stop> {
    let mut state = State::new(puzzle);
    state.propagate(Level::Medium).or(Err(Stop::Counted(0)))?;
    // Both methods cost most for each column, so the board is turned to have few.
    let (mut rows, mut cols) = (&state.rows, &state.cols);
    if cols.len() > rows.len() {
        (rows, cols) = (cols, rows);
    }
    let total = if puzzle.distinct {
        meet::count(rows, cols.len(), meet::BATCH, &mut race)?.map(Natural::new)
    } else {
        transfer::count(rows, cols, &mut race)?
    };
    total.ok_or_else(|| race.finish())
}
