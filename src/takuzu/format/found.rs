//! A puzzle as it was found in a file, and the limits on it.

use super::signs::{Signs, givens};
use crate::takuzu::puzzle::{LARGEST_SIDE, Puzzle};
use crate::text::table::Alphabet;
use crate::text::{Error, Line, Place, Result};

/// In signs.
pub const LONGEST_LINE: usize = 1_000_000;

#[derive(Debug, Clone)]
pub struct Found {
    pub puzzle: Puzzle,
    pub place: Place,
    /// Those in which to answer.
    pub signs: Signs,
    /// Whether a `2` was read as an empty cell.
    pub has_twos: bool,
    pub warnings: Vec<String>,
}

impl Found {
    pub fn new(puzzle: Puzzle, place: Place) -> Self {
        Self {
            puzzle,
            place,
            signs: Signs::DIGITS,
            has_twos: false,
            warnings: Vec::new(),
        }
    }

    /// From the signs of its `cells`, which stand on `lines` from `place` on.
    pub fn from_cells<'a>(
        cells: &[u8],
        cols: usize,
        place: Place,
        lines: impl Iterator<Item = &'a Line> + Clone,
        alphabet: &Alphabet,
    ) -> Result<Self> {
        let (givens, signs) = givens(cells, cols, lines, alphabet)?;
        let has_twos = cells.contains(&b'2');
        Ok(Self {
            signs,
            has_twos,
            ..Self::new(
                Puzzle {
                    givens,
                    distinct: false,
                },
                place,
            )
        })
    }
}

/// A number of rows or columns, within the limit.
pub fn side(side: u64, place: Place) -> Result<usize> {
    let expected = format_args!("a side from 1 to the limit of {LARGEST_SIDE}");
    match usize::try_from(side) {
        Ok(side @ 1..=LARGEST_SIDE) => Ok(side),
        _ if side == u64::MAX => Err(Error::expected(place, expected, "a larger one")),
        _ => Err(Error::expected(place, expected, side)),
    }
}

/// The side of the square that a line of so many `cells` fills, if any.
pub fn side_of_square(cells: usize, place: Place) -> Result<Option<usize>> {
    if cells > LARGEST_SIDE * LARGEST_SIDE {
        let cause =
            format!("the line has more cells than the limit of {LARGEST_SIDE} by {LARGEST_SIDE}");
        return Err(Error::at(place, cause));
    }
    Ok(Some(cells.isqrt()).filter(|side| side * side == cells))
}
