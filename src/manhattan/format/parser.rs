//! Rows of numbers, titles and rules, to a city: first its [`Opening`], then its [`Tables`].

use super::header::Shape;
use super::opening::Opening;
use super::row::Entry;
use super::tables::{City, Tables, Visitor};
use crate::manhattan::city::Form;
use crate::text::fields::words;
use crate::text::table::{is_rule, is_title};
use crate::text::{Error, Line, Place, Result};

pub struct Parser<'a> {
    opening: Opening,
    /// `None` until the opening shows the form.
    tables: Option<Tables>,
    visit: Visitor<'a>,
    is_done: bool,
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

    /// Whether the rest of the input is of no concern.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The numbers in the next row, if it continues a table.
    pub fn width(&self) -> Option<usize> {
        self.tables
            .as_ref()
            .map(Tables::width)
            .or(self.opening.width())
    }

    /// A row with more numbers than this is refused.
    pub fn most(&self) -> usize {
        self.width().unwrap_or_else(|| self.opening.most())
    }

    /// Takes a line that is no row, such as a title. False for any other line.
    pub fn take_text(&mut self, line: &Line) -> Result<bool> {
        if self.tables.is_none() && self.opening.take_text(line)? {
            return Ok(true);
        }
        let is_rule = is_rule(&line.text);
        if !is_rule && !is_title(&line.text) {
            return Ok(false);
        }
        if self.tables.is_none() {
            let shape = self.opening.at_divider(is_rule)?;
            self.start(shape, line.start)?;
        }
        let Some(tables) = &mut self.tables else {
            return Ok(false);
        };
        self.is_done = tables.has_both() && is_output_heading(&line.text);
        Ok(self.is_done || tables.divide(self.visit))
    }

    #[inline(always)]
    pub fn take_row(&mut self, row: &Entry) -> Result<()> {
        if self.tables.is_none() {
            let shape = self.opening.take_row(row)?;
            self.start(shape, row.start())?;
        }
        match &mut self.tables {
            Some(tables) => tables.take_row(row, self.visit),
            None => Ok(()),
        }
    }

    pub fn finish(&mut self, end: Place) -> Result<City> {
        if self.tables.is_none() {
            let shape = self.opening.at_end()?;
            self.start(shape, end)?;
        }
        let mut city = (self.tables.as_ref().and_then(Tables::city))
            .ok_or_else(|| self.unexpected(end, "the end of the input"))?;
        city.warnings.extend(self.opening.warning.take());
        Ok(city)
    }

    /// Starts on the tables if their `shape` is known, with the rows that the opening held.
    fn start(&mut self, shape: Option<Shape>, place: Place) -> Result<()> {
        let Some(shape) = shape else { return Ok(()) };
        // A size line settles what the title is.
        self.opening.warning.take_if(|_| shape.rows.is_some());
        let tables = self.tables.insert(Tables::new(shape));
        for numbers in self.opening.held_rows(shape) {
            tables.take_row(&Entry::new(numbers, place), self.visit)?;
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

    /// Adds what the titles have to do with `error`.
    pub fn explain(&self, error: Error) -> Error {
        self.opening.explain(error)
    }

    pub fn progress(&self) -> Option<String> {
        self.tables.as_ref()?.progress()
    }
}

/// `Output`, `Output:` or `Sample Output`, under which Rosalind's files give the answer.
fn is_output_heading(line: &str) -> bool {
    words(line).any(|word| word.trim_end_matches(':').eq_ignore_ascii_case("output"))
}
