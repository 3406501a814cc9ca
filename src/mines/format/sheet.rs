//! The lines of a field, held until the last one shows how to read them.

use super::size::MOST_CELLS;
use crate::text::table::{Alphabet, Layout, Row, SizeLine, Titles};
use crate::text::{Error, Input, Line, Lines, Place, Result};

/// The signs of a size line, which is held as a row too.
const LONGEST_SIZE: usize = 64;

#[derive(Default)]
pub struct Sheet {
    pub titles: Titles,
    /// The line of a rule below the last title, if that could be a row of empty cells.
    pub underline: Option<u64>,
    /// The numbers at the top, and their last line.
    pub size: Option<(SizeLine, u64)>,
    /// Why the lines down to the size cannot be rows.
    pub fault_as_rows: Option<Error>,
    /// The signs of all rows, one after the other.
    signs: Vec<u8>,
    runs: Vec<Run>,
}

/// Rows on successive lines that are written alike, so that a narrow field takes little memory.
struct Run {
    layout: Layout,
    line: u64,
    rows: u32,
    /// The signs in each row, and before the first.
    length: u32,
    offset: u32,
}

impl Sheet {
    /// Reads all of `input`, and gives the place of its end too.
    pub fn read(input: Input, alphabet: &Alphabet) -> Result<(Self, Place)> {
        let (mut sheet, mut lines) = (Self::default(), Lines::new(input));
        let (mut signs, mut is_at_top) = (Vec::new(), true);
        while let Some(line) = lines.next(MOST_CELLS)? {
            if is_at_top && sheet.take_title(&line) {
                continue;
            }
            let layout = Layout::read(&line, alphabet, &mut signs);
            let is_top_line = is_at_top && sheet.take_top_line(&line, &layout);
            match layout {
                Ok(Some(layout)) => {
                    sheet.push(line.start.line, &signs, layout)?;
                    is_at_top &= is_top_line || signs.is_empty();
                }
                Err(error) if !is_top_line => return Err(sheet.titles.name_list(error)),
                Ok(None) | Err(_) => {}
            }
        }
        Ok((sheet, lines.place()))
    }

    fn take_title(&mut self, line: &Line) -> bool {
        let is_inside_size = self.size.is_some_and(|(size, _)| size.cols.is_none());
        if is_inside_size || !self.titles.take(line) {
            return false;
        }
        // Above a title, a spreadsheet's line of empty fields is a blank line.
        (self.signs, self.runs, self.underline) = Default::default();
        self.fault_as_rows = self
            .size
            .map(|_| Error::expected(line.start, "a row", "a title"));
        true
    }

    /// Takes an underline or a size. `as_row` is what else the line would be.
    fn take_top_line(&mut self, line: &Line, as_row: &Result<Option<Layout>>) -> bool {
        let number = line.start.line;
        if self.titles.is_underline(line) {
            self.underline = as_row.is_ok().then_some(number);
            return true;
        } else {
            let found = SizeLine::of(line).filter(|size| !size.has_holes);
            self.size = match (self.size, found) {
                (None, Some(size)) => Some((size, number)),
                (
                    Some((rows @ SizeLine { cols: None, .. }, _)),
                    Some(cols @ SizeLine { cols: None, .. }),
                ) => Some((
                    SizeLine {
                        cols: Some(cols.rows),
                        ..rows
                    },
                    number,
                )),
                _ => return false,
            };
        }
        self.fault_as_rows = self.fault_as_rows.take().or(as_row.clone().err());
        true
    }

    fn push(&mut self, line: u64, signs: &[u8], layout: Layout) -> Result<()> {
        let (length, offset) = (signs.len() as u32, self.signs.len() as u32);
        match self.runs.last_mut() {
            Some(run)
                if (run.length, run.line + u64::from(run.rows)) == (length, line)
                    && run.layout == layout
                    && run.rows < u32::MAX =>
            {
                run.rows += 1
            }
            _ => self.runs.push(Run {
                layout,
                line,
                rows: 1,
                length,
                offset,
            }),
        }
        if self.runs.len().max(self.signs.len() + signs.len()) > MOST_CELLS + LONGEST_SIZE {
            return Err(past_the_limit(Place::line(line)));
        }
        self.signs.extend_from_slice(signs);
        Ok(())
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.runs.iter().flat_map(|run| {
            (0..run.rows).map(|nth| Row {
                line: run.line + u64::from(nth),
                signs: &self.signs[(run.offset + nth * run.length) as usize..]
                    [..run.length as usize],
                layout: &run.layout,
            })
        })
    }
}

pub fn past_the_limit(place: Place) -> Error {
    Error::at(
        place,
        format!("the field is past the limit of {MOST_CELLS} cells"),
    )
}
