//! Counts row after row, without visiting solutions.
//!
//! The rows above matter to the rows below only through the state of each column's
//! [automaton](super::automaton). So all ways to fill the first rows that end in the same states
//! are merged into one *frontier* with a count. Equal lines cannot be told apart this way.

use super::automaton::{Automaton, Moves};
use super::counts::{Counts, Frontier};
use super::natural::Natural;
use crate::takuzu::solve::marks::Marks;
use crate::takuzu::solve::state::State;
use crate::watch::Watch;

/// Two rows' worth stay under 1 GiB.
const MOST_FRONTIERS: usize = 8_000_000;
const MOST_WAYS: usize = 1_000_000;
const FRONTIERS_BETWEEN_CHECKS: usize = 256;

pub struct Sweep {
    rows: Vec<Automaton>,
    cols: Vec<Automaton>,
    pub rows_done: usize,
    counts: Counts,
}

impl Sweep {
    /// Sweeps along the longer side. `None` if some line cannot be completed.
    pub fn new(state: &State) -> Option<Self> {
        let (mut rows, mut cols) = (&state.rows, &state.cols);
        if cols.len() > rows.len() {
            (rows, cols) = (cols, rows);
        }
        let automata = |lines: &[Marks], length| -> Option<Vec<_>> {
            lines
                .iter()
                .map(|marks| Automaton::new(marks, length))
                .collect()
        };
        let mut counts = Counts::new();
        counts.add(0, &Natural::new(1));
        Some(Self {
            rows: automata(rows, cols.len())?,
            cols: automata(cols, rows.len())?,
            rows_done: 0,
            counts,
        })
    }

    pub fn frontiers(&self) -> usize {
        self.counts.len()
    }

    /// The number of solutions, once every row is done.
    pub fn total(&self) -> Option<Natural> {
        (self.rows_done == self.rows.len()).then(|| self.counts.get(0))
    }

    /// Adds a row. `None` if that takes too much memory or time.
    pub fn advance(mut self, watch: &Watch) -> Option<Self> {
        let row = self.rows_done;
        let widths: Vec<_> = self
            .cols
            .iter()
            .map(|col| (col.bits(row), col.bits(row + 1)))
            .collect();
        if widths.iter().map(|(_, next)| next).sum::<u32>() >= Frontier::BITS {
            return None;
        }
        let (mut counts, mut ways) = (Counts::new(), Ways::default());
        for (nth, (mut frontier, count)) in self.counts.drain().enumerate() {
            let mut shift = 0;
            ways.restart();
            for ((col, in_row), &(bits, next_bits)) in
                self.cols.iter().zip(&self.rows[row].0).zip(&widths)
            {
                let in_column = col.0[row][frontier as usize & ((1 << bits) - 1)];
                ways.extend(in_row, in_column, shift)?;
                frontier >>= bits;
                shift += next_bits;
            }
            for &(next, _) in &ways.current[..ways.len] {
                counts.add(next, &count);
            }
            if nth % FRONTIERS_BETWEEN_CHECKS == 0 || ways.len > FRONTIERS_BETWEEN_CHECKS {
                watch
                    .check()
                    .ok()
                    .filter(|()| counts.len() <= MOST_FRONTIERS)?;
                watch.report(|| format!("counting row {} of {}", row + 1, self.rows.len()));
            }
        }
        self.counts = counts;
        self.rows_done += 1;
        Some(self)
    }
}

/// The ways to fill the first cells of a row under one frontier: for each, the start of the next
/// frontier and the row's own state.
#[derive(Default)]
struct Ways {
    current: Vec<(Frontier, u8)>,
    len: usize,
    next: Vec<(Frontier, u8)>,
}

impl Ways {
    fn restart(&mut self) {
        self.current.resize(self.current.len().max(1), (0, 0));
        (self.current[0], self.len) = ((0, 0), 1);
    }

    /// Adds a cell, whose column's state goes at bit `shift`. `None` if there are too many ways.
    fn extend(&mut self, in_row: &[Moves], in_column: Moves, shift: u32) -> Option<()> {
        self.next.resize(self.next.len().max(2 * self.len), (0, 0));
        let parts = in_column.map(|state| Frontier::from(state.unwrap_or(0)) << shift);
        let mut len = 0;
        for &(frontier, state) in &self.current[..self.len] {
            // Writing each way and counting just the legal ones leaves no branch to mispredict.
            for (digit, state) in in_row[usize::from(state)].into_iter().enumerate() {
                self.next[len] = (frontier | parts[digit], state.unwrap_or(0));
                len += usize::from(state.is_some() & in_column[digit].is_some());
            }
        }
        std::mem::swap(&mut self.current, &mut self.next);
        self.len = len;
        (len <= MOST_WAYS).then_some(())
    }
}
