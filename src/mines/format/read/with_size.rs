//! The field below a size line.
//!
//! The size settles what could be cells or something else: an empty edge, numbering, a rule. Each of
//! those is left out if the field has the stated size without it. Only where the size fits both with and
//! without a heading or row numbers is the file refused.

use super::lookalikes::{could_be_numbering, decimal_as_packed, foreign_rules};
use super::lookalikes::{is_lone_decimal, is_size_and_count};
use super::rows::{RowList, past_the_limit};
use super::scan::Scan;
use crate::mines::format::signs::{MOST_CELLS, Signs};
use crate::text::header::{SizeKind, SizeLine, side};
use crate::text::table::{Row, Separator, Style, Table, Width};
use crate::text::table::{first_column, is_at_b2, refuse_lost_row, title_margin, unplaced};
use crate::text::{Ambiguity, Error, Result};

/// The size that the rows must fit.
struct Frame<'a> {
    scan: &'a Scan,
    size: SizeLine,
    height: usize,
    cols: usize,
}

/// One choice of what to leave out.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Reading {
    skips_rules: bool,
    skips_underline: bool,
    /// The rows down to this line are no part of the field.
    below: u64,
    skips_row_numbers: bool,
    /// Whether `1.0,,` is three cells.
    packs_decimals: bool,
}

pub fn read<'a>(scan: &Scan, rows: impl RowList<'a>, size: SizeLine) -> Result<Table> {
    let frame = Frame::new(scan, size)?;
    let rules = foreign_rules(rows.clone());
    let is_underline = |row: Row| scan.header.underline == Some(row.line);
    let cells = rows
        .clone()
        .filter(|&row| !rules.contains(row) && !is_underline(row));
    // Numbering that the scan has taken off is not there a second time.
    let may_be_numbered = scan.numbered.is_none();
    let heading = frame.heading(cells.clone()).filter(|_| may_be_numbered);
    let below_heading = cells.clone().filter(|row| Some(row.line) > heading);

    let likeliest = Reading {
        skips_rules: rows.clone().any(|row| rules.contains(row)),
        skips_underline: scan.header.underline.is_some(),
        below: heading.unwrap_or(0),
        skips_row_numbers: may_be_numbered && has_row_numbers(below_heading),
        packs_decimals: false,
    };
    let fit = |reading: Reading| {
        let is_skipped = move |row: Row| {
            row.line <= reading.below
                || (reading.skips_rules && rules.contains(row))
                || (reading.skips_underline && is_underline(row))
        };
        let kept = rows.clone().filter(move |&row| !is_skipped(row));
        frame.fit(kept.map(|row| frame.cells_of(row, reading)), reading)
    };
    let readings = likeliest.and_others(rows.clone().any(is_lone_decimal));
    let (reading, table) = first_that_fits(&readings, fit)?;
    heading_or_row(reading, fit)?;
    row_numbers_or_flags(reading, fit)?;
    refuse_lost_row(&table, &scan.header, Signs::Flags)?;
    Ok(table)
}

/// Under the size `2 3`, the rows `0,1,2` and `3,,4` and `,,` fit without the first, and also without
/// the last.
fn heading_or_row(mut reading: Reading, fit: impl Fn(Reading) -> Result<Table>) -> Result<()> {
    let heading = std::mem::take(&mut reading.below);
    let as_row = (heading > 0).then(|| fit(reading));
    let ambiguity = Ambiguity::new(heading, "this line").or_edit("a heading", "remove it");
    match as_row {
        None | Some(Err(Error::Invalid(..))) => Ok(()),
        Some(as_row) => {
            let edit = format!("remove what stands below line {}", as_row?.last_line);
            Err(ambiguity.or_edit("a row", edit).refuse())
        }
    }
}

