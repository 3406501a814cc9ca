//! A submitted answer: an optional count, then a field whose size is known. Without a bare count,
//! the last labelled one above the field counts.
//!
//! It is read by tokens, so line breaks do not matter. Only a spreadsheet's file needs its lines,
//! because an empty field there can be an empty cell. That reading is kept beside the other, and
//! wins if it fits. Neither holds more than the size asks for, whatever is submitted.

use super::signs::sign;
use super::size::Size;
use crate::Grid;
use crate::judge::labelled_score;
use crate::mines::Sign;
use crate::text::fields::{split, split_comment};
use crate::text::table::Titles;
use crate::text::{Error, Input, Line, Lines, Place, Result, quote};

/// The signs that a line may have besides the field's.
const LONGEST_COMMENT: usize = 1 << 19;
/// The digits that a count may have.
const LONGEST_COUNT: usize = 20;

pub struct Answer {
    pub count: Option<u64>,
    /// An error if the number of cells is wrong.
    pub field: Result<Grid<Sign>>,
    /// The number, if that is all there is.
    pub lone_number: Option<u64>,
}

pub fn read_answer(input: Input, size: Size) -> Result<Answer> {
    let (mut lines, mut titles) = (Lines::new(input), Titles::default());
    let mut tokens = Tokens::default();
    // The sheet from the top, and the sheet under a line that holds only a number.
    let (mut sheet, mut under_count) = (Some(Vec::new()), None);
    let mut labelled = None;
    while let Some(line) = lines.next(size.cells() + LONGEST_COMMENT)? {
        let at_top = tokens.signs.is_empty();
        if at_top {
            let count = labelled_score(&line.text, line.start);
            let is_underline = titles.is_underline(&line) && line.text.contains('=');
            if count.is_some() || is_underline || titles.take(&line) {
                labelled = count.or(labelled);
                sheet = Some(Vec::new());
                continue;
            }
        }
        let line = tokens.read_line(&line, size)?;
        line.add_to(&mut sheet, size);
        line.add_to(&mut under_count, size);
        if at_top && tokens.lone_number().is_some() {
            under_count = Some(Vec::new());
        }
    }

    let full = |cells: &Vec<Sign>| cells.len() == size.cells();
    let (count, cells) = match (under_count.filter(full), sheet.filter(full)) {
        (Some(cells), _) => (tokens.count(), Ok(cells)),
        (None, Some(cells)) => (None, Ok(cells)),
        (None, None) => tokens.split(size, lines.place()),
    };
    let count = count.map(Ok).or(labelled).transpose()?;
    Ok(Answer {
        count,
        field: cells.map(|cells| Grid::from_cells(size.cols, cells)),
        lone_number: tokens
            .lone_number()
            .or(count.filter(|_| tokens.signs.is_empty())),
    })
}

/// Every character that is no separator.
#[derive(Default)]
struct Tokens {
    signs: Vec<u8>,
    /// The length of the first token, once it has ended.
    first: usize,
}

impl Tokens {
    fn read_line(&mut self, line: &Line, size: Size) -> Result<SheetRow> {
        let mut row = SheetRow::default();
        for field in split(split_comment(&line.text).0) {
            row.delimiters += field.delimiters();
            row.quoted |= field.gap.contains('"');
            for (at, c) in field.text.char_indices() {
                let place = || line.place_of(&field.text[at..]);
                if self.signs.len() == size.cells() + LONGEST_COUNT {
                    return Err(wrong_size(place(), size, "more"));
                } else if !matches!(c, '*' | '.' | '-' | '_' | '0'..='9') {
                    return Err(Error::expected(place(), "'*', '.' or a digit", quote(c)));
                }
                self.signs.push(c as u8);
                row.add_cell(sign(c as u8), size);
            }
            if self.first == 0 {
                self.first = self.signs.len();
            }
        }
        Ok(row)
    }

    /// The first token as a number.
    fn count(&self) -> Option<u64> {
        str::from_utf8(&self.signs[..self.first]).ok()?.parse().ok()
    }

    fn lone_number(&self) -> Option<u64> {
        self.count().filter(|_| self.first == self.signs.len())
    }

    /// The count and the cells. The first token is the count if the field is complete without it.
    fn split(&self, size: Size, end: Place) -> (Option<u64>, Result<Vec<Sign>>) {
        let count = self.count().filter(|_| self.signs.len() != size.cells());
        let cells = &self.signs[count.map_or(0, |_| self.first)..];
        if cells.len() == size.cells() {
            return (count, Ok(cells.iter().copied().map(sign).collect()));
        }
        let found = format!("{}{}", count.map_or("", |_| "a count and "), cells.len());
        (count, Err(wrong_size(end, size, &found)))
    }
}

fn wrong_size(place: Place, size: Size, found: &str) -> Error {
    let expected = format!("{} cells ({} by {})", size.cells(), size.rows, size.cols);
    Error::expected(place, expected, found)
}

/// A line as a spreadsheet means it: a cell per field.
#[derive(Default)]
struct SheetRow {
    cells: Vec<Sign>,
    delimiters: usize,
    quoted: bool,
    /// Whether a field has several signs, or lies outside the field.
    misshapen: bool,
}

impl SheetRow {
    fn add_cell(&mut self, cell: Sign, size: Size) {
        self.misshapen |= !(self.cells.len()..size.cols).contains(&self.delimiters);
        if !self.misshapen {
            self.cells.resize(self.delimiters, Sign::Empty);
            self.cells.push(cell);
        }
    }

    /// Appends this row, or drops a sheet that it does not fit.
    fn add_to(&self, sheet: &mut Option<Vec<Sign>>, size: Size) {
        if self.cells.is_empty() && self.delimiters == 0 && !self.quoted {
            return;
        }
        let fits = !self.misshapen && self.delimiters + 1 >= size.cols;
        sheet.take_if(|cells| !fits || cells.len() == size.cells());
        if let Some(cells) = sheet {
            cells.extend(&self.cells);
            cells.resize(cells.len() + size.cols - self.cells.len(), Sign::Empty);
        }
    }
}
