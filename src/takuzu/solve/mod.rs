//! Solves puzzles, counts their solutions and explains them. Nothing here reads or writes text.
//!
//! The modules build on each other:
//!
//! | Module | Job |
//! |---|---|
//! | [`line_bits`] | what one row or column forces by itself |
//! | [`state`] | a partly filled board, on which moves can be undone |
//! | [`propagate`] | applies the rules of single lines to the whole board, until nothing changes |
//! | [`deduce`] | adds the rules of the higher levels, for [`mod@steps`] and for `gen` |
//! | [`search`] | guesses, and learns from each wrong guess, to find some solution |
//! | [`solutions`] | uses that search to list the solutions in reading order |
//! | [`mod@count`] | counts the solutions without listing them all |

mod antecedents;
mod compare;
mod count;
mod deduce;
mod level;
mod line_bits;
mod pigeonhole;
mod progress;
mod propagate;
mod search;
mod solutions;
mod state;
mod steps;

pub use count::{AtLeast, count};
pub use level::Level;
pub use progress::Progress;
pub use solutions::{Order, Solutions};
pub use state::{Literal, Reason, State};
pub use steps::{Proof, Rule, Step, first_step, steps};

use super::puzzle::Puzzle;
use crate::watch::{OutOfTime, Watch};

pub fn is_solvable(puzzle: &Puzzle, watch: &Watch) -> Result<bool, OutOfTime> {
    Solutions::new(puzzle, Order::Any, watch).advance()
}
