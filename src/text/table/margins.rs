//! Rows and columns of empty fields at the edges of a sheet. They are empty cells, or padding.

use std::ops::Range;

use super::fill::Table;
use super::row::{EMPTY_FIELD, Row, Separator};
use super::style::Style;
use crate::text::fields::delimited;
use crate::text::header::Titles;
use crate::text::{Ambiguity, Error, Line, Result};

/// The part of a table that lies within its empty edges.
pub struct Margins {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Margins {
    /// A table of nothing but empty fields has no margins.
    pub fn of(table: &Table) -> Self {
        let is_written = |sign: u8| sign != EMPTY_FIELD;
        let in_row = |row| table.row(row).iter().copied().any(is_written);
        let in_column = |col| table.column(col).any(is_written);
        Self {
            rows: written_span(table.rows(), in_row),
            cols: written_span(table.cols(), in_column),
        }
    }

    /// The line of the first empty edge of `table`, and the words for it.
    pub fn first_edge(&self, table: &Table) -> Option<(u64, &'static str)> {
        if self.rows.start > 0 {
            Some((table.first_line, "the empty first row"))
        } else if self.rows.end < table.rows() {
            Some((table.last_line, "the empty last row"))
        } else if self.cols.start > 0 {
            Some((table.first_line, "the empty first column"))
        } else if self.cols.end < table.cols() {
            Some((table.first_line, "the empty last column"))
        } else {
            None
        }
    }
}

fn written_span(count: usize, is_written: impl Fn(usize) -> bool) -> Range<usize> {
    let first = (0..count).position(&is_written);
    let ends = first.zip((0..count).rposition(&is_written));
    ends.map_or(0..count, |(first, last)| first..last + 1)
}

/// How many empty fields stand to the left of a grid of `cols` columns: one in `,3,,4` if `cols` is 3.
///
/// `,3,,` fits in two ways. The grid then has the `likely_margin` of its title, or of the grid above
/// it. Without one it starts in the first column, unless it `is_moved_down` by an empty
/// row: a sheet that starts at B2 has both.
pub fn first_column<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    style: Style,
    cols: usize,
    likely_margin: usize,
    is_moved_down: bool,
) -> Result<usize> {
    // The grid must hold the last sign of each row, and also its first.
    let (mut least, mut most, mut first_line) = (0, usize::MAX, None);
    for row in rows.filter(|row| row.is_written()) {
        least = least.max(row.signs.len().saturating_sub(cols));
        most = most.min(row.margin().min(style.cells_in(row).saturating_sub(cols)));
        first_line.get_or_insert(row.line);
        if most == 0 {
            break;
        }
    }
    match first_line {
        // No margin helps. Filling the table will name the row that does not fit.
        None => Ok(0),
        Some(_) if least > most => Ok(0),
        Some(_) if least == most => Ok(least),
        Some(_) if likely_margin > 0 && (least..=most).contains(&likely_margin) => {
            Ok(likely_margin)
        }
        Some(_) if least == 0 && !is_moved_down => Ok(0),
        Some(line) => Err(unplaced(line, "column")),
    }
}

/// The empty fields before the last of the `titles`, if it has the fields and the delimiter of the `rows`,
/// and so is a part of their sheet: one for `,Week 4,,` above `,3,,4`.
pub fn title_margin<'a>(titles: &Titles, mut rows: impl Iterator<Item = Row<'a>>) -> usize {
    let is_in_sheet = |title: &Line| {
        let first = rows.find(|row| row.is_written());
        let has_commas = title
            .text
            .trim_start_matches([' ', '"'])
            .starts_with([',', ';']);
        first.is_some_and(|row| {
            row.fields() == delimited(&title.text).count()
                && (row.layout.separator == Separator::Comma) == has_commas
        })
    };
    match titles.last.as_ref().is_some_and(is_in_sheet) {
        true => titles.margin(),
        false => 0,
    }
}

/// Whether `rows` look like a sheet that starts at B2: all start with an empty field, and have more
/// fields than the grid has `cols`. An empty first row is then likely to be padding as well.
pub fn is_at_b2<'a>(rows: impl Iterator<Item = Row<'a>>, cols: usize) -> bool {
    let mut written = rows.filter(|row| row.is_written());
    written.all(|row| row.margin() > 0 && row.fields() > cols)
}

/// The refusal of a sheet that is larger than its size, with an empty `row_or_column` on both sides.
pub fn unplaced(line: u64, row_or_column: &str) -> Error {
    let (first, last) = (
        format!("the first {row_or_column}"),
        format!("the last {row_or_column}"),
    );
    Ambiguity::new(line, "the padding around this grid")
        .or_edit(&first, "remove it")
        .or_edit(&last, "remove that one")
        .refuse()
}
