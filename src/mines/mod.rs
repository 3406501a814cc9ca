//! Plants as many mines in a field as its flags allow.
//!
//! A flag has a number, and at most that many mines may lie in the eight cells around it. A
//! [`MinePlanter`] fills the other cells with as many mines as possible.

mod check;
mod command;
mod field;
mod format;
mod generate;
mod solve;

pub use field::Sign;
use solve::{Goal, Task, cores};

use crate::Grid;
use crate::watch::Watch;

/// The exercise's interface: a method that plants the most mines.
///
/// ```
/// use rooster::Grid;
/// use rooster::mines::{BnbMinePlanter, MinePlanter, Sign};
///
/// fn most_mines(planter: &dyn MinePlanter, field: &Grid<Sign>) -> usize {
///     planter.plant(field).iter().filter(|&&sign| sign == Sign::Mine).count()
/// }
///
/// let field = Grid::from_rows(vec![vec![Sign::Bound(2), Sign::Empty], vec![Sign::Empty; 2]])?;
/// assert_eq!(most_mines(&BnbMinePlanter, &field), 2);
/// # Ok::<(), rooster::ShapeError>(())
/// ```
pub trait MinePlanter {
    /// A copy of `field` with as many mines as its flags allow.
    fn plant(&self, field: &Grid<Sign>) -> Grid<Sign>;
}

/// Plants by branch and bound, on all cores.
///
/// If several fields have the most mines, it gives the first in reading order: at the first cell
/// where two of them differ, the one with a mine wins. A mine in the given field counts as an
/// empty cell.
///
/// ```
/// use rooster::Grid;
/// use rooster::mines::Sign::{Bound, Empty, Mine};
/// use rooster::mines::{BnbMinePlanter, MinePlanter};
///
/// let field = Grid::from_rows(vec![vec![Empty, Bound(1), Empty, Empty]])?;
/// let full = Grid::from_rows(vec![vec![Mine, Bound(1), Empty, Mine]])?;
/// assert_eq!(BnbMinePlanter.plant(&field), full);
/// # Ok::<(), rooster::ShapeError>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct BnbMinePlanter;

impl MinePlanter for BnbMinePlanter {
    fn plant(&self, field: &Grid<Sign>) -> Grid<Sign> {
        let task = Task {
            largest_component: usize::MAX,
            ..Task::new(Goal::First, cores())
        };
        solve::solve(field, task, &Watch::unlimited(), format::progress).field
    }
}

#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    crate::cli::main(&command::PROGRAM)
}
