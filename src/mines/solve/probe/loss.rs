//! States a number of mines as local rules.
//!
//! A filling with that many mines can afford only a little [loss](crate::mines::solve::bound),
//! often next to none. So a cell whose profit exceeds that budget is fixed, and a limit whose price
//! exceeds it must be full. The cheaper terms share one rule: together they stay within the budget.
//!
//! The choices are the cells, and after them each unit of room that a limit can afford to leave.

use super::rules::{Draft, Fact, Rules};
use crate::mines::solve::bound::Bound;
use crate::mines::solve::part::{Part, weighted};

/// The rules that exactly the legal fillings with at least `mines` mines can obey.
pub fn rules(part: &Part, bound: &Bound, mines: usize) -> Rules {
    let budget = bound.loss_at(mines);
    let mut rules = Draft::new(part.cells());
    let profits = bound
        .profits
        .iter()
        .enumerate()
        .filter(|&(_, &profit)| profit != 0);
    let regret = |(cell, &profit): (usize, &i64)| (Fact::new(cell, profit < 0), profit.abs());
    let mut loss: Vec<(Fact, i64)> = profits.map(regret).collect();
    for (limit, cells) in part.limits.iter().enumerate() {
        let (room, price) = (i64::from(part.room[limit]), bound.prices[limit]);
        let cells_being =
            |mine| weighted(cells).map(move |(cell, times)| (Fact::new(cell, mine), times as i64));
        if limit < part.flags || price > 0 {
            rules.at_most(room, cells_being(true));
        }
        if price > 0 {
            let affordable = room.min(budget / price);
            let units = rules.add_choices(affordable as usize);
            let (left, used) = (|unit| Fact::new(unit, true), |unit| Fact::new(unit, false));
            loss.extend(units.clone().map(|unit| (left(unit), price)));
            // The units are alike, so they are left in order.
            for unit in units.clone().skip(1) {
                rules.at_most(1, [(left(unit), 1), (used(unit - 1), 1)]);
            }
            // Mines and units left fill the room. Rules say "at most", so count the opposites.
            let opposites = cells_being(false).chain(units.map(|unit| (used(unit), 1)));
            rules.at_most(cells.len() as i64 + affordable - room, opposites);
        }
    }
    rules.finish(budget, loss)
}
