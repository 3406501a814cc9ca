//! How far a table reaches: as its size line says, or else as its first row and its [`Shape`] do.

use super::fit::Table;
use super::reader::{Earlier, Reader, Shape, past_the_limit};
use super::row::{Alphabet, Row, SPACE_ADVICE, Separator};
use super::size::{SizeKind, SizeLine, side, square_side};
use super::style::{Empties, Style};
use super::top::{Start, Top};
use crate::text::{Error, Result};

impl<A: Alphabet> Reader<A> {
    /// Reads the table below `top`, and lets go of its lines.
    pub fn table(&mut self, top: &Top) -> Result<Table> {
        let table = top.read(|start| self.fit(top, start));
        let mut table = table.map_err(|error| top.titles.name_list(error))?;
        self.earlier = match table.style.empties {
            Empties::Signs => Earlier::EmptySign,
            _ => self.earlier.max(Earlier::Grids),
        };
        table.lines = self.release(table.last_line);
        (table.lines).retain(|line| line.start.line >= table.first_line);
        Ok(table)
    }

    /// One reading. A square may stand on one line, if that has a size above it or is the whole input.
    fn fit(&mut self, top: &Top, start: Start) -> Result<Table> {
        let Start { below, size } = start;
        let (height, cols) = size.map(Self::admit).transpose()?.unzip();
        let style = self.style(below, height, cols);
        let rows = || self.rows.below(below).filter(|&row| !style.is_blank(row));
        let first = rows().find(|row| row.is_whole());
        let width = first.map_or(0, |row| style.stating(None).width(row));
        let Some(place) = size.map(|size| size.place).or(first.map(Row::start)) else {
            let cut_short = rows().next().map(Row::hash_error);
            return Err(cut_short.unwrap_or_else(|| self.ended("a row", top)));
        };
        let mut table = Table::new(cols.unwrap_or(width), place, style);
        let signs = first.map_or(0, |row| row.signs.len());
        let on_one_line = match height {
            _ if self.shape == Shape::Rectangle => None,
            Some(height) => cols.filter(|cols| (2..signs).contains(cols) && height * cols == width),
            None => square_side(width),
        };
        match on_one_line {
            // `10 10` alone is a size that lacks its rows.
            Some(cols)
                if size.is_some() || top.start.size.is_none() && self.is_only_row(place.line) =>
            {
                (table.cols, table.style.stated) = (width, None);
                table.fill(self.rows.below(below), 1)?;
                table.cols = side(cols as i64, A::LARGEST_SIDE, place)?;
            }
            Some(4..) => (self.fill_rows(&mut table, top, start))
                .map_err(|error| error.with_advice("if each line is a whole grid, use --lines"))?,
            _ => self.fill_rows(&mut table, top, start)?,
        }
        Ok(table)
    }

    fn admit(size: SizeLine) -> Result<(usize, usize)> {
        let SizeLine { place, kind, .. } = size;
        let side = |count| side(count, A::LARGEST_SIDE, place);
        match (side(size.rows)?, side(size.cols)?) {
            _ if kind == SizeKind::Lone => Err(Error::expected(place, "ROWS COLS", "one number")),
            (rows, cols) if rows.saturating_mul(cols) <= A::MOST_CELLS => Ok((rows, cols)),
            _ => Err(past_the_limit::<A>(place)),
        }
    }

    /// The style of as many rows as the table has at least.
    fn style(&mut self, above: u64, height: Option<usize>, cols: Option<usize>) -> Style {
        self.reach(above, 1);
        let first = self.rows.below(above).find(|row| row.is_written());
        let last = self.reach(above, height.unwrap_or(first.map_or(1, Row::rows_needed)));
        let rows = self.rows.below(above).take_while(|row| row.line <= last);
        Style::of::<A>(rows, cols, self.earlier == Earlier::EmptySign)
    }

