//! Relaxation-induced neighbourhood search (RINS).
//!
//! Where the incumbent and the relaxation agree, both are probably right. Fixing those cells leaves
//! small components, and a few rounds at the root improve each on its own. No mine is lost.

use std::cmp::Reverse;

use crate::mines::solve::component::{Component, Filling};
use crate::mines::solve::context::Context;
use crate::mines::solve::presolve::split::split;
use crate::mines::solve::root::Root;

/// Each attempt draws anew how closely a cell must agree, and later ones search longer.
pub fn rins(root: &mut Root, attempt: usize, context: Context) {
    const TOLERANCE_PERCENT: (i32, i32) = (10, 35);
    const ROUNDS: (usize, usize) = (3, 28);
    const ATTEMPTS_PER_EXTRA_ROUND: usize = 8;
    let tolerance = root.rng.between(TOLERANCE_PERCENT.0, TOLERANCE_PERCENT.1) as f32 / 100.0;
    let agrees = |cell: usize| {
        (root.component.primal[cell] - f32::from(root.incumbent[cell])).abs() < tolerance
    };
    let rounds = ROUNDS.1.min(ROUNDS.0 + attempt / ATTEMPTS_PER_EXTRA_ROUND);
    root.offer(search_neighbourhood(root, agrees, rounds, context));
}

/// Searches for some `rounds` among the fillings that share with the incumbent the cells to `keep`.
pub fn search_neighbourhood(
    root: &Root,
    keep: impl Fn(usize) -> bool,
    rounds: usize,
    context: Context,
) -> Filling {
    let mut pieces = split(&root.component, |cell| {
        keep(cell).then_some(root.incumbent[cell])
    });
    pieces.sort_by_key(|piece| Reverse(piece.cells()));
    let improved = context.pool.map(pieces, Component::cells, |piece| {
        let start = piece.take_from(&root.incumbent);
        let mut piece = Root::new(piece, start);
        while !piece.is_solved() && piece.rounds < rounds {
            if let Some(certificate) = piece.round(context) {
                piece.probe(&certificate, context);
            }
        }
        piece
    });
    let mut filling = root.incumbent.clone();
    for piece in improved {
        piece.component.put_back(&piece.incumbent, &mut filling);
    }
    filling
}
