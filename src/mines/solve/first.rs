//! From some fullest filling to the first one in reading order.
//!
//! Walk the cells in order, holding a fullest filling as a witness. A cell gets a mine if any
//! fullest filling that agrees with the cells before it has one there, and that is exactly what
//! makes the result the first. Where the witness has a mine, it is the proof. Where it has none,
//! a probe or a window finds a new witness, or shows that there is none. If both give up, a whole
//! search decides, and the walk goes on with the pieces into which the rest has fallen.

use super::bound::{Bound, MINE};
use super::complete::rearrange;
use super::crew::Crew;
use super::cut::cut;
use super::part::{Answer, Filling, Part, count};
use super::probe::Probe;
use super::relax::relax;
use super::round::fill;
use super::split::split;
use super::sweep::sweep;
use super::window::Windows;
use crate::rng::Rng;

/// Makes the fullest filling `witness` the first.
pub fn first(part: &Part, witness: &mut Filling, crew: &Crew) {
    Walk {
        patience: 100,
        smallest_window: 300,
        widest_sweep: 8000,
        crew,
    }
    .finish(part, witness);
}

/// No legal filling comes before the greedy one. If it is as full as the witness, it is the first.
pub fn take_greedy(part: &Part, witness: &mut Filling) -> bool {
    let greedy = fill(part, 0..part.cells());
    let is_fullest = count(&greedy) == count(witness);
    if is_fullest {
        *witness = greedy;
    }
    is_fullest
}

pub struct Walk<'a> {
    /// The dead ends that the probe may meet for each cell.
    pub patience: usize,
    pub smallest_window: usize,
    pub widest_sweep: usize,
    pub crew: &'a Crew,
}

impl Walk<'_> {
    pub fn finish(&self, whole: &Part, witness: &mut Filling) {
        let mut parts = split(whole, |_| None);
        while let Some(mut part) = parts.pop() {
            let mut filling = part.take_from(witness);
            for mut piece in self.advance(&mut part, &mut filling) {
                piece.rebase(&part);
                parts.push(piece);
            }
            part.put_back(&filling, witness);
        }
    }

    /// Settles at least the first cell, and returns the pieces that are left.
    fn advance(&self, part: &mut Part, witness: &mut Filling) -> Vec<Part> {
        if take_greedy(part, witness) {
            return Vec::new();
        }
        let bound = tighten(part, count(witness), self.crew);
        // A bound that is a mine too high rules nothing out, so each cell would take a whole search.
        if bound.mines() > count(witness)
            && let Answer::Found(first) =
                sweep(part, count(witness), |_| self.widest_sweep, self.crew)
        {
            *witness = first;
            return Vec::new();
        }
        self.walk(part, &bound, witness)
    }

    fn walk(&self, part: &Part, bound: &Bound, witness: &mut Filling) -> Vec<Part> {
        let mut probe = Probe::following(part, bound, witness);
        let windows = Windows::new(part, bound, self.smallest_window);
        for cell in 0..part.cells() {
            let answer = probe.try_mine(cell, self.patience, self.crew);
            let answer = answer.or_else(|| windows.try_mine(cell, &mut probe, self.crew));
            if answer.is_none() {
                insist(part, &mut probe, self.crew);
                probe.fix(cell);
                break;
            }
            probe.fix(cell);
        }
        witness.copy_from_slice(probe.witness());
        split(part, |cell| probe.fixed(cell))
    }
}

/// Cuts as long as that helps: the nearer the bound is to `mines`, the less a cell must lose to be
/// ruled out. A large part has many cells to gain from that, so it gets more rounds.
fn tighten(part: &mut Part, mines: usize, crew: &Crew) -> Bound {
    const WORTHWHILE: i64 = MINE / 10;
    let mut rng = Rng::new(part.limits.size() as u64);
    let mut rounds_due = part.cells().isqrt() / 10;
    let mut last_total = i64::MAX;
    loop {
        relax(part, 3, 80, crew);
        let bound = Bound::new(part);
        let has_stalled = rounds_due == 0 && last_total - bound.total < WORTHWHILE;
        if has_stalled || bound.loss_at(mines) < WORTHWHILE {
            return bound;
        }
        (rounds_due, last_total) = (rounds_due.saturating_sub(1), bound.total);
        cut(part, usize::MAX, &mut rng, crew);
    }
}

/// Decides by a whole search whether the first open cell can have a mine, and if so gives the
/// witness one there.
fn insist(part: &Part, probe: &mut Probe, crew: &Crew) {
    // That cell is the first of the first piece.
    let piece = split(part, |cell| probe.fixed(cell)).swap_remove(0);
    let mut settled = vec![None; piece.cells()];
    settled[0] = Some(true);
    let mut witness = probe.witness().to_vec();
    if let Some(filling) = rearrange(
        &piece,
        &settled,
        &piece.take_from(&witness),
        usize::MAX,
        crew,
    ) {
        piece.put_back(&filling, &mut witness);
        probe.follow(&witness);
    }
}
