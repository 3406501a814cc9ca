//! A puzzle as it was found in a file.

use super::signs::{ADVICE, Signs};
use crate::grid::Grid;
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::Puzzle;
use crate::text::fields::{is_missing, words};
use crate::text::header::Titles;
use crate::text::table::Alphabet;
use crate::text::{Error, Line, Lines, Place, Result, quote};

pub type Puzzles = Box<dyn Iterator<Item = Result<Found>>>;

pub fn no_puzzle(lines: &Lines, titles: &Titles) -> Error {
    let advice = titles.advice().map(|titles| format!("{titles}; {ADVICE}"));
    titles.name_list(lines.ended("a puzzle").with_any_advice(advice))
}

#[derive(Debug, Clone)]
pub struct Found {
    pub puzzle: Puzzle,
    pub place: Place,
    /// The signs in which the answer is written.
    pub signs: Signs,
    /// Whether a `2` was read as an empty cell.
    pub has_twos: bool,
}

impl Found {
    pub fn new(puzzle: Puzzle, place: Place, signs: Signs) -> Self {
        Self {
            puzzle,
            place,
            signs,
            has_twos: false,
        }
    }

    /// Makes a puzzle of the signs in `cells`, which were read from `lines`. A puzzle keeps to digits
    /// or to letters, and `2` is an empty cell only if the puzzle has no other sign for that.
    pub fn from_cells(
        cells: &[u8],
        cols: usize,
        place: Place,
        lines: &[Line],
        chosen: Option<Signs>,
    ) -> Result<Self> {
        // The place of the first of these signs, for an error.
        let first = |signs: &str| {
            let found = lines.iter().find_map(|line| {
                let mut fields = words(&line.text).filter(|field| !is_missing(field));
                let sign = fields.find_map(|field| field.matches(|c| signs.contains(c)).next())?;
                Some((line.place_of(sign), quote(sign)))
            });
            found.expect("the cells come from these lines")
        };
        let letters = cells.iter().filter(|c| c.is_ascii_alphabetic()).count();
        let digits = cells.iter().filter(|c| c.is_ascii_digit()).count();
        let has_twos = cells.contains(&b'2');
        if letters > digits && digits > 0 {
            let (place, found) = first("012");
            return Err(Error::expected(place, "'O', 'X' or '.'", found).with_advice(ADVICE));
        } else if letters > 0 && digits > 0 {
            let (place, found) = first("OXox");
            return Err(chosen.refuse(place, found));
        } else if has_twos && letters + digits < cells.len() {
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

/// The side of the square that so many `cells` fill, if any.
pub fn square_side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}
