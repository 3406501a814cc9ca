//! Reads puzzles in any ordinary saved form. An input may hold many, and each is a square unless a
//! size line says otherwise.
//!
//! ```text
//! window (the coming lines) -> top (titles, the size) -> square (the rows and columns) -> Found
//! ```
//!
//! Only `top` and this file move the window on. The rules in `square` just look at a stretch of rows.

mod second_readings;
mod spacers;
mod square;
mod stretch;
mod top;
mod window;

use spacers::Joint;
use square::Context;
use stretch::Stretch;
use top::Next;
use window::{Held, Window};

use super::found::{Found, no_puzzle};
use super::signs::Signs;
use super::{frame, game_id};
use crate::text::header::Header;
use crate::text::table::{Empties, Table, size_or_row};
use crate::text::{Input, Result};

/// The sides that a puzzle may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    Even,
    Any,
}

/// What the input had before the puzzle that is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Earlier {
    Nothing,
    Puzzles,
    /// A puzzle with a sign such as `.` for its empty cells.
    EmptySign,
}

/// Where the previous puzzle stood. The next one is likely to stand in the same way.
#[derive(Clone, Copy)]
struct Previous {
    /// The empty fields to its left.
    margin: usize,
    last_line: Option<u64>,
    /// How it followed the puzzle before it.
    joint: Joint,
}

/// The puzzles of an input, each in rows, in a frame or as a game ID.
pub struct Reader {
    window: Window,
    signs: Option<Signs>,
    sides: Sides,
    earlier: Earlier,
    previous: Previous,
}

impl Reader {
    /// Without `signs`, the puzzles are in digits, or in X and O.
    pub fn new(input: Input, signs: Option<Signs>, sides: Sides) -> Self {
        Self {
            window: Window::new(input, signs),
            signs,
            sides,
            earlier: Earlier::Nothing,
            previous: Previous {
                margin: 0,
                last_line: None,
                joint: Joint::Unknown,
            },
        }
    }

    fn read_rows(&mut self, header: &Header) -> Result<Found> {
        let context = Context {
            header,
            signs: self.signs,
            sides: self.sides,
            earlier: self.earlier,
            previous: self.previous,
        };
        let table = size_or_row(header, |above, size| {
            self.window.hold_puzzle(above, size);
            square::read(Stretch::below(&self.window, above, size), size, context)
        })?;
        self.earlier = match table.style.empties {
            Empties::Signs => Earlier::EmptySign,
            _ if self.earlier == Earlier::Nothing => Earlier::Puzzles,
            _ => self.earlier,
        };
        self.previous = Previous {
            margin: table.width.margin,
            last_line: Some(table.last_line),
            joint: self.joint_above(&table, header),
        };
        self.window.release(table.first_line - 1);
        let lines = self.window.release(table.last_line);
        spacers::skip_closing_rules(&mut self.window, table.rows());
        Found::from_cells(
            &table.cells,
            table.cols(),
            table.width.place,
            &lines,
            self.signs,
        )
    }

    /// How `table` follows the previous puzzle. The lines between them are still held.
    fn joint_above(&mut self, table: &Table, header: &Header) -> Joint {
        let Some(above) = self.previous.last_line else {
            return Joint::Unknown;
        };
        let between = self.window.first_below(above).and_then(Held::row);
        match between.filter(|row| row.line < table.first_line && !row.is_comment()) {
            _ if table.first_line == above + 1 => Joint::Direct,
            Some(_) if header.is_empty() => Joint::WithSpacers,
            _ => Joint::Unknown,
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Found>;

    fn next(&mut self) -> Option<Result<Found>> {
        let (header, next) = top::read(&mut self.window, self.sides, self.earlier);
        let found = match next {
            Ok(Next::Rows) => self
                .read_rows(&header)
                .map_err(|error| header.titles.name_list(error)),
            Ok(Next::OtherForm(line)) => match game_id::alone_in(&line.text) {
                Some(id) => game_id::find(id, line.place_of(id), self.signs),
                None => frame::read(
                    &line,
                    |expected| self.window.take_line(expected),
                    self.signs,
                ),
            },
            Ok(Next::End) if self.earlier == Earlier::Nothing || header.titles.last.is_some() => {
                Err(no_puzzle(self.window.lines(), &header.titles))
            }
            Ok(Next::End) => return None,
            Err(error) => Err(error),
        };
        if self.earlier == Earlier::Nothing {
            self.earlier = Earlier::Puzzles;
        }
        Some(found)
    }
}
