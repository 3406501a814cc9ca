//! Two ways in which skipping a title would silently give another field.

use crate::Grid;
use crate::mines::Sign;
use crate::text::{Error, Place, Result, is_delimiter, is_separator};

/// The last title of a file. A size line vouches for the shape, so only a file without one needs it.
pub struct Title {
    pub line: String,
    pub place: Place,
}

impl Title {
    /// `field` was read from the rows below, with delimiters between their cells.
    pub fn check(&self, field: &Grid<Sign>) -> Result<()> {
        let headings: Vec<&str> = self
            .line
            .split(is_delimiter)
            .map(|field| field.trim_matches(is_separator))
            .collect();
        let cause = if headings[0].is_empty() && first_column_counts(field) {
            "the first column has no heading, and could hold row numbers or flags; remove the column or the headings"
        } else if is_row_with_a_word(&headings, field.cols()) {
            "this line could be a title or a row with a word in it; correct the cell, or remove the title"
        } else {
            return Ok(());
        };
        Err(Error::at(self.place, cause))
    }
}

/// Whether the first column counts the rows from 0 or 1, as pandas and R write them.
fn first_column_counts(field: &Grid<Sign>) -> bool {
    let holds = |row: usize, number| {
        u8::try_from(number).is_ok_and(|number| field[(row, 0)] == Sign::Bound(number))
    };
    [0, 1]
        .into_iter()
        .any(|first| (0..field.rows()).all(|row| holds(row, first + row)))
}

/// Whether the fields are as in `NaN,.,4,.`: a whole row, with more cells written out than words.
fn is_row_with_a_word(fields: &[&str], cols: usize) -> bool {
    let is_cell = |field: &&&str| field.len() == 1 && !field.contains(char::is_alphabetic);
    let written: Vec<&str> = fields
        .iter()
        .copied()
        .filter(|field| !field.is_empty())
        .collect();
    fields.len() >= cols
        && fields[cols..].iter().all(|field| field.is_empty())
        && 2 * written.iter().filter(is_cell).count() > written.len()
}
