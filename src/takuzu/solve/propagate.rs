//! Constraint propagation: fills in what the rules of single lines force, until nothing changes.
//!
//! A rule reads only its own line, so only the lines that changed are looked at again. The rule
//! against triples is the cheapest, so it runs to the end before any balance is checked.

use std::mem::take;

use super::level::Level;
use super::line_bits::indices;
use super::state::{Literal, Reason, State};
use crate::takuzu::cell::{Digit, Line};

impl State {
    /// Fills in what the rules of single lines force, using those up to `level`. If a line cannot
    /// be completed, it fails with the rule that is broken.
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
        let (bits, reason) = (self.line(line), Reason::Triple(line));
        // A cell beside a pair of zeros, or between two zeros, must be a 1, and the other way
        // round.
        let barring = |digit| bits.pairs(digit) | bits.gaps(digit);
        let (ones, zeros) = (barring(Digit::Zero), barring(Digit::One));
        if bits.triples(Digit::Zero) | bits.triples(Digit::One) != 0 {
            return Err(reason);
        }
        // A cell that must be both becomes 1. That makes a triple, which the line's next check
        // finds.
        for index in indices(zeros | ones) {
            let digit = Digit::BOTH[(ones >> index & 1) as usize];
            self.assign(Literal::new(line.at(index), digit), reason);
        }
        Ok(())
    }

    fn keep_balance(&mut self, line: Line, level: Level) -> Result<(), Reason> {
        let bits = self.line(line);
        // Only the digit with fewer left can run short. The other one has enough left for every
        // second empty cell, and that is enough to prevent all triples.
        let scarce = Digit::BOTH[usize::from(bits.spare(Digit::One) < bits.spare(Digit::Zero))];
        let reason = Reason::Balance(line, scarce);
        let barred = match level {
            _ if bits.spare(scarce) == bits.spare(scarce.other()) => 0,
            Level::Easy => bits.used_up(scarce),
            _ => bits.reserved(scarce).ok_or(reason)?,
        };
        if self.distinct && bits.empty == 0 && self.lookalikes(line).next().is_some() {
            return Err(Reason::Duplicate(line));
        }
        self.fill(line, barred, scarce.other(), reason);
        Ok(())
    }
}
