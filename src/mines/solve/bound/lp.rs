//! The LP bound: the linear relaxation of what is still open at a node.
//!
//! Each node starts from its parent's primal and dual values. If the bound does not prune it, a
//! short [`Probe`] for one more mine than the incumbent may. If not, the probe fixes cells by their
//! reduced costs, and its most active fractional cell is the one to branch on. Small components
//! that come loose on the way are filled optimally at once, which costs the rest nothing.

use super::certificate::Certificate;
use super::counting;
use super::pdhg::{FINE, ROUGH, relax};
use crate::mines::solve::branch_and_bound::{Bound, Estimate, Node};
use crate::mines::solve::component::{Answer, Component, count, fraction};
use crate::mines::solve::presolve::split::{restrict, split};
use crate::mines::solve::probe::Probe;
use crate::mines::solve::statistics::Recorder;

/// A longer cut slows each node down by more than it saves.
const LONGEST_CUT: usize = 40;
/// A mine is tried first from this primal value on. It is below a half, as a mine decides more.
const LIKELY_MINE: f32 = 0.4;
/// Lets activity decide between cells that are all whole.
const LEAST_FRACTION: f32 = 0.001;

pub struct Lp<'a> {
    /// What was open at the parent. Its origins are the cells of a node.
    pub open: Component,
    /// The cell that the parent branched on, and what follows if it is empty and if it is a mine.
    branched: Option<(usize, [Option<Node>; 2])>,
    /// A bound for the whole tree.
    ceiling: usize,
    conflict_limit: usize,
    recorder: &'a Recorder,
}

impl<'a> Lp<'a> {
    pub fn new(
        component: &Component,
        ceiling: usize,
        conflict_limit: usize,
        recorder: &'a Recorder,
    ) -> Self {
        let mut open = component.clone();
        open.origins = (0..open.cells() as u32).collect();
        open.keep_cuts(|open, cut| open.has_dual(cut) && open.constraints[cut].len() < LONGEST_CUT);
        relax(&mut open, FINE);
        Self {
            open,
            branched: None,
            ceiling,
            conflict_limit,
            recorder,
        }
    }

    /// Decides in `node` what follows from the branch, and returns what stays open, unless the
    /// branch leads to a conflict.
    fn descend(&self, node: &mut Node) -> Option<Component> {
        let Some((cell, implied)) = &self.branched else {
            return Some(self.open.clone());
        };
        let mut fixed = implied[usize::from(node[*cell] == Some(true))].clone()?;
        for piece in split(&self.open, |cell| fixed[cell])
            .iter()
            .filter(|piece| counting::suits(piece))
        {
            let filling: Node = counting::solve(piece, self.recorder)
                .into_iter()
                .map(Some)
                .collect();
            piece.put_back(&filling, &mut fixed);
        }
        self.open.put_back(&fixed, node);
        let mut open = restrict(&self.open, |cell| fixed[cell]);
        open.rebase(&self.open);
        Some(open)
    }
}

impl Bound for Lp<'_> {
    fn estimate(&self, node: &mut Node, incumbent: usize) -> Estimate<Self> {
        let pruned = Estimate {
            upper_bound: incumbent,
            filling: None,
            branch: None,
        };
        let Some(mut open) = (incumbent < self.ceiling)
            .then(|| self.descend(node))
            .flatten()
        else {
            return pruned;
        };
        let mut filling: Vec<bool> = node.iter().map(|&cell| cell == Some(true)).collect();
        let (planted, needed) = (
            count(&filling),
            (incumbent + 1).saturating_sub(count(&filling)),
        );
        relax(&mut open, ROUGH);
        let certificate = Certificate::new(&open);
        if certificate.mines() < needed {
            return pruned;
        }

        let mut probe = Probe::new(&open, &certificate, needed, &self.recorder.conflicts);
        let mut answer = probe.search(self.conflict_limit);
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
            (
                origin,
                likely,
                Self {
                    open,
                    branched: Some((origin, implied)),
                    ..*self
                },
            )
        });
        Estimate {
            upper_bound: upper_bound.min(self.ceiling),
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
