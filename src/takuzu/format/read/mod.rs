//! Reads puzzles in any ordinary saved form. An input may hold many, and each is a square unless a
//! size line says otherwise.
//!
//! ```text
//! window -> top -> stretch -> sheet -> start, square -> second_readings -> Found
//! ```
//!
//! | File | Its job |
//! |---|---|
//! | `window` | holds the coming lines |
//! | `top` | takes the titles, the size line and the numbering |
//! | `stretch`, `sheet` | give the rows below those, and how they are written |
//! | `start`, `spacers` | find the puzzle's first row |
//! | `square` | cuts out its rows and columns |
//! | `second_readings` | refuses it if the rows could also be another puzzle |
//!
//! The window moves on only above and below a puzzle. The rules in between just look at the rows.

mod context;
mod second_readings;
mod sheet;
mod spacers;
mod square;
mod start;
mod stretch;
mod top;
mod window;

pub use context::Sides;
use context::{Context, Earlier, Previous};
use spacers::Joint;
use stretch::Stretch;
use top::Next;
use window::{Held, Window};

use super::found::{Found, no_puzzle};
use super::signs::Signs;
use super::{frame, game_id};
use crate::text::header::Header;
use crate::text::table::{Empties, Table, size_or_row};
use crate::text::{Input, Result};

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
