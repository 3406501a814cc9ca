//! The characters in which a puzzle is written, and in which it is answered.

use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::{Cells, LARGEST_SIDE};
use crate::text::fields::is_separator;
use crate::text::table::Alphabet;
use crate::text::{Error, Place, quote};

pub const ADVICE: &str = "'takuzu solve --signs ABE' reads any signs for 0, 1 and empty";

/// The signs for 0, for 1 and for an empty cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Signs([char; 3]);

impl Signs {
    pub const DIGITS: Self = Self(['0', '1', '.']);

    /// Three different characters that are no separators.
    pub fn parse(text: &str) -> Option<Self> {
        let signs @ [zero, one, empty] = text.chars().collect::<Vec<_>>().try_into().ok()?;
        let is_sign = |&c: &char| !is_separator(c) && !c.is_control();
        (signs.iter().all(is_sign) && zero != one && ![zero, one].contains(&empty))
            .then_some(Self(signs))
    }

    /// The letters that `cells` use, or else digits. One that does not occur takes the other's case.
    pub fn of_cells(cells: &[u8]) -> Self {
        let Some(any) = cells.iter().find(|sign| sign.is_ascii_alphabetic()) else {
            return Self::DIGITS;
        };
        let letter = |cases: &[u8; 2]| {
            let own = cells.iter().find(|sign| cases.contains(sign));
            char::from(*own.unwrap_or(&cases[usize::from(any.is_ascii_lowercase())]))
        };
        Self([letter(b"Oo"), letter(b"Xx"), '.'])
    }

    pub fn of(self, digit: Digit) -> char {
        self.0[digit as usize]
    }

    /// The cells with a final newline, in rows or on one line.
    pub fn write(self, cells: &Cells, one_line: bool) -> String {
        let all = cells.cells();
        let sign = |cell: &Option<Digit>| self.0[cell.map_or(2, |digit| digit as usize)];
        let mut text = String::with_capacity(all.len() + cells.rows());
        for row in all.chunks(if one_line { all.len() } else { cells.cols() }) {
            text.extend(row.iter().map(sign));
            text.push('\n');
        }
        text
    }
}

/// The signs that were chosen, or else all that need no announcement.
impl Alphabet for Option<Signs> {
    const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;
    const LARGEST_SIDE: usize = LARGEST_SIDE;
    const IS_BINARY: bool = true;

    fn sign(self, c: char) -> Option<u8> {
        match self {
            Some(Signs(signs)) => Some(b"01."[signs.iter().position(|&sign| sign == c)?]),
            None => {
                matches!(c, '0'..='2' | '.' | '-' | '_' | 'O' | 'X' | 'o' | 'x').then_some(c as u8)
            }
        }
    }

    fn refuse(self, place: Place, found: String) -> Error {
        let [zero, one, empty] = self.unwrap_or(Signs::DIGITS).0.map(quote);
        let error = Error::expected(place, format!("{zero}, {one} or {empty}"), &found);
        match self.is_none() && found.starts_with('\'') {
            true => error.with_advice(ADVICE),
            false => error,
        }
    }
}