/// Under the size `3 2`, the rows `1,5,` and `2,4,` and `3,1,` fit without the first column, and also
/// without the last.
fn row_numbers_or_flags(
    mut reading: Reading,
    fit: impl Fn(Reading) -> Result<Table>,
) -> Result<()> {
    let has_numbers = std::mem::take(&mut reading.skips_row_numbers);
    match has_numbers.then(|| fit(reading)) {
        None | Some(Err(Error::Invalid(..))) => Ok(()),
        Some(as_flags) => Err(Ambiguity::new(as_flags?.first_line, "the first column")
            .or_edit("numbering", "remove it")
            .or_edit("flags", "remove the empty columns after the field")
            .refuse()),
    }
}

impl Reading {
    /// This reading, and then each that keeps more of the rows as cells, in the order to try them.
    fn and_others(self, has_lone_decimals: bool) -> Vec<Self> {
        let changes: [&dyn Fn(&mut Self); 5] = [
            &|reading| reading.skips_row_numbers = false,
            &|reading| reading.below = 0,
            &|reading| reading.skips_underline = false,
            &|reading| reading.skips_rules = false,
            &|reading| reading.packs_decimals = has_lone_decimals,
        ];
        let mut readings = vec![self];
        for change in changes {
            for mut reading in readings.clone() {
                change(&mut reading);
                if !readings.contains(&reading) {
                    readings.push(reading);
                }
            }
        }
        readings
    }
}

/// The first reading that fits, or the first ambiguity. If none fits, the error of the one that came
/// furthest.
fn first_that_fits(
    readings: &[Reading],
    fit: impl Fn(Reading) -> Result<Table>,
) -> Result<(Reading, Table)> {
    let mut errors = Vec::new();
    for &reading in readings {
        match fit(reading) {
            Err(error @ Error::Invalid(..)) => errors.push(error),
            fitting => return Ok((reading, fitting?)),
        }
    }
    let furthest = errors.into_iter().max_by_key(Error::line);
    Err(furthest.expect("there is always a reading"))
}

/// Whether the first signs of the rows count up, as in `1,3,.` above `2,.,.` above `3,.,4`. A row like
/// `,,` between them would lack its number.
fn has_row_numbers<'a>(rows: impl RowList<'a>) -> bool {
    let written = rows.clone().filter(|row| row.is_written());
    let margin = written.clone().next().map(Row::margin);
    let below_first_gap = rows
        .filter(|row| !row.is_comment())
        .skip_while(|row| !row.is_written())
        .skip_while(|row| row.is_written());
    could_be_numbering(written.clone().map(|row| row.signs[row.margin()]))
        && written.clone().all(|row| Some(row.margin()) == margin)
        && !below_first_gap.clone().any(Row::is_written)
}

impl<'s> Frame<'s> {
    fn new(scan: &'s Scan, size: SizeLine) -> Result<Self> {
        let side = |count| side(count, MOST_CELLS, size.place);
        let (height, cols) = (side(size.rows)?, side(size.cols)?);
        if size.kind == SizeKind::Lone {
            return Err(Error::expected(size.place, "ROWS COLS", "one number"));
        } else if height.saturating_mul(cols) > MOST_CELLS {
            return Err(past_the_limit(size.place));
        }
        Ok(Self {
            scan,
            size,
            height,
            cols,
        })
    }