    fn fill_rows(&mut self, table: &mut Table, top: &Top, start: Start) -> Result<()> {
        let (Start { below, size }, is_square) = (start, self.shape != Shape::Rectangle);
        let stated = size.map(|size| size.rows as usize);
        self.reach(below, stated.unwrap_or(table.cols) + 1);
        let height = match stated {
            Some(rows) => rows,
            None if is_square => self.side(table, below)?,
            None => A::MOST_CELLS / table.cols,
        };
        table.fill(self.rows.below(below), height)?;
        if table.rows() < height && (is_square || size.is_some()) {
            let advice = "a rectangle, or a sheet with padding, needs a first line ROWS COLS";
            let error = self.ended(&format!("row {} of {height}", table.rows() + 1), top);
            let is_at_end = size.is_none() && self.fault.is_none();
            return Err(error.with_any_advice(is_at_end.then_some(advice)));
        }
        match is_square {
            true => self.refuse_one_more(table)?,
            false => self.refuse_the_rest(table, size)?,
        }
        let (rows, title) = (self.rows.below(below), top.titles.last.as_ref());
        match size {
            Some(_) => Ok(()),
            None => table.doubt(rows, title, self.alphabet, is_square),
        }
    }

    /// The side of a square that is as wide as its first row, or narrower if the last fields are always
    /// empty and cannot be cells: too few rows follow, or the side would be odd.
    fn side(&self, table: &mut Table, above: u64) -> Result<usize> {
        let (style, fields) = (table.style, table.cols);
        let rows = self.rows.below(above).filter(|&row| !style.is_blank(row));
        let is_allowed = |side: usize| side.is_multiple_of(2) || self.shape == Shape::Square;
        let fewer = match rows.clone().take(fields).count() {
            count if count < fields && self.fault.is_none() => count,
            _ => fields - usize::from(!is_allowed(fields)),
        };
        let alike = (rows.clone().take(fields)).take_while(|&row| style.width(row) == fields);
        let is_padded = || alike.clone().all(|row| style.signs(row).len() <= fewer);
        let is_narrower = (2..fields).contains(&fewer) && is_allowed(fewer);
        let has_space = |row: Row| row.layout.separator == Separator::Space;
        if is_narrower && is_padded() && alike.clone().count() >= fewer {
            table.drop_padding(fewer);
        } else if fields == 1 && rows.clone().count() > 1 && rows.clone().any(has_space) {
            // Where spaces stand for empty cells, a row of one digit is no square by itself.
            let cause = format!("this row has only one cell; {SPACE_ADVICE}");
            return Err(Error::at(table.place, cause));
        }
        side(table.cols as i64, A::LARGEST_SIDE, table.place)
    }

    /// Empty rows past the size are padding, unless the first row is just as empty.
    fn refuse_the_rest(&self, table: &Table, size: Option<SizeLine>) -> Result<()> {
        let is_certain = size.is_some_and(|size| size.kind == SizeKind::Certain);
        let may_pad = is_certain && table.is_written(0);
        let is_padding = |row: Row| table.style.is_blank(row) || (may_pad && !row.is_written());
        let expected = format!("the end of the input after row {}", table.rows());
        match (self.rows.below(table.last_line)).find(|&row| !is_padding(row)) {
            Some(row) if size.is_none() => Err(past_the_limit::<A>(row.start())),
            Some(row) => Err(Error::expected(row.start(), expected, "another row")),
            None => Ok(()),
        }
    }

    /// Rows right below a square that are too few for another put it in doubt. So does a line of empty
    /// fields, if one like it above may have been no row.
    fn refuse_one_more(&mut self, table: &Table) -> Result<()> {
        let style = table.style.stating(Some(table.cols));
        let is_all_written = (0..table.rows()).all(|row| table.is_written(row));
        let next = self.below(table.last_line).and_then(|(_, row)| row);
        let one_more = next.filter(|&row| {
            let is_blank = style.is_blank(row) || (!row.is_written() && is_all_written);
            row.line == table.last_line + 1 && !is_blank && style.width(row) == table.cols
        });
        let Some(place) = one_more.map(Row::start) else {
            return Ok(());
        };
        self.reach(table.last_line, table.cols);
        let rest = self.rows.below(table.last_line);
        if rest.filter(|row| !row.is_comment()).count() >= table.cols {
            return Ok(());
        }
        let advice = match is_all_written {
            true => "this is a row too many, or the start of a grid with too few",
            false => "a line of empty fields counts as a row: remove it if it is none",
        };
        let expected = format!("{} rows", table.rows());
        Err(Error::expected(place, expected, "one more").with_advice(advice))
    }

    /// The error for rows that end where `expected` should come.
    fn ended(&self, expected: &str, top: &Top) -> Error {
        let ended = self.lines.ended(expected);
        (self.fault.clone().unwrap_or(ended)).with_any_advice(top.advice())
    }
}
