//! Puzzles from text, and to text.

mod explain;
mod frame;
pub mod game_id;
mod grids;
mod items;
mod lines;
mod rows;
mod style;

pub use explain::explain;
use grids::Grids;
use lines::Lines;

use super::cell::{Digit, sign};
use super::puzzle::{Cells, LARGEST_SIDE, Puzzle};
use crate::grid::Grid;
use crate::text::cells::{EMPTY_FIELD, Row};
use crate::text::{Error, Input, Place, Result, Scanner, quote};

const SIGNS: &str = "01.-_2";
const EXPECTED: &str = "'0', '1' or '.'";
const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;
const LONGEST_LINE: u64 = 1_000_000;

/// Gives the puzzles of an input one by one, each with the place where it starts.
pub enum Reader {
    Grids(Grids),
    Lines(Lines),
}

impl Reader {
    pub fn new(input: Input, one_per_line: bool) -> Self {
        let scanner = Scanner::new(input, LONGEST_LINE);
        match one_per_line {
            true => Self::Lines(Lines::new(scanner)),
            false => Self::Grids(Grids::new(scanner)),
        }
    }

    /// An input without any puzzle is an error.
    pub fn next(&mut self) -> Result<Option<(Puzzle, Place)>> {
        match self {
            Self::Grids(grids) => grids.next(),
            Self::Lines(lines) => lines.next(),
        }
    }
}

/// The cells with a final newline, in rows or on one line.
pub fn write(cells: &Cells, one_line: bool) -> String {
    let mut text = String::with_capacity(cells.rows() * (cells.cols() + 1));
    let width = if one_line {
        cells.cells().len()
    } else {
        cells.cols()
    };
    for row in cells.cells().chunks(width) {
        text.extend(row.iter().map(|&cell| sign(cell)));
        text.push('\n');
    }
    text
}

/// A puzzle's cells as they come in.
#[derive(Default)]
struct Signs {
    cells: Vec<Option<Digit>>,
    /// The first row with a `2`, with an empty field, and with another sign for empty.
    two: Option<Place>,
    field: Option<Place>,
    dot: Option<Place>,
}

impl Signs {
    fn extend(&mut self, signs: &[u8], place: Place) {
        self.cells.extend(
            signs
                .iter()
                .map(|sign| Digit::BOTH.get(usize::from(sign ^ b'0')).copied()),
        );
        for (first, kinds) in [
            (&mut self.two, &b"2"[..]),
            (&mut self.field, &[EMPTY_FIELD]),
            (&mut self.dot, b".-_"),
        ] {
            if first.is_none() && kinds.iter().any(|kind| signs.contains(kind)) {
                *first = Some(place);
            }
        }
    }

    /// Adds `row`, and empty fields up to `width`.
    fn extend_to(&mut self, row: &Row, width: usize) {
        self.extend(&row.signs, row.start);
        self.extend(&vec![EMPTY_FIELD; width - row.signs.len()], row.start);
    }

    fn has_sign_for_empty(&self) -> bool {
        self.two.or(self.dot).is_some()
    }

    fn into_puzzle(self, cols: usize) -> Result<Puzzle> {
        if let (Some(two), Some(other)) = (self.two, self.dot.or(self.field)) {
            let cause = format!(
                "a '2' in this row could be an empty cell or a typing mistake, since line {} marks \
                 empty cells in another way",
                other.line
            );
            return Err(Error::at(two, cause).with_advice("use one sign for empty"));
        }
        Ok(Puzzle {
            givens: Grid::from_cells(cols, self.cells),
            distinct: false,
        })
    }
}

/// A number of rows or columns, from its `digits`.
fn side(digits: &str, place: Place) -> Result<usize> {
    digits
        .parse()
        .ok()
        .filter(|side| (1..=LARGEST_SIDE).contains(side))
        .ok_or_else(|| {
            Error::expected(
                place,
                format!("a side from 1 to the limit of {LARGEST_SIDE}"),
                quote(digits),
            )
        })
}

fn within_limit(side: usize, place: Place) -> Result<()> {
    match side {
        ..=LARGEST_SIDE => Ok(()),
        _ => Err(Error::at(
            place,
            format!("a side of {side} cells is over the limit of {LARGEST_SIDE}"),
        )),
    }
}

fn too_many_cells(place: Place) -> Error {
    Error::at(
        place,
        format!("the line has more cells than the limit of {LARGEST_SIDE} by {LARGEST_SIDE}"),
    )
}
