//! A field in any ordinary form.
//!
//! Two questions stay open until the last line. Are the numbers at the top a size, or cells? Are
//! the empty fields at the end of a row cells, or padding? No line is kept for a second look.
//! Instead each row goes to every [`Reading`] that still fits, and the contract's rules pick one at
//! the end. In a plain file only one is left after the first row.

use super::layout::{Layout, Trailing};
use super::size::{Opening, Size};
use super::{EMPTY_SIGNS, LONGEST_LINE, MOST_CELLS};
use crate::Grid;
use crate::mines::Sign;
use crate::text::cells::{Alphabet, Row};
use crate::text::{self, Error, Input, Place, Result, Scanner, is_title};

const ALPHABET: Alphabet = Alphabet {
    signs: ".-_0123456789",
    expected: "'.' or a digit",
    groups: false,
    widest: MOST_CELLS,
};

pub struct Field {
    pub grid: Grid<Sign>,
    pub warning: Option<String>,
}

pub fn read(input: Input) -> Result<Field> {
    let mut reader = Reader {
        scanner: Scanner::new(input, LONGEST_LINE),
        as_rows: Reading::new(None),
        as_sized: None,
        size_line: None,
        numbered_rows: None,
    };
    reader.read_top()?;
    while reader.fits() && reader.scanner.next_line()? {
        reader.read_row()?;
    }
    let numbered_rows = reader.numbered_rows.filter(|_| reader.size_line.is_none());
    let field = reader.finish()?;
    match numbered_rows {
        Some(place) if first_column_counts(&field.grid) => Err(Error::at(
            place,
            "the first column has no heading, and could hold row numbers or flags",
        )
        .with_advice("remove the column or the headings")),
        _ => Ok(field),
    }
}

struct Reader {
    scanner: Scanner,
    /// Every line is a row.
    as_rows: Reading,
    /// The numbers at the top are the size.
    as_sized: Option<Reading>,
    size_line: Option<SizeLine>,
    /// Headings with none over the first column, as R and pandas write them above row numbers.
    numbered_rows: Option<Place>,
}

#[derive(Clone, Copy)]
struct SizeLine {
    line: u64,
    rows: u64,
    cols: u64,
    /// Whether it is the size even if the rows do not fit.
    certain: bool,
}

impl Reader {
    /// Reads titles, the size, and the first row.
    fn read_top(&mut self) -> Result<()> {
        let mut half = None;
        while self.scanner.next_line()? {
            let line = self.scanner.preview()?;
            let place = self.scanner.place();
            if is_title(&line) && half.is_none() {
                self.forget_empty_rows();
                self.numbered_rows = lacks_first_heading(&line).then_some(place);
                continue;
            }
            if text::fields(&line).next().is_none() {
                self.read_row()?;
                continue;
            }
            let size_line = |line, rows, cols, certain| SizeLine {
                line,
                rows,
                cols,
                certain,
            };
            match (half.take(), Opening::of(&line)) {
                _ if self.size_line.is_some() => return self.read_row(),
                (None, Opening::Size(rows, cols)) => {
                    self.read_size(size_line(place.line, rows, cols, true))
                }
                (None, Opening::Padded(rows, cols)) => {
                    self.read_size(size_line(place.line, rows, cols, false))
                }
                (Some((line, rows)), Opening::Half(cols)) => {
                    self.read_size(size_line(line, rows, cols, false))
                }
                (None, Opening::Half(rows)) => {
                    half = Some((place.line, rows));
                    self.read_numbers_as_row();
                }
                _ => return self.read_row(),
            }
            if !self.fits() {
                break;
            }
        }
        Ok(())
    }

    /// Above a title, a spreadsheet's line of empty fields is a blank line.
    fn forget_empty_rows(&mut self) {
        match (&mut self.as_sized, self.size_line) {
            (Some(reading), Some(size_line)) => {
                *reading = Reading::sized(size_line);
                self.as_rows =
                    Reading::failed(Error::expected(self.scanner.place(), "a row", "a title"));
            }
            _ => self.as_rows = Reading::new(None),
        }
    }

    fn read_size(&mut self, size_line: SizeLine) {
        self.read_numbers_as_row();
        self.size_line = Some(size_line);
        self.as_sized = Some(Reading::sized(size_line));
    }

    fn read_numbers_as_row(&mut self) {
        match Row::read(&mut self.scanner, &ALPHABET) {
            Ok(row) => self.as_rows.push(&row),
            Err(error) => self.as_rows = Reading::failed(error),
        }
    }

    fn read_row(&mut self) -> Result<()> {
        let row = Row::read(&mut self.scanner, &ALPHABET).map_err(|error| self.advise(error))?;
        for reading in self.as_sized.iter_mut().chain([&mut self.as_rows]) {
            reading.push(&row);
        }
        Ok(())
    }

    fn advise(&mut self, error: Error) -> Error {
        match self.scanner.peek_char() {
            Ok(Some('*')) => error.with_advice("mines belong in the answer, so write '.' here"),
            _ => error,
        }
    }

    /// Whether a reading that may be chosen is left.
    fn fits(&self) -> bool {
        let certain = self.size_line.is_some_and(|size| size.certain);
        self.as_sized.as_ref().is_some_and(Reading::fits) || (!certain && self.as_rows.fits())
    }

    fn finish(self) -> Result<Field> {
        let end = self.scanner.place();
        let field = |layout: Layout, warning| Field {
            grid: layout.into_grid(),
            warning,
        };
        let as_rows = self.as_rows.finish(end);
        let Some((as_sized, size)) = self.as_sized.zip(self.size_line) else {
            return as_rows.map(|layout| field(layout, None));
        };
        let both = format!(
            "line {} is read as the size, {} by {}; if it holds flags, put a size line above it",
            size.line, size.rows, size.cols
        );
        match (as_sized.finish(end), as_rows) {
            (Ok(sized), Ok(rows)) if sized.is_separated() == rows.is_separated() => {
                Ok(field(sized, Some(both)))
            }
            (Ok(sized), _) => Ok(field(sized, None)),
            (Err(_), Ok(rows)) if !size.certain => Ok(field(rows, None)),
            (Err(sized), Err(rows)) if !size.certain && rows.line() > sized.line() => Err(rows),
            (Err(sized), _) if size.rows.max(size.cols) <= 9 => Err(sized.with_advice(both)),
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

    fn sized(
        SizeLine {
            line, rows, cols, ..
        }: SizeLine,
    ) -> Self {
        Size::at(Place { line, column: 1 }, rows, cols)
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

fn lacks_first_heading(headings: &str) -> bool {
    headings
        .trim_start_matches('"')
        .starts_with(text::is_delimiter)
}

/// Whether the first column counts the rows, from 0 or from 1.
fn first_column_counts(grid: &Grid<Sign>) -> bool {
    let counts_from = |first| {
        (0..grid.rows()).all(
            |row| matches!(grid[(row, 0)], Sign::Bound(bound) if usize::from(bound) == first + row),
        )
    };
    counts_from(0) || counts_from(1)
}
