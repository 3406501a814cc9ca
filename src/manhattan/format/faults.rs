//! The words for input that is no city, and for the other problems that it may belong to.

use crate::text::numbers::{Misfit, Table};
use crate::text::{self, Error, Place, quote};

/// Small valid inputs, written on one line as messages are.
pub const EXAMPLE: &str = r"a valid input is '2 2\n0,0 0,1\n2,0 9,4'";
const TWO_TABLE_EXAMPLE: &str = r"a valid input is '1 1\n2 9\n-\n1\n4'";

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn bad_field(place: Place, field: &str) -> Error {
    let expected = match field.strip_prefix(['-', '+']).unwrap_or(field) {
        digits if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            format!("a weight from {} to {}", i32::MIN, i32::MAX)
        }
        _ => "a whole number".into(),
    };
    with_decimals(Error::expected(place, expected, quote(field)), field)
}

pub fn refuse_misfit(table: &Table, width: usize) -> text::Result<()> {
    table
        .misfit
        .as_ref()
        .map_or(Ok(()), |(place, fault)| Err(misfit(*place, fault, width)))
}

/// A row that should have had `width` numbers.
pub fn misfit(place: Place, misfit: &Misfit, width: usize) -> Error {
    let expected = format!("{} in this row", counted(width, "number"));
    match misfit {
        Misfit::Short(found) => Error::expected(place, expected, found),
        Misfit::Long => Error::expected(place, expected, "more"),
        Misfit::Field(field) => bad_field(place, field),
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

/// A `line`, or the end of the input, where something else belongs.
pub fn unexpected_line(place: Place, expected: &str, line: Option<&str>) -> Error {
    let Some(line) = line else {
        return Error::expected(place, expected, "the end of the input");
    };
    if line.contains('\0') {
        return Error::expected(place, expected, "a NUL byte")
            .with_advice("is this a binary file, or UTF-16 without its byte-order mark?");
    }
    let first = text::fields(line).next().unwrap_or_default();
    with_decimals(Error::expected(place, expected, quote(line)), first)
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
fn with_decimals(error: Error, field: &str) -> Error {
    if field.contains('.') && !field.ends_with('.') && field.parse::<f64>().is_ok() {
        return error.with_advice(format!(
            "weights with decimals are another problem: {EXAMPLE}"
        ));
    }
    error
}
