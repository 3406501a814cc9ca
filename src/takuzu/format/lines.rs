//! One puzzle per line: its first word is a game ID, or n x n cells.

use super::{EXPECTED, MOST_CELLS, SIGNS, Signs, game_id, too_many_cells};
use crate::takuzu::puzzle::Puzzle;
use crate::text::{Error, Place, Result, Scanner, is_separator, is_title, quote};

pub struct Lines {
    scanner: Scanner,
    is_first: bool,
}

impl Lines {
    pub fn new(scanner: Scanner) -> Self {
        Self {
            scanner,
            is_first: true,
        }
    }

    pub fn next(&mut self) -> Result<Option<(Puzzle, Place)>> {
        while self.scanner.next_line()? {
            self.scanner.skip_while(is_separator)?;
            let (place, line) = (self.scanner.place(), self.scanner.preview()?);
            let word = line.split(is_separator).next().unwrap_or_default();
            let puzzle = if game_id::is_game_id(word) {
                game_id::read(word, place)
            } else if word.is_empty() || is_comment(word) {
                continue;
            } else {
                square(word, place)
            };
            // A puzzle with a typing mistake may have words after it too.
            let is_mostly_cells =
                2 * word.matches(|c| SIGNS.contains(c)).count() > word.len().max(4);
            if puzzle.is_err()
                && self.is_first
                && is_title(&line)
                && !is_mostly_cells
                && !game_id::is_game_id(word)
            {
                continue;
            }
            self.is_first = false;
            return Ok(Some((puzzle?, place)));
        }
        match self.is_first {
            true => Err(Error::expected(
                self.scanner.place(),
                "a puzzle",
                "the end of the input",
            )),
            false => Ok(None),
        }
    }
}

/// A `#` starts a comment, unless it could be the first cell of a puzzle.
fn is_comment(word: &str) -> bool {
    word.strip_prefix('#').is_some_and(|rest| {
        side_of(word.len()).is_none() || !rest.chars().all(|c| SIGNS.contains(c))
    })
}

fn square(word: &str, place: Place) -> Result<Puzzle> {
    if let Some((column, c)) = (place.column..)
        .zip(word.chars())
        .find(|(_, c)| !SIGNS.contains(*c))
    {
        return Err(Error::expected(
            Place { column, ..place },
            EXPECTED,
            quote(c),
        ));
    }
    if word.len() > MOST_CELLS {
        return Err(too_many_cells(place));
    }
    let side = side_of(word.len())
        .ok_or_else(|| Error::expected(place, "n x n cells in one word", word.len()))?;
    let mut signs = Signs::default();
    signs.extend(word.as_bytes(), place);
    signs.into_puzzle(side)
}

fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && cells > 1)
}
