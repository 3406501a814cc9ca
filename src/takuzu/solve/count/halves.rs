//! Lists by backtracking the ways to fill the rows on one side of a seam of two rows.
//!
//! All that the other side must know of such a *half* is the ones in each column, and its *traits*:
//! each row that it uses, and each pair of columns that are equal in it and in the seam.

use std::ops::Range;

use super::race::{Race, Stop};
use crate::takuzu::solve::marks::{Mask, indices};

/// A row fits 16 bits, and its pairs of columns fit a [`Mask`].
pub const MOST_COLUMNS: usize = 16;

/// A count for each column, in a byte each.
pub type Counts = u128;

/// A legal way to fill a row.
#[derive(Clone, Copy)]
pub struct Row {
    /// Its trait. Those of the pairs of columns come first.
    pub id: u16,
    pub ones: u16,
    pub counts: Counts,
    equal_pairs: Mask,
}

impl Row {
    pub fn new(nth: usize, ones: Mask, width: usize) -> Self {
        let pairs = (0..width).flat_map(|right| (0..right).map(move |left| (left, right)));
        let equal = pairs.map(|(left, right)| !(ones >> left ^ ones >> right) & 1);
        Self {
            id: (width * (width - 1) / 2 + nth) as u16,
            ones: ones as u16,
            counts: indices(ones).map(|col| 1 << (8 * col)).sum(),
            equal_pairs: equal.fold(0, |pairs, bit| pairs << 1 | bit),
        }
    }
}

/// Each half's counts and its range of `traits`, sorted by counts.
pub struct Batch {
    pub halves: Vec<(Counts, Range<usize>)>,
    pub traits: Vec<u16>,
}

pub struct Halves<'a> {
    /// The ways to fill each row, from the seam outwards.
    choices: &'a [Vec<Row>],
    /// The seam, and the rows so far.
    path: Vec<&'a Row>,
    /// Rows still to be tried: each with its index in the path, and the counts and equal pairs then.
    stack: Vec<(&'a Row, usize, Counts, Mask)>,
    width: usize,
}

impl<'a> Halves<'a> {
    /// The seam's `near` row is part of each half, and its `far` row of the other side's.
    pub fn new([far, near]: [&'a Row; 2], choices: &'a [Vec<Row>], width: usize) -> Self {
        Self {
            choices,
            path: vec![far],
            stack: vec![(near, 1, near.counts, far.equal_pairs & near.equal_pairs)],
            width,
        }
    }

    /// At most `size` halves that were not listed before.
    pub fn next_batch(&mut self, size: usize, race: &mut Race) -> Result<Option<Batch>, Stop> {
        let (mut halves, mut traits) = (Vec::new(), Vec::new());
        while halves.len() < size
            && let Some((row, index, counts, pairs)) = self.stack.pop()
        {
            self.path.truncate(index);
            self.path.push(row);
            let Some(choices) = self.choices.get(index - 1) else {
                let start = traits.len();
                traits.extend(self.path[1..].iter().map(|row| row.id));
                traits.extend(indices(pairs).map(|pair| pair as u16));
                halves.push((counts, start..traits.len()));
                continue;
            };
            race.after(choices.len())?;
            // Where the last two rows agree, the next must differ from them.
            let agree = !(self.path[index - 1].ones ^ row.ones) & u16::MAX >> (16 - self.width);
            let no_triple = |next: &&Row| agree & !(next.ones ^ row.ones) == 0;
            for next in choices.iter().filter(no_triple) {
                if self.path.iter().all(|used| used.id != next.id) {
                    let (counts, pairs) = (counts + next.counts, pairs & next.equal_pairs);
                    self.stack.push((next, index + 1, counts, pairs));
                }
            }
        }
        halves.sort_unstable_by_key(|half| half.0);
        Ok((!halves.is_empty()).then_some(Batch { halves, traits }))
    }
}
