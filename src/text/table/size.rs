//! The lines that may give a table's size.

use crate::text::error::Place;
use crate::text::fields::{split, split_comment, whole_part, words};
use crate::text::lines::Line;

/// A line of one or two numbers: `4`, `3 6`, `3,6,,,,` or `3x6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SizeLine {
    pub place: Place,
    /// A number too large for 64 bits is past every limit, and reads as `u64::MAX`.
    pub rows: u64,
    pub cols: Option<u64>,
    /// Whether an empty field stands before or between the numbers, as in a row of cells.
    pub has_holes: bool,
    /// Whether it is a spreadsheet's row, with empty fields after the numbers.
    pub is_padded: bool,
}

impl SizeLine {
    pub fn of(line: &Line) -> Option<Self> {
        let fields: Vec<_> = split(split_comment(&line.text).0).take(5).collect();
        let (end, numbers) = fields.split_last()?;
        let between: usize = numbers.iter().skip(1).map(|field| field.delimiters()).sum();
        let number = |text: &str| {
            let digits = whole_part(text).filter(|_| between > 0).unwrap_or(text);
            let is_number = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(u64::MAX))
        };
        let (rows, cols) = match words(&line.text).take(4).collect::<Vec<_>>()[..] {
            [rows, cols] | [rows, "x" | "X" | "×", cols] => (rows, Some(cols)),
            [word] => match word.split_once(['x', 'X', '×']) {
                Some((rows, cols)) => (rows, Some(cols)),
                None => (word, None),
            },
            _ => return None,
        };
        // Tabs before numbers that no tab separates are an indent.
        let is_indent = between == 0 && fields[0].commas() == 0;
        Some(Self {
            place: line.place_of(fields[0].text),
            rows: number(rows)?,
            cols: cols.map_or(Some(None), |cols| number(cols).map(Some))?,
            has_holes: between > 1 || (fields[0].delimiters() > 0 && !is_indent),
            is_padded: between == 1 && end.delimiters() > 0,
        })
    }
}
