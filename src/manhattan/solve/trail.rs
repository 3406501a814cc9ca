//! One bit per crossing, in reading order: 1 if its best route arrives from the west.

use crate::manhattan::route::Step;

const WORD: usize = u64::BITS as usize;

/// Each word is filled from its highest bit down.
#[derive(Default)]
pub struct Trail {
    words: Vec<u64>,
    crossings: usize,
}

impl Trail {
    /// How many bits the next [`Self::push`] can take.
    pub fn room(&self) -> usize {
        WORD - self.crossings % WORD
    }

    /// Appends the lowest `count` of `bits`, highest first.
    #[inline]
    pub fn push(&mut self, bits: u64, count: usize) {
        if self.room() == WORD {
            if self.words.len() == self.words.capacity() {
                // Doubling could ask for twice the memory that the largest city needs.
                self.words.reserve_exact(self.words.len() / 8 + 64);
            }
            self.words.push(0);
        }
        self.words[self.crossings / WORD] |= bits << (self.room() - count);
        self.crossings += count;
    }

    /// The steps that lead to the last crossing of a city that is `cols` wide.
    pub fn trace_back(&self, cols: usize) -> Vec<Step> {
        let mut steps = Vec::with_capacity(self.crossings / cols + cols);
        let mut at = self.crossings - 1;
        while at > 0 {
            let from_west = (self.words[at / WORD] << (at % WORD)) >> (WORD - 1) == 1;
            steps.push(if from_west { Step::East } else { Step::South });
            at -= if from_west { 1 } else { cols };
        }
        steps.reverse();
        steps
    }
}
