//! The characters in which a puzzle is written, and in which it is answered.

use crate::grid::Grid;
use crate::takuzu::cell::Digit;
use crate::takuzu::puzzle::Cells;
use crate::text::fields::is_separator;
use crate::text::table::{Alphabet, EMPTY_FIELD};
use crate::text::{Error, Line, Result, quote};

const ADVICE: &str = "'takuzu solve --signs ABE' reads any signs for 0, 1 and empty";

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

    pub fn of(self, digit: Digit) -> char {
        self.0[digit as usize]
    }

    /// The cells with a final newline, in rows or on one line.
    pub fn write(self, cells: &Cells, one_line: bool) -> String {
        let mut text = String::with_capacity(cells.rows() * (cells.cols() + 1));
        let width = if one_line {
            cells.cells().len()
        } else {
            cells.cols()
        };
        for row in cells.cells().chunks(width) {
            text.extend(
                row.iter()
                    .map(|cell| self.0[cell.map_or(2, |digit| digit as usize)]),
            );
            text.push('\n');
        }
        text
    }
}

/// The `chosen` signs alone, or else all that need no announcement.
pub fn alphabet(chosen: Option<Signs>) -> Alphabet {
    const USUAL: &str = "01.-_2OXox";
    let [zero, one, empty] = chosen.unwrap_or(Signs::DIGITS).0.map(quote);
    let refusal = move |place, found: String| {
        let error = Error::expected(place, format!("{zero}, {one} or {empty}"), &found);
        match chosen.is_none() && found.starts_with('\'') {
            true => error.with_advice(ADVICE),
            false => error,
        }
    };
    let mut alphabet = match chosen {
        Some(Signs(signs)) => Alphabet::new(&String::from_iter(signs), b"01.", b".", refusal),
        None => Alphabet::new(USUAL, USUAL.as_bytes(), b".-_2", refusal),
    };
    alphabet.groups = true;
    alphabet
}

/// The givens that `cells` spell on these `lines`, and their signs. A puzzle keeps to digits or to
/// letters, and `2` is empty only if nothing else is.
pub fn givens<'a>(
    cells: &[u8],
    cols: usize,
    lines: impl Iterator<Item = &'a Line> + Clone,
    alphabet: &Alphabet,
) -> Result<(Cells, Signs)> {
    let count = |signs: &str| {
        cells
            .iter()
            .filter(|sign| signs.as_bytes().contains(sign))
            .count()
    };
    let first = |signs: &str| {
        let mut parts = lines.clone().filter_map(|line| {
            let (at, sign) = line.text.match_indices(|c| signs.contains(c)).next()?;
            Some((line.place(at), quote(sign)))
        });
        parts.next().expect("the cells come from these lines")
    };
    let (letters, digits) = (count("OXox"), count("012"));
    if letters > digits && digits > 0 {
        let (place, found) = first("012");
        return Err(Error::expected(place, "'O', 'X' or '.'", found).with_advice(ADVICE));
    } else if letters > 0 && digits > 0 {
        let (place, found) = first("OXox");
        return Err(alphabet.refuse(place, found));
    } else if cells.contains(&b'2') && (count(".-_") > 0 || cells.contains(&EMPTY_FIELD)) {
        let cause = "this '2' could be an empty cell or a typing mistake, since other empty cells are marked in another way";
        return Err(Error::at(first("2").0, cause)
            .with_advice("use one sign for empty")
            .with_advice(ADVICE));
    }
    let digit = |sign: &u8| match sign {
        b'0' | b'O' | b'o' => Some(Digit::Zero),
        b'1' | b'X' | b'x' => Some(Digit::One),
        _ => None,
    };
    // A letter that does not occur takes the case of the other.
    let letter = |cases: &[u8; 2], any: u8| {
        let own = cells.iter().find(|sign| cases.contains(sign));
        char::from(*own.unwrap_or(&cases[usize::from(any.is_ascii_lowercase())]))
    };
    let signs = match cells.iter().find(|sign| sign.is_ascii_alphabetic()) {
        Some(&any) => Signs([letter(b"Oo", any), letter(b"Xx", any), '.']),
        None => Signs::DIGITS,
    };
    Ok((
        Grid::from_cells(cols, cells.iter().map(digit).collect()),
        signs,
    ))
}
