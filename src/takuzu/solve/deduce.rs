//! Propagation to a fixed point at each level, with failed-literal probing as the hard rule.
//!
//! Knowing more cells never stops a rule from applying. So the result is the same in whatever order
//! the rules are applied, and it defines a puzzle's level without a word about this code.

use super::level::Level;
use super::marks::Mask;
use super::state::{Literal, Reason, State};
use crate::grid::Grid;
use crate::takuzu::cell::Digit;

impl State {
    /// Applies the easy and the medium rules.
    pub fn settle(&mut self) -> Result<(), Reason> {
        loop {
            self.propagate(Level::Medium)?;
            if !self.distinct {
                return Ok(());
            }
            let known = self.trail.len();
            for line in self.lines() {
                for digit in Digit::BOTH {
                    self.fill(
                        line,
                        self.copying(line, digit),
                        digit.other(),
                        Reason::Duplicate(line),
                    );
                }
            }
            if self.trail.len() == known {
                return Ok(());
            }
        }
    }

    /// Applies the rules of `level` to a board that is part of `solution`, until they find nothing
    /// more or the board is `done`.
    pub fn deduce(&mut self, level: Level, solution: &Grid<Digit>, done: &dyn Fn(&Self) -> bool) {
        let outcome = match level {
            Level::Easy => self.propagate(level),
            _ => self.settle(),
        };
        debug_assert!(outcome.is_ok(), "the solution completes the board");
        let mut known = None;
        while level == Level::Hard && known.replace(self.trail.len()) != Some(self.trail.len()) {
            let mut prober = Prober::new(self);
            for position in Vec::from_iter(self.empty_cells()) {
                // Only a wrong digit can lead to a conflict.
                let right = Literal::new(position, solution[position]);
                if prober.refute(self, right.opposite(), |_, _| ()).is_some() {
                    self.assign(right, Reason::Assumed);
                    self.deduce(Level::Medium, solution, done);
                    if done(self) {
                        return;
                    }
                }
            }
        }
    }
}

/// Failed-literal probing: a literal is false if deciding it propagates to a conflict.
pub struct Prober {
    /// For each row and digit, the cells that a probe implied without a conflict. Probing one of
    /// those would imply no more, so it is skipped.
    implied: Vec<[Mask; 2]>,
}

impl Prober {
    pub fn new(state: &State) -> Self {
        Self {
            implied: vec![[0; 2]; state.rows.len()],
        }
    }

    /// Probes `literal` on a settled board. If that leads to a conflict, gives what `inspect`
    /// makes of it. The board is left as it was.
    pub fn refute<T>(
        &mut self,
        state: &mut State,
        literal: Literal,
        inspect: impl FnOnce(&State, Reason) -> T,
    ) -> Option<T> {
        let (row, col) = literal.position();
        if (state.rows[row].empty & !self.implied[row][literal.digit as usize]) >> col & 1 == 0 {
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
