//! Inputs from a seed.
//!
//! The bytes for a seed are promised for good. So each is defined by the rules of the puzzle and
//! by the order in which random numbers are drawn, and never by how the solver searches.

mod full_board;
mod puzzle;
mod script;

pub use puzzle::{puzzle, smallest_size};
pub use script::script;

use super::cell::Position;
use crate::rng::Rng;

fn shuffled_cells(size: usize, rng: &mut Rng) -> Vec<Position> {
    let mut cells: Vec<Position> = (0..size * size)
        .map(|cell| (cell / size, cell % size))
        .collect();
    rng.shuffle(&mut cells);
    cells
}
