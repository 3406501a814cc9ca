//! A search within a search: how many mines fit in a window, if any fullest filling will do?
//!
//! The window is reduced as for `--any`, and may then fall into pieces. Filling the smaller ones as
//! well as possible can do no harm, and the largest has to make up the rest. Each piece is searched
//! on the same [schedule](super::schedule) as a component of the field.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::component::{Component, Filling, count};
use super::diagram::SavedOrders;
use super::effort::Work;
use super::heuristic::rounding::round;
use super::presolve::again::reduce_for_any;
use super::root::Root;
use super::schedule::Search;
use super::technique::Context;

pub struct Solution {
    /// A legal filling. It may have fewer mines than were wanted.
    pub filling: Filling,
    /// No filling has more mines, provided that none has more than the most that were wanted.
    pub upper_bound: usize,
    /// Whether the search ended within its limit of work, and before the deadline.
    pub is_finished: bool,
}

/// Solves one window after another.
pub struct Subsolver {
    /// The work after which the search of a piece gives up.
    limit: Work,
    saved_orders: SavedOrders,
}

impl Subsolver {
    pub fn new(limit: Work) -> Self {
        Self {
            limit,
            saved_orders: SavedOrders::default(),
        }
    }

    /// Fills `window` as well as possible, with a mine in the cell `planted` if one is given. The
    /// search ends once it has the most mines that are `wanted`, or knows that it cannot have the
    /// fewest.
    pub fn solve(
        &mut self,
        window: &Component,
        planted: Option<usize>,
        wanted: RangeInclusive<usize>,
        context: Context,
    ) -> Solution {
        let (certain, mut pieces) =
            reduce_for_any(window, |cell| (Some(cell) == planted).then_some(true));
        let mut solution = Solution {
            upper_bound: count(&certain),
            filling: certain,
            is_finished: true,
        };
        pieces.sort_by_key(|piece| Reverse(piece.cells()));
        while let Some(piece) = pieces.pop() {
            let mut root = Root::new(round(&piece, &piece.primal), piece);
            // Only for the last piece is it known how many mines are still missing.
            if pieces.is_empty() {
                let fewest = wanted.start().saturating_sub(solution.upper_bound);
                let most = wanted.end().saturating_sub(count(&solution.filling));
                root.aim_at(fewest..=most);
            }
            let root = self.search(root, context);
            root.component
                .put_back(&root.incumbent, &mut solution.filling);
            solution.upper_bound += root.upper_bound;
            solution.is_finished &= root.is_solved();
        }
        solution
    }

    fn search(&mut self, root: Root, context: Context) -> Root {
        let mut search = Search::new(root, std::mem::take(&mut self.saved_orders));
        let mut spent = 0;
        while !search.root().is_solved() && spent < self.limit && !context.is_late() {
            spent += context.metered(|context| search.turn(context)).1;
        }
        let (root, saved_orders) = search.finish();
        self.saved_orders = saved_orders;
        root
    }
}
