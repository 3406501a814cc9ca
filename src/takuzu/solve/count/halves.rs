//! Lists, by backtracking, the ways to fill one half of the board: the rows on one side of a seam.
//!
//! To [pair it with another half](super::meet), we need to know only two things about a half. One
//! is the number of ones in each column. The other is its *features*: each row that it uses, and
//! each pair of columns that are equal all through the half and the seam. Two halves that share a
//! feature would make a board with two equal rows, or two equal columns.

use std::ops::Range;

use super::race::{Race, Stop};
use crate::takuzu::solve::line_bits::{Mask, indices};

/// Up to this width a row fits in 16 bits, and its 120 pairs of columns fit in a [`Mask`].
pub const MOST_COLUMNS: usize = 16;

/// The number of ones in each column, a byte for each. One addition then adds all columns at once.
pub type Counts = u128;

/// A legal way to fill a row.
#[derive(Clone, Copy)]
pub struct Row {
    /// The number of this row as a feature. The lower numbers stand for the pairs of columns.
    pub id: u16,
    pub ones: u16,
    /// The same ones, a byte for each column.
    pub counts: Counts,
    /// A bit for each pair of columns, which is set if this row has the same digit in both.
    equal_pairs: Mask,
}

impl Row {
    pub fn new(nth: usize, ones: Mask, width: usize) -> Self {
        let pairs = (0..width).flat_map(|right| (0..right).map(move |left| (left, right)));
        let equal = pairs.map(|(left, right)| !((ones >> left) ^ (ones >> right)) & 1);
        Self {
            id: (width * (width - 1) / 2 + nth) as u16,
            ones: ones as u16,
            counts: indices(ones).map(|col| 1 << (8 * col)).sum(),
            equal_pairs: equal.fold(0, |pairs, bit| (pairs << 1) | bit),
        }
    }
}

/// A number of halves, sorted by their counts. Each has its features in a range of the shared
/// vector.
pub struct Batch {
    pub halves: Vec<(Counts, Range<usize>)>,
    pub features: Vec<u16>,
}

pub struct Halves<'a> {
    /// The ways to fill each row, from the seam outwards.
    choices: &'a [Vec<Row>],
    /// The seam, and the rows so far.
    path: Vec<&'a Row>,
    /// The rows that are still to be tried. Each comes with its index in the path, and with the
    /// counts and the equal pairs that the half has once that row is added.
    stack: Vec<(&'a Row, usize, Counts, Mask)>,
    width: usize,
}

impl<'a> Halves<'a> {
    /// Of the seam's two rows, `near` belongs to this half, and `far` to the half on the other
    /// side.
    pub fn new([far, near]: [&'a Row; 2], choices: &'a [Vec<Row>], width: usize) -> Self {
        Self {
            choices,
            path: vec![far],
            stack: vec![(near, 1, near.counts, far.equal_pairs & near.equal_pairs)],
            width,
        }
    }

    /// Lists up to `size` more halves. Returns `None` when there are no more.
    pub fn next_batch(&mut self, size: usize, race: &mut Race) -> Result<Option<Batch>, Stop> {
        let (mut halves, mut features) = (Vec::new(), Vec::new());
        while halves.len() < size
            && let Some((row, index, counts, pairs)) = self.stack.pop()
        {
            self.path.truncate(index);
            self.path.push(row);
            let Some(choices) = self.choices.get(index - 1) else {
                // Every row is chosen, so the half is complete.
                let start = features.len();
                features.extend(self.path[1..].iter().map(|row| row.id));
                features.extend(indices(pairs).map(|pair| pair as u16));
                halves.push((counts, start..features.len()));
                continue;
            };
            race.after(choices.len())?;
            // In a column where the last two rows agree, the next row must differ from them.
            let all_columns = u16::MAX >> (16 - self.width);
            let agree = !(self.path[index - 1].ones ^ row.ones) & all_columns;
            let no_triple = |next: &&Row| agree & !(next.ones ^ row.ones) == 0;
            for next in choices.iter().filter(no_triple) {
                if self.path.iter().all(|used| used.id != next.id) {
                    let (counts, pairs) = (counts + next.counts, pairs & next.equal_pairs);
                    self.stack.push((next, index + 1, counts, pairs));
                }
            }
        }
        halves.sort_unstable_by_key(|half| half.0);
        Ok((!halves.is_empty()).then_some(Batch { halves, features }))
    }
}
