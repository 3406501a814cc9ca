//! The stages that lead from a field to its answer: presolve, maximise, and find the first.
//!
//! Components are independent, so each stage takes them side by side. Each gain goes into the
//! shared incumbent at once.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, MutexGuard, Once};
use std::time::Instant;

use super::component::Component;
use super::effort::Work;
use super::gate::{Gate, Pass};
use super::heuristic::{rounding::round, tiles};
use super::incumbent::Incumbent;
use super::lex_first::{make_first, take_greedy};
use super::pool::Pool;
use super::presolve::{again::reduce_for_any, reduce::reduce, split::split};
use super::root::Root;
use super::schedule::Search;
use super::statistics::Statistics;
use super::task::{Goal, Task};
use super::technique::Context;
use crate::grid::Grid;
use crate::memory;
use crate::mines::field::Sign;

/// Larger components are searched one at a time, so that their memory does not add up.
const LARGEST_SIDE_BY_SIDE: usize = 20_000;

pub struct Stages {
    task: Task,
    gate: Gate,
    pub pool: Pool,
    pub deadline: Option<Instant>,
    incumbent: Mutex<Option<Incumbent>>,
    pub statistics: Arc<Statistics>,
}

impl Stages {
    pub fn new(task: Task, deadline: Option<Instant>) -> Self {
        Self {
            task,
            gate: Gate::default(),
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
        let (mut open, mut to_walk) = (self.presolve(field), Vec::new());
        end_stage(0);
        if self.task.goal == Goal::First {
            // The cuts up to the first stall solve most components, and serve the walk too.
            to_walk = self.maximise(open, 1)?;
            to_walk.retain(|root| root.component.cells() > self.task.effort.largest_to_count);
            let stalled = to_walk.iter().filter(|root| !root.is_solved());
            open = stalled.flat_map(|root| self.reduce_further(root)).collect();
        }
        self.maximise(open, usize::MAX)?;
        end_stage(1);
        if self.task.goal == Goal::First {
            let walked = self.each(to_walk, |root, context| self.find_first(root, context));
            walked.into_iter().collect::<Option<()>>()?;
            end_stage(2);
        }
        Some(())
    }

    /// The components on which the greedy filling may not be optimal.
    fn presolve(&self, field: Grid<Sign>) -> Vec<Root> {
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
        roots.into_iter().filter(|root| !root.is_solved()).collect()
    }

    /// The maximum needs no first optimum, so it is proved on the little that `--any` would leave.
    fn reduce_further(&self, root: &Root) -> Vec<Root> {
        let (filling, pieces) = reduce_for_any(&root.component, |_| None);
        let hints: Vec<f32> = root.incumbent.iter().map(|&mine| mine.into()).collect();
        let keep = |piece: Component| Root::new(round(&piece, &piece.take_from(&hints)), piece);
        let pieces: Vec<Root> = pieces.into_iter().map(keep).collect();
        if let Some(incumbent) = &mut *self.incumbent() {
            incumbent.plant(&root.component, &filling);
            incumbent.gap -= root.gap();
            for piece in &pieces {
                incumbent.plant(&piece.component, &piece.incumbent);
                incumbent.gap += piece.gap();
            }
        }
        pieces
    }

    /// Searches each component until it is solved, or has stalled so many times. Under a deadline
    /// they get a growing amount of work each, so that it finds none of them neglected.
    fn maximise(&self, mut open: Vec<Root>, stalls: usize) -> Option<Vec<Root>> {
        let (mut ended, mut work) = (Vec::new(), self.task.effort.shortest_turn);
        let is_ended = |root: &Root| root.is_solved() || root.stalls >= stalls;
        while !open.is_empty() {
            let has_deadline = self.deadline.is_some();
            if self.is_late() || !has_deadline && open.iter().any(|root| self.is_too_large(root)) {
                return None;
            }
            if !has_deadline || open.len() == 1 {
                work = Work::MAX;
            }
            open = self.each(open, |root, context| {
                let mut search = Search::new(root);
                while !is_ended(&search.root) && context.work.get() < work && !self.is_late() {
                    self.take_turn(&mut search, context);
                }
                search.root
            });
            ended.extend(open.extract_if(.., |root| is_ended(root)));
            work = work.saturating_mul(2);
        }
        Some(ended)
    }

    fn take_turn(&self, search: &mut Search, context: Context) {
        let before = (search.root.cutoff, search.root.gap());
        if self.is_too_large(&search.root) {
            tiles::improve(&mut search.root, self.task.largest_component, context);
        } else {
            search.turn(&Vec::new(), context);
        }
        if before != (search.root.cutoff, search.root.gap()) {
            self.publish(&search.root, before.1 - search.root.gap());
        }
    }

    fn find_first(&self, mut root: Root, context: Context) -> Option<()> {
        if self.is_late() {
            return None;
        }
        root.incumbent = self.incumbent().as_ref()?.filling(&root.component);
        if self.is_too_large(&root) {
            take_greedy(&root.component, &mut root.incumbent).then_some(())?;
        } else {
            make_first(&root.component, &mut root.incumbent, context);
        }
        self.publish(&root, 0);
        Some(())
    }

    fn publish(&self, root: &Root, gap_closed: usize) {
        if let Some(incumbent) = &mut *self.incumbent() {
            incumbent.plant(&root.component, &root.incumbent);
            incumbent.gap -= gap_closed;
        }
    }

    /// Empty until presolve has ended.
    pub fn incumbent(&self) -> MutexGuard<'_, Option<Incumbent>> {
        self.incumbent.lock().expect("no writer panics")
    }

    pub fn is_late(&self) -> bool {
        self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    fn is_too_large(&self, root: &Root) -> bool {
        root.component.cells() > self.task.largest_component
    }

    /// The largest come first, so that no thread ends up alone with one.
    fn each<R: Send>(
        &self,
        mut roots: Vec<Root>,
        job: impl Fn(Root, Context) -> R + Sync,
    ) -> Vec<R> {
        let (effort, gate) = (&self.task.effort, &self.gate);
        let bytes = effort
            .diagram_memory
            .min(memory::cap().unwrap_or(usize::MAX) / 2);
        let job = |root| {
            let (work, entered) = (&Default::default(), Once::new());
            let context = Context {
                effort,
                pool: &self.pool,
                statistics: &self.statistics,
                work,
                memory: &Pass {
                    gate,
                    bytes,
                    entered,
                },
            };
            let result = job(root, context);
            self.statistics.work.add(work.get());
            result
        };
        let cells = |root: &Root| root.component.cells();
        roots.sort_by_cached_key(|root| Reverse(cells(root)));
        let large = roots.partition_point(|root| cells(root) > LARGEST_SIDE_BY_SIDE);
        let small = self.pool.map(roots.split_off(large), cells, job);
        roots.into_iter().map(job).chain(small).collect()
    }
}
