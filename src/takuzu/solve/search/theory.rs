//! Connects the rules of single lines to the general [CDCL](crate::cdcl) search, as its theory.
//!
//! Each cell is a variable, numbered in reading order, and true means 1. The board and the search
//! each have a trail, and both hold the same literals in the same order. When one of them gets
//! ahead, its new literals are copied to the other.

use crate::cdcl::{self, Theory, Trail};
use crate::takuzu::cell::Digit;
use crate::takuzu::solve::level::Level;
use crate::takuzu::solve::state::{Literal, Reason, State};

pub struct Board<'a> {
    pub state: &'a mut State,
    /// The length of the board's trail when the search began.
    start: usize,
    /// For each variable, the digit that it held last.
    pub phases: Vec<Option<Digit>>,
}

impl<'a> Board<'a> {
    pub fn new(state: &'a mut State) -> Self {
        Self {
            start: state.trail.len(),
            phases: vec![None; state.rows.len() * state.cols.len()],
            state,
        }
    }

    pub fn encode(&self, literal: Literal) -> cdcl::Literal {
        let (row, col) = literal.position();
        cdcl::Literal::new(
            row * self.state.cols.len() + col,
            literal.digit == Digit::One,
        )
    }

    fn decode(&self, literal: cdcl::Literal) -> Literal {
        let (cell, cols) = (literal.variable(), self.state.cols.len());
        let digit = Digit::BOTH[usize::from(literal.value())];
        Literal::new((cell / cols, cell % cols), digit)
    }

    /// Copies the board's new literals to the search's `trail`.
    pub fn export(&self, trail: &mut Trail<Reason>) {
        for &(literal, reason) in &self.state.trail[self.start + trail.literals().len()..] {
            trail.assign(self.encode(literal), cdcl::Reason::Constraint(reason));
        }
    }
}

impl Theory for Board<'_> {
    type Constraint = Reason;

    fn propagate(&mut self, _: cdcl::Literal, trail: &mut Trail<Reason>) -> Result<(), Reason> {
        // The board takes all new literals at once, so the calls for the later ones find nothing to
        // do.
        let new = &trail.literals()[self.state.trail.len() - self.start..];
        if new.is_empty() {
            return Ok(());
        }
        for &literal in new {
            self.state.assign(self.decode(literal), Reason::Assumed);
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
        implied: Option<cdcl::Literal>,
        trail: &Trail<Reason>,
        antecedents: &mut Vec<cdcl::Literal>,
    ) {
        let age = |position| {
            let assignment = trail.assignment(self.encode(Literal::new(position, Digit::One)));
            // What holds at level 0 is never undone, which `antecedents` expects as an age of 0.
            match assignment.level {
                0 => 0,
                _ => assignment.position + 1,
            }
        };
        let implied = implied.map(|literal| self.decode(literal));
        let add = |literal| antecedents.push(self.encode(literal));
        self.state.antecedents(implied, reason, age, add);
    }

    fn is_cheap_to_explain(reason: Reason) -> bool {
        matches!(reason, Reason::Triple(_))
    }
}
