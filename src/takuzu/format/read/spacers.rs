//! Spacers: rows like `,,,` or `----` above, between or below puzzles.
//!
//! Such a row could also be the first row of a puzzle. So each possible start is tried, and the rest
//! of the batch decides: it must then divide into whole puzzles. They follow each other directly, or
//! else there are spacers between any two.

use super::window::{Held, MOST_HELD, Window};

/// How the puzzles of a batch follow each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    /// The earlier puzzles do not show it.
    Unknown,
    Direct,
    WithSpacers,
}

/// The rows of a batch of equal puzzles, from the top of one of them.
pub struct Batch {
    /// For each row, whether it could be a spacer.
    pub spacers: Vec<bool>,
    /// The rows of one puzzle.
    pub height: usize,
    /// Whether the batch goes on past these rows.
    pub is_cut_off: bool,
    /// How the two puzzles above these rows followed each other.
    pub joint: Joint,
}

impl Batch {
    /// The rows at which the first puzzle can start. With a spacer above four rows, that is only row 1.
    /// Of several, those are kept that join the puzzles as the earlier ones were joined.
    pub fn starts(&self) -> Vec<usize> {
        let fits_apart = self.fits_apart();
        let leading = self.spacers.iter().take_while(|&&spacer| spacer).count();
        // If the end is not in sight, spacers that keep their places that far are no chance.
        let fits_together = |start| match self.is_cut_off {
            true => start == 0 && !fits_apart[..=leading].contains(&true),
            false => self.fits_together(start),
        };
        let fits = |&start: &usize| fits_apart[start] || fits_together(start);
        let mut starts: Vec<usize> = (0..=leading).filter(fits).collect();
        let is_as_before = |&start: &usize| match self.joint {
            Joint::Unknown => true,
            Joint::Direct => start == 0,
            Joint::WithSpacers => start > 0,
        };
        if starts.iter().any(is_as_before) {
            starts.retain(is_as_before);
        }
        starts
    }

    /// Whether puzzles fill the rows from `start` on without a gap, with only spacers left at the end.
    fn fits_together(&self, start: usize) -> bool {
        let count = self.spacers.len() - start;
        let left_over = &self.spacers[self.spacers.len() - count % self.height..];
        count >= self.height && left_over.iter().all(|&spacer| spacer)
    }

    /// For each row, whether puzzles with spacers between them fill the rows from there on. This is
    /// dynamic programming, from the last row up.
    fn fits_apart(&self) -> Vec<bool> {
        let count = self.spacers.len();
        // Whether the rest fits if a puzzle starts at this row, and if one ends just above it.
        let mut starts = vec![self.is_cut_off; count + 1];
        let mut ends = vec![true; count + 1];
        for row in (0..count).rev() {
            ends[row] = self.spacers[row] && (ends[row + 1] || starts[row + 1]);
            if row + self.height <= count {
                starts[row] = ends[row + self.height];
            }
        }
        starts
    }
}

/// Lets go of the rules like `----` that close a batch, and of empty rows below them. As many rules as
/// the puzzle's `height` would be a puzzle without givens.
pub fn skip_closing_rules(window: &mut Window, height: usize) {
    let (mut last, mut rules) = (0, 0);
    for _ in 0..MOST_HELD {
        match window.first_below(last).and_then(Held::row) {
            Some(row) if row.could_be_rule() && rules + 1 < height => {
                (last, rules) = (row.line, rules + 1);
            }
            Some(row) if rules > 0 && !row.is_written() => last = row.line,
            Some(_) => return,
            None => {
                window.release(last);
                return;
            }
        }
    }
}
