//! Reads the player's answers: the size, a cell and a digit.

use crate::text::fields::{is_blank, words};
use crate::text::{self, Error, Input, Lines, Place, quote};

pub const LARGEST_SIZE: usize = 1000;
const LONGEST_LINE: usize = 100_000;

/// Reads one line at a time. Reading further would block while the player waits for our next
/// prompt.
pub struct Keyboard(Lines);

/// An answer to the prompt for a cell.
pub struct CellAnswer<'a> {
    pub text: &'a str,
    /// The row and the column, from 1, if they are numbers.
    pub numbers: Option<(usize, usize)>,
    /// The text after the cell, as in `1,2 0`. It answers the prompt for the digit too.
    pub digit: Option<&'a str>,
}

impl Keyboard {
    pub fn new(input: Input) -> Self {
        Self(Lines::new(input))
    }

    /// The next line that is not blank, without the blanks around it.
    pub fn line(&mut self) -> text::Result<Option<String>> {
        Ok(self.placed_line()?.map(|(_, line)| line))
    }

    pub fn size(&mut self) -> text::Result<usize> {
        let expected = format!("a size from 1 to {LARGEST_SIZE}");
        let (place, line) = self.placed_line()?.ok_or_else(|| self.0.ended(&expected))?;
        match line.parse() {
            Ok(size @ 1..=LARGEST_SIZE) if !line.starts_with(['0', '+']) => Ok(size),
            _ if row_width(&line).is_some() || line.starts_with('╔') => {
                Err(Error::expected(place, expected, quote(line)).with_advice(SOLVE_ADVICE))
            }
            _ => Err(Error::expected(place, expected, quote(line))),
        }
    }

    fn placed_line(&mut self) -> text::Result<Option<(Place, String)>> {
        while let Some(line) = self.0.next(LONGEST_LINE)? {
            let answer = line.text.trim_matches(is_blank);
            if !answer.is_empty() {
                return Ok(Some((line.place_of(answer), answer.into())));
            }
        }
        Ok(None)
    }
}

impl<'a> CellAnswer<'a> {
    /// Splits a line such as `1,2`, `1 2`, `1; 2` or `1,2 0`.
    pub fn new(line: &'a str) -> Self {
        let is_comma = |c| c == ',' || c == ';';
        let (row, rest) = split_before(line, |c| is_comma(c) || is_blank(c));
        let rest = rest.strip_prefix(is_comma).unwrap_or(rest);
        let (col, digit) = split_before(rest.trim_start_matches(is_blank), is_blank);
        Self {
            text: line[..line.len() - digit.len()].trim_end_matches(is_blank),
            numbers: row.parse().ok().zip(col.parse().ok()),
            digit: Some(digit).filter(|digit| !digit.is_empty()),
        }
    }
}

/// The text up to the first character that `ends` it, and the rest without leading blanks.
fn split_before(text: &str, ends: impl Fn(char) -> bool) -> (&str, &str) {
    let (head, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    (head, rest.trim_start_matches(is_blank))
}

pub const SOLVE_ADVICE: &str =
    "this looks like a row of a puzzle: to solve one, use 'takuzu solve'";

/// The number of cells in `line`, if it looks like a row of a puzzle.
pub fn row_width(line: &str) -> Option<usize> {
    let fields: Vec<&str> = words(line).collect();
    let signs = fields.concat();
    let written = |alphabet: &str| signs.chars().all(|c| alphabet.contains(c));
    let width = match fields[..] {
        // The cells stand side by side, as in `1.0.`.
        [packed] if packed.len() > 1 => packed.len(),
        // Each field is one character, as in `1 . 0 .`. In `1,,0,` the empty fields are cells too.
        _ if signs.len() == fields.len() => fields.len().max(line.split([',', ';']).count()),
        _ => return None,
    };
    // Some puzzles write 2 for an empty cell. But `2000` is more likely a size that is too large.
    let twos_are_empty = written("012") && (fields.len() > 1 || width > 4);
    let holds_only_cells = written("01.-_") || written("XOxo.-_") || twos_are_empty;
    (width > 1 && holds_only_cells).then_some(width)
}
