//! The problem's own constraints, as the search sees them.

use super::literal::Literal;
use super::trail::Trail;

/// Constraints that propagate by their own rules, and give a clause's worth of reasons on demand.
pub trait Theory {
    /// Names one constraint.
    type Constraint: Copy;

    /// Assigns what follows from `literal`, or fails with a violated constraint. It is called once
    /// for each literal of the trail, in order.
    fn propagate(
        &mut self,
        literal: Literal,
        trail: &mut Trail<Self::Constraint>,
    ) -> Result<(), Self::Constraint>;

    /// The trail is about to be cut to `length`.
    fn undo(&mut self, length: usize, trail: &Trail<Self::Constraint>);

    /// Adds to `antecedents` earlier literals of the trail under which `constraint` forces
    /// `implied`, or without one, is violated.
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
