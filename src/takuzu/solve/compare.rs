//! Forward checking of Binairo's rule: a line must not become a copy of a finished one.
//!
//! A *completion* of a line is a legal way to fill its empty cells. A cell cannot hold a digit if
//! every completion with that digit is a copy. To find out, we list the completions until one is
//! not a copy. That is quick, because there can be no more copies than finished lines.

use super::line_bits::{LineBits, Mask, indices};
use super::state::State;
use crate::takuzu::cell::{Digit, Line};

impl State {
    /// The finished lines that `line` could still become a copy of: they agree with its filled
    /// cells.
    pub fn lookalikes(&self, line: Line) -> impl Iterator<Item = Line> {
        self.agreeing(line, self.line(line).filled())
    }

    /// The other finished lines that agree with `line` in `cells`.
    pub fn agreeing(&self, line: Line, cells: Mask) -> impl Iterator<Item = Line> {
        let ones = self.line(line).with(Digit::One) & cells;
        let parallel = match line {
            Line::Row(_) => &self.rows,
            Line::Column(_) => &self.cols,
        };
        let agrees =
            move |other: &LineBits| other.empty == 0 && other.with(Digit::One) & cells == ones;
        let found = parallel
            .iter()
            .enumerate()
            .filter(move |(_, other)| agrees(other));
        found
            .map(move |(nth, _)| line.parallel(nth))
            .filter(move |&other| other != line)
    }

    /// The medium rule of Binairo: the empty cells of `line` in which `digit` would force a copy.
    pub fn forcing_a_copy(&self, line: Line, digit: Digit) -> Mask {
        let bits = self.line(line);
        if !self.distinct || bits.empty == 0 {
            return 0;
        }
        let lookalikes = self
            .lookalikes(line)
            .map(|lookalike| self.line(lookalike).with(Digit::One));
        let taken = Vec::from_iter(lookalikes);
        let with_digit = |ones: Mask| if digit == Digit::One { ones } else { !ones };
        // Only a cell in which one of those lines has the digit can force a copy.
        let suspects = taken.iter().fold(0, |all, &ones| all | with_digit(ones));
        let mut barred = bits.empty & suspects;
        for index in indices(barred) {
            // An earlier round may have cleared this cell already.
            if barred >> index & 1 == 1 {
                let mut bits = *bits;
                bits.set(index, digit);
                // A completion that is no copy clears every cell in which it has the digit.
                if let Some(ones) = bits.completions().find(|ones| !taken.contains(ones)) {
                    barred &= !with_digit(ones);
                }
            }
        }
        barred
    }
}
