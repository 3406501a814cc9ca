//! [Branch and bound](super::branch_and_bound) under the [LP bound](super::bound::lp), in steps.
//!
//! A step searches a few nodes, and leaves those that it postpones to the next. So no node is lost,
//! and none is visited twice.

use std::sync::Arc;

use super::bound::lp::{Lp, Parent};
use super::branch_and_bound::{Node, Tree};
use super::component::Component;
use super::technique::{Context, Report, Technique};

/// A step is short, so that the tree's turn can end on time.
const NODES_PER_STEP: usize = 3;
/// What a waiting node takes for each entry of its constraints, with the cells that come with it.
const BYTES_PER_ENTRY: usize = 32;
/// A tree that needs more is too deep to end, and the diagram has more use for the memory.
const MOST_BYTES: usize = 64 << 20;

/// A search for a filling with so many mines, in a component that holds no more.
pub struct LpTree {
    mines: usize,
    pub nodes_per_step: usize,
    /// The nodes that are still to be searched, the next one last.
    open: Vec<(Node, Arc<Parent>)>,
}

impl LpTree {
    pub fn new(component: &Component, mines: usize, context: Context) -> Self {
        let open = vec![(
            vec![None; component.cells()],
            Parent::of_root(component, context),
        )];
        Self {
            mines,
            nodes_per_step: NODES_PER_STEP,
            open,
        }
    }
}

impl Technique for LpTree {
    fn step(&mut self, context: Context) -> Report {
        let entries = self.open.iter().map(|node| node.1.open.constraints.size());
        if entries.sum::<usize>() * BYTES_PER_ENTRY > context.memory.min(MOST_BYTES) {
            return Report::OutOfMemory;
        }
        let Some((node, parent)) = self.open.pop() else {
            return Report::Refuted;
        };
        // With an incumbent of one mine less, every node that cannot reach the target is pruned.
        let mut tree = Tree::new(self.mines - 1, self.nodes_per_step, |_| {});
        tree.search(node, &Lp(parent, context));
        context.statistics.lp_nodes.add(tree.nodes);
        // Reversed, they are popped in the order in which a single search would have visited them.
        let postponed = tree.postponed.into_iter().rev();
        self.open.extend(postponed.map(|(node, lp)| (node, lp.0)));
        tree.best.map_or(Report::Searching, Report::Found)
    }
}
