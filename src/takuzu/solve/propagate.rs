//! Constraint propagation: the rules of single lines, cheapest first, until nothing changes.
//!
//! A rule reads only its own line, so only the lines that changed are looked at again.

use std::mem::take;

use super::level::Level;
use super::marks::indices;
use super::state::{Literal, Reason, State};
use crate::takuzu::cell::{Digit, Line};

impl State {
    /// Fills what the rules of single lines force, up to `level`. A conflict gives its reason.
    pub fn propagate(&mut self, level: Level) -> Result<(), Reason> {
        loop {
            while !self.unchecked_triples.is_empty() {
                for line in take(&mut self.unchecked_triples).lines() {
                    self.avoid_triples(line)?;
                    self.unchecked_balance.insert(line);
                }
            }
            if self.unchecked_balance.is_empty() {
                return Ok(());
            }
            for line in take(&mut self.unchecked_balance).lines() {
                self.keep_balance(line, level)?;
            }
        }
    }

    fn avoid_triples(&mut self, line: Line) -> Result<(), Reason> {
        let (marks, reason) = (self.marks(line), Reason::Triple(line));
        let barring = |digit| marks.pairs(digit) | marks.gaps(digit);
        let (ones, zeros) = (barring(Digit::Zero), barring(Digit::One));
        if marks.triples(Digit::Zero) | marks.triples(Digit::One) != 0 {
            return Err(reason);
        }
        // A cell that must be both becomes 1, and the triple shows when the line comes up again.
        for index in indices(zeros | ones) {
            let digit = Digit::BOTH[(ones >> index & 1) as usize];
            self.assign(Literal::new(line.at(index), digit), reason);
        }
        Ok(())
    }

    fn keep_balance(&mut self, line: Line, level: Level) -> Result<(), Reason> {
        let marks = self.marks(line);
        // A digit that is not ahead has enough left for every other empty cell, so it forces nothing.
        let ahead = Digit::BOTH[usize::from(marks.spare(Digit::One) < marks.spare(Digit::Zero))];
        let reason = Reason::Balance(line, ahead);
        let barred = match level {
            _ if marks.spare(ahead) == marks.spare(ahead.other()) => 0,
            Level::Easy => marks.used_up(ahead),
            _ => marks.reserved(ahead).ok_or(reason)?,
        };
        if self.distinct && marks.empty == 0 && self.twins(line).next().is_some() {
            return Err(Reason::Duplicate(line));
        }
        self.fill(line, barred, ahead.other(), reason);
        Ok(())
    }
}
