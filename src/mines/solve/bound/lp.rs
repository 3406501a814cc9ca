//! The LP bound: the linear relaxation of what is still open at a node.
//!
//! Each node starts from its parent's primal and dual values. If the bound does not prune it, a
//! short [`Probe`] for one more mine than the incumbent may. If not, the probe fixes cells by their
//! reduced costs, and its most active fractional cell is the one to branch on.

use std::sync::Arc;

use super::certificate::Certificate;
use super::pdhg::relax;
use crate::mines::solve::branch_and_bound::{Bound, Estimate, Node};
use crate::mines::solve::component::{Answer, Component, count, fraction, mines_of};
use crate::mines::solve::presolve::split::restrict;
use crate::mines::solve::probe::Probe;
use crate::mines::solve::technique::Context;

/// A mine is tried first from this primal value on. It is below a half, as a mine decides more.
const LIKELY_MINE: f32 = 0.4;
/// Lets activity decide between cells that are all whole.
const LEAST_FRACTION: f32 = 0.001;

#[derive(Clone)]
pub struct Lp<'a>(pub Arc<Parent>, pub Context<'a>);

/// What a node leaves to its children.
pub struct Parent {
    /// What was open. Its origins are the cells of a node.
    pub open: Component,
    /// The cell that it branched on, and what follows if that is empty and if it is a mine.
    branched: Option<(usize, [Option<Node>; 2])>,
}

impl Parent {
    /// What the root of a tree starts from.
    pub fn of_root(component: &Component, context: Context) -> Arc<Self> {
        let (mut open, longest) = (component.clone(), context.effort.longest_node_cut);
        open.origins = (0..open.cells() as u32).collect();
        open.keep_cuts(|open, cut| open.has_dual(cut) && open.constraints[cut].len() < longest);
        relax(&mut open, context.effort.fine_iterations, context);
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
        relax(&mut open, context.effort.rough_iterations, context);
        let certificate = Certificate::new(&open);
        if certificate.mines() < needed {
            return pruned;
        }

        let mut probe = Probe::new(&open, &certificate, needed, context);
        let mut answer = probe.search(context.effort.node_conflicts);
        let cell = most_troublesome(&open, &probe);
        if cell.is_none() && matches!(answer, Answer::GaveUp) {
            answer = probe.search(usize::MAX);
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

fn most_troublesome(open: &Component, probe: &Probe) -> Option<usize> {
    let trouble = |cell: usize| {
        probe.activity(cell) * f64::from(fraction(open.primal[cell]) + LEAST_FRACTION)
    };
    let cells = (0..open.cells()).filter(|&cell| probe.fixed(cell).is_none());
    cells.max_by(|&a, &b| trouble(a).total_cmp(&trouble(b)))
}
