//! Puzzles from text, and to text.

mod explain;
mod found;
mod frame;
pub mod game_id;
mod grids;
mod held;
mod lines;
mod rows;
mod signs;

pub use explain::explain;
pub use found::Found;
use grids::Grids;
pub use signs::Signs;

use crate::text::table::Alphabet;
use crate::text::{Error, Input, Lines, Result};

/// Gives the puzzles of an input one by one.
pub struct Reader {
    source: Source,
    signs: Option<Signs>,
    is_first: bool,
}

enum Source {
    Grids(Grids),
    Lines(Lines, Alphabet),
}

impl Reader {
    /// Without `signs`, a puzzle is in digits, or in X and O.
    pub fn new(input: Input, signs: Option<Signs>, one_per_line: bool) -> Self {
        let (lines, alphabet) = (Lines::new(input), signs::alphabet(signs));
        let source = match one_per_line {
            true => Source::Lines(lines, alphabet),
            false => Source::Grids(Grids::new(lines, alphabet)),
        };
        Self {
            source,
            signs,
            is_first: true,
        }
    }

    /// The one puzzle of an input.
    pub fn only(mut self) -> Result<Found> {
        let found = self.next()?.expect("an input without a puzzle is an error");
        match self.next()? {
            Some(second) => Err(Error::expected(second.place, "one puzzle", "a second")),
            None => Ok(found),
        }
    }

    /// An input without any puzzle is an error.
    pub fn next(&mut self) -> Result<Option<Found>> {
        let is_first = std::mem::take(&mut self.is_first);
        let found = match &mut self.source {
            Source::Grids(grids) => grids.next(is_first)?,
            Source::Lines(lines, alphabet) => lines::next(lines, alphabet, is_first)?,
        };
        Ok(found.map(|found| Found {
            signs: self.signs.unwrap_or(found.signs),
            ..found
        }))
    }
}
