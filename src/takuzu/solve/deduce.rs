//! Applies the rules of a level until they find nothing more.
//!
//! The hard rule is failed-literal probing: suppose a digit, and propagate. If that ends in a
//! conflict, the cell must hold the other digit.
//!
//! Knowing more cells never stops a rule from applying. So the result is the same in whatever order
//! the rules are applied, and a puzzle's level does not depend on how this code is written.

use super::level::Level;
use super::line_bits::Mask;
use super::state::{Literal, Reason, State};
use crate::grid::Grid;
use crate::takuzu::cell::Digit;

impl State {
    /// Applies the easy and the medium rules until they find nothing more. The board is then
    /// *settled*.
    pub fn settle(&mut self) -> Result<(), Reason> {
        loop {
            self.propagate(Level::Medium)?;
            if !self.distinct {
                return Ok(());
            }
            // Binairo's rule compares a line with other lines, so `propagate` does not cover it.
            let known = self.trail.len();
            for line in self.lines() {
                for digit in Digit::BOTH {
                    let barred = self.forcing_a_copy(line, digit);
                    self.fill(line, barred, digit.other(), Reason::Duplicate(line));
                }
            }
            if self.trail.len() == known {
                return Ok(());
            }
        }
    }

    /// Applies the rules of `level` until they find nothing more, or until `done` says that the
    /// caller knows enough. The board must agree with `solution`.
    pub fn deduce(&mut self, level: Level, solution: &Grid<Digit>, done: &dyn Fn(&Self) -> bool) {
        let outcome = match level {
            Level::Easy => self.propagate(level),
            _ => self.settle(),
        };
        debug_assert!(outcome.is_ok(), "the solution completes the board");
        if level != Level::Hard {
            return;
        }
        // Each round probes every empty cell. A round that fills none is the last.
        loop {
            let known = self.trail.len();
            let mut prober = Prober::new(self);
            for position in Vec::from_iter(self.empty_cells()) {
                // Only a wrong digit can lead to a conflict, so the right one need not be probed.
                let right = Literal::new(position, solution[position]);
                if prober.refute(self, right.opposite(), |_, _| ()).is_some() {
                    self.assign(right, Reason::Assumed);
                    self.deduce(Level::Medium, solution, done);
                    if done(self) {
                        return;
                    }
                }
            }
            if self.trail.len() == known {
                return;
            }
        }
    }
}

/// Failed-literal probing: a literal is false if assuming it leads to a conflict.
pub struct Prober {
    /// For each row and digit, the cells that got that digit during a probe without a conflict.
    /// Probing one of those could only repeat a part of that probe, so it is skipped.
    implied: Vec<[Mask; 2]>,
}

impl Prober {
    pub fn new(state: &State) -> Self {
        Self {
            implied: vec![[0; 2]; state.rows.len()],
        }
    }

    /// Probes `literal` on a settled board. If that leads to a conflict, it calls `inspect` with
    /// the board at that moment, and returns the result. The board is left as it was.
    pub fn refute<T>(
        &mut self,
        state: &mut State,
        literal: Literal,
        inspect: impl FnOnce(&State, Reason) -> T,
    ) -> Option<T> {
        let (row, col) = literal.position();
        let worth_probing = state.rows[row].empty & !self.implied[row][literal.digit as usize];
        if worth_probing >> col & 1 == 0 {
            return None;
        }
        let before = state.trail.len();
        state.assign(literal, Reason::Assumed);
        let refutation = state.settle().err().map(|broken| inspect(state, broken));
        if refutation.is_none() {
            for (literal, _) in &state.trail[before..] {
                let (row, col) = literal.position();
                self.implied[row][literal.digit as usize] |= 1 << col;
            }
        }
        state.undo(before);
        refutation
    }
}
