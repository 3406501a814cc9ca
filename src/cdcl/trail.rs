//! The trail: the literals that are true so far, in order, each with its level and its reason.

use super::literal::Literal;

/// The clause or constraint that forced a literal, or that a conflict violates.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason<C> {
    /// A decision, or a literal that is fixed for good.
    None,
    Clause(u32),
    Constraint(C),
}

/// When and why a variable got its value.
#[derive(Clone, Copy)]
pub struct Assignment<C> {
    /// The number of decisions that were in force. Level 0 is never undone.
    pub level: u32,
    /// Its index in the trail.
    pub position: u32,
    pub reason: Reason<C>,
}

pub struct Trail<C> {
    literals: Vec<Literal>,
    /// Indexed by literal.
    is_true: Vec<bool>,
    /// Indexed by variable.
    assignments: Vec<Assignment<C>>,
    /// The index in `literals` of each decision.
    decisions: Vec<usize>,
    /// How many literals, from the start, have been handed out for propagation.
    propagated: usize,
}

impl<C: Copy> Trail<C> {
    pub(super) fn new(variables: usize) -> Self {
        let unassigned = Assignment {
            level: 0,
            position: 0,
            reason: Reason::None,
        };
        Self {
            literals: Vec::new(),
            is_true: vec![false; 2 * variables],
            assignments: vec![unassigned; variables],
            decisions: Vec::new(),
            propagated: 0,
        }
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn propagated(&self) -> &[Literal] {
        &self.literals[..self.propagated]
    }

    /// The literals of the levels higher than `level`.
    pub fn above(&self, level: usize) -> &[Literal] {
        let start = self.decisions.get(level);
        start.map_or(&[], |&start| &self.literals[start..])
    }

    pub fn level(&self) -> usize {
        self.decisions.len()
    }

    pub fn is_true(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    pub fn is_unassigned(&self, literal: Literal) -> bool {
        !(self.is_true(literal) | self.is_true(!literal))
    }

    pub fn value(&self, variable: usize) -> Option<bool> {
        let positive = Literal::new(variable, true);
        (!self.is_unassigned(positive)).then(|| self.is_true(positive))
    }

    /// When and why the variable of `literal` last got a value. The level is 0 if it never had one.
    pub fn assignment(&self, literal: Literal) -> Assignment<C> {
        self.assignments[literal.variable()]
    }

    /// Opens a new level with the unassigned `literal`.
    pub fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.literals.len());
        self.assign(literal, Reason::None);
    }

    /// Makes the unassigned `literal` true.
    pub fn assign(&mut self, literal: Literal, reason: Reason<C>) {
        self.assignments[literal.variable()] = Assignment {
            level: self.decisions.len() as u32,
            position: self.literals.len() as u32,
            reason,
        };
        self.is_true[literal.index()] = true;
        self.literals.push(literal);
    }

    pub(super) fn next_to_propagate(&mut self) -> Option<Literal> {
        let literal = *self.literals.get(self.propagated)?;
        self.propagated += 1;
        Some(literal)
    }

    /// Undoes the levels higher than `level`. There must be at least one.
    pub(super) fn backjump(&mut self, level: usize) {
        self.propagated = self.decisions[level];
        self.decisions.truncate(level);
        for literal in self.literals.drain(self.propagated..) {
            self.is_true[literal.index()] = false;
        }
    }
}
