//! Whole numbers: one [`Field`] at a time, or whole [`Tables`] of them.
//!
//! Any run of separators stands between two numbers, and `#` starts a comment.

mod cursor;
mod plain;
mod relay;
mod tables;

#[cfg(test)]
pub use plain::{CHOSEN, Engine};
pub use tables::{Misfit, Table, Tables};

use super::{Error, Place, Result, Scanner, is_separator, quote};

/// No number is this long, so a field that never ends is refused at once.
const LONGEST_FIELD: usize = 64;
/// The same for a run of separators and for a comment.
const LONGEST_GAP: usize = 10_000_000;

/// A non-empty field. One is reused for a whole file.
#[derive(Debug, Default)]
pub struct Field {
    pub text: String,
    pub column: u64,
    /// The commas and semicolons since the previous field or the start of the line.
    pub commas_before: usize,
}

impl Field {
    /// Takes the next field of the current line. False at the end of the line.
    pub fn read(&mut self, scanner: &mut Scanner) -> Result<bool> {
        self.text.clear();
        self.commas_before = skip_gap(scanner)?;
        self.column = scanner.place().column;
        while let Some(c) = scanner
            .peek_char()?
            .filter(|&c| !is_separator(c) && c != '#')
        {
            if self.text.len() >= LONGEST_FIELD {
                let found = format!("a field longer than the limit of {LONGEST_FIELD} characters");
                return Err(Error::expected(self.place(scanner), "a number", found));
            }
            scanner.next_char()?;
            self.text.push(c);
        }
        Ok(!self.text.is_empty())
    }

    /// Where the field starts, while `scanner` is still on its line.
    pub fn place(&self, scanner: &Scanner) -> Place {
        Place {
            column: self.column,
            ..scanner.place()
        }
    }

    /// The field as a number; `expected` describes the numbers that `T` holds.
    pub fn parse<T: std::str::FromStr>(&self, scanner: &Scanner, expected: &str) -> Result<T> {
        self.text
            .parse()
            .map_err(|_| Error::expected(self.place(scanner), expected, quote(&self.text)))
    }
}

/// Takes the separators and the comment that come next, and counts the commas and semicolons among
/// those separators.
pub fn skip_gap(scanner: &mut Scanner) -> Result<usize> {
    skip(scanner, false)
}

/// Takes the rest of the line, as if it were a comment.
fn skip_rest(scanner: &mut Scanner) -> Result<()> {
    skip(scanner, true).map(drop)
}

#[inline]
fn skip(scanner: &mut Scanner, mut in_comment: bool) -> Result<usize> {
    let mut commas = 0;
    for _ in 0..=LONGEST_GAP {
        match scanner.peek_char()? {
            Some(_) if in_comment => {}
            Some('#') => {
                scanner.refuse_spreadsheet_error("a number")?;
                in_comment = true;
            }
            Some(',' | ';') => commas += 1,
            Some(c) if is_separator(c) => {}
            _ => return Ok(commas),
        }
        scanner.next_char()?;
    }
    let cause =
        format!("the line goes past the limit of {LONGEST_GAP} characters without a number");
    Err(Error::at(scanner.place(), cause))
}

/// The numbers of a short line that holds nothing but digits and separators, as a size line does.
/// A number too large for 64 bits is past every limit, and reads as `u64::MAX`.
pub fn sizes(line: &str) -> Option<Vec<u64>> {
    let size = |field: &str| {
        field
            .bytes()
            .all(|b| b.is_ascii_digit())
            .then(|| field.parse().unwrap_or(u64::MAX))
    };
    super::fields(line).map(size).collect()
}
