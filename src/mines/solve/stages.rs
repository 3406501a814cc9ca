//! The three stages that lead from a field to its answer: presolve, maximise, and find the first.
//!
//! Components are independent, so each stage takes them side by side. Each gain goes into the
//! shared incumbent at once, so that a time limit can print it.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use super::component::Component;
use super::incumbent::Incumbent;
use super::lex_first::{make_first, take_greedy};
use super::maximise::{Maximiser, Unwalked};
use super::pool::Pool;
use super::presolve::{reduce::reduce, split::split};
use super::root::Root;
use super::statistics::Statistics;
use super::task::{Goal, Task};
use super::technique::Context;
use crate::grid::Grid;
use crate::memory;
use crate::mines::field::Sign;

/// Larger components are searched one at a time, so that their memory does not add up.
const LARGEST_SIDE_BY_SIDE: usize = 20_000;

pub struct Stages {
    pub task: Task,
    pub pool: Pool,
    pub deadline: Option<Instant>,
    incumbent: Mutex<Option<Incumbent>>,
    pub statistics: Arc<Statistics>,
}

impl Stages {
    pub fn new(task: Task, deadline: Option<Instant>) -> Self {
        Self {
            task,
            pool: Pool::new(task.threads),
            deadline,
            incumbent: Mutex::default(),
            statistics: Arc::default(),
        }
    }

    /// Fails if the time ran out, or if a component is too large to prove.
    pub fn run(&self, field: Grid<Sign>) -> Option<()> {
        let (start, ends) = (Instant::now(), &self.statistics.stage_ends);
        let end_stage = |stage: usize| ends[stage].get_or_init(|| start.elapsed());

        let roots = self.presolve(field);
        end_stage(0);
        if self.deadline.is_none() && roots.iter().any(|root| self.is_too_large(root)) {
            return None;
        }

        let unwalked = self.maximise(roots)?;
        end_stage(1);

        if self.task.goal == Goal::First {
            let context = self
                .context()
                .shared_by(unwalked.len().min(self.task.threads));
            let cells = |(root, _): &Unwalked| root.component.cells();
            let walked = self.each(unwalked, cells, |it| self.find_first(it, context));
            walked.into_iter().collect::<Option<()>>()?;
            end_stage(2);
        }
        Some(())
    }

    /// Makes the greedy filling the incumbent, and returns the components where it may fall short.
    pub fn presolve(&self, field: Grid<Sign>) -> Vec<Root> {
        let (field, open) = reduce(field, self.task.goal);
        let components = split(&open, |_| None);
        let largest = components.iter().map(Component::cells).max().unwrap_or(0);
        (self.statistics.presolved).get_or_init(|| [open.cells(), components.len(), largest]);
        drop(open);

        let roots = self.pool.map(components, Component::cells, Root::greedy);
        let mut incumbent = Incumbent::new(field);
        for root in &roots {
            incumbent.plant(&root.component, &root.incumbent);
        }
        incumbent.gap = roots.iter().map(Root::gap).sum();
        *self.incumbent() = Some(incumbent);
        // A greedy filling that is a fullest one is also the first, so it needs no walk either.
        roots.into_iter().filter(|root| !root.is_solved()).collect()
    }

    /// Proves the maximum of each component, and returns those that still need the walk.
    fn maximise(&self, roots: Vec<Root>) -> Option<Vec<Unwalked>> {
        let mut maximiser = Maximiser::new(self, roots);
        while !maximiser.open.is_empty() {
            if self.is_late() {
                return None;
            }
            maximiser.share_out_slice();
        }
        Some(maximiser.unwalked)
    }

    fn find_first(&self, (mut root, partition): Unwalked, context: Context) -> Option<()> {
        // The maximum may have been found on pieces of the component, which this root has not seen.
        root.incumbent = self.incumbent().as_ref()?.filling(&root.component);
        if self.is_too_large(&root) {
            take_greedy(&root.component, &mut root.incumbent).then_some(())?;
        } else {
            make_first(&root.component, partition, &mut root.incumbent, context)?;
        }
        self.publish(&root, 0);
        Some(())
    }

    /// Copies the incumbent of one component into that of the whole field.
    pub fn publish(&self, root: &Root, gap_closed: usize) {
        if let Some(incumbent) = &mut *self.incumbent() {
            incumbent.plant(&root.component, &root.incumbent);
            incumbent.gap -= gap_closed;
        }
    }

    /// The incumbent of the whole field. There is none until presolve has ended.
    pub fn incumbent(&self) -> MutexGuard<'_, Option<Incumbent>> {
        self.incumbent.lock().expect("no writer panics")
    }

    pub fn is_late(&self) -> bool {
        self.context().is_late()
    }

    fn is_too_large(&self, root: &Root) -> bool {
        root.component.cells() > self.task.largest_component
    }

    pub fn context(&self) -> Context<'_> {
        let effort = &self.task.effort;
        Context {
            effort,
            pool: &self.pool,
            statistics: &self.statistics,
            work: &self.statistics.work,
            memory: effort.memory.0.min(memory::cap().unwrap_or(usize::MAX) / 2),
            deadline: self.deadline,
        }
    }

    /// Does `work` on each item. The largest come first, so that no thread ends up alone with one.
    pub fn each<T: Send, R: Send>(
        &self,
        mut items: Vec<T>,
        cells: impl Fn(&T) -> usize,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        items.sort_by_cached_key(|item| Reverse(cells(item)));
        let large = items.partition_point(|item| cells(item) > LARGEST_SIDE_BY_SIDE);
        let small = self.pool.map(items.split_off(large), cells, &work);
        items.into_iter().map(work).chain(small).collect()
    }
}
