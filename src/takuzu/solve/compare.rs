//! Forward checking of Binairo's rule: a line must not become a copy of a finished one.
//!
//! A cell cannot hold a digit if every completion of its line with that digit is such a copy. The
//! search for another completion meets each finished line at most once, so it is quick.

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
        let twins = self
            .twins(line)
            .map(|twin| self.marks(twin).with(Digit::One));
        let taken = Vec::from_iter(twins);
        let with_digit = |ones: Mask| if digit == Digit::One { ones } else { !ones };
        let mut barred = marks.empty & taken.iter().fold(0, |all, &ones| all | with_digit(ones));
        for index in indices(barred) {
            if barred >> index & 1 == 1 {
                let mut marks = *marks;
                marks.set(index, digit);
                let fresh = marks.completions().find(|ones| !taken.contains(ones));
                barred &= !fresh.map_or(0, with_digit);
            }
        }
        barred
    }
}
