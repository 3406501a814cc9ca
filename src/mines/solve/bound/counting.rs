//! The counting bound: the mines so far, plus what the flags can still take.
//!
//! Give each open cell to the first flag beside it. A flag's cells get no more mines than there are
//! cells, nor than its capacity has left. A cell beside no flag gets at most one.
//!
//! The search takes the cells in reading order and tries a mine first. So it meets the fillings in
//! reading order, and as only a fuller one replaces the incumbent, it ends with the first optimum.

use crate::mines::solve::branch_and_bound::{Bound, Estimate, Node, Tree};
use crate::mines::solve::component::{Component, Filling, mines_of};
use crate::mines::solve::technique::Context;

#[derive(Clone, Copy)]
pub struct Counting<'a>(pub &'a Component);

impl Bound for Counting<'_> {
    fn estimate(&self, node: &mut Node, _incumbent: usize) -> Estimate<Self> {
        let flags = || {
            self.0
                .constraints
                .iter()
                .zip(&self.0.capacity)
                .take(self.0.flags.len())
        };
        let mines_in = |cells: &[u32], node: &Node| {
            let is_mine = |&&cell: &&u32| node[cell as usize] == Some(true);
            cells.iter().filter(is_mine).count()
        };
        // A flag that is used up empties its open cells, so a mine fits in any that stays open.
        for (cells, &capacity) in flags() {
            if mines_in(cells, node) == capacity as usize {
                for &cell in cells {
                    node[cell as usize].get_or_insert(false);
                }
            }
        }

        // Start from a mine in every cell that may have one, and take off what each flag cannot
        // hold.
        let mut upper_bound = node.iter().filter(|&&cell| cell != Some(false)).count();
        let mut is_free: Vec<bool> = node.iter().map(Option::is_none).collect();
        for (cells, &capacity) in flags() {
            let take = |&&cell: &&u32| std::mem::take(&mut is_free[cell as usize]);
            let given = cells.iter().filter(take).count();
            let room = capacity as usize - mines_in(cells, node);
            upper_bound -= given.saturating_sub(room);
        }

        let open = node.iter().position(Option::is_none);
        Estimate {
            upper_bound,
            filling: open.is_none().then(|| mines_of(node)),
            branch: open.map(|cell| (cell, true, *self)),
        }
    }
}

/// Whether the component is so small that a tree under this bound is cheaper than a relaxation.
pub fn suits(component: &Component) -> bool {
    const MOST_CELLS: usize = 12;
    component.cells() <= MOST_CELLS
}

/// The first fullest filling, by branch and bound under this bound.
pub fn solve(component: &Component, context: Context) -> Filling {
    let mut tree = Tree::new(0, usize::MAX, |_| {});
    tree.search(vec![None; component.cells()], &Counting(component));
    context.statistics.counting_nodes.add(tree.nodes);
    tree.best.unwrap_or_else(|| vec![false; component.cells()])
}
