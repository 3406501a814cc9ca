//! Branch and bound: is there a filling with so many mines?
//!
//! Each node relaxes what is still open. If that bound is too low, the node is pruned. Otherwise a
//! short probe may settle it, and if not, it names the cell that gave it the most trouble. That
//! cell is a mine or it is empty, so the two branches cover every filling.

use super::bound::Bound;
use super::complete::complete;
use super::crew::Crew;
use super::part::{Answer, Part, fraction};
use super::probe::Probe;
use super::relax::relax;
use super::tally::Event;

/// The dead ends that each node's probe may meet.
const PATIENCE: usize = 20;
/// A longer cut slows each node down by more than it saves.
const LONGEST_CUT: usize = 40;
/// Each level of the tree keeps its own part. These two bound the stack and the heap.
const DEEPEST: usize = 500;
const MOST_ENTRIES_HELD: usize = 2_000_000;

/// Gives up after so many `nodes`.
pub fn branch(part: &Part, mines: usize, nodes: usize, crew: &Crew) -> Answer {
    Tree {
        nodes,
        patience: PATIENCE,
        crew,
    }
    .grow(part, mines)
}

pub struct Tree<'a> {
    /// How many more may be visited.
    pub nodes: usize,
    pub patience: usize,
    pub crew: &'a Crew,
}

impl Tree<'_> {
    pub fn grow(mut self, part: &Part, mines: usize) -> Answer {
        let mut root = part.clone();
        root.keep_cuts(|part, cut| part.is_priced(cut) && part.limits[cut].len() < LONGEST_CUT);
        relax(&mut root, 3, 100, self.crew);
        let levels = DEEPEST.min(MOST_ENTRIES_HELD / root.limits.size().max(1));
        self.visit(root, mines, levels)
    }

    fn visit(&mut self, mut part: Part, mines: usize, levels: usize) -> Answer {
        let crew = self.crew;
        if self.nodes == 0 || levels == 0 {
            return Answer::GaveUp;
        }
        self.nodes -= 1;
        crew.tally.add(Event::Node, 1);

        // Bound, and prune.
        relax(&mut part, 2, 50, crew);
        let bound = Bound::new(&part);
        if bound.mines() < mines {
            return Answer::Refuted;
        }
        let mut probe = Probe::new(&part, &bound, mines);
        let answer = probe.search(self.patience, crew);
        let Answer::GaveUp = answer else {
            return answer;
        };

        // Branch.
        let trouble =
            |cell: usize| probe.activity(cell) * f64::from(fraction(part.shares[cell]) + 0.001);
        let open = (0..part.cells()).filter(|&cell| probe.fixed(cell).is_none());
        let Some(cell) = open.max_by(|&a, &b| trouble(a).total_cmp(&trouble(b))) else {
            return probe.search(usize::MAX, crew);
        };
        let likely = part.shares[cell] > 0.4;
        let branches = [likely, !likely].map(|mine| probe.look_ahead(cell, mine));
        drop(probe);
        for settled in branches.into_iter().flatten() {
            let visit = |piece, mines| self.visit(piece, mines, levels - 1);
            match complete(&part, &settled, mines, crew, visit) {
                Answer::Refuted => {}
                answer => return answer,
            }
        }
        Answer::Refuted
    }
}
