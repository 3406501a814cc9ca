//! Relaxation-induced neighbourhood search (RINS).
//!
//! Where the incumbent and the relaxation agree, both are probably right. Fixing those cells leaves
//! small components, and a few rounds at the root improve each on its own. No mine is lost.

use std::cmp::Reverse;

use crate::mines::solve::component::{Component, Filling};
use crate::mines::solve::presolve::split::split;
use crate::mines::solve::root::Root;
use crate::mines::solve::technique::Context;

/// Each attempt draws anew within how many percent a cell must agree. Later ones search longer.
pub fn rins(root: &mut Root, context: Context) {
    let tolerance = root.rng.between(10, 35) as f32 / 100.0;
    let agrees = |cell: usize| {
        (root.component.primal[cell] - f32::from(root.incumbent[cell])).abs() < tolerance
    };
    let effort = context.effort;
    let rounds = effort.first_rins_rounds + root.stalls / effort.stalls_per_rins_round;
    let rounds = rounds.min(effort.most_rins_rounds);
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
        let mut piece = Root::new(piece.take_from(&root.incumbent), piece);
        while !piece.is_solved() && piece.rounds < rounds {
            if piece.round(context) {
                piece.probe(context);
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
