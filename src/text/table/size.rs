//! The numbers that may give a table's size.

use std::num::IntErrorKind;

use crate::text::error::Place;
use crate::text::fields::{Field, sheet_error, split, split_comment, whole_part, words};
use crate::text::lines::Line;

/// A line of one or two numbers: `4`, `3 6`, `3,6,,,,` or `3x6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SizeLine {
    pub place: Place,
    /// A number too large for 64 bits is past every limit, and reads as `i64::MAX`.
    pub rows: i64,
    pub cols: i64,
    /// Whether it has only one number, which stands for both.
    pub is_lone: bool,
    /// Whether it is the size even if the rows do not fit: two numbers without padding.
    pub is_certain: bool,
}

impl SizeLine {
    /// `None` also if an empty field stands before or between the numbers, as in a row of cells. The
    /// fields are told apart by their `delimiters`.
    pub fn of<'a>(line: &'a Line, delimiters: fn(Field<'a>) -> usize) -> Option<Self> {
        let (data, comment) = split_comment(&line.text);
        let whole = |word| whole_part(word).unwrap_or(word);
        let (rows, cols) = match words(data).take(4).collect::<Vec<_>>()[..] {
            _ if sheet_error(comment).is_some() || !line.ends => return None,
            [rows, cols] | [rows, "x" | "X" | "×", cols] => (whole(rows), Some(whole(cols))),
            [word] => match word.split_once(['x', 'X', '×']) {
                Some((rows, cols)) => (rows, Some(cols)),
                None => (word, None),
            },
            _ => return None,
        };
        let fields: Vec<_> = split(data).collect();
        let [first, inner @ .., end] = &fields[..] else {
            return None;
        };
        let between: usize = inner.iter().map(|&field| delimiters(field)).sum();
        // Tabs before numbers that no tab separates are an indent.
        let is_indent = between == 0 && first.commas() == 0;
        if between > 1 || (delimiters(*first) > 0 && !is_indent) {
            return None;
        }
        Some(Self {
            place: line.place_of(first.text),
            rows: number(rows)?,
            cols: number(cols.unwrap_or(rows))?,
            is_lone: cols.is_none(),
            is_certain: cols.is_some() && (between == 0 || end.delimiters() == 0),
        })
    }
}

fn number(word: &str) -> Option<i64> {
    match word.parse() {
        Ok(number) => Some(number),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow
            && word.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some(i64::MAX),
    }
}
