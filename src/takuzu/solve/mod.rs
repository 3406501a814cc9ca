//! Solving, counting and explaining. Nothing here sees text or a stream.
//!
//! ```text
//! marks       what one line forces
//! propagate   those rules over the whole board (state), until nothing changes
//!   deduce      ... with suppositions: the three levels     -> steps, gen
//!   search      ... with decisions, learning from failure   -> solutions, count
//! ```

mod causes;
mod compare;
mod count;
mod deduce;
mod marks;
mod pigeonhole;
mod propagate;
mod search;
mod solutions;
mod state;
mod steps;

pub use count::{AtLeast, Progress, count};
pub use deduce::Level;
pub use solutions::{Order, Solutions};
pub use state::{Fact, Reason, State};
pub use steps::{Proof, Rule, Step, first_step, steps};

use super::puzzle::Puzzle;
use crate::watch::{OutOfTime, Watch};

pub fn is_solvable(puzzle: &Puzzle, watch: &Watch) -> Result<bool, OutOfTime> {
    Solutions::new(puzzle, Order::Any, watch).advance()
}
