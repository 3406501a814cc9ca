//! Matrices whose first rows, or first columns, count up. Those are weights, or a sheet's numbering.

use super::row::Entry;
use crate::manhattan::city::Size;
use crate::text::numbering::counts_up;
use crate::text::{Ambiguity, Result};

/// What could still be numbering, after the rows so far.
pub struct Numbering {
    first_line: u64,
    in_first_row: bool,
    /// Counting from 0, and counting from 1.
    in_first_column: [bool; 2],
}

impl Numbering {
    pub fn new() -> Self {
        Self {
            first_line: u64::MAX,
            in_first_row: true,
            in_first_column: [true; 2],
        }
    }

    /// Looks at the `nth` row of either table.
    pub fn add(&mut self, nth: usize, row: &Entry) {
        if nth == 0 {
            self.first_line = self.first_line.min(row.end.line);
            let numbers = (0..row.numbers.len()).map(|col| row.numbers.get(col));
            self.in_first_row &= counts_up(numbers, 2);
        }
        for (number, counts) in (nth as i32..).zip(&mut self.in_first_column) {
            *counts &= row.numbers.get(0) == Some(number);
        }
    }

    /// Refuses the city if both its tables count up, as with `0,1,2` above one and `0,1` above the other.
    pub fn refuse(&self, size: Size) -> Result<()> {
        let subject = match (self.in_first_row, self.in_first_column) {
            (false, [false, false]) => return Ok(()),
            (true, _) => "the first row of each table",
            (false, _) => "the first column of each table",
        };
        // Above two tables, a size line counts streets.
        Err(Ambiguity::new(self.first_line, subject)
            .or_size("weights", [size.rows - 1, size.cols - 1], self.first_line)
            .or_edit("numbering", "remove it")
            .refuse())
    }
}
