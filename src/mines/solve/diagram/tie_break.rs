//! Lexicographic tie-breaking: of equally full states, the one that comes first in reading order.
//!
//! Each cell in a window of the reading order has a bit in a state's value, the earliest the
//! highest. So the best path is the first fullest filling as far as the window reaches.
//!
//! Once the window's leading cells are decided, only the order of their patterns matters. Replacing
//! each pattern by its rank frees bits, and the window slides on. It can never pass a cell that was
//! decided outside it, because ties on that cell were broken by chance.

use super::state::{State, TIE_BITS};

/// A wider layer does not slide: sorting it would cost more than another sweep of what is left.
const RANK_BITS: usize = 12;

pub struct TieBreak {
    /// The cell after the window's last.
    end: usize,
    /// The cells before this one are right in the best path.
    pub horizon: usize,
    is_decided: Vec<bool>,
    first_undecided: usize,
}

impl TieBreak {
    /// Minds at most the first `horizon` cells.
    pub fn new(cells: usize, horizon: usize) -> Self {
        Self {
            end: TIE_BITS as usize,
            horizon,
            is_decided: vec![false; cells],
            first_undecided: 0,
        }
    }

    /// What a mine in `cell` adds to a value.
    pub fn weight(&self, cell: usize) -> i128 {
        if cell < self.end.min(self.horizon) {
            1 << (self.end - 1 - cell)
        } else {
            0
        }
    }

    /// No mine in `cell` or a later one is worth more, also after the window slides.
    pub fn greatest_weight_from(&self, cell: usize) -> i128 {
        self.weight(cell).max((cell < self.horizon).into())
    }

    pub fn decide(&mut self, cell: usize) {
        self.is_decided[cell] = true;
        if cell >= self.end {
            self.horizon = self.horizon.min(cell);
        }
        while self.is_decided.get(self.first_undecided) == Some(&true) {
            self.first_undecided += 1;
        }
    }

    pub fn slide(&mut self, buckets: &mut [Vec<State>]) {
        let open_bits = self.end.saturating_sub(self.first_undecided);
        let gain = (TIE_BITS as usize - open_bits).saturating_sub(RANK_BITS);
        if gain < RANK_BITS
            || self.end >= self.horizon
            || buckets.iter().map(Vec::len).sum::<usize>() > 1 << RANK_BITS
        {
            return;
        }
        let ties = |state: &State| state.value & ((1 << TIE_BITS) - 1);
        let mut patterns: Vec<i128> = buckets
            .iter()
            .flatten()
            .map(|state| ties(state) >> open_bits)
            .collect();
        patterns.sort_unstable();
        for state in buckets.iter_mut().flatten() {
            let (pattern, open) = (ties(state) >> open_bits, ties(state) % (1 << open_bits));
            let rank = patterns.partition_point(|&other| other < pattern) as i128;
            state.value += ((rank << open_bits | open) << gain) - ties(state);
        }
        self.end += gain;
    }
}
