//! The characters of the cells.

use std::hint::select_unpredictable;

use crate::mines::field::Sign;
use crate::text::table::Alphabet;
use crate::text::{Error, Place};

/// The cells of a field without mines.
#[derive(Clone, Copy)]
pub struct Flags;

impl Alphabet for Flags {
    const EMPTIES: &[u8] = b".-_";
    const GROUPS: bool = false;

    fn sign(self, c: char) -> Option<u8> {
        matches!(c, '.' | '-' | '_' | '0'..='9').then_some(c as u8)
    }

    fn refuse(self, place: Place, found: String) -> Error {
        let error = Error::expected(place, "'.' or a digit", &found);
        match &*found {
            "'*'" => error.with_advice("mines belong in the answer, so write '.' here"),
            _ => error,
        }
    }
}

/// The sign that a cell's character stands for. Whatever is no digit and no `*` is empty.
pub fn sign(character: u8) -> Sign {
    match character {
        b'0'..=b'9' => Sign::Bound(character - b'0'),
        b'*' => Sign::Mine,
        _ => Sign::Empty,
    }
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
