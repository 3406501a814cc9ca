//! Makes random fields.
//!
//! A seed must give the same field in every release, so the order in which random numbers are drawn
//! may never change.

use super::field::Sign;
use crate::Grid;
use crate::rng::Rng;

/// Each cell is a flag with a chance of `percent` in 100, and each bound from `low` to `high` is
/// equally likely.
pub fn generate(
    [rows, cols]: [usize; 2],
    percent: usize,
    (low, high): (i32, i32),
    seed: u64,
) -> Grid<Sign> {
    let mut rng = Rng::new(seed);
    let mut draw = || match rng.below(100) < percent {
        true => Sign::Bound(rng.between(low, high) as u8),
        false => Sign::Empty,
    };
    Grid::from_cells(cols, (0..rows * cols).map(|_| draw()).collect())
}
