//! The ways to read a file that still fit it.
//!
//! Two questions stay open until the last line. Are the numbers at the top a size, or cells? Are
//! the empty fields at the end of a row cells, or padding? No line is kept for a second look.
//! Instead each row goes to every [`Reading`] that still fits, and one is picked at the end. In a
//! plain file only one is left after the first row.

use super::layout::{Layout, Trailing};
use super::size::{Size, SizeLine};
use super::title::Title;
use super::{EMPTY_SIGNS, Field};
use crate::text::cells::Row;
use crate::text::{Error, Place, Result};

pub struct Readings {
    /// Every line is a row.
    as_rows: Reading,
    /// The numbers at the top are the size.
    as_sized: Option<(SizeLine, Reading)>,
    title: Option<Title>,
}

impl Readings {
    pub fn new() -> Self {
        Self {
            as_rows: Reading::new(None),
            as_sized: None,
            title: None,
        }
    }

    pub fn has_size(&self) -> bool {
        self.as_sized.is_some()
    }

    /// The rows that follow may have this size.
    pub fn add_size(&mut self, line: SizeLine) {
        self.as_sized = Some((line, Reading::sized(line)));
    }

    /// Starts again below a title, above which a spreadsheet's line of empty fields is a blank line.
    pub fn restart(&mut self, title: Title) {
        match self.as_sized {
            Some((line, _)) => {
                self.add_size(line);
                self.as_rows = Reading::failed(Error::expected(title.place, "a row", "a title"));
            }
            None => (self.as_rows, self.title) = (Reading::new(None), Some(title)),
        }
    }

    /// Takes a line that may be part of the size, and so need not be a valid row.
    pub fn push_numbers(&mut self, row: Result<Row>) {
        match row {
            Ok(row) => self.as_rows.push(&row),
            Err(error) => self.as_rows = Reading::failed(error),
        }
    }

    pub fn push(&mut self, row: &Row) {
        self.as_rows.push(row);
        if let Some((_, reading)) = &mut self.as_sized {
            reading.push(row);
        }
    }

    /// Whether a reading that may be picked is left.
    pub fn fit(&self) -> bool {
        match &self.as_sized {
            Some((line, reading)) => reading.fits() || (!line.certain && self.as_rows.fits()),
            None => self.as_rows.fits(),
        }
    }

    /// Picks the reading at `end`, the end of the input. If none fits, the error is that of the one
    /// that fitted longest.
    pub fn pick(self, end: Place) -> Result<Field> {
        let field = |layout: Layout, warning| Field {
            grid: layout.into_grid(),
            warning,
        };
        let as_rows = self.as_rows.finish(end);
        let Some((line, as_sized)) = self.as_sized else {
            let layout = as_rows?;
            let title = self.title.filter(|_| layout.is_delimited());
            let field = field(layout, None);
            title.map_or(Ok(()), |title| title.check(&field.grid))?;
            return Ok(field);
        };
        match (as_sized.finish(end), as_rows) {
            (Ok(sized), Ok(rows)) if sized.is_separated() == rows.is_separated() => {
                Ok(field(sized, Some(line.both_readings())))
            }
            (Ok(sized), _) => Ok(field(sized, None)),
            (Err(_), Ok(rows)) if !line.certain => Ok(field(rows, None)),
            (Err(sized), Err(rows)) if !line.certain && rows.line() > sized.line() => Err(rows),
            (Err(sized), _) if line.rows.max(line.cols) <= 9 => {
                Err(sized.with_advice(line.both_readings()))
            }
            (Err(sized), _) => Err(sized),
        }
    }
}

/// One answer to the question of the size, with both answers to that of the trailing fields.
struct Reading {
    trailing_padding: Result<Layout>,
    /// `None` once the file has shown that they are padding.
    trailing_cells: Option<Result<Layout>>,
}

impl Reading {
    fn new(size: Option<Size>) -> Self {
        Self {
            trailing_padding: Ok(Layout::new(size, Trailing::Padding)),
            trailing_cells: Some(Ok(Layout::new(size, Trailing::Cells))),
        }
    }

    fn sized(line: SizeLine) -> Self {
        Size::at(line.place, line.rows, line.cols)
            .map_or_else(Self::failed, |size| Self::new(Some(size)))
    }

    fn failed(error: Error) -> Self {
        Self {
            trailing_padding: Err(error),
            trailing_cells: None,
        }
    }

    fn push(&mut self, row: &Row) {
        self.trailing_cells.take_if(|_| spells_out_empty_cells(row));
        for layout in self
            .trailing_cells
            .iter_mut()
            .chain([&mut self.trailing_padding])
        {
            if let Ok(Err(error)) = layout.as_mut().map(|layout| layout.push(row)) {
                *layout = Err(error);
            }
        }
    }

    fn fits(&self) -> bool {
        self.trailing_padding.is_ok() || matches!(self.trailing_cells, Some(Ok(_)))
    }

    fn finish(self, end: Place) -> Result<Layout> {
        let layout = self.trailing_cells.unwrap_or(self.trailing_padding)?;
        layout.check_complete(end)?;
        Ok(layout)
    }
}

/// Whether `row` shows that its file does not write an empty cell as an empty field.
fn spells_out_empty_cells(row: &Row) -> bool {
    row.signs.iter().any(|sign| EMPTY_SIGNS.contains(sign))
        || (row.signs.len() > 1 && !row.delimited)
}
