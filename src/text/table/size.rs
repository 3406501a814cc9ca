//! The numbers that may give a table's size.

use crate::text::error::{Error, Place, Result};
use crate::text::fields::{Field, sheet_error, split, split_comment, whole_part, words};
use crate::text::lines::Line;

/// A line of one or two numbers: `4`, `3 6`, `3,6,,,,` or `3x6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SizeLine {
    pub place: Place,
    /// A number too large for 64 bits is past every limit, and reads as `i64::MAX`.
    pub rows: i64,
    pub cols: i64,
    pub kind: SizeKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SizeKind {
    /// One number, which stands for both.
    Lone,
    /// It is the size only if the rows fit.
    Likely,
    /// Two numbers without padding.
    Certain,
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
            kind: match cols {
                None => SizeKind::Lone,
                Some(_) if between == 0 || end.delimiters() == 0 => SizeKind::Certain,
                Some(_) => SizeKind::Likely,
            },
        })
    }
}

/// The rows and columns, if `line` could be a size and a count.
pub fn with_count(line: &Line) -> Option<[usize; 2]> {
    match Vec::from_iter(words(&line.text).take(4).map(str::parse))[..] {
        [Ok(rows @ 1..), Ok(cols @ 1..), Ok(_)] => Some([rows, cols]),
        _ => None,
    }
}

/// A number of rows or columns, within the limit.
pub fn side(side: i64, largest: usize, place: Place) -> Result<usize> {
    let expected = format_args!("a side from 1 to the limit of {largest}");
    match usize::try_from(side) {
        Ok(side @ 1..) if side <= largest => Ok(side),
        _ if side == i64::MAX => Err(Error::expected(place, expected, "a larger one")),
        _ => Err(Error::expected(place, expected, side)),
    }
}

/// The side of the square that so many `cells` fill, if any.
pub fn square_side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}

fn number(word: &str) -> Option<i64> {
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().ok().or(is_digits.then_some(i64::MAX))
}
