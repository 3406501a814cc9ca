//! Which rows and columns of a stretch make up its first puzzle.
//!
//! A size line says how many. Without one the puzzle is a square, as wide as its first row.

use super::second_readings;
use super::spacers::{Batch, Joint};
use super::stretch::Stretch;
use super::window::Stop;
use super::{Earlier, Previous, Sides};
use crate::takuzu::format::signs::Signs;
use crate::takuzu::format::square_side;
use crate::takuzu::puzzle::LARGEST_SIDE;
use crate::text::header::{Header, SizeLine, side};
use crate::text::table::{
    Empties, ForeignRules, Row, SPACE_ADVICE, Separator, Style, Table, Width,
};
use crate::text::table::{
    first_column, is_at_b2, is_ragged, refuse_lost_row, refuse_second_readings,
};
use crate::text::{Error, Result};

/// What is known of a puzzle besides its rows and its size.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub header: &'a Header,
    pub signs: Option<Signs>,
    pub sides: Sides,
    pub earlier: Earlier,
    pub previous: Previous,
}

/// A stretch, with what its rows show about the first puzzle. The rules below only read it.
pub struct Sheet<'a> {
    pub stretch: Stretch<'a>,
    pub context: Context<'a>,
    pub style: Style,
    /// The rows that are not blank.
    pub body: Vec<Row<'a>>,
    pub rules: ForeignRules,
}

pub fn read<'a>(
    stretch: Stretch<'a>,
    size: Option<SizeLine>,
    context: Context<'a>,
) -> Result<Table> {
    let stated = size.map(checked_size).transpose()?;
    let sheet = Sheet::new(stretch, stated.map(|(height, _)| height), context);
    let Some((height, width)) = stated else {
        return sheet.read_square();
    };
    if sheet.is_on_one_line(height, width.cols) {
        return sheet.read_one_line(width);
    }
    let table = sheet.read_rows(height, width)?;
    second_readings::one_row_more(&sheet, &table, true)?;
    refuse_lost_row(&table, context.header, context.signs)?;
    Ok(table)
}

fn checked_size(size: SizeLine) -> Result<(usize, Width)> {
    let side = |count| side(count, LARGEST_SIDE, size.place);
    Ok((
        side(size.rows)?,
        Width::stated(side(size.cols)?, size.place),
    ))
}

impl<'a> Sheet<'a> {
    fn new(stretch: Stretch<'a>, height: Option<usize>, context: Context<'a>) -> Self {
        let own_rows = own_rows(&stretch.rows, height).iter().copied();
        let rules = match stretch.rows.iter().any(|row| row.could_be_rule()) {
            true => ForeignRules::among::<Option<Signs>>(own_rows.clone()),
            false => ForeignRules::default(),
        };
        let telling = own_rows.filter(|&row| !rules.contains(row));
        let mut style = Style::of::<Option<Signs>>(telling.clone());
        // After `1,.,,`, a full row like `1,0,,` is padded in the same way.
        if context.earlier == Earlier::EmptySign
            && style.empties == Empties::Fields
            && !is_ragged(telling.filter(|row| row.is_written()))
        {
            style.empties = Empties::Absent;
        }
        let mut body = stretch.rows.clone();
        body.retain(|&row| !style.is_blank(row));
        let mut sheet = Self {
            stretch,
            context,
            style,
            body,
            rules,
        };
        if sheet.starts_with_rule() {
            sheet.body.remove(0);
        }
        sheet
    }

    /// Whether the first row is a rule like `----` beyond doubt. That takes two of three signs: it
    /// underlines a title, it is written unlike the rows, or it is not as wide as the next row.
    fn starts_with_rule(&self) -> bool {
        let [first, second, ..] = self.body[..] else {
            return false;
        };
        let is_underline = self.context.header.underline == Some(first.line);
        let is_foreign = self.rules.contains(first);
        let is_misfit = first.signs.len() != self.style.cells_in(second);
        first.is_drawn_like_a_rule()
            && ((is_underline && is_foreign) || (is_misfit && (is_underline || is_foreign)))
    }

    /// Whether `row` could be a spacer: `,,,`, `----`, or `- - - -` among rows like `1 . . 0`.
    fn is_like_a_spacer(&self, row: Row) -> bool {
        !row.is_written() || row.is_drawn_like_a_rule() || self.rules.contains(row)
    }

    /// Whether the puzzle's `height` rows start with a written one, and have a blank line below them.
    fn is_paragraph(&self, height: usize) -> bool {
        let [first, ..] = self.body[..] else {
            return false;
        };
        let is_at = |nth: usize| {
            self.body
                .get(nth)
                .map(|row| row.line == first.line + nth as u64)
        };
        let is_plain_row = first.is_written()
            && !self.rules.contains(first)
            && self.context.header.underline != Some(first.line);
        is_plain_row && is_at(height - 1) == Some(true) && is_at(height) == Some(false)
    }

