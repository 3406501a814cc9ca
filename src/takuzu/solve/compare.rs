//! The medium rule of Binairo: a line must not become a copy of a finished one.
//!
//! A cell cannot hold a digit if every way to complete its line with that digit is such a copy.
//! Looking for a way that is none visits each finished line at most once, so it is quick.

use super::marks::{Marks, Mask, indices};
use super::state::State;
use crate::takuzu::cell::{Digit, Line};

impl State {
    /// The other finished lines that agree with `line` as far as it is filled.
    pub fn twins(&self, line: Line) -> impl Iterator<Item = Line> {
        self.agreeing(line, self.marks(line).filled())
    }

    /// The other finished lines that agree with `line` in `cells`.
    pub fn agreeing(&self, line: Line, cells: Mask) -> impl Iterator<Item = Line> {
        let ones = self.marks(line).with(Digit::One) & cells;
        let parallel = match line {
            Line::Row(_) => &self.rows,
            Line::Column(_) => &self.cols,
        };
        let agrees =
            move |other: &Marks| other.empty == 0 && other.with(Digit::One) & cells == ones;
        let found = parallel
            .iter()
            .enumerate()
            .filter(move |(_, other)| agrees(other));
        found
            .map(move |(nth, _)| line.parallel(nth))
            .filter(move |&other| other != line)
    }

    /// Medium: the empty cells of `line` in which `digit` would lead to a copy.
    pub fn copying(&self, line: Line, digit: Digit) -> Mask {
        let marks = self.marks(line);
        if !self.distinct || marks.empty == 0 {
            return 0;
        }
        let taken: Vec<Mask> = self
            .twins(line)
            .map(|twin| self.marks(twin).with(digit))
            .collect();
        let mut barred = marks.empty & taken.iter().fold(0, |all, cells| all | cells);
        for index in indices(barred) {
            if barred >> index & 1 == 1 {
                barred &= !fresh_completion(*marks, (index, digit), digit, &taken).unwrap_or(0);
            }
        }
        barred
    }
}

/// A way to complete the line after one more `cell`, that is none of `taken`. Each way is given as
/// its cells with `digit`.
fn fresh_completion(
    mut marks: Marks,
    cell: (usize, Digit),
    digit: Digit,
    taken: &[Mask],
) -> Option<Mask> {
    marks.set(cell.0, cell.1);
    let marks = marks.settled()?;
    let Some(next) = indices(marks.empty).next() else {
        return Some(marks.with(digit)).filter(|cells| !taken.contains(cells));
    };
    let attempt = |choice| fresh_completion(marks, (next, choice), digit, taken);
    attempt(digit).or_else(|| attempt(digit.other()))
}
