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
    /// Whichever is found soonest.
    Any,
    /// The first in reading order.
    First,
}

#[derive(Debug, Clone, Copy)]
pub struct Task {
    pub goal: Goal,
    pub threads: usize,
    /// A larger one is only improved until the time limit, and without one it ends the work.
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
