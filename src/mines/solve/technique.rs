//! What the [schedule](super::schedule) asks of a technique, and what it gives one to work with.

use std::time::Instant;

use super::component::Filling;
use super::effort::{Effort, Work};
use super::pool::Pool;
use super::statistics::{Counter, Statistics};

pub trait Technique: Send {
    /// Does a little work, and counts it in the context.
    fn step(&mut self, context: Context) -> Report;
}

/// What a technique has to say after a step.
pub enum Report {
    /// It has found nothing yet.
    Searching,
    /// It has found nothing yet, but its end is within reach.
    NearlyDone,
    /// The root has raised its incumbent, or is still lowering its upper bound.
    BoundsTightened,
    /// It has found this legal filling.
    Found(Filling),
    /// No filling has the mines that it was asked for.
    Refuted,
    /// It cannot go on until it is given more memory, or is asked for another number of mines.
    OutOfMemory,
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub effort: &'a Effort,
    pub pool: &'a Pool,
    pub statistics: &'a Statistics,
    /// Where a technique adds up the work that it does.
    pub work: &'a Counter,
    /// The bytes that a diagram, a tree or a tableau may take.
    pub memory: usize,
    /// When to stop. It never decides what is tried, only whether to go on.
    pub deadline: Option<Instant>,
}

impl Context<'_> {
    /// Runs `job`, and tells how much work it was. Other threads may add to the shared counter
    /// meanwhile, so the job gets one of its own.
    pub fn metered<R>(self, job: impl FnOnce(Context) -> R) -> (R, Work) {
        let work = &Counter::default();
        let result = job(Context { work, ..self });
        self.work.add(work.get());
        (result, work.get())
    }

    /// The context for one of so many `jobs` that run at the same time.
    pub fn shared_by(self, jobs: usize) -> Self {
        let memory = self.memory / jobs.max(1);
        Self { memory, ..self }
    }

    pub fn is_late(self) -> bool {
        self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
