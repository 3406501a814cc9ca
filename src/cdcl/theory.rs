//! The interface through which the search uses a puzzle's own constraints.

use super::literal::Literal;
use super::trail::Trail;

/// Constraints that propagate by their own rules, without being written as clauses. They explain a
/// deduction only when conflict analysis asks for it.
pub trait Theory {
    /// Identifies one constraint.
    type Constraint: Copy;

    /// Assigns what follows from `literal`, or fails with a violated constraint. It is called once
    /// for each literal of the trail, in order.
    fn propagate(
        &mut self,
        literal: Literal,
        trail: &mut Trail<Self::Constraint>,
    ) -> Result<(), Self::Constraint>;

    /// Tells the theory that the trail is about to be cut back to its first `length` literals.
    fn undo(&mut self, length: usize, trail: &Trail<Self::Constraint>);

    /// Adds to `antecedents` the earlier literals of the trail that make `constraint` force
    /// `implied`. If `implied` is `None`, it adds the literals that violate `constraint`.
    fn explain(
        &self,
        constraint: Self::Constraint,
        implied: Option<Literal>,
        trail: &Trail<Self::Constraint>,
        antecedents: &mut Vec<Literal>,
    );

    /// Whether `constraint` is worth explaining just to shorten a learned clause.
    fn is_cheap_to_explain(_constraint: Self::Constraint) -> bool {
        false
    }
}
