//! The fullest field, by branch and bound.

use crate::Grid;
use crate::mines::Sign;
use crate::watch::Watch;

/// Which of the fullest fields is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Whichever is found soonest.
    Any,
    /// The first in reading order.
    First,
}

/// A legal field, and what is proved about it.
pub struct Outcome {
    pub field: Grid<Sign>,
    pub mines: usize,
    /// No legal field holds more mines than this.
    pub bound: usize,
    /// Whether the goal was reached before the time ran out.
    pub finished: bool,
    /// A name and a value per line of `--stats`.
    pub stats: Vec<(&'static str, String)>,
}

/// Fills `field`. A mine that is already there counts as an empty cell.
pub fn solve(field: &Grid<Sign>, goal: Goal, threads: usize, watch: &Watch) -> Outcome {
    let _ = (field, goal, threads, watch);
    todo!()
}