    /// Whether `row` could have `cols` cells, once its padding is left out.
    pub fn fits(&self, row: Row, cols: usize) -> bool {
        let written = row.signs.len() - row.margin();
        (written..=self.style.cells_in(row)).contains(&cols) && !self.style.is_crowded(row)
    }

    /// The rows from `body[start]` on, with the comments that could be rows.
    fn rows_from(&self, start: usize) -> impl Iterator<Item = Row<'a>> + Clone {
        let line = self.body.get(start).map_or(u64::MAX, |row| row.line);
        let rows = self.stretch.rows.iter().copied();
        rows.filter(move |row| row.line >= line || row.is_comment())
    }

    /// The puzzle without a size line.
    fn read_square(&self) -> Result<Table> {
        let width = Width::of_first(self.body.iter().copied(), self.style)?;
        let width = width.ok_or_else(|| self.ended("a row"))?;
        let Some(side) = square_side(width.cols) else {
            return self.read_square_in_rows(width);
        };
        if self.is_whole_input() {
            return self.read_one_line(Width::stated(side, width.place));
        }
        let advice = (side >= 4).then_some("if each line is a whole grid, use --lines");
        self.read_square_in_rows(width)
            .map_err(|error| error.with_any_advice(advice))
    }

    fn read_square_in_rows(&self, fields: Width) -> Result<Table> {
        let width = self.without_padding(fields)?;
        let height = side(width.cols as i64, LARGEST_SIDE, width.place)?;
        let table = self.read_rows(height, width)?;
        second_readings::one_row_more(self, &table, false)?;
        let (rows, titles) = (self.body.iter().copied(), &self.context.header.titles);
        refuse_second_readings(&table, rows, titles, self.context.signs)?;
        second_readings::empty_columns(self, &table, fields.cols)?;
        second_readings::empty_edges(self, &table)?;
        Ok(table)
    }

    /// Whether the input has one row, such as `1.1......00....0`, and nothing else. `10 10` alone is a
    /// size that lacks its rows.
    fn is_whole_input(&self) -> bool {
        self.context.earlier == Earlier::Nothing
            && self.context.header.size.is_none()
            && self.context.header.underline.is_none()
            && matches!(self.stretch.stop, Stop::EndOfInput)
            && self.body.len() == 1
    }

    /// Whether the first row has all the cells of a puzzle of this size, as `1..0` has under the size 2.
    fn is_on_one_line(&self, height: usize, cols: usize) -> bool {
        self.body.first().is_some_and(|&row| {
            (2..row.signs.len()).contains(&cols) && self.style.cells_in(row) == height * cols
        })
    }

    fn read_one_line(&self, width: Width) -> Result<Table> {
        let whole = Width {
            cols: self.style.cells_in(self.body[0]),
            is_stated: false,
            ..width
        };
        let mut table = Table::fill(self.rows_from(0), self.style, whole, 1)?;
        table.width.cols = side(width.cols as i64, LARGEST_SIDE, width.place)?;
        Ok(table)
    }

    /// The width of a square whose first row has so many `fields`. It is smaller if all rows have empty
    /// fields at an end that cannot be cells: the side would be odd, as with `1,,1,,`, or the input
    /// ends too soon.
    fn without_padding(&self, fields: Width) -> Result<Width> {
        let is_allowed = |side: usize| side.is_multiple_of(2) || self.context.sides == Sides::Any;
        let has_ended = matches!(self.stretch.stop, Stop::EndOfInput);
        let narrower = match self.body.len() {
            count if count < fields.cols && has_ended => count,
            _ => fields.cols - usize::from(!is_allowed(fields.cols)),
        };
        if (2..fields.cols).contains(&narrower) && is_allowed(narrower) {
            let rows = self.body.iter().take(fields.cols);
            let alike = rows.take_while(|&&row| self.style.cells_in(row) == fields.cols);
            let margin = alike
                .clone()
                .filter(|row| row.is_written())
                .map(|row| row.margin())
                .min();
            let fits = |row: &Row| row.signs.len() <= narrower + margin.unwrap_or(0);
            if alike.clone().all(fits) && alike.count() >= narrower {
                return Ok(Width::stated(narrower, fields.place));
            }
        }
        let has_space = |row: &Row| row.layout.separator == Separator::Space;
        if fields.cols == 1 && self.body.len() > 1 && self.body.iter().any(has_space) {
            // Where spaces stand for empty cells, a row of one digit is no square by itself.
            let cause = format!("this row has only one cell; {SPACE_ADVICE}");
            return Err(Error::at(fields.place, cause));
        }
        Ok(fields)
    }

    /// Takes `height` rows, without the spacers above them and the empty fields to their left.
    fn read_rows(&self, height: usize, width: Width) -> Result<Table> {
        let start = self.first_row(height, width)?;
        let rows = self.body.iter().copied().skip(start).take(height);
        let header = self.context.header;
        let likely_margin = match header.titles.margin() {
            0 => self.context.previous.margin,
            title_margin => title_margin,
        };
        let is_moved_down = start > 0 || header.is_moved_down();
        let margin = match width.is_stated {
            true => first_column(rows, self.style, width.cols, likely_margin, is_moved_down)?,
            false => 0,
        };
        let width = Width { margin, ..width };
        let table = Table::fill(self.rows_from(start), self.style, width, height)?;
        if table.rows() < height {
            let advice = "a rectangle, or a sheet with padding, needs a first line ROWS COLS";
            let has_ended = matches!(self.stretch.stop, Stop::EndOfInput);
            let lacks_size = has_ended && self.context.header.size.is_none();
            let error = self.ended(&format!("row {} of {height}", table.rows() + 1));
            return Err(error.with_any_advice(lacks_size.then_some(advice)));
        }
        Ok(table)
    }

    /// The number of spacers above the puzzle: one, if `,,,` stands above four rows of four.
    fn first_row(&self, height: usize, width: Width) -> Result<usize> {
        let starts_like_a_spacer =
            (self.body.first()).is_some_and(|&row| self.is_like_a_spacer(row));
        if !starts_like_a_spacer || self.is_paragraph(height) {
            return Ok(0);
        }
        let is_in_batch = |&&row: &&Row| self.fits(row, width.cols) || self.rules.contains(row);
        let rows = &self.body[..self.body.iter().take_while(is_in_batch).count()];
        let has_header = !self.context.header.is_empty();
        let batch = Batch {
            spacers: rows.iter().map(|&row| self.is_like_a_spacer(row)).collect(),
            height,
            is_cut_off: rows.len() == self.body.len() && matches!(self.stretch.stop, Stop::Enough),
            // A title or a size line starts a new batch.
            joint: if has_header {
                Joint::Unknown
            } else {
                self.context.previous.joint
            },
        };
        let mut starts = batch.starts();
        // A rule that is written unlike the rows is no row, if the puzzle can do without it.
        let is_rule = |&row: &Row| self.rules.contains(row);
        let has_rule = |&start: &usize| rows.iter().skip(start).take(height).any(is_rule);
        if !starts.iter().all(has_rule) {
            starts.retain(|start| !has_rule(start));
        }
        // Nor are dashes right below a title.
        if self.context.header.underline == Some(self.body[0].line) && starts.len() > 1 {
            starts.retain(|&start| start > 0);
        }
        match starts[..] {
            [] => Ok(0),
            [start] => Ok(start),
            // A puzzle without givens is the same wherever it starts.
            _ if !batch.spacers.contains(&false) && rows.len() < 2 * height => Ok(0),
            [first, ..] if self.starts_below_size(rows, width.cols) => Ok(first),
            [first, .., last] => {
                let lines = [first, last].map(|start| rows[start.min(rows.len() - 1)].line);
                Err(second_readings::spacer_or_row(
                    self,
                    lines,
                    [height, width.cols],
                ))
            }
        }
    }

    /// Whether a size line stands right above `rows`. The puzzle then starts as soon as it can.
    fn starts_below_size(&self, rows: &[Row], cols: usize) -> bool {
        let header = self.context.header;
        let is_above_rows = |size: SizeLine| rows.iter().all(|row| row.line > size.place.line);
        header.ends_with_size()
            && header.size.is_some_and(is_above_rows)
            && !is_at_b2(rows.iter().copied(), cols)
    }

    fn ended(&self, expected: &str) -> Error {
        self.stretch
            .ended(expected)
            .with_any_advice(self.context.header.advice())
    }
}

/// The first rows of a stretch, as far as they surely belong to its first puzzle. That has `height`
/// rows, or else at least as many as its first row has signs.
fn own_rows<'s, 'a>(rows: &'s [Row<'a>], height: Option<usize>) -> &'s [Row<'a>] {
    let mut written = rows.iter().enumerate().filter(|(_, row)| row.is_written());
    let first = written
        .clone()
        .find(|(_, row)| !row.is_drawn_like_a_rule())
        .or(written.clone().next());
    let height = height.or(first.map(|(_, row)| row.signs.len()));
    let end = height
        .and_then(|height| written.nth(height - 1))
        .map(|(nth, _)| nth);
    match end {
        Some(end) => &rows[..=end.max(first.map_or(0, |(nth, _)| nth))],
        None => rows,
    }
}
