//! Puzzles from text, and to text.

mod explain;
mod found;
mod frame;
pub mod game_id;
mod lines;
mod progress;
mod signs;

use std::iter::from_fn;

pub use explain::explain;
pub use found::Found;
use found::{Puzzles, no_puzzle};
pub use lines::on_lines;
pub use signs::Signs;

use crate::text::table::{Next, Reader, Shape};
use crate::text::{Error, Input, Result};

/// The puzzles of an input, each in rows, in a frame or as a game ID. Without `signs`, they are in
/// digits, or in X and O.
pub fn puzzles(input: Input, signs: Option<Signs>, shape: Shape) -> Puzzles {
    let mut reader = Reader::new(input, signs, shape);
    let is_whole = |line: &str| game_id::alone_in(line).is_some() || frame::is_top(line);
    Box::new(from_fn(move || {
        Some(match reader.top(is_whole) {
            (top, Next::Table) => reader.table(&top).and_then(|table| {
                let found =
                    Found::from_cells(&table.cells, table.cols, table.place, &table.lines, signs)?;
                let warnings = table.warnings;
                Ok(Found { warnings, ..found })
            }),
            (_, Next::Other(line)) => match game_id::alone_in(&line.text) {
                Some(id) => game_id::find(id, line.place_of(id), signs),
                None => frame::read(&line, &mut reader.lines, signs),
            },
            (top, Next::TooSoon) => Err(no_puzzle(&reader.lines, &top.titles)),
            (_, Next::End) => return None,
        })
    }))
}

/// The one puzzle of an input.
pub fn only_puzzle(input: Input) -> Result<Found> {
    let mut all = puzzles(input, None, Shape::EvenSquare);
    let found = all.next().expect("an input without a puzzle is an error")?;
    match all.next() {
        Some(second) => Err(Error::expected(second?.place, "one puzzle", "a second")),
        None => Ok(found),
    }
}
