//! Cities that are read as they stand, but were probably meant otherwise.

use super::row::{Entry, Row};
use crate::text::table::{counts_up, warning};

/// The warning for attractions in a street that does not exist, in row `nth`: the sign of pairs that
/// are written as `west,north`.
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

/// Whether both matrices start with a row, or with a column, that counts up.
pub struct Numbering {
    line: u64,
    in_first_row: bool,
    /// Counting from 0, and from 1.
    in_first_column: [bool; 2],
}

impl Numbering {
    pub const POSSIBLE: Self = Self {
        line: u64::MAX,
        in_first_row: true,
        in_first_column: [true; 2],
    };

    /// Looks at the `nth` row of either table.
    pub fn add(&mut self, nth: usize, row: &Entry) {
        if nth == 0 {
            self.line = self.line.min(row.end.line);
            self.in_first_row &=
                counts_up((0..row.numbers.len()).map(|col| row.numbers.get(col)), 2);
        }
        for (number, counts) in (nth as i32..).zip(&mut self.in_first_column) {
            *counts &= row.numbers.get(0) == Some(number);
        }
    }

    pub fn warning(&self) -> Option<String> {
        let doubt = match (self.in_first_row, self.in_first_column) {
            (false, [false, false]) => return None,
            (true, _) => {
                "the first row of each table is read as weights, but could be column numbers"
            }
            _ => "the first column of each table is read as weights, but could be row numbers",
        };
        let cure = "remove it if so, and otherwise write Rosalind's form, which has a size line";
        Some(warning(self.line, doubt, cure))
    }
}
