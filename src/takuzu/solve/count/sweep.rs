//! Counts row after row, without visiting solutions.
//!
//! The rows above matter to the rows below only through the state of each column's
//! [automaton](super::automaton). So all ways to fill the first rows that end in the same states
//! are merged into one *frontier* with a count. Equal lines cannot be told apart this way.

use super::automaton::Automaton;
use super::counts::{Counts, Frontier};
use super::natural::Natural;
use crate::takuzu::solve::marks::Marks;
use crate::takuzu::solve::state::State;
use crate::watch::Watch;

/// Two rows' worth stay under 1 GiB.
const MOST_FRONTIERS: usize = 8_000_000;
const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;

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
        if self.cols.iter().map(|col| col.bits(row + 1)).sum::<u32>() >= Frontier::BITS {
            return None;
        }
        let mut filler = RowFiller {
            row: &self.rows[row],
            choices: Vec::new(),
            count: Natural::default(),
            counts: Counts::new(),
            steps: 0,
            watch,
        };
        let widths: Vec<_> = self
            .cols
            .iter()
            .map(|col| (col.bits(row), col.bits(row + 1)))
            .collect();
        for (mut frontier, count) in self.counts.drain() {
            let mut shift = 0;
            filler.choices.clear();
            for (col, &(bits, next_bits)) in self.cols.iter().zip(&widths) {
                let moves = col.0[row][frontier as usize & ((1 << bits) - 1)];
                filler
                    .choices
                    .push(moves.map(|next| Some(Frontier::from(next?) << shift)));
                frontier >>= bits;
                shift += next_bits;
            }
            filler.count = count;
            filler.fill(0, 0, 0)?;
            watch.report(|| format!("counting row {} of {}", row + 1, self.rows.len()));
        }
        self.counts = filler.counts;
        self.rows_done += 1;
        Some(self)
    }
}

/// Fills one row in every way that a frontier allows.
struct RowFiller<'a> {
    row: &'a Automaton,
    /// For each column and digit, its part of the next frontier.
    choices: Vec<[Option<Frontier>; 2]>,
    /// The ways to reach this frontier, and to reach each next one.
    count: Natural,
    counts: Counts,
    steps: u64,
    watch: &'a Watch,
}

impl RowFiller<'_> {
    fn fill(&mut self, col: usize, state: u8, frontier: Frontier) -> Option<()> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS)
            && (self.watch.check().is_err() || self.counts.len() > MOST_FRONTIERS)
        {
            return None;
        }
        let Some(&choices) = self.choices.get(col) else {
            self.counts.add(frontier, &self.count);
            return Some(());
        };
        for (next, part) in self.row.0[col][usize::from(state)].into_iter().zip(choices) {
            if let (Some(next), Some(part)) = (next, part) {
                self.fill(col + 1, next, frontier | part)?;
            }
        }
        Some(())
    }
}
