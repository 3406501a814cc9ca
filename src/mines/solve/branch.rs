//! Branch and bound: is there a filling with `mines` mines?
//!
//! Each node relaxes what is still open. If that bound is too low, the node is pruned. Otherwise a
//! short probe may settle it, and if not, it names the cell that gave it the most trouble. That
//! cell is a mine or it is empty, so the two branches cover every filling.

use super::bound::Bound;
use super::crew::Crew;
use super::knob;
use super::part::{Answer, Filling, Part, count, fraction};
use super::probe::Probe;
use super::relax::relax;
use super::search::Search;
use super::split::split;
use super::tally::Event;

/// Each level of the tree keeps its own part. These two bound the stack and the heap.
const DEEPEST: usize = 1000;
const MOST_ENTRIES_HELD: usize = 5_000_000;

/// Gives up after so many `nodes`.
pub fn branch(part: &Part, mines: usize, nodes: usize, crew: &Crew) -> Answer {
    let mut root = part.clone();
    root.keep_cuts(|part, cut| {
        part.prices[cut] > knob("DPRICE", 0.001)
            && (part.limits[cut].len() as f32) < knob("DLEN", 40.0)
    });
    relax(&mut root, 3, 100, crew);
    let levels = DEEPEST.min(MOST_ENTRIES_HELD / root.limits.size().max(1));
    Tree { nodes, crew }.visit(root, mines, levels)
}

struct Tree<'a> {
    /// How many more may be visited.
    nodes: usize,
    crew: &'a Crew,
}

impl Tree<'_> {
    fn visit(&mut self, mut part: Part, mines: usize, levels: usize) -> Answer {
        if self.nodes == 0 || levels == 0 {
            return Answer::GaveUp;
        }
        self.nodes -= 1;
        self.crew.tally.add(Event::Node, 1);

        relax(
            &mut part,
            knob("DLAPS", 2.0) as usize,
            knob("DSTEPS", 50.0) as usize,
            self.crew,
        );
        let bound = Bound::new(&part);
        if bound.mines() < mines {
            return Answer::Refuted;
        }

        let mut probe = Probe::new(&part, &bound, mines);
        let answer = probe.search(knob("DPAT", 20.0) as usize, self.crew);
        let Answer::GaveUp = answer else {
            return answer;
        };
        let trouble =
            |cell: usize| probe.blame(cell) * f64::from(fraction(part.shares[cell]) + 0.001);
        let open = (0..part.cells()).filter(|&cell| probe.settled(cell).is_none());
        let Some(cell) = open.max_by(|&a, &b| trouble(a).total_cmp(&trouble(b))) else {
            return probe.search(usize::MAX, self.crew);
        };

        let likely = part.shares[cell] > 0.4;
        let branches = [likely, !likely].map(|mine| probe.suppose(cell, mine));
        drop(probe);
        let crew = self.crew;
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

/// Can the `settled` cells be completed to `mines` mines? The rest may fall into pieces. All but
/// the largest are filled to the full, and `decide` is asked whether that one makes up the rest.
pub fn complete(
    part: &Part,
    settled: &[Option<bool>],
    mines: usize,
    crew: &Crew,
    decide: impl FnOnce(Part, usize) -> Answer,
) -> Answer {
    let mut filling: Filling = settled.iter().map(|&cell| cell == Some(true)).collect();
    let mut pieces = split(part, |cell| settled[cell]);
    pieces.sort_by_key(Part::cells);
    let largest = pieces.pop();
    for piece in pieces {
        let search = Search::new(piece).run(usize::MAX, crew);
        search.part.put_back(&search.best, &mut filling);
    }
    if let Some(piece) = largest {
        let origins = piece.origins.clone();
        match decide(piece, mines.saturating_sub(count(&filling))) {
            Answer::Found(rest) => origins
                .iter()
                .zip(rest)
                .for_each(|(&o, m)| filling[o as usize] = m),
            answer => return answer,
        }
    }
    if count(&filling) >= mines {
        Answer::Found(filling)
    } else {
        Answer::Refuted
    }
}
