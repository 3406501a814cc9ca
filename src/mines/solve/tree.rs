//! [Branch and bound](super::branch_and_bound) under the [LP bound](super::bound::lp), in steps.
//!
//! A step searches a few nodes, and leaves those that it postpones to the next. So no node is lost,
//! and none is visited twice.

use std::sync::Arc;

use super::bound::lp::{Lp, Parent};
use super::branch_and_bound::{Node, Tree};
use super::component::Component;
use super::technique::{Context, Gain, Technique};

/// A search for a filling with so many mines, in a component that holds no more.
pub struct LpTree {
    mines: usize,
    /// The nodes that are still to be searched, the next one last.
    open: Vec<(Node, Arc<Parent>)>,
}

impl LpTree {
    pub fn new(component: &Component, mines: usize, context: Context) -> Self {
        let open = vec![(
            vec![None; component.cells()],
            Parent::of_root(component, context),
        )];
        Self { mines, open }
    }
}

impl Technique for LpTree {
    fn step(&mut self, context: Context) -> Gain {
        let entries = self.open.iter().map(|node| node.1.open.constraints.size());
        if entries.sum::<usize>() > context.effort.tree_entries {
            return Gain::Impasse;
        }
        let Some((node, parent)) = self.open.pop() else {
            return Gain::Refutation;
        };
        let mut tree = Tree::new(self.mines - 1, context.effort.nodes_per_step, |_| {});
        tree.search(node, &Lp(parent, context));
        context.statistics.lp_nodes.add(tree.nodes);
        let postponed = tree.postponed.into_iter().rev();
        self.open.extend(postponed.map(|(node, lp)| (node, lp.0)));
        tree.best.map_or(Gain::Nothing, Gain::Filling)
    }
}
