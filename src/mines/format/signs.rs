//! The characters of the cells.

use std::hint::select_unpredictable;

use crate::Grid;
use crate::mines::field::Sign;
use crate::text::table::{Alphabet, Layout, read_fields};
use crate::text::{Error, Line, Place, Result};

/// The cells in the largest field.
pub const MOST_CELLS: usize = 25_000_000;

/// What the cells of a field may hold, besides nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signs {
    Flags,
    FlagsAndMines,
}

impl Alphabet for Signs {
    const EMPTY_SIGNS: &[u8] = b".-_?";

    fn sign(self, c: char) -> Option<u8> {
        let is_mine = c == '*' && self == Self::FlagsAndMines;
        (is_mine | matches!(c, '.' | '-' | '_' | '?' | '0'..='9')).then_some(c as u8)
    }

    fn refuse(self, place: Place, found: String) -> Error {
        let advice = (found == "'*'").then_some("mines belong in the answer, so write '.' here");
        match self {
            Self::Flags => Error::expected(place, "'.' or a digit", found).with_any_advice(advice),
            Self::FlagsAndMines => Error::expected(place, "'*', '.' or a digit", found),
        }
    }

    fn cells(self, line: &Line, data: &str, signs: &mut Vec<u8>) -> Result<Layout> {
        read_fields(line, data, self, signs)
    }
}

/// The field that `characters` stand for. Whatever is no digit and no `*` is empty.
pub fn grid(cols: usize, characters: Vec<u8>) -> Grid<Sign> {
    let sign = |character| match character {
        b'0'..=b'9' => Sign::Bound(character - b'0'),
        b'*' => Sign::Mine,
        _ => Sign::Empty,
    };
    Grid::from_cells(cols, characters.into_iter().map(sign).collect())
}

pub fn character(sign: Sign) -> u8 {
    // Without branches: on a random field they would take most of the time.
    let bound = if let Sign::Bound(bound) = sign {
        bound
    } else {
        0
    };
    let plain = select_unpredictable(matches!(sign, Sign::Mine), b'*', b'.');
    select_unpredictable(matches!(sign, Sign::Bound(_)), b'0' + bound, plain)
}
