//! The messages about input that is no city. Some name the related problem that the input belongs to.

use super::row::{Entry, Row};
use crate::text::{Error, Place, counted};

// Each ends in a small valid input, written on one line as messages are.
pub const EXAMPLE: &str = r"a valid input is '2 2\n0,0 0,1\n2,0 9,4'";
pub const DIAGONALS: &str =
    r"a third table, of diagonals, is another problem: a valid input is '1 1\n2 9\n-\n1\n4'";

pub fn single_table() -> String {
    format!("a single table of cell weights is another problem: {EXAMPLE}")
}

/// Advice for a `field` like `1.5`.
pub fn decimals(field: &str) -> Option<String> {
    (field.contains('.') && !field.ends_with('.') && field.parse::<f64>().is_ok())
        .then(|| format!("weights with decimals are another problem: {EXAMPLE}"))
}

/// The error for a `row` that should have had `width` numbers.
pub fn misfit(row: &Entry, width: usize) -> Error {
    let expected = format!("{} in this row", counted(width, "number"));
    Error::expected(row.end, expected, up_to(row.numbers.len(), width))
}

/// The error for a first row of `width` numbers that fits neither reading of a size line that says `cols`.
pub fn first_row(place: Place, cols: usize, width: usize) -> Error {
    let (most, pairs, streets) = (2 * cols, counted(cols, "north,west pair"), cols + 1);
    let rosalind = format!("{streets} if the size counts streets as Rosalind's does");
    let expected = format!("{most} numbers in this row ({pairs}), or {rosalind}");
    Error::expected(place, expected, up_to(width, most))
}

/// The `count` in words. Reading stops after the `most` numbers that a row may have, so a larger count
/// is not exact.
fn up_to(count: usize, most: usize) -> String {
    match count > most {
        true => "more".into(),
        false => count.to_string(),
    }
}

/// The warning for attractions in a street that does not exist, in row `nth`. The exercise ignores
/// them, but they suggest that the pairs are written as `west,north`.
pub fn swapped_pair(nth: usize, row: Row) -> Option<String> {
    let on_the_edge = if nth == 0 { usize::MAX } else { 1 };
    let mut crossings = row.crossings().take(on_the_edge).enumerate();
    let (col, side, weight) = crossings.find_map(|(col, at)| match at {
        at if nth == 0 && at.north > 0 => Some((col, "north", at.north)),
        at if col == 0 && at.west > 0 => Some((col, "west", at.west)),
        _ => None,
    })?;
    Some(format!(
        "warning: crossing {nth} {col} has no street to the {side}, so its {weight} is ignored; are the \
         pairs swapped? The order is north,west"
    ))
}
