//! Finding where the next grid starts.

use super::reader::{Earlier, MOST_HELD, Reader, Shape};
use super::row::{Alphabet, EMPTY_FIELD, Row, Spacing};
use super::size::{SizeKind, SizeLine, square_side};
use super::titles::is_title;
use super::top::Top;
use crate::text::Line;
use crate::text::fields::Field;

/// What follows the top.
pub enum Next {
    Table,
    /// The first line of one of the program's own forms.
    Other(Line),
    /// The end of the input, which may not come before the first grid or below a title.
    TooSoon,
    End,
}

impl<A: Alphabet> Reader<A> {
    /// Takes the lines above the next grid. Those that could be rows of it stay held.
    pub fn top(&mut self, is_other: fn(&str) -> bool) -> (Top, Next) {
        let is_square = self.shape != Shape::Rectangle;
        let earlier = self.earlier;
        let (mut top, mut last, mut count, mut blanks) = (Top::default(), 0, 0, 0);
        while self.is_row_of_letters(last, top.start.size) != Some(true)
            && let Some((line, row)) = self.below(last)
        {
            (last, count) = (line.start.line, count + 1);
            // No square is a single digit.
            let may_be_row = row.is_some_and(|row| !is_square || row.signs.len() > 1);
            if row.is_none() && top.start.size.is_none() && is_other(&line.text) {
                self.earlier = earlier.max(Earlier::Grids);
                return (top, self.release(last).pop().map_or(Next::End, Next::Other));
            } else if top.take(line, size_of(line, row, is_square), may_be_row) {
                blanks = 0;
            } else if let Some(row) = row.filter(|row| !row.is_written()) {
                // Enough lines of empty fields are a square by themselves.
                blanks += i64::from(!row.is_comment() && earlier != Earlier::EmptySign);
                let rows = top.start.size.map(|size| size.rows);
                if is_square && blanks > 0 && blanks >= rows.unwrap_or(row.layout.trailing.into()) {
                    return (top, Next::Table);
                }
            } else {
                return (top, Next::Table);
            }
            if row.is_none() || is_square && count == MOST_HELD {
                self.release(last);
                count = 0;
            } else if !is_square {
                self.texts.clear();
            }
        }
        let is_first = earlier == Earlier::Nothing;
        let has_rows = self.rows.below(0).any(Row::is_written) || (is_first && blanks > 1);
        if has_rows || top.start.size.is_some() || self.fault.is_some() {
            (top, Next::Table)
        } else if is_first || top.titles.last.is_some() {
            (top, Next::TooSoon)
        } else {
            (top, Next::End)
        }
    }

    /// Whether the line below `above` only looks like a title, as `XOXO` does. Unless those are the
    /// only signs, it is one after all if the next given is a digit, or if too few rows follow.
    fn is_row_of_letters(&mut self, above: u64, size: Option<SizeLine>) -> Option<bool> {
        let (line, row) = self.below(above)?;
        let row = row.filter(|_| is_title(&line.text))?;
        let (mut last, length) = (row.line, row.signs.len() as i64);
        let rows = match size {
            _ if !row.signs.iter().any(u8::is_ascii_alphabetic) => return Some(true),
            Some(size) if size.rows.saturating_mul(size.cols) == length => 1,
            Some(size) if size.cols == length => size.rows,
            _ if square_side(length as usize).is_some() && self.is_only_row(last) => 1,
            _ => length,
        };
        for count in 1..length.max(rows).min(MOST_HELD as i64) {
            let Some((_, Some(row))) = self.below(last) else {
                return Some(count >= rows);
            };
            match row.signs.iter().find(|sign| sign.is_ascii_alphanumeric()) {
                // Below a long line, that digit is in the next size.
                Some(given) => return Some(given.is_ascii_alphabetic() || rows == 1 && length > 4),
                None => last = row.line,
            }
        }
        Some(true)
    }
}

/// The size that `line` may give, which is perhaps a `row`. A lone number is the side of a square.
fn size_of(line: &Line, row: Option<Row>, is_square: bool) -> Option<SizeLine> {
    // No square's size is written like `01`, `1,,1,` or `1,1,,`, or has a side like `1010`.
    let is_plainly_cells = |Row { signs, layout, .. }| {
        signs.len() > "100x100".len()
            || signs.starts_with(b"0")
            || signs.contains(&EMPTY_FIELD)
            || (layout.spacing != Spacing::Packed && layout.trailing > 0 && !signs.contains(&b'2'))
    };
    if !is_square {
        return SizeLine::of(line, Field::delimiters);
    } else if row.is_some_and(is_plainly_cells) {
        return None;
    }
    let mut size = SizeLine::of(line, |_| 0)?;
    size.kind = SizeKind::Likely;
    (row.is_none() || (1..1000).contains(&size.rows)).then_some(size)
}
