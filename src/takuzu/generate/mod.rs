//! Inputs from a seed.
//!
//! The bytes for a seed are promised for good. So each is defined by the rules of the puzzle and
//! by the order in which random numbers are drawn, and never by how the solver searches.

mod four_by_four;
mod full_board;
mod puzzle;
mod script;

pub use puzzle::{puzzle, smallest_size};
pub use script::script;
