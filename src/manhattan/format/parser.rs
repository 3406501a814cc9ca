//! Rows of numbers, titles and rules, to a city: first its [`Opening`], then its [`Tables`].

use super::doubts::Numbering;
use super::opening::{Next, Opening};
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
    warning: Option<String>,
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
            warning: None,
            is_done: false,
        }
    }

    /// The numbers in the next row, if it continues a table.
    pub fn width(&self) -> Option<usize> {
        let narrow = self.opening.narrow.map(|(width, _)| width);
        self.tables.as_ref().map(Tables::width).or(narrow)
    }

    /// A row with more numbers than this is refused.
    pub fn most(&self) -> usize {
        self.width().unwrap_or_else(|| self.opening.most())
    }

    /// Takes a line that is no row, such as a title. False for any other line.
    pub fn take_text(&mut self, line: &Line) -> Result<bool> {
        let next = match &line.text {
            _ if self.tables.is_none() && self.opening.take_text(line) => return Ok(true),
            text if is_rule(text) => Next::Rule,
            text if is_title(text) => Next::Heading,
            _ => return Ok(false),
        };
        self.start(next, line.start)?;
        let Some(tables) = &mut self.tables else {
            return Ok(false);
        };
        // Under `Output`, `Output:` or `Sample Output`, Rosalind's files give the answer.
        let is_output = |word: &str| word.trim_end_matches(':').eq_ignore_ascii_case("output");
        self.is_done = tables.has_both() && words(&line.text).any(is_output);
        Ok(self.is_done || tables.divide(self.visit))
    }

    #[inline(always)]
    pub fn take_row(&mut self, row: Entry) -> Result<()> {
        if self.tables.is_none() {
            self.start(Next::Row(row), row.start())?;
        }
        (self.tables.as_mut()).map_or(Ok(()), |tables| tables.take_row(&row, self.visit))
    }

    pub fn finish(&mut self, end: Place) -> Result<City> {
        self.start(Next::End, end)?;
        let Some(mut city) = self.tables.as_ref().and_then(Tables::city) else {
            let line = self
                .opening
                .top
                .titles
                .last
                .as_ref()
                .map(|title| title.start.line);
            let advice =
                line.map(|line| format!("line {line} has a word, so it was skipped as a title"));
            return Err(self
                .unexpected(end, "the end of the input")
                .with_any_advice(advice));
        };
        city.warnings.extend(self.warning.take());
        Ok(city)
    }

    /// Starts on the tables if `next` shows their shape, with the rows that the opening held.
    fn start(&mut self, next: Next, place: Place) -> Result<()> {
        if self.tables.is_none()
            && let Some(shape) = self.opening.shape(next)?
        {
            let tables = self.tables.insert(Tables::new(shape));
            match (shape.form, shape.rows) {
                (Form::Crossings, None) => self.warning = self.opening.doubt(tables.width()),
                (Form::Matrices, _) if shape.cols > 2 && self.opening.is_sheet() => {
                    tables.numbering = Some(Numbering::POSSIBLE);
                }
                _ => {}
            }
            for numbers in self.opening.held_rows(shape) {
                tables.take_row(&Entry::new(numbers, place), self.visit)?;
            }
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
