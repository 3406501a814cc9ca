//! The numbers that may give a table's size.

use crate::text::decimals::whole_part;
use crate::text::error::{Error, Place, Result};
use crate::text::fields::{Field, sheet_error, split, split_comment, words};
use crate::text::lines::Line;

/// A line of one or two numbers: `4`, `3 6`, `3,6,,,,` or `3x6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SizeLine {
    pub place: Place,
    /// A number too large for 64 bits is past every limit, and reads as `i64::MAX`.
    pub rows: i64,
    pub cols: i64,
    pub kind: SizeKind,
    /// The empty fields before the numbers: one in `,3,6`.
    pub margin: usize,
    /// Whether it is written like a row of a sheet, with empty fields beside the numbers.
    pub is_padded: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SizeKind {
    /// One number, such as `4`. It stands for the rows and the columns.
    Lone,
    /// `3` above `6`, which could be two rows as well.
    OnTwoLines,
    /// A line such as `3,6,,`, which could be a row as well.
    Likely,
    /// Two numbers without padding, such as `3 6`.
    Certain,
}

impl SizeLine {
    /// The size that `line` could give. `3,,6` gives none: only a row has an empty field between
    /// numbers. `delimiters` counts the separators that end a field in this program.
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
        let margin = if is_indent { 0 } else { delimiters(*first) };
        if between > 1 || (margin > 0 && between == 0) {
            return None;
        }
        let is_padded = match cols {
            Some(_) => margin > 0 || (between > 0 && end.delimiters() > 0),
            None => delimiters(*first) + delimiters(*end) > 0,
        };
        Some(Self {
            place: line.place_of(first.text),
            rows: number(rows)?,
            cols: number(cols.unwrap_or(rows))?,
            kind: match cols {
                None => SizeKind::Lone,
                Some(_) if is_padded => SizeKind::Likely,
                Some(_) => SizeKind::Certain,
            },
            margin,
            is_padded,
        })
    }
}

/// Checks a number of rows or columns against the limit.
pub fn side(side: i64, largest: usize, place: Place) -> Result<usize> {
    let expected = format_args!("a side from 1 to the limit of {largest}");
    match usize::try_from(side) {
        Ok(side @ 1..) if side <= largest => Ok(side),
        _ if side == i64::MAX => Err(Error::expected(place, expected, "a larger one")),
        _ => Err(Error::expected(place, expected, side)),
    }
}

fn number(word: &str) -> Option<i64> {
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().ok().or(is_digits.then_some(i64::MAX))
}
