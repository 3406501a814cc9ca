//! Makes puzzles, and scripts for the dialogue, from a seed.
//!
//! A seed must give the same bytes in every release. So the result depends only on the rules of the
//! puzzle and on the order in which random numbers are drawn, and never on how the solver searches.

mod four_by_four;
mod full_board;
mod puzzle;
mod script;

pub use puzzle::{puzzle, smallest_size};
pub use script::script;
