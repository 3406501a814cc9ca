//! From some fullest filling to the first one in reading order.
//!
//! Walk the cells in order, holding a fullest filling as a witness. A cell gets a mine if any
//! fullest filling that agrees with the cells before it has one there, and that is exactly what
//! makes the result the first. Where the witness has a mine, it is the proof. Where it has none,
//! a probe finds a new witness nearby or shows that there is none. If the probe gives up, a whole
//! search decides, and the walk goes on with the pieces into which the rest has fallen.

use super::bound::{Bound, MINE};
use super::branch::complete;
use super::crew::Crew;
use super::cut::cut;
use super::knob;
use super::part::{Answer, Filling, Part, count};
use super::probe::Probe;
use super::relax::relax;
use super::round::{fill, round};
use super::search::Search;
use super::split::split;
use crate::rng::Rng;

/// Makes the fullest filling `witness` the first, unless that takes a search of over `most` cells.
pub fn first(whole: &Part, witness: &mut Filling, most: usize, crew: &Crew) -> bool {
    if whole.cells() > most {
        return take_greedy(whole, witness);
    }
    let mut parts = split(whole, |_| None);
    while let Some(mut part) = parts.pop() {
        let mut filling = part.take_from(witness);
        if !((knob("GREEDY", 1.0) > 0.0 || part.limits.len() == 0) && take_greedy(&part, &mut filling)) {
            for mut piece in walk(&mut part, &mut filling, crew) {
                piece.rebase(&part);
                parts.push(piece);
            }
        }
        part.put_back(&filling, witness);
    }
    true
}

/// No legal filling comes before the greedy one. If it is as full as the witness, it is the first.
fn take_greedy(part: &Part, witness: &mut Filling) -> bool {
    let greedy = fill(part, 0..part.cells());
    let is_fullest = count(&greedy) == count(witness);
    if is_fullest {
        *witness = greedy;
    }
    is_fullest
}

/// Settles at least the first cell, and returns the pieces that are left.
fn walk(part: &mut Part, witness: &mut Filling, crew: &Crew) -> Vec<Part> {
    let mines = count(witness);
    let start = std::time::Instant::now();
    let bound = tighten(part, mines, crew);
    let t0 = start.elapsed();
    let mut probe = Probe::following(part, &bound, witness);
    let windows = super::window::Windows::new(part, &bound);
    for cell in 0..part.cells() {
        let mut answer = probe.try_mine(cell, knob("WPATIENCE", 100.0) as usize, crew);
        let mut size = knob("XSIZE", 300.0) as usize;
        while answer.is_none() && (size as f32) * knob("XFRAC", 3.0) < (part.cells() - cell) as f32 && size < knob("XMAX", 5000.0) as usize {
            let t = std::time::Instant::now();
            let cells = windows.around(cell, size, &probe);
            if windows.refutes(&cells, bound.loss_at(mines), &probe, crew) {
                answer = Some(false);
            } else if knob("XSAT", 1.0) > 0.0 {
                let known = probe.witness();
                let mut settled: Vec<Option<bool>> = known.iter().copied().map(Some).collect();
                cells.iter().for_each(|&c| settled[c as usize] = None);
                if let Some(filling) = with_mine(part, settled, cell, &known, knob("XSATR", 3.0) as usize, crew) {
                    probe.follow(&filling);
                    answer = Some(true);
                }
            }
            if knob("X", 0.0) > 0.0 { eprintln!("window {cell} {size} {answer:?} {:.1?}", t.elapsed()); }
            size *= 3;
        }
        match answer {
            Some(mine) => probe.settle(cell, mine),
            None => {
                *witness = probe.witness();
                let t1 = start.elapsed();
                let mine = insist(part, &probe, cell, witness, crew);
                if knob("W", 1e9) <= part.cells() as f32 {
                    eprintln!(
                        "WALK n {} gap {:.3} stuck at {cell} -> {mine} | lp {t0:.2?} walk {:.2?} hard {:.2?}",
                        part.cells(),
                        bound.loss_at(mines) as f64 / MINE as f64,
                        t1 - t0,
                        start.elapsed() - t1
                    );
                }
                probe.settle(cell, mine);
                return split(part, |cell| probe.settled(cell));
            }
        }
    }
    *witness = probe.witness();
    Vec::new()
}

/// Cuts as long as that helps: the nearer the bound is to `mines`, the less a probe has to try.
fn tighten(part: &mut Part, mines: usize, crew: &Crew) -> Bound {
    let mut rng = Rng::new(part.limits.size() as u64);
    let mut last_total = i64::MAX;
    for round in 0.. {
        relax(part, 3, knob("WSTEPS", 80.0) as usize, crew);
        let bound = Bound::new(part);
        let worthwhile = (knob("WSTALL", 0.1) * MINE as f32) as i64;
        if bound.loss_at(mines) < worthwhile || round >= knob("WMIN", 0.0) as usize && last_total - bound.total < worthwhile {
            return bound;
        }
        last_total = bound.total;
        cut(part, knob("WROUND", 25.0) as usize, &mut rng, crew);
    }
    unreachable!()
}

/// Decides by a whole search whether `cell` can have a mine, and if so renews the witness.
fn insist(part: &Part, probe: &Probe, cell: usize, witness: &mut Filling, crew: &Crew) -> bool {
    // The cell is the first open one, so it is the first of the first piece.
    let piece = split(part, |cell| probe.settled(cell)).swap_remove(0);
    debug_assert_eq!(piece.origins[0] as usize, cell);
    let known = piece.take_from(witness);
    let mut settled = vec![None; piece.cells()];
    settled[0] = Some(true);
    let answer = complete(&piece, &settled, count(&known), crew, |rest, mines| {
        let hints: Vec<f32> = rest.take_from(&known).into_iter().map(f32::from).collect();
        let start = round(&rest, &hints);
        let search = Search::improving(rest, start).aiming_at(mines);
        Answer::Found(search.run(usize::MAX, crew).best)
    });
    if let Answer::Found(filling) = answer {
        piece.put_back(&filling, witness);
    }
    witness[cell]
}

fn with_mine(part: &Part, mut settled: Vec<Option<bool>>, cell: usize, known: &[bool], rounds: usize, crew: &Crew) -> Option<Filling> {
    settled[cell] = Some(true);
    let answer = complete(part, &settled, count(known), crew, |rest, mines| {
        let hints: Vec<f32> = rest.take_from(known).into_iter().map(f32::from).collect();
        let start = round(&rest, &hints);
        let search = Search::improving(rest, start).aiming_at(mines);
        Answer::Found(search.run(rounds, crew).best)
    });
    match answer { Answer::Found(f) => Some(f), _ => None }
}
