//! The rows of a puzzle whose shape is known.

use super::Signs;
use super::items::{Entry, Item, Items};
use super::style::Style;
use crate::text::cells::Row;
use crate::text::{Error, Place, Result};

#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
    /// Whether a size line says so, and not the first row.
    pub stated: bool,
    /// The line that says so.
    pub line: u64,
}

pub fn read(items: &mut Items, shape: Shape, style: Style) -> Result<Signs> {
    let (mut signs, mut count, mut last_line) = (Signs::default(), 0, 0);
    let (mut first_doubt, mut all_written) = (None, true);
    while count < shape.rows {
        let Entry {
            item,
            place,
            comments,
        } = items.take();
        comments.check(shape.cols, style.separated)?;
        let row = match item {
            Item::Row(row) | Item::Size(_, Ok(row)) => row,
            Item::Size(_, Err(error)) | Item::Title(error) | Item::Faulty(error) => {
                return Err(error);
            }
            Item::Whole(_) | Item::End => return Err(shape.too_few_rows(place, count)),
        };
        if style.is_blank(&row) {
            continue;
        }
        row.check_comment(shape.cols, style.separated)?;
        style.check_fields(&row)?;
        let width = style.width(&row, shape.stated.then_some(shape.cols));
        if width != shape.cols {
            // A `#` may have cut this row short, or the first.
            let doubt = first_doubt.or(row.doubt.clone());
            return Err(doubt.map_or_else(|| shape.wrong_width(&row, width), |doubt| doubt.error()));
        }
        signs.extend_to(&row, width);
        all_written &= !row.signs.is_empty();
        if count == 0 && !shape.stated {
            first_doubt = row.doubt;
        }
        (count, last_line) = (count + 1, place.line);
    }

    // Rows right below that are too few for another puzzle put this one in doubt. So does a line
    // of empty fields, if one like it above may have been no row.
    let Entry {
        item,
        place,
        comments,
    } = items.peek(0);
    comments.check(shape.cols, style.separated)?;
    let place = *place;
    let is_one_more = item.row().is_some_and(|row| {
        let is_blank = style.is_blank(row) || (all_written && row.signs.is_empty());
        !is_blank && style.width(row, Some(shape.cols)) == shape.cols
    });
    if is_one_more && place.line == last_line + 1 && items.rows(0, shape.cols).len() < shape.cols {
        let advice = match all_written {
            true => "this is a row too many, or the start of a puzzle with too few",
            false => "a line of empty fields counts as a row: remove it if it is none",
        };
        return Err(
            Error::expected(place, shape.expected(shape.rows, "rows"), "one more")
                .with_advice(advice),
        );
    }
    Ok(signs)
}

impl Shape {
    fn wrong_width(self, row: &Row, width: usize) -> Error {
        let place = if row.signs.is_empty() {
            row.start
        } else {
            row.end
        };
        Error::expected(place, self.expected(self.cols, "cells"), width)
    }

    fn too_few_rows(self, place: Place, count: usize) -> Error {
        let error = Error::expected(place, self.expected(self.rows, "rows"), count);
        match self.stated {
            true => error,
            false => error.with_advice("a rectangle needs a first line ROWS COLS"),
        }
    }

    fn expected(self, count: usize, things: &str) -> String {
        let source = if self.stated {
            "size"
        } else {
            "width of the row"
        };
        format!("{count} {things} (the {source} on line {})", self.line)
    }
}
