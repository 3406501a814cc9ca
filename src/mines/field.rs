//! The cells of a minefield, and their neighbours.

use std::fmt;

use crate::Grid;

/// The content of one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// Room for a mine.
    Empty,
    /// A mine.
    Mine,
    /// A flag: at most this many mines may lie in the eight cells around it.
    Bound(u8),
}

/// As the program prints it: `.`, `*`, or the flag's number.
///
/// ```
/// use rooster::mines::Sign::{Bound, Empty, Mine};
///
/// assert_eq!(format!("{Empty}{Mine}{}", Bound(3)), ".*3");
/// assert_eq!(format!("{Mine:>3}{:>3}", Bound(12)), "  * 12");
/// ```
impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.pad("."),
            Self::Mine => f.pad("*"),
            Self::Bound(bound) => f.pad(&bound.to_string()),
        }
    }
}

/// The cells around `(row, col)`, in reading order.
pub(super) fn around(
    field: &Grid<Sign>,
    (row, col): (usize, usize),
) -> impl Iterator<Item = (usize, usize)> + use<> {
    // The index itself and the two beside it, as far as they lie inside the field.
    let near = |at: usize, side: usize| at.saturating_sub(1)..side.min(at + 2);
    let cols = near(col, field.cols());
    near(row, field.rows())
        .flat_map(move |row| cols.clone().map(move |col| (row, col)))
        .filter(move |&at| at != (row, col))
}

/// The number of mines around a cell.
pub(super) fn mines_around(field: &Grid<Sign>, at: (usize, usize)) -> usize {
    around(field, at)
        .filter(|&at| field[at] == Sign::Mine)
        .count()
}

/// Every cell with its `(row, col)`, in reading order.
pub(super) fn cells(field: &Grid<Sign>) -> impl Iterator<Item = ((usize, usize), Sign)> {
    (0..field.rows()).flat_map(|row| {
        (field.row(row).iter().enumerate()).map(move |(col, &sign)| ((row, col), sign))
    })
}

/// Every flag's `(row, col)` and bound, in reading order.
pub(super) fn flags(field: &Grid<Sign>) -> impl Iterator<Item = ((usize, usize), usize)> {
    cells(field).filter_map(|(at, sign)| match sign {
        Sign::Bound(bound) => Some((at, bound.into())),
        _ => None,
    })
}
