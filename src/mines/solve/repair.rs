//! Improves a filling where it disagrees with the relaxation.
//!
//! Where the two agree, both are probably right. Keeping those cells as they are leaves small
//! pieces, and a quick search improves each on its own. This is known as relaxation induced
//! neighbourhood search. It proves nothing, and it loses no mine.

use std::cmp::Reverse;

use super::crew::Crew;
use super::part::{Filling, Part};
use super::search::Search;
use super::split::split;
use crate::rng::Rng;

/// Later attempts search longer, and each draws anew how closely a cell must agree.
pub fn repair(part: &Part, best: &[bool], attempt: usize, rng: &mut Rng, crew: &Crew) -> Filling {
    let tolerance = rng.between(10, 35) as f32 / 100.0;
    let agrees = |cell: usize| (part.shares[cell] - f32::from(best[cell])).abs() < tolerance;
    refill(part, best, agrees, 3 + attempt.min(200) / 8, crew)
}

/// Searches for some `rounds` among the fillings that share with `best` the cells to `keep`.
pub fn refill(
    part: &Part,
    best: &[bool],
    keep: impl Fn(usize) -> bool,
    rounds: usize,
    crew: &Crew,
) -> Filling {
    let mut pieces = split(part, |cell| keep(cell).then_some(best[cell]));
    pieces.sort_by_key(|piece| Reverse(piece.cells()));
    let searches = crew.map(pieces, Part::cells, |piece| {
        let start = piece.take_from(best);
        Search::improving(piece, start).quick().run(rounds, crew)
    });
    let mut filling = best.to_vec();
    for search in searches {
        search.part.put_back(&search.best, &mut filling);
    }
    filling
}
