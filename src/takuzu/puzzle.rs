//! A puzzle: the digits that are filled in at the start (the *givens*), and the rules that apply.

use std::fmt;

use super::cell::{Digit, Line};
use super::rules;
use crate::grid::Grid;

pub const LARGEST_SIDE: usize = 100;

pub type Cells = Grid<Option<Digit>>;

/// A puzzle with sides of at most [`LARGEST_SIDE`]. A side may be odd: a full line of that length
/// holds one more of one digit than of the other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Cells,
    /// Whether Binairo's extra rule applies: no two rows are equal, and no two columns.
    pub distinct: bool,
}

/// A rule that the givens break by themselves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BrokenRule {
    /// The line has three equal digits side by side, which start at this index.
    Triple(Line, usize),
    /// The line holds the digit too often. The number is the most that it may hold.
    TooMany(Line, Digit, usize),
    /// Two full lines are equal, although they must be distinct.
    Equal(Line, Line),
}

impl Puzzle {
    pub fn empty_cells(&self) -> usize {
        self.givens
            .cells()
            .iter()
            .filter(|cell| cell.is_none())
            .count()
    }

    /// The first rule that the givens break, looking at the rows before the columns.
    pub fn broken_rule(&self) -> Option<BrokenRule> {
        let (rows, cols) = (self.givens.rows(), self.givens.cols());
        self.broken_among(Line::Row, rows, cols)
            .or_else(|| self.broken_among(Line::Column, cols, rows))
    }

    /// Checks all rows or all columns. `name` is `Line::Row` or `Line::Column`.
    fn broken_among(
        &self,
        name: fn(usize) -> Line,
        lines: usize,
        length: usize,
    ) -> Option<BrokenRule> {
        let read = |nth| {
            (0..length)
                .map(|index| self.givens[name(nth).at(index)])
                .collect()
        };
        let lines: Vec<Vec<_>> = (0..lines).map(read).collect();
        let most = length.div_ceil(2);
        lines.iter().enumerate().find_map(|(nth, cells)| {
            let line = name(nth);
            if let Some(start) = rules::triple(cells) {
                return Some(BrokenRule::Triple(line, start));
            }
            let is_too_frequent = |&digit: &Digit| rules::count(cells, digit) > most;
            if let Some(digit) = Digit::BOTH.into_iter().find(is_too_frequent) {
                return Some(BrokenRule::TooMany(line, digit, most));
            }
            let equal = lines[..nth].iter().position(|earlier| earlier == cells)?;
            let is_full = !cells.contains(&None);
            (self.distinct && is_full).then(|| BrokenRule::Equal(name(equal), line))
        })
    }
}

impl BrokenRule {
    /// Says what is wrong. `sign` gives the puzzle's own spelling of a digit, such as `X` for 1.
    pub fn describe<T: fmt::Display>(self, sign: impl Fn(Digit) -> T) -> String {
        match self {
            Self::Triple(line, start) => {
                let (first, last) = (line.crossing(start), start + 3);
                format!("{line} has three equal digits in a row, from {first} to {last}")
            }
            Self::TooMany(line, digit, most) => {
                format!("{line} has too many {}s: it may hold {most}", sign(digit))
            }
            Self::Equal(first, second) => format!("{first} and {second} are equal"),
        }
    }
}

impl fmt::Display for BrokenRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|digit| digit))
    }
}
