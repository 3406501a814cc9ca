//! The first lines of a city, which tell the three forms apart.
//!
//! | first line | what follows | form |
//! |---|---|---|
//! | several pairs, `0,0 0,1` | | crossings without a size |
//! | more than two numbers | | matrices |
//! | `R C` | a row of 2C numbers | crossings |
//! | `n m` | a row of m + 1 numbers, or `-` | Rosalind |
//!
//! Those rules are in `wide`. They leave out cities of one or two columns, whose first line could be a
//! size or a row: `narrow` holds their first table, and decides by what follows it. This file only
//! collects what both need to know.

mod narrow;
mod next;
mod wide;
mod written;

use narrow::{HeldRows, NarrowCity, TwoNumbers};
pub use next::Next;
use written::Written;

use super::faults::EXAMPLE;
use super::numbering::Numbering;
use super::row::{Entry, Numbers};
use super::tables::{Shape, Tables, Visitor};
use crate::manhattan::city::{Form, LONGEST_SIDE, Size};
use crate::text::decimals::whole_part;
use crate::text::fields::{Field, words};
use crate::text::header::{Header, SizeKind, SizeLine, could_be_row};
use crate::text::{Ambiguity, Error, Line, Place, Result};

#[derive(Default)]
pub struct Opening {
    /// The form that `--format` asks for.
    form: Option<Form>,
    header: Header,
    /// The size line as a row, if it could be one.
    size_as_row: Option<TwoNumbers>,
    held: HeldRows,
    /// How the latest line is written.
    written: Written,
    /// Whether the rows stand below column numbers. None of them is then the size.
    is_numbered: bool,
}

impl Opening {
    pub fn new(form: Option<Form>) -> Self {
        Self {
            form,
            ..Self::default()
        }
    }

    /// The size line, once it has both its numbers.
    pub fn size(&self) -> Option<SizeLine> {
        self.header.size.filter(|size| size.kind != SizeKind::Lone)
    }

    /// A row with more numbers than this is refused.
    pub fn most(&self) -> usize {
        let cols = self.size().map_or(i64::MAX, |size| size.cols);
        2 * cols.clamp(1, LONGEST_SIDE as i64) as usize
    }

    /// The numbers in each held row, if any is held.
    pub fn width(&self) -> Option<usize> {
        self.held.width()
    }

    pub fn expect_numbered_rows(&mut self) {
        self.is_numbered = true;
    }

    /// Takes a title, its underline, or a size. It must be given every line, also the rows.
    pub fn take_text(&mut self, line: &Line) -> bool {
        if self.width().is_some() {
            return false;
        }
        self.written = Written::of(&line.text);
        let may_have_size = self.form != Some(Form::Matrices) && !self.is_numbered;
        // Only commas end a field, because tabs may be doubled to align columns.
        let size = SizeLine::of(line, Field::commas).filter(|_| may_have_size);
        if self.header.size.is_none() && words(&line.text).count() == 2 {
            self.size_as_row = size.and_then(|size| TwoNumbers::of(size, self.written));
        }
        let is_taken = self.header.take(line, size, false);
        // Above `0 8 note`, the line `2 1` could otherwise take the place of that row.
        if self.header.title_below_size().is_some_and(is_like_a_row) {
            self.size_as_row = None;
        }
        is_taken
    }

    /// If `next` shows the form, gives the tables. They have had the held rows, which end at `end`.
    pub fn open(&mut self, next: Next, end: Place, visit: Visitor) -> Result<Option<Tables>> {
        let shape = match (self.header.size, next) {
            (Some(size), _) if size.kind == SizeKind::Lone => {
                return Err(self.unexpected(size.place, "1 number"));
            }
            (Some(size), _) => self.below_size(size, next)?,
            (None, Next::Row(row)) => Some(wide::without_size(row, self.form, self.written)?),
            (None, _) => None,
        };
        let Some(shape) = shape else {
            return Ok(None);
        };
        let mut tables = Tables::new(shape, self.could_be_numbered(shape).then(Numbering::new));
        let first = self.size_as_row.iter().filter(|_| shape.rows.is_none());
        let first = first.map(|row| Numbers::Any(&row.numbers));
        for numbers in first.chain(self.held.rows()) {
            tables.take_row(&Entry { numbers, end }, visit)?;
        }
        Ok(Some(tables))
    }

    /// The shape below a line of two numbers, if `next` shows it. Otherwise `next` is held.
    fn below_size(&mut self, size: SizeLine, next: Next) -> Result<Option<Shape>> {
        let city = NarrowCity {
            size,
            size_as_row: self.size_as_row,
            held: &self.held,
            is_headed: self
                .title()
                .is_some_and(|title| title.start.line < size.place.line),
        };
        match (self.form, next) {
            (Some(form), _) => city.in_form(form).map(Some),
            (None, Next::Row(row)) if self.held.takes(row) => {
                city.refuse_early(self.written)?;
                self.held.push(row).map(|()| None)
            }
            (None, Next::Row(row)) if self.width().is_none() => {
                wide::below_size(size, row, self.written).map(Some)
            }
            (None, _) => city.before(next).map(Some),
        }
    }

    /// Whether a table like `0,1,2` above `2,9,5` may come from a sheet, which can have numbering.
    /// Without delimiters and a title, it is the form that `gen` prints.
    fn could_be_numbered(&self, shape: Shape) -> bool {
        let is_sheet = self.written != Written::Spaced || self.title().is_some();
        shape.form == Form::Matrices && shape.cols > 2 && is_sheet && !self.is_numbered
    }

    /// Refuses a city of crossings without a size, if its title could be its first row: `0,0 nil,1`
    /// above `2,0 9,4`. In the other forms a lost row leaves the city a row short.
    pub fn refuse_lost_row(&self, shape: Shape, size: Size) -> Result<()> {
        let Some(title) = self
            .title()
            .filter(|_| shape.form == Form::Crossings && shape.rows.is_none())
        else {
            return Ok(());
        };
        let width = 2 * size.cols;
        let numbers = words(&title.text).filter(|word| is_number(word)).count();
        let has_most_of_a_row = numbers >= (3 * width).div_ceil(4).max(3);
        if !has_most_of_a_row && !could_be_row(&title.text, width, is_number) {
            return Ok(());
        }
        Err(Ambiguity::new(title.start.line, "this line")
            .or_size("a title", [size.rows, size.cols], title.start.line + 1)
            .or_row_with_a_word()
            .refuse())
    }

    fn title(&self) -> Option<&Line> {
        self.header.titles.last.as_ref()
    }

    /// Adds the likely cause to `error`: the input is a list, or a title could be the missing row.
    pub fn explain(&self, error: Error) -> Error {
        let is_cause = |title: &Line| error.line() > Some(title.start.line) && is_like_a_row(title);
        let titles = &self.header.titles;
        let advice = titles
            .advice()
            .filter(|_| self.title().is_some_and(is_cause));
        titles.name_list(error.with_any_advice(advice))
    }

    /// The error for having `found` something else than the start of a city.
    pub fn unexpected(&self, place: Place, found: &str) -> Error {
        let expected = match self.size() {
            Some(_) => "a row of numbers",
            None => "a size line 'ROWS COLS' or a row of weights",
        };
        Error::expected(place, expected, found).with_advice(EXAMPLE)
    }
}

/// Whether a title such as `2,nil,5` could be a row of any width, with a typing mistake.
pub fn is_like_a_row(title: &Line) -> bool {
    could_be_row(&title.text, words(&title.text).count(), is_number)
}

fn is_number(word: &str) -> bool {
    whole_part(word).unwrap_or(word).parse::<i64>().is_ok()
}
