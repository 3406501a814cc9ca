//! The [branch and bound](super::branch_and_bound) with the counting bound on a field as it is
//! given, recorded node by node for `--steps`.

use super::bound::counting::Counting;
use super::branch_and_bound::{Tree, Visit};
use super::component::{count, mines_of};
use super::presolve::reduce::unreduced;
use crate::grid::Grid;
use crate::mines::field::Sign;

const MOST_NODES: usize = 100_000;
/// A node takes time and memory for each cell, so a field of over 100 cells gets fewer nodes.
const MOST_NODES_TIMES_CELLS: usize = 100 * MOST_NODES;
/// A larger field would get so few nodes that the search is not worth setting up.
const LARGEST_FIELD: usize = 1_000_000;

/// One node of the tree.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub depth: usize,
    /// The row and column that were branched on, and whether that is a mine. The root has none.
    pub decision: Option<([u32; 2], bool)>,
    pub mines: usize,
    pub upper_bound: usize,
    /// The incumbent's mines before this node.
    pub incumbent: usize,
    pub is_leaf: bool,
}

#[derive(Default)]
pub struct Trace {
    /// The first nodes, in the order of the search.
    pub steps: Vec<Step>,
    pub nodes: usize,
    /// Whether the search ended within its limit of nodes.
    pub is_finished: bool,
}

pub fn trace(field: &Grid<Sign>, most_steps: usize) -> Trace {
    if field.iter().len() > LARGEST_FIELD {
        return Trace::default();
    }
    let component = unreduced(field);
    let mut steps = Vec::new();
    let most_nodes = MOST_NODES.min(MOST_NODES_TIMES_CELLS / field.iter().len());
    let mut tree = Tree::new(0, most_nodes, |visit: Visit| {
        if steps.len() < most_steps {
            let decision = |&(cell, mine): &(usize, bool)| (component.places[cell], mine);
            steps.push(Step {
                depth: visit.path.len(),
                decision: visit.path.last().map(decision),
                mines: count(&mines_of(visit.node)),
                upper_bound: visit.upper_bound,
                incumbent: visit.incumbent,
                is_leaf: !visit.node.contains(&None),
            });
        }
    });
    tree.search(vec![None; component.cells()], &Counting(&component));
    let (nodes, is_finished) = (tree.nodes, tree.postponed.is_empty());
    Trace {
        steps,
        nodes,
        is_finished,
    }
}
