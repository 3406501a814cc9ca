//! Puzzles from text, and to text.

mod explain;
mod found;
mod frame;
pub mod game_id;
mod grids;
mod held;
mod lines;
mod progress;
mod rows;
mod signs;

pub use explain::explain;
pub use found::Found;
use held::Held;
pub use signs::Signs;

use crate::text::table::Top;
use crate::text::{Error, Input, Lines, Result};

/// Gives the puzzles of an input one by one.
pub struct Reader {
    held: Held,
    one_per_line: bool,
}

impl Reader {
    /// Without `signs`, a puzzle is in digits, or in X and O.
    pub fn new(input: Input, signs: Option<Signs>, one_per_line: bool) -> Self {
        let held = Held::new(Lines::new(input), signs);
        Self { held, one_per_line }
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
        let (held, mut top) = (&mut self.held, Top::default());
        let found = match self.one_per_line {
            true => lines::next(held, &mut top.titles),
            false => grids::next(held, &mut top),
        };
        let found = match (found, std::mem::take(&mut held.is_first)) {
            (Ok(None), true) => {
                Err((held.lines.ended("a puzzle")).with_any_advice(top.titles.advice()))
            }
            (found, _) => found,
        };
        found.map_err(|error| top.titles.name_list(error))
    }
}