    /// The line of the first row, if that could be a heading: `0,1,2`, or `3 3 2` for a field of 3 by 3.
    fn heading<'a>(&self, mut rows: impl RowList<'a>) -> Option<u64> {
        let first = rows.find(|row| row.is_written())?;
        let signs = first.signs[first.margin()..].iter().copied();
        // The corner above the row numbers may hold anything.
        let has_column_numbers = could_be_numbering(signs.clone())
            || (could_be_numbering(signs.skip(1)) && has_row_numbers(rows));
        (has_column_numbers || is_size_and_count(first, [self.height, self.cols]))
            .then_some(first.line)
    }

    /// The cells that `row` has in this `reading`.
    fn cells_of<'a>(&self, mut row: Row<'a>, reading: Reading) -> Row<'a> {
        if reading.packs_decimals {
            row = decimal_as_packed(row);
        }
        if reading.skips_row_numbers && row.is_written() {
            row = row.without_first(row.margin() + 1);
        }
        if self.cols == 1 && row.layout.separator != Separator::Comma {
            // With one column, tabs can only be an indent, and `1.0` can only be one flag.
            row.signs = match row.signs.trim_ascii_start() {
                signs @ [b'0'..=b'9', b'.', b'0'] => &signs[..1],
                signs => signs,
            };
        }
        row
    }

    /// The table that `rows` make without the empty rows and columns around them.
    fn fit<'a>(&self, rows: impl RowList<'a>, reading: Reading) -> Result<Table> {
        let style = Style::of::<Signs>(rows.clone());
        let first_line = self.first_line(rows.clone().filter(|&row| !style.is_blank(row)))?;
        let is_moved_down = self.scan.header.is_moved_down()
            || (rows.clone().take_while(|row| row.line < first_line)).any(|row| !row.is_comment());
        let rows = rows.filter(|row| row.line >= first_line || row.is_comment());
        let margin = match reading.skips_row_numbers || self.scan.numbered.is_some() {
            true => 0,
            false => self.first_column(rows.clone(), style, is_moved_down)?,
        };
        let width = Width {
            margin,
            ..Width::stated(self.cols, self.size.place)
        };
        let table = Table::fill(rows.clone(), style, width, self.height)?;
        if table.rows() < self.height {
            let expected = format!("row {} of {}", table.rows() + 1, self.height);
            return Err(self.scan.ended(&expected));
        }
        let mut left_over = rows.filter(|row| row.line > table.last_line && row.is_written());
        // One rule may close the field.
        if let Some(row) = left_over.next()
            && (!row.is_drawn_like_a_rule() || left_over.next().is_some())
        {
            let expected = format!("the end of the input after row {}", self.height);
            return Err(Error::expected(row.start(), expected, "another row"));
        }
        Ok(table)
    }

    /// The line where the field starts, or 0 if it starts at once. Under the size `1 3`, the empty row
    /// in `,,` above `3,,4` is padding. With an empty row below `3,,4` as well, the size `2 3` fits in
    /// two ways. Then the field starts right below the size line.
    fn first_line<'a>(&self, rows: impl RowList<'a>) -> Result<u64> {
        let above = rows.clone().position(Row::is_written).unwrap_or(0);
        if above == 0 {
            return Ok(0);
        }
        let written = rows.clone().enumerate().filter(|(_, row)| row.is_written());
        let end = written.last().map_or(0, |(nth, _)| nth + 1);
        // The field must hold the last written row, and also the first.
        let least = end.saturating_sub(self.height);
        let most = above.min(rows.clone().count().saturating_sub(self.height));
        let line_of = |nth| rows.clone().nth(nth).map_or(0, |row| row.line);
        if least >= most {
            Ok(line_of(most))
        } else if self.scan.header.ends_with_size() && !is_at_b2(rows.clone(), self.cols) {
            Ok(line_of(least))
        } else {
            Err(unplaced(line_of(0), "row"))
        }
    }

    /// The empty fields to the left of the field. A padded size line like `,3,6,,` is a part of the
    /// sheet, so the field starts in the same column.
    fn first_column<'a>(
        &self,
        rows: impl RowList<'a>,
        style: Style,
        is_moved_down: bool,
    ) -> Result<usize> {
        if !self.size.is_padded {
            let margin = title_margin(&self.scan.header.titles, rows.clone());
            return first_column(rows, style, self.cols, margin, is_moved_down);
        }
        let margin = self.size.margin;
        match rows
            .clone()
            .find(|row| row.is_written() && row.margin() < margin)
        {
            Some(row) => Err(Error::at(
                row.start(),
                "this row starts to the left of the size",
            )),
            None => Ok(margin),
        }
    }
}
