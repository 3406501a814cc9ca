//! The search of one component: which technique runs when.
//!
//! The [`Root`] goes on for as long as cuts lower its bound. Each time that it stalls, heuristics
//! look for a better incumbent. The two exhaustive techniques come last, at the second, fourth,
//! eighth, ... stall, with an allowance that doubles too. So either gets as much as it needs, and
//! what the other wastes is a constant factor. Allowances count work, never time.

use super::bound::counting;
use super::bound::lp::Lp;
use super::branch_and_bound::Tree;
use super::component::Answer;
use super::context::Context;
use super::diagram::Diagram;
use super::heuristic::rins::rins;
use super::root::Root;
use super::task::Goal;

/// On a larger component a probe seldom succeeds, and RINS does its work.
const LARGEST_TO_PROBE: usize = 1000;
/// The conflicts that the probe of each node may meet.
const CONFLICTS_PER_NODE: usize = 20;
/// Each level of a tree keeps its own component. These two bound the stack and the heap.
const DEEPEST: usize = 500;
const MOST_ENTRIES_HELD: usize = 2_000_000;

pub struct Search {
    pub root: Root,
    /// Whether the incumbent is known to be the first optimum.
    pub is_first: bool,
    pub diagram: Option<Diagram>,
    goal: Goal,
    stalls: usize,
}

impl Search {
    pub fn new(root: Root, goal: Goal) -> Self {
        let is_first = counting::suits(&root.component);
        Self {
            root,
            is_first,
            diagram: Some(Diagram::default()),
            goal,
            stalls: 0,
        }
    }

    pub fn round(&mut self, context: Context) {
        let Some(certificate) = self.root.round(context) else {
            return;
        };
        self.stalls += 1;
        if self.root.component.cells() <= LARGEST_TO_PROBE {
            self.root.probe(&certificate, context);
        }
        if !self.root.is_solved() {
            rins(&mut self.root, self.stalls, context);
        }
        if self.is_time_to_exhaust() {
            self.sweep(context);
            self.branch(context);
        }
    }

    fn is_time_to_exhaust(&self) -> bool {
        !self.root.is_solved() && self.stalls >= 2 && self.stalls.is_power_of_two()
    }

    /// Asks for the upper bound first: a sweep for one mine less costs many times as much.
    fn sweep(&mut self, context: Context) {
        let Some(diagram) = &mut self.diagram else {
            return;
        };
        let root = &mut self.root;
        let (mines, pool) = (root.cutoff + 1, context.pool);
        let found = diagram.prepare(&root.component, mines, self.stalls, pool);
        if let Some(filling) = found.or_else(|| diagram.beam(mines, pool)) {
            root.offer(filling);
        }
        while !root.is_solved() {
            match diagram.sweep(root.upper_bound, self.goal, context) {
                Answer::Found(filling) => {
                    root.offer(filling);
                    self.is_first = self.goal == Goal::First;
                }
                Answer::Refuted => root.upper_bound -= 1,
                Answer::GaveUp => break,
            }
        }
    }

    fn branch(&mut self, context: Context) {
        let Some(nodes) = self.node_allowance().filter(|_| !self.root.is_solved()) else {
            return;
        };
        let root = &mut self.root;
        let bound = Lp::new(
            &root.component,
            root.upper_bound,
            CONFLICTS_PER_NODE,
            context.recorder,
        );
        let mut tree = Tree::new(root.cutoff, |_| {});
        tree.most_nodes = nodes;
        tree.deepest = DEEPEST.min(MOST_ENTRIES_HELD / bound.open.constraints.size().max(1));
        if tree
            .search(vec![None; root.component.cells()], &bound)
            .is_ok()
        {
            root.upper_bound = tree.incumbent;
        }
        context.recorder.lp_nodes.add(tree.nodes);
        tree.best
            .into_iter()
            .for_each(|filling| root.offer(filling));
    }

    /// Larger components get fewer nodes: each node is dearer, and the tree grows exponentially
    /// with the cells, so that their time is better spent on cuts.
    fn node_allowance(&self) -> Option<usize> {
        const CELLS_FOR_ONE_NODE_PER_STALL: f64 = 2700.0;
        const MOST_PER_STALL: f64 = 40.0;
        const FEWEST_USEFUL: usize = 50;
        let smallness = CELLS_FOR_ONE_NODE_PER_STALL / self.root.component.cells() as f64;
        let nodes = (smallness.powi(3).min(MOST_PER_STALL) * self.stalls as f64) as usize;
        (nodes >= FEWEST_USEFUL).then_some(nodes)
    }
}
