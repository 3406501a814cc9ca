//! A search for another optimum that has a mine in a given cell.
//!
//! The open cells may fall into components. Filling the smaller ones optimally can do no harm, and
//! then the largest has to make up the rest.

use crate::mines::solve::component::{Component, Filling, count};
use crate::mines::solve::context::Context;
use crate::mines::solve::heuristic::rounding::round;
use crate::mines::solve::presolve::split::split;
use crate::mines::solve::root::Root;
use crate::mines::solve::search::Search;
use crate::mines::solve::task::Goal;

/// A completion of the `fixed` cells with as many mines as the optimum `witness`, if it is found
/// while `may_go_on` allows each next round.
pub fn rearrange(
    component: &Component,
    fixed: &[Option<bool>],
    witness: &[bool],
    context: Context,
    mut may_go_on: impl FnMut(&Search) -> bool,
) -> Option<Filling> {
    let mut filling: Filling = fixed.iter().map(|&cell| cell == Some(true)).collect();
    let mut pieces = split(component, |cell| fixed[cell]);
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.cells()));
    while let Some(piece) = pieces.pop() {
        let is_largest = pieces.is_empty();
        let hints: Vec<f32> = piece
            .take_from(witness)
            .into_iter()
            .map(f32::from)
            .collect();
        let start = round(&piece, &hints);
        let mut search = Search::new(Root::new(piece, start), Goal::Any);
        if is_largest {
            search.root = search
                .root
                .aiming_at(count(witness).saturating_sub(count(&filling)));
            search.diagram = None;
        }
        while !search.root.is_solved() && (!is_largest || may_go_on(&search)) {
            search.round(context);
        }
        search
            .root
            .component
            .put_back(&search.root.incumbent, &mut filling);
    }
    (count(&filling) == count(witness)).then_some(filling)
}
