//! Cities that are read as they stand, but were probably meant otherwise.

use super::row::Entry;
use crate::manhattan::city::Row;
use crate::text::table::{counts_up, warning};

/// So many numbers of an edge are looked at.
const SAMPLE: usize = 32;

/// The warning for attractions in a street that does not exist, in row `nth`: the sign of pairs that
/// are written as `west,north`.
pub fn swapped_pair(nth: usize, row: Row) -> Option<String> {
    let mut crossings = row.crossings().enumerate();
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

/// The start of a table's first row and of its first column.
#[derive(Default)]
pub struct Edges {
    line: u64,
    row: Vec<Option<i32>>,
    column: Vec<Option<i32>>,
}

impl Edges {
    pub fn add(&mut self, row: &Entry) {
        if self.column.is_empty() {
            self.line = row.start().line;
            self.row = (0..SAMPLE.min(row.numbers.len()))
                .map(|nth| row.numbers.get(nth))
                .collect();
        }
        if self.column.len() < SAMPLE {
            self.column.push(row.numbers.get(0));
        }
    }
}

/// The warning for two matrices that both start with a row, or a column, that counts up.
pub fn numbering([southward, eastward]: &[Edges; 2]) -> Option<String> {
    let counts = |edge: &[Option<i32>], shortest| counts_up(edge.iter().copied(), shortest);
    let (what, other) = if counts(&southward.row, 3) && counts(&eastward.row, 2) {
        ("the first row of each table", "column numbers")
    } else if counts(&southward.column, 1) && counts(&eastward.column, 2) {
        ("the first column of each table", "row numbers")
    } else {
        return None;
    };
    let cure = "remove it if so, and otherwise write Rosalind's form, which has a size line";
    Some(warning(southward.line, what, "weights", other, cure))
}
