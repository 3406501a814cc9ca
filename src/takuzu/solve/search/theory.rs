//! The rules of single lines as a theory for [CDCL](crate::cdcl).
//!
//! A cell is a variable, numbered in reading order, and true means 1. The board's trail and the
//! search's trail hold the same literals in the same order. Whichever is behind copies the other.

use crate::cdcl::{self, Theory, Trail};
use crate::takuzu::cell::Digit;
use crate::takuzu::solve::level::Level;
use crate::takuzu::solve::state::{Literal, Reason, State};

pub struct Board<'a> {
    pub state: &'a mut State,
    /// The length of the board's trail when the search began.
    start: usize,
    /// Per variable, the digit that it held last.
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

    /// Copies to `trail` what the board has gained.
    pub fn export(&self, trail: &mut Trail<Reason>) {
        for &(literal, reason) in &self.state.trail[self.start + trail.literals().len()..] {
            trail.assign(self.encode(literal), cdcl::Reason::Constraint(reason));
        }
    }
}

impl Theory for Board<'_> {
    type Constraint = Reason;

    fn propagate(&mut self, _: cdcl::Literal, trail: &mut Trail<Reason>) -> Result<(), Reason> {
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
            (assignment.position + 1) * u32::from(assignment.level > 0)
        };
        let implied = implied.map(|literal| self.decode(literal));
        let add = |literal| antecedents.push(self.encode(literal));
        self.state.antecedents(implied, reason, age, add);
    }

    fn is_cheap_to_explain(reason: Reason) -> bool {
        matches!(reason, Reason::Triple(_))
    }
}
