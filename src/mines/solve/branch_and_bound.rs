//! Branch and bound: the algorithm that the exercise asks for.
//!
//! The *incumbent* is the best filling so far. At each node some cells are decided, and a [`Bound`]
//! tells how many mines any filling below it can have at most. If that is no more than the
//! incumbent has, the node is *pruned*. Otherwise the search *branches* on an open cell. That cell
//! is a mine or it is empty, so the two branches miss nothing, and the last incumbent is optimal.

use super::component::{Filling, count};

/// A node of the tree: per cell, whether it is a mine, or `None` while it is open.
pub type Node = Vec<Option<bool>>;

/// The one variable part of the search: [counting](super::bound::counting), or the
/// [linear relaxation](super::bound::lp).
pub trait Bound: Clone {
    /// May decide more cells of `node`, if that loses no filling with more mines than `incumbent`.
    fn estimate(&self, node: &mut Node, incumbent: usize) -> Estimate<Self>;
}

pub struct Estimate<B> {
    /// No filling below the node has more mines.
    pub upper_bound: usize,
    /// A legal filling, if the bound came upon one.
    pub filling: Option<Filling>,
    /// An open cell, the value to try first, and the bound to use below it.
    pub branch: Option<(usize, bool, B)>,
}

/// What happened at a node, for whoever watches.
pub struct Visit<'a> {
    pub node: &'a Node,
    /// The cells and values that were branched on, from the root down.
    pub path: &'a [(usize, bool)],
    pub upper_bound: usize,
    /// The incumbent's mines before the visit.
    pub incumbent: usize,
}

pub struct Tree<B, W> {
    /// The number of mines to beat.
    pub incumbent: usize,
    /// The filling with that many mines, once the search has found one itself.
    pub best: Option<Filling>,
    pub nodes: usize,
    most_nodes: usize,
    /// The nodes that came after `most_nodes`. Until they are searched, nothing is proved.
    pub postponed: Vec<(Node, B)>,
    path: Vec<(usize, bool)>,
    watcher: W,
}

impl<B: Bound, W: FnMut(Visit)> Tree<B, W> {
    pub fn new(incumbent: usize, most_nodes: usize, watcher: W) -> Self {
        Self {
            incumbent,
            best: None,
            nodes: 0,
            most_nodes,
            postponed: Vec::new(),
            path: Vec::new(),
            watcher,
        }
    }

    pub fn search(&mut self, mut node: Node, bound: &B) {
        if self.nodes == self.most_nodes {
            return self.postponed.push((node, bound.clone()));
        }
        self.nodes += 1;

        // Bound.
        let Estimate {
            upper_bound,
            filling,
            branch,
        } = bound.estimate(&mut node, self.incumbent);
        (self.watcher)(Visit {
            node: &node,
            path: &self.path,
            upper_bound,
            incumbent: self.incumbent,
        });

        // Keep a new best.
        if let Some(filling) = filling.filter(|filling| count(filling) > self.incumbent) {
            self.incumbent = count(&filling);
            self.best = Some(filling);
        }

        // Prune.
        if upper_bound <= self.incumbent {
            return;
        }

        // Branch.
        let (cell, first, bound) = branch.expect("without an open cell the bound is exact");
        for mine in [first, !first] {
            let mut child = node.clone();
            child[cell] = Some(mine);
            self.path.push((cell, mine));
            self.search(child, &bound);
            self.path.pop();
        }
    }
}
