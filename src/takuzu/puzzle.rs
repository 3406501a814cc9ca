//! A puzzle: givens, and the rules that they are played by.

use std::fmt;

use super::cell::{Digit, Line};
use super::rules;
use crate::grid::Grid;

pub const LARGEST_SIDE: usize = 100;

pub type Cells = Grid<Option<Digit>>;

/// No side is over [`LARGEST_SIDE`]. In a line of odd length, the counts differ by one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Cells,
    /// Binairo: no two rows are equal, and no two columns.
    pub distinct: bool,
}

/// A rule that the givens break by themselves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BrokenRule {
    /// With the index at which the three start.
    Triple(Line, usize),
    /// With the most that the line may hold.
    TooMany(Line, Digit, usize),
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

    pub fn broken_rule(&self) -> Option<BrokenRule> {
        let (rows, cols) = (self.givens.rows(), self.givens.cols());
        self.broken_among(Line::Row, rows, cols)
            .or_else(|| self.broken_among(Line::Column, cols, rows))
    }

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
            if let Some(digit) = Digit::BOTH
                .into_iter()
                .find(|&d| rules::count(cells, d) > most)
            {
                return Some(BrokenRule::TooMany(line, digit, most));
            }
            let twin = lines[..nth].iter().position(|earlier| earlier == cells)?;
            (self.distinct && !cells.contains(&None)).then(|| BrokenRule::Equal(name(twin), line))
        })
    }
}

impl BrokenRule {
    /// In words, where each digit is written as its `sign`.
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
