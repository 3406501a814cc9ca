//! All that the rules of a level can deduce.
//!
//! Knowing more cells never stops a rule from applying. So the result is the same in whatever order
//! the rules are applied, and it defines a puzzle's level without a word about this code.

use super::marks::Mask;
use super::state::{Fact, Reason, State};
use crate::grid::Grid;
use crate::takuzu::cell::Digit;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Pairs, gaps, and a line that has all of one digit.
    Easy,
    /// Anything else that one line forces, compared with the finished lines in Binairo.
    Medium,
    /// Suppose a digit, and reach a contradiction by the rules above.
    Hard,
}

impl Level {
    pub const NAMED: [(&str, Self); 3] = [
        ("easy", Self::Easy),
        ("medium", Self::Medium),
        ("hard", Self::Hard),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub fn below(self) -> Option<Self> {
        Some(Self::NAMED[(self as usize).checked_sub(1)?].1)
    }
}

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
                        Reason::Twin(line),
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
            let mut supposer = Supposer::new(self);
            for position in Vec::from_iter(self.empty_cells()) {
                // Only a wrong digit can lead to a contradiction.
                let right = Fact::new(position, solution[position]);
                if supposer.refute(self, right.opposite(), |_, _| ()).is_some() {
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

/// The hard rule.
pub struct Supposer {
    /// For each row and digit, the cells that followed from a supposition without contradiction.
    /// Supposing one of those could only lead to less.
    harmless: Vec<[Mask; 2]>,
}

impl Supposer {
    pub fn new(state: &State) -> Self {
        Self {
            harmless: vec![[0; 2]; state.rows.len()],
        }
    }

    /// Supposes `fact` on a settled board. If that leads to a contradiction, gives what `inspect`
    /// makes of it. The board is left as it was.
    pub fn refute<T>(
        &mut self,
        state: &mut State,
        fact: Fact,
        inspect: impl FnOnce(&State, Reason) -> T,
    ) -> Option<T> {
        let (row, col) = fact.position();
        if (state.rows[row].empty & !self.harmless[row][fact.digit as usize]) >> col & 1 == 0 {
            return None;
        }
        let before = state.trail.len();
        state.assign(fact, Reason::Assumed);
        let refutation = state.settle().err().map(|broken| inspect(state, broken));
        if refutation.is_none() {
            for (fact, _) in &state.trail[before..] {
                let (row, col) = fact.position();
                self.harmless[row][fact.digit as usize] |= 1 << col;
            }
        }
        state.undo(before);
        refutation
    }
}
