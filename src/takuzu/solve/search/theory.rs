//! The rules of single lines as a theory for [CDCL](crate::cdcl).
//!
//! A cell is a variable, numbered in reading order, and true means 1. The board's trail and the
//! search's trail hold the same literals in the same order. Whichever is behind copies the other.

use crate::cdcl::{self, Literal, Theory, Trail};
use crate::takuzu::cell::Digit;
use crate::takuzu::solve::Level;
use crate::takuzu::solve::state::{Fact, Reason, State};

pub struct Lines<'a> {
    pub state: &'a mut State,
    /// The length of the board's trail when the search began.
    pub start: usize,
    /// Per variable, the digit that it held last.
    pub phases: &'a mut [Option<Digit>],
}

impl Lines<'_> {
    pub fn literal(&self, fact: Fact) -> Literal {
        let (row, col) = fact.position();
        Literal::new(row * self.state.cols.len() + col, fact.digit == Digit::One)
    }

    pub fn fact(&self, literal: Literal) -> Fact {
        let (cell, cols) = (literal.variable(), self.state.cols.len());
        let digit = Digit::BOTH[usize::from(literal.value())];
        Fact::new((cell / cols, cell % cols), digit)
    }

    /// Copies to `trail` what the board has gained.
    pub fn export(&self, trail: &mut Trail<Reason>) {
        for &(fact, reason) in &self.state.trail[self.start + trail.literals().len()..] {
            trail.assign(self.literal(fact), cdcl::Reason::Constraint(reason));
        }
    }
}

impl Theory for Lines<'_> {
    type Constraint = Reason;

    fn propagate(&mut self, _: Literal, trail: &mut Trail<Reason>) -> Result<(), Reason> {
        let new = &trail.literals()[self.state.trail.len() - self.start..];
        if new.is_empty() {
            return Ok(());
        }
        for &literal in new {
            self.state.assign(self.fact(literal), Reason::Assumed);
        }
        let outcome = self.state.propagate(Level::Medium);
        self.export(trail);
        outcome
    }

    fn undo(&mut self, length: usize, trail: &Trail<Reason>) {
        for literal in &trail.literals()[length..] {
            self.phases[literal.variable()] = Some(Digit::BOTH[usize::from(literal.value())]);
        }
        self.state.undo(self.start + length);
    }

    fn explain(
        &self,
        reason: Reason,
        implied: Option<Literal>,
        trail: &Trail<Reason>,
        antecedents: &mut Vec<Literal>,
    ) {
        let age = |position| {
            let assignment = trail.assignment(self.literal(Fact::new(position, Digit::One)));
            (assignment.position + 1) * u32::from(assignment.level > 0)
        };
        let implied = implied.map(|literal| self.fact(literal));
        let add = |fact| antecedents.push(self.literal(fact));
        self.state.causes(implied, reason, age, add);
    }

    fn is_cheap_to_explain(reason: Reason) -> bool {
        matches!(reason, Reason::Triple(_))
    }
}
