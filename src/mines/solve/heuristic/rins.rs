//! Relaxation-induced neighbourhood search (RINS).
//!
//! Where the incumbent and the relaxation agree, both are probably right. Fixing those cells leaves
//! small components, and a few rounds at the root improve each on its own. Each piece starts from
//! the incumbent, so the result never has fewer mines.

use std::cmp::Reverse;

use crate::mines::solve::component::{Component, Filling};
use crate::mines::solve::effort::Rounds;
use crate::mines::solve::presolve::split::split;
use crate::mines::solve::root::Root;
use crate::mines::solve::technique::Context;

/// Most pieces need no more rounds than this.
const FIRST_ROUNDS: usize = 3;
/// The easy gains run out, so after every so many stalls a piece gets one more round.
const STALLS_PER_ROUND: usize = 8;

/// Makes one attempt. Each draws anew how closely a cell must agree, so that the pieces differ.
pub fn rins(root: &mut Root, context: Context) {
    let tolerance = root.rng.between(10, 35) as f32 / 100.0;
    let agrees = |cell: usize| {
        (root.component.primal[cell] - f32::from(root.incumbent[cell])).abs() < tolerance
    };
    let rounds = Rounds(FIRST_ROUNDS + root.stalls / STALLS_PER_ROUND);
    let rounds = rounds.min(context.effort.most_rins_rounds);
    root.offer(search_neighbourhood(root, agrees, rounds, context));
}

/// Fixes the cells to `keep` as the incumbent has them, and improves each piece that is left for so
/// many `rounds`.
pub fn search_neighbourhood(
    root: &Root,
    keep: impl Fn(usize) -> bool,
    rounds: Rounds,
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
