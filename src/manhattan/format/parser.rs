//! Rows of numbers, titles and rules, to a city: first its [`Opening`], then its [`Tables`].

use super::opening::{Next, Opening, could_be_row};
use super::row::Entry;
use super::tables::{City, Tables, Visitor};
use crate::manhattan::city::Form;
use crate::text::fields::words;
use crate::text::table::{is_rule, is_title};
use crate::text::{Error, Line, Place, Result};

pub struct Parser<'a> {
    pub opening: Opening,
    /// `None` until the opening shows the form.
    pub tables: Option<Tables>,
    visit: Visitor<'a>,
    /// Whether the rest of the input is of no concern.
    pub is_done: bool,
}

impl<'a> Parser<'a> {
    pub fn new(form: Option<Form>, visit: Visitor<'a>) -> Self {
        let mut opening = Opening::default();
        opening.form = form;
        Self {
            opening,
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
            // A row lost from each table would leave a smaller city that fits.
            text if is_title(text) && (is_output() || !could_be_row(line)) => Next::Heading,
            _ => return Ok(false),
        };
        self.start(next, line.start)?;
        let Some(tables) = &mut self.tables else {
            return Ok(false);
        };
        self.is_done = tables.has_both() && is_output();
        Ok(self.is_done || tables.divide(self.visit))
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
        let city = self.tables.as_ref().and_then(Tables::city);
        city.ok_or_else(|| self.unexpected(end, "the end of the input"))
    }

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
