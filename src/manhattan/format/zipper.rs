//! Pairs each eastward street with the southward street that ends at the same crossing.

use super::backlog::Backlog;
use crate::manhattan::city::Pair;

pub struct Zipper {
    cols: usize,
    /// The column of the next crossing.
    col: usize,
    /// The crossings still to come in the top row, which have no street to the north.
    top_row: usize,
    southward: Backlog,
    /// The north weights of the next crossings.
    norths: Vec<i32>,
    pairs: Vec<Pair>,
}

impl Zipper {
    pub fn new(cols: usize, southward: Backlog) -> Self {
        Self {
            cols,
            col: 0,
            top_row: cols,
            southward,
            norths: Vec::new(),
            pairs: Vec::new(),
        }
    }

    /// The crossings up to the one at which the last of `eastward` ends.
    pub fn zip(&mut self, mut eastward: &[i32]) -> &[Pair] {
        // Each row has one crossing more than it has streets.
        self.unpack(2 * eastward.len());
        self.pairs.clear();
        while !eastward.is_empty() {
            if self.col == 0 {
                self.pairs.push([self.norths[self.pairs.len()], 0]);
                self.col = 1;
            }
            let run;
            (run, eastward) = eastward.split_at(eastward.len().min(self.cols - self.col));
            let norths = &self.norths[self.pairs.len()..];
            self.pairs
                .extend(norths.iter().zip(run).map(|(&north, &west)| [north, west]));
            self.col += run.len();
            if self.col == self.cols {
                self.col = 0;
            }
        }
        self.norths.drain(..self.pairs.len());
        &self.pairs
    }

    /// Makes `count` north weights ready, or all that are left.
    fn unpack(&mut self, count: usize) {
        let zeros = self.top_row.min(count.saturating_sub(self.norths.len()));
        self.norths.resize(self.norths.len() + zeros, 0);
        self.top_row -= zeros;
        while self.norths.len() < count && self.southward.pop_into(&mut self.norths) {}
    }
}
