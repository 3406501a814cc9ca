//! Solving, counting and explaining. Nothing here sees text or a stream.
//!
//! ```text
//! marks       what one line forces
//! propagate   those rules over the whole board (state), until nothing changes
//!   deduce      ... with probing: the three levels       -> steps, gen
//!   search      ... with decisions and learned clauses   -> solutions, count
//! ```

mod antecedents;
mod compare;
mod count;
mod deduce;
mod level;
mod marks;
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
