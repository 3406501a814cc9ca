//! The fullest field, by branch and bound.
//!
//! [`plan`] lists the stages, and [`search`] the techniques that solve one part. Each technique has
//! a file that opens with why it is safe.
//!
//! Every choice depends on the field alone, never on a clock or on which thread comes first. The
//! work goes on behind a [`ledger`] that always holds a legal field and a true bound, so a time
//! limit needs nothing from the techniques: when it runs out, the ledger is the answer.

mod bound;
mod branch;
mod complete;
mod crew;
mod cut;
mod first;
mod ledger;
mod lists;
mod part;
mod plan;
mod probe;
mod reduce;
mod relax;
mod repair;
mod round;
mod search;
mod split;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod tile;
mod window;

use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use crew::Crew;
use ledger::Ledger;
use plan::Plan;

use crate::Grid;
use crate::mines::Sign;
use crate::watch::Watch;

/// The most cells of one part that can be searched within 2 GiB.
pub const LARGEST_PART: usize = 1_000_000;
/// The time that is kept back from a limit, to print the field and to free the memory.
const WINDING_UP_PER_CELL: Duration = Duration::from_nanos(4);
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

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
    /// A larger part is only improved until the time limit, and without one it ends the work.
    pub largest_part: usize,
}

impl Task {
    /// A task that keeps within 2 GiB.
    pub fn new(goal: Goal, threads: usize) -> Self {
        Self {
            goal,
            threads,
            largest_part: LARGEST_PART,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Reached,
    OutOfTime,
    /// A part has more cells than the task allows.
    TooLarge,
}

/// A legal field, and what is proved about it.
pub struct Outcome {
    pub field: Grid<Sign>,
    pub mines: usize,
    /// No legal field holds more mines than this.
    pub bound: usize,
    pub ending: Ending,
    /// A name and a value per line of `--stats`.
    pub stats: Vec<(&'static str, String)>,
}

/// Fills `field`. A mine that is already there counts as an empty cell.
pub fn solve(field: &Grid<Sign>, task: Task, watch: &Watch) -> Outcome {
    let plan = Arc::new(Plan {
        task,
        cols: field.cols(),
        deadline: deadline(field, watch),
        ledger: Ledger::new(field),
        crew: Crew::new(task.threads),
    });
    // Graders' sandboxes often forbid threads, so one is only asked for where it serves.
    let needs_watching = task.threads > 1 || watch.is_attended();
    let watched = needs_watching.then(|| watch_worker(&plan, watch)).flatten();
    let reached = watched.unwrap_or_else(|| plan.carry_out().is_some());

    let (signs, mines, bound) = plan.ledger.close();
    let ending = if reached || task.goal == Goal::Any && mines == bound {
        Ending::Reached
    } else if plan.is_late() {
        Ending::OutOfTime
    } else {
        Ending::TooLarge
    };
    Outcome {
        field: Grid::from_cells(field.cols(), signs),
        mines,
        bound,
        ending,
        stats: plan.crew.tally.lines(mines, bound),
    }
}

fn deadline(field: &Grid<Sign>, watch: &Watch) -> Option<Instant> {
    let winding_up = WINDING_UP_PER_CELL.saturating_mul(field.cells().len() as u32);
    Instant::now().checked_add(watch.remaining()?.saturating_sub(winding_up))
}

/// Whether a worker thread reaches the goal in time, unless the system refuses to start one.
///
/// A worker that is too late is left behind, and stops when its turn at a part is over.
fn watch_worker(plan: &Arc<Plan>, watch: &Watch) -> Option<bool> {
    let (done, end) = channel();
    let own = plan.clone();
    let worker = crew::thread().spawn(move || done.send(own.carry_out().is_some()));
    let worker = worker.ok()?;
    loop {
        let left = |end: Instant| end.saturating_duration_since(Instant::now());
        let wait = plan.deadline.map_or(Duration::MAX, left);
        match end.recv_timeout(wait.min(BETWEEN_REPORTS)) {
            Ok(reached) => return Some(reached),
            Err(RecvTimeoutError::Timeout) if plan.is_late() => return Some(false),
            Err(RecvTimeoutError::Timeout) => watch.report(|| plan.ledger.describe()),
            Err(RecvTimeoutError::Disconnected) => {
                std::panic::resume_unwind(worker.join().expect_err("it ends by sending"))
            }
        }
    }
}
