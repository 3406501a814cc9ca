//! Finds the fullest field, by branch and bound and the techniques that make it fast.
//!
//! Start with [`branch_and_bound`], which is the algorithm of the exercise. The other modules make
//! its tree smaller, often so small that no node is left. Each opens with why it is safe.
//!
//! | Module | Job |
//! |---|---|
//! | [`presolve`] | decides the easy cells, and splits the rest into independent components |
//! | [`bound`] | upper bounds: counting, and the linear relaxation with cuts |
//! | [`heuristic`] | finds good fillings early, so that more is pruned |
//! | [`probe`] | a short clause-learning search for a given number of mines |
//! | [`diagram`] | dynamic programming, for regular fields on which the bounds are weak |
//! | [`simplex`] | solves the relaxation exactly, and quickly again after a small change |
//! | [`partition`] | divides a large component into blocks that can be searched one at a time |
//! | [`lex_first`] | goes from some fullest filling to the first one in reading order |
//!
//! [`stages`] runs these on a field, and [`schedule`] gives them their turns on one component.
//! [`effort`] says how much each may do. No choice depends on a clock, or on which thread is first.

mod bound;
mod branch_and_bound;
mod component;
mod diagram;
mod effort;
mod heuristic;
mod incumbent;
mod job;
mod lex_first;
mod lists;
mod maximise;
mod partition;
mod pool;
mod presolve;
mod probe;
mod root;
mod schedule;
mod simplex;
mod stages;
mod statistics;
mod subproblem;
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
