//! The LP bound: the linear relaxation of what is still open at a node.
//!
//! Each node solves the relaxation, starting from its parent's primal and dual values. If that
//! bound does not prune the node, a short [`Probe`] looks for one more mine than the incumbent has.
//! It may find that, or refute it and so prune the node after all. If it does neither, the search
//! branches on the fractional cell that was in most of the probe's conflicts.

use std::sync::Arc;

use super::certificate::Certificate;
use super::pdhg::{FINE_ITERATIONS, ROUGH_ITERATIONS, relax};
use crate::mines::solve::branch_and_bound::{Bound, Estimate, Node};
use crate::mines::solve::component::{Answer, Component, count, fraction, mines_of};
use crate::mines::solve::effort::Conflicts;
use crate::mines::solve::presolve::split::restrict;
use crate::mines::solve::probe::Probe;
use crate::mines::solve::technique::Context;

/// A mine is tried first from this primal value on. The value is below a half, because a mine
/// decides more of its neighbours than an empty cell does.
const LIKELY_MINE: f32 = 0.4;
/// This is added to each cell's fraction, so that activity still decides if all cells are whole.
const LEAST_FRACTION: f32 = 0.001;
/// A cut with so many cells slows each node down by more than it saves.
const LONGEST_CUT: usize = 40;

#[derive(Clone)]
pub struct Lp<'a>(pub Arc<Parent>, pub Context<'a>);

/// What a node leaves to its children.
pub struct Parent {
    /// The cells that were open at the parent. Their origins are their numbers in a node.
    pub open: Component,
    /// The cell that the parent branched on, and which other cells follow if it is empty and if it
    /// is a mine. Nothing is given for a value that leads to a conflict.
    branched: Option<(usize, [Option<Node>; 2])>,
}

impl Parent {
    /// What the root of a tree starts from.
    pub fn of_root(component: &Component, context: Context) -> Arc<Self> {
        let mut open = component.clone();
        open.origins = (0..open.cells() as u32).collect();
        open.keep_cuts(|open, cut| open.has_dual(cut) && open.constraints[cut].len() < LONGEST_CUT);
        relax(&mut open, FINE_ITERATIONS, context);
        Arc::new(Self {
            open,
            branched: None,
        })
    }

    /// Decides in `node` what follows from the branch, and returns what stays open, unless the
    /// branch leads to a conflict.
    fn descend(&self, node: &mut Node) -> Option<Component> {
        let Some((cell, implied)) = &self.branched else {
            return Some(self.open.clone());
        };
        let fixed = implied[usize::from(node[*cell] == Some(true))].clone()?;
        self.open.put_back(&fixed, node);
        let mut open = restrict(&self.open, |cell| fixed[cell]);
        open.origins = open.take_from(&self.open.origins);
        Some(open)
    }
}

impl Bound for Lp<'_> {
    fn estimate(&self, node: &mut Node, incumbent: usize) -> Estimate<Self> {
        let &Self(ref parent, context) = self;
        let pruned = Estimate {
            upper_bound: incumbent,
            filling: None,
            branch: None,
        };
        let Some(mut open) = parent.descend(node) else {
            return pruned;
        };
        let mut filling = mines_of(node);
        let planted = count(&filling);
        let needed = (incumbent + 1).saturating_sub(planted);
        relax(&mut open, ROUGH_ITERATIONS, context);
        let certificate = Certificate::new(&open);
        if certificate.mines() < needed {
            return pruned;
        }

        let mut probe = Probe::new(&open, &certificate, needed, context);
        let mut answer = probe.search(context.effort.node_conflicts);
        let cell = most_troublesome(&open, &probe);
        // Without a cell to branch on, the probe itself has to finish the node.
        if cell.is_none() && matches!(answer, Answer::GaveUp) {
            answer = probe.search(Conflicts(usize::MAX));
        }
        match answer {
            Answer::Refuted => return pruned,
            Answer::Found(rest) => open.put_back(&rest, &mut filling),
            Answer::GaveUp => {}
        }
        let upper_bound = cell.map_or(count(&filling), |_| planted + certificate.mines());
        let branch = cell.map(|cell| {
            let implied = [false, true].map(|mine| probe.look_ahead(cell, mine));
            let (origin, likely) = (open.origins[cell] as usize, open.primal[cell] > LIKELY_MINE);
            let parent = Arc::new(Parent {
                open,
                branched: Some((origin, implied)),
            });
            (origin, likely, Self(parent, context))
        });
        Estimate {
            upper_bound,
            filling: Some(filling),
            branch,
        }
    }
}

/// The open cell that was in most conflicts, weighed by how far its primal value is from whole.
fn most_troublesome(open: &Component, probe: &Probe) -> Option<usize> {
    let trouble = |cell: usize| {
        probe.activity(cell) * f64::from(fraction(open.primal[cell]) + LEAST_FRACTION)
    };
    let cells = (0..open.cells()).filter(|&cell| probe.fixed(cell).is_none());
    cells.max_by(|&a, &b| trouble(a).total_cmp(&trouble(b)))
}
