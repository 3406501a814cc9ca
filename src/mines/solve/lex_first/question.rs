//! A hard cell's question: is there an optimum with a mine in it?
//!
//! Any such optimum will do, so the rest is reduced as for `--any`. It may then fall into
//! components. Filling the smaller ones optimally can do no harm, and the largest has to make up
//! the rest. Each is searched on the same [schedule](crate::mines::solve::schedule) as a maximum.

use std::cmp::Reverse;

use crate::mines::solve::component::{Component, Filling, count};
use crate::mines::solve::diagram::Routes;
use crate::mines::solve::heuristic::rounding::round;
use crate::mines::solve::presolve::again::reduce_for_any;
use crate::mines::solve::{root::Root, schedule::Search, technique::Context};

/// A filling of `mines` mines, the maximum, with one in the first cell. The largest component
/// follows the `routes`, and leaves its own for the next question.
pub fn ask(
    component: &Component,
    mines: usize,
    routes: &mut Routes,
    context: Context,
) -> Option<Filling> {
    let (mut filling, mut pieces) = reduce_for_any(component, |cell| (cell == 0).then_some(true));
    pieces.sort_by_key(|piece| Reverse(piece.cells()));
    while let Some(piece) = pieces.pop() {
        let root = Root::new(round(&piece, &piece.primal), piece);
        let (mut search, mut own_routes) = (Search::new(root), &mut Routes::new());
        if pieces.is_empty() {
            search.root.aim_at(mines.saturating_sub(count(&filling)));
            own_routes = routes;
        }
        while !search.root.is_solved() {
            search.turn(own_routes, context);
        }
        search.diagram.inspect(|it| it.plan.leave(own_routes));
        search
            .root
            .component
            .put_back(&search.root.incumbent, &mut filling);
    }
    (count(&filling) == mines).then_some(filling)
}
