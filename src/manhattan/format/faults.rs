//! The words for input that is no city, and for the other problems that it may belong to.

use crate::text::numbers::Misfit;
use crate::text::{self, Error, Place, quote};

/// A city in the default form, on one line.
pub const EXAMPLE: &str = r"a valid city is printf '2 2\n0,0 0,1\n2,0 9,4\n'";
const TWO_TABLE_EXAMPLE: &str = r"a valid city is printf '1 1\n2 9\n-\n1\n4\n'";

pub fn numbers(count: usize) -> String {
    format!("{count} number{}", if count == 1 { "" } else { "s" })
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

/// A row that should have had `width` numbers.
pub fn misfit(place: Place, misfit: &Misfit, width: usize) -> Error {
    let expected = format!("{} in this row", numbers(width));
    match misfit {
        Misfit::Short(found) => Error::expected(place, expected, found),
        Misfit::Long => Error::expected(place, expected, "more"),
        Misfit::Field(field) => bad_field(place, field),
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
        "a single table of cell weights is another problem, and rows of crossings need \
         two numbers each: {EXAMPLE}"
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
