//! One way to read a file's rows as a rectangle.

use super::size::Size;
use super::{MOST_CELLS, sign};
use crate::Grid;
use crate::mines::Sign;
use crate::text::cells::{Comments, Doubt, EMPTY_FIELD, Row, crowded};
use crate::text::{Error, Place, Result};

/// What the empty fields at the end of a row are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trailing {
    Cells,
    Padding,
}

pub struct Layout {
    size: Option<Size>,
    trailing: Trailing,
    cells: Vec<Sign>,
    /// The width, and how the first row is written, once there is one.
    first: Option<FirstRow>,
    comments: Comments,
    /// Without a size, the `#` in the first row, for as long as every row has a doubtful one.
    doubt: Option<Doubt>,
    /// The first row such as `10,` that is packed, unless other rows show that commas separate.
    packed_field: Option<Error>,
    delimited: bool,
}

#[derive(Clone, Copy)]
struct FirstRow {
    width: usize,
    separated: bool,
    line: u64,
}

impl Layout {
    pub fn new(size: Option<Size>, trailing: Trailing) -> Self {
        Self {
            size,
            trailing,
            cells: Vec::new(),
            first: None,
            comments: Comments::default(),
            doubt: None,
            packed_field: None,
            delimited: false,
        }
    }

    /// Whether the rows have separators between their cells.
    pub fn is_separated(&self) -> bool {
        self.first.is_some_and(|first| first.separated)
    }

    /// Whether commas, semicolons or tabs stand between the cells.
    pub fn is_delimited(&self) -> bool {
        self.delimited
    }

    pub fn push(&mut self, row: &Row) -> Result<()> {
        let signs = self.signs(row);
        let found = match self.trailing {
            Trailing::Cells => signs.len() + row.trailing,
            Trailing::Padding => signs.len(),
        };
        if found == 0 {
            return self.push_comment(row);
        }
        let first = match self.first {
            Some(first) => first,
            None => self.start(row, found)?,
        };
        row.check_comment(first.width, first.separated)?;
        self.check_fields(row)?;
        self.check_room(row, first.width)?;
        // Empty fields past the size line's width are padding in any file.
        let padded = self.size.is_some() && (signs.len()..found).contains(&first.width);
        if found != first.width && !padded {
            let doubt = self.doubt.as_ref().or(row.doubt.as_ref());
            return Err(doubt.map_or_else(|| self.wrong_width(row, first, found), Doubt::error));
        }
        self.doubt.take_if(|_| row.doubt.is_none());
        self.cells.extend(signs.iter().copied().map(sign));
        self.cells
            .resize(self.cells.len() + first.width - signs.len(), Sign::Empty);
        Ok(())
    }

    /// Checks that nothing is missing at `end`, the end of the input.
    pub fn check_complete(&self, end: Place) -> Result<()> {
        match self.size {
            Some(Size { rows, cols }) if self.cells.len() < rows * cols => {
                let expected = format!("row {} of {rows}", self.cells.len() / cols + 1);
                Err(Error::expected(end, expected, "the end of the input"))
            }
            _ if self.cells.is_empty() => Err(Error::expected(
                end,
                "a field such as '3.4..1'",
                "the end of the input",
            )),
            _ => self
                .doubt
                .as_ref()
                .map_or(Ok(()), |doubt| Err(doubt.error())),
        }
    }

    /// The field of a complete layout.
    pub fn into_grid(self) -> Grid<Sign> {
        Grid::from_cells(self.first.map_or(1, |first| first.width), self.cells)
    }

    /// In a field of one column no tab separates cells, so leading tabs are blanks.
    fn signs<'a>(&self, row: &'a Row) -> &'a [u8] {
        let indented = row.delimiter == Some('\t') && self.size.is_some_and(|size| size.cols == 1);
        let blanks = row
            .signs
            .iter()
            .take_while(|&&sign| indented && sign == EMPTY_FIELD);
        &row.signs[blanks.count()..]
    }

    fn push_comment(&mut self, row: &Row) -> Result<()> {
        match self.first {
            Some(first) => row.check_comment(first.width, first.separated),
            None => {
                self.comments.note(row);
                Ok(())
            }
        }
    }

    fn start(&mut self, row: &Row, found: usize) -> Result<FirstRow> {
        let width = self.size.map_or(found, |size| size.cols);
        self.comments.check(width, row.separated)?;
        self.doubt = row.doubt.clone().filter(|_| self.size.is_none());
        let first = FirstRow {
            width,
            separated: row.separated,
            line: row.start.line,
        };
        Ok(*self.first.insert(first))
    }

    fn check_fields(&mut self, row: &Row) -> Result<()> {
        self.delimited |= row.delimited && row.signs.len() > 1;
        if row.delimiter.is_some()
            && !row.separated
            && row.signs.len() > 1
            && self.packed_field.is_none()
        {
            self.packed_field = Some(crowded(row.start, &row.signs));
        }
        self.packed_field
            .take_if(|_| self.delimited)
            .map_or(Ok(()), Err)
    }

    fn check_room(&self, row: &Row, width: usize) -> Result<()> {
        match self.size {
            Some(Size { rows, cols }) if self.cells.len() == rows * cols => {
                let expected = format!("the end of the input after row {rows}");
                Err(Error::expected(row.start, expected, "another row"))
            }
            _ if self.cells.len() + width > MOST_CELLS => Err(Error::at(
                row.start,
                format!("the field is past the limit of {MOST_CELLS} cells"),
            )),
            _ => Ok(()),
        }
    }

    fn wrong_width(&self, row: &Row, first: FirstRow, found: usize) -> Error {
        let cells = if first.width == 1 { "cell" } else { "cells" };
        let expected = match self.size {
            Some(_) => format!("{} {cells}", first.width),
            None => format!("{} {cells}, as on line {}", first.width, first.line),
        };
        let column = row.end.column + u64::from(found < first.width);
        Error::expected(Place { column, ..row.end }, expected, found)
    }
}
