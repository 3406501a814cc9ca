//! Makes a city of rows, titles and rules. The [`Opening`] gets them until it knows the form, and the
//! [`Tables`] get the rest.

use super::opening::{Next, Opening, is_like_a_row};
use super::row::Entry;
use super::tables::{City, Tables, Visitor};
use crate::manhattan::city::Form;
use crate::text::fields::words;
use crate::text::header::{is_rule, is_title};
use crate::text::{Error, Line, Place, Result};

pub struct Parser<'a> {
    pub opening: Opening,
    /// `None` until the opening shows the form.
    pub tables: Option<Tables>,
    visit: Visitor<'a>,
    /// Whether the rest of the input is ignored.
    pub is_done: bool,
}

impl<'a> Parser<'a> {
    pub fn new(form: Option<Form>, visit: Visitor<'a>) -> Self {
        Self {
            opening: Opening::new(form),
            tables: None,
            visit,
            is_done: false,
        }
    }

    /// The numbers in the next row, if it continues a table.
    pub fn width(&self) -> Option<usize> {
        (self.tables.as_ref().map(Tables::width)).or(self.opening.width())
    }

    /// A row with more numbers than this is refused.
    pub fn most(&self) -> usize {
        self.width().unwrap_or_else(|| self.opening.most())
    }

    /// Takes a line that is no row, such as a title. False for any other line.
    pub fn take_text(&mut self, line: &Line) -> Result<bool> {
        // Under `Output`, `Output:` or `Sample Output`, Rosalind's files give the answer.
        let is_word = |word: &str| word.trim_end_matches(':').eq_ignore_ascii_case("output");
        let is_output = || words(&line.text).any(is_word);
        let next = match &line.text {
            _ if self.tables.is_none() && self.opening.take_text(line) => return Ok(true),
            text if is_rule(text) => Next::Rule,
            // `2,nil` is no heading: if each table lost such a row, a smaller city would fit.
            text if is_title(text) && (is_output() || !is_like_a_row(line)) => Next::Heading,
            _ => return Ok(false),
        };
        self.start(next, line.start)?;
        self.is_done = self.tables.as_ref().is_some_and(Tables::has_both) && is_output();
        let is_complete = self.tables.as_ref().is_some_and(Tables::is_complete);
        let is_closing_rule = is_complete && matches!(next, Next::Rule);
        Ok(self.is_done || is_closing_rule || self.divide())
    }

    /// Takes a line like `,0,1,2`, which may stand above either table. False if it stands elsewhere.
    pub fn take_headings(&mut self, line: &Line) -> Result<bool> {
        if self.width().is_none() {
            return Ok(true);
        }
        self.start(Next::Heading, line.start)?;
        Ok(self.divide())
    }

    fn divide(&mut self) -> bool {
        (self.tables.as_mut()).is_some_and(|tables| tables.divide(self.visit))
    }

    #[inline(always)]
    pub fn take_row(&mut self, row: &Entry) -> Result<()> {
        if self.tables.is_none() {
            self.start(Next::Row(row), row.start())?;
        }
        match &mut self.tables {
            Some(tables) => tables.take_row(row, self.visit),
            None => Ok(()),
        }
    }

    /// Takes whole rows of the present width, if they need no look one by one.
    pub fn take_rows(&mut self, numbers: &[i32]) -> bool {
        (self.tables.as_mut()).is_some_and(|tables| tables.take_rows(numbers, self.visit))
    }

    pub fn finish(&mut self, end: Place) -> Result<City> {
        self.start(Next::End, end)?;
        let Some(tables) = &self.tables else {
            return Err(self.opening.unexpected(end, "the end of the input"));
        };
        let city = tables.finish(end)?;
        self.opening.refuse_lost_row(tables.shape, city.size)?;
        Ok(city)
    }

    /// Opens the tables, if `next` shows the form.
    fn start(&mut self, next: Next, place: Place) -> Result<()> {
        if self.tables.is_none() {
            self.tables = self.opening.open(next, place, self.visit)?;
        }
        Ok(())
    }

    /// The error for having `found` something that does not belong at `place`.
    pub fn unexpected(&self, place: Place, found: &str) -> Error {
        match &self.tables {
            Some(tables) => tables.unexpected(place, found),
            None => self.opening.unexpected(place, found),
        }
    }
}
