//! Rows of one-character cells, packed (`3.4`) or separated (`3 . 4`, `3;;4`, `"3","","4"`).
//!
//! What a line means can depend on the rest of its grid: `1,0,,` has four cells or two, and
//! `#.4..1` is a comment or a row with a typing mistake. So a [`Row`] keeps both readings, and its
//! reader chooses once the width is known.

mod doubt;
mod fields;

pub use doubt::{Comments, Doubt};

use super::{Error, Place, Result, Scanner, quote};

/// Stands in [`Row::signs`] for an empty field.
pub const EMPTY_FIELD: u8 = b' ';

/// What a puzzle's rows may hold.
pub struct Alphabet {
    /// The ASCII characters that are cells.
    pub signs: &'static str,
    /// Those characters in words, for messages.
    pub expected: &'static str,
    /// Whether blanks may split a packed row, as in `0110 1001`.
    pub groups: bool,
    /// More cells in one row are refused at once.
    pub widest: usize,
}

/// One line of a grid. A blank line and a comment have no signs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// The cells up to the last one that is written out.
    pub signs: Vec<u8>,
    /// The empty fields after those: cells or padding.
    pub trailing: usize,
    /// Whether each cell has a field of its own, and there are several.
    pub separated: bool,
    /// Whether commas, semicolons or tabs alone separate those fields.
    pub delimited: bool,
    /// The line's first comma or semicolon, or else its tab.
    pub delimiter: Option<char>,
    /// Set if the line would be a row too with its `#` as a cell.
    pub doubt: Option<Doubt>,
    /// The first character that is no blank.
    pub start: Place,
    /// The last sign.
    pub end: Place,
}

impl Row {
    /// Reads the rest of the scanner's current line.
    pub fn read(scanner: &mut Scanner, alphabet: &Alphabet) -> Result<Self> {
        fields::read_row(scanner, alphabet)
    }

    /// Refuses a line that, with its `#` as a cell, looks just like the rows around it, which are
    /// `width` cells wide and `separated` or packed.
    pub fn check_comment(&self, width: usize, separated: bool) -> Result<()> {
        self.doubt
            .as_ref()
            .map_or(Ok(()), |doubt| doubt.check(width, separated))
    }
}

/// The error for two signs in one field, where each cell should have its own.
pub fn crowded(place: Place, signs: &[u8]) -> Error {
    let found = quote(String::from_utf8_lossy(&signs[..2]));
    Error::expected(place, "one cell between separators", found)
}
