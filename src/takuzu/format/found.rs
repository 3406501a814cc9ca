//! A puzzle as it was found in a file, and the limits on it.

use super::signs::{ADVICE, Signs};
use crate::grid::Grid;
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::{LARGEST_SIDE, Puzzle};
use crate::text::table::{Alphabet, EMPTY_FIELD};
use crate::text::{Error, Line, Place, Result, quote};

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
    pub fn new(puzzle: Puzzle, place: Place, signs: Signs) -> Self {
        Self {
            puzzle,
            place,
            signs,
            has_twos: false,
            warnings: Vec::new(),
        }
    }

    /// From the signs of its `cells`, which stand on `lines` from `place` on. A puzzle keeps to digits
    /// or to letters, and `2` is empty only if nothing else is.
    pub fn from_cells(
        cells: &[u8],
        cols: usize,
        place: Place,
        mut lines: impl Iterator<Item = Line>,
        chosen: Option<Signs>,
    ) -> Result<Self> {
        let count = |signs: &[u8]| cells.iter().filter(|sign| signs.contains(sign)).count();
        let mut first = |signs: &str| {
            let found = lines.find_map(|line| {
                let (at, sign) = line.text.match_indices(|c| signs.contains(c)).next()?;
                Some((line.place(at), quote(sign)))
            });
            found.expect("the cells come from these lines")
        };
        let (letters, digits, has_twos) = (count(b"OXox"), count(b"012"), cells.contains(&b'2'));
        if letters > digits && digits > 0 {
            let (place, found) = first("012");
            return Err(Error::expected(place, "'O', 'X' or '.'", found).with_advice(ADVICE));
        } else if letters > 0 && digits > 0 {
            let (place, found) = first("OXox");
            return Err(chosen.refuse(place, found));
        } else if has_twos && count(&[b'.', b'-', b'_', EMPTY_FIELD]) > 0 {
            let cause = "this '2' could be an empty cell or a typing mistake, since other empty cells are marked in another way; use one sign for empty";
            return Err(Error::at(first("2").0, cause).with_advice(ADVICE));
        }
        let digit = |sign: &u8| match sign {
            b'0' | b'O' | b'o' => Some(Digit::Zero),
            b'1' | b'X' | b'x' => Some(Digit::One),
            _ => None,
        };
        let givens = Grid::from_cells(cols, cells.iter().map(digit).collect());
        let (distinct, signs) = (false, chosen.unwrap_or_else(|| Signs::of_cells(cells)));
        let found = Self::new(Puzzle { givens, distinct }, place, signs);
        Ok(Self { has_twos, ..found })
    }
}

/// A number of rows or columns, within the limit.
pub fn side(side: i64, place: Place) -> Result<usize> {
    let expected = format_args!("a side from 1 to the limit of {LARGEST_SIDE}");
    match usize::try_from(side) {
        Ok(side @ 1..=LARGEST_SIDE) => Ok(side),
        _ if side == i64::MAX => Err(Error::expected(place, expected, "a larger one")),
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
