//! Digits, and the names of cells and lines.

use std::fmt;

/// What a filled cell holds.
///
/// ```
/// use rooster::takuzu::Digit;
///
/// assert_eq!(Digit::One.as_str(), "1");
/// assert_eq!(Digit::Zero.to_string(), "0");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Digit {
    /// The digit `0`.
    Zero,
    /// The digit `1`.
    One,
}

impl Digit {
    pub(super) const BOTH: [Self; 2] = [Self::Zero, Self::One];

    /// `"0"` or `"1"`, as [`Takuzu::set_cell`](super::Takuzu::set_cell) takes it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Zero => "0",
            Self::One => "1",
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|digit| digit.as_str() == text)
    }

    pub(super) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The character for a cell: `0`, `1`, or `.` if it is empty.
pub fn sign(cell: Option<Digit>) -> char {
    cell.map_or('.', |digit| char::from(b'0' + digit as u8))
}

/// A row and a column. Code counts from 0; only what people read and type counts from 1.
pub type Position = (usize, usize);

/// A cell as people type it: `(0, 2)` becomes `1,3`.
pub fn name((row, col): Position) -> String {
    format!("{},{}", row + 1, col + 1)
}

/// Lists `cells` as in a sentence: `1,1, 1,2 and 1,3`. The word `and` is given, as it may be Dutch.
pub fn names(cells: &[Position], and: &str) -> String {
    let names: Vec<String> = cells.iter().copied().map(name).collect();
    match &names[..] {
        [before @ .., last] if !before.is_empty() => format!("{} {and} {last}", before.join(", ")),
        _ => names.concat(),
    }
}

/// A row or a column, counted from 0. The rules treat both alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    /// The position of this line's cell at `index`.
    pub fn at(self, index: usize) -> Position {
        match self {
            Self::Row(row) => (row, index),
            Self::Column(col) => (index, col),
        }
    }

    /// How far along this line `position` lies.
    pub fn index_of(self, (row, col): Position) -> usize {
        match self {
            Self::Row(_) => col,
            Self::Column(_) => row,
        }
    }

    /// Row `nth` if this line is a row, and column `nth` if it is a column.
    pub fn parallel(self, nth: usize) -> Self {
        match self {
            Self::Row(_) => Self::Row(nth),
            Self::Column(_) => Self::Column(nth),
        }
    }

    /// The line that crosses this one at `index`.
    pub fn crossing(self, index: usize) -> Self {
        match self {
            Self::Row(_) => Self::Column(index),
            Self::Column(_) => Self::Row(index),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(col) => write!(f, "column {}", col + 1),
        }
    }
}
