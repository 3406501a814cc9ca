//! The fullest field, by [branch and bound](branch_and_bound).
//!
//! That file is the exercise. The others make it faster, and each opens with why it is safe:
//!
//! | Module | Job |
//! |---|---|
//! | [`presolve`] | decides the easy cells, and splits the rest into independent components |
//! | [`bound`] | upper bounds: counting, and the linear relaxation with cuts |
//! | [`heuristic`] | good fillings early, so that more is pruned |
//! | [`probe`] | a short clause-learning search for a given number of mines |
//! | [`diagram`] | dynamic programming, for regular fields on which the bounds are weak |
//! | [`lex_first`] | from some optimum to the first in reading order |
//!
//! [`stages`] runs these on a field, [`schedule`] gives them their turns on one component, and
//! [`effort`] says how much each may do. No choice depends on a clock, or on which thread comes first.

mod bound;
mod branch_and_bound;
mod component;
mod diagram;
mod effort;
mod gate;
mod heuristic;
mod incumbent;
mod lex_first;
mod lists;
mod pool;
mod presolve;
mod probe;
mod root;
mod schedule;
mod stages;
mod statistics;
mod supervise;
mod task;
mod technique;
#[cfg(test)]
mod tests;
mod trace;
mod tree;

pub use pool::cores;
pub use supervise::solve;
pub use task::{Ending, Goal, LARGEST_COMPONENT, Outcome, Task};
pub use trace::{Step, Trace, trace};
