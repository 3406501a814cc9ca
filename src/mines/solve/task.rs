//! What is asked of the solver, and what it answers.

use std::sync::Arc;

use super::effort::{EFFORT, Effort};
use super::statistics::Statistics;
use crate::grid::Grid;
use crate::mines::field::Sign;

/// The most cells of one component that can be searched within 2 GiB.
pub const LARGEST_COMPONENT: usize = 1_000_000;

/// Which of the fullest fields is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Whichever fullest field is found soonest.
    Any,
    /// The first fullest field in reading order.
    First,
}

#[derive(Debug, Clone, Copy)]
pub struct Task {
    pub goal: Goal,
    pub threads: usize,
    /// A component with more cells cannot be proved. Under a time limit it is improved until the
    /// time runs out. Without one, the solver stops at once.
    pub largest_component: usize,
    pub effort: Effort,
}

impl Task {
    /// A task that keeps within 2 GiB.
    pub fn new(goal: Goal, threads: usize) -> Self {
        Self {
            goal,
            threads,
            largest_component: LARGEST_COMPONENT,
            effort: EFFORT,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The field is the one that the goal asks for.
    Reached,
    OutOfTime,
    /// A component has more cells than the task allows.
    TooLarge,
}

/// A legal field, and what is proved about it.
pub struct Outcome {
    pub field: Grid<Sign>,
    pub mines: usize,
    /// No legal field holds more mines than this.
    pub bound: usize,
    pub ending: Ending,
    pub statistics: Arc<Statistics>,
}
