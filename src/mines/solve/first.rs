//! From some fullest filling to the first one.

use super::bound::{Bound, MINE};
use super::branch::{Answer, Tree};
use super::cut::cut;
use super::knob;
use super::maximise::maximise;
use super::part::{Filling, Part, count};
use super::relax::relax;
use super::split::split;

pub fn first(whole: Part, mut witness: Filling) -> Filling {
    let places = whole.places.clone();
    let mut parts = vec![whole];
    while let Some(mut part) = parts.pop() {
        let homes: Vec<usize> = part
            .places
            .iter()
            .map(|p| places.binary_search(p).unwrap())
            .collect();
        let mut filling: Filling = homes.iter().map(|&home| witness[home]).collect();
        parts.extend(walk(&mut part, &mut filling));
        for (home, mine) in homes.into_iter().zip(filling) {
            witness[home] = mine;
        }
    }
    witness
}

fn walk(part: &mut Part, witness: &mut Filling) -> Vec<Part> {
    let mines = count(witness);
    if mines == part.cells() {
        return Vec::new();
    }
    let start = std::time::Instant::now();
    let verbose = knob("V", 1e9) <= part.cells() as f32;
    let mut previous = i64::MAX;
    let bound = loop {
        relax(part, 3, knob("WSTEPS", 100.0) as usize);
        let bound = Bound::new(part);
        if bound.loss_at(mines) < MINE / 50 || previous - bound.total < MINE / 50 {
            break bound;
        }
        previous = bound.total;
        cut(part, knob("REACH", 60.0) as usize);
    };
    let t0 = start.elapsed();
    let mut tree = Tree::new(part, &bound, mines);
    let open = (0..part.cells())
        .filter(|&c| tree.settled(c).is_none())
        .count();
    let mut queries = 0;
    for cell in 0..part.cells() {
        if tree.settled(cell).is_none() && !witness[cell] {
            tree.follow(witness);
            queries += 1;
            match tree.search(Some(cell), knob("WPATIENCE", 2000.0) as u64) {
                Answer::Found(filling) => *witness = filling,
                Answer::Refuted => {}
                Answer::GaveUp => {
                    let t1 = start.elapsed();
                    if tree.settled(cell).is_none() {
                        let mut trial = witness.clone();
                        trial[cell] = true;
                        let mut pieces = split(part, |c| {
                            if c == cell {
                                Some(true)
                            } else {
                                tree.settled(c)
                            }
                        });
                        pieces.sort_by_key(Part::cells);
                        let last = pieces.len().saturating_sub(1);
                        for (index, mut piece) in pieces.into_iter().enumerate() {
                            let homes: Vec<usize> = piece
                                .places
                                .iter()
                                .map(|p| part.places.binary_search(p).unwrap())
                                .collect();
                            homes.iter().for_each(|&home| trial[home] = false);
                            let (least, most) = if index == last {
                                let need = mines - count(&trial).min(mines);
                                (need, need)
                            } else {
                                (0, piece.cells())
                            };
                            let filling = maximise(&mut piece, least, most, |_, _| ());
                            for (home, mine) in homes.into_iter().zip(filling) {
                                trial[home] = mine;
                            }
                        }
                        if count(&trial) >= mines {
                            *witness = trial;
                        }
                    }
                    tree.settle(cell, witness[cell]);
                    if verbose {
                        eprintln!(
                            "WALK n {} open {open} gap {:.3} stuck at {cell} -> {} queries {queries} conflicts {} | lp {t0:.2?} walk {:.2?} hard {:.2?}",
                            part.cells(),
                            bound.loss_at(mines) as f64 / MINE as f64,
                            witness[cell],
                            tree.dead_ends(),
                            t1 - t0,
                            start.elapsed() - t1
                        );
                    }
                    return split(part, |c| tree.settled(c));
                }
            }
        }
        tree.settle(cell, witness[cell]);
    }
    if verbose {
        eprintln!(
            "WALK n {} open {open} gap {:.3} done queries {queries} conflicts {} | lp {t0:.2?} total {:.2?}",
            part.cells(),
            bound.loss_at(mines) as f64 / MINE as f64,
            tree.dead_ends(),
            start.elapsed()
        );
    }
    Vec::new()
}
