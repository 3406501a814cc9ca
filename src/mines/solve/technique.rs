//! What the [schedule](super::schedule) asks of a technique, and gives it to work with.

use super::component::Filling;
use super::effort::Effort;
use super::gate::Pass;
use super::pool::Pool;
use super::statistics::{Counter, Statistics};

pub trait Technique: Send {
    /// Does a little work, and counts it in the context.
    fn step(&mut self, context: Context) -> Gain;
}

pub enum Gain {
    Nothing,
    /// The end has come within reach.
    Progress,
    /// The root has tightened its own bounds.
    Bounds,
    /// A legal filling.
    Filling(Filling),
    /// No filling has the mines that were asked for.
    Refutation,
    /// It has met a limit, and cannot go on.
    Impasse,
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub effort: &'a Effort,
    pub pool: &'a Pool,
    pub statistics: &'a Statistics,
    pub work: &'a Counter,
    pub memory: &'a Pass<'a>,
}
