//! The words for input that is no city, and for the other problems that it may belong to.

use super::row::Entry;
use crate::text::{Error, Place, counted};

/// Small valid inputs, written on one line as messages are.
pub const EXAMPLE: &str = r"a valid input is '2 2\n0,0 0,1\n2,0 9,4'";
const TWO_TABLE_EXAMPLE: &str = r"a valid input is '1 1\n2 9\n-\n1\n4'";

/// A `row` that should have had `width` numbers.
pub fn misfit(row: &Entry, width: usize) -> Error {
    let expected = format!("{} in this row", counted(width, "number"));
    match row.numbers.len() {
        found if found < width => Error::expected(row.end, expected, found),
        _ => Error::expected(row.end, expected, "more"),
    }
}

/// A first row of `width` numbers that fits neither reading of a size line that says `cols`.
pub fn first_row(place: Place, cols: usize, width: usize, is_single_table: bool) -> Error {
    let expected = format!(
        "{} numbers in this row ({}), or {} if the size counts streets as Rosalind's does",
        2 * cols,
        counted(cols, "north,west pair"),
        cols + 1
    );
    let found = if width > 2 * cols {
        "more".into()
    } else {
        width.to_string()
    };
    let error = Error::expected(place, expected, found);
    if is_single_table {
        single_table(error)
    } else {
        error
    }
}

pub fn single_table(error: Error) -> Error {
    error.with_advice(format!(
        "a single table of cell weights is another problem: {EXAMPLE}"
    ))
}

pub fn diagonals(error: Error) -> Error {
    error.with_advice(format!(
        "a third table, of diagonals, is another problem: {TWO_TABLE_EXAMPLE}"
    ))
}

/// Names the other problem, if `field` has decimals.
pub fn with_decimals(error: Error, field: &str) -> Error {
    if field.contains('.') && !field.ends_with('.') && field.parse::<f64>().is_ok() {
        return error.with_advice(format!(
            "weights with decimals are another problem: {EXAMPLE}"
        ));
    }
    error
}
