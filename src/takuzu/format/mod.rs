//! Puzzles from text, and to text.

mod explain;
mod found;
mod frame;
pub mod game_id;
mod lines;
mod progress;
mod read;
mod signs;

pub use explain::explain;
pub use found::Found;
use found::Puzzles;
pub use lines::on_lines;
use read::Reader;
pub use read::Sides;
pub use signs::Signs;

use crate::text::{Error, Input, Result};

/// The puzzles of an input, each in rows, in a frame or as a game ID. Without `signs`, they are in
/// digits, or in X and O.
pub fn puzzles(input: Input, signs: Option<Signs>, sides: Sides) -> Puzzles {
    Box::new(Reader::new(input, signs, sides))
}

/// The one puzzle of an input.
pub fn only_puzzle(input: Input) -> Result<Found> {
    let mut all = puzzles(input, None, Sides::Even);
    let found = all.next().expect("an input without a puzzle is an error")?;
    match all.next() {
        Some(second) => Err(Error::expected(second?.place, "one puzzle", "a second")),
        None => Ok(found),
    }
}
