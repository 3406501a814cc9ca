//! Reduced-cost fixing: "at least so many mines" as local pseudo-Boolean constraints.
//!
//! Such a filling stays within a small gap of the [bound](crate::mines::solve::bound), often next
//! to none. It uses up some of that gap for each cell that goes against its reduced cost, and for
//! each unit of capacity that it leaves where the dual is positive. One global constraint keeps
//! those terms within the gap. So a cell whose reduced cost exceeds the gap is fixed, and a
//! constraint whose dual exceeds it must be full.
//!
//! The variables are the cells, and after them a slack variable for each unit of capacity that a
//! constraint can afford to leave.

use super::constraints::{Builder, Constraints};
use crate::cdcl::Literal;
use crate::mines::solve::bound::Bound;
use crate::mines::solve::part::{Part, weighted};

/// The constraints that exactly the legal fillings with at least `mines` mines can satisfy.
pub fn encode(part: &Part, bound: &Bound, mines: usize) -> Constraints {
    let gap = bound.loss_at(mines);
    let mut builder = Builder::new(part.cells());
    let reduced_costs = bound.profits.iter().enumerate();
    let mut global: Vec<(Literal, i64)> = reduced_costs
        .filter(|&(_, &cost)| cost != 0)
        .map(|(cell, &cost)| (Literal::new(cell, cost < 0), cost.abs()))
        .collect();
    for (constraint, cells) in part.limits.iter().enumerate() {
        let (capacity, dual) = (i64::from(part.room[constraint]), bound.prices[constraint]);
        let cells_being = |mine| {
            weighted(cells).map(move |(cell, times)| (Literal::new(cell, mine), times as i64))
        };
        if constraint < part.flags || dual > 0 {
            builder.at_most(capacity, cells_being(true));
        }
        if dual > 0 {
            let affordable = capacity.min(gap / dual);
            let units = builder.add_variables(affordable as usize);
            let left = |unit| Literal::new(unit, true);
            global.extend(units.clone().map(|unit| (left(unit), dual)));
            // Symmetry breaking: the units are alike, so they are left in order.
            for unit in units.clone().skip(1) {
                builder.at_most(1, [(left(unit), 1), (!left(unit - 1), 1)]);
            }
            // Mines and units left reach the capacity: at most so many of their negations hold.
            let negations = cells_being(false).chain(units.map(|unit| (!left(unit), 1)));
            builder.at_most(cells.len() as i64 + affordable - capacity, negations);
        }
    }
    builder.finish(gap, global)
}
