//! Improves a filling where it disagrees with the relaxation.
//!
//! Where the two agree, both are probably right. Keeping those cells as they are leaves small
//! pieces, and a short search improves each on its own. This is the relaxation induced
//! neighbourhood search of Danna, Rothberg and Le Pape. It proves nothing, and loses no mine.

use std::cmp::Reverse;

use super::crew::Crew;
use super::knob;
use super::part::{Filling, Part};
use super::search::Search;
use super::split::split;
use crate::rng::Rng;

/// Later attempts search longer, and each draws anew how closely a cell must agree.
pub fn repair(part: &Part, best: &[bool], attempt: usize, level: usize, rng: &mut Rng, crew: &Crew) -> Filling {
    let tolerance =
        rng.between(knob("TLOW", 10.0) as i32, knob("THIGH", 35.0) as i32) as f32 / 100.0;
    let tolerance = tolerance / (1.0 + knob("TSHRINK", 0.0) * attempt as f32 * rng.below(100) as f32 / 100.0);
    let agrees = |cell: usize| (part.shares[cell] - f32::from(best[cell])).abs() < tolerance;
    refill(
        part,
        best,
        agrees,
        knob("SUBLAPS", 3.0) as usize + attempt / knob("SUBUP", 8.0) as usize, level,
        crew,
    )
}

/// Searches for some `rounds` among the fillings that have the cells to `keep` in common with `best`.
pub fn refill(
    part: &Part,
    best: &[bool],
    keep: impl Fn(usize) -> bool,
    rounds: usize, level: usize,
    crew: &Crew,
) -> Filling {
    let mut pieces = split(part, |cell| keep(cell).then_some(best[cell]));
    pieces.sort_by_key(|piece| Reverse(piece.cells()));
    let searches = crew.map(pieces, Part::cells, |piece| {
        let start = piece.take_from(best);
        let mut search = Search::improving(piece, start);
        search.nested = true; search.level = level + 1;
        search.run(rounds, crew)
    });
    let mut filling = best.to_vec();
    for search in searches {
        search.part.put_back(&search.best, &mut filling);
    }
    filling
}
