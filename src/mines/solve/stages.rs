//! The stages that lead from a field to its answer: presolve, maximise, and find the first.
//!
//! Components are independent, so each stage takes them side by side. Each gain goes into the
//! shared incumbent at once.

use std::cmp::Reverse;
use std::time::Instant;

use super::component::Component;
use super::context::Context;
use super::heuristic::tiles;
use super::incumbent::{Incumbent, SharedIncumbent};
use super::lex_first::{make_first, take_greedy};
use super::pool::Pool;
use super::presolve::{reduce::reduce, split::split};
use super::root::Root;
use super::search::Search;
use super::statistics::Recorder;
use super::task::{Goal, Task};
use crate::grid::Grid;
use crate::memory;
use crate::mines::field::Sign;

/// Larger components are searched one at a time, so that their memory does not add up.
const LARGEST_SIDE_BY_SIDE: usize = 20_000;
/// The bytes for all decision diagrams together, and the cells from which one can grow large.
const DIAGRAM_MEMORY: usize = 1500 << 20;
const CELLS_FOR_A_WIDE_DIAGRAM: usize = 250;

pub struct Stages {
    task: Task,
    pub pool: Pool,
    pub deadline: Option<Instant>,
    pub incumbent: SharedIncumbent,
    pub recorder: Recorder,
}

impl Stages {
    pub fn new(task: Task, deadline: Option<Instant>) -> Self {
        Self {
            task,
            pool: Pool::new(task.threads),
            deadline,
            incumbent: SharedIncumbent::default(),
            recorder: Recorder::default(),
        }
    }

    /// Fails if the time ran out, or if a component is too large to prove.
    pub fn run(&self, field: Grid<Sign>) -> Option<()> {
        let start = Instant::now();
        let end_stage =
            |stage: usize| self.recorder.stage_ends[stage].get_or_init(|| start.elapsed());
        let searches = self.presolve(field);
        end_stage(0);
        let context = self.context(&searches);
        let solved = self.maximise(searches, context)?;
        end_stage(1);
        if self.task.goal == Goal::First {
            self.find_first(solved, context)?;
            end_stage(2);
        }
        Some(())
    }

    /// A search for each component on which the greedy filling may not be optimal.
    fn presolve(&self, field: Grid<Sign>) -> Vec<Search> {
        let (field, open) = reduce(field, self.task.goal);
        let components = split(&open, |_| None);
        let largest = components.iter().map(Component::cells).max().unwrap_or(0);
        (self.recorder.presolved).get_or_init(|| [open.cells(), components.len(), largest]);
        drop(open);

        let roots = self.pool.map(components, Component::cells, Root::greedy);
        let mut incumbent = Incumbent::new(field);
        roots
            .iter()
            .for_each(|root| incumbent.plant(&root.component, &root.incumbent));
        incumbent.gap = roots.iter().map(Root::gap).sum();
        *self.incumbent.lock() = Some(incumbent);
        let unsolved = roots.into_iter().filter(|root| !root.is_solved());
        unsolved
            .map(|root| Search::new(root, self.task.goal))
            .collect()
    }

    /// Under a deadline the components take turns, so that it finds none of them neglected.
    fn maximise(&self, mut searches: Vec<Search>, context: Context) -> Option<Vec<Search>> {
        let has_deadline = self.deadline.is_some();
        let mut rounds = if has_deadline { 1 } else { usize::MAX };
        let mut solved = Vec::new();
        while !searches.is_empty() {
            if self.is_late() || !has_deadline && searches.iter().any(|s| self.is_too_large(s)) {
                return None;
            }
            searches = self.each(searches, |search| self.take_turn(search, rounds, context));
            solved.extend(searches.extract_if(.., |search| search.root.is_solved()));
            rounds = rounds.saturating_add(1);
        }
        Some(solved)
    }

    fn take_turn(&self, mut search: Search, rounds: usize, context: Context) -> Search {
        for _ in 0..rounds {
            let gap = search.root.gap();
            if gap == 0 || self.is_late() {
                break;
            }
            if self.is_too_large(&search) {
                tiles::improve(&mut search.root, self.task.largest_component, context);
            } else {
                search.round(context);
            }
            self.recorder.rounds.add(1);
            self.publish(&search.root, gap - search.root.gap());
        }
        search
    }

    fn find_first(&self, mut solved: Vec<Search>, context: Context) -> Option<()> {
        solved.retain(|search| !search.is_first);
        let walked = self.each(solved, |mut search| {
            if self.is_late() {
                return None;
            }
            if self.is_too_large(&search) {
                take_greedy(&search.root.component, &mut search.root.incumbent).then_some(())?;
            } else {
                // The walk builds diagrams of its own, from the same share of the memory.
                search.diagram = None;
                make_first(&search.root.component, &mut search.root.incumbent, context);
            }
            self.publish(&search.root, 0);
            Some(())
        });
        walked.into_iter().collect()
    }

    fn publish(&self, root: &Root, gap_closed: usize) {
        if let Some(incumbent) = &mut *self.incumbent.lock() {
            incumbent.plant(&root.component, &root.incumbent);
            incumbent.gap -= gap_closed;
        }
    }

    fn context(&self, searches: &[Search]) -> Context<'_> {
        let sizes = searches.iter().map(|search| search.root.component.cells());
        let diagrams = sizes
            .filter(|&cells| cells >= CELLS_FOR_A_WIDE_DIAGRAM)
            .count();
        let memory = memory::cap().map_or(DIAGRAM_MEMORY, |cap| DIAGRAM_MEMORY.min(cap / 2));
        Context {
            pool: &self.pool,
            recorder: &self.recorder,
            diagram_memory: memory / diagrams.max(1),
        }
    }

    pub fn is_late(&self) -> bool {
        self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    fn is_too_large(&self, search: &Search) -> bool {
        search.root.component.cells() > self.task.largest_component
    }

    /// The largest come first, so that no thread ends up alone with one.
    fn each<R: Send>(
        &self,
        mut searches: Vec<Search>,
        work: impl Fn(Search) -> R + Sync,
    ) -> Vec<R> {
        let cells = |search: &Search| search.root.component.cells();
        searches.sort_by_cached_key(|search| Reverse(cells(search)));
        let large = searches.partition_point(|search| cells(search) > LARGEST_SIDE_BY_SIDE);
        let small = self.pool.map(searches.split_off(large), cells, &work);
        searches.into_iter().map(&work).chain(small).collect()
    }
}
