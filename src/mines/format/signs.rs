//! The characters of the cells.

use std::hint::select_unpredictable;

use crate::mines::field::Sign;
use crate::text::Error;
use crate::text::table::Alphabet;

/// The cells of a field without mines.
pub fn alphabet() -> Alphabet {
    const SIGNS: &str = ".-_0123456789";
    Alphabet::new(SIGNS, SIGNS.as_bytes(), b".-_", |place, found| {
        let error = Error::expected(place, "'.' or a digit", &found);
        match &*found {
            "'*'" => error.with_advice("mines belong in the answer, so write '.' here"),
            _ => error,
        }
    })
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
