//! Lexicographic tie-breaking: of equally full states, the one that comes first in reading order.
//!
//! A state's value has 88 low bits to spare. Each stands for a mine in one cell of a *window* of
//! the reading order, and an earlier cell has a higher bit. So of two equally full states, the one
//! with the earlier mines has the higher value. The best filling is then the first fullest one, as
//! far as the window reaches.
//!
//! Once the window's leading cells are decided, it only matters how their patterns of mines
//! compare. So each pattern is replaced by its rank, which takes fewer bits, and the window slides
//! on. It can never pass a cell that was decided outside it, because ties on that cell were broken
//! by chance.

use super::state::{State, TIE_BITS};

/// A wider layer does not slide: sorting it would cost more than another sweep of what is left.
const RANK_BITS: usize = 12;

pub struct TieBreak {
    /// The cell after the window's last.
    end: usize,
    /// Before this cell, the best filling agrees with the first fullest one.
    pub horizon: usize,
    is_decided: Vec<bool>,
    first_undecided: usize,
}

impl TieBreak {
    /// Breaks ties on at most the first `horizon` cells.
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

    /// The most that a mine in `cell` or a later cell can add, now or after the window has slid on.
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

    /// Slides the window on, if that frees enough bits and the layer is cheap to sort.
    pub fn slide(&mut self, buckets: &mut [Vec<State>]) {
        // The low bits belong to cells from the first undecided one on, and have to stay as they
        // are.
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
            let slid = (rank << open_bits | open) << gain;
            state.value += slid - ties(state);
        }
        self.end += gain;
    }
}
