//! The words for input that is no city, and for the other problems that it may belong to.

use super::row::Entry;
use crate::text::{Error, Place, counted};

// Each ends in a small valid input, written on one line as messages are.
pub const EXAMPLE: &str = r"a valid input is '2 2\n0,0 0,1\n2,0 9,4'";
pub const DIAGONALS: &str =
    r"a third table, of diagonals, is another problem: a valid input is '1 1\n2 9\n-\n1\n4'";

pub fn single_table() -> String {
    format!("a single table of cell weights is another problem: {EXAMPLE}")
}

/// Names the other problem, if `field` has decimals.
pub fn decimals(field: &str) -> Option<String> {
    (field.contains('.') && !field.ends_with('.') && field.parse::<f64>().is_ok())
        .then(|| format!("weights with decimals are another problem: {EXAMPLE}"))
}

/// A `row` that should have had `width` numbers.
pub fn misfit(row: &Entry, width: usize) -> Error {
    let expected = format!("{} in this row", counted(width, "number"));
    Error::expected(row.end, expected, up_to(row.numbers.len(), width))
}

/// A first row of `width` numbers that fits neither reading of a size line that says `cols`.
pub fn first_row(place: Place, cols: usize, width: usize) -> Error {
    let (most, pairs, streets) = (2 * cols, counted(cols, "north,west pair"), cols + 1);
    let rosalind = format!("{streets} if the size counts streets as Rosalind's does");
    let expected = format!("{most} numbers in this row ({pairs}), or {rosalind}");
    Error::expected(place, expected, up_to(width, most))
}

/// A row is not read past the `most` numbers that it may have.
fn up_to(count: usize, most: usize) -> String {
    match count > most {
        true => "more".into(),
        false => count.to_string(),
    }
}
